//! The keys that a private host admits, from an `authorized_keys` file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::authorized_keys::Line;
use crate::lobby::Log;
use crate::locked;
use crate::store::hosting::KeyId;
use crate::store::{Problem, Trouble, read_small};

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

impl Reading {
    fn of(text: Result<String, Problem>) -> Self {
        let text = match text {
            Ok(text) => text,
            Err(problem) => return Self { problem: Some(problem), ..Self::default() },
        };
        let mut reading = Self::default();
        let mut revoked = HashSet::new();
        for (number, line) in
            (1..).zip(text.split_terminator('\n').flat_map(|line| line.trim_end().split('\r')))
        {
            match Line::read(line) {
                Ok(Line::Blank) => {}
                Ok(Line::Admits(key)) => _ = reading.keys.insert(key),
                Ok(Line::Revokes(key)) => _ = revoked.insert(key),
                Err(cause) => _ = reading.problem.get_or_insert(Problem::damaged(number, cause)),
            }
        }
        reading.keys.retain(|key| !revoked.contains(key));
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
            let reading = Reading::of(Ok(text.clone()));
            assert_eq!(reading.problem, None, "{text}");
            assert_eq!(reading.keys, [1, 2].map(|number| key(number).1).into(), "{text}");
        }
    }

    #[test]
    fn a_revoked_key_is_refused_whatever_other_lines_say() {
        let [ann, ben] = [1, 2].map(|number| key(number).0);
        let reading = Reading::of(Ok(format!("{ben}\n@revoked {ben}\n{ann}\n{ben}\n")));
        assert_eq!((reading.problem, reading.keys), (None, [key(1).1].into()));
    }

    #[test]
    fn a_line_that_cannot_be_honoured_is_named_and_admits_nobody() {
        let [ann, ben] = [1, 2].map(|number| key(number).0);
        let narrowed = [format!("From=\"10.*\" {ben}"), format!("cert-authority {ben} the ca")];
        for mistake in narrowed.into_iter().chain([ben[..40].into(), "ben".into()]) {
            let reading = Reading::of(Ok(format!("{ann}\n\n{mistake}\n")));
            assert!(matches!(reading.problem, Some(Problem::Damaged { line: 3, .. })), "{mistake}");
            assert_eq!(reading.keys.len(), 1);
        }
    }
}
