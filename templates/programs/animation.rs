//! A page of an animation: unpacks the frames, and pours itself into each.

use crate::templates::art::frames::unpack;
use crate::templates::art::paint::paint;
use crate::templates::page::bind::{bind, mount, Binding};
use crate::templates::page::pour::fill;
use crate::templates::page::publish::{publish, Outcome};
use crate::templates::page::size::Size;
use crate::templates::page::tokens::split;

pub struct AnimationPage {
    pub pages: usize,
    /// The size at which the frames travel.
    pub grid: Size,
    /// The size to which they are stretched.
    pub picture: Size,
    pub binding: Binding,
    /// The frames, as words of letters between commas.
    pub packed: String,
}

pub fn animation_page(source: &str, blanks: AnimationPage) -> Outcome {
    publish(|| {
        let cells = blanks.grid.width * blanks.grid.height;
        let ink = unpack(blanks.grid, cells * blanks.pages, &blanks.packed);
        let code = split(source);
        bind(blanks.pages, |frame| {
            let picture = paint(&ink[frame * cells..], blanks.grid, blanks.picture);
            fill(mount(picture, blanks.binding), &code, blanks.binding.seed)
        })
    })
}
