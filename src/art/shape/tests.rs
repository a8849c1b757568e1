use super::*;
use crate::art::picture::{text::read_picture, Tone};
use crate::testing::{ink_of, seeded};
use proptest::prelude::*;

fn picture(text: &str) -> Picture {
    read_picture(text, Tone::default()).unwrap()
}

fn block(width: usize, height: usize) -> String {
    ("#".repeat(width) + "\n").repeat(height)
}

/// Shapes `source`, and checks that the result is the picture at the width that it came out.
#[track_caller]
fn shaped(source: &str, drawing: &str) -> Shaped {
    let picture = picture(drawing);
    let shaped = shape(source, &picture, Shaping::default()).unwrap();
    let size = picture.size_at(shaped.width);
    assert_eq!(ink_of(&shaped.text), picture.sample(size).paint(size));
    shaped
}

#[test]
fn a_picture_keeps_its_size_if_the_code_fits() {
    assert_eq!(shaped("fn main() { /* gone */ }", "##\n########\n").text, "fn\nmain(){}\n");
    assert_eq!(shaped("", "#####").width, 5);
    assert_eq!(shaped("fn main() { println!(); }", "####\n####\n").width, 12);
}

#[test]
fn a_tip_takes_a_token_if_it_can_and_is_widened_if_not() {
    let diamond = "       #\n###############\n###############\n       #\n";
    let attribute = shaped("#[test] fn f() {}", diamond);
    assert_eq!((attribute.width, attribute.widened_for_tip), (15, false));
    let keyword = shaped("fn f() {}", diamond);
    assert_eq!((keyword.width, keyword.widened_for_tip), (30, true));
}

#[test]
fn a_width_that_is_too_small_names_one_that_works() {
    let at = |width| {
        shape(
            "fn main() { f(123456789); }",
            &picture(&block(8, 1)),
            Shaping { width: Some(width), ..Shaping::default() },
        )
    };
    let error = at(6).unwrap_err();
    let named = error.to_string().split("--width ").nth(1).unwrap().replace(" works", "");
    assert!(error.is_no() && at(named.parse().unwrap()).is_ok());
}

#[test]
fn a_slash_that_no_comment_may_follow_ends_a_run() {
    let text = shaped("8 / *p", &block(6, 3)).text;
    assert!(text.contains("/\n*p"), "{text}");
}

#[test]
fn a_long_string_is_broken_rather_than_the_picture_blown_up() {
    for prefix in ["", "b", "c", "r"] {
        let source = format!("f({prefix}\"{}\")", "some words, ".repeat(100));
        assert_eq!(shaped(&source, &block(40, 60)).width, 40, "{prefix}");
    }
}

#[test]
fn a_literal_that_a_macro_matches_on_is_spelled_alike_everywhere() {
    let key = format!("\"{}\"", "a long key ".repeat(4));
    let text =
        shaped(&format!("macro_rules! m {{ (({key})) => {{}} }} m!(({key}));"), &block(30, 20))
            .text;
    let strings = lex(&text).unwrap().into_iter().filter(|token| token.text.starts_with('"'));
    assert_eq!(
        Vec::from_iter(strings.map(|token| token.text)),
        [0, 1].map(|_| key.replace(' ', r"\x20"))
    );

    let two_ways = r#"macro_rules! m { (r"a b") => { 1 }; ($x:tt) => { 2 } } m!("a b");"#;
    let error = shape(two_ways, &picture("####"), Shaping::default()).unwrap_err();
    assert!(error.to_string().contains(r#"tells r"a b" from "a b""#), "{error}");
    shaped(r#"macro_rules! m { () => { r"a b" } } f("a b");"#, "####");
}

#[test]
fn doc_comments_go_unless_they_are_kept() {
    let (source, block) = ("/// Two words.\n#[doc = \"x\"] fn f() {}", picture(&block(60, 1)));
    let with =
        |keep_docs| shape(source, &block, Shaping { keep_docs, ..Shaping::default() }).unwrap();
    assert!(with(false).dropped_docs && with(false).text.starts_with("#[doc=\"x\"]fn"));
    assert!(
        !with(true).dropped_docs && with(true).text.starts_with(r#"#[doc="\x20Two\x20words."]"#)
    );
}

#[test]
fn a_shebang_stays_above_and_an_attribute_is_none() {
    let start = |source| shape(source, &picture(&block(30, 2)), Shaping::default()).unwrap().text;
    assert!(start("\u{feff}#!/bin/env it's\r\nfn f() {}").starts_with("#!/bin/env it's\nfn"));
    assert!(start("#! /* */ [a] fn f() {}").starts_with("#![a]fn"));
}

#[test]
fn wide_names_take_their_columns() {
    let text = shape("größe+变量", &picture(&block(10, 1)), Shaping::default()).unwrap().text;
    assert_eq!(text, "größe+变量\n");
}

#[test]
fn source_that_does_not_lex_has_a_place() {
    let error =
        shape("#!/bin/sh\nfn f() {\n    'ab'c' \\\n}", &picture("####"), Shaping::default())
            .unwrap_err();
    assert!(error.to_string().starts_with("line 3, column "), "{error}");
}

#[test]
fn a_file_that_is_one_comment_by_accident_is_refused() {
    let error = shape("// Hello\rfn f() {}\r", &picture("####"), Shaping::default()).unwrap_err();
    assert!(error.to_string().contains("bare CR"), "{error}");
}

proptest! {
    #![proptest_config(seeded(300))]

    /// `shape` reads its own output back, so success means that the tokens and values match.
    #[test]
    fn any_strings_survive_any_picture(
        strings in prop::collection::vec(("[ a-c{}\"\\\\\né中]{0,60}", 0..4_usize), 1..6),
        lines in prop::collection::vec("( {0,3}#{1,30}){0,2}", 1..12),
    ) {
        let literal = |(text, sort): &(String, usize)| match sort {
            0 => format!("{text:?}"),
            1 => format!("r##\"{text}\"##"),
            2 => format!("b\"{}\"", text.as_bytes().escape_ascii()),
            _ => format!("8 / c{text:?} / *p as T"),
        };
        let source = Vec::from_iter(strings.iter().map(literal)).join(" in ");
        shaped(&source, &format!("{}\n{}", lines.join("\n"), block(33, 4)));
    }
}
