mod images;
mod text;

use super::format::Format;
use super::*;

const ALL: Selection = Selection { every: 1, frames_before: 0, kept_in_all: 1000 };

fn drawn(text: &str) -> Picture {
    super::text::read_picture(text, Tone::default()).unwrap()
}

fn shown(picture: &Picture, width: usize) -> String {
    picture.sample(picture.size_at(width)).to_text().replace('\n', "|")
}

#[test]
fn text_grows_by_whole_multiples() {
    let picture = drawn("# \n #");
    assert_eq!(picture.widths(None, 1)[..3], [2, 4, 6]);
    assert_eq!(shown(&picture, 4), "##|##|  ##|  ##|");
}

#[test]
fn no_width_is_offered_past_a_limit() {
    assert!(drawn("#").widths(Some(252), 1000).is_empty());
    assert_eq!(drawn("#").widths(Some(251), 1000), [252]);
    assert_eq!(drawn(&"#".repeat(1000)).widths(Some(MOST_COLUMNS - 1), 1), [MOST_COLUMNS]);
}

#[test]
fn lost_lines_are_noticed() {
    let block_and_line = drawn(&"########            #\n".repeat(8));
    assert_eq!([21, 5].map(|width| block_and_line.loses_lines_at(width)), [false, true]);
}

#[test]
fn a_border_leaves_a_gap() {
    let picture = drawn("##").bordered(1);
    assert_eq!(shown(&picture, 10), "##########|##      ##|##  ##  ##|##      ##|##########|");
}

#[test]
fn a_border_is_scaled_down_with_its_picture() {
    let picture = drawn(&("#".repeat(96) + "\n").repeat(48));
    let (whole, scaled) = (picture.clone().bordered(1), picture.bordered(MOST_CELLS / (68 * 34)));
    assert_eq!((whole.grid(), scaled.grid()), (Size::new(136, 68), Size::new(68, 34)));
    assert_eq!(shown(&scaled, 68), shown(&whole, 68));
}

#[test]
fn lettering_is_bold_centred_and_cropped() {
    let letters = lettering::draw("LL\nl", Tone::default()).unwrap();
    let text = letters.sample(letters.size()).to_text();
    let rows: Vec<&str> = text.lines().collect();
    assert_eq!([rows[0], rows[9], rows[10]], ["##      ##", "####### #######", ""]);
    assert_eq!(rows.last(), Some(&"     ####"));
    assert!(shown(&letters, letters.usual_width()).starts_with("########   "));
}

#[test]
fn lettering_refuses_what_it_cannot_draw() {
    let draw = |text| lettering::draw(text, Tone::default());
    assert!(draw("Größe? Łódź, Привет, Ωμέγα").is_ok());
    assert_eq!(draw("I 🦀 Rust"), Err(PictureError::NoGlyph { character: '🦀' }));
    assert_eq!(draw(" \n"), Err(PictureError::Empty));
}

#[test]
fn other_formats_are_known_by_their_start_or_their_name() {
    let check = |name: &str, head: &[u8], expected| {
        assert_eq!(Format::of(name.as_ref(), head), expected, "{name}");
    };
    check("-", b"\xef\xbb\xbf\n<svg xmlns=\"\">", Err(PictureError::Vector));
    check("logo.txt", b"<?xml version=\"1.0\"?>\n<svg>", Err(PictureError::Vector));
    check("logo", b"<!-- Drawn by hand -->\n<svg>", Err(PictureError::Vector));
    check("logo.SVGZ", b"\x1f\x8b\x08\0", Err(PictureError::Vector));
    check("-", b"\0\0\0\x20ftypisom", Err(PictureError::Video));
    check("clip", b"\x1a\x45\xdf\xa3\x9f", Err(PictureError::Video));
    check("photo", b"\0\0\0\x20ftypheic", Err(PictureError::OtherFormat));
    check("-", b"RIFF\x24\0\0\0WEBPVP8 ", Err(PictureError::OtherFormat));
    check("-", b"P1\r\n2 1\r\n0 1", Err(PictureError::OtherFormat));
    check("cat.txt", b"{\\rtf1\\ansi", Err(PictureError::OtherFormat));
    check("broken.png", b"no image", Err(PictureError::OtherFormat));
    check("fish", b"<><  <><\n", Ok(Format::Text));
    check("letters", b"BM  BM\n", Ok(Format::Text));
    check("notepad.txt", b"\xff\xfe#\0", Ok(Format::Text));
    check("art.ans", b"##\x1aSAUCE00\0\0", Ok(Format::Text));
    check("renamed.svg", DRAWINGS[0].1, Ok(Format::Frames));
}

/// A square of the shade `fill` with two dark eyes, and an `outline`, on a `background`.
fn face(background: u8, outline: u8, fill: u8, tone: Tone) -> Picture {
    let shade = |x: usize, y: usize| match x.abs_diff(20).max(y.abs_diff(20)) {
        16.. => background,
        15 => outline,
        _ if x.abs_diff(20) == 6 && (14..18).contains(&y) => 40,
        _ => fill,
    };
    let shades = (0..41 * 41).map(|at| shade(at % 41, at / 41)).collect();
    Picture::new(Size::new(41, 41), Origin::Image, shades, tone)
}

#[test]
fn a_lost_subject_gets_a_threshold_that_shows_it() {
    // Orange and yellow on white, navy on black, and white on pink.
    for (background, fill) in [(255, 137), (255, 237), (0, 60), (200, 255)] {
        for invert in [false, true] {
            let usual = Tone { invert, ..Tone::default() };
            let lost = face(background, fill, fill, usual);
            let threshold = threshold_for_lost_subject(&[lost], usual).unwrap();
            let picture = face(background, fill, fill, Tone { threshold, invert });
            let ink = picture.sample(picture.size).ink;
            assert_ne!(ink[0], ink[20 * 41 + 20], "{fill} on {background}");
        }
    }
}

#[test]
fn a_subject_that_shows_needs_no_other_threshold() {
    let tone = Tone::default();
    let advice = |frames: &[Picture]| threshold_for_lost_subject(frames, tone);
    // Dark on light, light on dark, in outline, and on a card that is nearly white.
    for (background, outline, fill) in
        [(255, 90, 90), (0, 200, 200), (255, 0, 220), (255, 245, 245)]
    {
        assert_eq!(advice(&[face(background, outline, fill, tone)]), None);
    }
    let fading_in = [200, 150, 100, 50].map(|fill| face(255, fill, fill, tone));
    assert_eq!(advice(&fading_in), None);
    for (name, png) in DRAWINGS {
        let drawing = super::images::read_picture(&mut std::io::Cursor::new(png), tone).unwrap();
        assert_eq!(advice(&[drawing]), None, "{name}");
    }
}
