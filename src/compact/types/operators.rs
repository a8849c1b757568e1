//! The evident types around a binary operator.

use super::known::{Known, NOTHING};
use super::Typer;
use crate::compact::walk::{assigns, name_in};
use syn::{BinOp, Expr, ExprBinary, ExprLit, Lit};

impl Typer {
    pub fn binary(&mut self, binary: &mut ExprBinary, forced: &Known) -> Known {
        use BinOp::*;
        let is_test =
            matches!(binary.op, Eq(_) | Ne(_) | Lt(_) | Le(_) | Gt(_) | Ge(_) | And(_) | Or(_));
        let is_arithmetic = !is_test && !assigns(binary.op);
        let forced = if is_arithmetic && forced.is_integer() { forced } else { NOTHING };
        let (left, right) = (&mut *binary.left, &mut *binary.right);

        let result = match binary.op {
            Shl(_) | Shr(_) | ShlAssign(_) | ShrAssign(_) => self.shift(left, right, forced),
            // A literal goes second, to take its type from the other side.
            _ if matches!(left, Expr::Lit(_)) => self.operands(right, left, forced),
            _ => self.operands(left, right, forced),
        };
        match result {
            _ if is_test => Known::named("bool"),
            _ if is_arithmetic && (result.is_any_integer() || result == Known::named("String")) => {
                result
            }
            _ => Known::Nothing,
        }
    }

    /// How far to shift may have any type, so a literal there needs no suffix.
    fn shift(&mut self, shifted: &mut Expr, distance: &mut Expr, forced: &Known) -> Known {
        let result = self.value(shifted, forced).behind_references().clone();
        let own = match distance {
            Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => Known::named(number.suffix()),
            _ => Known::Nothing,
        };
        self.value(distance, &own);
        result
    }

    /// Two integers on either side of an operator have one type.
    fn operands(&mut self, first: &mut Expr, second: &mut Expr, forced: &Known) -> Known {
        let one = self.value(first, forced).behind_references().clone();
        let other = self.value(second, if one.is_integer() { &one } else { forced });
        let other = other.behind_references();
        if one == Known::SomeInteger && other.is_integer() && name_in(first).is_some() {
            self.variable(first, other);
        }
        match one {
            Known::SomeInteger if other.is_any_integer() => other.clone(),
            _ if one.is_integer() && other.is_any_integer() || one == Known::named("String") => one,
            _ => Known::Nothing,
        }
    }
}
