//! A piece of text, and how much it should stand out.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Strong,
    Faint,
    Accent,
    Good,
    Bad,
}

impl Note {
    pub fn new(text: String, tone: Tone) -> Self {
        Self { text, tone }
    }
}
