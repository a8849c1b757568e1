//! Gives statements their shortest spelling.

use super::macros::{from_calls, macro_in};
use super::one_line;
use super::program::{Form, Gathered};
use super::walk::{
    argument_of, count, each_block, each_expr, each_pattern, each_type, spelling, take, Let,
};
use crate::rust::lex::Token;
use quote::{format_ident, quote};
use syn::{
    parse_quote, Block, Expr, ExprField, ExprLit, ExprMethodCall, Item, Lit, Pat, Stmt, Type,
};

/// The macro that binds variables. On a page a space costs four cells, and `let mut` needs two.
pub const BIND: &str = "i";
pub const BIND_RULE: &str = "($($v:tt $(:$t:ty)? = $e:expr),*) => { $(let mut $v $(:$t)? = $e;)* }";

/// [`BIND_RULE`], without its types if `code` writes none.
pub fn bind_rule(code: &[Token]) -> &'static str {
    match code.iter().any(|token| token.text == ":") {
        true => BIND_RULE,
        false => "($($v:tt = $e:expr),*) => { $(let mut $v = $e;)* }",
    }
}

pub fn shorten(program: &mut Gathered) {
    each_block(&mut program.items, drop_semicolons);
    if program.form == Form::Line {
        one_line::make_expressions(program);
    }
    drop_trailing_commas(&mut program.items);
    each_expr(&mut program.items, respell);
    from_calls(&mut program.items, program.form == Form::Engine);
    if !matches!(program.form, Form::Line | Form::Loose) {
        each_block(&mut program.items, merge_bindings);
    }
}

/// `{ for x in y {}; a = 1; }` becomes `{ for x in y {} a = 1 }`.
fn drop_semicolons(block: &mut Block) {
    let last = block.stmts.len().saturating_sub(1);
    for (index, statement) in block.stmts.iter_mut().enumerate() {
        let Stmt::Expr(expr, semicolon) = statement else { continue };
        if is_unit_block(expr) || index == last && yields_nothing(expr) {
            *semicolon = None;
        }
    }
}

/// Whether `expr` ends in a brace and yields `()`, so that it is a statement as it stands.
fn is_unit_block(expr: &Expr) -> bool {
    let ends_in_nothing = |block: &Block| match block.stmts.last() {
        Some(Stmt::Expr(last, None)) => yields_nothing(last) && !is_exit(last),
        Some(Stmt::Expr(last, Some(_))) => !is_exit(last),
        _ => true,
    };
    match expr {
        Expr::ForLoop(_) | Expr::While(_) => true,
        Expr::If(choice) => choice.else_branch.is_none() || ends_in_nothing(&choice.then_branch),
        Expr::Loop(_) => {
            let has_value =
                |expr: &mut Expr| matches!(expr, Expr::Break(exit) if exit.expr.is_some());
            count(&mut expr.clone(), has_value) == 0
        }
        _ => false,
    }
}

fn is_exit(expr: &Expr) -> bool {
    match expr {
        Expr::Try(tried) => argument_of(&tried.expr, &["Err"]).is_some(),
        _ => matches!(expr, Expr::Break(_) | Expr::Continue(_) | Expr::Return(_)),
    }
}

fn yields_nothing(expr: &Expr) -> bool {
    match expr {
        Expr::Assign(_) => true,
        Expr::Binary(binary) => {
            let operator = spelling(&binary.op);
            operator.ends_with('=') && !["==", "!=", "<=", ">="].contains(&&*operator)
        }
        Expr::MethodCall(call) => call.method == "push" || call.method == "extend",
        _ => {
            let prints = macro_in(expr).is_some_and(|call| spelling(&call.path).contains("print"));
            prints || is_exit(expr) || is_unit_block(expr)
        }
    }
}

/// `f(a, b,)` becomes `f(a, b)`. The printer puts back those that are needed, as in `(5,)`.
fn drop_trailing_commas(items: &mut [Item]) {
    each_expr(items, |expr| match expr {
        Expr::Tuple(tuple) => drop(tuple.elems.pop_punct()),
        Expr::Call(call) => drop(call.args.pop_punct()),
        Expr::MethodCall(call) => drop(call.args.pop_punct()),
        Expr::Match(choice) => choice.arms.iter_mut().for_each(|arm| arm.comma = None),
        _ => {}
    });
    each_type(items, |ty| {
        if let Type::Tuple(tuple) = ty {
            tuple.elems.pop_punct();
        }
    });
    each_pattern(items, |pattern| {
        if let Pat::Tuple(tuple) = pattern {
            tuple.elems.pop_punct();
        }
    });
}

/// `return None` becomes `None?`, and `true` becomes `1 > 0`, which can break in two places.
/// `a.0.len()` becomes `(a.0).len()`, since before a gap `0.` would be a number.
fn respell(expr: &mut Expr) {
    match expr {
        Expr::Return(exit) if spelling(&exit.expr) == "None" => *expr = parse_quote!(None?),
        Expr::Lit(ExprLit { lit: Lit::Bool(truth), .. }) => {
            *expr = if truth.value { parse_quote!(1 > 0) } else { parse_quote!(1 < 0) }
        }
        Expr::Field(ExprField { base: inner, .. })
        | Expr::MethodCall(ExprMethodCall { receiver: inner, .. })
            if matches!(**inner, Expr::Field(_)) =>
        {
            let field = take(inner);
            *inner = parse_quote!((#field));
        }
        _ => {}
    }
}

/// `let mut a = 1; let b: u8 = a;` becomes `i!{a = 1, b: u8 = a}`.
fn merge_bindings(block: &mut Block) {
    let bind = format_ident!("{BIND}");
    let statements = std::mem::take(&mut block.stmts);
    let is_binding = |statement: &Stmt| Let::of(statement).is_some();
    for run in statements.chunk_by(|one, next| is_binding(one) && is_binding(next)) {
        let bindings = run.iter().filter_map(Let::of).map(|Let { name, ty, value }| match ty {
            Some(ty) => quote!(#name: #ty = #value),
            None => quote!(#name = #value),
        });
        block.stmts.push(match is_binding(&run[0]) {
            true => parse_quote!(#bind! { #(#bindings),* }),
            false => run[0].clone(),
        });
    }
}
