//! Who is who. A person is their public key, and the first key to use a name owns it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::refusal::LobbyRefusal;
use crate::name::{Name, NameError};
use crate::store::host_folder::{KeyId, NameClaim};

const GUEST_MARK: &str = "(guest)";
const HOUR: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PersonId {
    Key(KeyId),
    /// With the number of their first visit.
    Guest(u64),
}

#[derive(Clone, Debug)]
pub struct Person {
    pub identity: PersonId,
    pub name: Name,
}

/// The name in a login.
pub fn name_in(login: &str) -> Result<Name, LobbyRefusal> {
    let name: Name = login.parse().map_err(LobbyRefusal::BadName)?;
    match name.key() {
        key if key.is_empty() => Err(LobbyRefusal::BadName(NameError::Empty)),
        key if key.contains(GUEST_MARK) => Err(LobbyRefusal::NameIsMarked),
        _ => Ok(name),
    }
}

/// `ann (guest)`, or `ann 2 (guest)` if that is in use. A long name loses its end to make room.
pub fn guests_name(name: &Name, is_in_use: impl Fn(&Name) -> bool) -> Name {
    let marked = |number: u64| {
        let mark = if number == 1 { GUEST_MARK.into() } else { format!("{number} {GUEST_MARK}") };
        let name = name.as_str();
        let ends = name.char_indices().map(|(start, _)| start).chain([name.len()]);
        ends.rev().find_map(|end| format!("{} {mark}", &name[..end]).parse().ok())
    };
    (1..).filter_map(marked).find(|name| !is_in_use(name)).expect("some number is free")
}

pub struct NameRegistry {
    /// By [`Name::key`].
    owners: HashMap<String, KeyId>,
    /// Where the last hour's new names came from, and when.
    recent: Vec<(IpAddr, Instant)>,
    most_an_hour: usize,
}

impl NameRegistry {
    pub fn new(claims: Vec<NameClaim>, most_an_hour: usize) -> Self {
        let mut registry = Self { owners: HashMap::new(), recent: Vec::new(), most_an_hour };
        claims.into_iter().for_each(|claim| registry.add(claim));
        registry
    }

    pub fn owner_of(&self, name: &Name) -> Option<&KeyId> {
        self.owners.get(&name.key())
    }

    pub fn add(&mut self, claim: NameClaim) {
        self.owners.entry(claim.name.key()).or_insert(claim.key);
    }

    /// Counts a new name from `address`, unless it has had its share.
    pub fn allow_new_name(&mut self, address: IpAddr, now: Instant) -> Result<(), LobbyRefusal> {
        self.recent.retain(|&(_, at)| now < at + HOUR);
        if self.recent.iter().filter(|&&(from, _)| from == address).count() >= self.most_an_hour {
            return Err(LobbyRefusal::TooManyNames(self.most_an_hour));
        }
        self.recent.push((address, now));
        Ok(())
    }

    /// Whoever has a seat under `name` in a game that was begun before the host last started.
    pub fn person_called(&self, name: Name) -> Person {
        let key = self.owner_of(&name).cloned();
        // Visits are numbered from 1, so no guest can take the seat.
        Person { identity: key.map_or(PersonId::Guest(0), PersonId::Key), name }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_is_always_marked_and_nobody_else_is() {
        let guest = |login: &str, used: &str| {
            guests_name(&name_in(login).unwrap(), |name| name.as_str() == used).to_string()
        };
        assert_eq!(guest("ann", ""), "ann (guest)");
        assert_eq!(guest("ann", "ann (guest)"), "ann 2 (guest)");
        assert_eq!(guest(&"長".repeat(12), ""), "長長長長長長長長 (guest)");
        assert_eq!(name_in("ann （GUEST）"), Err(LobbyRefusal::NameIsMarked));
    }

    #[test]
    fn an_address_has_its_share_of_new_names_each_hour() {
        let mut registry = NameRegistry::new(Vec::new(), 2);
        let start = Instant::now();
        let [here, there] = [[10, 0, 0, 1], [10, 0, 0, 2]].map(IpAddr::from);
        let mut allows = |address, after| registry.allow_new_name(address, start + after).is_ok();
        assert!(allows(here, Duration::ZERO) && allows(here, HOUR / 2));
        assert!(!allows(here, HOUR / 2) && allows(there, HOUR / 2));
        assert!(allows(here, HOUR) && !allows(here, HOUR));
    }
}
