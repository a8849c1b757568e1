//! A page of a Life reel: computes the generations, and pours itself around their cells.

use crate::templates::art::life::{evolve, wrap, Colony, Spot};
use crate::templates::art::paint::paint;
use crate::templates::page::bind::{bind, mount, Binding};
use crate::templates::page::pour::fill;
use crate::templates::page::publish::{publish, Outcome};
use crate::templates::page::size::Size;
use crate::templates::page::tokens::split;

pub struct LifePage {
    /// Generation 0.
    pub pattern: Colony,
    pub pages: usize,
    /// The columns and rows of cells that are shown.
    pub display: Size,
    /// The size in characters to which the display is stretched.
    pub picture: Size,
    pub binding: Binding,
}

pub struct History {
    /// What the display shows of each generation.
    pub shown: Vec<Vec<bool>>,
    /// The live cells of all generations together, which tells how long they take to compute.
    pub population: usize,
}

pub fn life_page(source: &str, blanks: LifePage) -> Outcome {
    publish(|| {
        let history = history(&blanks.pattern, blanks.display, blanks.pages);
        let code = split(source);
        bind(blanks.pages, |age| {
            let picture = paint_holes(&history.shown[age], blanks.display, blanks.picture);
            fill(mount(picture, blanks.binding), &code, blanks.binding.seed)
        })
    })
}

/// The first few generations.
pub fn history(pattern: &[Spot], display: Size, generations: usize) -> History {
    let mut live = pattern.to_vec();
    let mut history = History { shown: vec![], population: 0 };
    for _ in 0..generations {
        history.shown.push(wrap(&live, display));
        history.population += live.len();
        live = evolve(&live);
    }
    history
}

/// The picture of a display, with holes for the live cells.
pub fn paint_holes(shown: &[bool], display: Size, picture: Size) -> String {
    let ink: Vec<bool> = shown.iter().map(|is_alive| !is_alive).collect();
    paint(&ink, display, picture)
}
