//! The members, with their names and keys. A change is on disk before it takes effect.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use super::people::{Person, PersonId, is_like};
use super::refusal::LobbyRefusal;
use crate::name::Name;
use crate::store::FileError;
use crate::store::host_folder::{KeyId, Member, MemberFiles, MemberId, NameClaim};

pub struct Registry {
    files: MemberFiles,
    members: BTreeMap<MemberId, Member>,
    /// Each member's, the latest last.
    names: BTreeMap<MemberId, Vec<Name>>,
    /// By [`Name::key`].
    owners: HashMap<String, MemberId>,
}

impl Registry {
    pub fn open(files: MemberFiles) -> Result<Self, FileError> {
        let (claims, members) = (files.claims()?, files.members()?);
        let members = members.into_iter().map(|member| (member.id.clone(), member)).collect();
        let mut registry = Self { files, members, names: BTreeMap::new(), owners: HashMap::new() };
        claims.into_iter().for_each(|claim| registry.note(claim));
        Ok(registry)
    }

    fn note(&mut self, NameClaim { name, member }: NameClaim) {
        if let Entry::Vacant(owner) = self.owners.entry(name.key()) {
            owner.insert(member.clone());
            self.names.entry(member.clone()).or_default().push(name);
            self.members.entry(member.clone()).or_insert_with(|| Member::new(member));
        }
    }

    pub fn member(&self, id: &MemberId) -> Option<&Member> {
        self.members.get(id)
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.values()
    }

    pub fn member_named(&self, name: &Name) -> Option<&Member> {
        self.member(self.owners.get(&name.key())?)
    }

    pub fn member_with_key(&self, key: &KeyId) -> Option<&Member> {
        self.members().find(|member| member.keys.contains(key))
    }

    /// Whether `key` still lets `person` in under their name. A guest has nothing to lose.
    pub fn check_login(&self, person: &Person, key: Option<&KeyId>) -> Result<(), LobbyRefusal> {
        let Some(id) = person.identity.member() else { return Ok(()) };
        let has_the_key = |member: &Member| key.is_some_and(|key| member.keys.contains(key));
        match self.member_named(&person.name).filter(|it| it.id == *id && has_the_key(it)) {
            None => Err(LobbyRefusal::LoginIsStale),
            Some(member) if member.is_banned => Err(LobbyRefusal::Banned),
            Some(_) => Ok(()),
        }
    }

    /// None if the host's owner has freed all their names.
    pub fn name_of(&self, member: &MemberId) -> Option<&Name> {
        self.names.get(member)?.last()
    }

    /// A name of someone else's that `name` could be taken for.
    pub fn name_like(&self, name: &Name, own: Option<&MemberId>) -> Option<&Name> {
        let is_like = is_like(name);
        let others = self.names.iter().filter(|(member, _)| Some(*member) != own);
        others.flat_map(|(_, names)| names).find(|other| is_like(other))
    }

    /// Whoever has a seat under `name` in a game that was begun before the host last started.
    pub fn person_in_saved_seat(&self, name: Name) -> Person {
        let member = self.member_named(&name).map(|member| member.id.clone());
        // Visits are numbered from 1, so no guest can take the seat.
        Person { identity: member.map_or(PersonId::Guest(0), PersonId::Member), name }
    }

    /// Gives a name that is free to whoever has `key`, who may be new.
    pub fn claim(&mut self, name: Name, key: &KeyId) -> Result<MemberId, FileError> {
        let member = match self.member_with_key(key) {
            Some(holder) => holder.id.clone(),
            None => self.id_for(key)?,
        };
        let claim = NameClaim { name, member: member.clone() };
        self.files.add_claim(&claim)?;
        self.note(claim);
        Ok(member)
    }

    /// Someone's first key must not lead to their records once they have removed it.
    fn id_for(&mut self, key: &KeyId) -> Result<MemberId, FileError> {
        let usual = MemberId(key.clone());
        if !self.members.contains_key(&usual) {
            return Ok(usual);
        }
        let id = MemberId(KeyId::of(&rand::random::<[u8; 32]>()));
        self.store(Member { keys: vec![key.clone()], ..Member::new(id.clone()) })?;
        Ok(id)
    }

    pub fn store(&mut self, member: Member) -> Result<(), FileError> {
        let others = self.members().filter(|other| other.id != member.id);
        self.files.set_members(others.chain([&member]))?;
        self.members.insert(member.id.clone(), member);
        Ok(())
    }

    /// `old` becomes free, and `new` must be free or theirs.
    pub fn rename(&mut self, member: &MemberId, old: &Name, new: &Name) -> Result<(), FileError> {
        let mut names = self.names.clone();
        let own = names.entry(member.clone()).or_default();
        own.retain(|name| ![old.key(), new.key()].contains(&name.key()));
        own.push(new.clone());
        let claims = names.iter().flat_map(|(member, names)| {
            names.iter().map(|name| NameClaim { name: name.clone(), member: member.clone() })
        });
        self.files.set_claims(&claims.collect::<Vec<_>>())?;
        self.names = names;
        self.owners.remove(&old.key());
        self.owners.insert(new.key(), member.clone());
        Ok(())
    }
}
