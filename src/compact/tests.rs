//! Each pass on small cases. `selftest/programs.rs` tests the real programs.

use super::*;
use std::fs;
use std::process::Command;

/// Small programs, each after a line that starts with `//// ` and names its trap.
const CORPUS: &str = include_str!("corpus.txt");

fn compacted(source: &str, form: Form) -> Result<Compacted, Refusal> {
    let templates = Templates::parse(&[Template { path: "test.rs".into(), text: source.into() }])?;
    compact(&templates, "main", form)
}

fn text_of(program: &Compacted) -> String {
    let text = |stretch: &Stretch| match stretch {
        Stretch::Code(code) => code.clone(),
        Stretch::Blank(field) => format!("<{field}>"),
    };
    program.parts.iter().map(text).collect()
}

/// Compiles `programs` as the modules of one crate, and gives what each of them prints.
fn outputs(programs: &[String], edition: &str) -> Vec<String> {
    let (mut modules, mut calls) = (String::new(), String::new());
    for (index, program) in programs.iter().enumerate() {
        modules += &format!("mod m{index} {{\n{program}\npub fn run() {{ let _ = main(); }} }}\n");
        calls += &format!("m{index}::run(); print!(\"\\0\");");
    }
    let folder = tempfile::tempdir().unwrap();
    let source = format!("#![allow(warnings)]\n{modules}fn main() {{ {calls} }}");
    fs::write(folder.path().join("corpus.rs"), source).unwrap();
    let mut rustc = Command::new("rustc");
    let built =
        rustc.args(["corpus.rs", "--edition", edition]).current_dir(&folder).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let ran = Command::new(folder.path().join("corpus")).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap().split_terminator('\0').map(String::from).collect()
}

#[test]
fn the_corpus_prints_the_same_once_compacted() {
    let cases =
        Vec::from_iter(CORPUS.split("//// ").skip(1).flat_map(|case| case.split_once('\n')));
    let expected =
        outputs(&Vec::from_iter(cases.iter().map(|(_, source)| source.to_string())), "2021");
    assert!(expected.len() == cases.len() && expected.iter().all(|output| !output.is_empty()));
    for (form, edition) in [(Form::Page, "2015"), (Form::Shaped, "2024"), (Form::Line, "2021")] {
        let shrink = |&(trap, source): &(&str, &str)| {
            text_of(&compacted(source, form).unwrap_or_else(|refusal| panic!("{trap}: {refusal}")))
        };
        let programs = Vec::from_iter(cases.iter().map(shrink));
        for (index, output) in outputs(&programs, edition).iter().enumerate() {
            assert_eq!(*output, expected[index], "{}: {}", cases[index].0, programs[index]);
        }
    }
}

/// Checks the body of `main`, after the declarations that every program has.
#[track_caller]
fn check(before: &str, after: &str) {
    let text = text_of(&compacted(before, Form::Shaped).unwrap());
    let (_, body) = text.split_once("=$e;)*}}").unwrap();
    assert_eq!(body, format!("{after}}}"));
}

#[test]
fn only_what_main_needs_travels() {
    check("/// Docs.\npub fn main() {} fn unused() {}", "");
    check(
        "use std::{fs, io::{self, Read}}; fn main() { fs::f() }",
        "use::std::{fs,io::Read};fs::f()",
    );
}

#[test]
fn names_become_letters_that_are_used_again() {
    check(
        "fn main() { let one = f(); g(one); let two = f(); g(two.one()) }",
        "i!{a=f()}g(a);i!{a=f()}g(a.one())",
    );
}

#[test]
fn constants_and_literals_are_written_short() {
    check(
        "const N: u8 = b'/'; fn main() { g(N, 1_000, false, \"a b\",) }",
        r#"g(47,1000,1<0,"a\x20b")"#,
    );
}

#[test]
fn a_struct_and_a_function_that_is_called_once_cost_nothing() {
    check(
        "struct Size { width: u8, height: u8 }
         fn area(size: &Size) -> u8 { size.width * size.height }
         fn main() { let size = Size { width: f(), height: 3 }; g(area(&size)) }",
        "i!{a=f()}g(a*3)",
    );
}

#[test]
fn a_function_stays_a_closure_only_to_catch_its_exits() {
    let half = "fn half(n: u8) -> Option<u8> { Some(f(n)? / 2) }";
    check(&format!("{half} fn main() {{ g(half(4)) }}"), "g((||Some(f(4)?/2))())");
    check(&format!("{half} fn main() {{ g(half(4)?) }}"), "g(f(4)?/2)");
    check(&format!("{half} fn main() {{ g(|| half(4)) }}"), "g(||Some(f(4)?/2))");
}

#[test]
fn an_error_that_nobody_reads_is_dropped() {
    let find = |error: &str| {
        format!(
            "fn find(list: Vec<u8>, most: usize) -> Result<u8, usize> {{
                 if f() || list.len() > most {{ return Err({error}); }}
                 Ok(list[b'!' as usize])
             }}
             fn main() {{ let found = find(h(), 9).or(Err(\"no\"))?; g(found) }}"
        )
    };
    check(&find("list.len()"), r#"i!{a=h()}if(f)()||a.len()>9{Err("no")?}i!{b=a[33]}g(b)"#);
    let with_effect = text_of(&compacted(&find("complain()"), Form::Shaped).unwrap());
    assert!(with_effect.contains("return Err(complain())"), "{with_effect}");
}

#[test]
fn a_type_travels_from_a_let_or_for_an_open_value() {
    check("fn main() { let n: u64 = 1; g(n) }", "i!{a:u64=1}g(a)");
    let take = "fn take(n: u64) { g(n, n) }";
    check(&format!("{take} fn main() {{ take(f()) }}"), "i!{a=f()}g(a,a)");
    check(&format!("{take} fn main() {{ take(f().into()) }}"), "i!{a:u64=f().into()}g(a,a)");
}

#[test]
fn nothing_is_moved_into_a_loop() {
    check("fn main() { let n = f(); let m = n * n; g(m) }", "i!{a=f()}g(a*a)");
    check("fn main() { let n = f(); let m = n * n; loop { g(m) } }", "i!{a=f(),b=a*a}loop{g(b)}");
}

#[test]
fn a_page_abbreviates_the_words_that_pay_for_it() {
    let source = format!("fn main() {{ {} x.ends_with(y) }}", "x.starts_with(y);".repeat(3));
    let text = text_of(&compacted(&source, Form::Page).unwrap());
    assert!(
        text.contains("x.$q(y);x.ends_with(y)") && text.contains("i!{$p,starts_with}"),
        "{text}"
    );
}

#[test]
fn a_format_that_is_called_twice_becomes_a_closure_on_a_page() {
    let label = r#"fn label(n: usize) -> String { format!("{n}") }"#;
    let page = |rest: &str| text_of(&compacted(&format!("{label} {rest}"), Form::Page).unwrap());
    assert!(page("fn main() { label(1); label(2); }").contains(r#"i!{a=|b|format!("{}",b)}"#));
    let shared = page("fn main() { label(1); f(); f() } fn f() { label(2); }");
    assert!(shared.contains("(c:usize)->String"), "{shared}");
}

#[test]
fn blanks_are_the_fields_that_are_used() {
    let structs = "struct Size { width: u8, height: u8 } struct Page { size: Size }";
    let source = format!("{structs} fn main(blanks: Page) {{ g(blanks.size.height) }}");
    assert_eq!(compacted(&source, Form::Page).unwrap().blanks, "Page");
    check(&source, "i!{a:u8=<size.height>}g(a)");
}

#[test]
fn a_drawing_keeps_its_names() {
    let source = "struct Drawing { start: bool } struct Page { drawing: Drawing }
        fn main(blanks: Page) { g(blanks.drawing.start) }";
    let text = text_of(&compacted(source, Form::Page).unwrap());
    assert!(text.contains("i!{START=<drawing.start>,a=START}g(a)"), "{text}");
}

#[test]
fn a_variable_that_is_done_with_is_taken_over() {
    let taken = "let mut a = f(); g(a); let mut b = a; b += 1; g(b)";
    check(&format!("fn main() {{ {taken} }}"), "i!{a=f()}g(a);a+=1;g(a)");
    let in_a_loop = "let mut a = f(); loop { let mut b = a; b += 1; g(b) }";
    check(&format!("fn main() {{ {in_a_loop} }}"), "i!{a=f()}loop{i!{b=a}b+=1;g(b)}");
}

#[test]
fn common_tests_and_exits_are_written_short() {
    check(
        "fn main() { if !f().is_empty() { return None; } g(f().is_empty()) }",
        "if(f)().len()>0{None?}g(f().len()<1)",
    );
}

#[test]
fn each_file_has_its_own_names() {
    let template = |path: &str, text: &str| Template { path: path.into(), text: text.into() };
    let templates = Templates::parse(&[
        template("one.rs", "use super::two::work; fn main() { work(); drop(1) }"),
        template("two.rs", "pub fn work() { drop(2) } fn drop(n: i32) { g(n) }"),
    ]);
    let text = text_of(&compact(&templates.unwrap(), "main", Form::Shaped).unwrap());
    assert!(text.ends_with("g(2);drop(1)}"), "{text}");
}

#[test]
fn two_templates_of_one_name_are_refused() {
    let template = |path: &str| Template { path: path.into(), text: String::new() };
    let refusal = Templates::parse(&["puzzle/draw.rs", "art/draw.rs"].map(template)).err().unwrap();
    assert_eq!(refusal.reason, Reason::SameName("puzzle/draw.rs".into()));
}

#[track_caller]
fn check_refusal(source: &str, reason: Reason) {
    let Err(refusal) = compacted(source, Form::Page) else { panic!("it travels") };
    assert_eq!((refusal.file.as_str(), refusal.reason), ("test.rs", reason));
}

#[test]
fn what_no_pass_is_written_for_is_refused() {
    use Reason::*;
    check_refusal("fn main() { #[cfg(any())] f(); }", Attribute("#[cfg(any())]".into()));
    check_refusal("fn main() { #[cfg(any())] print!(); }", Attribute("#[cfg(any())]".into()));
    check_refusal("#[cfg(any())] use std::fs; fn main() {}", Attribute("#[cfg(any())]".into()));
    check_refusal("fn main() { f(stringify!(x)) }", Macro("stringify".into()));
    check_refusal("fn main() { let x = 1; assert!(x == 1) }", Macro("assert".into()));
    check_refusal("fn main() {} enum E {}", Item("enum E { }".into()));
    check_refusal("fn main() { fn inner() {} }", Item("fn inner () { }".into()));
    check_refusal("fn main() { f(1) } fn f<U>(x: U) {}", Item("< U >".into()));
    check_refusal("use std::cmp::min as max; fn main() {}", Import("std::cmp::min as max".into()));
    check_refusal("const one: u8 = 1; fn main() {}", Construct("a constant in lower case"));
    check_refusal("fn main() { f(move || 1) }", Construct("a `move` closure"));
    check_refusal("fn main() { let ref x = 1; }", Construct("a `ref` pattern"));
    check_refusal(
        "struct S { x: u8, y: u8 } fn main() { S { y: f(), x: g() }; }",
        FieldOrder("S".into()),
    );
    check_refusal(
        "struct S { x: u8 } struct T { s: S, x: u8 } fn main() { f::<T>() }",
        FieldPlace("x".into()),
    );
    check_refusal("struct S { next: Vec<S> } fn main() { f::<S>() }", Struct("S".into()));
}

#[test]
fn what_a_page_would_misread_is_refused() {
    let too_long = Reason::TooLong { piece: "copy_from_slice".into(), limit: 14 };
    check_refusal("fn main() { x.copy_from_slice(y) }", too_long);
    for source in [
        "fn main() { f(1.5) }",
        "fn main() { x < -y; }",
        "fn main() { x / *y; }",
        "fn main() { 1.max(x); }",
    ] {
        let refusal = compacted(source, Form::Page).err().unwrap();
        assert!(matches!(refusal.reason, Reason::Missplit(_)), "{refusal}");
    }
}
