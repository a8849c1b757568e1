//! `flipquine export`

use super::complaint::{refusal, Complaint};
use super::interrupt::was_interrupted;
use super::options::{number_within, one_of};
use super::output::bar;
use super::replace::replace;
use super::spool::Spool;
use crate::reel::outline::Outline;
use crate::text::count;
use crate::view::board::{Board, Tracker};
use crate::view::export::{write_png, Animation, ExportError, Font, Painter, FONTS};
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// Make a looping GIF of a reel, or a PNG of one page or of any shaped program
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine export out -o out.gif
  flipquine export out -o solved.png --pages 180 --font 9x18
  flipquine export art.rs -o art.png")]
pub struct Export {
    /// A reel or a single program, or - for standard input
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
    font: Font,
    /// Pages per second
    #[arg(long, value_name = "N", default_value_t = 8.0, value_parser = number_within(0.1..=50.0))]
    fps: f64,
    /// Draw everything in one colour, even the pieces of a puzzle
    #[arg(long)]
    plain: bool,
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
        let is_gif = self.is_gif()?;
        let spool = Spool::read(&self.file)?;
        let pages = self.chosen_pages(&spool.outline, is_gif)?;
        let mut painter = Painter::new(&spool.outline, self.font).map_err(|error| {
            let works = |(_, font): &&(&str, Font)| Painter::new(&spool.outline, font).is_ok();
            match FONTS.iter().rfind(works) {
                Some((name, _)) => refusal(error).advise(format!("--font {name} works")),
                None => refusal(error),
            }
        })?;
        if !self.plain {
            painter.board = board_of(&spool)?;
        }
        replace(&self.output, |file| {
            if is_gif {
                return self.write_gif(&spool, pages, &painter, file);
            }
            let index = pages.start() - 1;
            let page = spool.pages()?.nth(index).transpose()?.unwrap_or_default();
            Ok(write_png(&painter, &painter.paint(index, &page), file)?)
        })
    }

    fn is_gif(&self) -> Result<bool, Complaint> {
        match self.output.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "gif" => Ok(true),
            Some(extension) if extension == "png" => Ok(false),
            _ => Err(refusal(format!(
                "{}: the name must end in .gif or .png",
                self.output.display()
            ))),
        }
    }

    fn chosen_pages(
        &self,
        outline: &Outline,
        is_gif: bool,
    ) -> Result<RangeInclusive<usize>, Complaint> {
        let pages = self.pages.clone().unwrap_or(1..=if is_gif { outline.pages } else { 1 });
        if *pages.end() > outline.pages {
            Err(refusal(format!(
                "--pages asks for page {}, but the reel has {}",
                pages.end(),
                count(outline.pages, "page")
            )))
        } else if !is_gif && pages.start() != pages.end() {
            Err(refusal("a PNG holds one page; give --pages one number, or write a .gif"))
        } else {
            Ok(pages)
        }
    }

    fn write_gif(
        &self,
        spool: &Spool,
        pages: RangeInclusive<usize>,
        painter: &Painter,
        file: &mut dyn Write,
    ) -> Result<(), Complaint> {
        let mut animation = Animation::new(painter, self.fps, file)?;
        let mut texts = spool.pages()?.skip(pages.start() - 1);
        for number in bar(pages.clone().count(), "pages").wrap_iter(pages.clone()) {
            if was_interrupted() {
                return Err(refusal("interrupted"));
            }
            let text = texts.next().transpose()?.unwrap_or_default();
            animation.add(painter.paint(number - 1, &text), number == *pages.end())?;
        }
        Ok(animation.finish()?)
    }
}

/// The board of the whole reel, so that a part of it has the same colours.
fn board_of(spool: &Spool) -> Result<Option<Board>, Complaint> {
    let mut tracker = Tracker::default();
    for page in spool.pages()? {
        tracker.add(&page?);
    }
    Ok(tracker.finish())
}

impl From<ExportError> for Complaint {
    fn from(error: ExportError) -> Self {
        refusal(error)
    }
}
