//! Making the default reel, and running its pages and the game's.

use crate::baseline::*;
use crate::timing::*;

pub fn reels() {
    run("rustc", "page.rs");
    run(FLIPQUINE, "game -o game.rs");
    run("rustc", "game.rs");
    let [generator, page, game, plain, refsolve] = in_turns(
        101,
        [
            &|| run(FLIPQUINE, ""),
            &|| run("./page", ""),
            &|| run("./game", ""),
            &plain_unit,
            &refsolve_unit,
        ],
    );
    let notes = format!("{}; {}", in_units(&generator, &plain, &refsolve), peak(FLIPQUINE, ""));
    report("flipquine > /dev/null", &generator, notes);
    report("a page built by plain rustc", &page, in_units(&page, &plain, &refsolve));
    report("a step of the game", &game, in_units(&game, &plain, &refsolve));
    report("P, the plain search", &plain, if_refsolve(format!("{:.2} B", plain.over(&refsolve))));
}
