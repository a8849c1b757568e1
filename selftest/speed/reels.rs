//! Making the default reel, compiling a page, and running it and the game's.

use crate::baseline::*;
use crate::timing::*;

pub fn reels() {
    run("rustc", "page.rs");
    run(FLIPQUINE, "game -o game.rs");
    run("rustc", "game.rs");
    let [generator, page, game, plain] = in_turns(
        101,
        [&|| run(FLIPQUINE, ""), &|| run("./page", ""), &|| run("./game", ""), &plain_unit],
    );
    let notes = format!("{}; {}", in_units(&generator, &plain), peak(FLIPQUINE, ""));
    report("flipquine > /dev/null", &generator, notes);
    report("a page built by plain rustc", &page, in_units(&page, &plain));
    report("a step of the game", &game, in_units(&game, &plain));
    report("P, the plain search", &plain, String::new());
    compiling();
}

/// What a page costs rustc beyond an empty program, and what the self-test's settings save of that.
fn compiling() {
    std::fs::write("empty.rs", "fn main() {}").unwrap();
    let [empty, page, game, tested] = in_turns(
        21,
        [
            &|| run("rustc", "empty.rs"),
            &|| run("rustc", "page.rs"),
            &|| run("rustc", "game.rs"),
            &|| run(FLIPQUINE, "page.rs"),
        ],
    );
    report("plain rustc on a page", &page, format!("{:.1} empty programs", page.over(&empty)));
    report("plain rustc on the game", &game, format!("{:.2} pages", game.over(&page)));
    report("selftest of one page", &tested, format!("{:.2} bare rustc runs", tested.over(&page)));
}
