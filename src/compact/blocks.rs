//! Removes redundant brackets and blocks.

use super::program::Gathered;
use super::walk::{each_block, each_expr, statements_of, take};
use syn::{parse_quote, Expr, Stmt, UnOp};

/// `(x)` and `{ f(x) }` lose their brackets, which the printer puts back where they are needed.
/// `(&x).0` becomes `x.0`, and `*&x` becomes `x`.
pub fn drop_brackets(program: &mut Gathered) {
    each_expr(&mut program.items, |expr| {
        match expr {
            Expr::Paren(inner) => *expr = take(&mut inner.expr),
            Expr::Field(field) => drop_borrow(&mut field.base),
            Expr::Index(index) => drop_borrow(&mut index.expr),
            Expr::MethodCall(call) => drop_borrow(&mut call.receiver),
            Expr::Unary(unary) => {
                if let (UnOp::Deref(_), Expr::Reference(borrow)) = (unary.op, &mut *unary.expr) {
                    *expr = take(&mut borrow.expr);
                }
            }
            _ => {}
        }
        if let Some([Stmt::Expr(value, None)]) = statements_of(expr).map(|all| &mut all[..]) {
            *expr = take(value);
        }
    });
}

/// `&x` and `&*x` become `x`, where references are looked through anyway.
fn drop_borrow(expr: &mut Expr) {
    let Expr::Reference(borrow) = expr else { return };
    *expr = match &mut *borrow.expr {
        Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => take(&mut unary.expr),
        place => take(place),
    };
}

/// `let a = { f(); x };` becomes `f(); let a = x;`. Says whether it changed anything.
pub fn flatten(program: &mut Gathered) -> bool {
    let mut changed = false;
    each_block(&mut program.items, |block| {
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
    let first = first_evaluated(match statement {
        Stmt::Expr(expr, _) => expr,
        Stmt::Local(local) => &mut local.init.as_mut()?.expr,
        _ => return None,
    });
    let statements = statements_of(first)?;
    // Keep a final `return` as the value: it coerces to any type, and `()` does not.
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

/// The part of `expr` that is evaluated before all the rest, and only once.
fn first_evaluated(expr: &mut Expr) -> &mut Expr {
    match expr {
        Expr::Assign(assignment) => first_evaluated(&mut assignment.right),
        Expr::Binary(binary) => first_evaluated(&mut binary.left),
        Expr::Cast(cast) => first_evaluated(&mut cast.expr),
        Expr::If(choice) => first_evaluated(&mut choice.cond),
        Expr::Index(index) => first_evaluated(&mut index.expr),
        Expr::Reference(borrow) => first_evaluated(&mut borrow.expr),
        Expr::Let(test) => first_evaluated(&mut test.expr),
        Expr::MethodCall(call) => first_evaluated(&mut call.receiver),
        Expr::Try(tried) => first_evaluated(&mut tried.expr),
        Expr::Unary(unary) => first_evaluated(&mut unary.expr),
        other => other,
    }
}
