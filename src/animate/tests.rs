use super::*;
use crate::picture::frames::TextFrames;
use crate::picture::{images, text::read_picture, Tone, DRAWINGS};
use crate::reel::DoesNotFit;
use crate::templates::art::random::random_below;

fn clip(frames: &[&str], every: usize) -> Clip {
    let frames = frames.iter().map(|text| read_picture(text, Tone::default()).unwrap());
    Clip { frames: frames.collect(), every }
}

fn attempt(clip: Clip, sizing: Sizing<usize>) -> Result<Reel, AnimateError> {
    animate(clip, AnimateOptions { sizing, ..AnimateOptions::default() }, &|_| {})
}

#[test]
fn a_width_that_is_too_small_names_one_that_works() {
    let at = |width| attempt(clip(&["####\n##..", "..##\n####"], 1), Sizing::Given(width));
    let Err(AnimateError::DoesNotFit(DoesNotFit::Width { works, .. })) = at(20) else {
        panic!("twenty columns cannot hold it");
    };
    assert_eq!(at(works).unwrap().as_str().lines().map(str::len).max(), Some(works));
}

#[test]
fn a_frame_is_named_by_its_place_in_the_whole_clip() {
    let mut clip = clip(&["####"], 5);
    let crab = &mut std::io::Cursor::new(DRAWINGS[0].1);
    clip.frames.push(images::read_picture(crab, Tone::default()).unwrap());
    let error = attempt(clip, Sizing::Free).unwrap_err();
    assert!(matches!(error, AnimateError::ImagesAndText { frame: 6 }), "{error:?}");
}

/// The width of the pictures of `frames`, which must have a shelf, when no size is given.
fn width_beside_shelf(frames: &[&str]) -> usize {
    let reel = attempt(clip(frames, 1), Sizing::Free).unwrap();
    let page = reel.pages().next().unwrap();
    let mut widths = page.lines().rev().skip(1).map(str::len);
    let (shelf, width) = (widths.next().unwrap(), widths.max().unwrap());
    assert!(shelf > width, "the shelf has {shelf} characters");
    width
}

#[test]
fn a_blank_frame_grows_to_200_columns_and_gets_a_shelf() {
    assert_eq!(width_beside_shelf(&["########", "........"]), 200);
}

#[test]
fn noise_gets_a_shelf() {
    let dice = &mut 1;
    let mut row = || String::from_iter((0..75).map(|_| ['#', '.'][random_below(dice, 2)]));
    let noise = String::from_iter((0..20).map(|_| row() + "\n"));
    assert_eq!(width_beside_shelf(&[&noise]), 150);
}

#[test]
fn text_that_is_wider_than_200_columns_keeps_its_width() {
    assert_eq!(width_beside_shelf(&[&"#".repeat(1200), "."]), 1200);
}

#[test]
fn too_many_frames_come_with_a_step_that_works() {
    assert_eq!(select(&[FileSurvey::of_image(3000)], None, 3).unwrap().kept_in_all, 1000);
    let error = select(&[FileSurvey::of_image(3001)], None, 3).unwrap_err();
    assert!(matches!(error, AnimateError::TooManyFrames { kept: 1001, every_that_works: 4 }));
}

/// How many frames `text` has, with `|` for a line break, or else the line that is in doubt.
fn frames_in(text: &str, separator: Option<&str>) -> Result<usize, String> {
    let survey =
        FileSurvey::of_text(&TextFrames::new(&text.replace('|', "\n"), separator).unwrap());
    match select(&[survey], separator, 1) {
        Ok(selection) => Ok(selection.kept_in_all),
        Err(AnimateError::SeparatorUnused { line }) => Err(format!("unused {line}")),
        Err(AnimateError::PerhapsSeparator { line }) => Err(format!("separator {line}")),
        Err(AnimateError::PerhapsTitle { line, .. }) => Err(format!("title {line}")),
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn no_frame_is_dropped_as_a_title() {
    assert_eq!(frames_in("abc|==|abc|abc|==|abc|abc|abc", Some("==")), Ok(3));
    assert_eq!(frames_in("o|---|OO|OO", None), Ok(2));
    assert_eq!(frames_in("My film|==|xx|xx", Some("==")), Err("title My film".into()));
    assert_eq!(frames_in("My film|---|xx|xx", None), Err("title My film".into()));
    assert_eq!(frames_in("---|My film|---|xx|xx", None), Ok(2));
}

#[test]
fn a_blank_end_is_a_frame_if_it_is_as_high_as_its_neighbour() {
    assert_eq!(frames_in("  |  |---|xx|xx|---|  |  |", None), Ok(3));
    assert_eq!(frames_in("||---|xx|xx|---|||", None), Ok(3));
    assert_eq!(frames_in("|---|xx|xx|---||", None), Ok(1));
    assert_eq!(frames_in("|---|xx|---||", None), Ok(1));
}

#[test]
fn a_file_that_may_be_divided_otherwise_is_refused() {
    assert_eq!(frames_in("x|x|==|x|x", Some("=")), Err("unused =".into()));
    assert_eq!(frames_in("x|x|==|x|x|x|==|x|x", None), Err("separator ==".into()));
    assert_eq!(frames_in("|x|x||xx|x||x|xx||", None), Err("separator ".into()));
    assert_eq!(frames_in("x|x|==|x|x|==|x|x|---", None), Ok(1));
    for picture in ["+--+|!  !|!  !|+--+", "x|x|^|x|x", "x|x|=|=|x|x", "x|x|xx|x|x|xx|x|x"] {
        assert_eq!(frames_in(picture, None), Ok(1), "{picture}");
    }
}

#[test]
fn a_separator_may_count_the_frames() {
    let text = "Frame 9|x|x|Frame 10|xx|x|Frame 11|x|xx";
    assert_eq!(frames_in(text, None), Err("separator Frame 9".into()));
    assert_eq!(frames_in(text, Some("Frame 9")), Ok(3));
    assert_eq!(frames_in("1|1|0|2|2", Some("0")), Ok(2));
}

#[test]
fn a_terminal_that_is_too_small_names_one_that_works() {
    let at = |terminal| attempt(clip(&["#\n#\n#\n#", "#"], 1), Sizing::Terminal(terminal));
    let Err(AnimateError::DoesNotFit(DoesNotFit::Terminal { works, .. })) = at(Size::new(9, 8))
    else {
        panic!("eight rows leave none for a picture");
    };
    // However narrow the picture, vim needs 30 columns.
    assert_eq!(at(works).unwrap().terminal(), Size { width: 30, ..works });
}
