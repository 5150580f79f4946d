//! What each character looks like, whatever its mood.

use ratatui::style::Color;

use super::areas::Scale;
use crate::old_maid::rival::Rival;
use crate::ui::page::Character;
use crate::ui::screen::theme::{
    ASH, BLUE, DARK_WOOD, GOLD, GREY, LEAF, LIGHT_WOOD, MINT, ORANGE, PALE_MINT, PINK, PURPLE,
    RAIL, RED, SKIN, SKY,
};

/// By seat, and never by persona, which may be a secret.
const HAIR_BY_SEAT: [Color; 8] = [RAIL, ORANGE, SKY, GOLD, PINK, ASH, MINT, PURPLE];

/// Rows of a picture, at each scale.
#[derive(Clone, Copy)]
pub struct Art {
    small: &'static [&'static str],
    large: &'static [&'static str],
}

impl Art {
    pub fn rows(self, scale: Scale) -> &'static [&'static str] {
        scale.pick(self.small, self.large)
    }
}

const SHORT: Art = Art {
    small: &["▄█████▄"], large: &[" ▄▄███████▄▄ ", "█████████████"]
};
const PIGTAILS: Art = Art {
    small: &["●▄███▄●"], large: &["██ ▄▄███▄▄ ██", " ███████████ "]
};
const CAP: Art = Art {
    small: &["▟███▙▄▄"], large: &[" ▄███████▄   ", "██████████▄▄▄"]
};
const BUN: Art = Art {
    small: &["▄▄▟█▙▄▄"], large: &["    ▄███▄    ", "▄███████████▄"]
};
const FRINGE: Art = Art {
    small: &["▟█████▙"], large: &[" ▄█████████▄ ", "█████████████"]
};
const SPIKES: Art = Art {
    small: &["▙▟▙█▟▙▟"], large: &["▙ ▟▙ ▟█▙ ▟▙ ▟", "█████████████"]
};
const EARS: Art = Art {
    small: &["▙▄▄▄▄▄▟"], large: &["█▙         ▟█", "███▄▄▄▄▄▄▄███"]
};
const ROUND_EARS: Art = Art {
    small: &["●▄▄▄▄▄●"], large: &["▟█▙       ▟█▙", "▜███████████▛"]
};
const TOP_HAT: Art = Art {
    small: &["▄▄███▄▄"], large: &["   ███████   ", "▄▄▄███████▄▄▄"]
};
const FELT_HAT: Art = Art {
    small: &["▄▟█▄█▙▄"], large: &["  ▄███▄███▄  ", "▄▄█████████▄▄"]
};
const POINTED_HAT: Art = Art {
    small: &[" ▄▟█▙▄ "], large: &["     ▟█▙     ", "▄▄▄▟█████▙▄▄▄"]
};
const BALD: Art =
    Art { small: &[" ▄▄▄▄▄ "], large: &["", " ▄▄███████▄▄ "] };
const AERIAL: Art = Art {
    small: &["▄▄▄│▄▄▄"], large: &["      ●      ", "▄▄▄▄▄▄█▄▄▄▄▄▄"]
};

const NOTHING: Art = Art { small: &[], large: &[] };
const GLASSES: Art = Art { small: &["( )-( )"], large: &["", "-(   )-(   )-"] };
const MONOCLE: Art = Art { small: &["    ( )"], large: &["", "       (   ) ", "           : "] };
const WHISKERS: Art = Art { small: &["", "=     ="], large: &["", "", "==         =="] };
const MOUSTACHE: Art = Art { small: &["", " ~   ~ "], large: &["", "", "   ~~~ ~~~   "] };
const FRECKLES: Art = Art { small: &["", ":     :"], large: &["", "", " ::       :: "] };
const SCAR: Art = Art { small: &["", "      #"], large: &["", "", "          #  "] };
const BOLTS: Art =
    Art { small: &["[     ]", "[     ]"], large: &["", "[           ]", "[           ]"] };

pub struct Looks {
    /// Hair, a hat or ears.
    pub top: Art,
    pub top_color: Color,
    pub skin: Color,
    /// What shows wherever the mood leaves the face blank.
    pub marks: Art,
}

impl Looks {
    pub fn of(character: Character) -> Self {
        let (top, top_color, skin, marks) = match character {
            Character::InSeat(seat) => (SHORT, HAIR_BY_SEAT[seat.index()], SKIN, NOTHING),
            Character::Rival(rival) => match rival {
                Rival::Momo => (PIGTAILS, PINK, SKIN, FRECKLES),
                Rival::Kenta => (CAP, SKY, LIGHT_WOOD, NOTHING),
                Rival::Ume => (BUN, GREY, SKIN, GLASSES),
                Rival::Aoi => (FRINGE, BLUE, SKIN, GLASSES),
                Rival::Gen => (SPIKES, RAIL, LIGHT_WOOD, MOUSTACHE),
                Rival::Jiro => (SHORT, GREY, SKIN, GLASSES),
                Rival::Reiko => (BUN, PURPLE, SKIN, NOTHING),
                Rival::Tetsu => (FELT_HAT, DARK_WOOD, SKIN, MOUSTACHE),
                Rival::Kon => (EARS, ORANGE, GOLD, WHISKERS),
                Rival::Joe => (FELT_HAT, RED, SKIN, NOTHING),
                Rival::Ruby => (CAP, RED, LIGHT_WOOD, SCAR),
                Rival::Kinta => (ROUND_EARS, RAIL, DARK_WOOD, WHISKERS),
                Rival::Tama => (EARS, GREY, ASH, WHISKERS),
                Rival::Pico => (AERIAL, SKY, ASH, BOLTS),
                Rival::Fuu => (PIGTAILS, LEAF, SKIN, NOTHING),
                Rival::Sebas => (FRINGE, GREY, SKIN, MONOCLE),
                Rival::Jizo => (BALD, ASH, ASH, NOTHING),
                Rival::Kagami => (TOP_HAT, PURPLE, PALE_MINT, MONOCLE),
                Rival::Luna => (POINTED_HAT, BLUE, SKIN, NOTHING),
                Rival::Mikoto => (FRINGE, RED, SKIN, NOTHING),
            },
        };
        Self { top, top_color, skin, marks }
    }
}
