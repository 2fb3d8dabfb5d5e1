//! A timed game between friends, hosted as a server would, at times of our choosing.

use outflank_room::{
    Act, Answer, Command, Decision, JoinRequest, Millis, NewGame, Offer, Refusal, Room, Status, Surroundings,
    TokenHash,
};
use outflank_rules::{
    ByColor,
    Color::{self, Black, White},
};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{from_value, json};

struct Table {
    room: Room,
    tokens: ByColor<TokenHash>,
}

impl Table {
    /// Ten seconds each and five a move, with the clocks started at time 0 and Black to move.
    fn new() -> Table {
        let rng = &mut StdRng::seed_from_u64(1);
        let request = json!({ "opponent": "friend", "clock": { "initial": 10, "increment": 5 } });
        let (created, black, _) = from_value::<NewGame>(request).unwrap().open(rng).unwrap();
        let join = from_value::<JoinRequest>(json!({})).unwrap().begin(rng).unwrap();
        let room = after(Room::new(0, created).unwrap(), &join.command(), 0).unwrap();
        let seated = json!(join.seated("K7MW3P".parse().unwrap(), &room));
        let white = TokenHash::of(seated["token"].as_str().unwrap());
        let mut table = Table { room, tokens: ByColor { black: black.hash(), white } };
        table.play(Black, "f5", 0);
        table.play(White, "d6", 0);
        table
    }

    fn act(&mut self, color: Color, act: Act, now: Millis) -> Result<(), Refusal> {
        self.room = after(self.room.clone(), &Command::Seated { token: self.tokens[color], act }, now)?;
        Ok(())
    }

    fn play(&mut self, color: Color, square: &str, now: Millis) {
        let number = self.room.game().turns().len() + 1;
        self.act(color, Act::Move { number, square: square.parse().unwrap(), version: None }, now).unwrap();
    }
}

fn after(room: Room, command: &Command, now: Millis) -> Result<Room, Refusal> {
    let Decision::Record(event) = room.decide(command, now)? else { panic!("nothing happened") };
    Ok(room.apply(now, event).unwrap())
}

fn takeback(answer: Answer) -> Act {
    Act::Negotiate { offer: Offer::Takeback, answer, version: None }
}

#[test]
fn a_takeback_is_refused_once_its_increment_has_been_spent() {
    for (accepted_at, outcome) in [(9_999, Ok(1)), (10_000, Err(Refusal::NoTimeToTakeBack))] {
        let mut table = Table::new();
        table.play(Black, "c3", 8_000);
        table.play(White, "d3", 8_000);
        table.act(Black, takeback(Answer::Offer), 9_000).unwrap();
        let accepted = table.act(White, takeback(Answer::Accept), accepted_at);
        assert_eq!(accepted.map(|()| table.room.time_left_at(Black, accepted_at)), outcome);
    }
}

#[test]
fn filling_the_log_is_no_escape_from_a_claim() {
    let mut table = Table::new();
    let refusal = (0..3_000).find_map(|n| table.act(Black, Act::Name(Some(n.to_string())), 0).err());
    assert_eq!(refusal, Some(Refusal::LogFull(Status::Playing)));

    let offline_since = ByColor { black: Some(0), white: None };
    let around = Surroundings { outages: &[], offline_since, claim_after: 4_000 };
    let (at, left) = table.room.next_timed_event(&around).unwrap();
    table.room = table.room.apply(at, left).unwrap();
    assert_eq!(table.act(White, Act::Claim, 6_999), Err(Refusal::TooEarlyToClaim));
    assert_eq!(table.act(White, Act::Claim, 7_000), Ok(()));
}
