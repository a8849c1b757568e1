//! The colours of a board and of plain art, for images, web pages and terminals.

use super::layer::{Surface, RED};
use anstyle::{Ansi256Color, AnsiColor, Color, RgbColor, Style};

/// Code on a piece. Every piece is light enough for it.
pub const CODE_ON_PIECE: RgbColor = rgb(0x000000);

/// How strong a comment on a piece is beside code, in percent.
pub const COMMENT_ON_PIECE: u8 = 40;

const BRIGHT_RED: RgbColor = rgb(0xff4a3d);

/// The other pieces. All are among a terminal's 256 colours, and none is near red.
///
/// They were picked to lie far apart in Oklab, both as they are and as the model of Machado,
/// Oliveira and Fernandes (2009) shows them to each of the three kinds of colour blindness.
/// The earlier in the list, the more distinct.
const PIECES: [u32; 31] = [
    0x8787ff, 0xffff87, 0x00d7af, 0xafd7ff, 0xd7af5f, 0xaf87af, 0x5fffd7, 0xd7d75f, 0xafafff,
    0x87af87, 0xd787d7, 0xffafd7, 0xafffaf, 0xd7ffff, 0x00afd7, 0xffaf00, 0x00af5f, 0xafd787,
    0xafaf00, 0x8787d7, 0xffd787, 0xffd7ff, 0x00afff, 0xafafd7, 0x5fafaf, 0x87d7d7, 0x87d75f,
    0x00d7ff, 0xffffd7, 0xff87d7, 0xd7d7af,
];

/// The other pieces in a terminal of 16 colours. Dark blue would hide the code.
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

/// A colour written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> RgbColor {
    let [_, red, green, blue] = hex.to_be_bytes();
    RgbColor(red, green, blue)
}

/// `percent` of `ink`, and the rest `ground`.
pub fn blend(ink: RgbColor, ground: RgbColor, percent: u8) -> RgbColor {
    let level = |ink: u8, ground: u8| {
        let (percent, ink, ground) = (u16::from(percent), u16::from(ink), u16::from(ground));
        ((ink * percent + ground * (100 - percent)) / 100) as u8
    };
    RgbColor(level(ink.0, ground.0), level(ink.1, ground.1), level(ink.2, ground.2))
}

/// `#rrggbb`, as style sheets and vim spell a colour.
pub fn hex(RgbColor(red, green, blue): RgbColor) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The colours that depend on whether the paper is dark or light.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Behind everything.
    pub paper: RgbColor,
    /// Code that is not on a piece.
    pub ink: RgbColor,
    /// Prose, on a web page.
    pub text: RgbColor,
    floor: RgbColor,
    edge: RgbColor,
}

impl Theme {
    pub const DARK: Theme = Theme {
        paper: rgb(0x0e1015),
        ink: rgb(0xffd28a),
        text: rgb(0xd5d7dc),
        floor: rgb(0x1a1d26),
        edge: rgb(0x666a72),
    };

    pub const LIGHT: Theme = Theme {
        paper: rgb(0xfcfbf7),
        ink: rgb(0x8a2e00),
        text: rgb(0x2b2a28),
        floor: rgb(0xdedbd3),
        edge: rgb(0x8a8780),
    };

    /// Behind each character of a picture without pieces, so that its shape shows from afar.
    pub fn tile(self) -> RgbColor {
        blend(self.ink, self.paper, 22)
    }

    /// Comments in such a picture. They gather at its bottom, so any fainter and it has two tones.
    pub fn filler(self) -> RgbColor {
        blend(self.ink, self.paper, 88)
    }

    /// Captions and shelves.
    pub fn faint(self) -> RgbColor {
        blend(self.ink, self.paper, 65)
    }

    /// The colour of `surface`.
    pub fn colour_of(self, surface: Surface) -> RgbColor {
        match surface {
            Surface::Edge | Surface::Wall => self.edge,
            Surface::Floor => self.floor,
            Surface::Gate => rgb(0x5f5f00),
            Surface::Halo => rgb(0xffffff),
            Surface::Piece(RED) => BRIGHT_RED,
            Surface::Piece(number) => rgb(PIECES[(number - 1) % PIECES.len()]),
            Surface::GoalEdge(number) => self.colour_of(Surface::Piece(number)),
            Surface::Goal => blend(rgb(0xff0000), self.floor, 28),
        }
    }

    /// The colour of comments on `surface`: between it and code.
    pub fn comment_on(self, surface: Surface) -> RgbColor {
        blend(CODE_ON_PIECE, self.colour_of(surface), COMMENT_ON_PIECE)
    }
}

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// None, or the user wants none.
    Plain,
    /// The 16 that have names.
    Basic,
    /// xterm's 256.
    Indexed,
    /// Any.
    True,
}

impl Depth {
    /// The colour of `surface`, unless that is the terminal's own.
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
            // Here it fills the gutter and touches the piece, from which it must differ.
            (_, Surface::GoalEdge(RED)) => self.nearest(rgb(0xaf0000)),
            // The nearest would be pink.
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

    /// By the measure of the Web Content Accessibility Guidelines, for small text.
    #[test]
    fn code_is_legible_on_every_piece() {
        let light = |level: u8| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4);
        for RgbColor(red, green, blue) in
            (0..32).map(Surface::Piece).map(|piece| Theme::DARK.colour_of(piece))
        {
            let luminance = 0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue);
            assert!((luminance + 0.05) / 0.05 >= 4.5);
        }
    }

    #[test]
    fn the_cube_is_indexed_as_xterm_does() {
        let nearest = [0x000000, 0x5f87af, 0xd7ff00].map(|hex| Depth::Indexed.nearest(rgb(hex)));
        assert_eq!(nearest, [16, 67, 190].map(|index| Ansi256Color(index).into()));
    }
}
