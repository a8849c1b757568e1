use super::super::frames::TextFrames;
use super::super::limits::MOST_LINES;
use super::super::text::read_picture;
use super::*;

#[track_caller]
fn check(text: &str, expected: &str) {
    let picture = drawn(text);
    assert_eq!(shown(&picture, picture.size.width), expected);
}

#[track_caller]
fn check_refusal(text: &str, expected: PictureError) {
    assert_eq!(read_picture(text, Tone::default()), Err(expected));
}

#[track_caller]
fn check_frames(text: &str, separator: Option<&str>, expected: &[&str]) {
    let split = TextFrames::new(text, separator).unwrap();
    let frames = split.read(Tone::default(), ALL).unwrap();
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| shown(frame, frame.size.width))), expected);
    assert_eq!(split.count(), expected.len());
}

#[test]
fn anything_but_a_space_is_ink() {
    check("\u{feff}\r\n o.o  \r\n(___)\r\n\r\n", " ###|#####|");
    check("a\tb\n", "#       #|");
    check("中 x\n", "## #|");
    check(" . \n...\n", " #|###|");
}

#[test]
fn in_a_grid_of_hashes_and_dots_the_dots_are_blank() {
    check(".#.\n###\n...\n", " #|###||");
    check("...\n...\n", "||");
    check_refusal("\nHat\n.#.\n###\n", PictureError::StrayLine { line: 2 });
}

#[test]
fn without_any_blank_the_character_along_the_edge_is_the_background() {
    check("~~~~~\n~o@o~\n~~~~o\n", "| ###|    #|");
    check("⬜⬜⬜\n⬜⬛⬜\n⬜⬜⬜\n", "|  ##||");
    check_frames("::::\n:+@:\n---\n::::\n::::\n", None, &["| ##|", "||"]);
}

#[test]
fn of_two_symbols_the_faint_one_is_blank_wherever_it_lies() {
    for faint in [".", "_", "-", "░", "0"] {
        check(&"████\n█..█\n████\n█..█\n".replace('.', faint), "####|#  #|####|#  #|");
    }
    check("000\n0.0\n000\n", "###|# #|###|");
    check("|_|\n| |\n", "###|# #|");
}

#[test]
fn a_picture_has_no_background_if_it_has_blanks_or_no_plain_edge_or_nothing_else() {
    check("~~~~\n~o ~\n~~~~\n", "####|## #|####|");
    check("~~\n~o~\n~~~~\n", "##|###|####|");
    check("~~oo\n~~oo\n", "####|####|");
    check("~~~\n~~~\n", "###|###|");
}

#[test]
fn terminal_codes_take_no_room() {
    check(
        "\x1b[32m##\x1b[0m #\n\x1b[1;38;5;41m█ \x1b[38;2;7;42;48m █\x1b(B\x1b[m\x1b[K",
        "## #|#  #|",
    );
    check("\x1b[2J\x1b[H\x1b[?25l\x1b[31m.#\n#.\x1b[0m\n\x1b[?25h", " #|#|");
    check("\x1b]8;;https://example.org\x1b\\a b\x1b]8;;\x07", "# #|");
    check("\x1b[44m\x1b[3Ca\x1b[Cb", "   # #|");
}

#[test]
fn a_coloured_space_is_ink_unless_text_is_written_on_its_colour() {
    check("\x1b[48;5;16m  \x1b[49m \x1b[48:5:9m \n \x1b[40m \x1b[7m \x1b[0m ", "## #|# #|");
    check("\x1b[41m▀ \x1b[0m x", "## #|");
    check("\x1b[97;44m # # \x1b[42m \x1b[0m", " # # #|");
    check_refusal("\x1b[41m \x1b[42m \n\x1b[43m▀ \x1b[0m\n", PictureError::OnlyColours);
}

#[test]
fn codes_that_cannot_be_followed_are_refused() {
    for code in ["\x1b[A", "\x1b[5;10H", "\x1b[2J", "\x1b[2D", "\x1b8", "\x1b]0;title", "\x1bPq#0"]
    {
        check_refusal(&format!("##\n#{code}#\n##"), PictureError::TerminalCode { line: 2 });
    }
    check_refusal("##\n#\x08#", PictureError::ControlCharacter { line: 2 });
}

#[test]
fn a_sauce_record_is_no_part_of_the_picture() {
    check("# #\r\n\x1aSAUCE00Title\0\0\x01P\0\x1b", "# #|");
    check("# #\r\n\x1aCOMNTHello SAUCE00\0", "# #|");
    check("# #\r\n\x1a", "# #|");
}

/// `art` with a comment, and a record that gives `columns` and holds bytes that are not UTF-8.
fn with_record(art: &str, columns: u16) -> String {
    let head = format!("{art}\x1aCOMNT{:64}SAUCE00{:83}", "SAUCE00", "Title");
    let file = [head.as_bytes(), b"\r\n\xff\0\x01\x01", &columns.to_le_bytes(), &[0; 30]].concat();
    String::from_utf8(sauce::with_record_as_text(&file).into()).unwrap()
}

#[test]
fn ansi_art_wraps_at_the_width_in_its_record() {
    check(&with_record("\x1b[31m██ \x1b[C#\x1b[0m  #", 3), "##| #| #|");
    check(&with_record("###\r\n# #   \r\n####", 3), "###|# #|###|#|");
    for (declared, columns) in [(0, 80), (13, 13), (132, 132), (160, 160), (255, 255), (300, 300)] {
        let picture = drawn(&with_record(&"#".repeat(3 * columns), declared));
        assert_eq!(picture.size, Size::new(columns, 3));
    }
}

#[test]
fn limits_apply_before_a_picture_is_made() {
    check_refusal(&format!("#{}#", "\n".repeat(MOST_LINES)), PictureError::TooManyLines);
    let size = Size::new(8001, 8001);
    let corner = format!("{}#{}#", "\t".repeat(1000), "\n".repeat(8000));
    check_refusal(&corner, TooLarge { size, frames: 1 }.into());
    check_refusal("\n\n \n", PictureError::Empty);
}

#[test]
fn frames_are_split_at_form_feeds_or_rules() {
    for separator in ["\x0c\n", "---\n", "------ \r\n"] {
        check_frames(&format!("#.\n{separator}\n.#\n{separator}"), None, &["#||", "| #|"]);
    }
    check_frames("#.\x0c.#\n\x0c##", None, &["#|", " #|", "##|"]);
    check_frames("---\n-x\n----\n---\nx\n", None, &["##|####|", "#||"]);
}

#[test]
fn frames_are_split_at_a_given_line_alone() {
    check_frames("%\n#.\n % \r\n.#\n%\n", Some("%"), &["#|", " #|"]);
    check_frames("x\n---\n%%\n%\nx", Some("%"), &["#|###|##|", "#|||"]);
    check_frames("x\n\nxx\n\n\n", Some(""), &["#|", "##|"]);
}

#[test]
fn a_selection_goes_on_from_the_file_before() {
    let split = TextFrames::new("#\x0c##\x0c###\x0c####\x0c#####", None).unwrap();
    let frames = split.read(Tone::default(), Selection { every: 3, frames_before: 2, ..ALL });
    assert_eq!(
        Vec::from_iter(frames.unwrap().iter().map(|frame| shown(frame, 5))),
        ["##|", "#####|"]
    );
}
