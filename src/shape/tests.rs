use super::*;
use crate::picture::{text::read_picture, Tone};
use crate::reel::DoesNotFit;
use crate::rust::lex::{lex, TokenClass};
use crate::size::Size;
use crate::testing::{ink_of, seeded};
use proptest::prelude::*;

fn picture(text: &str) -> Picture {
    read_picture(text, Tone::default()).unwrap()
}

fn block(width: usize, height: usize) -> String {
    ("#".repeat(width) + "\n").repeat(height)
}

/// These tests shape scraps of code, and not only whole items.
fn shape(text: &str, picture: &Picture, options: ShapeOptions) -> Result<Shaped, ShapeError> {
    shape_tokens(&Source::read(text)?, picture, options)
}

fn sized(sizing: Sizing<usize>) -> ShapeOptions {
    ShapeOptions { sizing, ..ShapeOptions::default() }
}

/// `source`, shaped into one long line, without the filler at its end.
fn on_one_line(source: &str) -> String {
    let text = shape(source, &picture(&block(400, 1)), ShapeOptions::default()).unwrap().text;
    text.rsplit_once("/*").unwrap().0.replace("/**/", " ")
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
/// It becomes part of a program that defines the macros `m` and `define`.
fn literals_in(source: &str) -> Vec<String> {
    let source = format!("macro_rules! m {{}} macro_rules! define {{}} fn main() {{ {source} }}");
    let tokens = lex(&shaped(&source, &block(30, 20)).text).unwrap();
    tokens
        .into_iter()
        .filter(|token| token.kind == TokenClass::Literal)
        .map(|token| token.text)
        .collect()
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
    let pointed = format!("#\n{}", block(20, 4));
    for (drawing, given, why) in [("########", 6, Misfit::Full), (&pointed, 20, Misfit::Tip)] {
        let at = |width| {
            shape("fn main() { f(123456789); }", &picture(drawing), sized(Sizing::Given(width)))
        };
        let Err(ShapeError::DoesNotFit { error: DoesNotFit::Width { works, .. }, cause }) =
            at(given)
        else {
            panic!("{given} columns hold it");
        };
        assert_eq!((cause, at(works).unwrap().width), (why, works));
    }
}

#[test]
fn a_terminal_gets_a_shelf_only_for_what_its_picture_cannot_hold() {
    let in_terminal = |source: &str, rows| {
        shape(source, &picture(&block(20, 6)), sized(Sizing::Terminal(Size::new(50, rows))))
    };
    assert_eq!(ink_of(&in_terminal("f();", 13).unwrap().text), block(20, 6));
    assert_eq!(ink_of(&in_terminal(&"f();".repeat(100), 13).unwrap().text), block(40, 12));

    let long = "f();".repeat(500);
    let text = ink_of(&in_terminal(&long, 12).unwrap().text);
    let (shelf, below) = text.split_once("\n\n").unwrap();
    assert!((1880..2000).contains(&shelf.len()) && !shelf.contains([' ', '\n']));
    assert_eq!(below, block(20, 6));

    let Err(ShapeError::DoesNotFit { error: DoesNotFit::Terminal { works, .. }, .. }) =
        in_terminal(&long, 3)
    else {
        panic!("three rows show it");
    };
    assert!(works.width == 50 && in_terminal(&long, works.height).is_ok());
    let divided = |by: &str| in_terminal(&format!("\na /{by}; {long}"), 12);
    assert_eq!(divided(" *b").unwrap_err(), ShapeError::SlashOnShelf { line: 2 });
    assert!(divided("(*b)").is_ok());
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
    let at = |sizing| shape(&source, &picture(&stripes()), sized(sizing));
    let named = Misfit::LongString { line: 3 };
    assert_eq!(at(Sizing::Free).unwrap().grown_for, Some(named));
    let error = at(Sizing::Given(62)).unwrap_err();
    assert!(matches!(error, ShapeError::DoesNotFit { cause, .. } if cause == named));
}

#[test]
fn literals_that_a_macro_could_compare_are_spelled_alike() {
    let key = format!("{:?}", "a long key ".repeat(4));
    for source in [
        "macro_rules! m { ((KEY)) => {} } m!((KEY));",
        "define!(KEY); println!(m!(KEY));",
        "macro_rules! outer { ($call:ident) => { m!(KEY) } } define! { [KEY] }",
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
    check_refusal(r"dbg!(b' ', b'\x20')", ShapeError::SpelledAlike { one, other });
}

#[test]
fn what_another_file_or_stringify_may_read_stays_as_written() {
    let main = "fn main() {}";
    let rules = |rules: &str| format!("macro_rules! m {{ {rules} }}");
    for (before, stays) in [
        (main.to_owned(), true),
        (rules("($($t:tt)*) => { stringify!($($t)*) }") + main, true),
        (rules("() => { n!() }") + "macro_rules! n { () => { other!() } }" + main, true),
        (rules("($n:ident) => { if !(a) { print!(stringify!($n)) } }") + main, false),
        (rules("($n:ident) => {}; ($n:expr) => { stringify!($n) }") + main, true),
        (rules("($n:ident) => { f(); stringify!($n) }; ($n:expr) => { $n }") + main, false),
        (rules("() => { macro_rules! n {} }") + main, false),
        (rules("() => { macro_rules! n {} }") + "mod other;" + main, true),
    ] {
        let text = on_one_line(&format!(r#"{before} m!(1 + f( "a b" ).c);"#));
        let call = if stays { r#"m!(1 + f("a b").c);"# } else { r#"m!(1+f("a\x20b").c);"# };
        assert!(text.ends_with(call), "{text}");
    }
    for (beside, stays) in [("", true), (main, false), ("mod other; fn main() {}", true)] {
        let text = on_one_line(&(rules(r#"("a b") => {}"#) + beside));
        assert_eq!(text.contains("a b"), stays, "{text}");
    }
    assert_eq!(on_one_line(r#"use log::warn; warn!("a b")"#), r#"use log::warn;warn!("a\x20b")"#);
    check_refusal("\nindoc!(\"a\n b\")", ShapeError::MustStay { line: 2, letter: '\n' });
}

#[test]
fn an_imported_macro_of_std_reads_only_the_value_of_a_literal() {
    let shaped = on_one_line("use std::assert_matches; assert_matches!(a, \"b\nc\")");
    assert!(shaped.ends_with(r#"assert_matches!(a,"b\nc")"#), "{shaped}");
}

#[test]
fn line_and_column_are_macros_like_any_other() {
    for source in ["f(line!(),::std::column!())", "macro_rules!here{()=>{line!()}}"] {
        assert_eq!(on_one_line(source), source);
    }
}

#[test]
fn a_macro_gets_its_doc_comments_but_its_patterns_hold_none() {
    assert_eq!(on_one_line("dbg! { /// Go\n go }"), r#"dbg!{#[doc="\x20Go"]go}"#);
    assert_eq!(on_one_line("a::m!([//!\"x\"\n])"), r##"a::m!([#![doc=r#""x""#]])"##);
    assert_eq!(
        on_one_line("macro_rules! m { (/** a */ x) => { n!(/**b*/) } }"),
        r#"macro_rules!m{(x)=>{n!(#[doc=r"b"])}}"#,
    );
}

#[test]
fn doc_comments_stay_wherever_something_may_read_them() {
    let kept = |source: &str| on_one_line(source).matches("#[doc").count();
    let beside_main = |source: &str| kept(&format!("{source} /** M */ fn main() {{}}"));
    assert_eq!(beside_main("/** A */ #[derive(Clone, Debug)] struct A(/** B */ u8);"), 0);
    assert_eq!(beside_main("/** A */ #[derive(Debug, Parser)] struct A(/** B */ u8);"), 2);
    assert_eq!(beside_main("impl A { /** B */ #[pyfunction] fn b() {} }"), 1);
    assert_eq!(beside_main("/** A */ pub fn a() {}"), 1);
    assert_eq!(beside_main("/** Copyright A */ fn a() {}"), 1);
    assert_eq!(beside_main("#![deny(clippy::missing_docs_in_private_items)]"), 1);
    assert_eq!(kept("/** In a module. */ fn a() {}"), 1);
    assert_eq!(on_one_line("//!A\n/** M */ fn main() {}"), r#"#![doc="A"]fn main(){}"#);

    let options = ShapeOptions { keep_docs: true, ..ShapeOptions::default() };
    let all = shape("/**M*/ fn main() {}", &picture(&block(60, 1)), options).unwrap();
    assert!(all.text.starts_with(r#"#[doc="M"]fn"#));
}

#[test]
fn a_legal_notice_stays_above() {
    for (opening, above, attributes) in [
        ("// Just a comment.\n", "", ""),
        ("#!/bin/sh\r\n// © A\r\n\r\n// B\r\n", "#!/bin/sh\n// © A\n\n// B\n", ""),
        ("/* MIT\n * License */ /** A. */", "/* MIT\n * License */\n", ""),
        ("//! Docs.\n//! COPYRIGHT\n", "//! Docs.\n//! COPYRIGHT\n", ""),
        ("#![a]\n// SPDX-License-Identifier: MIT\n", "// SPDX-License-Identifier: MIT\n", "#![a]"),
    ] {
        let text = on_one_line(&format!("{opening}fn main() {{}}"));
        assert_eq!(text, format!("{above}{attributes}fn main(){{}}"));
    }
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
