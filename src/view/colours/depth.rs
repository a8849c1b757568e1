//! Brings a board's colours down to those that a terminal can show.

use super::{rgb, Theme, CODE_ON_PIECE};
use crate::view::layer::{Surface, RED};
use anstyle::{Ansi256Color, AnsiColor, Color, RgbColor, Style};

/// The pieces but the red one, in a terminal of 16 colours. Dark blue would hide their code.
const BASIC_PIECES: [AnsiColor; 11] = {
    use AnsiColor::*;
    [
        BrightBlue,
        BrightYellow,
        Cyan,
        White,
        BrightMagenta,
        BrightGreen,
        Yellow,
        BrightCyan,
        BrightWhite,
        Green,
        Magenta,
    ]
};

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// No colours: the terminal has none, or the user wants none.
    Plain,
    /// The 16 colours that have names.
    Basic,
    /// xterm's 256 colours.
    Indexed,
    /// Any mix of red, green and blue.
    True,
}

impl Depth {
    /// The colour of `surface`, or `None` where the terminal's own background shows.
    pub fn colour_of(self, surface: Surface) -> Option<Color> {
        Some(match (self, surface) {
            (Depth::Plain, _) | (_, Surface::Floor) => return None,
            (Depth::Basic, Surface::Edge | Surface::Wall) => AnsiColor::BrightBlack.into(),
            (Depth::Basic, Surface::Gate) => AnsiColor::Blue.into(),
            (Depth::Basic, Surface::Halo) => AnsiColor::BrightWhite.into(),
            (Depth::Basic, Surface::GoalEdge(RED) | Surface::Goal) => AnsiColor::Red.into(),
            (Depth::Basic, Surface::Piece(RED)) => AnsiColor::BrightRed.into(),
            (Depth::Basic, Surface::Piece(number) | Surface::GoalEdge(number)) => {
                BASIC_PIECES[(number - 1) % BASIC_PIECES.len()].into()
            }
            // In a terminal the goal's border touches the red piece, so it needs a darker red.
            (_, Surface::GoalEdge(RED)) => self.nearest(rgb(0xaf0000)),
            // The nearest of the 256 colours to the usual red is pink.
            (Depth::Indexed, Surface::Piece(RED)) => self.nearest(rgb(0xff0000)),
            _ => self.nearest(Theme::DARK.colour_of(surface)),
        })
    }

    /// The style of a character on `surface`.
    pub fn text_on(self, surface: Surface, is_comment: bool) -> Style {
        let text = match (self, surface) {
            (Depth::Plain, Surface::Piece(RED)) => return Style::new().invert(),
            (Depth::Basic, Surface::Piece(_)) => Some(AnsiColor::Black.into()),
            (Depth::Indexed | Depth::True, Surface::Piece(_)) if is_comment => {
                Some(self.nearest(Theme::DARK.comment_on(surface)))
            }
            (Depth::Indexed | Depth::True, Surface::Piece(_)) => Some(self.nearest(CODE_ON_PIECE)),
            _ => None,
        };
        Style::new().fg_color(text).bg_color(self.colour_of(surface))
    }

    fn nearest(self, colour: RgbColor) -> Color {
        if self == Depth::True {
            return colour.into();
        }
        // Colours 16 to 231 are a cube, with the levels 0, 95, 135, 175, 215 and 255.
        let step = |level: u8| if level < 48 { 0 } else { ((level - 35) / 40).max(1) };
        Ansi256Color(16 + 36 * step(colour.r()) + 6 * step(colour.g()) + step(colour.b())).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn pieces_differ_from_each_other_and_from_the_board() {
        for (depth, pieces) in [(Depth::True, 32), (Depth::Indexed, 32), (Depth::Basic, 12)] {
            let board = [Surface::Edge, Surface::Floor, Surface::GoalEdge(RED)];
            let surfaces = (0..pieces).map(Surface::Piece).chain(board);
            let colours: HashSet<_> = surfaces.map(|surface| depth.colour_of(surface)).collect();
            assert_eq!(colours.len(), pieces + board.len(), "{depth:?}");
        }
    }

    #[test]
    fn the_cube_is_indexed_as_xterm_does() {
        let nearest = [0x000000, 0x5f87af, 0xd7ff00].map(|hex| Depth::Indexed.nearest(rgb(hex)));
        assert_eq!(nearest, [16, 67, 190].map(|index| Ansi256Color(index).into()));
    }
}
