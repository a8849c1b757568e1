//! Has vim paint the board behind the code.

use crate::reel::Reel;
use crate::size::Size;
use crate::view::board::Board;
use crate::view::colours::{hex, Depth};
use crate::view::layer::{Rectangle, Surface, BORDER};
use anstyle::{Ansi256Color, Color};

/// `reel` with its short lines filled up with spaces. vim colours only characters, and the goal has none.
pub fn padded(reel: &Reel) -> String {
    let width = reel.extent().columns.end + BORDER.width;
    reel.as_str().lines().map(|line| format!("{line:width$}\n")).collect()
}

/// The script that colours a [`padded`] reel. The smallest builds of vim skip it, as they do any `if`.
pub fn script(reel: &Reel, board: &Board, depth: Depth) -> String {
    let mut surfaces = board.surfaces();
    // The board's edge would have to lie left of the first column, and the floor has no colour.
    surfaces.retain(|surface| !matches!(surface, Surface::Edge | Surface::Floor));
    let mut script = String::from("if exists('*matchaddpos')\nlet s:pages = []\n");
    for page in 0..reel.pages().len() {
        let mut layers = Vec::new();
        for layer in board.layers(page).iter().filter(|layer| surfaces.contains(&layer.surface)) {
            let colour = layer.surface.number_in(&surfaces);
            let Rectangle { columns, lines } = layer.in_terminal(Size::default());
            layers.push([colour, lines.start, lines.end, columns.start, columns.end]);
        }
        script += &format!("call add(s:pages, {layers:?})\n");
    }
    let highlights =
        surfaces.iter().enumerate().map(|(colour, &surface)| highlight(colour, surface, depth));
    script += &format!("let s:highlights = {:?}\n", Vec::from_iter(highlights));
    script += &format!("let s:page_lines = {}\n", reel.page_lines());
    script += &format!("silent! set t_Co={}\n", if depth == Depth::Basic { 16 } else { 256 });
    script + include_str!("paint.vim") + "endif\n"
}

/// The command that defines one colour, for a vim that numbers colours and for one that does not.
fn highlight(colour: usize, surface: Surface, depth: Depth) -> String {
    let numbered = if depth == Depth::Basic { Depth::Basic } else { Depth::Indexed };
    let mut command = format!("highlight Flipquine{colour}");
    for style in [numbered, Depth::True].map(|depth| depth.text_on(surface, false)) {
        for (side, colour) in [("fg", style.get_fg_color()), ("bg", style.get_bg_color())] {
            command += &match colour {
                Some(Color::Ansi(named)) => format!(" cterm{side}={}", Ansi256Color::from(named).0),
                Some(Color::Ansi256(Ansi256Color(number))) => format!(" cterm{side}={number}"),
                Some(Color::Rgb(colour)) => format!(" gui{side}={}", hex(colour)),
                None => String::new(),
            };
        }
    }
    command
}
