//! A queue in which each owner gets an equal share of the time.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

/// Whom a job is for. Work for nobody in particular has one share in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner(pub u64);

struct Share<Job> {
    used: Duration,
    waiting: VecDeque<Job>,
    running: usize,
}

pub struct FairQueue<Job> {
    shares: BTreeMap<Owner, Share<Job>>,
    /// What the owner who was last served had used. A newcomer starts there, so resting earns no credit.
    floor: Duration,
}

impl<Job> FairQueue<Job> {
    pub const fn new() -> Self {
        Self { shares: BTreeMap::new(), floor: Duration::ZERO }
    }

    pub fn running(&self) -> usize {
        self.shares.values().map(|share| share.running).sum()
    }

    pub fn waiting(&self) -> usize {
        self.shares.values().map(|share| share.waiting.len()).sum()
    }

    pub fn push(&mut self, owner: Owner, job: Job) {
        let newcomer = Share { used: self.floor, waiting: VecDeque::new(), running: 0 };
        self.shares.entry(owner).or_insert(newcomer).waiting.push_back(job);
    }

    /// The oldest job of whoever has used least. It counts as running until it is finished.
    pub fn pop(&mut self) -> Option<(Owner, Job)> {
        let ready = self.shares.iter_mut().filter(|(_, share)| !share.waiting.is_empty());
        let (&owner, share) = ready.min_by_key(|(_, share)| (share.running, share.used))?;
        self.floor = self.floor.max(share.used);
        share.running += 1;
        Some((owner, share.waiting.pop_front()?))
    }

    pub fn finish(&mut self, owner: Owner, took: Duration) {
        if let Some(share) = self.shares.get_mut(&owner) {
            share.running -= 1;
            share.used += took;
        }
        // Only someone who is ahead of those who wait needs to be remembered.
        let (floor, is_contended) = (self.floor, self.waiting() > 0);
        self.shares.retain(|_, share| {
            share.running > 0 || !share.waiting.is_empty() || (is_contended && share.used > floor)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each job is the milliseconds that it takes.
    fn serve(queue: &mut FairQueue<u64>) -> (Owner, u64) {
        let (owner, millis) = queue.pop().unwrap();
        queue.finish(owner, Duration::from_millis(millis));
        (owner, millis)
    }

    #[test]
    fn time_is_shared_equally_however_many_and_however_long_the_jobs_are() {
        let mut queue = FairQueue::new();
        (0..500).for_each(|_| queue.push(Owner(0), 90));
        queue.push(Owner(1), 10);
        queue.push(Owner(2), 250);
        let mut used = [0; 3];
        while used[0] < 9_000 {
            let (owner, millis) = serve(&mut queue);
            used[owner.0 as usize] += millis;
            queue.push(owner, millis);
        }
        assert!(used.iter().all(|millis| (8_700..=9_300).contains(millis)), "{used:?}");
    }

    #[test]
    fn a_newcomer_is_served_soon_but_cannot_make_up_for_the_past() {
        let mut queue = FairQueue::new();
        (0..100).for_each(|_| queue.push(Owner(0), 100));
        (0..50).for_each(|_| _ = serve(&mut queue));
        (0..10).for_each(|_| queue.push(Owner(1), 100));
        let order: Vec<_> = (0..4).map(|_| serve(&mut queue).0.0).collect();
        assert_eq!(order, [1, 0, 1, 0]);
    }
}
