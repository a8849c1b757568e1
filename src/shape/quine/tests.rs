use super::edit::Original;
use super::host::Copies;
use super::shaped::Quine;
use super::*;
use crate::picture::{text::read_picture, Tone};
use crate::reel::{DoesNotFit, Sizing};
use crate::shape::{shape, Misfit, ShapeError, ShapeOptions, Shaped};
use crate::testing::{ink_of, seeded};
use proptest::prelude::*;

fn quine(source: &str, drawing: &str, width: Option<usize>) -> Result<Shaped, QuineError> {
    let picture = read_picture(drawing, Tone::default()).unwrap();
    let sizing = width.map_or(Sizing::Free, Sizing::Given);
    let options = ShapeOptions { sizing, ..ShapeOptions::default() };
    Ok(Quine::read(source, None)?.shape(&picture, options, Copies::One)?)
}

#[test]
fn the_cheat_is_found_however_it_is_spelled() {
    let check = |source: &str, expected: &str| {
        let original = Original::read(source).unwrap();
        assert_eq!(original.replace(&original.cheats(), "X"), expected);
    };
    check("é(include_str!(file!()), [include_str ! {\n file![],\n}])", "é(X, [X\n\n])");
    check("a: ::std::include_str!(core::file!()); b: core::include_str!(file!())", "a: X; b: X");
    check("#!/bin/sh\ninclude_str!(file!())", "\nX");
    let no_cheats = "// include_str!(file!())\n\"include_str!(file!())\" include_str!(\"file\")";
    check(no_cheats, no_cheats);
}

#[test]
fn a_function_goes_with_its_attributes() {
    let original =
        Original::read("#![a] /// Docs.\n#[b] pub fn main() -> R { {} }\nmod m { fn main() {} }")
            .unwrap();
    assert_eq!(
        original.replace(&original.functions("main"), ""),
        "#![a] \n\nmod m { fn main() {} }"
    );
}

#[test]
fn a_path_is_a_cheat_if_it_leads_to_the_file_itself() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("own.rs");
    std::fs::write(&file, "").unwrap();
    let rest = "mod a { mod b; }\ninclude_str!(\"a/own.rs\")";
    let source = format!(r#"include_str!(r"./own.rs",) std::include_bytes!("own.rs") {rest}"#);
    let original = Original::read(&source).unwrap().saved_as(Some(&file));
    assert_eq!(original.replace_cheats("text", "bytes"), format!("text bytes {rest}"));
    assert!(original.saved_as(None).cheats().is_empty());
}

#[test]
fn a_cheat_is_not_among_the_other_files() {
    let source = format!("mod a {{ mod b; }}\nfn f() {{ {CHEAT};\ninclude_str!(\"c\") }}");
    let others = Quine::read(&source, None).unwrap().other_files;
    let others = others.iter().map(|other| format!("{} {}", other.line, other.request));
    assert_eq!(Vec::from_iter(others), ["1 mod b;", "3 include_str!"]);
}

#[test]
fn only_the_crate_has_its_lints_allowed() {
    let source =
        "//! Docs.\n#![warn(a)] #![cfg_attr(warn, forbid(b))] #[deny(c)] fn f() { warn(d) }";
    assert_eq!(
        Original::read(source).unwrap().source.code,
        "//! Docs.\n#![allow(a)] #![cfg_attr(warn, allow(b))] #[deny(c)] fn f() { warn(d) }"
    );
}

#[test]
fn a_quine_grows_for_the_same_reasons_as_any_program() {
    let pointed = format!("#\n{}#\n", ("#".repeat(100) + "\n").repeat(80));
    let grown_for = |start: &str| {
        quine(&format!("{start} fn f() {{ {CHEAT} }}"), &pointed, None).unwrap().grown_for
    };
    assert_eq!(grown_for("#![a]"), None);
    assert_eq!(grown_for(""), Some(Misfit::Tip));
    let bytes = format!("#![a]\nconst A: B = b{:?};", "x".repeat(150));
    assert_eq!(grown_for(&bytes), Some(Misfit::LongString { line: 2 }));
}

#[test]
fn a_width_that_is_too_small_names_one_that_works() {
    let at = |width| quine(&format!("fn main() {{ {CHEAT}; }}"), "####\n####", Some(width));
    let Err(QuineError::Shape(ShapeError::DoesNotFit {
        error: DoesNotFit::Width { works, .. },
        ..
    })) = at(40)
    else {
        panic!("it fits")
    };
    assert!(at(works).is_ok());
}

#[test]
fn a_space_that_stringify_would_show_is_refused() {
    let made = quine(&format!("fn f() {{ {CHEAT}; stringify!(\"a b\") }}"), "####", None);
    assert!(matches!(made, Err(QuineError::Shape(ShapeError::MustStay { letter: ' ', .. }))));
}

proptest! {
    #![proptest_config(seeded(40))]

    /// A quine is read back, so success means that no token was split or joined.
    #[test]
    fn any_tokens_survive_in_exactly_the_picture_that_shape_draws(
        tokens in prop::collection::vec(
            prop::sample::select(Vec::from_iter(r#"/ * . < - 1. 1.5 'a '"' "\"" "/**/" x 变量 #"#.split(' '))),
            0..200,
        ),
        lines in prop::collection::vec("( {0,3}#{1,30}){0,2}", 1..12),
    ) {
        let drawing = format!("{}\n{}", lines.join("\n"), ("#".repeat(70) + "\n").repeat(30));
        let made = quine(&format!("m!({}); m!({CHEAT});", tokens.join(" ")), &drawing, None).unwrap();
        let picture = read_picture(&drawing, Tone::default()).unwrap();
        let options = ShapeOptions { sizing: Sizing::Given(made.width), ..ShapeOptions::default() };
        let in_columns = made.text.replace(['变', '量'], "##");
        prop_assert_eq!(ink_of(&in_columns), ink_of(&shape("fn f() {}", &picture, options).unwrap().text));
    }
}
