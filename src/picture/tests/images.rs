use super::super::images::{count_frames, read_frames, read_picture};
use super::*;
use image::{ImageFormat, Rgba, RgbaImage};
use std::io::Cursor;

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

/// Five frames of 40x16, in each of which a black stripe has moved on by its width.
fn moving_stripe() -> [Vec<u8>; 5] {
    std::array::from_fn(|frame| {
        (0..640).map(|at| if at % 40 / 8 == frame { 0 } else { 255 }).collect()
    })
}

fn gif_of(frames: &[Vec<u8>]) -> Vec<u8> {
    let greys: Vec<u8> = (0..=255).flat_map(|shade| [shade; 3]).collect();
    let mut encoder = gif::Encoder::new(Vec::new(), 40, 16, &greys).unwrap();
    for pixels in frames {
        encoder.write_frame(&gif::Frame::from_indexed_pixels(40, 16, &pixels[..], None)).unwrap();
    }
    encoder.into_inner().unwrap()
}

fn png_of(frames: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 40, 16);
    encoder.set_animated(frames.len() as u32, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    frames.iter().for_each(|pixels| writer.write_image_data(pixels).unwrap());
    writer.finish().unwrap();
    bytes
}

fn read(bytes: &[u8], tone: Tone) -> Result<Picture, PictureError> {
    read_picture(&mut Cursor::new(bytes), tone)
}

#[test]
fn dark_is_ink_and_transparent_is_blank() {
    let show = |format, threshold, invert| {
        shown(&read(&stripes(format), Tone { threshold: Some(threshold), invert }).unwrap(), 4)
    };
    for format in [ImageFormat::Png, ImageFormat::Gif] {
        assert_eq!(show(format, 128, false), "##|");
        assert_eq!(show(format, 50, false), "#|");
        assert_eq!(show(format, 128, true), "  ##|");
    }
    assert_eq!(show(ImageFormat::Jpeg, 128, false), "## #|");
}

#[test]
fn a_white_shape_on_transparency_is_ink_and_inverting_makes_it_a_hole() {
    let mut png = Cursor::new(Vec::new());
    let logo = RgbaImage::from_fn(2, 2, |x, _| Rgba([255, 255, 255, [0, 255][x as usize]]));
    logo.write_to(&mut png, ImageFormat::Png).unwrap();
    let show = |invert| shown(&read(png.get_ref(), Tone { threshold: None, invert }).unwrap(), 2);
    assert_eq!([show(false), show(true)], ["##|##|", "#|"]);
}

#[test]
fn a_jpeg_that_the_decoder_cannot_read_is_not_called_damaged() {
    let mut jpeg = stripes(ImageFormat::Jpeg);
    let frame_header = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    // An extended JPEG, with 12 bits to a sample.
    (jpeg[frame_header + 1], jpeg[frame_header + 4]) = (0xc1, 12);
    let error = read(&jpeg, Tone::default()).unwrap_err();
    assert!(matches!(error, PictureError::UnreadableJpeg { .. }), "{error:?}");
}

#[test]
fn a_cut_image_is_refused() {
    let (jpeg, thumbnail) = (stripes(ImageFormat::Jpeg), b"\xff\xe5\0\x06\xff\xd8\xff\xd9");
    let with_thumbnail = [&jpeg[..2], thumbnail, &jpeg[2..]].concat();
    for bytes in [stripes(ImageFormat::Png), stripes(ImageFormat::Gif), jpeg, with_thumbnail] {
        assert!(read(&bytes, Tone::default()).is_ok());
        let cut = read(&bytes[..bytes.len() - 25], Tone::default());
        assert!(matches!(cut, Err(PictureError::Damaged { .. })), "{cut:?}");
    }
}

#[test]
fn a_jpeg_is_turned_upright_and_may_be_grey() {
    let mut jpeg = Cursor::new(Vec::new());
    let dark_left = image::GrayImage::from_fn(32, 16, |x, _| [if x < 16 { 0 } else { 255 }].into());
    dark_left.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    let quarter_turn =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let turned = [&jpeg.get_ref()[..2], quarter_turn, &jpeg.get_ref()[2..]].concat();
    assert_eq!(shown(&read(&turned, HALFWAY).unwrap(), 2), "##||");
}

#[test]
fn what_follows_the_end_of_a_jpeg_is_ignored() {
    let jpeg = stripes(ImageFormat::Jpeg);
    for trailer in [&b"\0\0\0\x18ftypmp42\xff\xda\x01"[..], &jpeg[..jpeg.len() - 25]] {
        let longer = [&jpeg, trailer].concat();
        assert_eq!(shown(&read(&longer, HALFWAY).unwrap(), 4), "## #|");
    }
}

#[test]
fn a_huge_image_is_refused_unread() {
    let mut gif = gif_of(&vec![vec![0; 640]; 200]);
    let mut claim = |side: u16| {
        gif[6..10].copy_from_slice(&side.to_le_bytes().repeat(2));
        count_frames(&mut Cursor::new(&gif))
    };
    assert_eq!(claim(10_000), Err(TooLarge { size: Size::new(10_000, 10_000), frames: 1 }.into()));
    let size = Size::new(8000, 8000);
    assert_eq!(claim(8000), Err(PictureError::TooMuchToDecode { size, frames: 200 }));
}

#[test]
fn frames_are_counted_chosen_and_scaled_down() {
    for bytes in [gif_of(&moving_stripe()), png_of(&moving_stripe())] {
        let file = &mut Cursor::new(bytes);
        assert_eq!(count_frames(file), Ok(5));
        let selection = Selection { every: 2, frames_before: 1, kept_in_all: MOST_CELLS / 20 };
        let frames = read_frames(file, Tone::default(), selection).unwrap();
        assert_eq!(Vec::from_iter(frames.iter().map(|frame| shown(frame, 5))), [" #|", "   #|"]);
        assert_eq!((frames[0].size(), frames[0].grid()), (Size::new(40, 16), Size::new(10, 2)));
    }
}

#[test]
fn a_gif_may_lack_its_trailer_but_no_part_of_a_frame() {
    let frames = moving_stripe();
    let whole = gif_of(&frames);
    let ends = Vec::from_iter((1..=5).map(|count| gif_of(&frames[..count]).len() - 1));
    for length in 0..whole.len() {
        let counted = count_frames(&mut Cursor::new(&whole[..length])).ok();
        assert_eq!(counted, ends.iter().position(|&end| end == length).map(|index| index + 1));
    }
    assert_eq!(shades_of_frames(&whole[..whole.len() - 1]), frames);
}

fn shades_of_frames(bytes: &[u8]) -> Vec<Vec<u8>> {
    let frames = read_frames(&mut Cursor::new(bytes), HALFWAY, ALL).unwrap();
    frames.into_iter().map(|frame| frame.shades).collect()
}
