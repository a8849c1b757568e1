//! What the reader is told beside the grids, and what each symbol then means.

use crate::puzzle::Rules;

/// What a puzzle's file may leave unsaid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Without a goal grid: the edge that has the exit.
    pub goal: Option<Edge>,
    /// The piece that must leave.
    pub car: Option<String>,
    /// Symbols of which every cell is a piece of its own.
    pub singles: Vec<String>,
    /// Symbols that mark empty cells, as `.` does. With any, `0` and `o` are names.
    pub empties: Vec<String>,
    /// Symbols that mark walls, as `#` does.
    pub walls: Vec<String>,
    /// The symbol that marks gates.
    pub gate: Option<String>,
    /// Which ways the pieces slide.
    pub rules: Option<Rules>,
}

impl Hints {
    pub(super) fn is_rush_hour(&self) -> bool {
        self.rules == Some(Rules::RushHour)
    }

    /// The symbols that are given a meaning here, each with that meaning.
    pub fn declared(&self) -> impl Iterator<Item = (&String, Mark)> {
        let lists = [
            (self.car.as_slice(), Mark::Car),
            (&self.singles, Mark::Single),
            (&self.empties, Mark::Empty),
            (&self.walls, Mark::Wall),
            (self.gate.as_slice(), Mark::Gate),
        ];
        lists.into_iter().flat_map(|(list, mark)| list.iter().map(move |symbol| (symbol, mark)))
    }
}

/// A side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    /// The four edges.
    pub const ALL: [Edge; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    /// What people call the edge.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    /// `0` or `0.0`, which is empty unless the grid casts doubt on that.
    Zero,
    /// The `o` of Rush Hour, which is empty unless it could be a car.
    LetterO,
    Wall,
    Gate,
    Piece,
    Single,
    Car,
}

impl Mark {
    /// What `symbol` is declared to mean, or else what it usually means.
    pub fn of(symbol: &str, hints: &Hints) -> Self {
        if let Some((_, mark)) = hints.declared().find(|(declared, _)| *declared == symbol) {
            return mark;
        }
        // Chinese input methods type the full-width forms.
        let is_all = |allowed: &str| symbol.chars().all(|c| allowed.contains(c));
        match symbol {
            "o" if hints.is_rush_hour() && hints.empties.is_empty() => Mark::LetterO,
            "x" if hints.is_rush_hour() => Mark::Wall,
            _ if is_all("._．。＿") => Mark::Empty,
            _ if is_all("0０.") && hints.empties.is_empty() => Mark::Zero,
            _ if is_all("#＃") => Mark::Wall,
            _ => Mark::Piece,
        }
    }

    pub fn is_piece(self) -> bool {
        matches!(self, Mark::Piece | Mark::Single | Mark::Car)
    }
}
