//! Statistics of the shades in a picture.

/// How many cells have each shade.
pub struct Histogram([usize; 256]);

impl Default for Histogram {
    fn default() -> Self {
        Histogram([0; 256])
    }
}

impl Histogram {
    /// Counts one more cell for each of `shades`.
    pub fn add_all(&mut self, shades: &[u8]) {
        // Neighbours are mostly alike, and adding to one count again and again is slow.
        for run in shades.chunk_by(|one, next| one == next) {
            self.0[usize::from(run[0])] += run.len();
        }
    }

    /// How many cells there are.
    pub fn total(&self) -> f64 {
        self.0.iter().sum::<usize>() as f64
    }

    /// The average shade.
    pub fn mean(&self) -> f64 {
        self.0.iter().enumerate().map(|(shade, count)| shade * count).sum::<usize>() as f64
            / self.total()
    }

    /// How many cells are no further than `distance` from `shade`.
    pub fn count_near(&self, shade: u8, distance: u8) -> usize {
        let (darkest, lightest) = (shade.saturating_sub(distance), shade.saturating_add(distance));
        self.0[darkest.into()..=lightest.into()].iter().sum()
    }

    /// The share of the cells that have one of the commonest `shades`.
    pub fn share_of_commonest(&self, shades: usize) -> f64 {
        let mut counts = self.0;
        counts.sort_unstable();
        counts.iter().rev().take(shades).sum::<usize>() as f64 / self.total()
    }

    /// The shade that is reached once this `share` of the cells is counted, from the darkest up.
    pub fn shade_at(&self, share: f64) -> Option<u8> {
        let (wanted, mut so_far) = (share * self.total(), 0);
        (0..=u8::MAX).find(|&shade| {
            so_far += self.0[usize::from(shade)];
            so_far > 0 && so_far as f64 >= wanted
        })
    }

    /// The threshold that leaves the least variance on its two sides: Otsu's method.
    pub fn best_split(&self) -> Option<u8> {
        let (total, mean) = (self.total(), self.mean());
        let (mut darker, mut deviation) = (0.0, 0.0);
        let (mut best, mut widest) = (None, 0.0);
        for shade in 0..u8::MAX {
            darker += self.0[usize::from(shade)] as f64;
            deviation += self.0[usize::from(shade)] as f64 * (f64::from(shade) - mean);
            let variance_between = deviation * deviation / (darker * (total - darker));
            if darker < total && variance_between > widest {
                (best, widest) = (Some(shade + 1), variance_between);
            }
        }
        best
    }
}
