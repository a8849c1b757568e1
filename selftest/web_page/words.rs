//! What a web page tells a stranger.

use super::{export, page, REEL};
use crate::support::*;

const RED_GOAL: &str = "The red piece must reach the red outline.";

fn between<'a>(html: &'a str, opening: &str, closing: &str) -> &'a str {
    html.split_once(opening).unwrap().1.split_once(closing).unwrap().0
}

fn introduction(text: &str, options: &str) -> String {
    between(&export(text, options), "<header>", "</header>").into()
}

#[test]
fn each_kind_of_page_says_what_it_is() {
    for (text, words) in [
        (&*REEL, "solves a puzzle in 13 pages"),
        (&"a\n// 1/2\nbb\n// 2/2\n".into(), "has 2 pages"),
        (&page(13), "prints the whole flipbook"),
        (&include_str!("../saved/format-1.game").into(), "last line lists the legal steps"),
        (&include_str!("../saved/format-2.game").into(), "move a piece in your editor"),
    ] {
        let header = introduction(text, "--plain");
        assert!(header.contains(words) && header.contains("flipquine"), "{header}");
        let end = if header.contains("flipbook") { " > mine" } else { "" };
        assert!(header.contains(&format!("<code>rustc page.rs &#38;&#38; ./page{end}</code>")));
    }
}

#[test]
fn the_edit_that_a_reel_invites_works() {
    let folder = Folder::with("eight", "867\n254\n3.1\n\n123\n456\n78.\n");
    for puzzle in ["super-century --terminal 80x24", "rush-hour", "daisy", "eight"] {
        let reel = folder.run(&format!("generate {puzzle}")).succeeds();
        let header = introduction(&reel, "--pages 2");
        let mut page = reel.parse::<flipquine::Reel>().unwrap().pages().nth(1).unwrap().to_owned();
        let last = if header.contains("GOAL") { "CARS" } else { "GOAL" };
        let rows = page.find("START").unwrap() + "START".len()..page.find(last).unwrap();
        let pieces = between(&header, "Change each ", " in them").split("<code>").skip(1);
        let pieces = Vec::from_iter(pieces.flat_map(|piece| piece.chars().next()));
        let mut parts = Vec::from_iter(page[rows.clone()].split('"').map(String::from));
        parts.iter_mut().skip(1).step_by(2).for_each(|row| *row = row.replace(&pieces[..], "."));
        page.replace_range(rows, &parts.join("\""));

        let mine = folder.execute(&folder.compile(&page, ""), "").succeeds();
        let pages = between(&header, "a new flipbook of ", " page");
        assert!(mine != reel && mine.ends_with(&format!("// {pages}/{pages}\n")), "{header}");
    }
    assert!(!introduction(include_str!("../saved/format-1.page"), "").contains("START"));
}

#[test]
fn the_command_on_a_quines_page_works() {
    let source = r#"fn main() { u8::try_from(1).ok(); print!("{}", include_str!(file!())) }"#;
    let folder = Folder::new();
    let quine = folder.pipe(source, "shape - --picture heart --quine").succeeds();
    let html = export(&quine, "");
    assert!(between(&html, "<title>", "</title>").contains("quine"));
    let command = between(&html, "run <code>", "</code>").replace("&#38;", "&");
    folder.write("page.rs", &quine);
    assert_eq!(finish(folder.command("sh", "-c").arg(command)).succeeds(), quine);
}

#[test]
fn a_program_gets_the_edition_that_it_needs_or_no_command() {
    let html = export("fn main() { if let Some(_) = Some(1) && true {} }", "");
    assert!(html.contains("rustc --edition 2024 page.rs") && html.contains("<h1>A Rust program"));

    let folder = Folder::with("other.rs", "");
    folder.pipe("mod other; fn main() {}", "export - -o out.html").says(0, "no rustc command");
    assert!(!folder.read("out.html").contains("rustc"));
}

#[test]
fn the_red_piece_is_named_only_where_it_shows() {
    let game = include_str!("../saved/format-2.game");
    for text in [&REEL, game] {
        assert!(introduction(text, "").contains(RED_GOAL));
        assert!(!introduction(text, "--plain").contains("red "));
    }
    assert!(!introduction(&page(1), "").contains("red "));
}

#[test]
fn a_lone_page_of_a_reel_is_not_offered_as_any_page() {
    assert!(introduction(&REEL, "--pages 7").contains("Copy this one, page 7, into"));
    assert!(introduction(&REEL, "--pages 7-8").contains("Copy any page into"));
}

/// A game with cells of 18x1, so that each piece is one line of text.
fn game_of(puzzle: &str) -> String {
    Folder::new().pipe(puzzle, "game - --cell 18x1").succeeds()
}

/// `game` with its piece A moved so many columns to the right. Nothing else is in A's line.
fn with_a_moved(game: &str, columns: usize) -> String {
    game.replacen("\nA!{", &format!("\n{:columns$}A!{{", ""), 1)
}

#[test]
fn a_game_without_one_red_piece_has_its_goal_in_words() {
    let header = introduction(&game_of("A.\nB.\n\n.B\n.A\n"), "");
    assert!(header.contains("The goal is to bring B to b1, A to b2."), "{header}");
}

#[test]
fn a_game_that_was_edited_gets_its_true_distance_and_a_legal_step() {
    let game = game_of("A..\nBBB\n\n..A\n...\n");
    let header = introduction(&game, "");
    assert!(header.contains("takes 2 steps. Copy") && header.contains("./page a1R<"), "{header}");

    let moved = with_a_moved(&game, 20);
    let html = export(&moved, "");
    let header = between(&html, "<header>", "</header>");
    assert!(header.contains("takes 1 step. The count under the board is out of date."), "{header}");
    assert!(html.contains("// Steps to go: 2\n// a1R\n"), "the code is as it was");
    let step = between(header, "<code>./page ", "</code>");
    let folder = Folder::new();
    folder.execute(&folder.compile(&moved, ""), step).succeeds_silently();

    assert!(introduction(&with_a_moved(&game, 40), "").contains("This position is solved."));
}

#[test]
fn a_game_explains_its_step_and_its_cars() {
    let header = introduction(&game_of("A..\nBBB\n\n..A\n...\n"), "");
    assert!(header.contains("slides the piece on square a1:") && !header.contains("cars"));
    let cars = introduction(&game_of("rules: rush-hour\nAA.\nBB.\n\n.AA\n...\n"), "");
    assert!(cars.contains("slide only along their length"), "{cars}");
}

#[test]
fn a_game_that_cannot_be_won_says_why_and_offers_no_step() {
    let game = game_of("A.#.\nBB##\n\n.A#.\n..##\n");
    for (columns, why) in [(60, "has no solution"), (3, "piece A is off the grid")] {
        let header = introduction(&with_a_moved(&game, columns), "");
        assert!(header.contains(why) && !header.contains("<code>./page"), "{header}");
    }
}

#[test]
fn a_game_of_format_1_offers_a_step_that_it_lists() {
    let game = include_str!("../saved/format-1.game");
    let header = introduction(game, "");
    let step = between(&header, "<code>./page ", "</code>");
    let folder = Folder::new();
    folder.execute(&folder.compile(game, ""), step).succeeds_silently();
}
