//! Reads PNG, JPEG and GIF images, one frame at a time.

use super::jpeg::Jpeg;
use super::limits::MOST_DECODED;
use super::{check_size, Origin, Picture, PictureError, Selection, Tone, BLACK, MOST_CELLS, WHITE};
use crate::size::Size;
use image::codecs::{gif::GifDecoder, png::PngDecoder};
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};
use std::io::{BufRead, Read, Seek, SeekFrom};

/// The GIF decoder holds three frames at once, at four bytes a pixel.
const GIF_MEMORY: u64 = 3 * 4 * MOST_CELLS as u64;

/// An image's bytes, in a file or in memory.
pub trait ImageFile: BufRead + Seek {}

impl<File: BufRead + Seek> ImageFile for File {}

/// What an image says about itself.
struct Header {
    format: Option<ImageFormat>,
    size: Size,
}

/// How many frames an image has. None of them is decoded.
pub fn count_frames(file: &mut dyn ImageFile) -> Result<usize, PictureError> {
    let Header { format, size } = read_header(file)?;
    let frames = match format {
        Some(ImageFormat::Gif) => count_gif_frames(file).map_err(PictureError::damaged)?,
        Some(ImageFormat::Png) => count_png_frames(file).map_err(PictureError::damaged)?,
        _ => 1,
    };
    if frames == 0 {
        return Err(PictureError::damaged("it has no frames"));
    }
    if size.area() as u64 * frames as u64 > MOST_DECODED {
        return Err(PictureError::TooMuchToDecode { size, frames });
    }
    Ok(frames)
}

fn count_gif_frames(file: &mut dyn ImageFile) -> Result<usize, gif::DecodingError> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(with_trailer(file)?)?;
    let mut frames = 0;
    while decoder.next_frame_info()?.is_some() {
        frames += 1;
    }
    Ok(frames)
}

/// The whole GIF, and the `;` that ends one, which some programs leave out. If the file stops
/// within a frame, the decoder takes that for data, and still finds the file cut short.
fn with_trailer(file: &mut dyn ImageFile) -> std::io::Result<impl Read + '_> {
    // A frame starts with a block of eight bytes, which gives its timing.
    let starts_frame =
        file.seek(SeekFrom::End(-8)).is_ok() && matches!(file.fill_buf()?, [b'!', 0xf9, 4, .., 0]);
    file.rewind()?;
    Ok(file.chain(if starts_frame { &b""[..] } else { b";" }))
}

fn count_png_frames(file: &mut dyn ImageFile) -> Result<usize, png::DecodingError> {
    let reader = png::Decoder::new(file).read_info()?;
    Ok(reader.info().animation_control.map_or(1, |animation| animation.num_frames as usize))
}

/// Reads an image, or the first frame of an animated one.
pub fn read_picture(file: &mut dyn ImageFile, tone: Tone) -> Result<Picture, PictureError> {
    let mut first = read_frames(file, tone, Selection::FIRST)?;
    tone.suit(&mut first);
    first.pop().ok_or_else(|| PictureError::damaged("it has no frames"))
}

/// Reads the frames that `selection` keeps, and scales each down before it reads the next.
/// Once the whole clip is read, [`Tone::suit`] must give them their threshold.
///
/// Transparent parts count as white. If inverting then turns everything to ink, as it does for
/// a white logo, they count as black instead.
pub fn read_frames(
    file: &mut dyn ImageFile,
    tone: Tone,
    selection: Selection,
) -> Result<Vec<Picture>, PictureError> {
    let mut on_white = read_on(WHITE, file, tone, selection)?;
    if tone.invert {
        tone.suit(&mut on_white);
        if on_white.iter().all(|picture| picture.density() == 1.0) {
            drop(on_white);
            return read_on(BLACK, file, tone, selection);
        }
    }
    Ok(on_white)
}

/// Reads frames laid on `paper` of some brightness.
fn read_on(
    paper: u8,
    file: &mut dyn ImageFile,
    tone: Tone,
    selection: Selection,
) -> Result<Vec<Picture>, PictureError> {
    let mut pictures = Vec::new();
    for (index, frame) in decode(file)?.enumerate() {
        let frame = frame?;
        if selection.keeps(index) {
            pictures.push(to_picture(frame, paper, tone).shrunk_for(selection.kept_in_all));
        }
        if pictures.len() == selection.kept_in_all {
            break;
        }
    }
    Ok(pictures)
}

/// Checks the header, and goes back to the start of the file.
fn read_header(file: &mut dyn ImageFile) -> Result<Header, PictureError> {
    file.rewind()?;
    let format = ImageReader::new(&mut *file).with_guessed_format()?.format();
    let (width, height) = match format {
        Some(ImageFormat::Jpeg) => open_jpeg(file)?.dimensions(),
        Some(ImageFormat::Gif) => GifDecoder::new(&mut *file)?.dimensions(),
        _ => open_png(file)?.dimensions(),
    };
    let size = Size::new(width as usize, height as usize);
    check_size(size, 1)?;
    if size.area() == 0 {
        return Err(PictureError::damaged("it has no pixels"));
    }
    file.rewind()?;
    Ok(Header { format, size })
}

type Decoding<'a> = Box<dyn Iterator<Item = ImageResult<DynamicImage>> + 'a>;

fn decode(file: &mut dyn ImageFile) -> Result<Decoding<'_>, PictureError> {
    let frames = match read_header(file)?.format {
        Some(ImageFormat::Gif) => {
            // Without a trailer, looking for one more frame would be an error.
            let frames = count_gif_frames(file).unwrap_or(usize::MAX);
            file.rewind()?;
            let mut limits = image::Limits::default();
            limits.max_alloc = Some(GIF_MEMORY);
            let mut decoder = GifDecoder::new(file)?;
            decoder.set_limits(limits)?;
            decoder.into_frames().take(frames)
        }
        Some(ImageFormat::Png) if open_png(file)?.is_apng()? => {
            open_png(file)?.apng()?.into_frames().take(usize::MAX)
        }
        Some(ImageFormat::Jpeg) => {
            return Ok(Box::new(std::iter::once(Ok(open_jpeg(file)?.decode()?))));
        }
        _ => return Ok(Box::new(std::iter::once(decode_still_png(file)))),
    };
    Ok(Box::new(frames.map(|frame| Ok(frame?.into_buffer().into()))))
}

fn decode_still_png(file: &mut dyn ImageFile) -> ImageResult<DynamicImage> {
    let mut decoder = open_png(file)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn open_png(file: &mut dyn ImageFile) -> ImageResult<PngDecoder<&mut dyn ImageFile>> {
    file.rewind()?;
    PngDecoder::with_limits(file, image::Limits::default())
}

fn open_jpeg(file: &mut dyn ImageFile) -> Result<Jpeg, PictureError> {
    let mut bytes: Vec<u8> = Vec::new();
    file.read_to_end(&mut bytes)?;
    Jpeg::open(bytes)
}

/// Turns the pixels grey with a loop of our own, since the `image` crate is built unoptimised.
fn to_picture(image: DynamicImage, paper: u8, tone: Tone) -> Picture {
    let channels = usize::from(image.color().channel_count());
    if usize::from(image.color().bytes_per_pixel()) > channels {
        return to_picture(image.into_rgba8().into(), paper, tone);
    }
    let shades = image.as_bytes().chunks_exact(channels).map(|pixel| match *pixel {
        [red, green, blue, opacity] => laid_on(paper, brightness(red, green, blue), opacity),
        [red, green, blue] => brightness(red, green, blue),
        [shade, opacity] => laid_on(paper, shade, opacity),
        _ => pixel[0],
    });
    let size = Size::new(image.width() as usize, image.height() as usize);
    Picture::new(size, Origin::Image, shades.collect(), tone)
}

/// With the weights of sRGB.
fn brightness(red: u8, green: u8, blue: u8) -> u8 {
    ((2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue)) / 10_000) as u8
}

fn laid_on(paper: u8, shade: u8, opacity: u8) -> u8 {
    let opacity: u32 = opacity.into();
    ((u32::from(shade) * opacity + u32::from(paper) * (255 - opacity)) / 255) as u8
}
