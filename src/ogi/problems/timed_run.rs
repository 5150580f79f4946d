//! As many problems as can be solved in three minutes, each a little harder than the last.

use rand::seq::SliceRandom;

use super::Problem;
use crate::Millis;
use crate::random::Seed;

/// The rating of the first problem, and how much each that is solved adds.
const FIRST_RATING: u16 = 250;
const RISE: u16 = 45;

pub struct TimedRun {
    pub problem: Problem,
    pub solved: u16,
    pub misses: u8,
    /// Those that have not been set, each with its rating, in a random order.
    unused: Vec<(u16, Problem)>,
    ends_at: Millis,
}

impl TimedRun {
    pub const MINUTES: Millis = 3;
    pub const MOST_MISSES: u8 = 3;

    pub fn new(seed: Seed, now: Millis) -> Self {
        let mut unused: Vec<_> = Problem::built_in().map(|it| (it.rating(), it)).collect();
        unused.shuffle(&mut seed.stream("run", 0));
        let problem = take_one_near(FIRST_RATING, &mut unused).expect("there are problems");
        Self { problem, solved: 0, misses: 0, unused, ends_at: now + Self::MINUTES * 60_000 }
    }

    pub fn time_left(&self, now: Millis) -> Millis {
        self.ends_at.saturating_sub(now)
    }

    pub fn is_over(&self, now: Millis) -> bool {
        self.time_left(now) == 0 || self.misses == Self::MOST_MISSES
    }

    /// Counts the present problem, and sets the next.
    pub fn go_on(&mut self, is_solved: bool) {
        self.solved += u16::from(is_solved);
        self.misses += u8::from(!is_solved);
        match take_one_near(FIRST_RATING + RISE * self.solved, &mut self.unused) {
            Some(problem) => self.problem = problem,
            None => self.ends_at = 0,
        }
    }
}

/// Ratings that differ little count alike, so that runs differ.
fn take_one_near(wanted: u16, unused: &mut Vec<(u16, Problem)>) -> Option<Problem> {
    let place =
        (0..unused.len()).min_by_key(|&place| unused[place].0.abs_diff(wanted) / (2 * RISE))?;
    Some(unused.remove(place).1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_grows_harder_and_ends_with_its_time_or_its_third_miss() {
        let mut run = TimedRun::new(Seed(1), 1_000);
        let mut set = vec![run.problem];
        for _ in 0..30 {
            run.go_on(true);
            assert!(!set.contains(&run.problem));
            set.push(run.problem);
        }
        assert!(set[0].rating() < 400 && set[30].rating() > 1_400);
        assert!(!run.is_over(180_999) && run.is_over(181_000));
        let is_over_after = [(); 3].map(|()| {
            run.go_on(false);
            run.is_over(1_000)
        });
        assert_eq!((is_over_after, run.solved), ([false, false, true], 30));
    }
}
