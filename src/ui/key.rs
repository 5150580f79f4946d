//! A key, as commands and screens know it.

/// A click arrives as the key that the thing under it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A character that is known to be part of a word, and so is no command.
    Letter(char),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    ClearLine,
    /// Ctrl-D.
    EndOfInput,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Function(u8),
    WheelUp,
    WheelDown,
    /// A click on the screen's item with this number.
    Pick(usize),
    /// The mouse has been dragged from one item, and let go on the one with this number.
    DragTo(usize),
    /// A click on nothing in particular.
    Click,
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Char(letter)
    }
}

impl Key {
    /// As the footer and the help page show it.
    pub fn name(self) -> String {
        match self {
            Self::Char(letter) | Self::Letter(letter) => letter.into(),
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Function(number) => format!("F{number}"),
            other => format!("{other:?}"),
        }
    }

    /// The key as a command: letters in lower case, `hjkl` as arrows and Space as Enter.
    pub fn command(self) -> Self {
        let Self::Char(letter) = self else { return self };
        match letter.to_ascii_lowercase() {
            'h' => Self::Left,
            'j' => Self::Down,
            'k' => Self::Up,
            'l' => Self::Right,
            ' ' => Self::Enter,
            letter => Self::Char(letter),
        }
    }

    pub fn digit(self) -> Option<usize> {
        if let Self::Char(digit) = self {
            digit.to_digit(10).map(|digit| digit as usize)
        } else {
            None
        }
    }

    /// How far it moves through a list.
    pub fn rows(self) -> Option<isize> {
        match self.command() {
            Self::Up | Self::WheelUp => Some(-1),
            Self::Down | Self::WheelDown => Some(1),
            Self::PageUp => Some(-15),
            Self::PageDown => Some(15),
            Self::Home => Some(isize::MIN),
            Self::End => Some(isize::MAX),
            _ => None,
        }
    }

    /// How far it moves along a row.
    pub fn columns(self) -> Option<isize> {
        match self.command() {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }
}

/// `index` moved by `by`, within a list of `count`.
pub fn moved(index: usize, by: isize, count: usize) -> usize {
    index.saturating_add_signed(by).min(count.saturating_sub(1))
}
