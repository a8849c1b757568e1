use super::Damage::*;
use super::*;

/// Scans a file written with `|` for each line break.
fn scan(file: &str) -> Result<Outline, Damage> {
    Outline::scan(file.split('|'))
}

fn check(file: &str, expected: Damage) {
    assert_eq!(scan(file), Err(expected));
}

#[test]
fn a_whole_reel_is_measured() {
    let expected = Outline { pages: 2, page_lines: 2 };
    assert_eq!(scan("longest|// 1/2|b|// 2/2|| "), Ok(expected));
}

#[test]
fn each_kind_of_damage_is_named() {
    check(" ||", Empty);
    check("fn main() {}", NoCaptions);
    check("a|// 0/0", NoCaptions);
    check("a|// 1/2|b", Cut { page: 2, line: 3 });
    check("a|// 1/12|b|// 2/1", Cut { page: 2, line: 3 });
    check("a|// 1/4|b|c|// 3/4|d|// 4/4", Cut { page: 2, line: 3 });
    check("a|// 1/3|b|c|// 3/3", Cut { page: 2, line: 3 });
    check("a|// 1/2|", EndsEarly { page: 2, total: 2 });
    check("b|// 2/2", Missing { page: 1, found: 2, line: 1 });
    check("a|// 1/2|a|// 1/2|b|// 2/2", Repeated { page: 1, line: 3 });
    check("b|// 2/2|a|// 1/2", OutOfOrder { page: 1, found: 2, line: 1 });
    check("a|// 1/2|b|// 2/3", Foreign { line: 3, found: 3, total: 2 });
    check("a|// 1/3|// 2/3|c|// 3/3", TooShort { page: 2, line: 3, found: 1, usual: 2 });
    check("title|a|// 1/2|b|// 2/2", TooLong { page: 1, line: 1, found: 3, usual: 2 });
    check("a|// 1/1||more", Trailing { line: 4 });
    check("a|// 1/1|b|// 2/1", Trailing { line: 3 });
}

#[test]
fn a_single_page_has_any_caption_or_none() {
    let is_single = |file: &str| is_single_page(&file.replace('|', "\n"));
    assert_eq!(["|a||", "a||// 7/9|", "a|// 3 steps|// a1R"].map(is_single), [true; 3]);
    assert_eq!([" |", "a|// 1/2|b", "a|// 1/3|b|// 2/3"].map(is_single), [false; 3]);
}
