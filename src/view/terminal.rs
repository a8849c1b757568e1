//! Draws a page's own text for a terminal, over the colours of its board.

use super::colours::Depth;
use super::comments::in_comment;
use super::layer::{backdrop, Layer, Rectangle, Surface, BORDER};
use crate::size::Size;
use anstyle::Style;

/// One character on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// What it shows.
    pub glyph: char,
    /// Its colours.
    pub style: Style,
}

/// One row of the screen.
pub type Row = Vec<Mark>;

/// `text` in one style.
pub fn row_of(text: &str, style: Style) -> Row {
    text.chars().map(|glyph| Mark { glyph, style }).collect()
}

/// `text` in the terminal's own colours.
pub fn plain_row(text: &str) -> Row {
    row_of(text, Style::new())
}

/// A picture on the screen.
pub struct Drawn {
    pub rows: Vec<Row>,
    /// The columns to its left and the rows above it, which the board's edge takes.
    pub edge: Size,
}

/// Draws the `picture` of `page` on the colours of its `layers`. The picture must fit `room`.
/// The board's edge is drawn as far as there is room left for it.
pub fn draw_code(
    page: &str,
    picture: &Rectangle,
    layers: &[Layer],
    depth: Depth,
    room: Size,
) -> Drawn {
    let (width, height) = (picture.columns.end, picture.lines.len());
    let above = BORDER.height.min((room.height - height) / 2);
    // Sides without a top would look wrong.
    let beside = if above > 0 { BORDER.width.min((room.width - width) / 2) } else { 0 };

    let surfaces = backdrop(layers, picture);
    let mut rows = Vec::new();
    for row in &surfaces[BORDER.height - above..BORDER.height + height + above] {
        let shown = &row[BORDER.width - beside..BORDER.width + width + beside];
        rows.push(Row::from_iter(shown.iter().map(|&surface| blank(surface, depth))));
    }
    let comments = in_comment(page);
    let mut offset = 0;
    for (number, line) in page.split_inclusive('\n').enumerate() {
        if picture.lines.contains(&number) {
            let y = number - picture.lines.start;
            for (x, (at, glyph)) in line.trim_end().char_indices().take(width).enumerate() {
                let surface = surfaces[BORDER.height + y][BORDER.width + x];
                if glyph != ' ' {
                    let style = depth.text_on(surface, comments[offset + at]);
                    rows[above + y][beside + x] = Mark { glyph, style };
                }
            }
        }
        offset += line.len();
    }
    Drawn { rows, edge: Size::new(beside, above) }
}

/// A cell of `surface` with no code on it. Without colour, a texture tells what it is.
fn blank(surface: Surface, depth: Depth) -> Mark {
    let glyph = match (depth, surface) {
        (Depth::Plain, Surface::Wall | Surface::Edge) => '▒',
        (Depth::Plain, Surface::Gate) => '░',
        (Depth::Plain, Surface::Goal | Surface::GoalEdge(_)) => '·',
        (Depth::Plain, Surface::Halo) => '█',
        _ => ' ',
    };
    Mark { glyph, style: depth.text_on(surface, false) }
}
