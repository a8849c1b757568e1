//! Writes one page as HTML whose text, without the tags, is exactly the page.
//!
//! Each part of the page is a `<span>`. Within a picture, `<i>` holds comments and `<b>` a run of
//! ink that needs a tile behind it. The tags are short because a reel has a great many.

use crate::reel::page::{lines_of, Role};
use crate::view::colours::hex;
use crate::view::comments::in_comment;
use crate::view::export::Look;
use crate::view::layer::{Layer, Rectangle};
use std::fmt::{self, Display, Formatter};
use std::ops::Range;

/// A board is drawn in tenths of a line. A column is half as wide as a line is high.
const LINE: isize = 10;
const COLUMN: isize = 5;

/// Text that stays text in an element, in a quoted attribute and in a `<script>`.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, html: &mut Formatter) -> fmt::Result {
        let mut written = 0;
        for (at, special) in self.0.match_indices(['&', '<', '"', '\0']) {
            write!(html, "{}&#{};", &self.0[written..at], special.as_bytes()[0])?;
            written = at + 1;
        }
        html.write_str(&self.0[written..])
    }
}

/// A page as HTML.
pub struct Markup<'a> {
    pub look: &'a Look,
    /// How many pages come before it.
    pub index: usize,
    pub page: &'a str,
}

/// Lines in a row that are styled alike.
struct Part {
    class: &'static str,
    bytes: Range<usize>,
}

impl Display for Markup<'_> {
    fn fmt(&self, html: &mut Formatter) -> fmt::Result {
        let comments = in_comment(self.page);
        for Part { class, bytes } in self.parts() {
            let text = &self.page[bytes.clone()];
            write!(html, "<span class={class}>")?;
            if class == "picture" {
                self.write_board(html)?;
                self.write_picture(html, text, &comments[bytes])?;
            } else {
                Escaped(text).fmt(html)?;
            }
            html.write_str("</span>")?;
        }
        Ok(())
    }
}

impl Markup<'_> {
    fn parts(&self) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        for (number, line) in lines_of(self.page).into_iter().enumerate() {
            let class = match line.role {
                Role::Picture if self.look.extent.lines.contains(&number) => "picture",
                Role::Picture => "blank",
                Role::Shelf => "shelf",
                Role::Note => "note",
            };
            match parts.last_mut() {
                Some(part) if part.class == class => continue,
                Some(part) => part.bytes.end = line.start,
                None => {}
            }
            parts.push(Part { class, bytes: line.start..self.page.len() });
        }
        parts
    }

    /// The board as an SVG, which the style sheet stretches behind the picture.
    fn write_board(&self, html: &mut Formatter) -> fmt::Result {
        let Look { extent, theme, board: Some(board), .. } = self.look else { return Ok(()) };
        write!(
            html,
            r#"<svg aria-hidden=true preserveAspectRatio=none viewBox="0 {} {} {}" style=width:{}ch>"#,
            extent.lines.start as isize * LINE,
            extent.columns.end as isize * COLUMN,
            extent.lines.len() as isize * LINE,
            extent.columns.end,
        )?;
        for Layer { surface, rectangle: Rectangle { columns, lines } } in board.layers(self.index) {
            let spread = surface.spread() as isize;
            write!(
                html,
                "<rect x={} y={} width={} height={} fill={} />",
                columns.start as isize * COLUMN - spread,
                lines.start as isize * LINE - spread,
                columns.len() as isize * COLUMN + 2 * spread,
                lines.len() as isize * LINE + 2 * spread,
                hex(theme.colour_of(surface)),
            )?;
        }
        html.write_str("</svg>")
    }

    /// `comments` says for each byte of `picture` whether it is in a comment.
    fn write_picture(&self, html: &mut Formatter, picture: &str, comments: &[bool]) -> fmt::Result {
        let mut rest = picture;
        for alike in comments.chunk_by(|one, other| one == other) {
            let stretch;
            (stretch, rest) = rest.split_at(alike.len());
            if alike[0] {
                html.write_str("<i>")?;
                self.write_ink(html, stretch)?;
                html.write_str("</i>")?;
            } else {
                self.write_ink(html, stretch)?;
            }
        }
        Ok(())
    }

    fn write_ink(&self, html: &mut Formatter, text: &str) -> fmt::Result {
        if self.look.board.is_some() {
            return Escaped(text).fmt(html);
        }
        for run_and_gap in text.split_inclusive(char::is_whitespace) {
            let (run, gap) = run_and_gap.split_at(run_and_gap.trim_end().len());
            if !run.is_empty() {
                write!(html, "<b>{}</b>", Escaped(run))?;
            }
            html.write_str(gap)?;
        }
        Ok(())
    }
}
