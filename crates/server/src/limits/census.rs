//! Counting what each address has open.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex},
};

use tokio_util::sync::CancellationToken;

use crate::{client::Client, sync::lock};

/// The open things of one kind.
#[derive(Clone, Default)]
pub(super) struct Census(Arc<Mutex<Open>>);

#[derive(Default)]
struct Open {
    total: usize,
    issued: u64,
    /// Oldest first.
    by_client: HashMap<Client, BTreeMap<u64, CancellationToken>>,
}

/// Counts in a [`Census`] until it is dropped.
pub(crate) struct Permit {
    census: Census,
    client: Client,
    serial: u64,
    /// How many the client had open with this one.
    pub(super) own: usize,
    /// Its holder must close, to make way for a newer one.
    pub revoked: CancellationToken,
}

impl Census {
    pub(super) fn admit(&self, client: Client) -> Permit {
        let mut open = lock(&self.0);
        open.total += 1;
        open.issued += 1;
        let (serial, revoked) = (open.issued, CancellationToken::new());
        let own = open.by_client.entry(client).or_default();
        own.insert(serial, revoked.clone());
        Permit { census: self.clone(), client, serial, own: own.len(), revoked }
    }

    pub(super) fn revoke_oldest(&self, client: Client) {
        if let Some((_, oldest)) = lock(&self.0).by_client.get_mut(&client).and_then(BTreeMap::pop_first) {
            oldest.cancel();
        }
    }

    pub(super) fn total(&self) -> usize {
        lock(&self.0).total
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = lock(&self.census.0);
        open.total -= 1;
        if let Some(own) = open.by_client.get_mut(&self.client) {
            own.remove(&self.serial);
            if own.is_empty() {
                open.by_client.remove(&self.client);
            }
        }
    }
}
