//! A page whose frames come from someone's `fn ink(t, x, y) -> bool`.

use crate::templates::art::fixes::{fill_with_parts, split_with_fixes};
use crate::templates::art::paint::paint;
use crate::templates::page::bind::{bind, mount, Binding};
use crate::templates::page::publish::{publish, Outcome};
use crate::templates::page::size::Size;

/// Whether a point is ink at a time.
pub type Ink = fn(f64, f64, f64) -> bool;

/// How `ink` is turned into frames, whatever their size.
#[derive(Clone, Copy)]
pub struct Sampling {
    pub pages: usize,
    pub is_inverted: bool,
    pub has_border: bool,
}

pub struct InkPage {
    pub sampling: Sampling,
    /// How many columns a picture has. It has half as many lines, and so looks square.
    pub columns: usize,
    pub binding: Binding,
    /// Where the splitter misreads the program.
    pub fixes: Vec<usize>,
}

pub fn ink_page(source: &str, ink: Ink, blanks: InkPage) -> Outcome {
    publish(|| {
        let parts = split_with_fixes(source, &blanks.fixes);
        bind(blanks.sampling.pages, |page| {
            let cells = frame(ink, blanks.sampling, blanks.columns / 2, page);
            let picture = mount(paint_frame(&cells, blanks.columns), blanks.binding);
            fill_with_parts(picture, &parts, blanks.binding.seed as u64)
        })
    })
}

/// Prints frames for the generator, as `0` and `1`. Its arguments are a side and some pages.
pub fn ink_probe(ink: Ink, blanks: Sampling) {
    let numbers: Vec<usize> = std::env::args().skip(1).flat_map(|number| number.parse()).collect();
    for page in numbers[1]..numbers[2] {
        let cells = frame(ink, blanks, numbers[0], page);
        let digits: String = cells.iter().map(|&is_ink| if is_ink { "1" } else { "0" }).collect();
        println!("{digits}");
    }
}

/// The picture of a square frame.
///
/// A cell is two columns wide, so no tip of a shape is too narrow for a comment mark.
pub fn paint_frame(cells: &[bool], columns: usize) -> String {
    let side = columns / 2;
    paint(cells, Size { width: side, height: side }, Size { width: columns, height: side })
}

/// The cells of one square frame, row by row.
fn frame(ink: Ink, sampling: Sampling, side: usize, page: usize) -> Vec<bool> {
    let time = page as f64 / sampling.pages as f64;
    let bar = sampling.has_border as usize * side.div_ceil(8);
    let margin = bar + bar.div_ceil(6);
    let middle_of =
        |cell: usize| (2 * (cell - margin) + 1) as f64 / (side - 2 * margin) as f64 - 1f64;
    let mut cells: Vec<bool> = vec![];
    for y in 0..side {
        for x in 0..side {
            let from_edge = x.min(y).min(side - 1 - x.max(y));
            let is_inside = from_edge >= margin;
            cells.push(
                from_edge < bar
                    || is_inside && ink(time, middle_of(x), middle_of(y)) != sampling.is_inverted,
            );
        }
    }
    cells
}
