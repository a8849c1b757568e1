//! The order in which a clip's files play.

use std::path::{Path, PathBuf};

/// Numbers are padded with zeros to this length, so that they sort by value.
const DIGITS: usize = 40;

/// What a shell may sort names by, depending on its system and its locale.
const COLLATIONS: [fn(&str) -> String; 3] = [str::to_owned, punctuation_first, letters_and_digits];

/// `paths` with their numbers in order, if they come as a shell sorts them: 1, 10, 2.
/// Any other order is the user's own, and stays.
pub fn playing_order(paths: &[PathBuf]) -> Vec<&Path> {
    let names = Vec::from_iter(paths.iter().map(|path| path.to_string_lossy().into_owned()));
    let mut order = Vec::from_iter(paths.iter().map(PathBuf::as_path));
    // Names of one length are padded already, perhaps in hexadecimal.
    let are_padded = names.iter().all(|name| name.len() == names[0].len());
    if are_padded || !names.iter().any(|name| name.contains(|c: char| c.is_ascii_digit())) {
        return order;
    }
    let is_sorted_by = |key: fn(&str) -> String| {
        names.is_sorted_by(|one, next| one != next && key(one) <= key(next))
    };
    if COLLATIONS.into_iter().any(is_sorted_by) {
        let has_fractions = !names.iter().any(|name| counts_after_a_dot(name));
        let minds_case = names.is_sorted();
        order.sort_by_cached_key(|path| {
            let name = with_padded_numbers(&path.to_string_lossy(), has_fractions);
            if minds_case {
                name
            } else {
                punctuation_first(&name)
            }
        });
    }
    order
}

fn punctuation_first(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " ")
}

fn letters_and_digits(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// Whether `name` has a number such as 2.10, which as a fraction would have been written 2.1.
fn counts_after_a_dot(name: &str) -> bool {
    runs_of(name).any(|run| run.follows_point && run.text.len() > 1 && run.text.ends_with('0'))
}

/// `name` with all its numbers equally long. A fraction is padded behind: 0.25 is less than 0.5.
fn with_padded_numbers(name: &str, has_fractions: bool) -> String {
    let padded = |Run { text, is_number, follows_point }: Run| match is_number {
        true if follows_point && has_fractions => format!("{text:0<DIGITS$}"),
        true => format!("{text:0>DIGITS$}"),
        false => text.into(),
    };
    runs_of(name).map(padded).collect()
}

/// A number in a name, or what lies between its numbers.
struct Run<'a> {
    text: &'a str,
    is_number: bool,
    /// Whether it is a number, and only a `.` separates it from the number before.
    follows_point: bool,
}

fn runs_of(name: &str) -> impl Iterator<Item = Run<'_>> {
    let mut start = 0;
    name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).map(
        move |bytes| {
            let (before, text) = name[..start + bytes.len()].split_at(start);
            start += bytes.len();
            let follows_point = matches!(before.as_bytes(), [.., b'0'..=b'9', b'.']);
            Run { text, is_number: bytes[0].is_ascii_digit(), follows_point }
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(given: &str, expected: &str) {
        let paths = Vec::from_iter(given.split(' ').map(PathBuf::from));
        assert_eq!(playing_order(&paths), Vec::from_iter(expected.split(' ').map(Path::new)));
    }

    #[test]
    fn a_shells_order_becomes_numeric() {
        check("d/f_1.txt d/f_10.txt d/f_2.txt", "d/f_1.txt d/f_2.txt d/f_10.txt");
        check("10x 11x 1x 2x", "1x 2x 10x 11x");
        check("01 100 99", "01 99 100");
        check("a1/f1 a1/f10 a1/f2 a2/f1", "a1/f1 a1/f2 a1/f10 a2/f1");
    }

    #[test]
    fn the_names_need_not_be_alike() {
        check("f f1 f10 f2", "f f1 f2 f10");
        check("Z é1 é10 é2 ü", "Z é1 é2 é10 ü");
    }

    #[test]
    fn a_locale_may_ignore_case_and_punctuation() {
        check("a1 a10 a2 B1", "a1 a2 a10 B1");
        check("f1_x f10_x f2_x", "f1_x f2_x f10_x");
        check("f10.png f1.png f2.png f.png", "f.png f1.png f2.png f10.png");
    }

    #[test]
    fn a_number_after_a_point_is_a_fraction_unless_one_ends_in_a_needless_zero() {
        check("t0.25 t0.5 t10.0 t2.0", "t0.25 t0.5 t2.0 t10.0");
        check("t0.25 t0.50 t10.00 t2.00", "t0.25 t0.50 t2.00 t10.00");
        check("walk2.1 walk2.10 walk2.2", "walk2.1 walk2.2 walk2.10");
    }

    #[test]
    fn names_of_one_length_keep_their_order() {
        check("0a.txt 0f.txt 10.txt 1a.txt", "0a.txt 0f.txt 10.txt 1a.txt");
    }

    #[test]
    fn any_other_order_stays() {
        for given in ["f3 f2 f1", "f10 f2 f1", "f1 f10 f2 f2", "g f10 f2", "running.png run.png"] {
            check(given, given);
        }
    }
}
