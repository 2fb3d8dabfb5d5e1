//! What a name as it was typed tells of how the federation writes it.

use unicode_normalization::UnicodeNormalization;

/// The text without its accents, or nothing if it is in another script. A letter of its own, such as ø, stays.
pub(super) fn unaccented(text: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let plain: String = text.replace('’', "'").nfkd().filter(|c| !is_accent(c)).nfc().collect();
    if plain.is_ascii() || plain.contains(|c: char| c.is_ascii_alphabetic()) { plain } else { String::new() }
}

/// The two parts of `Lee, Ann`, `DE LA CRUZ Bob` or `Ann Lee`. Any other name could be divided in several ways.
pub(super) fn surname_and_first_name(name: &str) -> Option<[&str; 2]> {
    name.chars().all(|c| c.is_alphabetic() || " ,-'’".contains(c)).then_some(())?;
    if let Some((surname, first_name)) = name.split_once(',') {
        return (!first_name.contains(',')).then(|| [surname.trim(), first_name.trim()]);
    }
    let is_capitals = |word: &&str| !word.contains(char::is_lowercase);
    let capitals: Vec<_> = name.split(' ').take_while(is_capitals).collect();
    if capitals.is_empty() {
        let (first_name, surname) = name.split_once(' ')?;
        return (!surname.contains(' ') && surname.chars().count() > 1).then_some([surname, first_name]);
    }
    // One or two capitals may be initials.
    capitals.iter().any(|word| word.chars().count() > 2).then_some(())?;
    let (surname, rest) = name.split_at(capitals.join(" ").len());
    Some([surname, rest.strip_prefix(' ')?])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_divided_only_where_it_is_clear() {
        for (name, expected) in [
            ("José García", ["Garcia", "Jose"]),
            ("Müller, Hans", ["Muller", "Hans"]),
            ("Siobhán O’Brien", ["O'Brien", "Siobhan"]),
            ("LE GUÉ Jean Marc", ["LE GUE", "Jean Marc"]),
            ("Søren Berg", ["Berg", "Søren"]),
        ] {
            assert_eq!(surname_and_first_name(name).unwrap().map(unaccented), expected);
        }
        for name in ["Bob Roy (Leeds)", "Jan de Graaf", "Ann", "Ann L", "LI Wei", "ANN LEE", "山田 太郎"]
        {
            assert_eq!(surname_and_first_name(name), None, "{name}");
        }
    }
}
