//! Tidies up after inlining, until nothing changes: most of what it leaves are variables that
//! only rename others, and blocks that hold nothing apart.

mod variables;

pub use variables::Let;

use super::reduce::reduce_calls;
use super::types::drop_evident_types;
use super::walk::{as_typed, block_of, borrows, each_block, each_expr, is_place, spelling, take};
use syn::{parse_quote, Block, Expr, ExprBlock, Item, Pat, Stmt};

pub fn simplify(items: &mut [Item]) {
    loop {
        drop_brackets(items);
        if reduce_calls(items) {
            continue;
        }
        each_block(items, annotate_bindings);
        let views = drop_evident_types(items);
        drop_brackets(items);
        // While a body is still a block, it is easier to see that a variable does not change.
        if !variables::simplify(items, &views) && !flatten_blocks(items) {
            break;
        }
    }
}

/// `let a = identity::<T>(x)` is `let a: T = x`.
fn annotate_bindings(block: &mut Block) {
    for statement in &mut block.stmts {
        let Stmt::Local(local) = statement else { continue };
        let Some(init) = &mut local.init else { continue };
        while let Some((value, ty)) = as_typed(&mut init.expr) {
            let pattern = match &local.pat {
                Pat::Type(own) if spelling(ty) == spelling(&own.ty) => &*own.pat,
                Pat::Type(_) => break,
                pattern => pattern,
            };
            local.pat = Pat::Type(parse_quote!(#pattern: #ty));
            *init.expr = take(value);
        }
    }
}

/// Drops parentheses, which the printer puts back where they are needed, and idle braces.
fn drop_brackets(items: &mut [Item]) {
    each_expr(items, |expr| {
        match expr {
            Expr::Paren(inner) => *expr = take(&mut inner.expr),
            // These take their parts by value, so a place needs no braces to be copied.
            Expr::Tuple(tuple) => tuple.elems.iter_mut().for_each(unwrap),
            Expr::Array(array) => array.elems.iter_mut().for_each(unwrap),
            Expr::Call(call) => call.args.iter_mut().for_each(unwrap),
            Expr::MethodCall(call) => call.args.iter_mut().for_each(unwrap),
            Expr::Assign(assignment) => unwrap(&mut assignment.right),
            Expr::Binary(binary) => unwrap(&mut binary.right),
            Expr::Cast(cast) => unwrap(&mut cast.expr),
            _ => {}
        }
        if let Some(value) = only_value(expr).filter(|value| !is_place(value)) {
            *expr = take(value);
        }
    });
    // Rust's grammar wants braces in these places.
    each_expr(items, |expr| match expr {
        Expr::Closure(closure) if matches!(closure.output, syn::ReturnType::Type(..)) => {
            wrap(&mut closure.body)
        }
        Expr::If(choice) => choice.else_branch.iter_mut().for_each(|(_, otherwise)| {
            if !matches!(**otherwise, Expr::If(_)) {
                wrap(otherwise);
            }
        }),
        _ => {}
    });
}

fn plain_block(expr: &mut Expr) -> Option<&mut Vec<Stmt>> {
    match expr {
        Expr::Block(ExprBlock { label: None, block, .. }) => Some(&mut block.stmts),
        _ => None,
    }
}

fn only_value(expr: &mut Expr) -> Option<&mut Expr> {
    match &mut plain_block(expr)?[..] {
        [Stmt::Expr(value, None)] => Some(value),
        _ => None,
    }
}

fn unwrap(expr: &mut Expr) {
    while let Some(value) = only_value(expr) {
        *expr = take(value);
    }
}

fn wrap(expr: &mut Expr) {
    if plain_block(expr).is_none() {
        *expr = block_of(Vec::new(), take(expr));
    }
}

/// Moves the statements of inner blocks into the outer one. Names are unique, so none is hidden.
fn flatten_blocks(items: &mut [Item]) -> bool {
    let mut changed = false;
    each_block(items, |block| {
        let statements = std::mem::take(&mut block.stmts);
        let last = statements.len().saturating_sub(1);
        for (index, mut statement) in statements.into_iter().enumerate() {
            if let Some(leading) = take_leading(&mut statement) {
                block.stmts.extend(leading);
                changed = true;
            }
            match &mut statement {
                Stmt::Expr(Expr::Tuple(unit), _) if unit.elems.is_empty() => continue,
                // What was a block may now be an expression that needs its semicolon.
                Stmt::Expr(_, semicolon) if index < last => *semicolon = Some(Default::default()),
                _ => {}
            }
            block.stmts.push(statement);
        }
    });
    changed
}

/// If a block is the first thing that `statement` evaluates, leaves only that block's value.
fn take_leading(statement: &mut Stmt) -> Option<Vec<Stmt>> {
    let first = match statement {
        Stmt::Expr(Expr::Assign(assignment), _) => &mut assignment.right,
        Stmt::Expr(expr, _) => expr,
        // `let ref a = { b }` borrows a copy.
        Stmt::Local(local) if !borrows(&local.pat) => &mut *local.init.as_mut()?.expr,
        _ => return None,
    };
    let statements = plain_block(first)?;
    // A block that ends in `return;` has whatever type is wanted, which `()` has not.
    let value = match statements.pop() {
        Some(Stmt::Expr(value, None)) => value,
        Some(Stmt::Expr(exit @ (Expr::Return(_) | Expr::Break(_) | Expr::Continue(_)), _)) => exit,
        other => {
            statements.extend(other);
            parse_quote!(())
        }
    };
    let leading = std::mem::take(statements);
    *first = value;
    Some(leading)
}
