//! Clips whose frames are patches on the frames before them.

use super::super::images::read_frames;
use super::*;
use gif::DisposalMethod;
use png::{BitDepth, BlendOp, ColorType, DisposeOp};
use std::io::Cursor;

/// Each frame of a clip that is four pixels wide and one high.
fn frames_of(bytes: &[u8]) -> Vec<String> {
    let frames = read_frames(&mut Cursor::new(bytes), HALFWAY, ALL).unwrap();
    frames.iter().map(|frame| shown(frame, 4)).collect()
}

/// A GIF whose patches start in these columns. Their pixels are `#`, a white `.` or a clear space.
fn gif_of(patches: &[(u16, &str, DisposalMethod)]) -> Vec<u8> {
    let mut encoder =
        gif::Encoder::new(Vec::new(), 4, 1, &[0, 0, 0, 255, 255, 255, 0, 0, 0]).unwrap();
    for &(left, pixels, dispose) in patches {
        let indices = Vec::from_iter(pixels.chars().map(|c| "#. ".find(c).unwrap() as u8));
        let frame = gif::Frame::from_indexed_pixels(pixels.len() as u16, 1, indices, Some(2));
        encoder.write_frame(&gif::Frame { left, dispose, ..frame }).unwrap();
    }
    encoder.into_inner().unwrap()
}

/// An animated PNG whose patches start in these columns, with a shade and an opacity to each pixel.
fn png_of(depth: BitDepth, has_still: bool, patches: &[(u32, &[u8], DisposeOp)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 4, 1);
    encoder.set_color(ColorType::GrayscaleAlpha);
    encoder.set_depth(depth);
    encoder.set_animated((patches.len() - usize::from(has_still)) as u32, 0).unwrap();
    encoder.set_sep_def_img(has_still).unwrap();
    encoder.set_blend_op(BlendOp::Over).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for &(left, samples, dispose) in patches {
        writer.reset_frame_position().unwrap();
        writer.set_frame_dimension(samples.len() as u32 / 2, 1).unwrap();
        writer.set_frame_position(left, 0).unwrap();
        writer.set_dispose_op(dispose).unwrap();
        let data = samples.iter().flat_map(|&sample| vec![sample; depth as usize / 8]);
        writer.write_image_data(&Vec::from_iter(data)).unwrap();
    }
    writer.finish().unwrap();
    bytes
}

/// A whole frame with one black pixel at its left, and a patch of one black pixel.
const LEFT_DOT: &[u8] = &[0, 255, 0, 0, 0, 0, 0, 0];
const DOT: &[u8] = &[0, 255];

#[test]
fn a_gifs_patches_are_kept_cleared_or_taken_back() {
    use DisposalMethod::*;
    let gif = gif_of(&[(0, "##", Keep), (1, " #", Previous), (0, ".", Background), (3, "#", Keep)]);
    assert_eq!(frames_of(&gif), ["##|", "###|", " #|", " # #|"]);
}

#[test]
fn the_screen_grows_to_the_first_patch_and_cuts_off_later_ones() {
    use DisposalMethod::*;
    let gif = gif_of(&[(2, "######", Background), (6, "####", Background), (9, "#", Keep)]);
    assert_eq!(frames_of(&gif), [" ###|", "   #|", "|"]);
}

#[test]
fn an_unknown_extension_or_a_wrong_last_byte_does_no_harm() {
    let gif = gif_of(&[(0, "##", DisposalMethod::Keep), (3, "#", DisposalMethod::Keep)]);
    let first_block = gif.iter().position(|&byte| byte == b'!').unwrap();
    let extended = [&gif[..first_block], b"!\x99\x02ab\0", &gif[first_block..]].concat();
    for odd in [extended, [&gif[..gif.len() - 1], b"\n"].concat()] {
        assert_eq!(frames_of(&odd), ["##|", "## #|"]);
    }
}

/// The png crate lays out such a patch otherwise than its own documentation says.
#[test]
fn an_interlaced_patch_that_is_narrower_than_the_image_keeps_its_rows() {
    let mut info = png::Info::with_size(4, 2);
    info.interlaced = true;
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
    let mut write = |name: &[u8; 4], numbers: &[u32], rest: &[u8]| {
        let numbers = numbers.iter().flat_map(|number| number.to_be_bytes());
        let data = Vec::from_iter(numbers.chain(rest.iter().copied()));
        writer.write_chunk(png::chunk::ChunkType(*name), &data).unwrap();
    };
    // The encoder cannot interlace, so these are the rows of each pass, with their filter bytes.
    let white = stored(&[0, 255, 0, 255, 0, 255, 255, 0, 255, 255, 255, 255]);
    let diagonal = stored(&[0, 0, 0, 255, 0, 255, 0]);
    write(b"acTL", &[2, 0], &[]);
    write(b"fcTL", &[0, 4, 2, 0, 0], &[0; 6]);
    write(b"IDAT", &[], &white);
    write(b"fcTL", &[1, 2, 2, 1, 0], &[0; 6]);
    write(b"fdAT", &[2], &diagonal);
    drop(writer);
    let frames = read_frames(&mut Cursor::new(bytes), HALFWAY, ALL).unwrap();
    assert_eq!(frames[1].shades, [255, 0, 255, 255, 255, 255, 0, 255]);
}

/// A few `bytes` in zlib's format, uncompressed.
fn stored(bytes: &[u8]) -> Vec<u8> {
    let (mut sum, mut sum_of_sums) = (1_u16, 0_u16);
    for &byte in bytes {
        sum += u16::from(byte);
        sum_of_sums += sum;
    }
    let length = bytes.len() as u8;
    let head = [0x78, 0x01, 1, length, 0, !length, 0xff];
    [&head, bytes, &sum_of_sums.to_be_bytes(), &sum.to_be_bytes()].concat()
}

#[test]
fn what_was_cleared_does_not_come_back_in_a_png_of_either_depth() {
    use DisposeOp::*;
    let patches = [(0, LEFT_DOT, Background), (0, &[0, 0, 0, 255], Previous), (2, DOT, None)];
    for depth in [BitDepth::Eight, BitDepth::Sixteen] {
        assert_eq!(frames_of(&png_of(depth, false, &patches)), ["#|", " #|", "  #|"]);
    }
}

#[test]
fn translucent_patches_add_up() {
    let veil = (0, &[0, 90].repeat(4)[..], DisposeOp::None);
    assert_eq!(frames_of(&png_of(BitDepth::Eight, false, &[veil, veil])), ["|", "####|"]);
}

#[test]
fn the_still_before_a_pngs_animation_is_no_frame() {
    let patches = [(0, LEFT_DOT, DisposeOp::None), (2, DOT, DisposeOp::None)];
    assert_eq!(frames_of(&png_of(BitDepth::Eight, true, &patches)), ["  #|"]);
}
