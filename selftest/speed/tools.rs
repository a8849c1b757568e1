//! Testing and exporting reels.

use crate::timing::*;
use std::fs;

pub fn self_tests() {
    let cores = std::thread::available_parallelism().unwrap().get() as f64;
    let bare = || run("rustc", "page.rs");
    let [quick, once] = in_turns(9, [&|| run(FLIPQUINE, "out --quick --run"), &bare]);
    report("selftest --quick --run", &quick, format!("{:.2} bare rustc runs", quick.over(&once)));
    let mean_of_many = || (0..60).map(|_| bare()).sum::<f64>() / 60.0;
    let [full, once] = in_turns(3, [&|| run(FLIPQUINE, "out"), &mean_of_many]);
    let ratio = full.over(&once) / (180.0 / cores);
    report("selftest", &full, format!("{ratio:.2} x (180 bare rustc runs / {cores} cores)"));
    report("one bare rustc run", &once, String::new());
}

pub fn exporting() {
    run(FLIPQUINE, "generate maxi-ma -o long");
    for (what, reel, file) in [
        ("180 pages as a GIF", "out", "out.gif"),
        ("889 pages as a GIF", "long", "out.gif"),
        ("180 pages as a web page", "out", "out.html"),
        ("889 pages as a web page", "long", "out.html"),
    ] {
        let arguments = format!("export {reel} -o {file}");
        let [times] = in_turns(3, [&|| run(FLIPQUINE, &arguments)]);
        let megabytes = fs::metadata(file).unwrap().len() as f64 / 1e6;
        report(
            what,
            &times,
            format!("{}; the file is {megabytes:.1} MB", peak(FLIPQUINE, &arguments)),
        );
    }
}
