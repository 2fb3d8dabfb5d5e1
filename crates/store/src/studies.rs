//! Players' studies. The store does not look inside them.

use crate::{Millis, Store, Unavailable, players::PlayerId, sql::args};

/// A study as a list shows it.
#[derive(Clone, Debug)]
pub struct StudyHead {
    pub id: String,
    pub name: String,
    pub saved_at: Millis,
}

/// One revision of a study.
#[derive(Clone, Debug)]
pub struct Study {
    pub head: StudyHead,
    pub owner: PlayerId,
    pub revision: i64,
    pub text: String,
}

/// Picks the studies of player `$1`, with those that they saved as a guest.
macro_rules! owned {
    () => {
        "FROM studies WHERE owner IN (SELECT id FROM players WHERE id = $1 OR merged_into = $1)"
    };
}

impl Store {
    /// Adds a study, unless its owner has so many already.
    pub async fn add_study(&self, study: &Study, most: u32) -> Result<bool, Unavailable> {
        const SQL: &str = "INSERT INTO studies VALUES ($1, $2, $3, $4, $5, $6)";
        let Study { head: StudyHead { id, name, saved_at }, owner, revision, text } = study;
        let mut link = self.transaction().await?;
        let has_room = link.number(concat!("SELECT count(*) ", owned!()), args![*owner]).await? < most.into();
        if has_room {
            link.execute(SQL, args![id, *owner, *revision, *saved_at, name, text]).await?;
        }
        link.finish(has_room).await
    }

    /// Stores a revision, if the one before it is still the latest.
    pub async fn revise_study(&self, study: &Study) -> Result<bool, Unavailable> {
        const SQL: &str = "UPDATE studies SET revision = $2, saved_at = $3, name = $4, text = $5 WHERE id = $1 AND revision = $2 - 1";
        let Study { head: StudyHead { id, name, saved_at }, revision, text, .. } = study;
        Ok(self.write(SQL, args![id, *revision, *saved_at, name, text]).await? == 1)
    }

    pub async fn delete_study(&self, id: &str) -> Result<(), Unavailable> {
        self.write("DELETE FROM studies WHERE id = $1", args![id]).await.map(drop)
    }

    pub async fn study(&self, id: &str) -> Result<Option<Study>, Unavailable> {
        const SQL: &str = "SELECT id, name, saved_at, owner, revision, text FROM studies WHERE id = $1";
        let row = self.reader().await?.one(SQL, args![id]).await?;
        Ok(row.map(|(id, name, saved_at, owner, revision, text)| Study {
            head: StudyHead { id, name, saved_at },
            owner,
            revision,
            text,
        }))
    }

    /// A player's studies, the last saved first.
    pub async fn studies_of(&self, player: PlayerId) -> Result<Vec<StudyHead>, Unavailable> {
        const SQL: &str = concat!("SELECT id, name, saved_at ", owned!(), " ORDER BY saved_at DESC, id");
        let rows = self.reader().await?.all(SQL, args![player]).await?;
        Ok(rows.into_iter().map(|(id, name, saved_at)| StudyHead { id, name, saved_at }).collect())
    }
}
