//! Jobs on every core. Rayon's machinery is slow to compile and is made afresh for each closure, so
//! jobs that are long enough not to notice share this one copy of it.

use std::sync::Mutex;

use rayon::prelude::*;

use crate::locked;

/// Calls `work` with each number below `count`.
pub fn for_each(count: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().with_max_len(1).for_each(work);
}

/// The results are in the order of the jobs.
pub fn map<Job: Send, Done: Send>(
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    let slots: Vec<_> = jobs.into_iter().map(|job| Mutex::new((Some(job), None))).collect();
    for_each(slots.len(), &|index| {
        let (job, done) = &mut *locked(&slots[index]);
        *done = job.take().map(&work);
    });
    slots.iter().filter_map(|slot| locked(slot).1.take()).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_keep_the_order_of_their_jobs() {
        let squares: Vec<u32> = (0..500).map(|number| number * number).collect();
        assert_eq!(super::map(0..500, |number: u32| number * number), squares);
    }
}
