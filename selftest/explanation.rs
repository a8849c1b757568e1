//! What `docs/quine.md` says about the code on page 1.

use crate::redrawing::check_redrawing;
use crate::support::*;
use flipquine::Reel;

const EXPLANATION: &str = include_str!("../docs/quine.md");

/// The text under a `heading`, up to the next of its rank.
fn section(heading: &str) -> &'static str {
    EXPLANATION.split_once(heading).unwrap().1.split("\n## ").next().unwrap()
}

/// Checks that `whole` has the parts of `excerpt` in order. `…` separates them, and whitespace is ignored.
#[track_caller]
fn check_excerpt(excerpt: &str, whole: &str) {
    let whole = String::from_iter(whole.split_whitespace());
    let mut rest = &whole[..];
    for part in excerpt.split('…').map(|part| String::from_iter(part.split_whitespace())) {
        rest = rest.split_once(&part).unwrap_or_else(|| panic!("{part} is not there")).1;
    }
}

/// Page 1 without its whitespace and comments.
fn code_of_page_1() -> String {
    let reel: Reel = DEFAULT_REEL.parse().unwrap();
    let tokens: proc_macro2::TokenStream = reel.pages().next().unwrap().parse().unwrap();
    tokens.to_string().split_whitespace().collect()
}

#[test]
fn the_first_names_spell_our_own() {
    let code = code_of_page_1();
    let is_declared =
        |at: usize| code[..at].ends_with("macro_rules!") || code[at + 1..].starts_with(':');
    let names = code.char_indices().filter(|&(at, _)| is_declared(at)).map(|(_, name)| name);
    assert_eq!(String::from_iter(names.take(9)), "flipquine");
}

#[test]
fn every_riddle_is_about_code_that_is_there() {
    let riddles = section("## Riddles");
    let questions = Vec::from_iter(riddles.lines().filter(|line| line.starts_with("**")));
    assert_eq!((questions.len(), riddles.matches("<details>").count()), (4, 4));
    let code = code_of_page_1();
    for question in questions {
        let snippet = question.split('`').nth(1).unwrap();
        assert!(code.contains(snippet), "{snippet}");
    }
}

#[test]
fn the_walk_quotes_the_page_and_its_templates() {
    let parts = Vec::from_iter(section("## A walk").split("\n### ").skip(1));
    assert_eq!(parts.len(), 8);
    for part in parts {
        let between = |start, end| part.split_once(start).unwrap().1.split_once(end).unwrap().0;
        check_excerpt(between("```text\n", "```"), &code_of_page_1());
        let template = std::fs::read_to_string(format!("{REPOSITORY}/{}", between("](../", ")")));
        check_excerpt(between("```rust\n", "```"), &template.unwrap());
    }
}

#[test]
fn the_short_names_are_those_that_the_walk_gives() {
    let code = code_of_page_1();
    let list = |start, end| code.split_once(start).unwrap().1.split_once(end).unwrap().0.split(',');
    let names = list("(($p:tt,", ")").map(|parameter| &parameter[..2]);
    let meanings =
        names.zip(list("=>{i!{$p,", "}")).map(|(name, word)| format!("`{name}` is `{word}`"));
    let walk = section("## A walk");
    assert_eq!(meanings.filter(|meaning| walk.contains(meaning)).count(), 5);
    assert_eq!(walk.matches("` is `").count(), 5);
}

#[test]
fn each_challenge_gives_its_count_of_pages() {
    let rows =
        Vec::from_iter(section("two challenges").lines().filter(|line| line.contains("| `")));
    assert_eq!(rows.len(), 4);
    for (row, page) in rows.into_iter().zip([1, 60, 120, 180]) {
        let cells = Vec::from_iter(
            row.split('|').map(|cell| cell.trim().replace(['`', '"'], "").replace(',', "/")),
        );
        let reel = check_redrawing(page, &cells[2], &cells[3]);
        assert_eq!(reel.pages().len().to_string(), cells[4], "{row}");
    }
}
