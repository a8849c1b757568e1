//! Drops what can be seen to have no effect, once constants and functions are written out.

use super::program::Gathered;
use super::walk::{each_block, each_expr, is_length, spelling, take};
use syn::{BinOp, Expr, Stmt};

/// Applies each of the rules below wherever it fits.
pub fn fold(program: &mut Gathered) {
    each_expr(&mut program.items, |expr| {
        drop_endless_limit(expr);
        drop_cast_of_index(expr);
    });
    each_block(&mut program.items, |block| block.stmts.iter_mut().for_each(drop_discard));
}

/// `done || list.len() > !0` becomes `done`, as no length passes the largest number.
fn drop_endless_limit(expr: &mut Expr) {
    let Expr::Binary(either) = expr else { return };
    let (BinOp::Or(_), Expr::Binary(test)) = (either.op, &*either.right) else { return };
    if matches!(test.op, BinOp::Gt(_)) && is_length(&test.left) && spelling(&test.right) == "!0" {
        *expr = take(&mut either.left);
    }
}

/// `table[45 as usize]` becomes `table[45]`.
fn drop_cast_of_index(expr: &mut Expr) {
    let Expr::Index(lookup) = expr else { return };
    let Expr::Cast(cast) = &mut *lookup.index else { return };
    if spelling(&cast.expr).parse::<usize>().is_ok() {
        *lookup.index = take(&mut cast.expr);
    }
}

/// `_ = file.flush();` becomes `file.flush();`, as a compacted program allows every warning.
fn drop_discard(statement: &mut Stmt) {
    let Stmt::Expr(expr, Some(_)) = statement else { return };
    let Expr::Assign(assignment) = expr else { return };
    if matches!((&*assignment.left, &*assignment.right), (Expr::Infer(_), Expr::MethodCall(_))) {
        *expr = take(&mut assignment.right);
    }
}
