//! Tells a person what to do with a new game.

use crate::cli::flipping::saved_as;
use crate::cli::output::say;
use crate::game::{NewGame, VimStep};
use crate::size::Size;
use std::path::Path;

/// What our advice calls a game that is not in a file yet.
const USUAL_NAME: &str = "game.rs";

/// Gives the goal of the `game` that has just been delivered to `path`, and a first step in vim.
pub fn introduce(game: &NewGame, path: Option<&Path>) {
    let saved = saved_as(path, &game.page);
    let what = saved.as_deref().unwrap_or("a game");
    say(format!("Wrote {what}: a Rust program whose pieces you can move. Goal: {}.", game.goal));
    let Some(VimStep { tag, name, keys, pitch: Size { width, height } }) = &game.step else {
        return;
    };
    if saved.is_none() {
        say(format!("Save it as `{USUAL_NAME}` first."));
    }
    let file = saved.as_deref().unwrap_or(USUAL_NAME);
    say(format!("To take the step {name} with piece {tag}, open it and type these keys:"));
    // Double quotes mean the same in every shell, Windows' included.
    say(format!("  vim \"+set nowrap virtualedit=all\" {file}"));
    say(format!("  {}:wq<Enter>", keys.join("\n  ")));
    say(format!("<C-V> is Ctrl-V. One cell left is {width}h, right {width}l, up {height}k and down {height}j."));
    say("Then compile it with rustc and run it, to see the next position.");
}
