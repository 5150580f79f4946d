//! A player's name, which is safe to print and to store wherever it goes.

use std::fmt;
use std::str::FromStr;

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// It looks like a space, though Unicode counts it as neither a space nor ignorable.
const BLANK_BRAILLE: char = '\u{2800}';

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name is empty")]
    Empty,
    #[error("a name is longer than {} columns", Name::WIDEST)]
    TooLong,
    #[error("two players are called {0}")]
    Twice(Name),
}

impl Name {
    /// In terminal columns.
    pub const WIDEST: usize = 24;

    /// For names that the program makes itself.
    pub fn of_our_own(name: impl Into<String>) -> Self {
        Self(name.into())
    }

    /// As much of the start of `text` as makes a name.
    pub fn shortened(text: &str) -> Result<Self, NameError> {
        let mut start: String = text.chars().take(8 * Self::WIDEST).collect();
        while start.parse::<Self>() == Err(NameError::TooLong) {
            start.pop();
        }
        start.parse()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for names that differ only in letter case or by invisible characters. Such names
    /// are one player. Profiles are filed under it.
    pub fn key(&self) -> String {
        if self.0.is_ascii() {
            return self.0.to_ascii_lowercase();
        }
        let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
        let visible: String = self.0.chars().filter(|&c| !ignorable.contains(c)).nfkc().collect();
        let words = visible.split([' ', BLANK_BRAILLE]).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(" ").to_lowercase()
    }

    /// Reads names separated by commas.
    pub fn list(text: &str) -> Result<Vec<Self>, NameError> {
        let names: Vec<Self> =
            text.split([',', '，', '、']).map(str::parse).collect::<Result<_, _>>()?;
        let mut seen = std::collections::HashSet::new();
        for name in &names {
            let key = name.key();
            if key.is_empty() {
                return Err(NameError::Empty);
            }
            if !seen.insert(key) {
                return Err(NameError::Twice(name.clone()));
            }
        }
        Ok(names)
    }
}

/// Control characters, and the invisible ones that reorder or break a line.
pub fn is_unprintable(c: char) -> bool {
    c.width().is_none()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let printable: String =
            text.chars().filter(|&c| c.is_whitespace() || !is_unprintable(c)).nfkc().collect();
        let name = printable.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.width() == 0 {
            Err(NameError::Empty)
        } else if name.width() > Self::WIDEST || name.len() > 8 * Self::WIDEST {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn escapes_and_padding_are_dropped() {
        let names = Name::list(" Ａnn\t Lee ，\x1b[2JBen\u{202e}、花子").unwrap();
        assert_eq!(
            names.iter().map(Name::as_str).collect::<Vec<_>>(),
            ["Ann Lee", "[2JBen", "花子"]
        );
    }

    #[test]
    fn a_long_name_from_a_file_keeps_its_start() {
        assert_eq!(
            Name::shortened(&"長".repeat(500)).unwrap().as_str(),
            "長".repeat(Name::WIDEST / 2)
        );
        assert_eq!(Name::shortened(" "), Err(NameError::Empty));
    }

    #[test]
    fn unusable_lists_name_the_cause() {
        assert_eq!(Name::list("Ann,,Ben"), Err(NameError::Empty));
        assert_eq!(Name::list(&"長".repeat(13)), Err(NameError::TooLong));
        assert_eq!(Name::list("Ann,ANN").unwrap_err().to_string(), "two players are called ANN");
    }

    #[test]
    fn names_that_differ_by_an_invisible_character_are_one_player() {
        for invisible in
            "\u{ad}\u{34f}\u{115f}\u{200c}\u{200d}\u{3164}\u{fe0f}\u{e0041}\u{e0100}".chars()
        {
            for twin in [format!("a{invisible}nn"), format!("Ann {invisible}")] {
                assert_eq!(twin.parse::<Name>().unwrap().key(), "ann", "{twin:?}");
                assert!(matches!(Name::list(&format!("Ann,{twin}")), Err(NameError::Twice(_))));
            }
            assert_eq!(Name::list(&invisible.to_string()), Err(NameError::Empty));
        }
        assert!(Name::list("Zoë,Zoe\u{34f}\u{308}").is_err());
        assert!(Name::list("Zoë,Zoe,कि,क").is_ok());
    }

    #[test]
    fn an_emoji_keeps_its_joiners() {
        for emoji in ["👩\u{200d}🚀", "❤\u{fe0f}"] {
            assert_eq!(Name::list(emoji).unwrap()[0].as_str(), emoji);
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn a_stored_name_is_always_read_back(text in "(\\PC|\\pC){0,8}") {
            if let Ok(name) = text.parse::<Name>() {
                prop_assert!(!name.as_str().contains(char::is_control));
                prop_assert_eq!(name.as_str().parse::<Name>(), Ok(name.clone()));
            }
        }
    }
}
