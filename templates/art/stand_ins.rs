//! Holds the columns of words that are not ASCII, since the pour counts bytes.
//!
//! Each such word is swapped for a stand-in as wide as it looks, and swapped back once poured.

/// What stand-ins are made of. No token holds it.
pub const STAND_IN: u8 = 127;

/// The words of `text` that are not ASCII, in order.
pub fn foreign_words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| letter.is_ascii() && !letter.is_alphabetic());
    words.filter(|word| !word.is_ascii()).map(String::from).collect()
}

/// A stand-in of each of these widths.
pub fn stand_ins(columns: &[usize]) -> Vec<String> {
    columns.iter().map(|&width| String::from(STAND_IN as char).repeat(width)).collect()
}

/// `text` with each of `new` in place of its partner in `old`. Those must occur in order.
pub fn swap(mut text: &str, old: &[String], new: &[String]) -> String {
    let mut swapped = String::new();
    for index in 0..old.len() {
        let (before, after) = text.split_once(&old[index]).unwrap();
        swapped = swapped + before + &new[index];
        text = after;
    }
    swapped + text
}
