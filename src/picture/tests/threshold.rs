use super::*;

/// The shade that a white pixel is read as.
const OPAQUE_WHITE: u8 = TRANSPARENT - 1;

fn image(side: usize, tone: Tone, shade: impl Fn(usize, usize) -> u8) -> Picture {
    let shades = (0..side * side).map(|at| shade(at % side, at / side)).collect();
    let mut frames = [Picture::new(Size::new(side, side), Origin::Image, shades, Tone::default())];
    tone.suit(&mut frames);
    frames[0].clone()
}

/// Blocks of 16 pixels square, in these shades.
fn blocks(rows: [[u8; 5]; 5], tone: Tone) -> Picture {
    image(80, tone, |x, y| rows[y / 16][x / 16])
}

fn blocks_of(picture: &Picture) -> String {
    picture.sample(Size::new(5, 5)).to_text().replace('\n', "|")
}

/// Three bars, the middle one in a shade of its own.
fn bars(background: u8, outer: u8, middle: u8, tone: Tone) -> Picture {
    let (plain, drawn) = ([background; 5], [background, outer, middle, outer, background]);
    blocks([plain, drawn, drawn, drawn, plain], tone)
}

#[test]
fn every_colour_of_a_logo_shows_and_dark_is_ink() {
    let (subject, ground) = ("| ###| ###| ###||", "#####|#   #|#   #|#   #|#####|");
    // Navy and yellow on white, orange on white, grey on grey, navy on black, white on pink.
    for (background, outer, middle) in
        [(255, 50, 237), (255, 137, 137), (120, 20, 100), (0, 220, 30), (200, 255, 255)]
    {
        for invert in [false, true] {
            let picture = bars(background, outer, middle, Tone { threshold: None, invert });
            let expected = if (outer < background) != invert { subject } else { ground };
            assert_eq!(blocks_of(&picture), expected, "{outer} and {middle} on {background}");
        }
    }
}

/// A square in the shade `outer`, whose middle has the shade `inner`.
fn badge(background: u8, outer: u8, inner: u8) -> String {
    let plain = [background; 5];
    let bar = [background, outer, outer, outer, background];
    let sides = [background, outer, inner, outer, background];
    blocks_of(&blocks([plain, bar, sides, bar, plain], Tone::default()))
}

const WITH_HOLE: &str = "| ###| # #| ###||";
const SOLID: &str = "| ###| ###| ###||";

#[test]
fn a_shade_inside_is_a_hole_if_it_differs_clearly_from_the_outline() {
    for (outer, inner) in [(0, 220), (210, 0), (137, 20), (137, OPAQUE_WHITE)] {
        assert_eq!(badge(OPAQUE_WHITE, outer, inner), WITH_HOLE, "{inner} in {outer}");
    }
    for (outer, inner) in [(210, 150), (137, 80), (30, 0), (0, 90)] {
        assert_eq!(badge(OPAQUE_WHITE, outer, inner), SOLID, "{inner} in {outer}");
    }
}

#[test]
fn a_light_subject_on_a_dark_ground_keeps_its_lighter_details() {
    assert_eq!(badge(0, 100, OPAQUE_WHITE), "#####|#   #|# # #|#   #|#####|");
}

#[test]
fn white_on_transparency_is_ink_and_may_have_holes() {
    assert_eq!(badge(TRANSPARENT, OPAQUE_WHITE, OPAQUE_WHITE), SOLID);
    assert_eq!(badge(TRANSPARENT, OPAQUE_WHITE, 0), WITH_HOLE);
    assert_eq!(badge(TRANSPARENT, 100, OPAQUE_WHITE), WITH_HOLE);
}

#[test]
fn a_white_word_beside_a_coloured_mark_shows() {
    let clear = [TRANSPARENT; 5];
    let drawn = [130, 130, TRANSPARENT, OPAQUE_WHITE, TRANSPARENT];
    let logo = blocks([clear, drawn, drawn, drawn, clear], Tone::default());
    assert_eq!(blocks_of(&logo), "|## #|## #|## #||");
}

#[test]
fn white_patches_among_dark_ones_stay_blank_even_on_the_outline() {
    let row = |outer, middle| [TRANSPARENT, outer, middle, outer, TRANSPARENT];
    let (clear, rim) = ([TRANSPARENT; 5], row(0, OPAQUE_WHITE));
    let ball = blocks([clear, rim, row(OPAQUE_WHITE, 0), rim, clear], Tone::default());
    assert_eq!(blocks_of(&ball), "| # #|  #| # #||");
}

/// Rings around the middle of an image, 80 pixels wide, whose `shade` depends on their radius.
fn rings(shade: impl Fn(usize) -> u8) -> String {
    let picture = image(80, Tone::default(), |x, y| shade(x.abs_diff(40).max(y.abs_diff(40))));
    picture.sample(Size::new(10, 9)).to_text().lines().nth(4).unwrap().into()
}

#[test]
fn a_blurred_edge_is_no_light_outline() {
    assert_eq!(rings(|radius| (radius.saturating_sub(16) * 16).min(254) as u8), " ########");
}

#[test]
fn a_dark_shape_that_stands_free_inside_a_light_ring_is_ink() {
    let shade = |radius| match radius {
        ..8 => 0,
        24..32 => 200,
        _ => OPAQUE_WHITE,
    };
    assert_eq!(rings(shade), " #  ##  #");
}

#[test]
fn every_colour_of_a_closely_cropped_logo_on_transparency_shows() {
    let shade = |x: usize, y: usize| match x {
        ..32 => y as u8 / 2,
        32..48 => TRANSPARENT,
        _ => 160 + y as u8 / 2,
    };
    assert_eq!(blocks_of(&image(80, Tone::default(), shade)), "## ##|".repeat(5));
}

#[test]
fn flat_colours_that_reach_the_edge_all_show() {
    let (top, bottom) = ([110, 110, 255, 160, 160], [130, 130, 255, 200, 200]);
    let squares = blocks([top, top, [255; 5], bottom, bottom], Tone::default());
    assert_eq!(blocks_of(&squares), "## ##|## ##||## ##|## ##|");
}

#[test]
fn a_dim_or_a_pale_photograph_is_parted_in_the_middle() {
    for darkest in [0, 170] {
        let slope = image(80, Tone::default(), |x, _| darkest + x as u8);
        assert_eq!(slope.density(), 0.5);
    }
}

#[test]
fn a_hairline_shows_and_a_speck_does_not() {
    let is_black = |x, y| x == 440 || (x, y) == (100, 100);
    let drawing = image(800, Tone::default(), |x, y| if is_black(x, y) { 0 } else { 255 });
    assert_eq!(shown(&drawing, 10), "     #|".repeat(5));
}

#[test]
fn an_image_of_one_shade_is_ink_if_it_is_dark() {
    let density = |shade| image(3, Tone::default(), |_, _| shade).density();
    assert_eq!([0, 100, 200, 255].map(density), [1.0, 1.0, 0.0, 0.0]);
}

#[test]
fn frames_share_one_threshold() {
    let tone = Tone::default();
    let mut frames = [bars(255, 0, 0, tone), bars(255, 0, 220, tone), bars(255, 255, 255, tone)];
    assert_ne!(frames[0].cut, frames[1].cut);
    tone.suit(&mut frames);
    assert_eq!(frames.map(|frame| frame.cut), [238; 3]);
}
