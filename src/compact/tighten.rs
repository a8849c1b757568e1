//! Rewrites of single tokens, which each save a few characters.

use super::travel::LONGEST_UNBROKEN;
use super::Form;
use crate::rust::lex::{lex, Kind, Token};
use crate::rust::quoted::Quoted;
use syn::LitInt;

pub fn tighten(mut tokens: Vec<Token>, form: Form) -> Vec<Token> {
    if form != Form::Line {
        tokens = abbreviate_usize(tokens);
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
        } else if token.kind == Kind::Literal {
            let literal = respell(&token.text, form);
            tight.extend(in_brackets(literal, wants_brackets(earlier, before, after)));
        } else {
            let is_operand = token.kind == Kind::Word
                && (token.text.len() == 1 || token.text == "None" || before == "as");
            let is_bracketed = is_operand && wants_brackets(earlier, before, after);
            tight.extend(in_brackets(vec![token.clone()], is_bracketed && form != Form::Line));
        }
    }
    tight
}

/// Within `main`, which is the first brace, `U` stands for `usize`.
fn abbreviate_usize(mut tokens: Vec<Token>) -> Vec<Token> {
    let body = tokens.iter().position(|token| token.text == "{").map_or(0, |brace| brace + 1);
    for index in body..tokens.len() {
        if tokens[index].text == "usize" && tokens[index - 1].text != "::" {
            tokens[index].text = "U".into();
        }
    }
    tokens.splice(body..body, lex("type U = usize;").unwrap_or_default());
    tokens
}

fn ends_operand(token: &Token) -> bool {
    token.kind != Kind::Punctuation && !matches!(&*token.text, "(" | "[" | "{" | "mut" | "in")
        || token.text == "?"
}

/// Whether the parser would take the two apart again, as in `Vec<Vec<u8>>` and `||`.
fn pairs_up(last: &Token, next: &Token, follows_operand: bool) -> bool {
    match (&*last.text, &*next.text) {
        (">" | ">>", "=") | (">", ">") | ("|", "|") => true,
        ("&", "&") => !follows_operand,
        _ => false,
    }
}

/// On a page a space costs four cells, so `for(x)in` is shorter than `for x in`.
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
    [vec![Token::new(Kind::Bracket, "(")], tokens, vec![Token::new(Kind::Bracket, ")")]].concat()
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

/// `1_000` is `1000`. A long string is put together from parts that a page can pour.
fn respell(literal: &str, form: Form) -> Vec<Token> {
    let text = match Quoted::parse(literal) {
        Some(quoted) if quoted.opener == "\"" && matches!(form, Form::Page | Form::Engine) => {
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
    lex(&text).unwrap_or_default()
}
