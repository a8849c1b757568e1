//! Finds the values at the head of a page's `main`, among its tokens.

use crate::puzzle::read::{DrawnRow, Location, TypedDrawing};
use crate::puzzle::Rules;
use crate::rust::lex::{Lexer, Position, Token};
use crate::templates::puzzle::draw::GUTTER_HEIGHT;
use rustc_lexer::unescape::unescape_str;

/// What `START=["A.."],GOAL=["..A"],CARS=false,b=80,c=70,d=1` says.
pub struct Header {
    pub drawing: TypedDrawing,
    /// How many lines a cell has. Its width is no use here, since a page may have widened it.
    pub cell_height: usize,
    /// How many lines lie between the picture and the caption.
    pub foot: usize,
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
        let is_format_1 = self.take()?.text != "START";
        self.skip("=")?;
        let start = self.rows()?;
        let goal = self.next_binding()?.rows()?;
        let are_cars = self.next_binding()?.take()?.text.parse().ok()?;
        let _width = self.next_binding()?.take()?;
        let mut cell_height: usize = self.next_binding()?.take()?.text.parse().ok()?;
        let mut foot: usize = self.next_binding()?.take()?.text.parse().ok()?;
        if !is_format_1 {
            // That was the height of the room, which the rows share.
            foot = foot.saturating_add(cell_height % start.len());
            cell_height = (cell_height / start.len()).saturating_sub(GUTTER_HEIGHT);
        }
        let rules = if are_cars { Rules::RushHour } else { Rules::Klotski };
        Some(Header {
            drawing: TypedDrawing { start, goal, rules, is_format_1 },
            cell_height,
            foot,
        })
    }

    /// Reads an array of one string or more.
    fn rows(&mut self) -> Option<Vec<DrawnRow>> {
        self.skip("[")?;
        let mut rows = Vec::new();
        loop {
            let literal = self.take()?;
            let Position { line, column } = literal.position;
            let at = Location { line, column: column + 1 };
            let mut symbols = String::new();
            let typed = literal.text.strip_prefix('"')?.strip_suffix('"')?;
            unescape_str(typed, &mut |_, symbol| symbols.push(symbol.unwrap_or('\\')));
            rows.push(DrawnRow { symbols, at });
            self.skip(",");
            if self.skip("]").is_some() {
                return Some(rows);
            }
        }
    }

    /// Passes over `, name =`.
    fn next_binding(&mut self) -> Option<&mut Self> {
        self.skip(",")?;
        self.take()?;
        self.skip("=")?;
        Some(self)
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
