//! The one search for a size that holds the code.
//!
//! A larger picture does not always fit better, because tokens may fall worse into it.
//! So sizes are tried in turn, and no size is named that has not been tried.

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

/// Makes something at the size `wanted` or, without one, at the first of `sizes` that fits.
///
/// `attempt` gives `None` where the code does not fit. Its errors end the search.
pub fn fit<Size: Copy, Made, Error: From<TooSmall<Size>>>(
    wanted: Option<Size>,
    sizes: impl IntoIterator<Item = Size>,
    mut attempt: impl FnMut(Size) -> Result<Option<Made>, Error>,
) -> Result<Fitted<Size, Made>, Error> {
    for (tries, size) in wanted.into_iter().chain(sizes).enumerate() {
        match attempt(size)? {
            None => {}
            Some(made) if wanted.is_none() || tries == 0 => return Ok(Fitted { size, made }),
            Some(_) => return Err(TooSmall { wanted, works: Some(size) }.into()),
        }
    }
    Err(TooSmall { wanted, works: None }.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(wanted: Option<u8>, sizes: &[u8], expected: Result<u8, Option<u8>>) {
        let holds_even = |size: u8| Ok(size.is_multiple_of(2).then_some(()));
        let found: Result<_, TooSmall<u8>> = fit(wanted, sizes.iter().copied(), holds_even);
        assert_eq!(found.map(|fitted| fitted.size).map_err(|small| small.works), expected);
    }

    #[test]
    fn a_size_is_taken_or_named_only_once_it_has_worked() {
        check(None, &[1, 4, 6], Ok(4));
        check(Some(8), &[1, 4], Ok(8));
        check(Some(3), &[5, 6], Err(Some(6)));
        check(Some(3), &[5], Err(None));
        check(None, &[], Err(None));
    }
}
