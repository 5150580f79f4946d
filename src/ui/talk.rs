//! Talk on a host, as both front ends take it and show it.

use super::page::{Note, Tone};
use super::text::Text;
use crate::input::fold;
use crate::lobby::{Message, MessageText, Phrase, Talk, Visit, Words};
use crate::name::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TalkCommand<'a> {
    /// A phrase's number stands for the phrase.
    Say(&'a str),
    SetMuted(&'a str, bool),
}

impl<'a> TalkCommand<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line, ""));
        match fold(word).as_str() {
            "say" | "発言" => Some(Self::Say(rest)),
            "mute" | "ミュート" => Some(Self::SetMuted(rest, true)),
            "unmute" | "ミュート解除" => Some(Self::SetMuted(rest, false)),
            _ => None,
        }
    }

    /// Returns anything that there is to tell the visitor, which is `Tone::Bad` for a refusal.
    pub fn obey(self, visit: &Visit, text: Text) -> Option<Note> {
        let refused = |cause| Note::new(cause, Tone::Bad);
        match self {
            Self::Say(typed) => {
                let words = match fold(typed).parse().ok().and_then(Phrase::numbered) {
                    Some(phrase) => Ok(Words::Phrase(phrase)),
                    None => MessageText::new(typed).map(Words::Typed),
                };
                let refusal = words.and_then(|words| Talk(visit).say(words)).err()?;
                Some(refused(text.turned_away(&refusal)))
            }
            Self::SetMuted(name, is_muted) => {
                let name = name.parse().map_err(|error| text.bad_name(&error));
                let told = name.and_then(|name| set_muted(&name, is_muted, visit, text));
                Some(told.map_or_else(refused, |told| Note::new(told, Tone::Plain)))
            }
        }
    }
}

/// What to tell the visitor, or why it is refused.
pub fn set_muted(name: &Name, is_muted: bool, visit: &Visit, text: Text) -> Result<String, String> {
    let other = Talk(visit).set_muted(name, is_muted).map_err(|it| text.turned_away(&it))?;
    Ok(if is_muted { text.is_muted(other.name) } else { text.is_unmuted(other.name) })
}

/// Each phrase after `prefix` and its number.
pub fn phrases(prefix: &str, text: Text) -> Vec<String> {
    let told = |(number, phrase)| format!("{prefix}{number} {}", text.phrase(phrase));
    (1..).zip(Phrase::ALL).map(told).collect()
}

/// A name cannot close its own brackets, so whatever follows them was not said by someone else.
fn speaker(name: &Name) -> String {
    format!("<{}>", name.as_str().replace('>', "%3E"))
}

pub fn shown(message: &Message, text: Text) -> Note {
    let (told, tone) = match message {
        Message::Said(by, Words::Typed(typed)) => {
            (format!("{} {}", speaker(by), typed.as_str()), Tone::Plain)
        }
        Message::Said(by, Words::Phrase(phrase)) => {
            (format!("{} {}", speaker(by), text.phrase(*phrase)), Tone::Plain)
        }
        Message::FromTheOwner(typed) => (text.owner_says(typed.as_str()), Tone::Accent),
        Message::Challenge { by, game } => {
            (text.challenges_you(speaker(by), text.short_game(*game)), Tone::Good)
        }
        Message::Declined { by } => (text.has_declined(speaker(by)), Tone::Good),
    };
    Note::new(told, tone)
}

/// Lines after the first are set in, so that none can be made to look like another message.
pub fn rows(Note { text, tone }: &Note, columns: usize) -> Vec<Note> {
    const MARGIN: &str = "  | ";
    let mut rows = super::layout::wrapped(text, columns.saturating_sub(MARGIN.len()));
    rows.iter_mut().skip(1).for_each(|row| *row = format!("{MARGIN}{}", row.trim_start()));
    rows.into_iter().map(|row| Note::new(row, *tone)).collect()
}

/// The last `count` rows of what the visitor has heard.
pub fn latest_rows(visit: &Visit, count: usize, columns: usize, text: Text) -> Vec<Note> {
    let heard = visit.presence.messages_after(&mut 0);
    let latest = heard[heard.len().saturating_sub(count)..].iter();
    let mut rows: Vec<_> = latest.flat_map(|it| rows(&shown(it, text), columns)).collect();
    crate::keep_the_latest(count, &mut rows);
    rows
}
