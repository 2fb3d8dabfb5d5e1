//! What the server itself puts into pages.

use crate::support::*;

#[tokio::test]
async fn a_lesson_is_kept_apart_for_each_language() {
    let server = Server::start(&[]);
    let lesson = async |tag: &str| server.get(&format!("/learn/corners?lang={tag}")).await.text;
    let (french, english) = (lesson("fr").await, lesson("en").await);
    assert!(french.contains("<html lang=\"fr\">") && english.contains("<html lang=\"en\">"));
    assert!(english.contains("Black discs: ") && !french.contains("Black discs: "));
    assert_eq!(lesson("fr").await, french);
}

#[tokio::test]
async fn only_guests_are_told_that_they_need_no_account() {
    let server = Server::start(&[]);
    assert!(server.get("/").await.text.contains("<span data-for-guests>No account needed."));
}
