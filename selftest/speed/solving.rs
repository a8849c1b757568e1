//! Solving puzzles.

use crate::baseline::*;
use crate::timing::*;

pub fn solving() {
    for (name, rounds) in
        [("super-century", 31), ("huarong-dao", 31), ("maxi-ma", 21), ("climb-12", 3)]
    {
        for count in ["steps", "moves"] {
            let arguments = format!("solve {name} --count {count}");
            let baseline = || refsolve(name, &format!("sec_{count}"));
            let [process, baseline] = in_turns(rounds, [&|| run(FLIPQUINE, &arguments), &baseline]);
            let ratio = if_refsolve(|_| format!("{:.1} x faster", baseline.over(&process)));
            let notes = format!("{} {ratio}", peak(FLIPQUINE, &arguments));
            report(&format!("{name}, {count}"), &process, notes);
        }
    }
}
