//! Lets the passes see inside std's macros, by writing them as calls for a while.

use super::refusal::Reason;
use super::walk::{each_block, each_expr, name_in, spelling, Syntax};
use crate::rust::format::{holes, is_name};
use quote::{quote, ToTokens};
use syn::punctuated::Punctuated;
use syn::{parse_quote, Expr, ExprLit, ExprMacro, Lit, LitStr, Macro, Stmt, Token};

/// The macros that take a format string and its arguments.
const FORMATTERS: [&str; 5] = ["format", "print", "println", "eprint", "eprintln"];

/// The macro, if `expr` is one that was written as a call.
pub fn macro_in(expr: &Expr) -> Option<&Macro> {
    let Expr::Call(call) = expr else { return None };
    let Expr::Macro(function) = &*call.func else { return None };
    Some(&function.mac)
}

/// `vec![a]` becomes `vec!()([a])`, and `print!("{a}")` becomes `print!()("{}", a)`.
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
    let (path, tokens, name) = (&mac.path, &mac.tokens, spelling(&mac.path));
    let mut arguments = if name == "vec" {
        vec![syn::parse2(quote!([#tokens]))?]
    } else if FORMATTERS.contains(&&*name) || name == "writeln" {
        let mut list =
            mac.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)?.into_iter();
        let destination = if name == "writeln" { list.next() } else { None };
        let formatted = positional(list.collect()).ok_or(Reason::Macro(name))?;
        destination.into_iter().chain(formatted).collect()
    } else {
        return Err(Reason::Macro(name));
    };
    to_calls(&mut arguments)?;
    Ok(parse_quote!(#(#attrs)* #path!()(#(#arguments),*)))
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

/// `format` with a number for each name, or with nothing where `{}` would mean the same:
/// `"{b:w$} {a}"` may become `"{:1$} {2}"`.
fn number_names(format: &str, place_of: &mut impl FnMut(&str) -> usize) -> Option<String> {
    let (mut numbered, mut copied) = (String::new(), 0);
    // What the next `{}` would mean, as written and as numbered.
    let (mut written_next, mut next) = (0.., 0);
    for hole in holes(format)? {
        for bytes in [hole.argument.clone()].into_iter().chain(hole.counts) {
            let place = match &format[bytes.clone()] {
                "" => written_next.next()?,
                name if is_name(name) => place_of(name),
                number => number.parse().ok()?,
            };
            numbered += &format[copied..bytes.start];
            copied = bytes.end;
            if bytes == hole.argument && place == next {
                next += 1;
            } else {
                numbered += &place.to_string();
            }
        }
    }
    Some(numbered + &format[copied..])
}

/// Undoes [`to_calls`]. With `qualified`, each macro is called as `std::name!`.
pub fn from_calls(syntax: &mut impl Syntax, qualified: bool) {
    each_expr(syntax, |expr| {
        let (Some(called), Expr::Call(call)) = (macro_in(expr), &*expr) else { return };
        let (std, path) = (qualified.then(|| quote!(std::)), &called.path);
        let arguments = call.args.to_token_stream();
        *expr = match path.is_ident("vec") {
            true => parse_quote!(#std #path! #arguments),
            false => parse_quote!(#std #path!(#arguments)),
        };
    });
}
