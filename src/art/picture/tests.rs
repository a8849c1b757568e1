use super::*;
use image::{ImageFormat, Rgba, RgbaImage};
use std::io::Cursor;

fn shown(picture: &Picture, width: usize) -> String {
    let size = picture.size_at(width);
    picture.sample(size).paint(size).replace('\n', "|")
}

#[track_caller]
fn check(text: &str, expected: &str) {
    let picture = text::read_picture(text, Tone::default()).unwrap();
    assert_eq!(shown(&picture, picture.size.width), expected);
}

#[track_caller]
fn check_frames(text: &str, expected: &[&str]) {
    let frames = text::read_frames(text, Tone::default()).unwrap();
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| shown(frame, frame.size.width))), expected);
}

/// Black, grey, white and transparent stripes, each 8 pixels wide and 16 high.
fn stripes(format: ImageFormat) -> Vec<u8> {
    let shades = [[0, 0, 0, 255], [100, 100, 100, 255], [255; 4], [0; 4]];
    let image =
        image::DynamicImage::from(RgbaImage::from_fn(32, 16, |x, _| Rgba(shades[x as usize / 8])));
    let image = if format == ImageFormat::Jpeg { image.to_rgb8().into() } else { image };
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn anything_but_a_space_is_ink() {
    check("\u{feff}\r\n o.o  \r\n(___)\r\n\r\n", " ###|#####|");
    check("a\tb\n", "#       #|");
    check("中 x\n", "## #|");
    check(" . \n...\n", " #|###|");
}

#[test]
fn in_a_grid_of_hashes_and_dots_the_dots_are_blank() {
    check(".#.\n###\n...\n", " #|###||");
    check("...\n...\n", "||");
    let titled = text::read_picture("Hat\n.#.\n###\n", Tone::default()).unwrap_err();
    assert!(titled.to_string().contains("line 1 does not belong"), "{titled}");
}

#[test]
fn text_grows_by_whole_multiples() {
    let picture = text::read_picture("# \n #", Tone::default()).unwrap();
    assert_eq!(picture.widths(None, 1)[..3], [2, 4, 6]);
    assert_eq!(shown(&picture, 4), "##|##|  ##|  ##|");
}

#[test]
fn frames_are_split_at_form_feeds_or_rules() {
    for separator in ["\x0c\n", "---\n", "------ \r\n"] {
        check_frames(&format!("#.\n{separator}\n.#\n{separator}"), &["#||", "| #|"]);
    }
    check_frames("#.\x0c.#\n\x0c##", &["#|", " #|", "##|"]);
    check_frames("---\n-x\n----\n---\nx\n", &["##|####|", "#||"]);
}

#[test]
fn dark_is_ink_and_transparent_is_blank() {
    let read = |format, threshold, invert| {
        shown(&images::read_frames(&stripes(format), Tone { threshold, invert }, 1).unwrap()[0], 4)
    };
    for format in [ImageFormat::Png, ImageFormat::Gif] {
        assert_eq!(read(format, 128, false), "##|");
        assert_eq!(read(format, 50, false), "#|");
        assert_eq!(read(format, 128, true), "  ##|");
    }
    assert_eq!(read(ImageFormat::Jpeg, 128, false), "## #|");
}

#[test]
fn inverting_a_light_shape_on_transparency_gives_the_shape() {
    let mut png = Cursor::new(Vec::new());
    let logo = RgbaImage::from_fn(2, 2, |x, _| Rgba([255, 255, 255, [0, 255][x as usize]]));
    logo.write_to(&mut png, ImageFormat::Png).unwrap();
    let inverted = images::read_frames(png.get_ref(), Tone { invert: true, ..Tone::default() }, 1);
    assert_eq!(shown(&inverted.unwrap()[0], 2), " #|");
}

#[test]
fn lost_lines_are_noticed() {
    let block_and_line =
        text::read_picture(&"########            #\n".repeat(8), Tone::default()).unwrap();
    assert_eq!([21, 5].map(|width| block_and_line.loses_lines_at(width)), [false, true]);
}

#[test]
fn colour_codes_are_refused() {
    let error = text::read_picture("##\n\x1b[31m##", Tone::default()).unwrap_err();
    assert!(error.to_string().contains("line 2 holds a control character"), "{error}");
}

#[test]
fn a_cut_image_is_refused() {
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Jpeg] {
        let bytes = stripes(format);
        let error =
            images::read_frames(&bytes[..bytes.len() - 25], Tone::default(), 1).unwrap_err();
        assert!(error.to_string().contains("damaged"), "{format:?}: {error}");
    }
}

#[test]
fn a_huge_image_is_refused_unread() {
    let mut gif = stripes(ImageFormat::Gif);
    gif[6..10].copy_from_slice(&[0x10, 0x27, 0x10, 0x27]);
    let error = images::read_frames(&gif, Tone::default(), 1).unwrap_err();
    assert!(error.to_string().contains("10000x10000 would pass the limit"), "{error}");
}

#[test]
fn a_border_leaves_a_gap() {
    let picture = text::read_picture("##", Tone::default()).unwrap().bordered();
    assert_eq!(shown(&picture, 10), "##########|##      ##|##  ##  ##|##      ##|##########|");
}
