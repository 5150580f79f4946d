//! The keys that a private host admits, from an `authorized_keys` file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use super::authorized_keys::KeyLine;
use crate::lobby::{DisconnectReason, HostLog, Presence};
use crate::locked;
use crate::store::host_folder::KeyId;
use crate::store::{FileError, FileProblem, read_small};

pub struct AllowList {
    path: PathBuf,
    latest: Mutex<ParsedList>,
    logins: Mutex<Vec<Login>>,
}

/// A connection that the list has admitted.
struct Login {
    key: KeyId,
    presence: Weak<Presence>,
    was_missed: bool,
}

#[derive(Default)]
struct ParsedList {
    text: Option<String>,
    keys: HashSet<KeyId>,
    /// The first thing wrong with the file.
    problem: Option<FileProblem>,
}

impl ParsedList {
    fn of(text: Result<String, FileProblem>) -> Self {
        let text = match text {
            Ok(text) => text,
            Err(problem) => return Self { problem: Some(problem), ..Self::default() },
        };
        let mut parsed = Self::default();
        let mut revoked = HashSet::new();
        for (number, line) in
            (1..).zip(text.split_terminator('\n').flat_map(|line| line.trim_end().split('\r')))
        {
            match KeyLine::read(line) {
                Ok(KeyLine::Blank) => {}
                Ok(KeyLine::Admits(key)) => _ = parsed.keys.insert(key),
                Ok(KeyLine::Revokes(key)) => _ = revoked.insert(key),
                Err(cause) => _ = parsed.problem.get_or_insert(FileProblem::damaged(number, cause)),
            }
        }
        parsed.keys.retain(|key| !revoked.contains(key));
        Self { text: Some(text), ..parsed }
    }
}

fn text_of(path: &Path) -> Result<String, FileProblem> {
    read_small(path)?.ok_or(FileProblem::Unreadable("there is no such file".into()))
}

impl AllowList {
    /// Refuses a file with any mistake in it.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        match ParsedList::of(text_of(path)) {
            ParsedList { problem: Some(problem), .. } => Err(problem.with(path)),
            parsed => Ok(Self {
                path: path.to_owned(),
                latest: Mutex::new(parsed),
                logins: Mutex::default(),
            }),
        }
    }

    pub fn count(&self) -> usize {
        locked(&self.latest).keys.len()
    }

    /// By the file as it is now. A line with a mistake admits nobody, and the rest still count.
    pub fn admits(&self, key: &KeyId, log: &HostLog) -> bool {
        self.read_again(log).keys.contains(key)
    }

    pub fn note_login(&self, key: KeyId, presence: &Arc<Presence>) {
        let presence = Arc::downgrade(presence);
        locked(&self.logins).push(Login { key, presence, was_missed: false });
    }

    /// Dismisses whoever is missing from the file both now and at the last call. Once is not enough,
    /// since an editor may empty or remove the file for a moment while it saves.
    pub fn enforce(&self, log: &HostLog) {
        let parsed = self.read_again(log);
        // A file that is there but cannot be read says nothing about who has been taken off it.
        let is_unknown = parsed.text.is_none() && self.path.exists();
        locked(&self.logins).retain_mut(|login| {
            let Some(presence) = login.presence.upgrade() else { return false };
            let is_missed = !is_unknown && !parsed.keys.contains(&login.key);
            if is_missed && login.was_missed {
                presence.disconnect(DisconnectReason::NoLongerAllowed);
            }
            login.was_missed = is_missed;
            true
        });
    }

    fn read_again(&self, log: &HostLog) -> MutexGuard<'_, ParsedList> {
        let mut latest = locked(&self.latest);
        let text = text_of(&self.path);
        if text.as_ref().ok() != latest.text.as_ref() {
            *latest = ParsedList::of(text);
            match &latest.problem {
                Some(problem) => log.file_error(&problem.clone().with(&self.path)),
                None => log
                    .note(format_args!("the allow list has changed; keys: {}", latest.keys.len())),
            }
        }
        latest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::authorized_keys::tests::key;

    #[test]
    fn a_list_reads_alike_however_it_was_typed() {
        let [ann, ben] = [1, 2].map(|number| key(number).0);
        for text in [
            format!("{ann}\n{ben}"),
            format!("# friends\r\n\r\n  {ann} ann@her laptop \r\n{}\r\n", ben.replace(' ', "\t")),
            format!("{ann} ann\r{ben} ben\r"),
            format!("restrict,pty {ann} #1\n\u{feff}{}\n", ben.replace(' ', "\u{a0}")),
        ] {
            let parsed = ParsedList::of(Ok(text.clone()));
            assert_eq!(parsed.problem, None, "{text}");
            assert_eq!(parsed.keys, [1, 2].map(|number| key(number).1).into(), "{text}");
        }
    }

    #[test]
    fn a_revoked_key_is_refused_whatever_other_lines_say() {
        let [ann, ben] = [1, 2].map(|number| key(number).0);
        let parsed = ParsedList::of(Ok(format!("{ben}\n@revoked {ben}\n{ann}\n{ben}\n")));
        assert_eq!((parsed.problem, parsed.keys), (None, [key(1).1].into()));
    }

    #[test]
    fn a_file_that_is_being_saved_dismisses_nobody() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("friends");
        let write = |text: &str| std::fs::write(&path, text).unwrap();
        let (ann, id) = key(1);
        write(&ann);
        let list = AllowList::open(&path).unwrap();
        let presence = Arc::new(Presence::new(Arc::new(|| {})));
        list.note_login(id, &presence);
        let log = HostLog::to(std::io::sink());
        let too_large = "#".repeat(2 << 20);
        for text in ["", &ann, &ann[..20], &ann, &too_large, &too_large, ""] {
            write(text);
            list.enforce(&log);
            assert_eq!(presence.disconnect_reason(), None);
        }
        std::fs::remove_file(&path).unwrap();
        list.enforce(&log);
        assert_eq!(presence.disconnect_reason(), Some(DisconnectReason::NoLongerAllowed));
    }

    #[test]
    fn a_line_that_cannot_be_honoured_is_named_and_admits_nobody() {
        let [ann, ben] = [1, 2].map(|number| key(number).0);
        let narrowed = [format!("From=\"10.*\" {ben}"), format!("cert-authority {ben} the ca")];
        for mistake in narrowed.into_iter().chain([ben[..40].into(), "ben".into()]) {
            let parsed = ParsedList::of(Ok(format!("{ann}\n\n{mistake}\n")));
            assert!(
                matches!(parsed.problem, Some(FileProblem::Damaged { line: 3, .. })),
                "{mistake}"
            );
            assert_eq!(parsed.keys.len(), 1);
        }
    }
}
