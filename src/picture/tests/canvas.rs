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
fn a_patch_is_cut_off_at_the_edge() {
    let gif = gif_of(&[(2, "####", DisposalMethod::Background), (9, "#", DisposalMethod::Keep)]);
    assert_eq!(frames_of(&gif), ["  ##|", "|"]);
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
