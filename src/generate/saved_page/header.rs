//! Finds the values at the head of a page's `main`, among its tokens, and compares the page's
//! picture with a position.

use crate::generate::solved::{setup_of, tiling_of};
use crate::puzzle::read::{DrawnRow, Location, TypedDrawing};
use crate::puzzle::{bits, Puzzle, Rules};
use crate::rust::lex::{Lexer, Token};
use crate::size::Size;
use crate::templates::puzzle::draw::{draw, GUTTER_HEIGHT};
use rustc_lexer::unescape::unescape_str;
use std::str::FromStr;

/// What `START=["A.."],GOAL=["..A"],CARS=false,b=80,c=70,d=1` says.
pub struct Header {
    pub drawing: TypedDrawing,
    /// How many lines a cell has. Its width is no use here, since a page may have widened it.
    cell_height: usize,
    /// How many lines lie between the picture and the caption.
    foot: usize,
}

impl Header {
    /// The header of `page`, if it has one.
    pub fn find(page: &str) -> Option<Self> {
        let tokens = Vec::from_iter(Lexer::new(page).map_while(Result::ok));
        (0..tokens.len()).find_map(|first| Cursor(&tokens[first..]).header())
    }
}

/// The tokens that are still to be read.
struct Cursor<'a>(&'a [Token]);

impl<'a> Cursor<'a> {
    fn header(&mut self) -> Option<Header> {
        // In format 1 the names are single letters, and only their order says what they mean.
        let is_format_1 = self.0.first()?.text.len() == 1;
        let name = |name: &'static str| (!is_format_1).then_some(name);
        let start = self.binding(name("START"))?.rows()?;
        let goal = self.binding(name("GOAL"))?.rows()?;
        let are_cars = self.binding(name("CARS"))?.value()?;
        let _width: usize = self.binding(None)?.value()?;
        let mut cell_height: usize = self.binding(None)?.value()?;
        let mut foot: usize = self.binding(None)?.value()?;
        if !is_format_1 {
            // After format 1, that value is the height of all the rows together, with gutters.
            foot = foot.saturating_add(cell_height % start.len());
            cell_height = (cell_height / start.len()).saturating_sub(GUTTER_HEIGHT);
        }
        let rules = if are_cars { Rules::RushHour } else { Rules::Klotski };
        let drawing = TypedDrawing { start, goal, rules, is_format_1 };
        Some(Header { drawing, cell_height, foot })
    }

    /// Reads an array of one string or more.
    fn rows(&mut self) -> Option<Vec<DrawnRow>> {
        self.skip("[")?;
        let mut rows = Vec::new();
        loop {
            let literal = self.take()?;
            let at = Location { column: literal.position.column + 1, ..literal.position };
            let mut symbols = String::new();
            let typed = literal.text.strip_prefix('"')?.strip_suffix('"')?;
            unescape_str(typed, &mut |_, symbol| symbols.push(symbol.unwrap_or('\\')));
            rows.push(DrawnRow { symbols, at });
            let has_comma = self.skip(",").is_some();
            if self.skip("]").is_some() {
                return self.skip(",").and(Some(rows));
            }
            has_comma.then_some(())?;
        }
    }

    /// Passes over `name =`. Without a `name`, any is accepted.
    fn binding(&mut self, name: Option<&str>) -> Option<&mut Self> {
        self.take().filter(|token| name.is_none_or(|name| token.text == name))?;
        self.skip("=").and(Some(self))
    }

    /// Reads one token, and the comma after it.
    fn value<T: FromStr>(&mut self) -> Option<T> {
        let value = self.take()?.text.parse().ok();
        self.skip(",").and(value)
    }

    /// Passes over the next token if it is `text`.
    fn skip(&mut self, text: &str) -> Option<&'a Token> {
        self.0.first().filter(|token| token.text == text)?;
        self.take()
    }

    fn take(&mut self) -> Option<&'a Token> {
        self.0.split_off_first()
    }
}

/// Whether the ink of `page`, whose last line is its caption, shows the start of `puzzle`.
pub fn shows(page: &str, header: &Header, puzzle: &Puzzle) -> bool {
    let Some(picture) = picture_lines(page, header, puzzle.size) else { return false };
    // The longest line ends with the last column that a piece covers.
    let longest = picture.iter().map(|line| line.len()).max().unwrap_or(0);
    let columns = bits(puzzle.covered()).map(|bit| bit as usize % puzzle.stride() + 1);
    let covered = Size::new(columns.max().unwrap_or(1), puzzle.size.height);
    let cell = tiling_of(covered).largest_cell(Size::new(longest, picture.len()));

    let setup = setup_of(&puzzle.drawing(), 1);
    let ink = picture.iter().map(|line| line.replace(|symbol| symbol != ' ', "#"));
    cell.area() > 0 && draw(&setup.board, &setup.start, cell).lines().eq(ink)
}

/// The lines of the picture. They are counted up from the caption, since pasting may have dropped
/// or added empty lines at the top.
fn picture_lines<'a>(page: &'a str, header: &Header, grid: Size) -> Option<Vec<&'a str>> {
    if header.cell_height > page.len() {
        return None;
    }
    let height = tiling_of(grid).picture(Size::new(1, header.cell_height)).height;
    let upwards = page.trim_end().lines().rev().skip(1).skip(header.foot).map(str::trim_end);
    let mut lines = Vec::from_iter(upwards.chain(std::iter::repeat("")).take(height));
    lines.reverse();
    Some(lines)
}
