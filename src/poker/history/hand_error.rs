//! Why a hand in a history cannot be used.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct HandError {
    pub kind: HandErrorKind,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HandErrorKind {
    Tournament,
    OtherGame,
    OtherLanguage,
    Torn,
    Cancelled,
    /// It has no known cards of the player in question.
    NotOwn,
    /// It cannot be read, breaks the rules, or does not add up.
    Invalid,
    NotAHistory,
    /// Its file cannot be read.
    Unreadable,
}

impl HandErrorKind {
    pub fn because(self, cause: impl Into<String>) -> HandError {
        HandError { kind: self, cause: cause.into() }
    }
}

impl From<String> for HandError {
    fn from(cause: String) -> Self {
        HandErrorKind::Invalid.because(cause)
    }
}

impl From<&str> for HandError {
    fn from(cause: &str) -> Self {
        HandErrorKind::Invalid.because(cause)
    }
}

impl From<HandError> for String {
    fn from(error: HandError) -> Self {
        error.cause
    }
}
