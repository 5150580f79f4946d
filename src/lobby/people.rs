//! Who is who: a member has one or more keys, and a guest has none.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::IpAddr;

use unicode_security::skeleton;

use super::refusal::LobbyRefusal;
use crate::name::{Name, NameError};
use crate::store::host_folder::{KeyId, MemberId};
use crate::task::Owner;

const GUEST_MARK: &str = "(guest)";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PersonId {
    Member(MemberId),
    /// With the number of their first visit.
    Guest(u64),
}

/// Whom a limit or a mute holds. A guest is someone new at every visit, so theirs goes by address.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Member(MemberId),
    Address(IpAddr),
}

#[derive(Clone, Debug)]
pub struct Person {
    pub identity: PersonId,
    pub name: Name,
}

/// What a connection has proved about itself.
#[derive(Clone, Debug)]
pub struct Credentials {
    pub login: String,
    /// None for a guest.
    pub key: Option<KeyId>,
    pub address: IpAddr,
}

/// As the log has it.
impl fmt::Display for Credentials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.key.as_ref().map_or("no key".into(), KeyId::fingerprint);
        write!(f, "from {} with {key}", self.address)
    }
}

impl PersonId {
    /// None for a guest.
    pub fn member(&self) -> Option<&MemberId> {
        if let Self::Member(member) = self { Some(member) } else { None }
    }
}

impl Origin {
    /// All their connections have one share of the host's background work.
    pub fn queue_key(&self) -> Owner {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        Owner(hasher.finish())
    }
}

/// How a name looks, as it was typed and in lower case. Unicode says which letters are taken for each other.
fn looks(name: &Name) -> [String; 2] {
    let look = |text: &str| Name::of_our_own(skeleton(text).collect::<String>()).key();
    [look(name.as_str()), look(&name.key())]
}

pub fn is_like(name: &Name) -> impl Fn(&Name) -> bool {
    let own = looks(name);
    move |other| looks(other).iter().any(|look| own.contains(look))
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
    fn names_that_differ_only_in_letters_that_look_the_same_are_alike() {
        let alike = |one, other| is_like(&name_in(one).unwrap())(&name_in(other).unwrap());
        assert!(alike("ann", "\u{430}nn") && alike("bill", "BiII") && alike("bob", "b0b"));
        assert!(!alike("ann", "anne") && !alike("はな", "ハナ") && !alike("p1", "p7"));
    }
}
