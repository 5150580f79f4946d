//! The files and hands that a command could not use. Each is told once, on stderr, at the end.

use std::io::{self, Write};

use crate::cards::Card;
use crate::cli::tool::{Failure, Outcome};
use crate::poker::history::{FoundHand, UnreadFile};

/// More bad hands than this are summed up by cause, and no more causes are listed.
const MOST_LINES: usize = 10;

/// The hands that failed for one kind of cause.
struct ErrorGroup {
    kind: String,
    first: String,
    count: usize,
}

#[derive(Default)]
pub struct InputErrors {
    of_files: Vec<String>,
    /// Only the first few.
    of_hands: Vec<String>,
    groups: Vec<ErrorGroup>,
}

impl InputErrors {
    pub fn note_file(&mut self, error: &UnreadFile) {
        if !self.of_files.contains(&error.to_string()) {
            self.of_files.push(error.to_string());
        }
    }

    pub fn note_hand(&mut self, found: &FoundHand, cause: &str) {
        let error = found.error(cause);
        if self.of_hands.contains(&error) {
            return;
        } else if self.of_hands.len() <= MOST_LINES {
            self.of_hands.push(error.clone());
        }
        let kind = kind_of(cause);
        match self.groups.iter_mut().find(|group| group.kind == kind) {
            Some(group) => group.count += 1,
            None => self.groups.push(ErrorGroup { kind, first: error, count: 1 }),
        }
    }

    /// Prints a command's answer for one hand, or notes why there is none. JSON has a line either way.
    /// The outer error is about a file.
    pub fn answer(
        &mut self,
        answer: Result<(Result<String, String>, FoundHand), UnreadFile>,
        as_json: bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let error = match answer {
            Ok((Ok(answer), _)) => return writeln!(out, "{answer}"),
            Ok((Err(cause), found)) => {
                self.note_hand(&found, &cause);
                found.error(&cause)
            }
            Err(error) => {
                self.note_file(&error);
                error.to_string()
            }
        };
        if as_json { writeln!(out, "{}", serde_json::json!({"error": error})) } else { Ok(()) }
    }

    pub fn has_a_bad_file(&self) -> bool {
        !self.of_files.is_empty()
    }

    /// Prints them, and fails if there are any.
    pub fn conclude(self) -> Outcome {
        let is_clean = self.of_files.is_empty() && self.of_hands.is_empty();
        self.print(None);
        if is_clean { Ok(()) } else { Err(Failure::Reported) }
    }

    /// `note` comes last.
    pub fn print(self, note: Option<String>) {
        let of_hands = if self.of_hands.len() <= MOST_LINES {
            self.of_hands
        } else {
            vec![summary(self.groups)]
        };
        for line in self.of_files.into_iter().chain(of_hands).chain(note) {
            // A closed stderr must not cost the answer.
            let _ = writeln!(io::stderr(), "parlor: {line}");
        }
    }
}

/// The commonest causes, each with its first hand.
fn summary(mut groups: Vec<ErrorGroup>) -> String {
    groups.sort_by_key(|group| std::cmp::Reverse(group.count));
    let total = |groups: &[ErrorGroup]| groups.iter().map(|group| group.count).sum::<usize>();
    let (listed, rest) = groups.split_at(groups.len().min(MOST_LINES));
    let mut text = format!("{} hands were skipped:", total(&groups));
    for ErrorGroup { first, count, .. } in listed {
        text += &format!("\n  {count} like {first}");
    }
    if !rest.is_empty() {
        text += &format!("\n  {} for other causes", total(rest));
    }
    text
}

/// A cause without its particulars: whatever is quoted, and its numbers and cards.
fn kind_of(cause: &str) -> String {
    let unescaped = cause.replace("\\\\", "").replace("\\\"", "");
    let words = unescaped.split('"').step_by(2).flat_map(|text| text.split([' ', ',']));
    let is_particular =
        |word: &str| word.contains(|c: char| c.is_ascii_digit()) || word.parse::<Card>().is_ok();
    words.filter(|word| !is_particular(word)).collect()
}
