//! `flipquine export`

use super::complaint::{refusal, Complaint};
use super::interrupt::give_up_if_interrupted;
use super::options::{number_within, one_of};
use super::output::{bar, say};
use super::replace::replace;
use super::spool::Spool;
use crate::reel::page::Extent;
use crate::text::count;
use crate::view::board::Tracker;
use crate::view::colours::{rgb, Theme};
use crate::view::export::{write_png, Animation, ExportError, Font, Painter, FONTS};
use crate::view::export::{Frame, Look, Pace, Showcase, WebPage};
use crate::view::player::usual_pause;
use anstyle::RgbColor;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

const THEMES: [(&str, Theme); 2] = [("dark", Theme::DARK), ("light", Theme::LIGHT)];

/// What an image shows for a tab. No page has one, but a program may.
const TAB: &str = "    ";

/// Make a web page, a looping GIF or a PNG of a reel, or of any shaped program
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine export out -o out.html
  flipquine export out -o out.gif
  flipquine export out -o solved.png --pages 180 --font 9x18
  flipquine export art.rs -o art.png --theme light --color 005f87")]
pub struct Export {
    /// A reel or a single program, or - for standard input
    file: PathBuf,
    /// The file to write. Its ending chooses the format
    #[arg(short, long, value_name = "OUT.html|OUT.gif|OUT.png")]
    output: PathBuf,
    /// A page or a range of pages [default: all, or the first for a PNG]
    #[arg(long, value_name = "A[-B]", value_parser = page_range)]
    pages: Option<RangeInclusive<usize>>,
    /// The size of a character in pixels, and so of a GIF or a PNG
    #[arg(long, visible_alias = "size", value_name = "WxH", default_value = "6x10")]
    #[arg(value_parser = one_of(&FONTS))]
    font: Font,
    /// Pages per second
    #[arg(long, value_name = "N", default_value_t = 8.0, value_parser = number_within(0.1..=50.0))]
    fps: f64,
    /// How long the last page stays [default: 2 for a puzzle's solution, 0 for a loop]
    #[arg(long, value_name = "SECONDS", value_parser = number_within(0.0..=600.0))]
    pause: Option<f64>,
    /// Dark or light paper
    #[arg(long, default_value = "dark", value_parser = one_of(&THEMES))]
    theme: Theme,
    /// The colour of code that is not on a puzzle's piece [default: amber, or rust on light paper]
    #[arg(long, alias = "colour", value_name = "RRGGBB", value_parser = colour)]
    color: Option<RgbColor>,
    /// Draw everything in one colour, even the pieces of a puzzle
    #[arg(long)]
    plain: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Html,
    Gif,
    Png,
}

fn page_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if 1 <= first && first <= last => Ok(first..=last),
        _ => Err("expected a page such as 7, or a rising range such as 1-50"),
    }
}

fn colour(text: &str) -> Result<RgbColor, &'static str> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    match u32::from_str_radix(digits, 16) {
        Ok(hex) if digits.len() == 6 && !digits.starts_with('+') => Ok(rgb(hex)),
        _ => Err("expected six hexadecimal digits, such as 33ff66"),
    }
}

impl Export {
    pub fn run(self) -> Result<(), Complaint> {
        let format = self.format()?;
        let spool = Spool::read(&self.file)?;
        let pages = self.chosen_pages(spool.outline.pages, format)?;
        let (look, pace) = self.survey(&spool)?;
        if format == Format::Html {
            let name = &self.name_to_save(&spool);
            let showcase = Showcase { name, is_reel: spool.is_reel, pages, pace, look: &look };
            return replace(&self.output, |file| {
                let mut web_page = WebPage::new(&showcase, file)?;
                each_page(&spool, 1..=spool.outline.pages, |_, page| Ok(web_page.add(page)?))?;
                Ok(web_page.finish()?)
            });
        }

        let painter = self.painter(&look)?;
        let paint = |number: usize, page: &str| painter.paint(number - 1, &page.replace('\t', TAB));
        replace(&self.output, |file| {
            if format == Format::Png {
                return each_page(&spool, pages, |number, page| {
                    Ok(write_png(&painter, &paint(number, page), &mut *file)?)
                });
            }
            let (mut animation, last) = (Animation::new(&painter, pace, file)?, *pages.end());
            each_page(&spool, pages, |number, page| {
                Ok(animation.add(paint(number, page), number == last)?)
            })?;
            Ok(animation.finish()?)
        })
    }

    fn format(&self) -> Result<Format, Complaint> {
        match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("html" | "htm") => Ok(Format::Html),
            Some("gif") => Ok(Format::Gif),
            Some("png") => Ok(Format::Png),
            _ => Err(refusal(format!(
                "{}: the name must end in .html, .gif or .png",
                self.output.display()
            ))),
        }
    }

    fn chosen_pages(
        &self,
        total: usize,
        format: Format,
    ) -> Result<RangeInclusive<usize>, Complaint> {
        let is_still = format == Format::Png;
        let pages = self.pages.clone().unwrap_or(1..=if is_still { 1 } else { total });
        if *pages.end() > total {
            let (last, total) = (pages.end(), count(total, "page"));
            Err(refusal(format!("--pages asks for page {last}, but the reel has {total}")))
        } else if is_still && pages.start() != pages.end() {
            Err(refusal("a PNG holds one page; give --pages one number, or write a .gif"))
        } else {
            Ok(pages)
        }
    }

    /// Looks at the whole reel, so that a part of it has the same colours and size.
    fn survey(&self, spool: &Spool) -> Result<(Look, Pace), Complaint> {
        let (mut tracker, mut extent) = (Tracker::default(), Extent::default());
        for page in spool.pages()? {
            let page = page?.replace('\t', TAB);
            tracker.add(&page);
            extent.add(&page);
        }
        let board = tracker.finish();
        let pause = self.pause.map_or(usual_pause(board.as_ref()), Duration::from_secs_f64);
        let board = board.filter(|_| !self.plain);
        if board.is_some() && self.color.is_some() {
            say("Note: a puzzle's pieces keep their own colours. --plain gives them yours too.");
        }
        let mut theme = self.theme;
        theme.ink = self.color.unwrap_or(theme.ink);
        let frame = Frame::new(&extent, spool.has_caption, board.is_some());
        Ok((Look { frame, theme, board }, Pace { fps: self.fps, pause }))
    }

    fn painter<'a>(&self, look: &'a Look) -> Result<Painter<'a>, Complaint> {
        Painter::new(look, self.font).map_err(|error| {
            match FONTS.iter().rfind(|(_, font)| Painter::new(look, font).is_ok()) {
                Some((name, _)) => refusal(error).advise(format!("--font {name} works")),
                None => refusal(error),
            }
        })
    }

    /// What a reader's copy is called. The folders that it lay in are nobody else's business.
    fn name_to_save(&self, spool: &Spool) -> String {
        match self.file.file_name().filter(|_| self.file != Path::new("-")) {
            Some(name) => name.to_string_lossy().into(),
            None if spool.is_reel => "out".into(),
            None => "program.rs".into(),
        }
    }
}

/// Hands `visit` the number and the text of these `pages`, with progress shown.
fn each_page(
    spool: &Spool,
    pages: RangeInclusive<usize>,
    mut visit: impl FnMut(usize, &str) -> Result<(), Complaint>,
) -> Result<(), Complaint> {
    let texts = spool.pages()?.skip(pages.start() - 1);
    for (number, text) in bar(pages.clone().count(), "pages").wrap_iter(pages).zip(texts) {
        give_up_if_interrupted()?;
        visit(number, &text?)?;
    }
    Ok(())
}

impl From<ExportError> for Complaint {
    fn from(error: ExportError) -> Self {
        refusal(error)
    }
}
