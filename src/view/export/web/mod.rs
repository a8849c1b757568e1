//! Writes a reel or a program as one web page that loads nothing else.
//!
//! The first page stands in the document, so it shows at once and without scripts. All the pages
//! follow as inert markup, and the script only puts one of them in its place.

mod markup;
mod subject;
mod trial;
mod words;

use super::{Look, Pace};
use crate::reel::page::Role;
use crate::view::colours::{hex, CODE_ON_PIECE};
use markup::{Escaped, Markup};
use std::io::{self, Write};
use std::ops::RangeInclusive;
pub use subject::Subject;
pub use trial::Trial;
use words::Words;

/// The lines of room that the style sheet leaves above and below a picture, in all.
const MARGIN_LINES: usize = 4;

/// What a web page shows, and how.
pub struct Showcase<'a> {
    /// Its heading, if not the usual one for its subject.
    pub title: Option<&'a str>,
    /// What a reader's copy of the file is called.
    pub file_name: &'a str,
    pub subject: Subject,
    /// How a reader can run the code, if that is known.
    pub trial: Option<Trial>,
    pub pages: &'a [&'a str],
    /// The pages that can be flipped to, counted from 1. The others are there to be saved.
    pub shown: RangeInclusive<usize>,
    pub pace: Pace,
    pub look: &'a Look,
}

/// A web page that is being written.
pub struct WebPage<'a, W: Write> {
    output: W,
    look: &'a Look,
}

impl<'a, W: Write> WebPage<'a, W> {
    /// Writes all that a reader sees at first.
    pub fn new(showcase: &Showcase<'a>, mut output: W) -> io::Result<Self> {
        let &Showcase { subject, trial, pages, pace, look, .. } = showcase;
        let (first, last) = showcase.shown.clone().into_inner();
        let words = Words::about(subject, pages.len(), trial);
        write!(
            output,
            include_str!("page.html"),
            title = Escaped(showcase.title.unwrap_or(words.title)),
            variables = style_variables(look),
            style = include_str!("style.css"),
            introduction = words.introduction,
            sheet_class = if look.board.is_some() { "pieces" } else { "art" },
            first_page = Markup { look, index: first - 1, page: pages[first - 1] },
            shelf_hidden = hidden_unless(look.extent.shelf.is_some()),
            player_hidden = hidden_unless(first < last),
            first = first,
            last = last,
            total = pages.len(),
            fps = pace.fps,
            pause = pace.pause.as_secs_f64(),
            part = words.part,
            whole = words.whole,
            file_name = Escaped(showcase.file_name),
        )?;
        Ok(WebPage { output, look })
    }

    /// Adds the next `page`, which has `index` pages before it.
    pub fn add(&mut self, index: usize, page: &str) -> io::Result<()> {
        let markup = Markup { look: self.look, index, page };
        writeln!(self.output, r#"<script type="text/html">{markup}</script>"#)
    }

    /// Ends the file.
    pub fn finish(mut self) -> io::Result<()> {
        writeln!(self.output, "<script>\n{}</script>\n</body>\n</html>", include_str!("player.js"))
    }
}

fn hidden_unless(is_needed: bool) -> &'static str {
    if is_needed {
        ""
    } else {
        " hidden"
    }
}

/// The sizes and colours that the style sheet uses.
fn style_variables(look: &Look) -> String {
    let Look { extent, frame, .. } = look;
    let theme = look.theme;
    let shelves = usize::from(extent.shelf.is_some());
    let mut variables = format!(
        "--columns: {}; --lines: {}; --picture-shift: {};",
        frame.size.width,
        extent.lines.len() + shelves + extent.notes.len() + MARGIN_LINES,
        frame.shift(Role::Picture).columns,
    );
    for (name, colour) in [
        ("paper", theme.paper),
        ("text", theme.text),
        ("ink", theme.ink),
        ("filler", theme.filler()),
        ("faint", theme.faint()),
        ("tile", theme.tile()),
        ("code-on-piece", CODE_ON_PIECE),
        ("comment-on-piece", theme.comment_on_any_piece()),
    ] {
        variables += &format!(" --{name}: {};", hex(colour));
    }
    variables
}
