//! The host's own key, and the identity in a visitor's.

use std::io;

use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PublicKey};

use crate::store::host_folder::{HostFolder, KeyId};
use crate::store::{FileError, FileProblem};

pub struct HostKey(pub(super) PrivateKey);

impl HostKey {
    /// It is made on first use. A damaged one is never replaced, since every visitor knows it.
    pub fn of(folder: &HostFolder) -> Result<Self, FileError> {
        let text = folder.key(|| {
            let key = PrivateKey::from(Ed25519Keypair::random(&mut rand::rng()));
            let text = key.to_openssh(LineEnding::LF);
            text.map(|text| text.to_string()).map_err(io::Error::other)
        })?;
        let unreadable = |cause: String| FileProblem::Unreadable(cause).with(&folder.key_path());
        match PrivateKey::from_openssh(text.trim()) {
            Ok(key) if key.is_encrypted() => {
                Err(unreadable("the host key has a passphrase".into()))
            }
            Ok(key) => Ok(Self(key)),
            Err(error) => Err(unreadable(format!("the host key is damaged ({error})"))),
        }
    }

    /// As `ssh` shows it on the first connection.
    pub fn fingerprint(&self) -> String {
        self.0.fingerprint(HashAlg::Sha256).to_string()
    }
}

pub fn id_of(key: &PublicKey) -> KeyId {
    KeyId::of(key.fingerprint(HashAlg::Sha256).as_bytes())
}
