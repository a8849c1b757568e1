//! Writes out each function that is called once: first as a closure, and then as a block.

use super::macros::macro_in;
use super::names::Names;
use super::program::{Form, Gathered};
use super::types::{hold_if_open, open_variables, pass};
use super::walk::{argument_of, block_of, calls, count, each_expr, mentions, name_in, spelling};
use super::walk::{is_length, statements_of, tail_of, take};
use syn::{
    parse_quote, Block, Expr, ExprBlock, ExprClosure, FnArg, Item, ItemFn, ReturnType, Stmt,
};

/// `double(x)` becomes `(|n| { n * 2 })(x)`.
pub fn inline_functions(Gathered { items, names, .. }: &mut Gathered) {
    let open_names = open_variables(items);
    // The entry, which comes first, stays.
    for index in (1..items.len()).rev() {
        let Item::Fn(callee) = &items[index] else { continue };
        let name = callee.sig.ident.clone();
        // One mention is its declaration.
        if mentions(items, &name) != 2 || count(items, |expr| calls(expr, &name)) != 1 {
            continue;
        }
        let Item::Fn(ItemFn { sig, block, .. }) = items.remove(index) else { continue };
        let mut closure = closure_for(*block, &sig.output, names);
        each_expr(items, |expr| {
            let (true, Expr::Call(call)) = (calls(expr, &name), expr) else { return };
            for (parameter, argument) in sig.inputs.iter().zip(&mut call.args) {
                if let FnArg::Typed(parameter) = parameter {
                    closure.inputs.push(pass(parameter, argument, &open_names));
                }
            }
            *call.func = Expr::Closure(closure.clone());
        });
    }
}

/// `fn label(n: usize) -> String { format!("#{}", n) }` becomes `let label = |n| format!("#{}", n);`
/// at the start of a page's entry, if no other function calls it. A closure needs no types.
pub fn close_over_formats(Gathered { form, items, .. }: &mut Gathered) {
    if *form != Form::Page {
        return;
    }
    for index in (1..items.len()).rev() {
        let Item::Fn(ItemFn { sig, block, .. }) = items[index].clone() else { continue };
        let [Stmt::Expr(body, None)] = &block.stmts[..] else { continue };
        let is_format = macro_in(body).is_some_and(|call| call.path.is_ident("format"));
        let has_other_callers = mentions(&mut items[1..], &sig.ident) > 1;
        let borrows = spelling(&sig.inputs).contains('&');
        if !is_format || has_other_callers || borrows {
            continue;
        }
        let parameters = sig.inputs.iter().filter_map(|parameter| match parameter {
            FnArg::Typed(typed) => Some(&typed.pat),
            FnArg::Receiver(_) => None,
        });
        let name = &sig.ident;
        if let Item::Fn(entry) = &mut items[0] {
            entry.block.stmts.insert(0, parse_quote!(let #name = |#(#parameters),*| #body;));
            items.remove(index);
        }
    }
}

/// `|| body`, with the return type `output` written only where inference needs it.
fn closure_for(mut body: Block, output: &ReturnType, names: &mut Names) -> ExprClosure {
    let mut closure: ExprClosure = parse_quote!(|| ());
    if let ReturnType::Type(_, ty) = output {
        if let Some(tail) = tail_of(&mut body.stmts) {
            hold_if_open(tail, ty, names);
        }
        // Nothing else says which type of error a `?` makes.
        if spelling(ty).contains("Result<") {
            closure.output = output.clone();
        }
    }
    *closure.body = Expr::Block(ExprBlock { attrs: Vec::new(), label: None, block: body });
    closure
}

/// Turns closures that are called on the spot into blocks. Says whether it changed anything.
pub fn open_calls(Gathered { items, .. }: &mut Gathered) -> bool {
    let mut changed = false;
    each_expr(items, |expr| {
        let rules = [
            bind_arguments,
            open_without_exits,
            open_tried,
            open_reworded,
            try_inside,
            open_last_call,
        ];
        changed |= rules.iter().any(|rule| rule(expr).is_some());
    });
    for item in items {
        let Item::Fn(function) = item else { continue };
        changed |= tail_of(&mut function.block.stmts).and_then(open).is_some();
    }
    changed
}

/// `(|n| n * 2)(x)` becomes `{ let n = x; (|| n * 2)() }`.
fn bind_arguments(expr: &mut Expr) -> Option<()> {
    let closure = closure_called(expr).filter(|closure| !closure.inputs.is_empty())?;
    let patterns = std::mem::take(&mut closure.inputs);
    let Expr::Call(call) = expr else { return None };
    let pairs = patterns.iter().zip(std::mem::take(&mut call.args));
    let bindings = pairs.map(|(pattern, value)| parse_quote!(let #pattern = #value;)).collect();
    *expr = block_of(bindings, take(expr));
    Some(())
}

/// `(|| n * 2)()` becomes `n * 2`, as it has no `return` or `?` to catch.
fn open_without_exits(expr: &mut Expr) -> Option<()> {
    if has_of_its_own(closure_called(expr)?, leaves_closure) {
        return None;
    }
    open(expr)
}

/// `(|| { f()?; x })()?` becomes `{ f()?; x }?`: a failure may as well leave the caller at once.
fn open_tried(expr: &mut Expr) -> Option<()> {
    let Expr::Try(tried) = expr else { return None };
    let is_failure = |value: &Expr| {
        name_in(value).is_some_and(|name| name == "None") || argument_of(value, &["Err"]).is_some()
    };
    let may_succeed = |expr: &mut Expr| matches!(expr, Expr::Return(exit) if !exit.expr.as_deref().is_some_and(is_failure));
    if has_of_its_own(closure_called(&mut tried.expr)?, may_succeed) {
        return None;
    }
    open(&mut tried.expr)
}

/// `(|| { if a { return Err(x.len()) } Ok(b) })().or(Err("no"))?` becomes
/// `{ if a { Err("no")? } Ok(b) }?`: nobody reads the first error.
fn open_reworded(expr: &mut Expr) -> Option<()> {
    let Expr::Try(tried) = expr else { return None };
    let Expr::MethodCall(call) = &mut *tried.expr else { return None };
    let failure = call.args.first().filter(|_| call.method == "or")?.clone();
    let Expr::Lit(_) = argument_of(&failure, &["Err"])? else { return None };
    let closure = closure_called(&mut call.receiver).filter(|closure| closure.inputs.is_empty())?;
    argument_of(tail_of(statements_of(&mut closure.body)?)?, &["Ok"])?;

    let is_idle_failure = |expr: &mut Expr| {
        let Expr::Return(exit) = expr else { return false };
        exit.expr.as_deref().and_then(|value| argument_of(value, &["Err"])).is_some_and(is_length)
    };
    let is_other_exit = |expr: &mut Expr| match expr {
        Expr::Closure(inner) => has_of_its_own(inner, leaves_closure),
        _ => leaves_closure(expr) && !is_idle_failure(expr),
    };
    if count(&mut *closure.body, is_other_exit) > 0 {
        return None;
    }
    each_expr(&mut *closure.body, |expr| {
        if leaves_closure(expr) {
            *expr = parse_quote!(#failure?);
        }
    });
    *tried.expr = take(&mut closure.body);
    Some(())
}

/// `{ f(); x }?` becomes `{ f(); x? }`, and `Some(x)?` becomes `x`.
fn try_inside(expr: &mut Expr) -> Option<()> {
    let Expr::Try(tried) = expr else { return None };
    if let Some(success) = argument_of(&tried.expr, &["Some", "Ok"]) {
        *expr = success.clone();
        return Some(());
    }
    let tail = tail_of(statements_of(&mut tried.expr)?)?;
    *tail = parse_quote!((#tail)?);
    *expr = take(&mut tried.expr);
    Some(())
}

/// `|| { f(); (|| body)() }` becomes `|| { f(); body }`: a `return` in `body` ends both anyway.
fn open_last_call(expr: &mut Expr) -> Option<()> {
    let Expr::Closure(outer) = expr else { return None };
    let tail = match statements_of(&mut outer.body) {
        Some(statements) => tail_of(statements)?,
        None => &mut outer.body,
    };
    if let output @ ReturnType::Type(..) = &closure_called(tail)?.output {
        outer.output = output.clone();
    }
    open(tail)
}

/// `(|| body)()` becomes `body`.
fn open(call: &mut Expr) -> Option<()> {
    let closure = closure_called(call).filter(|closure| closure.inputs.is_empty())?;
    *call = block_of(Vec::new(), take(&mut closure.body));
    Some(())
}

/// Whether `expr` may leave the closure that it is in.
fn leaves_closure(expr: &mut Expr) -> bool {
    matches!(expr, Expr::Return(_) | Expr::Try(_))
}

/// The closure, if `expr` calls one on the spot.
fn closure_called(expr: &mut Expr) -> Option<&mut ExprClosure> {
    let Expr::Call(call) = expr else { return None };
    let Expr::Closure(closure) = &mut *call.func else { return None };
    Some(closure)
}

/// Whether an expression in `closure` passes `test`, leaving out those of the closures within it.
fn has_of_its_own(closure: &ExprClosure, test: impl FnMut(&mut Expr) -> bool) -> bool {
    let mut body = (*closure.body).clone();
    each_expr(&mut body, |expr| {
        if let Expr::Closure(_) = expr {
            take(expr);
        }
    });
    count(&mut body, test) > 0
}
