//! The keys that a private host admits, from an `authorized_keys` file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use russh::keys::ssh_key::authorized_keys::Entry;

use super::key::id_of;
use crate::lobby::Log;
use crate::store::hosting::KeyId;
use crate::store::{Problem, Trouble, read_small};
use crate::{input, locked};

/// Options that narrow who a line admits. Ignoring one would let in someone who was not meant.
const NARROWING: [&str; 5] =
    ["from", "expiry-time", "cert-authority", "principals", "verify-required"];

pub struct AllowList {
    path: PathBuf,
    latest: Mutex<Reading>,
}

#[derive(Default)]
struct Reading {
    text: Option<String>,
    keys: HashSet<KeyId>,
    /// The first thing wrong with the file.
    problem: Option<Problem>,
}

/// None for a blank line or a comment.
fn key_in(line: &str) -> Result<Option<KeyId>, String> {
    let line = input::normalize(line).split_whitespace().collect::<Vec<_>>().join(" ");
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    let entry: Entry = line.parse().map_err(|error| format!("it is not a public key ({error})"))?;
    for option in entry.config_opts().iter() {
        let name = option.split('=').next().unwrap_or(option).to_ascii_lowercase();
        if NARROWING.contains(&name.as_str()) {
            return Err(format!("the option `{name}` is not supported"));
        }
    }
    Ok(Some(id_of(entry.public_key())))
}

impl Reading {
    fn of(text: Result<String, Problem>) -> Self {
        let text = match text {
            Ok(text) => text,
            Err(problem) => return Self { problem: Some(problem), ..Self::default() },
        };
        let mut reading = Self::default();
        for (number, line) in
            (1..).zip(text.split_terminator('\n').flat_map(|line| line.trim_end().split('\r')))
        {
            match key_in(line) {
                Ok(key) => reading.keys.extend(key),
                Err(cause) => _ = reading.problem.get_or_insert(Problem::damaged(number, cause)),
            }
        }
        Self { text: Some(text), ..reading }
    }
}

fn text_of(path: &Path) -> Result<String, Problem> {
    read_small(path)?.ok_or(Problem::Unreadable("there is no such file".into()))
}

impl AllowList {
    /// Refuses a file with any mistake in it.
    pub fn open(path: &Path) -> Result<Self, Trouble> {
        match Reading::of(text_of(path)) {
            Reading { problem: Some(problem), .. } => Err(problem.with(path)),
            reading => Ok(Self { path: path.to_owned(), latest: Mutex::new(reading) }),
        }
    }

    pub fn count(&self) -> usize {
        locked(&self.latest).keys.len()
    }

    /// By the file as it is now. A line with a mistake admits nobody, and the rest still count.
    pub fn admits(&self, key: &KeyId, log: &Log) -> bool {
        let text = text_of(&self.path);
        let mut latest = locked(&self.latest);
        if text.as_ref().ok() != latest.text.as_ref() {
            *latest = Reading::of(text);
            match &latest.problem {
                Some(problem) => log.trouble(&problem.clone().with(&self.path)),
                None => log
                    .note(format_args!("the allow list has changed; keys: {}", latest.keys.len())),
            }
        }
        latest.keys.contains(key)
    }
}

#[cfg(test)]
mod tests {
    use russh::keys::ssh_key::private::Ed25519Keypair;
    use russh::keys::{PrivateKey, PublicKey};

    use super::*;

    fn key(number: u8) -> PublicKey {
        PrivateKey::from(Ed25519Keypair::from_seed(&[number; 32])).public_key().clone()
    }

    #[test]
    fn a_list_reads_alike_however_it_was_typed() {
        let [ann, ben] = [1, 2].map(|number| key(number).to_openssh().unwrap());
        for text in [
            format!("{ann}\n{ben}"),
            format!("# friends\r\n\r\n  {ann} ann@her laptop \r\n{}\r\n", ben.replace(' ', "\t")),
            format!("{ann} ann\r{ben} ben\r"),
            format!("restrict,pty {ann} #1\n\u{feff}{}\n", ben.replace(' ', "\u{a0}")),
        ] {
            let reading = Reading::of(Ok(text.clone()));
            assert_eq!(reading.problem, None, "{text}");
            assert_eq!(reading.keys, [1, 2].map(|number| id_of(&key(number))).into(), "{text}");
        }
    }

    #[test]
    fn a_line_that_cannot_be_honoured_is_named_and_admits_nobody() {
        let [ann, ben] = [1, 2].map(|number| key(number).to_openssh().unwrap());
        let narrowed = [format!("From=\"10.*\" {ben}"), format!("cert-authority {ben} the ca")];
        for mistake in narrowed.into_iter().chain([ben[..40].into(), "ben".into()]) {
            let reading = Reading::of(Ok(format!("{ann}\n\n{mistake}\n")));
            assert!(matches!(reading.problem, Some(Problem::Damaged { line: 3, .. })), "{mistake}");
            assert_eq!(reading.keys.len(), 1);
        }
    }
}
