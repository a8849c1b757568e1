mod canvas;
mod images;
mod subject;
mod text;

use super::format::Format;
use super::*;

const ALL: Selection = Selection { every: 1, frames_before: 0, kept_in_all: 1000 };

const HALFWAY: Tone = Tone { threshold: Some(MID_GREY), invert: false };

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
fn the_sizes_within_a_room_keep_strokes_true_and_enough_lines() {
    let widths =
        |text: &str, room| Vec::from_iter(drawn(text).sizes_within(room).map(|size| size.width));
    assert_eq!(widths("####\n", Size::new(13, 9))[..3], [12, 8, 4]);
    assert_eq!(widths(&"##########\n".repeat(10), Size::new(80, 7)), [7, 6, 5]);
}

#[test]
fn a_cell_may_cover_more_rows_than_one_band() {
    let column = drawn(&("#\n".repeat(300) + &".\n".repeat(700)));
    assert_eq!(column.averages(Size::new(1, 1)), [(255 * 700 / 1000_usize) as u8]);
}

#[test]
fn a_thin_line_is_kept_unless_a_threshold_is_given() {
    let block_and_line = "########            #\n".repeat(8);
    let show = |threshold, invert| {
        shown(&super::text::read_picture(&block_and_line, Tone { threshold, invert }).unwrap(), 5)
    };
    assert_eq!(show(None, false), "##  #|##  #|");
    assert_eq!(show(None, true), "  ##|  ##|");
    assert_eq!(show(Some(128), false), "##|##|");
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
