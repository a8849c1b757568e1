//! The pour and the pages' splitter. Templates hold no tests of their own: they travel.

use crate::rust::lex::lex;
use crate::templates::page::pour::pour;
use crate::templates::page::tokens::split;
use crate::testing::{ink_of, seeded};
use proptest::prelude::*;

const SOURCE: &str =
    r#"fn main() { let mut n = 8 / 2; n <<= 1; assert!(n == 8 && "/*" != "*/"); }"#;

fn poured(picture: &str, source: &str, seed: usize) -> Option<String> {
    let (code, mut canvas) = (split(source), picture.as_bytes().to_vec());
    let reached = pour(&mut canvas, &code, 0, seed)?;
    (reached == code.text.len()).then(|| String::from_utf8(canvas).unwrap())
}

fn spellings(source: &str) -> Vec<String> {
    lex(source).unwrap().into_iter().map(|token| token.text).collect()
}

#[test]
fn comments_take_up_the_slack() {
    let check = |picture, expected: Option<&str>| {
        assert_eq!(poured(picture, "aa aa", 0).as_deref(), expected)
    };
    check("########", Some("aa/**/aa"));
    check("####### ######", Some("aa/*a*/ aa/**/"));
    check("###### # ########", Some("aa/*aa a */aa/**/"));
    check("######", None);
    check("# ##########", None);
    check("############ #", None);
}

#[test]
fn spacing_makes_no_difference_to_the_split() {
    let (tight, loose) = (split(SOURCE), split(&spellings(SOURCE).join("\n ")));
    assert_eq!((tight.text, tight.breaks), (loose.text, loose.breaks));
}

proptest! {
    #![proptest_config(seeded(500))]

    /// Any runs at all, between a first line that can open a comment and a last that holds all.
    #[test]
    fn the_pour_is_exact_and_keeps_the_tokens(
        runs in prop::collection::vec(
            (1..4_usize, prop_oneof![1..5_usize, 1..25_usize], any::<bool>()),
            0..60,
        ),
        first in 2..20_usize,
        seed in 0..1_000_000_usize,
    ) {
        let mut picture = "#".repeat(first);
        for (gap, width, is_new_line) in runs {
            picture += if is_new_line { "\n" } else { "" };
            picture += &(" ".repeat(gap) + &"#".repeat(width));
        }
        picture += &format!("\n{}\n", "#".repeat(120));
        let page = poured(&picture, SOURCE, seed).expect("the last line holds everything");
        prop_assert_eq!(ink_of(&page), picture);
        prop_assert_eq!(spellings(&page), spellings(SOURCE));
    }
}
