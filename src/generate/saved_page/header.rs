//! Finds the values at the head of a page's `main`, among its tokens.

use crate::puzzle::read::{DrawnRow, Location};
use crate::puzzle::Rules;
use crate::rust::lex::{Lexer, Position, Token};

/// What `a=["A.."],b=["..A"],c=false,d=18,e=13,f=1` says, whatever the letters.
pub struct Header {
    pub start: Vec<DrawnRow>,
    pub goal: Vec<DrawnRow>,
    pub rules: Rules,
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
        let start = self.rows()?;
        let goal = self.next_binding()?.rows()?;
        let are_cars = self.next_binding()?.take()?.text.parse().ok()?;
        let _cell_width = self.next_binding()?.take()?;
        let cell_height = self.next_binding()?.take()?.text.parse().ok()?;
        let foot = self.next_binding()?.take()?.text.parse().ok()?;
        let rules = if are_cars { Rules::RushHour } else { Rules::Klotski };
        Some(Header { start, goal, rules, cell_height, foot })
    }

    /// Reads an array of one string or more.
    fn rows(&mut self) -> Option<Vec<DrawnRow>> {
        self.skip("[")?;
        let mut rows = Vec::new();
        loop {
            let literal = self.take()?;
            let Position { line, column } = literal.position;
            let at = Location { line, column: column + 1 };
            let symbols = literal.text.strip_prefix('"')?.strip_suffix('"')?.into();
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
