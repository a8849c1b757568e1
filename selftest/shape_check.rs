//! What `shape --check` has rustc check.

use crate::support::*;

fn check(source: &str) -> Ended {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("src")).unwrap();
    folder.write("src/main.rs", source);
    folder.write("src/helper.rs", "pub fn help() {}");
    let ended = folder.run("shape src/main.rs --picture heart --check");
    assert_eq!(names_in(folder.path("src")), ["helper.rs", "main.rs"]);
    ended
}

#[test]
fn a_program_is_checked_as_a_program() {
    check("async fn main() {}").says(1, "even unshaped").says(1, "--> src/main.rs:1");
    check("mod helper; fn main() { helper::help(); print!(\"{}\", include_str!(file!())) }")
        .succeeds();
}

#[test]
fn a_lint_finds_the_docs_that_it_asks_for() {
    check("//! Greets.\n#![deny(missing_docs)]\n/// Hello.\npub fn greet() {}\nfn main() {}")
        .succeeds();
}

#[test]
fn code_without_main_is_checked_as_a_library() {
    check("#![no_std] #![deny(warnings)] fn unused() {}").succeeds();
    check("#![no_main] pub fn start() {}").succeeds();
    let ended = check("fn wrong() -> u8 { \"\" }").says(1, "mismatched types");
    assert!(!ended.stderr.contains("E0601"));
}

#[test]
fn a_cargo_script_is_checked_without_its_front_matter() {
    let check = |body: &str| {
        let script = format!("#!/usr/bin/env cargo\n---\n[package]\n---\nfn main() {{ {body} }}");
        Folder::with("script.rs", script).run("shape script.rs --picture heart --check")
    };
    assert!(check("").says(0, "rustc compiles it").stdout.contains("---\n[package]\n---\n"));
    check("missing()").says(1, "script.rs:5:");
}
