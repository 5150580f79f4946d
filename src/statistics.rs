//! Means and their uncertainty.

/// Sums of whole numbers are exact, so the order in which threads add them changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moments {
    count: u64,
    sum: i64,
    squares: i128,
}

impl Moments {
    pub fn add(&mut self, value: i64) {
        self.merge(Self { count: 1, sum: value, squares: i128::from(value).pow(2) });
    }

    pub fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    pub fn count(self) -> u64 {
        self.count
    }

    pub fn sum(self) -> i64 {
        self.sum
    }

    pub fn mean(self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64
    }

    /// Half the width of the mean's 95% interval. One sample bounds nothing, so its interval is
    /// infinite, which JSON has as null.
    pub fn ci95(self) -> f64 {
        if self.count < 2 {
            return f64::INFINITY;
        }
        let count = self.count as f64;
        let variance = (self.squares as f64 - count * self.mean().powi(2)) / (count - 1.0);
        1.96 * (variance.max(0.0) / count).sqrt()
    }
}

/// Half an interval's width as people read it: `± 1.5`, or `± -` if it is not known.
pub fn plus_or_minus(half_width: f64) -> String {
    if half_width.is_finite() { format!("± {half_width:.1}") } else { "± -".into() }
}

/// Equal scores share a place: one more than the number of higher scores.
pub fn place<T: PartialOrd>(score: &T, all: impl IntoIterator<Item = T>) -> usize {
    1 + all.into_iter().filter(|other| other > score).count()
}

/// The [`place`] of each of `lines`, which are best first, in one pass.
pub fn places<T, Score: PartialEq>(lines: &[T], score: impl Fn(&T) -> Score) -> Vec<usize> {
    let mut places: Vec<usize> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_tied = index > 0 && score(&lines[index - 1]) == score(line);
        places.push(if is_tied { places[index - 1] } else { index + 1 });
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_follows_the_sample_deviation() {
        let mut moments = Moments::default();
        [2, 4, 4, 4, 5, 5, 7, 9].into_iter().for_each(|value| moments.add(value));
        assert_eq!(moments.mean(), 5.0);
        assert!((moments.ci95() - 1.4816).abs() < 1e-4);
    }
}
