//! Writes a reel as one web page that loads nothing else.
//!
//! Everything that is known about a page is worked out here, and travels as JSON. The script only
//! shows it.

use super::{Look, Pace};
use crate::reel::page::{lines_of, Role};
use crate::view::colours::{hex, COMMENT_ON_PIECE};
use crate::view::comments::in_comment;
use crate::view::layer::{Layer, Rectangle};
use serde_json::{json, Value};
use std::io::{self, Write};
use std::ops::RangeInclusive;

const HTML: &str = include_str!("page.html");
const STYLE: &str = include_str!("style.css");
const SCRIPT: &str = include_str!("player.js");

/// What a web page shows, and how.
pub struct Showcase<'a> {
    /// The name of the file that it was made from.
    pub name: &'a str,
    /// Whether that is a whole reel. If not, it is one program.
    pub is_reel: bool,
    /// The pages that can be flipped to, counted from 1. The others are there to be saved.
    pub pages: RangeInclusive<usize>,
    pub pace: Pace,
    pub look: &'a Look,
}

/// A web page that is being written. It holds none of the reel.
pub struct WebPage<'a, W: Write> {
    output: W,
    look: &'a Look,
    pages_added: usize,
    /// The HTML that follows the pages.
    rest: String,
}

impl<'a, W: Write> WebPage<'a, W> {
    /// Writes all that comes before the pages.
    pub fn new(showcase: &Showcase<'a>, mut output: W) -> io::Result<Self> {
        let html = HTML.replace("/* style.css */", STYLE).replace("/* player.js */", SCRIPT);
        let (head, rest) = html.split_once("/* the reel */").expect("the HTML has a place for it");
        write!(output, "{head}{{\"settings\":{},\"pages\":[", as_text(&settings(showcase)))?;
        Ok(WebPage { output, look: showcase.look, pages_added: 0, rest: rest.into() })
    }

    /// Adds the next page of the reel.
    pub fn add(&mut self, page: &str) -> io::Result<()> {
        let surfaces = self.look.surfaces();
        let layer = |Layer { surface, rectangle: Rectangle { columns, lines } }| {
            let surface = surface.number_in(&surfaces);
            [surface, columns.start, lines.start, columns.len(), lines.len()]
        };
        let layers = Vec::from_iter(self.look.layers(self.pages_added).into_iter().map(layer));
        let comma = if self.pages_added > 0 { "," } else { "" };
        self.pages_added += 1;
        let page = json!({ "parts": parts_of(page), "layers": layers });
        write!(self.output, "{comma}\n{}", as_text(&page))
    }

    /// Ends the file.
    pub fn finish(mut self) -> io::Result<()> {
        write!(self.output, "]}}{}", self.rest)
    }
}

fn settings(showcase: &Showcase) -> Value {
    let Look { frame, theme, .. } = showcase.look;
    let surface = |surface| json!({ "colour": hex(theme.colour_of(surface)), "spread": surface.spread() as f64 / 10.0 });
    let shift = |role| {
        let shift = frame.shift(role);
        json!({ "columns": shift.columns, "lines": shift.lines })
    };
    json!({
        "name": showcase.name,
        "isReel": showcase.is_reel,
        "first": showcase.pages.start(),
        "last": showcase.pages.end(),
        "fps": showcase.pace.fps,
        "pause": showcase.pace.pause.as_secs_f64(),
        "shifts": {
            "picture": shift(Role::Picture),
            "shelf": shift(Role::Shelf),
            "note": shift(Role::Note),
        },
        "surfaces": Vec::from_iter(showcase.look.surfaces().into_iter().map(surface)),
        "style": {
            "columns": frame.size.width,
            "lines": frame.size.height,
            "paper": hex(theme.paper),
            "ink": hex(theme.ink),
            "filler": hex(theme.filler()),
            "faint": hex(theme.faint()),
            "tile": hex(theme.tile()),
            "text": hex(theme.text),
            "comment-on-piece": f64::from(COMMENT_ON_PIECE) / 100.0,
        },
    })
}

/// The text of `page`, cut where its role changes. Each part is that role's name, and then its
/// code and its comments by turns.
fn parts_of(page: &str) -> Vec<Vec<&str>> {
    let (comments, mut offset) = (in_comment(page), 0);
    let mut parts = Vec::new();
    for lines in lines_of(page).chunk_by(|one, other| one.role == other.role) {
        let length: usize =
            page[offset..].split_inclusive('\n').take(lines.len()).map(str::len).sum();
        let mut part = vec![match lines[0].role {
            Role::Picture => "picture",
            Role::Shelf => "shelf",
            Role::Note => "note",
        }];
        if comments[offset] {
            part.push("");
        }
        for alike in comments[offset..][..length].chunk_by(|one, other| one == other) {
            part.push(&page[offset..][..alike.len()]);
            offset += alike.len();
        }
        parts.push(part);
    }
    parts
}

/// JSON that stays text inside a `<script>`: only `</` can end one, and only `<!` can change that.
fn as_text(value: &Value) -> String {
    value.to_string().replace("</", r"<\/").replace("<!", r"\u003c!")
}
