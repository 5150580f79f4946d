//! How often one person, or one address, may do something.

use std::net::IpAddr;
use std::sync::Mutex;

use super::people::{Origin, PersonId};
use crate::store::host_folder::MemberId;
use crate::{DAY, HOUR, MINUTE, Millis, locked};

pub struct RateLimit<Who> {
    most: usize,
    window: Millis,
    recent: Mutex<Vec<(Who, Millis)>>,
}

pub struct RateLimits {
    pub new_names: RateLimit<IpAddr>,
    pub tries_at_a_code: RateLimit<IpAddr>,
    /// Keys that are added or removed, codes that are asked for, and changes of name.
    pub key_changes: RateLimit<PersonId>,
    pub challenges: RateLimit<PersonId>,
    pub messages: RateLimit<Origin>,
    pub slow_games_opened: RateLimit<IpAddr>,
    pub rated_games: RateLimit<MemberId>,
}

impl<Who: PartialEq> RateLimit<Who> {
    fn new(most: usize, window: Millis) -> Self {
        Self { most, window, recent: Mutex::default() }
    }

    /// Counts one more, unless they have had their share. The error is that share.
    pub fn count(&self, who: Who, now: Millis) -> Result<(), usize> {
        let mut recent = locked(&self.recent);
        recent.retain(|&(_, at)| now < at + self.window);
        if recent.iter().filter(|(other, _)| *other == who).count() >= self.most {
            return Err(self.most);
        }
        recent.push((who, now));
        Ok(())
    }
}

impl RateLimits {
    pub fn new(names_an_hour: usize) -> Self {
        Self {
            new_names: RateLimit::new(names_an_hour, HOUR),
            tries_at_a_code: RateLimit::new(10, HOUR),
            key_changes: RateLimit::new(20, HOUR),
            challenges: RateLimit::new(10, 10 * MINUTE),
            messages: RateLimit::new(5, 10_000),
            slow_games_opened: RateLimit::new(120, MINUTE),
            rated_games: RateLimit::new(200, DAY),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_has_its_own_share_of_any_window() {
        let limit = RateLimit::new(2, HOUR);
        let allows = |who, at| limit.count(who, at).is_ok();
        assert!(allows("here", 0) && allows("here", HOUR / 2));
        assert!(!allows("here", HOUR / 2) && allows("there", HOUR / 2));
        assert!(allows("here", HOUR) && !allows("here", HOUR));
    }
}
