//! What every page of a reel does: print the reel, or test a file.

#![allow(dead_code, reason = "only the pages publish")]

use super::bind::caption;
use std::io::{self, Write};
use std::{env, fs, process, time};

/// Success, or the message to exit with.
pub type Outcome = Result<(), Box<dyn std::error::Error>>;

/// The exit code of a shell command whose reader left. An unfinished test must not exit 0.
const CLOSED_PIPE: i32 = 141;

/// Tests the file named on the command line or, if there is none, prints the reel.
pub fn publish(make_reel: impl Fn() -> Option<Vec<u8>>) -> Outcome {
    match env::args().nth(1) {
        Some(path) => self_test(fs::read_to_string(path)?)?,
        None => print(make_reel().ok_or("full")?)?,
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
    let pages = reel.lines().filter(|line| line.starts_with("// ")).count();
    let mut passed: usize = 0;
    let mut first_line = 1;
    let mut page = String::new();
    for line in reel.lines() {
        page = page + line + "\n";
        if line == caption(passed + 1, pages) {
            if io::stdout().write_all(format!("Line {first_line}\n").as_bytes()).is_err() {
                process::exit(CLOSED_PIPE);
            }
            first_line += page.lines().count();
            compile(page)?;
            passed += 1;
            page = String::new();
        }
    }
    if passed < pages.max(1) || !page.trim_end().is_empty() {
        Err("bad reel")?;
    }
    Ok(())
}

/// Has rustc compile `page` in a fresh folder, which stays only if rustc objects.
fn compile(page: String) -> Outcome {
    // The time names it: a process's number comes again, and its old folder may still be there.
    let folder = env::temp_dir().join(format!("quine{:?}", time::UNIX_EPOCH.elapsed()?));
    let file = folder.join("c.rs");
    fs::create_dir(&folder)?;
    let rustc = fs::write(&file, page)
        .and(process::Command::new("rustc").arg("c.rs").current_dir(&folder).status());
    if rustc.as_ref().is_ok_and(|status| !status.success()) {
        Err(format!("see {}", file.display()))?;
    }
    fs::remove_dir_all(folder)?;
    rustc?;
    Ok(())
}
