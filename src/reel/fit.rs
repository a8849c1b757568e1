//! Tries one size after another.

/// Something that was made, and the size at which that worked.
pub struct Fitted<Size, Made> {
    pub size: Size,
    pub made: Made,
}

/// Makes something at the first of `sizes` that fits, if any does.
///
/// `attempt` gives `None` where the code does not fit. Its errors end the search.
pub fn first_fit<Size: Copy, Made, Error>(
    sizes: impl IntoIterator<Item = Size>,
    mut attempt: impl FnMut(Size) -> Result<Option<Made>, Error>,
) -> Result<Option<Fitted<Size, Made>>, Error> {
    for size in sizes {
        if let Some(made) = attempt(size)? {
            return Ok(Some(Fitted { size, made }));
        }
    }
    Ok(None)
}

/// The lengths from `first` to `last` in steps of 3%, which bound the number of tries.
pub fn growing(first: usize, last: usize) -> impl Iterator<Item = usize> {
    let next =
        move |&length: &usize| (length < last).then(|| last.min(length + (length / 32).max(1)));
    std::iter::successors(Some(first), next)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_grow_to_the_last_in_few_steps() {
        assert_eq!(Vec::from_iter(growing(62, 69)), [62, 63, 64, 66, 68, 69]);
        assert_eq!(Vec::from_iter(growing(9, 3)), [9]);
        assert!(growing(1, 5000).count() < 250);
    }
}
