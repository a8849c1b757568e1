//! Gives statements their shortest spelling.

use super::macros::{from_calls, macro_in};
use super::simplify::Let;
use super::walk::{
    as_typed, assigns, block_of, count, each_block, each_expr, each_pattern, each_type, take, typed,
};
use super::Form;
use quote::{format_ident, quote};
use syn::{
    parse_quote, Block, Expr, ExprField, ExprLit, ExprMethodCall, ItemFn, Lit, LitInt, Pat, Stmt,
    Type,
};

/// The last step on the syntax tree.
pub fn finish(main: &mut ItemFn, form: Form) {
    each_block(main, drop_semicolons);
    if form == Form::Line {
        each_block(main, make_one_expression);
        each_expr(main, drop_parentheses);
    }
    drop_trailing_commas(main);
    each_expr(main, respell);
    from_calls(main, form == Form::Engine);
    if form != Form::Line {
        each_block(main, merge_bindings);
        // On a page, a space costs four cells, and every `let` and `mut` needs one.
        let bind = parse_quote! {
            macro_rules! l { ($($p:tt $(:$t:ty)? = $e:expr),*) => { $(let mut $p $(:$t)? = $e;)* } }
        };
        main.block.stmts.insert(0, bind);
    }
}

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
        Expr::Loop(endless) => {
            let has_value = |expr: &Expr| matches!(expr, Expr::Break(exit) if exit.expr.is_some());
            count(&mut endless.body.clone(), has_value) == 0
        }
        _ => false,
    }
}

fn is_exit(expr: &Expr) -> bool {
    matches!(expr, Expr::Break(_) | Expr::Continue(_) | Expr::Return(_))
}

fn yields_nothing(expr: &Expr) -> bool {
    match expr {
        Expr::Assign(_) => true,
        Expr::Binary(binary) => assigns(binary.op),
        Expr::MethodCall(call) => call.method == "push" || call.method == "extend",
        _ => {
            is_exit(expr)
                || is_unit_block(expr)
                || macro_in(expr).is_some_and(|name| name.contains("print"))
        }
    }
}

/// `{ let a = x; f(a); y }` is `match x { a => match f(a) { _ => y } }`.
fn make_one_expression(block: &mut Block) {
    let mut rest: Expr = match block.stmts.pop_if(|last| matches!(last, Stmt::Expr(_, None))) {
        Some(Stmt::Expr(tail, _)) => tail,
        _ => parse_quote!(()),
    };
    let needs_match = |last: &mut Stmt| match last {
        Stmt::Local(local) => local.init.as_ref().is_some_and(|init| init.diverge.is_none()),
        other => matches!(other, Stmt::Expr(..)),
    };
    while let Some(statement) = block.stmts.pop_if(needs_match) {
        rest = match statement {
            Stmt::Local(syn::Local { pat, init: Some(init), .. }) => {
                let (pattern, value) = match pat {
                    Pat::Type(own) => (*own.pat, typed(&init.expr, &own.ty)),
                    pattern => (pattern, *init.expr),
                };
                parse_quote!(match (#value) { #pattern => (#rest) })
            }
            Stmt::Expr(effect, None) => block_of(vec![Stmt::Expr(effect, None)], rest),
            Stmt::Expr(effect, Some(_)) => parse_quote!(match (#effect) { _ => (#rest) }),
            _ => rest,
        };
    }
    block.stmts.push(Stmt::Expr(rest, None));
}

/// The printer puts back those that are needed.
fn drop_parentheses(expr: &mut Expr) {
    if let Expr::Paren(inner) = expr {
        *expr = take(&mut inner.expr);
    }
}

/// The printer puts back that of `(5,)`, without which it would be no tuple.
fn drop_trailing_commas(main: &mut ItemFn) {
    each_expr(main, |expr| match expr {
        Expr::Tuple(tuple) => drop(tuple.elems.pop_punct()),
        Expr::Call(call) => drop(call.args.pop_punct()),
        Expr::MethodCall(call) => drop(call.args.pop_punct()),
        _ => {}
    });
    each_type(main, |ty| {
        if let Type::Tuple(tuple) = ty {
            tuple.elems.pop_punct();
        }
    });
    each_pattern(main, |pattern| {
        if let Pat::Tuple(tuple) = pattern {
            tuple.elems.pop_punct();
        }
    });
}

fn respell(expr: &mut Expr) {
    if let Some((value, ty)) = as_typed(expr) {
        // A closure is shorter, but cannot hand a borrow back.
        let mut borrows = false;
        each_type(&mut ty.clone(), |part| borrows |= matches!(part, Type::Reference(_)));
        if !borrows {
            let parameter = format_ident!("typed__");
            *expr = parse_quote!((|#parameter: #ty| #parameter)(#value));
        }
    }
    match expr {
        Expr::Lit(ExprLit { lit: Lit::Bool(truth), .. }) if truth.value => {
            *expr = parse_quote!(1 > 0)
        }
        Expr::Lit(ExprLit { lit: Lit::Bool(_), .. }) => *expr = parse_quote!(1 < 0),
        // `a.0.1` would hold the number `0.1`, and `a.0.len()` the number `0.` before a gap.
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

/// `let mut a = 1; let b = a;` is `l!{a = 1, b = a}`.
fn merge_bindings(block: &mut Block) {
    let mut bindings = Vec::new();
    for statement in std::mem::take(&mut block.stmts).into_iter().map(Some).chain([None]) {
        if let Some(binding) = statement.as_ref().and_then(Let::of) {
            bindings.push(spell_binding(binding));
            continue;
        }
        if !bindings.is_empty() {
            block.stmts.push(parse_quote!(l! { #(#bindings),* }));
            bindings.clear();
        }
        block.stmts.extend(statement);
    }
}

fn spell_binding(Let { name, ty, value, .. }: Let) -> proc_macro2::TokenStream {
    match (ty, &value) {
        (Some(ty), _) => quote!(#name: #ty = #value),
        // This type is about to get a shorter name, which a suffix cannot use.
        (None, Expr::Lit(ExprLit { lit: Lit::Int(number), .. })) if number.suffix() == "usize" => {
            let number = LitInt::new(number.base10_digits(), number.span());
            quote!(#name: usize = #number)
        }
        _ => quote!(#name = #value),
    }
}
