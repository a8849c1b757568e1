use super::edit::Original;
use super::shaped::shape_quine;
use super::*;
use crate::art::picture::{text::read_picture, Tone};
use crate::art::shape::{shape, ShapeError, ShapeOptions, Shaped};
use crate::reel::fit::TooSmall;
use crate::testing::{ink_of, seeded};
use proptest::prelude::*;

fn quine(source: &str, drawing: &str, width: Option<usize>) -> Result<Shaped, QuineError> {
    let picture = read_picture(drawing, Tone::default()).unwrap();
    Ok(shape_quine(source, &picture, ShapeOptions { width, ..ShapeOptions::default() })?.shaped)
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
fn what_cannot_be_a_quine_is_refused() {
    assert!(matches!(quine("fn main() {}", "####", None), Err(QuineError::NoCheat)));
    let accented = quine(&format!("fn main() {{\n let e\u{301} = {CHEAT}; }}"), "####", None);
    assert!(matches!(accented, Err(QuineError::CombiningMark { line: 2, .. })));
}

#[test]
fn a_width_that_is_too_small_names_one_that_works() {
    let at = |width| quine(&format!("fn main() {{ {CHEAT}; }}"), "####\n####", Some(width));
    let Err(QuineError::Shape(ShapeError::DoesNotFit(TooSmall { works, .. }))) = at(40) else {
        panic!("it fits")
    };
    assert!(at(works.unwrap()).is_ok());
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
        let made = quine(&format!("m!({}); {CHEAT};", tokens.join(" ")), &drawing, None).unwrap();
        let picture = read_picture(&drawing, Tone::default()).unwrap();
        let options = ShapeOptions { width: Some(made.width), ..ShapeOptions::default() };
        let in_columns = made.text.replace(['变', '量'], "##");
        prop_assert_eq!(ink_of(&in_columns), ink_of(&shape("", &picture, options).unwrap().text));
    }
}
