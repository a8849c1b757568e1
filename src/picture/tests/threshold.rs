use super::*;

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

#[test]
fn a_light_colour_inside_a_dark_outline_stays_blank() {
    let (plain, bar, sides) = ([255; 5], [255, 0, 0, 0, 255], [255, 0, 220, 0, 255]);
    let face = blocks([plain, bar, sides, bar, plain], Tone::default());
    assert_eq!(blocks_of(&face), "| ###| # #| ###||");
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
