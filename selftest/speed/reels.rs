//! Making the default reel.

use crate::baseline::*;
use crate::timing::*;

pub fn reels() {
    run("rustc", "page.rs");
    let baseline = || refsolve("super-century", "sec_steps");
    let [generator, page, baseline] =
        in_turns(101, [&|| run(FLIPQUINE, ""), &|| run("./page", ""), &baseline]);
    let in_b = |times: &Times| if_refsolve(|_| format!("{:.2} B", times.over(&baseline)));
    let notes = format!("{} {}", in_b(&generator), peak(FLIPQUINE, ""));
    report("flipquine > /dev/null", &generator, notes);
    report("a page built by plain rustc", &page, in_b(&page));
    if refsolve_path().is_some() {
        report("B, the baseline", &baseline, String::new());
    }
}
