//! Making the default reel.

use crate::baseline::*;
use crate::timing::*;

pub fn reels() {
    run("rustc", "page.rs");
    let [generator, page, plain, refsolve] =
        in_turns(101, [&|| run(FLIPQUINE, ""), &|| run("./page", ""), &plain_unit, &refsolve_unit]);
    let notes = format!("{}; {}", in_units(&generator, &plain, &refsolve), peak(FLIPQUINE, ""));
    report("flipquine > /dev/null", &generator, notes);
    report("a page built by plain rustc", &page, in_units(&page, &plain, &refsolve));
    report("P, the plain search", &plain, if_refsolve(format!("{:.2} B", plain.over(&refsolve))));
}
