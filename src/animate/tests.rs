use super::*;
use crate::picture::{text::read_picture, Tone};
use crate::templates::random::random_below;

fn clip(frames: &[&str], every: usize) -> Clip {
    let frames = frames.iter().map(|text| read_picture(text, Tone::default()).unwrap());
    Clip { frames: frames.collect(), every }
}

fn attempt(clip: Clip, sizing: Sizing<usize>) -> Result<Reel, AnimateError> {
    Ok(animate(clip, AnimateOptions { sizing, ..AnimateOptions::default() }, |_| {})?.reel)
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
    let error = attempt(clip(&["########", "........"], 5), Sizing::Free).unwrap_err();
    assert!(matches!(error, AnimateError::TooLittleInk { frame: 6 }), "{error:?}");
}

#[test]
fn noise_is_blamed_on_what_the_pages_must_carry() {
    let dice = &mut 1;
    let noise: String = (0..40_000).map(|_| ['#', '.'][random_below(dice, 2)]).collect();
    let error = attempt(clip(&[&noise], 1), Sizing::Free).unwrap_err();
    assert!(matches!(error, AnimateError::TooMuchToCarry { frame: 1, frames: 1 }), "{error:?}");
}

#[test]
fn too_many_frames_come_with_a_step_that_works() {
    assert_eq!(Clip::frames_kept(3000, 3).unwrap(), 1000);
    let error = Clip::frames_kept(3001, 3).unwrap_err();
    assert!(matches!(error, AnimateError::TooManyFrames { kept: 1001, every_that_works: 4 }));
}
