//! Accounts and their secrets, of which only hashes come here.

use super::{PlayerId, Players, Standing, new_id, seeks};
use crate::{
    Millis, Unavailable,
    sql::{Arg, Link, args},
};

/// An account, with the hashes of its secrets.
pub struct Account {
    /// What anybody may see.
    pub standing: Standing,
    /// `None` after the host has reset it.
    pub password: Option<String>,
    /// Of the recovery code.
    pub recovery: String,
    /// By the host.
    pub banned: bool,
    /// When its player first came.
    pub created: Millis,
}

/// What an account is made of.
pub struct NewAccount<'a> {
    /// As it is shown.
    pub name: &'a str,
    /// What makes it unique.
    pub key: &'a str,
    /// The password's hash.
    pub password: &'a str,
    /// The recovery code's hash.
    pub recovery: &'a str,
    /// The hash of its first session's cookie.
    pub secret: &'a str,
}

/// How making an account came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Registered {
    /// It is this player.
    As(PlayerId),
    /// Another has the name.
    NameTaken,
    /// The host takes no new ones.
    Closed,
}

macro_rules! account_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, name, rating, deviation, wins, draws, losses, password, recovery, banned, created \
             FROM players WHERE ",
            $condition
        )
    };
}

impl Players<'_> {
    /// The account whose name has this key.
    pub async fn account(self, key: &str) -> Result<Option<Account>, Unavailable> {
        self.account_where(account_where!("name_key = $1"), args![key]).await
    }

    /// The account with this id.
    pub async fn account_of(self, player: PlayerId) -> Result<Option<Account>, Unavailable> {
        self.account_where(account_where!("id = $1 AND name IS NOT NULL"), args![player]).await
    }

    async fn account_where(
        self,
        sql: &'static str,
        args: &[Arg<'_>],
    ) -> Result<Option<Account>, Unavailable> {
        let row: Option<(_, _, _, _, _, _, _, _, _, i64, _)> = self.0.reader().await?.one(sql, args).await?;
        Ok(row.map(
            |(id, name, rating, deviation, wins, draws, losses, password, recovery, banned, created)| {
                Account {
                    standing: Standing { id, name, rating, deviation, wins, draws, losses },
                    password,
                    recovery,
                    banned: banned != 0,
                    created,
                }
            },
        ))
    }

    /// Makes an account, out of the guest if there is one, and signs it in. The guest's cookie stops working.
    pub async fn register(
        self,
        account: &NewAccount<'_>,
        guest: Option<PlayerId>,
        at: Millis,
    ) -> Result<Registered, Unavailable> {
        const NAME: &str = "UPDATE players SET name = $2, name_key = $3, password = $4, recovery = $5, seen = $6 WHERE id = $1";
        let &NewAccount { name, key, password, recovery, secret } = account;
        let mut link = self.0.transaction().await?;
        if !registration_is_open(&mut link).await? {
            return link.finish(Registered::Closed).await;
        }
        if link.number("SELECT id FROM players WHERE name_key = $1", args![key]).await? != 0 {
            return link.finish(Registered::NameTaken).await;
        }
        let guest = still_a_guest(&mut link, guest).await?;
        let id = guest.unwrap_or_else(new_id);
        if guest.is_none() {
            link.execute("INSERT INTO players (id, created, seen) VALUES ($1, $2, $2)", args![id, at])
                .await?;
        }
        link.execute(NAME, args![id, name, key, password, recovery, at]).await?;
        link.execute("DELETE FROM sessions WHERE player = $1", args![id]).await?;
        link.execute("INSERT INTO sessions VALUES ($1, $2, $3)", args![secret, id, at]).await?;
        note_renamed(&mut link, id, at).await?;
        link.finish(Registered::As(id)).await
    }

    /// Begins a session in place of `old_secret`'s, and gives the account all that the browser's guest has. It does
    /// neither, and returns false, if the account's password is no longer the one that was checked.
    pub async fn sign_in(
        self,
        (account, password): (PlayerId, &str),
        old_secret: Option<&str>,
        secret: &str,
        at: Millis,
    ) -> Result<bool, Unavailable> {
        const SEEN: &str = "UPDATE players SET seen = $3 WHERE id = $1 AND password = $2 AND banned = 0";
        const MERGE: [&str; 4] = [
            "UPDATE players SET merged_into = $2 WHERE id = $1",
            "UPDATE seats SET player = $2 WHERE player = $1",
            "UPDATE seeks SET player = $2 WHERE player = $1",
            "INSERT INTO blocks SELECT $2, blocked FROM blocks WHERE player = $1 AND blocked <> $2 ON CONFLICT DO NOTHING",
        ];
        let mut link = self.0.transaction().await?;
        if link.execute(SEEN, args![account, password, at]).await? == 0 {
            return link.finish(false).await;
        }
        let old =
            link.one("DELETE FROM sessions WHERE secret = $1 RETURNING player", args![old_secret]).await?;
        if let Some(guest) = still_a_guest(&mut link, old.map(|(player,)| player)).await? {
            seeks::make_way(&mut link, guest, account, at).await?;
            for sql in MERGE {
                link.execute(sql, args![guest, account]).await?;
            }
            note_renamed(&mut link, guest, at).await?;
        }
        link.execute("INSERT INTO sessions VALUES ($1, $2, $3)", args![secret, account, at]).await?;
        link.finish(true).await
    }

    /// Replaces both secrets, and signs out every browser but `kept_session`. It does nothing, and returns false, if
    /// either has changed since `old` was read, so a recovery code works once.
    pub async fn replace_secrets(
        self,
        old: &Account,
        password: Option<&str>,
        recovery: &str,
        kept_session: Option<&str>,
    ) -> Result<bool, Unavailable> {
        const REPLACE: &str = "UPDATE players SET password = $2, recovery = $3 \
            WHERE id = $1 AND coalesce(password, '') = coalesce($4, '') AND recovery = $5";
        const SIGN_OUT: &str = "DELETE FROM sessions WHERE player = $1 AND secret <> coalesce($2, '')";
        let (id, mut link) = (old.standing.id, self.0.transaction().await?);
        let replaced = link
            .execute(REPLACE, args![id, password, recovery, old.password.as_deref(), &old.recovery])
            .await?
            > 0;
        if replaced && password != old.password.as_deref() {
            link.execute(SIGN_OUT, args![id, kept_session]).await?;
        }
        link.finish(replaced).await
    }
}

async fn still_a_guest(link: &mut Link, player: Option<PlayerId>) -> Result<Option<PlayerId>, Unavailable> {
    const SQL: &str = "SELECT id FROM players WHERE id = $1 AND name IS NULL AND merged_into IS NULL";
    Ok(link.one(SQL, args![player]).await?.map(|(id,)| id))
}

pub(super) async fn note_renamed(link: &mut Link, player: PlayerId, at: Millis) -> Result<(), Unavailable> {
    const SQL: &str = "INSERT INTO renamed SELECT id, $2 FROM players WHERE id = $1 OR merged_into = $1 \
        ON CONFLICT (player) DO UPDATE SET at = excluded.at";
    link.execute(SQL, args![player, at]).await.map(drop)
}

pub(super) async fn registration_is_open(link: &mut Link) -> Result<bool, Unavailable> {
    const SQL: &str = "SELECT count(*) FROM settings WHERE name = 'registration' AND value = 'closed'";
    Ok(link.number(SQL, args![]).await? == 0)
}
