//! Tries one size after another.

/// Something that was made, and the size at which that worked.
pub struct Fitted<Size, Made> {
    pub size: Size,
    pub made: Made,
}

/// The code does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSmall<Size> {
    /// The size that was asked for, if one was.
    pub wanted: Option<Size>,
    /// Another size, which has been tried and holds the code.
    pub works: Option<Size>,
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

/// Makes something at the size `wanted` or, without one, at the first of `sizes` that fits.
/// If the size wanted is too small, the error names that first one.
pub fn fit<Size: Copy + PartialEq, Made, Error: From<TooSmall<Size>>>(
    wanted: Option<Size>,
    sizes: impl IntoIterator<Item = Size>,
    attempt: impl FnMut(Size) -> Result<Option<Made>, Error>,
) -> Result<Fitted<Size, Made>, Error> {
    match first_fit(wanted.into_iter().chain(sizes), attempt)? {
        Some(fitted) if wanted.is_none_or(|wanted| wanted == fitted.size) => Ok(fitted),
        other => Err(TooSmall { wanted, works: other.map(|fitted| fitted.size) }.into()),
    }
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
