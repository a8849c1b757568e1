//! What `docs/quine.md` says about the code on page 1.

use crate::support::*;
use flipquine::Reel;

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
        |at: usize| code[..at].ends_with("macro_rules!") || code[at + 1..].starts_with(":tt");
    let names = code.char_indices().filter(|&(at, _)| is_declared(at)).map(|(_, name)| name);
    assert_eq!(String::from_iter(names.take(9)), "flipquine");
}

#[test]
fn every_riddle_is_about_code_that_is_there() {
    let (_, riddles) = include_str!("../docs/quine.md").split_once("## Riddles").unwrap();
    let questions = Vec::from_iter(riddles.lines().filter(|line| line.starts_with("**")));
    assert_eq!((questions.len(), riddles.matches("<details>").count()), (4, 4));
    let code = code_of_page_1();
    for question in questions {
        let snippet = question.split('`').nth(1).unwrap();
        assert!(code.contains(snippet), "{snippet}");
    }
}
