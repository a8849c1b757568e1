//! The rules that a puzzle may have, and the directions of a step.

/// Which ways pieces slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// Any piece slides any way.
    #[default]
    Klotski,
    /// Every piece is a straight bar, and slides only along its length.
    RushHour,
}

impl Rules {
    /// What a puzzle file calls these rules.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Klotski => "klotski",
            Self::RushHour => "rush-hour",
        }
    }

    /// The rules called `name`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::Klotski, Self::RushHour];
        all.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }
}

/// The way that one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Direction; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}
