//! Draws a game in progress: its page over the board, whose walls, gates and goal are known here.

use super::charts::{add_charts, chart_width};
use super::placed::{Arrangement, Placed};
use super::session::Session;
use super::square::Square;
use crate::game::cells::cell_within;
use crate::game::write::Printer;
use crate::generate::tiling_of;
use crate::puzzle::{bits, Area, Puzzle};
use crate::size::Size;
use crate::templates::game::blocks::TOP_LINE;
use crate::templates::puzzle::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};
use crate::view::colours::Depth;
use crate::view::layer::{Layer, Rectangle, Surface, BORDER, RED};
use crate::view::terminal::{draw_code, plain_row, row_of, Drawn};
use anstyle::AnsiColor;

/// The cell with which `puzzle` fits `room`: with its charts and its edge if it can, else with its
/// edge, else bare above a row of column letters.
pub fn fitting_cell(puzzle: &Puzzle, room: Size) -> Option<Size> {
    let edges = Size::new(2 * BORDER.width, 2 * BORDER.height);
    let with_charts = Size { width: edges.width + chart_width(puzzle), ..edges };
    [with_charts, edges, Size::new(0, 1)].into_iter().find_map(|around| {
        let width = room.width.checked_sub(around.width)?;
        cell_within(puzzle.size, Size::new(width, room.height.checked_sub(around.height)?))
    })
}

/// One position, ready to be drawn.
pub struct Scene<'a> {
    session: &'a Session,
    puzzle: &'a Puzzle,
    page: String,
    cell: Size,
    /// Where the board lies on the page.
    picture: Rectangle,
    pieces: Vec<Placed>,
    goals: Vec<Placed>,
}

impl<'a> Scene<'a> {
    /// The position of `session`, on the page that `printer` makes of it.
    pub fn new(session: &'a Session, printer: &Printer) -> Self {
        let (puzzle, page) = (&session.recipe().puzzle, session.page(printer));
        let cell = printer.table.cell;
        let size = tiling_of(puzzle.size).picture(cell);
        let picture = Rectangle { columns: 0..size.width, lines: TOP_LINE..TOP_LINE + size.height };

        let Arrangement { pieces, goals } = Arrangement::of(session);
        Scene { session, puzzle, page, cell, picture, pieces, goals }
    }

    /// The page's last two comments on one line: the distance, and the legal steps.
    pub fn last_comments(&self) -> String {
        let lines = Vec::from_iter(self.page.lines());
        lines[lines.len() - 2..].join("   ")
    }

    /// The room that the board needs, with a row for the letters of its columns.
    pub fn least_room(&self) -> Size {
        Size::new(self.picture.columns.len(), self.picture.lines.len() + 1)
    }

    /// The board within `room`, which it must fit, and the charts if they fit too.
    pub fn draw(&self, depth: Depth, room: Size) -> Drawn {
        let beside_charts = room.width.saturating_sub(chart_width(self.puzzle));
        let board_room = Size { width: beside_charts.max(self.least_room().width), ..room };
        let mut drawn = draw_code(&self.page, &self.picture, &self.layers(), depth, board_room);
        self.name_squares(&mut drawn, depth);
        add_charts(&mut drawn.rows, self.puzzle, &self.goals, &self.pieces, depth, room);
        drawn
    }

    /// The square at a column and a row of the screen, where the board is drawn within an `edge`.
    pub fn square_at(&self, column: usize, row: usize, edge: Size) -> Square {
        let cells = |place: usize, edge: usize, pitch: usize| {
            (place as isize - edge as isize).div_euclid(pitch as isize)
        };
        Square {
            column: cells(column, edge.width, self.cell.width + GUTTER_WIDTH),
            row: cells(row, edge.height, self.cell.height + GUTTER_HEIGHT),
        }
    }

    /// The piece that covers `square`.
    pub fn piece_on(&self, square: Square) -> Option<usize> {
        let x = usize::try_from(square.column).ok().filter(|&x| x < self.puzzle.size.width)?;
        let y = usize::try_from(square.row).ok().filter(|&y| y < self.puzzle.size.height)?;
        self.pieces.iter().position(|piece| piece.cells & self.puzzle.cell(x, y) != 0)
    }

    /// Writes the rows' numbers on the left edge, and the columns' letters on the bottom one.
    /// Without an edge, the letters get a row of their own.
    fn name_squares(&self, drawn: &mut Drawn, depth: Depth) {
        let Drawn { rows, edge } = drawn;
        let white = (depth != Depth::Plain).then_some(AnsiColor::BrightWhite.into());
        let style = depth.text_on(Surface::Edge, false).fg_color(white).bold();
        if edge.height == 0 {
            rows.push(plain_row(&" ".repeat(rows[0].len())));
        }
        let mut write = |row: usize, column: usize, text: String| {
            rows[row].splice(column..column + text.len(), row_of(&text, style));
        };
        let bottom = edge.height + self.picture.lines.len();
        for (x, letter) in (0..self.puzzle.size.width).zip('a'..) {
            let middle = x * (self.cell.width + GUTTER_WIDTH) + self.cell.width / 2;
            write(bottom, edge.width + middle, letter.into());
        }
        for y in 0..self.puzzle.size.height {
            let middle = y * (self.cell.height + GUTTER_HEIGHT) + (self.cell.height - 1) / 2;
            let number = (y + 1).to_string();
            if number.len() <= edge.width {
                write(edge.height + middle, 0, number);
            }
        }
    }

    fn layers(&self) -> Vec<Layer> {
        let whole = |surface| Layer { surface, rectangle: self.picture.clone() };
        let mut layers = vec![whole(Surface::Edge), whole(Surface::Floor)];
        let mut add = |surface, cells| {
            let rectangles = self.rectangles(cells).into_iter();
            layers.extend(rectangles.map(|rectangle| Layer { surface, rectangle }));
        };
        let Size { width, height } = self.puzzle.size;
        let all_cells: Area =
            (0..width * height).map(|at| self.puzzle.cell(at % width, at / width)).sum();
        add(Surface::Wall, all_cells & !self.puzzle.floor);
        let chosen = &self.pieces[self.session.chosen()];
        // Outlines side by side would hide each other, so of several only the chosen piece's shows.
        let is_outlined = |goal: &&Placed| self.goals.len() == 1 || goal.colour == chosen.colour;
        for goal in self.goals.iter().filter(is_outlined) {
            add(Surface::GoalEdge(goal.colour), goal.cells);
        }
        for goal in self.goals.iter().filter(|goal| goal.colour == RED) {
            add(Surface::Goal, goal.cells);
        }
        add(Surface::Gate, self.puzzle.gates);
        add(Surface::Halo, chosen.cells);
        for piece in &self.pieces {
            add(Surface::Piece(piece.colour), piece.cells);
        }
        layers
    }

    /// The characters of `cells`, and of the gutters between them.
    fn rectangles(&self, cells: Area) -> Vec<Rectangle> {
        let stride = self.puzzle.stride();
        let mut rectangles = Vec::new();
        for bit in bits(cells).map(|bit| bit as usize) {
            let left = bit % stride * (self.cell.width + GUTTER_WIDTH);
            let top = self.picture.lines.start + bit / stride * (self.cell.height + GUTTER_HEIGHT);
            for block in [Size::new(1, 1), Size::new(2, 1), Size::new(1, 2), Size::new(2, 2)] {
                let row: Area = (1 << block.width) - 1;
                let needed = (row | row << (block.height - 1) * stride) << bit;
                if cells & needed == needed {
                    let Size { width, height } = tiling_of(block).picture(self.cell);
                    rectangles
                        .push(Rectangle { columns: left..left + width, lines: top..top + height });
                }
            }
        }
        rectangles
    }
}
