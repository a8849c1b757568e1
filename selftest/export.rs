//! `flipquine export`

use crate::support::*;
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, RgbImage};
use std::collections::BTreeSet;
use std::io::Cursor;

fn png(folder: &Folder, options: &str) -> RgbImage {
    folder.run(&format!("export out -o page.png {options}")).succeeds();
    image::open(folder.path("page.png")).unwrap().into_rgb8()
}

#[test]
fn a_png_shows_the_pages_ink() {
    let image = png(&Folder::with("out", &*DEFAULT_REEL), "--pages 180 --font 4x6 --plain");
    assert_eq!(image.dimensions(), ((78 + 4) * 4, 76 * 6));
    let mark =
        |x: u32, y: u32| if image[((x + 2) * 4, y * 6)] == image[(0, 0)] { ' ' } else { '#' };
    let shown: String = (0..75)
        .map(|y| String::from_iter((0..78).map(|x| mark(x, y))).trim_end().to_owned() + "\n")
        .collect();
    assert!(ink_of(&DEFAULT_REEL).ends_with(&shown));
}

/// The colour behind the code, at the first character of a cell of the default reel's board.
fn colour_of_cell(image: &RgbImage, column: u32, row: u32) -> [u8; 3] {
    image[((2 + 20 * column) * 6, (4 + 14 * row) * 10)].0
}

#[test]
fn pieces_keep_their_colours_and_the_red_one_ends_on_its_mark() {
    let folder = Folder::with("out", &*DEFAULT_REEL);
    let (first, last) = (png(&folder, ""), png(&folder, "--pages 180"));
    let colours =
        |image| BTreeSet::from_iter((0..20).map(|at| colour_of_cell(image, at % 4, at / 4)));
    let (red, goal) = (colour_of_cell(&first, 2, 2), colour_of_cell(&first, 1, 0));
    assert!(is_red(red) && is_red(goal) && goal != red);
    assert_eq!(colour_of_cell(&last, 1, 0), red);
    // Ten pieces and the floor, and at first the goal.
    assert_eq!(colours(&last).len(), 11);
    assert_eq!(&colours(&first) - &colours(&last), BTreeSet::from([goal]));
    assert_eq!(first[(3, 400)], last[(488, 400)], "the edge runs down both sides");
    assert_ne!(first[(3, 400)], first[(0, 0)]);
}

#[test]
fn a_reel_that_is_not_of_sliding_pieces_keeps_one_colour() {
    let folder = Folder::new();
    folder.run("life blinker --reel 2 -o out").succeeds();
    assert!(png(&folder, "") == png(&folder, "--plain"));
}

fn is_red([red, green, blue]: [u8; 3]) -> bool {
    red / 3 > green.max(blue)
}

#[test]
fn the_red_piece_is_the_one_that_gets_home() {
    let folder = Folder::new();
    folder.run("generate rush-hour --terminal 80x24 -o out").succeeds();
    // Cells are 11x1. The goal's car starts in the third row, in the fourth and fifth columns.
    let image = png(&folder, "");
    let red_cells =
        (0..36).filter(|at| is_red(image[((2 + at % 6 * 13) * 6, (4 + at / 6 * 2) * 10)].0));
    assert_eq!(Vec::from_iter(red_cells), [15, 16]);
}

#[test]
fn a_single_page_of_a_reel_has_no_red_piece() {
    let reel: flipquine::Reel = DEFAULT_REEL.parse().unwrap();
    let image = png(&Folder::with("out", reel.pages().next().unwrap()), "");
    let colours = BTreeSet::from_iter(image.pixels().map(|pixel| pixel.0));
    assert!(colours.len() > 10 && !colours.into_iter().any(is_red));
}

/// What is painted in each cell of a game of 3x3 cells of 18x1, whose board starts on `top_line`:
/// `R` for the red piece, `*` for its goal, `#` for a wall, `.` for the floor, and `o` for the rest.
fn paint_of_game(game: &str, top_line: u32) -> String {
    let image = png(&Folder::with("out", game), "");
    let mark = |at: u32| match image[((2 + at % 3 * 20) * 6, (top_line + at / 3 * 2) * 10)].0 {
        [0xff, 0x4a, 0x3d] => 'R',
        [0x66, 0x6a, 0x72] => '#',
        [0x1a, 0x1d, 0x26] => '.',
        colour if is_red(colour) => '*',
        _ => 'o',
    };
    (0..9).map(mark).collect()
}

#[test]
fn a_game_shows_its_red_piece_its_goal_and_its_walls() {
    let puzzle = "B#.\nA..\n...\n\n.#.\n...\n..A\n";
    let game = Folder::new().pipe(puzzle, "game - --cell 18x1").succeeds();
    assert_eq!(paint_of_game(&game, 4), ["o#.", "R..", "..*"].concat());
    let moved = game.replacen("\nA!{", &format!("\n{:20}A!{{", ""), 1);
    let edited = format!("// Mine\n\n{moved}\n/* Also mine */\n");
    assert_eq!(paint_of_game(&edited, 6), ["o#.", ".R.", "..*"].concat());
}

#[test]
fn art_is_centred_in_one_tone_of_the_colour_and_theme_chosen() {
    let folder = Folder::with("out", format!("\n\n\n\n\n{0}XXXXX\n{0}/*X*/\n\n", " ".repeat(30)));
    let image = png(&folder, "--theme light --color #005f87");
    assert_eq!(image.dimensions(), ((5 + 4) * 6, (2 + 4) * 10));
    let shades = |line: u32| {
        BTreeSet::from_iter((0..60).map(|at| image[(24 + at % 6, line * 10 + at / 6)].0))
    };
    let (paper, code, filler) = (image[(0, 0)].0, shades(2), shades(3));
    assert!(paper.iter().all(|&level| level > 240) && code.contains(&[0, 0x5f, 0x87]));
    assert!(filler.first().unwrap()[0] < 40, "filler is nearly as strong as code");
    folder.run("export out -o a.png --color red").says(2, "six hexadecimal digits");
}

#[test]
fn only_a_reel_with_an_ending_rests_unless_told_to() {
    let folder = Folder::with("puzzle", &*SHORT_REEL);
    folder.run("life blinker --reel 2 -o loop").succeeds();
    let last_delay = |arguments: &str| {
        folder.run(&format!("export {arguments} -o out.gif --font 4x6 --fps 10")).succeeds();
        let bytes = std::fs::read(folder.path("out.gif")).unwrap();
        gif::Decoder::new(&bytes[..]).unwrap().into_iter().last().unwrap().unwrap().delay
    };
    let cases = ["loop", "loop --pause 0.5", "puzzle", "puzzle --plain", "puzzle --pause 0"];
    assert_eq!(cases.map(last_delay), [10, 50, 200, 200, 10]);
}

#[test]
fn a_gif_keeps_a_speed_that_is_no_whole_number_of_hundredths() {
    let reel = String::from_iter((1..=6).map(|page| format!("x\n// {page}/6\n")));
    let folder = Folder::with("out", reel);
    let delays = |fps: u32| {
        folder.run(&format!("export out -o out.gif --fps {fps}")).succeeds();
        let bytes = std::fs::read(folder.path("out.gif")).unwrap();
        let frames = gif::Decoder::new(&bytes[..]).unwrap().into_iter();
        Vec::from_iter(frames.map(|frame| frame.unwrap().delay))
    };
    assert_eq!([30, 8, 50].map(delays), [[3, 4, 3, 3, 4, 3], [13, 12, 13, 12, 13, 12], [2; 6]]);
}

#[test]
fn a_chosen_colour_is_given_to_a_puzzle_too() {
    let folder = Folder::with("out", &*SHORT_REEL);
    let image = png(&folder, "--font 4x6 --color 33ff66");
    assert!(image == png(&folder, "--font 4x6 --color 33ff66 --plain"));
}

#[test]
fn a_single_page_or_any_program_is_drawn() {
    let size = |text: &str| png(&Folder::with("out", text), "").dimensions();
    assert_eq!(size("fn main() {\n\tlet 名 = 1;\n}\n\n"), ((15 + 4) * 6, (3 + 4) * 10));
    let reel: flipquine::Reel = DEFAULT_REEL.parse().unwrap();
    let page = png(&Folder::with("out", reel.pages().last().unwrap()), "");
    assert_eq!(page.dimensions(), ((78 + 4) * 6, 76 * 10));
    assert_ne!(colour_of_cell(&page, 1, 0), colour_of_cell(&page, 3, 0));
}

#[test]
fn a_reel_is_drawn_alike_however_it_was_saved() {
    let draw = |saved: &[u8]| png(&Folder::with("out", saved), "--pages 2 --font 4x6");
    let windows = format!("\u{feff}{}\r\n", SHORT_REEL.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = draw(SHORT_REEL.as_bytes());
    for saved in [SHORT_REEL.replace('\n', "\r").into_bytes(), windows.into_bytes(), utf16] {
        assert!(draw(&saved) == clean);
    }
}

#[test]
fn trailing_spaces_change_no_pixel() {
    let reel = Folder::new().run("generate moving-day --terminal 80x24").succeeds();
    let draw = |text: &str| png(&Folder::with("out", text), "--font 4x6");
    let shelf = reel.lines().max_by_key(|line| line.len()).unwrap();
    for spaced in [reel.replacen(shelf, &format!("{shelf} "), 1), reel.replace('\n', " \t \n")] {
        assert!(draw(&spaced) == draw(&reel));
    }
}

#[test]
fn comments_are_dimmer_than_code() {
    let image = png(&Folder::with("out", "X/*X*/\n// 1/1\n"), "");
    let shades = |column: u32| {
        BTreeSet::from_iter((0..60).map(|at| image[((column + 2) * 6 + at % 6, at / 6)].0))
    };
    let (code, comment) = (shades(0), shades(3));
    assert_eq!((code.len(), comment.len(), code.first()), (2, 2, comment.first()));
    assert!(code.last() > comment.last());
}

#[test]
fn a_gif_loops_over_the_same_pictures_and_rests_on_the_last() {
    let folder = Folder::with("out", &*DEFAULT_REEL);
    folder.run("export out -o part.gif --pages 7-16 --fps 5 --font 4x6").succeeds();
    let bytes = std::fs::read(folder.path("part.gif")).unwrap();
    assert_eq!(gif::Decoder::new(&bytes[..]).unwrap().repeat(), gif::Repeat::Infinite);
    let frames =
        GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames().collect_frames().unwrap();
    assert_eq!(
        Vec::from_iter(frames.iter().map(|frame| frame.delay().numer_denom_ms().0)),
        [&[200; 9][..], &[2000]].concat()
    );
    for (frame, page) in frames.into_iter().zip(7..) {
        assert!(
            image::DynamicImage::from(frame.into_buffer()).into_rgb8()
                == png(&folder, &format!("--pages {page} --font 4x6"))
        );
    }
}

/// A GIF's first frame is written in full, so no frame of the whole reel is much larger than that.
#[test]
fn the_whole_reel_stays_under_8_mb() {
    let folder = Folder::with("out", &*DEFAULT_REEL);
    for page in [1, 90, 180] {
        folder.run(&format!("export out -o one.gif --pages {page}")).succeeds();
        assert!(180 * folder.path("one.gif").metadata().unwrap().len() < 8_000_000);
    }
}

#[test]
fn a_bad_request_writes_nothing() {
    let folder = Folder::with("out", &*SHORT_REEL);
    folder.run("export out -o a.bmp").says(2, ".html, .gif or .png");
    folder.run("export out -o a.gif --title Hi").says(2, "only a web page has a --title");
    folder.run("export out -o a.gif --pages 2-4").says(2, "the reel has 3 pages");
    folder.run("export out -o a.png --pages 1-2").says(2, "one page");
    folder.pipe("a\n// 1/3\nb\n// 2/3\n", "export - -o a.png").says(2, "page 3 is missing");
    folder.pipe(&"#".repeat(13_000), "export - -o a.png").says(2, "a side; --font 5x8 works");
    assert_eq!(names_in(folder.path("")), ["out"]);
}
