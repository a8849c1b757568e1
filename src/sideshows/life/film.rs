//! The pictures and the program of a reel of Life, whose live cells are holes in the code.

use super::centred::{bounds, Centred};
use crate::reel::programs::Blanks;
use crate::reel::sizing::Tiling;
use crate::reel::{make, DoesNotFit, Draft, Film, Reel, Sizing};
use crate::size::Size;
use crate::templates::art::life::Spot;
use crate::templates::page::tokens::split;
use crate::templates::programs::life_reel::{history, paint_holes, History, LifePage};

/// The smallest cell, in characters. A narrower one could not open a comment.
const LEAST_CELL: Size = Size::new(2, 1);

/// The largest cell, in characters. A larger one would only add filler.
const AMPLE_CELL: Size = Size::new(16, 8);

/// A cell in a terminal has at most this many columns for each line.
const FLATTEST: usize = 3;

/// A reel of Life.
pub struct LifeReel {
    pub reel: Reel,
    /// How many live cells each page computes, over all generations.
    pub population: usize,
}

/// The reel of the first `pages` generations of `pattern`. Its scale is the size of a cell.
pub fn life_reel(
    pattern: &[Spot],
    pages: usize,
    sizing: Sizing<Size>,
    seed: u64,
) -> Result<LifeReel, DoesNotFit> {
    let mut film = Generations { pattern, pages, computed: None };
    let reel = make(&mut film, sizing, seed)?;
    Ok(LifeReel { reel, population: film.computed.map_or(0, |known| known.history.population) })
}

struct Generations<'a> {
    pattern: &'a [Spot],
    pages: usize,
    /// The generations on the display that was last tried. They are slow to compute.
    computed: Option<Computed>,
}

struct Computed {
    start: Centred,
    history: History,
}

#[derive(Clone, Copy)]
struct Layout {
    display: Size,
    cell: Size,
}

fn tiling_of(display: Size) -> Tiling {
    Tiling { grid: display, gutter: Size::default() }
}

impl<'a> Film for Generations<'a> {
    type Scale = Size;
    type Layout = Layout;
    type Error = DoesNotFit;

    fn scales(&self, _given: Option<Size>) -> impl Iterator<Item = Size> + use<'a> {
        tiling_of(Centred::new(self.pattern).display).growing_cells()
    }

    fn layouts_at(&self, cell: Size) -> Vec<Layout> {
        vec![Layout { display: Centred::new(self.pattern).display, cell }]
    }

    /// The display shrinks to the room, for as long as it holds the pattern.
    fn layouts_above_shelf(&self, room: Size) -> Vec<Layout> {
        let most_cells = Size::new(room.width / LEAST_CELL.width, room.height);
        let display = Centred::new(self.pattern).display.clipped_to(most_cells);
        if display.area() == 0 || !bounds(self.pattern).size.fits_in(display) {
            return Vec::new();
        }
        let Size { width, height } = tiling_of(display).largest_cell(room).clipped_to(AMPLE_CELL);
        vec![Layout { display, cell: Size::new(width.min(FLATTEST * height), height.min(width)) }]
    }

    fn draft(&mut self, Layout { display, cell }: Layout) -> Result<Option<Draft<'_>>, DoesNotFit> {
        let pages = self.pages;
        self.computed.take_if(|known| known.start.display != display);
        let Computed { start, history }: &Computed = self.computed.get_or_insert_with(|| {
            let start = Centred::on(self.pattern, display);
            Computed { history: history(&start.pattern, display, pages), start }
        });
        let picture = tiling_of(display).picture(cell);
        Ok(Some(Draft {
            pages,
            size: picture,
            picture: Box::new(move |age| paint_holes(&history.shown[age], display, picture)),
            program: Box::new(move |binding| {
                let page =
                    LifePage { pattern: start.pattern.clone(), pages, display, picture, binding };
                Box::new(split(&page.fill_in()))
            }),
        }))
    }
}
