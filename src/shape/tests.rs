use super::*;
use crate::picture::{text::read_picture, Tone};
use crate::reel::fit::TooSmall;
use crate::rust::lex::{lex, Kind};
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
    let shaped = shape(source, &picture, ShapeOptions::default()).unwrap();
    let size = picture.size_at(shaped.width);
    assert_eq!(ink_of(&shaped.text), picture.sample(size).to_text());
    shaped
}

#[track_caller]
fn check_refusal(source: &str, expected: ShapeError) {
    assert_eq!(shape(source, &picture("####"), ShapeOptions::default()).unwrap_err(), expected);
}

/// The spellings of the literals in `source`, once it is shaped into a narrow block.
fn literals_in(source: &str) -> Vec<String> {
    let tokens = lex(&shaped(source, &block(30, 20)).text).unwrap();
    tokens.into_iter().filter(|token| token.kind == Kind::Literal).map(|token| token.text).collect()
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
    assert_eq!((attribute.width, attribute.grown_for), (15, None));
    let keyword = shaped("fn f() {}", diamond);
    assert_eq!((keyword.width, keyword.grown_for), (30, Some(Misfit::Tip)));
}

#[test]
fn a_width_that_is_too_small_names_one_that_works() {
    let at = |width, drawing: &str| {
        let options = ShapeOptions { width: Some(width), ..ShapeOptions::default() };
        shape("fn main() { f(123456789); }", &picture(drawing), options)
    };
    let Err(ShapeError::DoesNotFit(TooSmall { works: Some(works), .. })) = at(6, "########") else {
        panic!("six columns cannot hold it");
    };
    assert_eq!(at(works, "########").unwrap().width, works);

    let pointed = format!("#\n{}", block(20, 4));
    let Err(ShapeError::NarrowTip { wanted: 20, works: Some(works) }) = at(20, &pointed) else {
        panic!("one cell cannot hold `fn`");
    };
    assert_eq!(at(works, &pointed).unwrap().width, works);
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
fn a_string_of_many_lines_takes_little_more_than_its_length() {
    let source = format!("f({:?})", "some words, ".repeat(5000));
    assert_eq!(shaped(&source, &block(100, 950)).width, 100);
}

/// Every line has a gap, so a string cannot go on from one to the next.
fn stripes() -> String {
    format!("{0} {0} {0}\n", "#".repeat(20)).repeat(10)
}

#[test]
fn a_string_that_cannot_be_broken_is_cut() {
    let shaped = shaped(&format!("f({:?})", "some words, ".repeat(6)), &stripes());
    assert_eq!((shaped.width, shaped.text.contains("concat")), (62, true));
}

#[test]
fn a_string_that_cannot_be_cut_either_is_named() {
    let source = format!("#!/bin/sh\nf({0:?});\nmine!({0:?})", "some words, ".repeat(6));
    let at = |width| {
        shape(&source, &picture(&stripes()), ShapeOptions { width, ..ShapeOptions::default() })
    };
    assert_eq!(at(None).unwrap().grown_for, Some(Misfit::LongString { line: 3 }));
    assert!(matches!(at(Some(62)), Err(ShapeError::LongString { line: 3, .. })));
}

#[test]
fn literals_that_a_macro_could_compare_are_spelled_alike() {
    let key = format!("{:?}", "a long key ".repeat(4));
    for source in [
        "macro_rules! m { ((KEY)) => {} } m!((KEY));",
        "define!(KEY); println!(m!(KEY));",
        "macro_rules! outer { ($call:ident) => { $call!(KEY) } } define! { [KEY] }",
        "define!(vec, KEY); vec![KEY];",
        "mine::println!(KEY); mine::format!(KEY);",
    ] {
        let literals = literals_in(&source.replace("KEY", &key));
        assert_eq!(literals, [0, 1].map(|_| key.replace(' ', r"\x20")), "{source}");
    }
}

#[test]
fn literals_that_no_macro_could_compare_may_be_broken() {
    let text = format!("{:?}", "a long text ".repeat(4));
    for source in ["f(TEXT, TEXT)", "println!(TEXT); panic!(TEXT)", "m!(TEXT); f(TEXT)"] {
        let literals = literals_in(&source.replace("TEXT", &text));
        assert!(literals.iter().all(|literal| literal.contains("\\\n")), "{source}");
    }
}

#[test]
fn literals_that_a_macro_could_tell_apart_stay_different() {
    assert_eq!(
        literals_in(r#"m!(r"a b", "a b", "a\x20b", r"a b", 'é', '\u{e9}')"#),
        [
            r#""\x61\x20b""#,
            r#""\u{61}\x20b""#,
            r#""a\x20b""#,
            r#""\x61\x20b""#,
            r"'\u{0e9}'",
            r"'\u{e9}'"
        ]
    );
    assert_eq!(literals_in(r#"f(r"a b", "a b")"#), [r#""a\x20b""#; 2]);
    let (one, other) = ("b' '".into(), r"b'\x20'".into());
    check_refusal(r"m!(b' ', b'\x20')", ShapeError::SpelledAlike { one, other });
}

#[test]
fn a_macro_gets_its_doc_comments_but_its_patterns_hold_none() {
    let check = |source: &str, expected: &str| {
        let shaped = shaped(source, &block(expected.len(), 1));
        assert_eq!((shaped.text.trim_end(), shaped.dropped_docs), (expected, false));
    };
    check("m! { /// Go\n go }", r#"m!{#[doc="\x20Go"]go}"#);
    check("a::m!([//!\"x\"\n])", r##"a::m!([#![doc=r#""x""#]])"##);
    check(
        "macro_rules! m { (/** a */ x) => { n!(/**b*/) } }",
        r#"macro_rules!m{(x)=>{n!(#[doc=r"b"])}}"#,
    );
}

#[test]
fn doc_comments_go_unless_they_are_kept() {
    let (source, block) = ("/// Two words.\n#[doc = \"x\"] fn f() {}", picture(&block(60, 1)));
    let with = |keep_docs| {
        shape(source, &block, ShapeOptions { keep_docs, ..ShapeOptions::default() }).unwrap()
    };
    assert!(with(false).dropped_docs && with(false).text.starts_with("#[doc=\"x\"]fn"));
    assert!(
        !with(true).dropped_docs && with(true).text.starts_with(r#"#[doc="\x20Two\x20words."]"#)
    );
}

#[test]
fn a_shebang_stays_above_and_an_attribute_is_none() {
    let start =
        |source| shape(source, &picture(&block(30, 2)), ShapeOptions::default()).unwrap().text;
    assert!(start("\u{feff}#!/bin/env it's\r\nfn f() {}").starts_with("#!/bin/env it's\nfn"));
    assert!(start("#! /* */ [a] fn f() {}").starts_with("#![a]fn"));
}

#[test]
fn front_matter_stays_above() {
    for header in [
        "---\n[package]\nedition = \"2024\"\n---\n",
        "#!/usr/bin/env cargo\n\n---cargo \n# it's TOML\n---  \n",
        "\n-----\ntext = '''\n---\n'''\n-----\n",
    ] {
        let source = format!("{header}fn f() {{}}").replace('\n', "\r\n");
        let shaped = shape(&source, &picture("##\n#####"), ShapeOptions::default()).unwrap();
        assert_eq!(shaped.text, format!("{header}fn\nf(){{}}\n"));
    }
    check_refusal("#!/bin/sh\n---\nfn f() {}", ShapeError::UnclosedFrontMatter { line: 2 });
}

#[test]
fn wide_names_take_their_columns() {
    let source = "größe+变量+e\u{301}";
    let text = shape(source, &picture(&block(12, 1)), ShapeOptions::default()).unwrap().text;
    assert_eq!(text, format!("{source}\n"));
}

#[test]
fn source_that_does_not_lex_has_a_place() {
    check_refusal("fn f() {\n  \"", ShapeError::NotRust { line: 2, column: 3 });
    check_refusal(
        "#!/bin/sh\n---\n---\nfn f() {\n  \"",
        ShapeError::NotRust { line: 5, column: 3 },
    );
}

#[test]
fn a_file_that_is_one_comment_by_accident_is_refused() {
    check_refusal("// Hello\rfn f() {}\r", ShapeError::BareCarriageReturns);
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
