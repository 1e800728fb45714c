//! Players' names: how they are read, and which may be chosen.

use std::ops::RangeInclusive;

use jackpeak_app::RequestError;
use jackpeak_rules::is_invisible;
use jackpeak_store::Name;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::skeleton;

const LENGTH: RangeInclusive<usize> = 1..=32;
/// What the page calls a player who has no name, or who is the one looking, in each language.
const LABELS: [&[&str]; 7] = [
    &["a guest", "guest", "you"],
    &["un invitado", "invitado", "tú"],
    &["un invité", "invité", "vous"],
    &["ein Gast", "Gast", "Sie"],
    &["um visitante", "visitante", "você"],
    &["Гость", "гость", "Вы", "вы"],
    &["ゲスト", "あなた"],
];

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Reads a name to sign in with. Letter case, spacing, invisible characters and the way that an
/// accent was typed make no difference.
pub(crate) fn read(typed: &str) -> Result<Name, RequestError> {
    let shown = single_spaced(&typed.nfkc().collect::<String>());
    if !LENGTH.contains(&shown.chars().count()) {
        let (least, most) = LENGTH.into_inner();
        return Err(RequestError::NameLength { least, most });
    }
    let key = single_spaced(&shown.to_lowercase().replace(is_invisible, ""));
    if key.is_empty() || shown.contains(char::is_control) {
        return Err(RequestError::NameInvisible);
    }
    Ok(Name { shown, key })
}

/// Reads a name that is being chosen. It must not pass for one of the page's labels.
pub(crate) fn choose(typed: &str) -> Result<Name, RequestError> {
    let name = read(typed)?;
    if (name.shown).contains(|sign| is_invisible(sign) && !shapes_its_neighbour(sign)) {
        return Err(RequestError::NameInvisible);
    }
    if !name.shown.contains(is_letter_digit_or_picture) {
        return Err(RequestError::NameNoLetter);
    }
    if passes_for_label(&look(&name.shown)) {
        return Err(RequestError::NameReserved);
    }
    Ok(name)
}

/// Joiners, selectors and tags, without which some scripts and emoji cannot be written.
fn shapes_its_neighbour(sign: char) -> bool {
    is_combining_mark(sign) || matches!(sign, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}')
}

fn is_letter_digit_or_picture(sign: char) -> bool {
    match sign {
        // Accents that stand alone, which Unicode counts as letters.
        '\u{2b0}'..='\u{2ff}' => false,
        '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}' => true,
        _ => sign.is_alphanumeric() && !is_combining_mark(sign) && !is_invisible(sign),
    }
}

fn passes_for_label(look_of_name: &str) -> bool {
    let letters = |look: &str| look.replace(|sign: char| !sign.is_alphanumeric(), "");
    let is_label = |text: &str| {
        (LABELS.iter().copied().flatten()).any(|label| letters(&look(label)) == letters(text))
    };
    let mut asides = look_of_name.split(['(', '[', '{']).skip(1);
    is_label(look_of_name)
        || asides.any(|aside| aside.split([')', ']', '}']).next().is_some_and(is_label))
}

/// The same for names that a reader could mistake for each other, by Unicode's table of
/// confusable characters. Looks are stored, so changing this takes a migration that clears them.
pub(crate) fn look(name: &str) -> String {
    let visible = single_spaced(&name.replace(is_invisible, ""));
    // Capitals have doubles that their small letters lack, and the other way round.
    let as_written: String = skeleton(visible.trim_start_matches(is_combining_mark)).collect();
    // A capital I passes for an l, and letter case makes no difference.
    let small = as_written.to_lowercase();
    skeleton(&small)
        .map(|sign| if sign == 'i' { 'l' } else { sign })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_pass_for_each_other_have_one_look() {
        for (name, double) in [
            ("Alice", "Аlice"),
            ("Alice", "AIice"),
            ("Alice", "АLICE"),
            ("Alice", "\u{301}Al\u{200d}ice"),
            ("Bob", "Вob"),
            ("Bob", "B0b"),
            ("Tom", "Torn"),
            ("Zoë", "Ζoё"),
        ] {
            assert_eq!(look(name), look(double), "{double}");
        }
        for (name, other) in [("Zoe", "Zoë"), ("Ann", "Anna"), ("Player 1", "Player 2")] {
            assert_ne!(look(name), look(other));
        }
    }

    #[test]
    fn names_from_any_script_may_be_chosen() {
        for name in [
            "Łukasz",
            "Вера",
            "李",
            "محمد",
            "می\u{200c}نا",
            "अर्जुन",
            "O'Neil",
            "7",
            "Ada (mum)",
            "You Li",
            "Guest 2",
            "👩\u{200d}🚀",
            "♥\u{fe0f}",
        ] {
            assert_eq!(choose(name).unwrap().shown, name);
        }
    }

    #[test]
    fn the_labels_of_every_language_are_reserved() {
        let words = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/text/words");
        let languages: Vec<_> = std::fs::read_dir(words).unwrap().collect();
        assert_eq!(languages.len(), LABELS.len());
        for language in languages {
            let names =
                std::fs::read_to_string(language.unwrap().path().join("names.ftl")).unwrap();
            for id in ["name-guest = ", "name-you = "] {
                let label = names
                    .lines()
                    .find_map(|line| line.strip_prefix(id))
                    .unwrap();
                for name in [label, &format!("Ada ({})", label.to_lowercase())] {
                    assert!(
                        matches!(choose(name), Err(RequestError::NameReserved)),
                        "{name}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_label_or_a_lone_accent_cannot_be_chosen_but_still_signs_in() {
        for name in [
            "А guеst.",
            "GUEST",
            "Ada (you)",
            "Ada [ Yоu ] x",
            "Ada（you",
        ] {
            assert!(
                matches!(choose(name), Err(RequestError::NameReserved)),
                "{name}"
            );
            assert!(read(name).is_ok());
        }
        for name in ["\u{301}", "´", "ˆ", "`", "."] {
            assert!(
                matches!(choose(name), Err(RequestError::NameNoLetter)),
                "{name}"
            );
            assert!(read(name).is_ok());
        }
    }
}
