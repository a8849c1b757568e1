//! `flipquine export`

use super::complaint::{refusal, within, Complaint};
use super::input::{name_of, open, too_large};
use super::interrupt::was_interrupted;
use super::options::{number_within, one_of};
use super::output::bar;
use super::replace::replace;
use crate::reel::outline::Outline;
use crate::reel::LARGEST_REEL;
use crate::text::count;
use crate::view::export::{Camera, FONTS};
use embedded_graphics::mono_font::MonoFont;
use encoding_rs_io::DecodeReaderBytes;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek};
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// Make a looping GIF of a reel, or a PNG of one page
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine export out -o out.gif
  flipquine export out -o solved.png --pages 180 --font 9x18")]
pub struct Export {
    /// The reel, or - for standard input
    file: PathBuf,
    /// The image to write
    #[arg(short, long, value_name = "OUT.gif|OUT.png")]
    output: PathBuf,
    /// A page or a range of pages [default: all for a GIF, the first for a PNG]
    #[arg(long, value_name = "A[-B]", value_parser = page_range)]
    pages: Option<RangeInclusive<usize>>,
    /// The size of a character in pixels, and so of the image
    #[arg(long, visible_alias = "size", value_name = "WxH", default_value = "6x10")]
    #[arg(value_parser = one_of(&FONTS))]
    font: &'static MonoFont<'static>,
    /// Pages per second
    #[arg(long, value_name = "N", default_value_t = 8.0, value_parser = number_within(0.1..=50.0))]
    fps: f64,
}

fn page_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if 1 <= first && first <= last => Ok(first..=last),
        _ => Err("expected a page such as 7, or a rising range such as 1-50"),
    }
}

impl Export {
    pub fn run(self) -> Result<(), Complaint> {
        let is_gif = match self.output.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "gif" || extension == "png" => extension == "gif",
            _ => {
                return Err(refusal(format!(
                    "{}: the name must end in .gif or .png",
                    self.output.display()
                )))
            }
        };
        let text = self.spool()?;
        let outline = scan(&text).map_err(|error| within(name_of(&self.file), error))?;
        let range = self.pages.clone().unwrap_or(1..=if is_gif { outline.pages } else { 1 });
        if *range.end() > outline.pages {
            return Err(refusal(format!(
                "--pages asks for page {}, but the reel has {}",
                range.end(),
                count(outline.pages, "page")
            )));
        } else if !is_gif && range.start() != range.end() {
            return Err(refusal("a PNG holds one page; give --pages one number, or write a .gif"));
        }

        let camera = Camera::new(&outline, self.font)?;
        let mut lines = lines_of(&text)?.skip((range.start() - 1) * outline.page_lines);
        let mut next_page = || {
            if was_interrupted() {
                return Err(ErrorKind::Interrupted.into());
            }
            lines
                .by_ref()
                .take(outline.page_lines)
                .map(|line| Ok(line? + "\n"))
                .collect::<io::Result<String>>()
        };
        replace(&self.output, |file| {
            if !is_gif {
                return camera.png(&next_page()?, file).map_err(Complaint::from);
            }
            let bar = bar(range.clone().count(), "pages");
            Ok(camera.gif(bar.wrap_iter(range).map(|_| next_page()), self.fps, file)?)
        })
    }

    /// The reel's text in a file with no name. It is read twice, and never held in memory.
    fn spool(&self) -> Result<File, Complaint> {
        let mut spool = tempfile::tempfile()?;
        let mut text = DecodeReaderBytes::new(open(&self.file)?).take(LARGEST_REEL as u64 + 1);
        match io::copy(&mut text, &mut spool).map_err(|error| within(name_of(&self.file), error))? {
            length if length > LARGEST_REEL as u64 => Err(too_large(&self.file, LARGEST_REEL)),
            _ => Ok(spool),
        }
    }
}

fn lines_of(mut file: &File) -> io::Result<io::Lines<BufReader<&File>>> {
    file.rewind()?;
    Ok(BufReader::new(file).lines())
}

fn scan(file: &File) -> Result<Outline, Complaint> {
    let mut unreadable = Ok(());
    let outline = Outline::scan(
        lines_of(file)?.map_while(|line| line.map_err(|error| unreadable = Err(error)).ok()),
    );
    unreadable?;
    outline.map_err(refusal)
}
