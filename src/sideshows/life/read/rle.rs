//! Reads run-length encoded patterns, with the liberties that Golly allows.

use super::error::PatternError;
use super::line::Line;
use super::live::LiveCells;
use super::rule::{rule_in, Rule};

/// The states from 1 to 24 are `A` to `X`. A `p` before one of those adds 24.
const STATES_PER_PREFIX: u8 = 24;

/// In rules such as LifeHistory, the only extra state that affects how other cells evolve.
const BOUNDARY: u8 = 6;

/// Where the reading has got to.
struct RleReader {
    rule: Rule,
    live: LiveCells,
    x: i64,
    y: i64,
    /// The digits since the last symbol. They may go on over a line break.
    count: Option<i32>,
    is_finished: bool,
}

/// The live cells of the pattern in `lines`.
pub fn read(lines: &[Line]) -> Result<LiveCells, PatternError> {
    let live = LiveCells::default();
    let mut reader =
        RleReader { rule: Rule::Plain, live, x: 0, y: 0, count: None, is_finished: false };
    let mut header: Option<Line> = None;
    let mut has_data = false;
    for &line in lines.iter().filter(|line| !line.text.trim().is_empty()) {
        // Once the pattern has begun, a `!` at the start of a line ends it.
        let is_end = (header.is_some() || has_data) && line.text.trim_start().starts_with('!');
        if line.is_header() && !has_data {
            header = Some(line);
        } else if is_end || !line.is_comment() {
            has_data = true;
            reader.read_line(line)?;
            if reader.is_finished {
                return Ok(reader.live);
            }
            continue;
        }
        reader.rule = rule_in(line)?.unwrap_or(reader.rule);
    }
    // The `!` may be left out, if nothing else is missing.
    if reader.count.is_some() || reader.y + 1 < header.and_then(rows_in).unwrap_or(0) {
        return Err(PatternError::CutShort);
    }
    Ok(reader.live)
}

fn rows_in(header: Line) -> Option<i64> {
    header.after_field("y")?.split([',', ' ']).next()?.parse().ok()
}

impl RleReader {
    fn read_line(&mut self, line: Line) -> Result<(), PatternError> {
        let mut symbols = line.text.chars().zip(1..).filter(|(c, _)| !c.is_whitespace()).peekable();
        while let Some((symbol, column)) = symbols.next() {
            if let Some(digit) = symbol.to_digit(10) {
                let tens = self.count.unwrap_or(0).checked_mul(10);
                let count = tens.and_then(|tens| tens.checked_add_unsigned(digit));
                self.count = Some(count.ok_or(PatternError::TooLarge { line: line.number })?);
                continue;
            }
            // Golly takes a count of 0 for no count.
            let run = i64::from(self.count.take().unwrap_or(1).max(1));
            if symbol == '!' {
                self.is_finished = true;
                break;
            } else if symbol == '$' {
                (self.x, self.y) = (0, self.y + run);
                continue;
            }
            let is_prefix = self.rule != Rule::Plain && matches!(symbol, 'p'..='y');
            let letter = symbols.next_if(|(next, _)| is_prefix && matches!(next, 'A'..='X'));
            match self.state_of(symbol, letter.map(|(letter, _)| letter)) {
                None => return Err(PatternError::StrayInRle { line: line.number, column, symbol }),
                Some(BOUNDARY) => return Err(PatternError::Boundary { line: line.number, column }),
                Some(state) if state % 2 == 1 => {
                    self.live.add(self.x..self.x + run, self.y, line)?
                }
                Some(_) => {}
            }
            self.x += run;
        }
        Ok(())
    }

    /// The state that `symbol` stands for, as a prefix if a `letter` follows it.
    fn state_of(&self, symbol: char, letter: Option<char>) -> Option<u8> {
        let number = |letter: char, first: char| letter as u8 - first as u8 + 1;
        let (state, last_state) = match (symbol, letter, self.rule) {
            ('b' | '.', _, _) | ('B', _, Rule::Plain) => return Some(0),
            // Old collections mark parts of a pattern with `x`, `y` and `z`.
            ('o'..='z', None, _) | ('A' | 'O', _, Rule::Plain) => return Some(1),
            ('A'..='X', _, Rule::WithNotes { last_state }) => (number(symbol, 'A'), last_state),
            ('p', Some(letter), Rule::WithNotes { last_state }) => {
                (STATES_PER_PREFIX + number(letter, 'A'), last_state)
            }
            _ => return None,
        };
        (state <= last_state).then_some(state)
    }
}
