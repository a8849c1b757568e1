//! Shows a reel's pictures in a small terminal, as block characters.

use crate::size::Size;
use std::ops::Range;

/// Where a reel's pictures lie on its pages, and where their edges fall.
pub struct Miniature {
    /// The lines of a page that hold ink on any page.
    pub lines: Range<usize>,
    /// For each column, and each of those lines: does it differ from the one before, on any page?
    edges: (Vec<bool>, Vec<bool>),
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

        let mut edges = (vec![false; width], vec![false; lines.len()]);
        for page in pages {
            let mut above = Vec::new();
            for (y, line) in page[lines.clone()].iter().enumerate() {
                let ink = ink_of(line, width);
                (1..width).for_each(|x| edges.0[x] |= ink[x] != ink[x - 1]);
                edges.1[y] |= ink != above;
                above = ink;
            }
        }
        Miniature { lines, edges }
    }

    /// The pictures' columns and lines at full size.
    pub fn size(&self) -> Size {
        Size::new(self.edges.0.len(), self.edges.1.len())
    }

    /// `page` within `room` characters, keeping its proportions.
    pub fn draw(&self, page: &[&str], room: Size) -> Vec<String> {
        let Size { width, height } = self.size();
        let scale =
            (room.width as f64 / width as f64).min(room.height as f64 / height as f64).min(1.0);
        let scaled = |length: usize| (length as f64 * scale).round() as usize;
        let columns = choose(&self.edges.0, scaled(width), room.width);
        // A character holds two blocks, one above the other.
        let lines = choose(&self.edges.1, scaled(height) * 2, room.height * 2);
        let ink: Vec<Vec<bool>> =
            lines.iter().map(|&y| ink_of(page[self.lines.start + y], width)).collect();
        let blocks = |halves: &[Vec<bool>]| {
            let half =
                |index: usize, x: usize| usize::from(halves.get(index).is_some_and(|ink| ink[x]));
            columns.iter().map(|&x| [' ', '▀', '▄', '█'][half(0, x) + 2 * half(1, x)]).collect()
        };
        ink.chunks(2).map(blocks).collect()
    }
}

fn ink_of(line: &str, width: usize) -> Vec<bool> {
    line.chars().map(|c| !c.is_whitespace()).chain(std::iter::repeat(false)).take(width).collect()
}

/// Picks about `wanted` of the rows or columns that `edges` describes, and at most `room`.
///
/// Where they form a few even bands, as cells and gutters do, every band is kept.
fn choose(edges: &[bool], wanted: usize, room: usize) -> Vec<usize> {
    let length = edges.len();
    let mut starts: Vec<usize> = (0..length).filter(|&at| at == 0 || edges[at]).collect();
    starts.push(length);
    let bands = |wanted: usize| -> Vec<usize> {
        let share = |band: &[usize]| (((band[1] - band[0]) * wanted + length / 2) / length).max(1);
        starts.windows(2).flat_map(|band| std::iter::repeat_n(band[0], share(band))).collect()
    };
    let has_few_bands = (starts.len() - 1) * 2 <= length;
    let banded =
        (0..=wanted).rev().filter(|_| has_few_bands).map(bands).find(|chosen| chosen.len() <= room);
    banded.unwrap_or_else(|| {
        let wanted = wanted.max(1).min(room).min(length * 2);
        (0..wanted).map(|at| (2 * at + 1) * length / (2 * wanted)).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(page: &[&str], room: Size, expected: &[&str]) {
        assert_eq!(Miniature::survey(&[page.to_vec()]).draw(page, room), expected);
    }

    #[test]
    fn a_thin_gutter_survives() {
        let row = "######## ########";
        let page = [&[""][..], &[row; 8], &[""], &[row; 8]].concat();
        check(&page, Size::new(5, 3), &["█ █", "▄ ▄", "▀ ▀"]);
    }

    #[test]
    fn nothing_and_no_room_are_no_trouble() {
        check(&["", ""], Size::new(80, 24), &[]);
        check(&["#  #", " ## "], Size::new(0, 0), &[]);
    }
}
