//! Writes blocks without a `;`.

use super::program::Gathered;
use super::types::hold;
use super::walk::{block_of, each_block, each_expr, take};
use syn::{parse_quote, Expr, Local, Pat, Stmt};

/// `{ let a = x; f(a); y }` becomes `{ match x { a => match f(a) { _ => y } } }`.
pub fn make_expressions(Gathered { items, names, .. }: &mut Gathered) {
    each_block(items, |block| {
        let mut rest = match block.stmts.pop_if(|last| matches!(last, Stmt::Expr(_, None))) {
            Some(Stmt::Expr(tail, _)) => tail,
            _ => parse_quote!(()),
        };
        let can_be_matched = |last: &mut Stmt| match last {
            Stmt::Local(local) => local.init.as_ref().is_some_and(|init| init.diverge.is_none()),
            other => matches!(other, Stmt::Expr(..)),
        };
        while let Some(statement) = block.stmts.pop_if(can_be_matched) {
            rest = match statement {
                Stmt::Local(Local { pat: mut pattern, init: Some(init), .. }) => {
                    let mut value = *init.expr;
                    if let Pat::Type(typed) = pattern {
                        hold(&mut value, &typed.ty, names);
                        pattern = *typed.pat;
                    }
                    parse_quote!(match (#value) { #pattern => (#rest) })
                }
                Stmt::Expr(effect, None) => block_of(vec![Stmt::Expr(effect, None)], rest),
                Stmt::Expr(effect, Some(_)) => parse_quote!(match (#effect) { _ => (#rest) }),
                _ => rest,
            };
        }
        block.stmts.push(Stmt::Expr(rest, None));
    });
    // The printer puts back the parentheses that are needed.
    each_expr(items, |expr| {
        if let Expr::Paren(inner) = expr {
            *expr = take(&mut inner.expr);
        }
    });
}
