//! A guest has no key, so a secret code is their way back after a dropped connection.

use std::time::{Duration, Instant};

use super::people::{Person, PersonId};
use super::secret_code::SecretCode;
use crate::name::Name;

/// How long a guest with no seat is remembered, for the sake of their games against CPUs.
const REMEMBERED: Duration = Duration::from_secs(15 * 60);

struct Guest {
    /// That of their first visit.
    number: u64,
    name: Name,
    code: SecretCode,
    last_seen_at: Instant,
}

/// Those who are here, and those who may come back.
#[derive(Default)]
pub struct Guests(Vec<Guest>);

impl Guests {
    pub fn add(&mut self, number: u64, name: Name, now: Instant) -> (Person, SecretCode) {
        let code = SecretCode::random();
        self.0.push(Guest { number, name: name.clone(), code: code.clone(), last_seen_at: now });
        (Person { identity: PersonId::Guest(number), name }, code)
    }

    pub fn with_code(&self, code: &SecretCode) -> Option<Person> {
        let guest = self.0.iter().find(|guest| guest.code == *code)?;
        Some(Person { identity: PersonId::Guest(guest.number), name: guest.name.clone() })
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.0.iter().map(|guest| &guest.name)
    }

    pub fn note_seen(&mut self, number: u64, now: Instant) {
        if let Some(guest) = self.0.iter_mut().find(|guest| guest.number == number) {
            guest.last_seen_at = now;
        }
    }

    pub fn forget(&mut self, number: u64) {
        self.0.retain(|guest| guest.number != number);
    }

    /// Of those who are not needed, the ones that have been away too long, and all but the latest `most`.
    pub fn overdue(&self, is_needed: impl Fn(u64) -> bool, most: usize, now: Instant) -> Vec<u64> {
        let mut away: Vec<_> = self.0.iter().filter(|guest| !is_needed(guest.number)).collect();
        away.sort_by_key(|guest| guest.last_seen_at);
        let expired = away.partition_point(|guest| guest.last_seen_at + REMEMBERED <= now);
        away.truncate(expired.max(away.len().saturating_sub(most)));
        away.iter().map(|guest| guest.number).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guests_without_a_seat_are_remembered_only_so_long_and_only_so_many() {
        let start = Instant::now();
        let minutes = |count: u64| start + Duration::from_secs(60 * count);
        let mut guests = Guests::default();
        for number in 1..=4 {
            guests.add(number, Name::of_our_own("ann"), minutes(number));
        }
        guests.note_seen(2, minutes(10));
        let overdue = |most, at| guests.overdue(|number| number == 1, most, minutes(at));
        assert_eq!(overdue(3, 17), [0; 0]);
        assert_eq!(overdue(3, 18), [3]);
        assert_eq!(overdue(1, 10), [3, 4]);
        assert_eq!(overdue(3, 600), [3, 4, 2]);
    }
}
