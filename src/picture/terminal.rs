//! Turns art with terminal codes into plain text of the same shape.
//!
//! This is not a terminal emulator. It handles colours and moving right, and refuses any code
//! that would put a character anywhere but after the previous one.

use super::{PictureError, MOST_CELLS};
use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};
use std::collections::HashSet;
use unicode_width::UnicodeWidthStr;

/// Stands for a space on a coloured background.
const PAINT: char = '@';

/// Half blocks and the like. They draw with their background, and are not written on it.
const BLOCKS: std::ops::RangeInclusive<char> = '\u{2580}'..='\u{259f}';

/// A background, as the numbers that chose it.
type Colour = Vec<u16>;

/// What `text`, whose lines end in `\n`, shows on a terminal.
///
/// A space on a coloured background becomes ink, unless text is written on that colour.
pub fn without_codes(text: String) -> Result<String, PictureError> {
    if !text.contains('\x1b') {
        return Ok(text);
    }
    let mut screen = Screen::show(&text, HashSet::new())?;
    if !screen.written_on.is_empty() {
        screen = Screen::show(&text, screen.written_on)?;
    } else if screen.backgrounds.len() > 1 && is_solid_rectangle(&screen.text) {
        return Err(PictureError::OnlyColours);
    }
    Ok(screen.text)
}

fn is_solid_rectangle(text: &str) -> bool {
    let mut widths = text.trim_matches('\n').lines().map(str::width);
    let first = widths.next();
    !text.contains(' ') && widths.all(|width| Some(width) == first)
}

#[derive(Default)]
struct Screen {
    text: String,
    has_ink: bool,
    background: Option<Colour>,
    is_reversed: bool,
    /// The backgrounds on which a space stays blank.
    paper: HashSet<Colour>,
    /// Every background that has been met.
    backgrounds: HashSet<Colour>,
    /// The backgrounds that text was written on.
    written_on: HashSet<Colour>,
    /// Whether a code has been met that cannot be followed.
    is_lost: bool,
}

impl Screen {
    fn show(text: &str, paper: HashSet<Colour>) -> Result<Self, PictureError> {
        let mut screen = Screen { paper, ..Screen::default() };
        let mut parser = Parser::<DefaultCharAccumulator>::new();
        for (line, number) in text.lines().zip(1..) {
            line.bytes().for_each(|byte| parser.advance(&mut screen, byte));
            // A code that never ends would swallow this space.
            let length = screen.text.len();
            parser.advance(&mut screen, b' ');
            if screen.is_lost || screen.text.len() == length {
                return Err(PictureError::TerminalCode { line: number });
            }
            screen.text.truncate(length);
            screen.text.push('\n');
        }
        Ok(screen)
    }

    fn select_colours(&mut self, params: &Params) {
        let mut params = params.iter();
        while let Some(param) = params.next() {
            let mut colour = param.to_vec();
            // `48;5;N` and `48;2;R;G;B` each choose one colour.
            if let [38 | 48 | 58] = param {
                colour.extend(params.next().unwrap_or_default());
                let numbers = if colour.get(1) == Some(&2) { 3 } else { 1 };
                colour.extend(params.by_ref().take(numbers).flatten());
            }
            match colour[0] {
                0 => (self.background, self.is_reversed) = (None, false),
                7 => self.is_reversed = true,
                27 => self.is_reversed = false,
                // ANSI art asks for plain black where it means no background.
                40 | 49 => self.background = None,
                41..=48 | 100..=107 => self.background = Some(colour),
                _ => {}
            }
        }
    }
}

impl Perform for Screen {
    fn print(&mut self, mut character: char) {
        let background = if self.is_reversed { Some(vec![7]) } else { self.background.clone() };
        if let Some(colour) = background {
            if character == ' ' && !self.paper.contains(&colour) {
                character = PAINT;
            } else if character != ' ' && !BLOCKS.contains(&character) {
                self.written_on.insert(colour.clone());
            }
            self.backgrounds.insert(colour);
        }
        self.has_ink |= character != ' ';
        self.text.push(character);
    }

    fn execute(&mut self, control: u8) {
        self.text.push(control.into());
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, action: u8) {
        let numbers = || params.iter().map(|param| usize::from(param[0]));
        let first = numbers().next().unwrap_or(0);
        match action {
            b'm' => self.select_colours(params),
            b'C' if self.text.len() + first < MOST_CELLS => self.text += &" ".repeat(first.max(1)),
            // Modes, saving the cursor, and erasing what lies ahead of it.
            b'h' | b'l' | b's' | b'q' => {}
            b'J' | b'K' if first == 0 => {}
            // Going left from a line's start, or clearing that line.
            b'D' | b'K' if self.text.is_empty() || self.text.ends_with('\n') => {}
            // Clearing the screen and going home, before anything is drawn.
            b'J' | b'H' | b'f'
                if !self.has_ink && (action == b'J' || numbers().all(|at| at <= 1)) => {}
            _ => self.is_lost = true,
        }
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, action: u8) {
        let chooses_characters = !intermediates.is_empty();
        let ends_string = action == b'\\';
        self.is_lost |= !(chooses_characters || ends_string);
    }

    /// The start of a sixel image, or of other data for the terminal.
    fn hook(&mut self, _: &Params, _: &[u8], _: bool, _: u8) {
        self.is_lost = true;
    }
}
