//! Chooses the columns and lines that stand for a reel's pictures in a small terminal.

use crate::size::Size;
use std::ops::Range;

/// Where a reel's pictures lie on its pages, and where their edges fall.
pub struct Miniature {
    /// The lines of a page that hold ink on any page.
    pub lines: Range<usize>,
    /// For each column: does it differ from the one before, on any page?
    column_edges: Vec<bool>,
    /// The same for each of those lines.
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
    /// Surveys `pages`, each given as its lines without the caption.
    pub fn survey(pages: &[Vec<&str>]) -> Self {
        let height = pages.first().map_or(0, Vec::len);
        let is_drawn = |&line: &usize| pages.iter().any(|page| !page[line].trim().is_empty());
        let first = (0..height).find(is_drawn).unwrap_or(0);
        let lines = first..(0..height).rfind(is_drawn).map_or(first, |last| last + 1);
        let width =
            pages.iter().flatten().map(|line| line.trim_end().chars().count()).max().unwrap_or(0);

        let (mut column_edges, mut line_edges) = (vec![false; width], vec![false; lines.len()]);
        for page in pages {
            let mut above = Vec::new();
            for (y, line) in page[lines.clone()].iter().enumerate() {
                let ink = ink_of(line, width);
                (1..width).for_each(|x| column_edges[x] |= ink[x] != ink[x - 1]);
                line_edges[y] |= ink != above;
                above = ink;
            }
        }
        Miniature { lines, column_edges, line_edges }
    }

    /// The pictures' columns and lines at full size.
    pub fn size(&self) -> Size {
        Size::new(self.column_edges.len(), self.line_edges.len())
    }

    /// A sample that keeps the proportions within `room`, at two lines to a character.
    pub fn sample(&self, room: Size) -> Sample {
        let Size { width, height } = self.size();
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
/// Where they form a few even bands, as cells and gutters do, every band is kept.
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
        assert_eq!(Miniature::survey(&[page.to_vec()]).sample(room), expected);
    }

    #[test]
    fn a_thin_gutter_survives() {
        let row = "######## ########";
        let page = [&[""][..], &[row; 8], &[""], &[row; 8]].concat();
        check(&page, Size::new(5, 3), &[4, 8, 13], &[4, 4, 8, 13, 13]);
    }

    #[test]
    fn nothing_and_no_room_are_no_trouble() {
        check(&["", ""], Size::new(80, 24), &[], &[]);
        check(&["#  #", " ## "], Size::new(0, 0), &[], &[]);
    }
}
