//! A page whose frames come from someone's `fn ink(t, x, y) -> bool`.

use crate::templates::bind::{bind, mount, Binding};
use crate::templates::mend::{fill_with_parts, split_mended};
use crate::templates::paint::paint;
use crate::templates::publish::{publish, Outcome};
use crate::templates::size::Size;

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
    pub mends: Vec<usize>,
}

pub fn ink_page(source: &str, ink: Ink, blanks: InkPage) -> Outcome {
    publish(|| {
        bind_samples(source, &blanks, |page| frame(ink, blanks.sampling, blanks.columns / 2, page))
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

/// The reel of the frames whose cells `frame_at` gives.
///
/// A cell is two columns wide, so no tip of a shape is too narrow for a comment mark.
pub fn bind_samples(
    source: &str,
    page: &InkPage,
    frame_at: impl Fn(usize) -> Vec<bool>,
) -> Option<Vec<u8>> {
    let parts = split_mended(source, &page.mends);
    let side = page.columns / 2;
    let grid = Size { width: side, height: side };
    bind(page.sampling.pages, |index| {
        let picture = paint(&frame_at(index), grid, Size { width: page.columns, height: side });
        fill_with_parts(mount(picture, page.binding), &parts, page.binding.seed)
    })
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
