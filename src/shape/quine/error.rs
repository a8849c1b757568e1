//! Why a program could not be made to print itself.

use crate::shape::ShapeError;

#[derive(Debug, thiserror::Error)]
pub enum QuineError {
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error("it never asks for its own source")]
    NoCheat,
}
