//! Decides which of a client's keys it logs in with.
//!
//! A client offers its keys one at a time, and logs in with the first that is accepted. So a key
//! that does not own the name is passed over, in case a later one does. But a client that is never
//! accepted cannot be told why. One that has run out of keys is therefore accepted after all, with
//! credentials that the lobby will refuse in words.

use std::net::IpAddr;
use std::sync::Arc;

use russh::keys::{Certificate, PublicKey};
use russh::server::Auth;
use russh::{MethodKind, MethodSet};
use sha2::{Digest, Sha256};

use super::context::ServerContext;
use super::key::id_of;
use crate::lobby::{Credentials, LobbyRefusal, key_opens_name};
use crate::store::host_folder::KeyId;

/// Of offers that are passed over, and of those that are rejected.
pub const MOST_ATTEMPTS: usize = 128;
/// It comes before any key is tried, which is the only moment that `russh` gives for it.
const PRIVATE_HOST: &str = "This Parlor host is private: a key that is not on its allow list is \
    refused.\r\nSo is a login name that another key owns.\r\n";
const NOT_ALLOWED: &str = "it has no key on the allow list";
const NOT_THE_OWNER: &str = "none of its keys owns the name";
const ONLY_A_CERTIFICATE: &str = "it has only a certificate";

pub struct Authentication {
    context: Arc<ServerContext>,
    address: IpAddr,
    /// OpenSSH begins by asking which methods there are.
    has_asked_for_methods: bool,
    /// With an entry for each time.
    keys_passed_over: Vec<KeyId>,
    certificates_passed_over: Vec<KeyId>,
    /// Why it has been refused so far, which is logged once, when it goes.
    pub refusal_cause: Option<&'static str>,
    pub credentials: Option<Credentials>,
    /// Set if it was accepted only to be told this.
    pub refusal: Option<LobbyRefusal>,
}

/// Keyboard-interactive asks nothing. It is how a guest comes in.
pub fn methods(context: &ServerContext) -> MethodSet {
    let all = [MethodKind::PublicKey, MethodKind::KeyboardInteractive];
    MethodSet::from(if context.allow.is_some() { &all[..1] } else { &all })
}

impl Authentication {
    pub fn new(context: &Arc<ServerContext>, address: IpAddr) -> Self {
        Self {
            context: Arc::clone(context),
            address,
            has_asked_for_methods: false,
            keys_passed_over: Vec::new(),
            certificates_passed_over: Vec::new(),
            refusal_cause: None,
            credentials: None,
            refusal: None,
        }
    }

    pub fn banner(&mut self) -> Option<String> {
        self.context.allow.as_ref()?;
        self.refusal_cause = Some(NOT_ALLOWED);
        Some(PRIVATE_HOST.into())
    }

    pub fn ask_for_methods(&mut self) -> Auth {
        self.has_asked_for_methods = true;
        self.reject()
    }

    /// The client has yet to prove that the key is its own.
    pub fn offer(&mut self, login: &str, key: &PublicKey) -> Auth {
        let key = id_of(key);
        if !self.allows(&key) {
            return self.reject();
        }
        let is_anothers = key_opens_name(&self.context.lobby, login, &key) == Some(false);
        // One round of offers may have a key twice: alone, and in a certificate.
        let has_come_round = self.keys_passed_over.iter().filter(|&seen| *seen == key).count() >= 2;
        if is_anothers && !has_come_round {
            self.keys_passed_over.push(key);
            return self.pass_over(NOT_THE_OWNER);
        }
        Auth::Accept
    }

    pub fn prove_key(&mut self, login: &str, key: &PublicKey) -> Auth {
        let key = id_of(key);
        if self.allows(&key) { self.accept(login, Some(key)) } else { self.reject() }
    }

    /// The key in a certificate is often made for one day, so it is given no name to lose.
    pub fn prove_certificate(&mut self, login: &str, certificate: &Certificate) -> Auth {
        let key = PublicKey::from(certificate.public_key().clone());
        if key_opens_name(&self.context.lobby, login, &id_of(&key)) == Some(true) {
            return self.prove_key(login, &key);
        }
        let digest = KeyId::of(&Sha256::digest(certificate.signature().as_bytes()));
        if self.certificates_passed_over.contains(&digest) {
            return self.accept_without_a_key(login);
        }
        self.certificates_passed_over.push(digest);
        self.pass_over(ONLY_A_CERTIFICATE)
    }

    /// A client tries this once it has run out of keys.
    pub fn ask_to_be_a_guest(&mut self, login: &str) -> Auth {
        if self.context.allow.is_some() { self.reject() } else { self.accept_without_a_key(login) }
    }

    fn allows(&self, key: &KeyId) -> bool {
        let ServerContext { allow, lobby, .. } = &*self.context;
        allow.as_ref().is_none_or(|list| list.admits(key, &lobby.log))
    }

    fn accept_without_a_key(&mut self, login: &str) -> Auth {
        if !self.certificates_passed_over.is_empty() {
            self.refusal = Some(LobbyRefusal::OnlyACertificate);
        }
        self.accept(login, None)
    }

    /// The name is checked later, when there is a way to say what is wrong with it.
    fn accept(&mut self, login: &str, key: Option<KeyId>) -> Auth {
        self.refusal_cause = None;
        self.credentials = Some(Credentials { login: login.into(), key, address: self.address });
        Auth::Accept
    }

    /// After a partial success OpenSSH goes on to its next key, and then round to the first again.
    /// That shows when it has run out, even under `BatchMode`, where it never asks to be a guest.
    /// Libraries that do not begin as it does may take a partial success for the end.
    fn pass_over(&mut self, refusal_cause: &'static str) -> Auth {
        self.refusal_cause = Some(refusal_cause);
        let attempts = self.keys_passed_over.len() + self.certificates_passed_over.len();
        Auth::Reject {
            proceed_with_methods: Some(methods(&self.context)),
            partial_success: self.has_asked_for_methods && attempts < MOST_ATTEMPTS,
        }
    }

    /// Without its methods, a rejection would end the trying of keys.
    fn reject(&self) -> Auth {
        Auth::Reject { proceed_with_methods: Some(methods(&self.context)), partial_success: false }
    }
}
