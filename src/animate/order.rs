//! The order in which a clip's files play.

use std::path::{Path, PathBuf};

/// `paths` in numeric order, if they differ only in their numbers and come as a shell sorts them:
/// 1, 10, 2. Any other order is the user's own, and stays.
pub fn playing_order(paths: &[PathBuf]) -> Vec<&Path> {
    let mut names: Vec<Name> = paths.iter().map(|path| Name::of(path)).collect();
    let are_alike = names.iter().all(|name| name.pattern == names[0].pattern);
    // A shell puts 1 before or after 10, depending on what follows the number and on the locale.
    let is_sorted = |end: char| names.is_sorted_by(|one, next| one.key(end) < next.key(end));
    if are_alike && (is_sorted(char::MIN) || is_sorted(char::MAX)) {
        names.sort_by(|one, other| one.values.cmp(&other.values));
    }
    names.into_iter().map(|name| name.path).collect()
}

/// A path, parted into its numbers and the rest.
struct Name<'a> {
    path: &'a Path,
    /// The path with `0` in place of each number.
    pattern: String,
    numbers: Vec<String>,
    /// The numbers, padded with zeros to one length so that they sort by value.
    values: String,
}

impl<'a> Name<'a> {
    fn of(path: &'a Path) -> Self {
        let mut name =
            Name { path, pattern: String::new(), numbers: Vec::new(), values: String::new() };
        let text: Vec<char> = path.to_string_lossy().chars().collect();
        for run in text.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
            if !run[0].is_ascii_digit() {
                name.pattern.extend(run);
                continue;
            }
            let number: String = run.iter().collect();
            // 0.25 is less than 0.5.
            let is_fraction = name.pattern.ends_with("0.");
            name.values +=
                &if is_fraction { format!("{number:0<40}") } else { format!("{number:0>40}") };
            name.pattern.push('0');
            name.numbers.push(number);
        }
        name
    }

    /// What a shell sorts by, if each number is followed by `end`.
    fn key(&self, end: char) -> String {
        self.numbers.iter().map(|number| format!("{number}{end}")).collect()
    }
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
        check("t0.25 t0.5 t10.0 t2.0", "t0.25 t0.5 t2.0 t10.0");
    }

    #[test]
    fn any_other_order_stays() {
        for given in
            ["f3 f2 f1", "f10 f2 f1", "f1 f10 f2 f2", "f1 f10 f2 f10", "a10 b2", "f10 f2 g"]
        {
            check(given, given);
        }
    }
}
