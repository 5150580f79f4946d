//! All the wording that players see, in English and Japanese.
//!
//! Each message is declared once with both texts, so one without a translation does not compile,
//! and neither does a translation that leaves out an argument.

/// Declares messages: `name(arguments) => "English", "日本語";`
macro_rules! messages {
    ($($name:ident($($argument:ident),*) => $english:literal, $japanese:literal;)*) => {
        impl super::Text {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                match self {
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
                match (value, self) {
                    $(($pattern, Self::English) => format!($english), ($pattern, Self::Japanese) => format!($japanese),)*
                }
            })*
        }
    };
}

mod coach;
mod common;
mod files;
mod host;
mod library;
mod ogi;
mod old_maid;
mod poker;
mod rules;
mod spoken;
mod typing;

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
