use std::sync::Arc;

use outflank_room::Role;
use outflank_rules::Color;

use super::{open_room::OpenRoom, rooms::Rooms};
use crate::sync::lock;

/// Counts a socket as present until it is dropped.
pub(crate) struct Attendance {
    rooms: Arc<Rooms>,
    room: Arc<OpenRoom>,
    /// `None` is a spectator.
    role: Option<Role>,
}

impl Attendance {
    pub(crate) fn new(rooms: Arc<Rooms>, room: Arc<OpenRoom>, role: Option<Role>) -> Attendance {
        let attendance = Attendance { rooms, room, role };
        attendance.count(|sockets| *sockets += 1);
        attendance
    }

    fn count(&self, change: impl Fn(&mut u32)) {
        let mut sockets = lock(&self.room.sockets);
        match self.role {
            None => change(&mut sockets.spectators),
            Some(role) => {
                for color in Color::ALL.into_iter().filter(|&color| role.holds(color)) {
                    change(&mut sockets.players[color.index()]);
                }
            }
        }
        drop(sockets);
        if self.rooms.store.is_shared() {
            lock(&self.rooms.unshared_presence).insert(self.room.code);
        }
        self.room.wake.notify_one();
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.count(|sockets| *sockets -= 1);
    }
}
