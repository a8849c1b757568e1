//! Simplifies small expressions, once constants and functions are written out.

use super::program::Gathered;
use super::walk::{each_block, each_expr, spelling, take};
use syn::{parse_quote, Expr, ExprUnary, Stmt, UnOp};

/// Applies each of the rules below wherever it fits.
pub fn fold(program: &mut Gathered) {
    each_expr(&mut program.items, drop_cast_of_index);
    each_expr(&mut program.items, count_instead_of_asking);
    each_block(&mut program.items, |block| block.stmts.iter_mut().for_each(drop_discard));
}

/// `table[45 as usize]` becomes `table[45]`.
fn drop_cast_of_index(expr: &mut Expr) {
    let Expr::Index(lookup) = expr else { return };
    let Expr::Cast(cast) = &mut *lookup.index else { return };
    if spelling(&cast.expr).parse::<usize>().is_ok() {
        *lookup.index = take(&mut cast.expr);
    }
}

/// `a.is_empty()` becomes `a.len() < 1`, and its opposite `a.len() > 0`: `len` is abbreviated.
fn count_instead_of_asking(expr: &mut Expr) {
    match expr {
        Expr::MethodCall(call) if call.method == "is_empty" => {
            call.method = parse_quote!(len);
            *expr = parse_quote!(#call < 1);
        }
        Expr::Unary(ExprUnary { op: UnOp::Not(_), expr: test, .. }) => match &**test {
            Expr::Binary(less) if spelling(less).ends_with(".len()<1") => {
                let length = &less.left;
                *expr = parse_quote!(#length > 0);
            }
            _ => {}
        },
        _ => {}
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
