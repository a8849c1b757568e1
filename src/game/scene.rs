//! Draws a game in progress: its page over the board, whose walls, gates and goal are known here.

use super::cells::cell_within;
use super::Session;
use crate::generate::tiling_of;
use crate::puzzle::{bits, Area, Direction, Puzzle};
use crate::size::Size;
use crate::templates::game::blocks::TOP_LINE;
use crate::templates::puzzle::draw::{GUTTER_HEIGHT, GUTTER_WIDTH};
use crate::view::colours::Depth;
use crate::view::layer::{Layer, Rectangle, Surface, BORDER, RED};
use crate::view::terminal::{draw_code, plain_row, row_of, Drawn, Row};
use anstyle::AnsiColor;

/// The columns that a cell of a chart takes. A longer name is cut.
const CHART_CELL: usize = 3;

/// The columns between the board and the charts.
const CHART_GAP: usize = 2;

/// The columns that `puzzle` needs beside its board. Where several pieces have goals, two small
/// charts there show which is which.
fn chart_width(puzzle: &Puzzle) -> usize {
    if puzzle.goals().count() > 1 {
        CHART_GAP + (CHART_CELL * puzzle.size.width).max("Goal".len())
    } else {
        0
    }
}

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

/// A cell of the board, or of the plane around it, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub column: isize,
    pub row: isize,
}

impl Square {
    /// The directions that lead nearer to `other`, with the longer way first.
    pub fn ways_to(self, other: Square) -> Vec<Direction> {
        let (across, down) = (other.column - self.column, other.row - self.row);
        let mut ways: Vec<Direction> = Vec::new();
        if across != 0 {
            ways.push(if across > 0 { Direction::Right } else { Direction::Left });
        }
        if down != 0 {
            ways.push(if down > 0 { Direction::Down } else { Direction::Up });
        }
        if down.abs() > across.abs() {
            ways.reverse();
        }
        ways
    }

    /// The square one step away.
    pub fn neighbour(self, direction: Direction) -> Square {
        match direction {
            Direction::Left => Square { column: self.column - 1, ..self },
            Direction::Right => Square { column: self.column + 1, ..self },
            Direction::Up => Square { row: self.row - 1, ..self },
            Direction::Down => Square { row: self.row + 1, ..self },
        }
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
        let (puzzle, page) = (&session.recipe().puzzle, session.page());
        let cell = session.cell();
        let size = tiling_of(puzzle.size).picture(cell);
        let picture = Rectangle { columns: 0..size.width, lines: TOP_LINE..TOP_LINE + size.height };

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

    /// The page's last two comments on one line: the distance, and the legal steps.
    pub fn last_comments(&self) -> String {
        let lines: Vec<&str> = self.page.lines().collect();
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
