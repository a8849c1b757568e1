//! What every page of a reel does: print the reel, or test a file.

#![allow(dead_code, reason = "only the pages publish")]

use super::bind::caption;
use std::io::{self, Write};
use std::{env, fs, process, time};

/// Success, or the message to exit with.
pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// What a page says if it has been edited so that its code no longer fits its pictures.
pub const NO_ROOM: &str = "no room";

/// [`try_to_publish`] for a reel that can only fail to fit.
pub fn publish(make_reel: impl Fn() -> Option<Vec<u8>>) -> Outcome {
    try_to_publish(|| make_reel().ok_or(NO_ROOM))
}

/// Tests the file named on the command line or, if there is none, prints the reel.
pub fn try_to_publish(make_reel: impl Fn() -> Result<Vec<u8>, &'static str>) -> Outcome {
    match env::args().nth(1) {
        Some(path) => self_test(fs::read_to_string(path)?)?,
        _ => print(make_reel()?)?,
    }
    Ok(())
}

/// Writes to standard output. A reader that has left, as `head` does, is no error.
pub fn print(text: Vec<u8>) -> Outcome {
    if let Err(error) = io::stdout().write_all(&text) {
        if error.kind() != io::ErrorKind::BrokenPipe {
            Err(error)?;
        }
    }
    Ok(())
}

/// Compiles each page of `reel`. The captions must count them, and nothing may follow the last.
fn self_test(reel: String) -> Outcome {
    let pages = reel.matches("\n// ").count();
    let mut passed = 0;
    let mut first_line = 1;
    let mut next_line = 1;
    let mut page = String::new();
    for line in reel.lines() {
        page = page + line + "\n";
        next_line += 1;
        if line == caption(passed + 1, pages) {
            writeln!(io::stdout(), "Line {first_line}")?;
            compile(page)?;
            passed += 1;
            first_line = next_line;
            page = String::new();
        }
    }
    if passed < pages.max(1) || !page.trim().is_empty() {
        Err("bad reel")?;
    }
    Ok(())
}

/// Has rustc compile `page` into a fresh folder, which stays only if rustc objects.
fn compile(page: String) -> Outcome {
    // It is named after the time, because process ids are reused and an old folder may remain.
    let folder = env::temp_dir().join(format!("quine{:?}", time::UNIX_EPOCH.elapsed()?));
    let file = folder.join("c.rs");
    fs::create_dir(&folder)?;
    // It runs in the user's folder, where rustup looks for a pinned toolchain.
    let rustc = fs::write(&file, page).and(
        process::Command::new(env::var("RUSTC").unwrap_or("rustc".into()))
            .arg(&file)
            .arg("--out-dir")
            .arg(&folder)
            .status(),
    );
    if rustc.iter().any(|status| !status.success()) {
        Err(format!("see {}", file.display()))?;
    }
    fs::remove_dir_all(folder)?;
    rustc?;
    Ok(())
}
