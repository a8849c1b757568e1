//! Draws a game in progress: its page over the board, whose walls, gates and goal are known here.

use super::Session;
use crate::generate::tiling_of;
use crate::puzzle::{bits, Area, Puzzle};
use crate::reel::page::{lines_of, Role};
use crate::size::Size;
use crate::templates::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};
use crate::view::colours::Depth;
use crate::view::layer::{Layer, Rectangle, Surface, RED};
use crate::view::terminal::{draw_code, plain_row, row_of, Drawn, Row};

/// The columns that a cell of a chart takes. A longer name is cut.
const CHART_CELL: usize = 3;

/// The columns between the board and the charts.
const CHART_GAP: usize = 2;

/// The columns that `puzzle` needs beside its board. Where several pieces have goals, two small
/// charts there show which is which.
pub fn chart_width(puzzle: &Puzzle) -> usize {
    if puzzle.goals().count() > 1 {
        CHART_GAP + (CHART_CELL * puzzle.size.width).max("Goal".len())
    } else {
        0
    }
}

/// One position, ready to be drawn.
pub struct Scene<'a> {
    session: &'a Session,
    puzzle: &'a Puzzle,
    page: String,
    cell: Size,
    /// Where the board lies on the page.
    picture: Rectangle,
    /// The pieces where they stand, and those with a goal where they have to.
    pieces: Vec<Shown>,
    goals: Vec<Shown>,
}

/// A piece in some place.
#[derive(Clone)]
struct Shown {
    cells: Area,
    colour: usize,
    name: String,
}

impl<'a> Scene<'a> {
    pub fn new(session: &'a Session) -> Self {
        let (puzzle, page) = (&session.game.puzzle, session.page());
        let cell = session.game.cell_at(session.position());
        let size = tiling_of(puzzle.size).picture(cell);
        let end = lines_of(&page).iter().take_while(|line| line.role != Role::Note).count();
        let picture = Rectangle { columns: 0..size.width, lines: end - size.height..end };

        let (mut pieces, mut goals, mut anchors) = (Vec::new(), Vec::new(), session.anchors());
        // The kinds with a goal come first, so a lone goal's piece gets the first colour.
        let mut colours = if puzzle.goals().count() == 1 { RED.. } else { RED + 1.. };
        for kind in &puzzle.kinds {
            let mut last = None;
            for (piece, anchor) in kind.pieces.iter().zip(&mut anchors) {
                // Alike pieces that share their goals look alike, since any may take any.
                let twin = last.take().filter(|_| kind.goal != 0);
                let shown = twin.unwrap_or_else(|| Shown {
                    cells: 0,
                    colour: colours.next().unwrap_or_default(),
                    name: piece.name.clone(),
                });
                pieces.push(Shown { cells: kind.shape << anchor, ..shown.clone() });
                last = Some(shown);
            }
            for (anchor, shown) in bits(kind.goal).zip(last.iter().cycle()) {
                goals.push(Shown { cells: kind.shape << anchor, ..shown.clone() });
            }
        }
        Scene { session, puzzle, page, cell, picture, pieces, goals }
    }

    /// The comments under the picture.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.page.lines().skip(self.picture.lines.end)
    }

    /// The room that the board needs.
    pub fn size(&self) -> Size {
        Size::new(self.picture.columns.len(), self.picture.lines.len())
    }

    /// The board within `room`, which it must fit, and the charts if they fit too.
    pub fn draw(&self, depth: Depth, room: Size) -> Drawn {
        let beside_charts = room.width.saturating_sub(chart_width(self.puzzle));
        let board_room = Size { width: beside_charts.max(self.size().width), ..room };
        let mut drawn = draw_code(&self.page, &self.picture, &self.layers(), depth, board_room);
        if chart_width(self.puzzle) > 0 {
            let mut charts = self.chart("Goal", &self.goals, depth);
            charts.push(Row::new());
            charts.extend(self.chart("Now", &self.pieces, depth));
            let (height, blank) = (charts.len().min(room.height), " ".repeat(drawn.rows[0].len()));
            drawn.rows.resize(height.max(drawn.rows.len()), plain_row(&blank));
            for (row, chart) in drawn.rows.iter_mut().zip(charts) {
                row.extend(plain_row(&" ".repeat(CHART_GAP)));
                row.extend(chart);
            }
        }
        drawn
    }

    /// The piece at a column and a line of the board's picture.
    pub fn piece_at(&self, column: usize, line: usize) -> Option<usize> {
        let line = self.picture.lines.start + line;
        let holds = |part: &Rectangle| part.columns.contains(&column) && part.lines.contains(&line);
        self.pieces.iter().position(|piece| self.rectangles(piece.cells).iter().any(holds))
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
        let is_outlined = |goal: &&Shown| self.goals.len() == 1 || goal.colour == chosen.colour;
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

    /// A title, and a small board with the name of each piece on it.
    fn chart(&self, title: &str, pieces: &[Shown], depth: Depth) -> Vec<Row> {
        let mut rows = vec![plain_row(title)];
        for y in 0..self.puzzle.size.height {
            let mut row = Row::new();
            for cell in (0..self.puzzle.size.width).map(|x| self.puzzle.cell(x, y)) {
                let (name, surface) = match pieces.iter().find(|piece| piece.cells & cell != 0) {
                    Some(piece) => (&*piece.name, Surface::Piece(piece.colour)),
                    None if self.puzzle.floor & cell == 0 => ("#", Surface::Wall),
                    None => (".", Surface::Floor),
                };
                let label = format!("{name:^CHART_CELL$.CHART_CELL$}");
                row.extend(row_of(&label, depth.text_on(surface, false)));
            }
            rows.push(row);
        }
        rows
    }
}
