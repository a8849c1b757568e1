//! Writes a reel or a program as one web page that loads nothing else.
//!
//! The first page stands in the document, so it shows at once and without scripts. The script comes
//! next, and then all the pages as inert markup. The script only puts one of them in its place.

mod game;
mod markup;
mod subject;
mod trial;
mod words;

use super::Look;
use crate::reel::page::Role;
use crate::view::colours::{hex, CODE_ON_PIECE};
pub use game::Standing;
use markup::{Escaped, Markup};
use std::io::{self, Write};
pub use subject::Subject;
pub use trial::trial_command;
pub use words::Showcase;

/// The lines of room that the style sheet leaves above and below a picture, in all.
const MARGIN_LINES: usize = 4;

/// A web page that is being written.
pub struct WebPage<'a, W: Write> {
    output: W,
    look: &'a Look,
}

impl<'a, W: Write> WebPage<'a, W> {
    /// Writes all that a reader sees at first.
    pub fn new(showcase: &Showcase<'a>, mut output: W) -> io::Result<Self> {
        let &Showcase { pages, pace, look, .. } = showcase;
        let (first, last) = showcase.shown.clone().into_inner();
        let is_reel = matches!(showcase.subject, Subject::Solution | Subject::Animation);
        let hidden_unless = |is_needed: bool| if is_needed { "" } else { " hidden" };
        write!(
            output,
            include_str!("page.html"),
            title = Escaped(showcase.title.unwrap_or(words::title(showcase.subject))),
            variables = style_variables(look),
            style = include_str!("style.css"),
            introduction = words::introduction(showcase),
            sheet_class = if look.board.is_some() { "pieces" } else { "art" },
            first_page = Markup { look, index: first - 1, page: pages[first - 1] },
            shelf_hidden = hidden_unless(look.extent.shelf.is_some()),
            player_hidden = hidden_unless(first < last),
            first = first,
            last = last,
            total = pages.len(),
            fps = pace.fps,
            pause = pace.pause.as_secs_f64(),
            part = if is_reel { "page" } else { "program" },
            whole = if is_reel { "all pages" } else { "program" },
            file_name = Escaped(showcase.file_name),
            widest_number = format!("{last}/{}", pages.len()).len(),
            script = include_str!("player.js"),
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
        writeln!(self.output, "<script>start()</script>\n</body>\n</html>")
    }
}

/// The sizes and colours that the style sheet uses.
fn style_variables(look: &Look) -> String {
    let Look { extent, frame, .. } = look;
    let theme = look.theme;
    let shelves = usize::from(extent.shelf.is_some()) + extent.above_shelf;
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
