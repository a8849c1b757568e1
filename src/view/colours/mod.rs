//! The colours of a board and of plain art, for images, web pages and terminals.

mod depth;

use super::layer::{Surface, RED};
use anstyle::RgbColor;
pub use depth::Depth;

/// Code on a piece. Every piece is light enough for it.
pub const CODE_ON_PIECE: RgbColor = rgb(0x000000);

/// The least contrast that the Web Content Accessibility Guidelines allow small text.
const LEGIBLE: f64 = 4.5;

const BRIGHT_RED: RgbColor = rgb(0xff4a3d);

/// The pieces other than the red one. All are among a terminal's 256 colours, and none is near red.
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

/// A colour written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> RgbColor {
    let [_, red, green, blue] = hex.to_be_bytes();
    RgbColor(red, green, blue)
}

/// `percent` of `ink`, and the rest `ground`.
fn blend(ink: RgbColor, ground: RgbColor, percent: u8) -> RgbColor {
    let level = |ink: u8, ground: u8| {
        let (percent, ink, ground) = (u16::from(percent), u16::from(ink), u16::from(ground));
        ((ink * percent + ground * (100 - percent)) / 100) as u8
    };
    RgbColor(level(ink.0, ground.0), level(ink.1, ground.1), level(ink.2, ground.2))
}

/// The contrast of two colours by the Web Content Accessibility Guidelines, from 1 to 21.
fn contrast(one: RgbColor, other: RgbColor) -> f64 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

fn luminance(RgbColor(red, green, blue): RgbColor) -> f64 {
    let light = |level: u8| match f64::from(level) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue)
}

/// `ink` faded into `ground`, down to `percent` of its strength, but only while it stays legible.
fn faded(ink: RgbColor, ground: RgbColor, percent: u8) -> RgbColor {
    let mut shades = (percent..100).step_by(5).map(|percent| blend(ink, ground, percent));
    shades.find(|&shade| contrast(shade, ground) >= LEGIBLE).unwrap_or(ink)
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

    /// Comments in a picture without pieces. They are nearly as strong as code, because they
    /// gather at the bottom, which would otherwise look paler than the top.
    pub fn filler(self) -> RgbColor {
        faded(self.ink, self.tile(), 85)
    }

    /// Captions and shelves.
    pub fn faint(self) -> RgbColor {
        faded(self.ink, self.tile(), 55)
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

    /// The colour of comments on `surface`.
    pub fn comment_on(self, surface: Surface) -> RgbColor {
        faded(CODE_ON_PIECE, self.colour_of(surface), 55)
    }

    /// One colour for comments that is legible on every piece, since the red one is the darkest.
    pub fn comment_on_any_piece(self) -> RgbColor {
        self.comment_on(Surface::Piece(RED))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_is_measured_as_the_guidelines_do() {
        let on_white = |hex| (100.0 * contrast(rgb(hex), rgb(0xffffff))).round();
        assert_eq!([0x000000, 0x767676, 0xff0000].map(on_white), [2100.0, 454.0, 400.0]);
    }

    #[test]
    fn all_text_is_legible() {
        for theme in [Theme::DARK, Theme::LIGHT] {
            for text in [theme.text, theme.ink, theme.filler(), theme.faint()] {
                assert!(contrast(text, theme.paper).min(contrast(text, theme.tile())) >= 4.5);
            }
            for piece in (0..32).map(Surface::Piece) {
                let (comment, ground) = (theme.comment_on(piece), theme.colour_of(piece));
                assert!(contrast(comment, ground) >= 4.5 && comment != CODE_ON_PIECE);
                assert!(contrast(theme.comment_on_any_piece(), ground) >= 4.5);
            }
        }
    }
}
