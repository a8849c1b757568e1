//! Chooses the columns and lines that stand for a reel's pictures in a small terminal.

use crate::size::Size;

/// Where the edges of a reel's pictures fall.
pub struct Miniature {
    /// For each column: does it differ from the one before, on any page?
    column_edges: Vec<bool>,
    /// For each line: does it differ from the one above, on any page?
    line_edges: Vec<bool>,
}

/// The columns and lines of a picture that are shown, in order and perhaps repeated.
#[derive(Debug, PartialEq, Eq)]
pub struct Sample {
    /// Counted from the left margin.
    pub columns: Vec<usize>,
    /// Counted from the picture's first line.
    pub lines: Vec<usize>,
}

impl Miniature {
    /// Surveys `pictures` of one `size`, each given as its lines.
    pub fn survey<'a>(pictures: impl Iterator<Item = Vec<&'a str>>, size: Size) -> Self {
        let Size { width, height } = size;
        let (mut column_edges, mut line_edges) = (vec![false; width], vec![false; height]);
        for picture in pictures {
            let mut above = Vec::new();
            for (y, line) in picture.into_iter().enumerate() {
                let ink = ink_of(line, width);
                (1..width).for_each(|x| column_edges[x] |= ink[x] != ink[x - 1]);
                line_edges[y] |= ink != above;
                above = ink;
            }
        }
        Miniature { column_edges, line_edges }
    }

    /// A sample that keeps the proportions within `room`, at two lines to a character.
    pub fn sample(&self, room: Size) -> Sample {
        let (width, height) = (self.column_edges.len(), self.line_edges.len());
        let scale =
            (room.width as f64 / width as f64).min(room.height as f64 / height as f64).min(1.0);
        let scaled = |length: usize| (length as f64 * scale).round() as usize;
        Sample {
            columns: choose(&self.column_edges, scaled(width), room.width),
            lines: choose(&self.line_edges, scaled(height) * 2, room.height * 2),
        }
    }
}

/// For each of `width` columns: does `line` have ink there?
pub fn ink_of(line: &str, width: usize) -> Vec<bool> {
    line.chars().map(|c| !c.is_whitespace()).chain(std::iter::repeat(false)).take(width).collect()
}

/// Picks about `wanted` of the rows or columns that `edges` describes, and at most `room`.
///
/// A *band* is the stretch between two edges. If there are few, as with cells and gutters, each
/// band keeps at least one row or column, so that no gutter vanishes. Otherwise it picks evenly.
fn choose(edges: &[bool], wanted: usize, room: usize) -> Vec<usize> {
    let length = edges.len();
    let mut starts: Vec<usize> = (0..length).filter(|&at| at == 0 || edges[at]).collect();
    starts.push(length);
    let has_few_bands = (starts.len() - 1) * 2 <= length;
    if has_few_bands {
        let mut attempts = (0..=wanted).rev().map(|wanted| share_among_bands(&starts, wanted));
        if let Some(chosen) = attempts.find(|chosen| chosen.len() <= room) {
            return chosen;
        }
    }
    let wanted = wanted.max(1).min(room).min(length * 2);
    (0..wanted).map(|at| (2 * at + 1) * length / (2 * wanted)).collect()
}

/// The middle of each band between `bounds`, as often as its share of `wanted`, and at least once.
fn share_among_bands(bounds: &[usize], wanted: usize) -> Vec<usize> {
    let length = bounds[bounds.len() - 1];
    let mut chosen = Vec::new();
    for band in bounds.windows(2) {
        let share = ((band[1] - band[0]) * wanted + length / 2) / length;
        chosen.extend(std::iter::repeat_n(band[0].midpoint(band[1]), share.max(1)));
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(page: &[&str], room: Size, columns: &[usize], lines: &[usize]) {
        let expected = Sample { columns: columns.into(), lines: lines.into() };
        let size = Size::new(page.first().map_or(0, |line| line.len()), page.len());
        assert_eq!(Miniature::survey([page.to_vec()].into_iter(), size).sample(room), expected);
    }

    #[test]
    fn a_thin_gutter_survives() {
        let row = "######## ########";
        let page = [&[row; 8][..], &[""], &[row; 8]].concat();
        check(&page, Size::new(5, 3), &[4, 8, 13], &[4, 4, 8, 13, 13]);
    }

    #[test]
    fn nothing_and_no_room_are_no_trouble() {
        check(&[], Size::new(80, 24), &[], &[]);
        check(&["#  #", " ## "], Size::new(0, 0), &[], &[]);
    }
}
