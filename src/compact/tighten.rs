//! Rewrites of single tokens, which each save a few characters.

use super::program::Form;
use super::refusal::Reason;
use super::statements::{BIND, BIND_RULE};
use super::tokens::tokens_of;
use super::travel::LONGEST_UNBROKEN;
use crate::rust::lex::{Token, TokenClass};
use crate::rust::quoted::Quoted;
use syn::LitInt;

pub fn tighten(mut tokens: Vec<Token>, form: Form) -> Result<Vec<Token>, Reason> {
    if !matches!(form, Form::Line | Form::Page) {
        declare_abbreviations(&mut tokens, form)?;
    }
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text.as_str());
    let mut tight: Vec<Token> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let [earlier, before, after] =
            [index.wrapping_sub(2), index.wrapping_sub(1), index + 1].map(text);
        if token.text == "," && matches!(after, "]" | "}") {
            continue;
        }
        let follows_operand = tokens.get(index.wrapping_sub(2)).is_some_and(ends_operand);
        if let Some(last) = tight.last_mut().filter(|last| pairs_up(last, token, follows_operand)) {
            last.text += &token.text;
        } else if token.kind == TokenClass::Literal {
            let literal = respell(&token.text, form)?;
            tight.extend(in_brackets(literal, wants_brackets(earlier, before, after)));
        } else {
            let is_operand = token.kind == TokenClass::Word
                && (token.text.len() == 1 || token.text == "None" || before == "as");
            let is_bracketed = is_operand && wants_brackets(earlier, before, after);
            tight.extend(in_brackets(vec![token.clone()], is_bracketed && form != Form::Line));
        }
    }
    Ok(tight)
}

/// `fn main() { … usize … }` becomes `fn main() { type U = usize; … U … }`.
/// The macro that binds variables is declared there too, unless one wraps the whole program.
fn declare_abbreviations(tokens: &mut Vec<Token>, form: Form) -> Result<(), Reason> {
    let body = tokens.iter().position(|token| token.text == "{").map_or(0, |brace| brace + 1);
    for index in body..tokens.len() {
        if tokens[index].text == "usize" && tokens[index - 1].text != "::" {
            tokens[index].text = "U".into();
        }
    }
    let mut declarations = String::from("type U = usize;");
    if form == Form::Shaped {
        declarations += &format!("macro_rules! {BIND} {{ {BIND_RULE} }}");
    }
    tokens.splice(body..body, tokens_of(&declarations)?);
    Ok(())
}

fn ends_operand(token: &Token) -> bool {
    token.kind != TokenClass::Punctuation && !matches!(&*token.text, "(" | "[" | "{" | "mut" | "in")
        || token.text == "?"
}

/// `Vec<Vec<u8> >` becomes `Vec<Vec<u8>>`, and `| |` becomes `||`: the parser separates them again.
fn pairs_up(last: &Token, next: &Token, follows_operand: bool) -> bool {
    match (&*last.text, &*next.text) {
        (">" | ">>", "=") | (">", ">") | ("|", "|") => true,
        ("&", "&") => !follows_operand,
        _ => false,
    }
}

/// `for x in` becomes `for(x)in`, because on a page a space costs four cells.
fn wants_brackets(earlier: &str, before: &str, after: &str) -> bool {
    let after_keyword = (earlier, before) == ("&", "mut")
        || matches!(
            before,
            "as" | "break" | "for" | "if" | "in" | "let" | "match" | "return" | "while"
        );
    let before_keyword = matches!(after, "as" | "in") && !matches!(before, "." | "::" | "mut");
    let starts_range_pattern = matches!(before, "let" | "for") && after.starts_with("..");
    (after_keyword || before_keyword) && !starts_range_pattern && !matches!(after, "::" | "!" | "@")
}

fn in_brackets(tokens: Vec<Token>, is_wanted: bool) -> Vec<Token> {
    if !is_wanted {
        return tokens;
    }
    [vec![Token::new(TokenClass::Bracket, "(")], tokens, vec![Token::new(TokenClass::Bracket, ")")]]
        .concat()
}

/// The literal without a space, and without a quote inside.
fn spelling(quoted: &Quoted) -> String {
    let spell = |&value: &u32| {
        if value == u32::from(b'"') {
            r"\x22".into()
        } else {
            quoted.shortest(value)
        }
    };
    format!(
        "{}{}{}",
        quoted.opener,
        String::from_iter(quoted.values.iter().map(spell)),
        quoted.closer
    )
}

/// `1_000` becomes `1000`, and `"a b"` becomes `"a\x20b"`. A string that is too long to pour
/// becomes `concat!("its first", "and its second part")`.
fn respell(literal: &str, form: Form) -> Result<Vec<Token>, Reason> {
    let text = match Quoted::parse(literal) {
        Some(quoted) if quoted.opener == "\"" && !matches!(form, Form::Shaped | Form::Line) => {
            let mut parts = vec![Quoted { values: Vec::new(), ..quoted.clone() }];
            for &value in &quoted.values {
                let last = parts.len() - 1;
                parts[last].values.push(value);
                if spelling(&parts[last]).len() > LONGEST_UNBROKEN {
                    parts[last].values.pop();
                    parts.push(Quoted { values: vec![value], ..quoted.clone() });
                }
            }
            match &Vec::from_iter(parts.iter().map(spelling))[..] {
                [only] => only.clone(),
                parts if form == Form::Engine => format!("std::concat!({})", parts.join(",")),
                parts => format!("concat!({})", parts.join(",")),
            }
        }
        Some(quoted) => spelling(&quoted),
        None => match syn::parse_str::<LitInt>(literal) {
            Ok(number) => format!("{}{}", number.base10_digits(), number.suffix()),
            Err(_) => literal.into(),
        },
    };
    tokens_of(&text)
}
