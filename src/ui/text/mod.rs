//! All the wording that players see, in English and Japanese.
//!
//! Each message is declared once with both texts, so one without a translation does not compile,
//! and neither does a translation that leaves out an argument.

/// Declares messages: `name(arguments) => "English", "日本語";`
///
/// English grammar changes when a name is "you", so `, if argument => "English"` may follow.
macro_rules! messages {
    ($($name:ident($($argument:ident),*) => $english:literal, $japanese:literal
        $(, if $person:ident => $to_you:literal)*;)*) => {
        impl super::Text {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                match self {
                    $(Self::English if $person.to_string() == super::YOU => format!($to_you),)*
                    Self::English => format!($english, $($argument = $argument),*),
                    Self::Japanese => format!($japanese, $($argument = $argument),*),
                }
            })*
        }
    };
}

/// Declares wording for every value of a type: `name(Type) { pattern => "English", "日本語"; }`
macro_rules! labels {
    ($($name:ident($type:ty) { $($pattern:pat => $english:literal, $japanese:literal;)* })*) => {
        impl super::Text {
            $(pub fn $name(self, value: $type) -> String {
                // A translation need not use all that its pattern binds.
                #[allow(unused_variables)]
                match value {
                    $($pattern => match self {
                        Self::English => format!($english),
                        Self::Japanese => format!($japanese),
                    },)*
                }
            })*
        }
    };
}

mod club;
mod coach;
mod common;
mod files;
mod host;
mod ladder;
mod lessons;
mod library;
mod menu;
mod ogi;
mod ogi_review;
mod old_maid;
mod poker;
mod replay;
mod rivals;
mod rules;
mod solver;
mod spoken;
mod studies;
mod tells;
mod today;
mod tour;
mod tracker;
mod training;
mod typing;

use crate::name::Name;
use crate::poker::league::nicknames::{self, EntrantName};
use crate::store::game_options::DEFAULT_NAME;

/// How English shows a lone player who has given no name.
const YOU: &str = "You";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Text {
    English,
    Japanese,
}

impl Text {
    pub const ALL: [Self; 2] = [Self::English, Self::Japanese];

    /// `1st`, `2nd`, `11th`; `1位`.
    pub fn place(self, place: usize) -> String {
        let suffix = match (self, place % 10, place % 100) {
            (Self::Japanese, ..) => "位",
            (_, _, 11..=13) | (_, 0 | 4.., _) => "th",
            (_, 1, _) => "st",
            (_, 2, _) => "nd",
            (_, 3, _) => "rd",
        };
        format!("{place}{suffix}")
    }

    /// A player as they are shown. Only the names that the program makes up are translated.
    pub fn name(self, name: &Name) -> String {
        self.name_among(name, 1)
    }

    /// Among several `people`, nobody is "you".
    pub fn name_among(self, name: &Name, people: usize) -> String {
        let number = |rest: &str| rest.strip_prefix(' ')?.parse::<u8>().ok();
        match (self, name.as_str().strip_prefix(DEFAULT_NAME).map(|rest| (rest, number(rest)))) {
            (_, Some(("", _))) if people == 1 => self.you(),
            (Self::Japanese, Some(("", _))) => "プレイヤー1".into(),
            (Self::Japanese, Some((_, Some(number)))) => format!("プレイヤー{number}"),
            _ => name.to_string(),
        }
    }

    /// A person's name, or an NPC's nickname.
    pub fn entrant(self, EntrantName { name, is_an_npc }: &EntrantName) -> String {
        match (self, is_an_npc) {
            (Self::Japanese, true) => nicknames::in_japanese(name).to_string(),
            _ => self.name(name),
        }
    }

    /// Whether a lone player of this name is spoken to, and not of.
    pub fn is_you(self, name: &Name) -> bool {
        self.name(name) == self.you()
    }

    /// Someone to whom the keyboard is passed.
    pub fn name_of_the_next(self, name: &Name) -> String {
        self.name_among(name, 2)
    }

    /// The same as a [`Self::list`], with the last item joined on by `and`.
    pub fn list_ending_in(
        self,
        and: fn(Self, String, String) -> String,
        items: impl IntoIterator<Item = String>,
    ) -> String {
        let mut items: Vec<_> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => and(self, self.list(items), last),
            last => last.unwrap_or_default(),
        }
    }

    /// Japanese puts no space between them.
    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(if self == Self::Japanese { "" } else { " " })
    }

    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(if self == Self::Japanese {
            "、"
        } else {
            ", "
        })
    }
}

/// The cells of a table's heading, which a message separates by `|`.
pub fn cells(heading: &str) -> Vec<String> {
    heading.split('|').map(String::from).collect()
}
