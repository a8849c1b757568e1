//! `flipquine export`

use crate::cli::complaint::{refusal, within, Complaint};
use crate::cli::input::{name_of, read_reel_text};
use crate::cli::options::{number_within, one_of, page_range};
use crate::cli::output::{bar, say, ticker, write_file};
use crate::document::{is_loose_page, Document};
use crate::files::interrupt::give_up_if_interrupted;
use crate::game::Saved;
use crate::puzzle::solve::{solve, Search};
use crate::text::count;
use crate::view::board::Board;
use crate::view::colours::{rgb, Theme};
use crate::view::export::{trial_command, Look, Pace, Showcase, Standing, Subject, WebPage};
use crate::view::export::{write_png, Animation, ExportError, Font, Painter, FONTS};
use crate::view::player::usual_pause;
use anstyle::RgbColor;
use clap::builder::NonEmptyStringValueParser;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

const THEMES: [(&str, Theme); 2] = [("dark", Theme::DARK), ("light", Theme::LIGHT)];

/// Pages a second. Browsers slow a GIF down if its frames are shorter than a fiftieth of a second.
const SPEEDS: RangeInclusive<f64> = 0.1..=50.0;

/// Make a web page, a looping GIF or a PNG of a reel, or of any shaped program
#[derive(clap::Args)]
#[command(after_help = "Examples:
  flipquine export out -o out.html --title 'Klotski in 180 programs'
  flipquine export out -o out.gif
  flipquine export out -o solved.png --pages 180 --font 9x18
  flipquine export art.rs -o art.png --theme light --color 005f87")]
pub struct Export {
    /// A reel or a single program, or - for standard input
    file: PathBuf,
    /// The file to write. Its ending chooses the format
    #[arg(short, long, value_name = "OUT.html|OUT.gif|OUT.png")]
    output: PathBuf,
    /// The heading of a web page [default: one that says what it shows]
    #[arg(long, value_name = "TEXT", value_parser = NonEmptyStringValueParser::new())]
    title: Option<String>,
    /// A page or a range of pages [default: all, or the first for a PNG]
    #[arg(long, value_name = "A[-B]", value_parser = page_range)]
    pages: Option<RangeInclusive<usize>>,
    /// The size of a character in pixels, and so of a GIF or a PNG
    #[arg(long, value_name = "WxH", default_value = "6x10", value_parser = one_of(&FONTS))]
    font: Font,
    /// Pages per second
    #[arg(long, value_name = "N", default_value_t = 8.0, value_parser = number_within(SPEEDS))]
    fps: f64,
    /// How long the last page stays [default: 2 for a puzzle's solution, 0 for a loop]
    #[arg(long, value_name = "SECONDS", value_parser = number_within(0.0..=600.0))]
    pause: Option<f64>,
    /// Dark or light paper
    #[arg(long, default_value = "dark", value_parser = one_of(&THEMES))]
    theme: Theme,
    /// The colour of the code; implies --plain [default: amber, or rust on light paper]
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
        if self.title.is_some() && format != Format::Html {
            return Err(refusal("only a web page has a --title; leave it out, or write an .html"));
        }
        let text = read_reel_text(&self.file).map_err(refusal)?;
        let document =
            Document::read(text).map_err(|damage| within(name_of(&self.file), damage))?;
        let pages = &document.pages();
        let shown = self.chosen_pages(pages.len(), format)?;

        let game = is_loose_game(&document).then(|| Saved::read(pages[0]));
        let board = match &game {
            Some(Ok(saved)) => Board::of_game(pages[0], &saved.puzzle, saved.cell),
            _ => Board::of(pages.iter().copied()),
        };
        let subject = Subject::of(&document, board.as_ref());
        let pause = self.pause.map_or(usual_pause(board.as_ref()), Duration::from_secs_f64);
        let pace = Pace { fps: self.fps, pause };
        let look = &self.look(&document, board);

        if format == Format::Html {
            let title = self.title.as_deref();
            let file_name = &self.name_to_save(&document);
            let standing = match &game {
                Some(Ok(saved)) => Some(standing_of(saved)),
                Some(Err(unreadable)) => Some(Standing::Broken(unreadable.to_string())),
                None => (subject == Subject::Game).then_some(Standing::Unlabelled),
            };
            return write_file(&self.output, |file| {
                let trial = self.trial(subject, pages[0])?;
                let showcase = Showcase {
                    title,
                    file_name,
                    subject,
                    standing,
                    trial,
                    pages,
                    shown,
                    pace,
                    look,
                };
                write_web_page(&showcase, file)
            });
        }
        let painter = self.painter(look)?;
        write_file(&self.output, |file| {
            if format == Format::Gif {
                return write_gif(&painter, pages, shown, pace, file);
            }
            let index = shown.start() - 1;
            Ok(write_png(&painter, &painter.paint(index, pages[index]), file)?)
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

    fn look(&self, document: &Document, board: Option<Board>) -> Look {
        let mut theme = self.theme;
        theme.ink = self.color.unwrap_or(theme.ink);
        let is_plain = self.plain || self.color.is_some();
        Look::new(document, theme, if is_plain { None } else { board })
    }

    fn trial(&self, subject: Subject, page: &str) -> Result<Option<String>, Complaint> {
        let trial = trial_command(subject, page, &|| give_up_if_interrupted().is_err());
        give_up_if_interrupted()?;
        if trial.is_none() {
            say(format!(
                "The web page offers no rustc command, because rustc could not build {} on its own here.",
                name_of(&self.file)
            ));
        }
        Ok(trial)
    }

    fn painter<'a>(&self, look: &'a Look) -> Result<Painter<'a>, Complaint> {
        Painter::new(look, self.font).map_err(|error| {
            match FONTS.iter().rfind(|(_, font)| Painter::new(look, font).is_ok()) {
                Some((name, _)) => refusal(error).advise(format!("--font {name} works")),
                None => refusal(error),
            }
        })
    }

    /// What a reader's copy is called. The folders in its path stay private.
    fn name_to_save(&self, document: &Document) -> String {
        match self.file.file_name().filter(|_| self.file != Path::new("-")) {
            Some(name) => name.to_string_lossy().into(),
            None if matches!(document, Document::Reel(_)) => "out".into(),
            None => "program.rs".into(),
        }
    }
}

/// Whether `document` is a game with a label, from which its puzzle can be read.
fn is_loose_game(document: &Document) -> bool {
    matches!(document, Document::Game(text) if is_loose_page(text))
}

/// Searches for the distance of `game` from its goal.
fn standing_of(game: &Saved) -> Standing {
    let ticker = ticker();
    let progress = |_, seen| ticker.set_message(format!("searching: {}", count(seen, "position")));
    let solution = solve(&game.puzzle, Search { progress: &progress, ..Search::default() });
    let distance = solution.map(|solution| solution.steps());
    Standing::Playable {
        goal: game.goal(),
        step: game.legal_step(),
        distance,
        rules: game.puzzle.rules,
    }
}

fn write_web_page(showcase: &Showcase, file: &mut dyn Write) -> Result<(), Complaint> {
    let mut web_page = WebPage::new(showcase, file)?;
    for (index, page) in
        bar(showcase.pages.len(), "pages").wrap_iter(showcase.pages.iter()).enumerate()
    {
        give_up_if_interrupted()?;
        web_page.add(index, page)?;
    }
    Ok(web_page.finish()?)
}

/// Writes the pages that are `shown`, which count from 1.
fn write_gif(
    painter: &Painter,
    pages: &[&str],
    shown: RangeInclusive<usize>,
    pace: Pace,
    file: &mut dyn Write,
) -> Result<(), Complaint> {
    let mut animation = Animation::new(painter, pace, file)?;
    for number in bar(shown.clone().count(), "pages").wrap_iter(shown.clone()) {
        give_up_if_interrupted()?;
        animation.add(painter.paint(number - 1, pages[number - 1]), number == *shown.end())?;
    }
    Ok(animation.finish()?)
}

impl From<ExportError> for Complaint {
    fn from(error: ExportError) -> Self {
        refusal(error)
    }
}
