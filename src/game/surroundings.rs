//! What a player has added to a game's file, which saving must keep.

use super::read::shelf_line;
use super::write::Printer;
use crate::rust::lex::{Lexer, TokenClass};
use crate::templates::game::game_text::DISTANCE;
use crate::templates::programs::game::UNKNOWN;
use crate::text::clean;

/// How many brackets are open around the pieces.
const BOARD_DEPTH: u32 = 2;

/// All of a game's file but its page.
#[derive(Default)]
pub struct Surroundings {
    /// Everything before the shelf.
    above: String,
    /// The player's text from the shelf on. It all goes under the page, where no piece can slide
    /// over it.
    below: String,
    has_crlf: bool,
}

impl Surroundings {
    /// The surroundings of the page in `text`, which is one of those that `printer` makes.
    pub fn of(text: &str, printer: &Printer) -> Self {
        let mut above = String::from_iter(text.chars().next().filter(|&first| first == '\u{feff}'));
        let has_crlf = text.split('\n').next().is_some_and(|line| line.ends_with('\r'));
        let text = clean(text);
        let mut lines = text.split_inclusive('\n');
        above.extend(lines.by_ref().take(shelf_line(&text).unwrap_or(1) - 1));

        let page = String::from_iter(lines);
        let mut widths = printer.widths();
        let (mut below, mut end, mut piece_end) = (String::new(), 0, 0_usize);
        for token in Lexer::new(&page).flatten().filter(|token| !token.in_doc_comment) {
            below += &players_comment(&page[end..token.offset], piece_end.saturating_sub(end));
            end = token.offset + token.text.len();
            match (token.position.line, token.depth, token.kind) {
                (2.., 0, _) => break,
                (2.., BOARD_DEPTH, TokenClass::Word) => {
                    let width = widths.get_mut(&*token.text).and_then(Vec::pop);
                    piece_end = token.offset + width.unwrap_or(0);
                }
                _ => {}
            }
        }
        below += &without_own_comments(&page[end..], printer);
        Surroundings { above, below, has_crlf }
    }

    /// The text of the file with `page` in it.
    pub fn around(&self, page: &str) -> String {
        let text = format!("{}{page}{}", self.above, self.below);
        if self.has_crlf {
            text.replace('\n', "\r\n")
        } else {
            text
        }
    }
}

/// The player's comments in a `gap` between two tokens, as whole lines. The page's own are `/**/`
/// between two words, and the filler without spaces that takes exactly the `room` left in a piece.
fn players_comment(gap: &str, room: usize) -> String {
    let is_filler = |text: &&str| text.find("*/") == room.checked_sub(2) && !text.contains(' ');
    let rest = match gap.get(..room).filter(|text| text.starts_with("/*")).filter(is_filler) {
        Some(filler) => &gap[filler.len()..],
        None => gap.strip_prefix("/**/").unwrap_or(gap),
    };
    match rest.trim() {
        "" => String::new(),
        comment => format!("{comment}\n"),
    }
}

/// The `tail` that follows a board's closing braces, without the comments that the page writes
/// there. One that the player has added words to is the player's.
fn without_own_comments(tail: &str, printer: &Printer) -> String {
    let mut lines = Vec::from_iter(tail.split_inclusive('\n'));
    // The first line is what is left of the one with the braces.
    if lines.first().is_some_and(|rest| rest.trim().is_empty()) {
        lines.remove(0);
    }
    let fixed = printer.fixed_comments();
    lines.retain(|line| !fixed.iter().any(|comment| comment == line.trim()));
    if let Some(distance) = lines.iter().position(|line| gives_distance(line)) {
        lines.remove(distance);
        if let Some(steps) = lines[distance..].iter().position(|line| lists_steps(line)) {
            lines.remove(distance + steps);
        }
    }
    lines.concat()
}

/// Whether `line` is like `// Steps to go: 7`.
fn gives_distance(line: &str) -> bool {
    let distance = line.trim().strip_prefix(DISTANCE);
    distance.is_some_and(|steps| steps == UNKNOWN || steps.parse::<usize>().is_ok())
}

/// Whether `line` is like `// a2U c1L`.
fn lists_steps(line: &str) -> bool {
    let is_step = |word: &str| {
        matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9', .., b'U' | b'D' | b'L' | b'R'])
    };
    line.trim().strip_prefix("//").is_some_and(|list| list.split_whitespace().all(is_step))
}
