//! What the command says when it cannot go on.
//!
//! The library's errors carry data and know nothing of options. Each command turns them
//! into complaints, and adds the advice that suits what it was given.

use std::fmt::Display;

/// A message for the user, and which exit code goes with it.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Complaint {
    message: String,
    /// Whether the answer is simply no, which is exit 1 rather than 2.
    pub is_no: bool,
}

/// The input was valid, but the answer is no: for example, a puzzle has no solution.
pub fn answer_is_no(message: impl Display) -> Complaint {
    Complaint { message: message.to_string(), is_no: true }
}

/// The work could not be done as asked.
pub fn refusal(message: impl Display) -> Complaint {
    Complaint { message: message.to_string(), is_no: false }
}

/// Puts the name of a file in front of a complaint.
pub fn within(file: impl Display, complaint: impl Into<Complaint>) -> Complaint {
    let complaint = complaint.into();
    Complaint { message: format!("{file}: {complaint}"), ..complaint }
}

impl Complaint {
    /// Adds what to do about it.
    pub fn advise(self, advice: impl Display) -> Self {
        Complaint { message: format!("{self}; {advice}"), ..self }
    }
}

impl From<std::io::Error> for Complaint {
    fn from(error: std::io::Error) -> Self {
        refusal(error)
    }
}
