//! What areas keep about a player, so that exporting and deleting a player need not know the areas.

use std::sync::{Arc, Mutex};

use futures_util::future::BoxFuture;
use outflank_room::PlayerId;
use outflank_store::Entry;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{error::ApiError, sync::lock};

/// One area's rows about players. `ids` are all of one player's, with those of the guests that they were.
pub(crate) trait Belongings: Send + Sync {
    fn export<'a>(&'a self, ids: &'a [PlayerId]) -> BoxFuture<'a, Result<Value, ApiError>>;

    /// Comes before the player's own row goes, and again if deleting them is tried again.
    fn forget<'a>(&'a self, ids: &'a [PlayerId]) -> BoxFuture<'a, Result<(), ApiError>>;
}

/// Each area's, by its field in the export.
#[derive(Default)]
pub(crate) struct AllBelongings(Mutex<Vec<(&'static str, Arc<dyn Belongings>)>>);

impl AllBelongings {
    pub(crate) fn add(&self, field: &'static str, belongings: impl Belongings + 'static) {
        lock(&self.0).push((field, Arc::new(belongings)));
    }

    pub(crate) fn all(&self) -> Vec<(&'static str, Arc<dyn Belongings>)> {
        lock(&self.0).clone()
    }
}

/// The entries of a log that `erase` changes, as it leaves them. Any that cannot be read are passed over.
pub(crate) fn erased<Event>(log: Vec<Entry>, erase: impl FnOnce(&mut [Event])) -> Vec<Entry>
where
    Event: Clone + PartialEq + Serialize + DeserializeOwned,
{
    let readable =
        log.into_iter().filter_map(|entry| Some((serde_json::from_str::<Event>(&entry.body).ok()?, entry)));
    let (before, entries): (Vec<Event>, Vec<Entry>) = readable.unzip();
    let mut after = before.clone();
    erase(&mut after);
    let changed = entries.into_iter().zip(before.iter().zip(&after)).filter(|(_, (old, new))| old != new);
    changed.map(|(entry, (_, new))| Entry { body: json!(new).to_string(), ..entry }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_entry_keeps_no_name_in_the_others() {
        let entry = |seq, body: &str| Entry { seq, at: 0, body: body.to_owned() };
        let log = vec![entry(1, r#""""#), entry(2, "{"), entry(3, r#""Ann""#)];
        assert_eq!(erased::<String>(log, |names| names.fill(String::new())), [entry(3, r#""""#)]);
    }
}
