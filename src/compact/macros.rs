//! Lets the other steps see inside std's macros, by writing them as calls for a while.

use super::walk::{each_block, each_expr, name_in, Syntax};
use super::Reason;
use quote::{format_ident, quote};
use syn::punctuated::Punctuated;
use syn::{parse_quote, Expr, ExprLit, ExprMacro, Ident, Lit, LitStr, Stmt, Token};

/// These take a format string and its arguments.
const FORMATTERS: [&str; 5] = ["format", "print", "println", "eprint", "eprintln"];

const PREFIX: &str = "__macro_";

/// The macro that a function of this name stands for.
pub fn macro_called(function: &Ident) -> Option<String> {
    function.to_string().strip_prefix(PREFIX).map(String::from)
}

/// The macro that `expr` stands for.
pub fn macro_in(expr: &Expr) -> Option<String> {
    let Expr::Call(call) = expr else { return None };
    macro_called(name_in(&call.func)?)
}

/// `vec![a]` becomes `__macro_vec([a])`, and `print!("{a}")` becomes `__macro_print("{0}", a)`.
pub fn to_calls(syntax: &mut impl Syntax) -> Result<(), Reason> {
    each_block(syntax, |block| {
        for statement in &mut block.stmts {
            if let Stmt::Macro(call) = statement.clone() {
                let expr = Expr::Macro(ExprMacro { attrs: call.attrs, mac: call.mac });
                *statement = Stmt::Expr(expr, call.semi_token);
            }
        }
    });
    let mut verdict = Ok(());
    each_expr(syntax, |expr| {
        if let Expr::Macro(call) = expr {
            match as_call(call) {
                Ok(call) => *expr = call,
                Err(reason) => verdict = Err(reason),
            }
        }
    });
    verdict
}

fn as_call(ExprMacro { attrs, mac }: &ExprMacro) -> Result<Expr, Reason> {
    let (path, tokens) = (&mac.path, &mac.tokens);
    let name = quote!(#path).to_string();
    let arguments = if name == "vec" {
        vec![syn::parse2(quote!([#tokens]))?]
    } else if FORMATTERS.contains(&&*name) {
        let list = mac.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)?;
        positional(list.into_iter().collect()).ok_or(Reason::Macro(name.clone()))?
    } else {
        return Err(Reason::Macro(name));
    };
    let function = format_ident!("{PREFIX}{name}");
    let mut call: Expr = parse_quote!(#(#attrs)* #function(#(#arguments),*));
    to_calls(&mut call)?;
    Ok(call)
}

/// A format string and its arguments, with no name left inside the string.
fn positional(mut arguments: Vec<Expr>) -> Option<Vec<Expr>> {
    let format = match arguments.first() {
        None => return Some(arguments),
        Some(Expr::Lit(ExprLit { lit: Lit::Str(format), .. })) => format.value(),
        Some(_) => return None,
    };
    let mut values = arguments.split_off(1);
    let mut names = Vec::new();
    for value in &mut values {
        names.push(None);
        if let Expr::Assign(named) = value.clone() {
            *names.last_mut()? = Some(name_in(&named.left)?.to_string());
            *value = *named.right;
        }
    }
    let mut place_of = |name: &str| {
        if !names.contains(&Some(name.into())) {
            names.push(Some(name.into()));
            values.push(syn::parse_str(name).unwrap_or(Expr::PLACEHOLDER));
        }
        names.iter().position(|other| other.as_deref() == Some(name)).unwrap_or_default()
    };
    let format =
        LitStr::new(&number_names(&format, &mut place_of)?, proc_macro2::Span::call_site());
    Some([parse_quote!(#format)].into_iter().chain(values).collect())
}

/// `format` with a number for each name, or with nothing where `{}` would mean the same.
fn number_names(mut format: &str, place_of: &mut impl FnMut(&str) -> usize) -> Option<String> {
    let is_name = |word: &str| word.starts_with(|c: char| c.is_alphabetic() || c == '_');
    let mut numbered = String::new();
    // What the next `{}` would mean, as written and as numbered.
    let (mut written_next, mut next) = (0, 0);
    while let Some((text, rest)) = format.split_once('{') {
        numbered = numbered + text + "{";
        if let Some(rest) = rest.strip_prefix('{') {
            numbered.push('{');
            format = rest;
            continue;
        }
        let (hole, rest) = rest.split_once('}')?;
        let (argument, style) = hole.split_at(hole.find(':').unwrap_or(hole.len()));
        let place = match argument.trim() {
            name if is_name(name) => place_of(name),
            "" => {
                written_next += 1;
                written_next - 1
            }
            number => number.parse().ok()?,
        };
        if style.contains(".*") {
            return None;
        } else if place == next {
            next += 1;
        } else {
            numbered += &place.to_string();
        }
        // A width or a precision may be a name, before a `$`.
        for part in style.split_inclusive('$') {
            let word = part.strip_suffix('$').unwrap_or_default();
            let word = word.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
            let name = word.trim_start_matches('0');
            numbered += &match is_name(name) {
                true => part.replace(&format!("{name}$"), &format!("{}$", place_of(name))),
                false => part.into(),
            };
        }
        numbered.push('}');
        format = rest;
    }
    Some(numbered + format)
}

/// Undoes [`to_calls`]. With `qualified`, each macro is called as `std::name!`.
pub fn from_calls(syntax: &mut impl Syntax, qualified: bool) {
    each_expr(syntax, |expr| {
        let (Some(name), Expr::Call(call)) = (macro_in(expr), &*expr) else { return };
        let (mut arguments, path) = (call.args.clone(), qualified.then(|| quote!(std::)));
        // A bare assignment would name an argument.
        for argument in arguments.iter_mut().filter(|argument| matches!(argument, Expr::Assign(_)))
        {
            *argument = parse_quote!((#argument));
        }
        let function = format_ident!("{name}");
        *expr = match name.as_str() {
            "vec" => parse_quote!(#path vec! #arguments),
            _ => parse_quote!(#path #function!(#arguments)),
        };
    });
}
