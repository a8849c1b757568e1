//! `flipquine shape`, held to real code.

use crate::support::*;
use std::fs;
use std::path::{Path, PathBuf};

#[test]
fn a_program_full_of_traps_means_the_same_in_every_edition() {
    let source = include_str!("samples/traps.txt").replace('\n', "\r\n");
    let folder = Folder::with("traps.rs", &source);
    for (edition, picture) in
        [("2015", "crab"), ("2018", "llama"), ("2021", "ring"), ("2024", "diamond")]
    {
        let shaped =
            folder.run(&format!("shape traps.rs --picture {picture} --check --edition {edition}"));
        let shaped = shaped.says(0, &format!("rustc compiles it as edition {edition}")).stdout;
        let output = |source: &str| {
            folder.execute(&folder.compile(source, &format!("--edition {edition}")), "").succeeds()
        };
        assert_eq!(output(&shaped), output(&source));
    }
}

#[test]
fn a_c_string_is_still_a_name_and_a_string_before_edition_2021() {
    let source = r#"macro_rules! m { ($c:ident $s:expr) => { print!("{}{}", stringify!($c), $s) } }
        fn main() { m!(c"a é b"); m!(cr"d e") }"#;
    let folder = Folder::new();
    let shaped = folder.pipe(source, "shape - --picture ring").succeeds();
    let program = folder.compile(&shaped, "--edition 2018");
    assert_eq!(folder.execute(&program, "").succeeds(), "ca é bcrd e");
}

#[test]
fn the_picture_is_exact_thin_strokes_included() {
    let picture = "####################\n#   #   ##  ###    #\n\n#  ############### #\n ##\n";
    let folder = Folder::with("picture", picture);
    assert_eq!(
        ink_of(&folder.pipe("fn main() { f(1 + 2) }", "shape - --picture picture").succeeds()),
        picture
    );
    folder.write("picture", "   #\n  ###\n#######\n#######\n  ###\n   #\n");
    folder
        .pipe("fn f() {}", "shape - --picture picture")
        .says(0, "Widened the picture to 14 columns");
}

#[test]
fn a_macro_in_another_file_matches_whichever_file_is_shaped() {
    let main = r#"#[macro_use] mod words; fn main() { print!("{}", kind!("good morning")) }"#;
    let words = r#"macro_rules! kind { ("good morning") => { "greeting" }; ($t:tt) => { "?" } }"#;
    let folder = Folder::new();
    let shape = |source: &str| folder.pipe(source, "shape - --picture ring").succeeds();
    for (main, words) in [(&*shape(main), words), (main, &*shape(words))] {
        folder.write("words.rs", words);
        assert_eq!(folder.execute(&folder.compile(main, ""), "").succeeds(), "greeting");
    }
}

#[test]
fn a_literal_that_must_keep_its_line_break_can_move_to_a_module() {
    let text = "pub fn text() -> &'static str { stringify!(\"a\n b\") }";
    let folder = Folder::with("words.rs", text);
    let shape = |source: &str| folder.pipe(source, "shape - --picture ring");
    shape(text).says(2, "line 1: ").says(2, "a module in a file of its own");
    let shaped = shape(r#"mod words; fn main() { print!("{}", words::text()) }"#).succeeds();
    assert_eq!(folder.execute(&folder.compile(&shaped, ""), "").succeeds(), "\"a\n b\"");
}

#[test]
fn words_are_a_picture_that_holds_a_real_program() {
    let source = include_str!("../docs/examples/primes.rs");
    let folder = Folder::with("primes.rs", source);
    let shaped = folder.run("shape primes.rs --text Ferris").succeeds();
    assert!(shaped.lines().all(|line| line.len() <= 200), "{shaped}");
    assert!(shaped.split_whitespace().all(|run| run.len() >= 4), "{shaped}");
    let output = |source: &str| folder.execute(&folder.compile(source, ""), "").succeeds();
    assert_eq!(output(&shaped), output(source));
}

#[test]
fn a_shape_needs_either_a_picture_or_words_that_the_font_has() {
    let folder = Folder::with("primes.rs", "fn main() {}");
    folder.run("shape primes.rs").says(2, "--text");
    folder.run("shape primes.rs --text Ferris --picture crab").says(2, "cannot be used with");
    folder.run("shape primes.rs --text 中").says(2, "the font has no '中'");
}

#[test]
fn a_long_string_does_not_widen_words_or_else_is_named() {
    let folder = Folder::new();
    let shape = |source: &str| folder.pipe(source, "shape - --text RustConf");
    let message = "Hello {you}, this is a perfectly ordinary message for a user";
    let source = format!("fn main() {{ let you = 'U'; print!({message:?}) }}");
    let shaped = shape(&source).succeeds_silently();
    assert_eq!(ink_of(&shaped), ink_of(&shape("fn main() {}").succeeds_silently()));
    let printed = folder.execute(&folder.compile(&shaped, ""), "").succeeds();
    assert_eq!(printed, message.replace("{you}", "U"));

    shape(&format!("fn main() {{\nb{message:?}; }}")).says(0, "the string on line 2");
}

#[test]
fn a_format_that_cannot_be_read_comes_with_one_that_can() {
    let folder = Folder::with("disc", "<svg>\n  <circle r=\"18\"/>\n</svg>\n");
    folder.write("clip", b"\0\0\0\x18ftypmp42\xff");
    folder.pipe("fn f() {}", "shape - --picture disc").says(2, "convert it to PNG");
    folder.run("animate clip").says(2, "convert it to an animated GIF");
}

/// Shapes `source` with these `options`, which must fail and write nothing.
fn refused(source: &str, options: &str) -> Ended {
    let folder = Folder::with("main.rs", source);
    folder.write("blank.txt", "....\n");
    folder.write("broken.png", "no image");
    let ended = folder.run(&format!("shape main.rs {options} -o out"));
    assert!(!folder.path("out").exists());
    ended
}

#[test]
fn a_program_that_fails_the_check_is_not_written() {
    refused("fn main() { missing() }", "--picture crab --check")
        .says(1, "even unshaped")
        .says(1, "main.rs:1:13");
}

#[test]
fn a_size_that_is_too_small_names_one_that_works() {
    refused("fn main() { f() }", "--picture crab --width 5").says(1, " works");
    refused("fn main() { f() }", "--text RustConf --terminal 40x24").says(1, "63x24 works");
}

#[test]
fn a_picture_that_will_not_do_is_named() {
    refused("fn f() {}", "--picture blank.txt").says(2, "blank.txt: the picture has no ink");
    refused("fn f() {}", "--picture broken.png").says(2, "broken.png");
    refused("fn f() {}", "--picture crabb").says(2, "crab, llama");
}

#[test]
fn what_is_not_rust_is_refused_at_its_line() {
    refused("fn f() {\n \"", "--picture crab").says(2, "line 2, column 2");
    refused("\nint main(void) { return 0; }", "--picture crab").says(2, "line 2: this is not Rust");
}

#[test]
fn a_file_without_code_is_refused() {
    for source in ["", "\u{feff}\r\n", "// To do.\n"] {
        refused(source, "--picture crab").says(2, "holds no code");
    }
}

#[test]
fn a_file_that_the_source_names_is_kept_however_its_path_is_made() {
    let folder = Folder::new();
    for name in ["src", "data"] {
        fs::create_dir(folder.path(name)).unwrap();
    }
    let source = r#"#[cfg_attr(unix, path = "unix.rs")] mod sys; mod r#type;
        /// Writes to data/out
        const W: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/words.txt"));
        fn main() { print!("without") }"#;
    folder.write("src/main.rs", source);
    let shape = |output: &str| folder.run(&format!("shape src/main.rs --picture crab -o {output}"));
    for needed in ["src/unix.rs", "src/type.rs", "data/words.txt"] {
        folder.write(needed, "mine");
        shape(needed).says(2, "a file that src/main.rs names");
        assert_eq!(folder.read(needed), "mine");
    }
    for unneeded in ["out", "sys.txt"] {
        folder.write(unneeded, "old");
        shape(unneeded).succeeds();
    }
}

/// Copies `from` to `to`, shaping every Rust file on the way.
fn shape_tree(from: &Path, to: &Path, folder: &Folder) -> usize {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        let names = names_in(from.into())
            .into_iter()
            .filter(|name| !name.starts_with('.') && name != "target");
        return names.map(|name| shape_tree(&from.join(&name), &to.join(&name), folder)).sum();
    }
    // serde_json's own tests give `indoc!` strings of several lines, which are refused.
    let is_rust = from.extension().is_some_and(|extension| extension == "rs")
        && !to.iter().skip_while(|name| *name != "serde_json").any(|name| name == "tests");
    if is_rust {
        finish(folder.command(FLIPQUINE, "shape --picture heart -o").arg(to).arg(from)).succeeds();
    } else {
        fs::write(to, fs::read(from).unwrap()).unwrap();
    }
    usize::from(is_rust)
}

/// Where Cargo keeps the source of each of `names`, which the build of the tests has fetched.
fn sources_of(names: [&str; 3], folder: &Folder) -> [PathBuf; 3] {
    let host = finish(&mut folder.command("rustc", "--print host-tuple")).succeeds();
    let arguments = format!("metadata --offline --format-version 1 --filter-platform {host}");
    let metadata =
        finish(folder.command(env!("CARGO"), &arguments).current_dir(REPOSITORY)).succeeds();
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    names.map(|name| {
        let package =
            metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == name);
        Path::new(package.unwrap()["manifest_path"].as_str().unwrap()).parent().unwrap().into()
    })
}

#[test]
#[ignore = "builds flipquine and all its dependencies again"]
fn flipquine_and_three_dependencies_build_when_shaped_and_do_the_same_job() {
    let folder = Folder::new();
    let names = ["proc-macro2", "serde_json", "tempfile"];
    let mut shaped = shape_tree(REPOSITORY.as_ref(), &folder.path("flipquine"), &folder);
    let mut manifest = folder.read("flipquine/Cargo.toml") + "\n[patch.crates-io]\n";
    for (name, source) in names.iter().zip(sources_of(names, &folder)) {
        shaped += shape_tree(&source, &folder.path(name), &folder);
        manifest += &format!("{name} = {{ path = \"../{name}\" }}\n");
    }
    assert!(shaped > 150, "only {shaped} files");
    folder.write("flipquine/Cargo.toml", manifest);

    let mut cargo = folder.command(
        env!("CARGO"),
        "run --offline --config profile.dev.opt-level=0 --manifest-path flipquine/Cargo.toml",
    );
    let built = finish(
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("shaped")),
    );
    assert!(!built.stderr.contains("was not used"), "{}", built.stderr);
    assert!(built.succeeds() == *DEFAULT_REEL);
}
