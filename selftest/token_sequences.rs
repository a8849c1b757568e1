//! Every pair of tokens and the riskiest triples, held to rustc's own idea of tokens.

use crate::support::*;

const OPERATORS: &str =
    "+ - * / % ^ ! & | && || << >> += -= *= /= %= ^= &= |= <<= >>= = == != > < >= <= \
    @ . .. ... ..= , ; : :: -> => <- # $ ? ~";
const WORDS: &str = "x r b c e1 _ match r#fn größe 'l 'r";
const LITERALS: &str =
    r###"1 1. 1.5 0x1e 1u8 1e3 "a" "a"s b"a" c"a" r"a" r#"a"# br#"a"# 'a' b'a'"###;

/// The tokens that can fuse with both neighbours at once.
const STICKY: &str = r#". .. < - = > / * & # ! : r b 1 1. "a" 'l"#;

/// Every call goes through `to!`. The file that is shaped defines it, and so may space its
/// arguments freely. Under `--cfg judged`, the definition beside the patterns takes its place.
const UNJUDGED: &str = "#[cfg(not(judged))] macro_rules! to { ($($t:tt)*) => {} }";
const JUDGED: &str = "macro_rules! to { ($name:ident; $($t:tt)*) => { $name!($($t)*) } }";

/// Sequences of tokens, each of them both a macro's pattern and that macro's input.
struct Sequences {
    /// The macros. They stay as they were written.
    patterns: String,
    /// Their calls, which compile only if every token has come through.
    calls: String,
}

fn sequences(words: &str) -> Sequences {
    let lists = [OPERATORS, words, LITERALS, "() [] {}"];
    let all: Vec<&str> = lists.iter().flat_map(|list| list.split_whitespace()).collect();
    let sticky: Vec<&str> = STICKY.split(' ').collect();
    let mut sequences = Vec::new();
    for first in &all {
        sequences.extend(all.iter().map(|second| format!("{first} {second}")));
    }
    for first in &sticky {
        for second in &sticky {
            sequences.extend(sticky.iter().map(|third| format!("{first} {second} {third}")));
        }
    }
    let mut patterns = format!("{JUDGED} macro_rules! two {{ ($a:tt $b:tt) => {{}} }}\n");
    let mut calls = String::new();
    for (index, tokens) in sequences.iter().enumerate() {
        // `$` cannot stand in a pattern, so there rustc counts the tokens instead.
        if tokens.contains('$') {
            calls += &format!("to!(two; {tokens});\n");
        } else {
            patterns += &format!("macro_rules! m{index} {{ ({tokens}) => {{}} }}\n");
            calls += &format!("to!(m{index}; {tokens});\n");
        }
    }
    Sequences { patterns, calls }
}

/// Wide runs put the tokens side by side; narrow ones put comments and gaps between them.
fn pictures() -> [String; 2] {
    [("#".repeat(200) + "\n").repeat(2000), "############### ####### # #########\n".repeat(30_000)]
}

#[test]
fn they_survive_shaping() {
    let Sequences { patterns, calls } = sequences(WORDS);
    for picture in pictures() {
        let folder = Folder::with("picture", picture);
        let shaped = folder
            .pipe(&format!("{UNJUDGED} fn main() {{ {calls} }}"), "shape - --picture picture")
            .succeeds();
        for edition in ["2021", "2024"] {
            let source = format!("#![allow(warnings)]\n{patterns}{shaped}");
            folder.compile(&source, &format!("--edition {edition} --cfg judged --emit metadata"));
        }
    }
}

#[test]
fn they_survive_in_a_quine() {
    let Sequences { patterns, calls } = sequences(WORDS);
    let source =
        format!("{UNJUDGED} fn main() {{ {calls} print!(\"{{}}\", include_str!(file!())) }}");
    for (picture, edition) in pictures().into_iter().zip(["2021", "2024"]) {
        let folder = Folder::with("picture", picture);
        let arguments = format!("shape - --picture picture --quine --edition {edition}");
        let quine = folder.pipe(&source, &arguments).succeeds();
        let source = format!("#![allow(warnings)]\n{patterns}{quine}");
        let program = folder.compile(&source, &format!("--edition {edition} --cfg judged"));
        assert!(folder.execute(&program, "").succeeds() == quine);
    }
}

#[test]
fn they_survive_in_a_reel() {
    // A reel is ASCII. Its pages must compile alone, so they go without the patterns.
    // A page that prints its reel has still had every token back from rustc.
    let Sequences { calls, .. } = sequences(&WORDS.replace("größe", ""));
    let calls = calls.lines().map(|call| format!("({}", call.split_once(';').unwrap().1));
    let source = format!(
        "macro_rules! any {{ ($($t:tt)*) => {{}} }} any!({}); fn ink(_: f64, x: f64, _: f64) -> bool {{ x > -0.9 }}",
        String::from_iter(calls)
    );
    let folder = Folder::with("soup.rs", source);
    let reel = folder.run("animate --program soup.rs --pages 1").succeeds();
    let program = folder.compile(&reel, "--edition 2021");
    assert!(folder.execute(&program, "").succeeds() == reel);
}
