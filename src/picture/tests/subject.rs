use super::*;

/// The shade that a white pixel is read as.
const PAPER: u8 = TRANSPARENT - 1;

fn raw(side: usize, shade: impl Fn(usize, usize) -> u8) -> Picture {
    let shades = (0..side * side).map(|at| shade(at % side, at / side)).collect();
    Picture::new(Size::new(side, side), Origin::Image, shades, Tone::default())
}

fn image(side: usize, tone: Tone, shade: impl Fn(usize, usize) -> u8) -> Picture {
    let mut frames = [raw(side, shade)];
    tone.suit(&mut frames);
    frames[0].clone()
}

/// The middle line of `picture`, at 40 columns.
fn middle_of(picture: &Picture) -> String {
    let size = picture.size_at(40);
    picture.sample(size).to_text().lines().nth(size.height / 2).unwrap().into()
}

/// A square of 80 pixels on a canvas of 160. Its middle, of 24 pixels, has the shade `inner`.
fn badge(background: u8, outer: u8, inner: u8, invert: bool) -> String {
    let shade = |x: usize, y: usize| match (2 * x).abs_diff(159).max((2 * y).abs_diff(159)) / 2 {
        ..12 => inner,
        12..40 => outer,
        _ => background,
    };
    middle_of(&image(160, Tone { threshold: None, invert }, shade))
}

const SOLID: &str = "########################################";
const SEAMED: &str = "##############  ########  ##############";
const HOLLOW: &str = "##############            ##############";

#[test]
fn all_of_a_subject_is_ink_and_the_rarer_of_two_shades_gives_way() {
    for background in [PAPER, TRANSPARENT] {
        for (outer, inner) in [(210, 0), (137, 20), (0, 90), (237, 50)] {
            assert_eq!(badge(background, outer, inner, false), SEAMED, "{inner} in {outer}");
        }
        for (outer, inner) in [(200, 170), (137, 100), (30, 0), (237, 237)] {
            assert_eq!(badge(background, outer, inner, false), SOLID, "{inner} in {outer}");
        }
    }
}

#[test]
fn white_is_a_hole_inside_a_subject_and_ink_on_transparency() {
    for (background, inner) in [(PAPER, PAPER), (TRANSPARENT, PAPER), (PAPER, 220), (180, PAPER)] {
        assert_eq!(badge(background, 40, inner, false), HOLLOW, "{inner} on {background}");
    }
    assert_eq!(badge(TRANSPARENT, PAPER, PAPER, false), SOLID);
    assert_eq!(badge(TRANSPARENT, PAPER, 0, false), SEAMED);
}

#[test]
fn a_light_subject_is_a_hole_in_its_ground_until_it_is_inverted() {
    assert_eq!(badge(0, PAPER, PAPER, false), "##########                    ##########");
    assert_eq!(badge(0, PAPER, PAPER, true), SOLID);
    assert_eq!(badge(0, 100, PAPER, true), SEAMED);
    assert_eq!(badge(PAPER, 0, 0, true), badge(0, PAPER, PAPER, false));
}

#[test]
fn each_white_patch_is_judged_by_itself() {
    let shade = |x, y| match (x, y) {
        (16..32, 32..48) | (64.., _) => PAPER,
        (..48, _) => 100,
        _ => TRANSPARENT,
    };
    let logo = image(80, Tone::default(), shade);
    assert_eq!(middle_of(&logo), "########        ########        ########");
}

#[test]
fn a_shadow_does_not_make_white_a_hole() {
    let shade = |x, y| match (x, y) {
        (..76, ..76) => PAPER,
        (4..80, 4..80) => 150,
        _ => TRANSPARENT,
    };
    assert!(middle_of(&image(100, Tone::default(), shade)).starts_with(&SOLID[..36]));
}

#[test]
fn transparency_is_the_background_however_little_there_is() {
    let shade = |x, y| match (x, y) {
        (0, 0) => TRANSPARENT,
        (28..52, 28..52) => PAPER,
        _ => 60,
    };
    assert_eq!(middle_of(&image(80, Tone::default(), shade)), HOLLOW);
}

#[test]
fn a_soft_edge_makes_no_seam() {
    let radius = |x: usize, y: usize| x.abs_diff(50).max(y.abs_diff(50));
    let blurred = |x, y| (radius(x, y).saturating_sub(34) * 40).min(PAPER.into()) as u8;
    assert_eq!(middle_of(&image(100, Tone::default(), blurred)), SOLID);

    let one_grey_pixel = |x, y| [0, 150, PAPER][radius(x, y).clamp(30, 32) - 30];
    let enlarged = image(100, Tone::default(), one_grey_pixel).sample(Size::new(800, 400));
    assert_eq!(enlarged.count_ink(), 800 * 400);
}

#[test]
fn a_thin_stroke_within_a_subject_becomes_a_gap() {
    let shade = |x, y| match (x, y) {
        (80.., _) | (_, 80..) => TRANSPARENT,
        (40..42, 10..70) => 0,
        _ => 190,
    };
    let line = middle_of(&image(100, Tone::default(), shade));
    assert_eq!(line, "#################### ###################");
}

#[test]
fn flat_colours_that_reach_the_edge_all_show() {
    let shade = |x, y| match (x, y) {
        (32..48, _) => PAPER,
        (_, ..40) => [110, 160][x / 40],
        _ => [130, 180][x / 40],
    };
    let line = middle_of(&image(80, Tone::default(), shade));
    assert_eq!(line, "################        ################");
}

#[test]
fn a_dim_or_a_pale_photograph_is_split_in_the_middle_and_not_cropped() {
    for darkest in [0, 170] {
        let slope = image(80, Tone::default(), |x, _| darkest + x as u8);
        assert_eq!(slope.density(), 0.5);
    }
}

#[test]
fn a_hairline_shows_and_a_speck_does_not() {
    let is_black = |x, y| x == 440 || x == 0 || x == 799 || (x, y) == (200, 100);
    let drawing = image(800, Tone::default(), |x, y| if is_black(x, y) { 0 } else { TRANSPARENT });
    assert_eq!(shown(&drawing, 10), "#    #   #|".repeat(5));
}

#[test]
fn an_image_of_one_shade_is_ink_if_it_is_dark() {
    let density = |shade| image(3, Tone::default(), |_, _| shade).density();
    assert_eq!([0, 100, 200, 255].map(density), [1.0, 1.0, 0.0, 0.0]);
}

#[test]
fn a_clip_is_cropped_to_the_ink_of_all_its_frames() {
    let square_at = |left: usize| {
        let is_ink = move |x, y| (left..left + 20).contains(&x) && (50..70).contains(&y);
        raw(200, move |x, y| if is_ink(x, y) { 0 } else { PAPER })
    };
    let mut frames = [square_at(30), square_at(70)];
    Tone::default().suit(&mut frames);
    assert_eq!(frames.map(|frame| shown(&frame, 6)), ["##|", "    ##|"]);

    let mut with_threshold = [square_at(30)];
    HALFWAY.suit(&mut with_threshold);
    assert_eq!(with_threshold[0].size(), Size::new(200, 200));
}

#[test]
fn a_slim_subject_keeps_enough_width_to_stay_short() {
    let pole = image(200, Tone::default(), |x, y| if x == 190 && y >= 40 { 0 } else { PAPER });
    assert_eq!((pole.size(), pole.density()), (Size::new(80, 160), 1.0 / 80.0));
}
