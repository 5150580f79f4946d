//! A player's face.

use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Style};

use super::areas::Scale;
use crate::old_maid::{Face, Seat};
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{
    ASH, BLACK, BOLD, CHECKED, GOLD, MINT, ORANGE, PINK, PLAIN, PURPLE, RAIL, SKIN, SKY,
};

/// By seat, and never by persona, which may be a secret.
const HAIR: [Color; 8] = [RAIL, ORANGE, SKY, GOLD, PINK, ASH, MINT, PURPLE];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Pleased,
    Worried,
    Shocked,
    Joyful,
    Resting,
    Crying,
}

impl From<Face> for Mood {
    fn from(face: Face) -> Self {
        match face {
            Face::Calm => Self::Calm,
            Face::Pleased => Self::Pleased,
            Face::Worried => Self::Worried,
        }
    }
}

impl Mood {
    /// The eyes, and the mouth.
    fn small(self) -> [&'static str; 2] {
        match self {
            Self::Calm => [" o   o ", "   -   "],
            Self::Thinking => [" o   O ", "    ~  "],
            Self::Pleased => [" ^   ^ ", r"  \_/  "],
            Self::Worried => [" >   <;", "  ~~~  "],
            Self::Shocked => [" O   O ", "   O   "],
            Self::Joyful => [" ^   ^ ", "*  V  *"],
            Self::Resting => [" -   - ", r"  \_/  "],
            Self::Crying => [" T   T ", r"  /-\  "],
        }
    }

    /// The brows, the eyes, the cheeks and the mouth.
    fn large(self) -> [&'static str; 4] {
        match self {
            Self::Calm => ["  --     --  ", "   ●     ●   ", "", "     ---     "],
            Self::Thinking => ["  --     ^^  ", "    ●     ●  ", "", "       ~~    "],
            Self::Pleased => ["", r"  /\     /\  ", " //       // ", r"   \_____/   "],
            Self::Worried => [r"   /     \  ;", "   >     <  ;", "", "    ~~~~~    "],
            Self::Shocked => ["  ^^     ^^  ", "  (●)   (●)  ", "", "     ( )     "],
            Self::Joyful => ["", r"  /\     /\  ", " **  ___  ** ", r"     \_/     "],
            Self::Resting => ["", "  ==     ==  ", "", r"     \_/     "],
            Self::Crying => [r"   /     \   ", "   T     T   ", "   :     :   ", r"    /---\    "],
        }
    }

    /// For a line of text.
    pub fn in_a_line(self) -> &'static str {
        match self {
            Self::Calm | Self::Thinking => "(o_o)",
            Self::Pleased | Self::Joyful | Self::Resting => "(^v^)",
            Self::Worried => "(>_<;)",
            Self::Shocked => "(O_O)",
            Self::Crying => "(T_T)",
        }
    }
}

pub fn size(scale: Scale) -> Size {
    scale.pick(Size::new(7, 3), Size::new(13, 7))
}

/// `ground` is the style of whatever it is drawn on.
pub fn draw(
    seat: Seat,
    mood: Mood,
    at: Position,
    scale: Scale,
    ground: Style,
    canvas: &mut Canvas<'_>,
) {
    let features = scale.pick(mood.small().to_vec(), mood.large().to_vec());
    let columns = usize::from(size(scale).width);
    let features = features.into_iter().map(|row| format!("{row:columns$}"));
    let rows: Vec<_> = if canvas.display.color {
        let hair = ground.fg(HAIR[seat.index()]);
        let top = scale.pick(&["▄█████▄"][..], &[" ▄▄███████▄▄ ", "█████████████"]);
        let mut rows: Vec<_> = top.iter().map(|row| (row.to_string(), hair)).collect();
        rows.extend(features.map(|row| (row, BOLD.fg(BLACK).bg(SKIN))));
        rows.extend(scale.pick(None, Some((" ▀▀███████▀▀ ".into(), ground.fg(SKIN)))));
        rows
    } else {
        outlined(features.collect(), columns, scale)
    };
    for (y, (row, style)) in (at.y..).zip(rows) {
        canvas.put(at.x, y, &row, style);
    }
    if mood == Mood::Pleased && scale == Scale::Large && canvas.display.color {
        for x in [at.x + 1, at.x + 10] {
            canvas.put(x, at.y + 4, "//", BOLD.fg(CHECKED).bg(SKIN));
        }
    }
}

fn outlined(features: Vec<String>, columns: usize, scale: Scale) -> Vec<(String, Style)> {
    let edge = "─".repeat(columns - 2);
    let inside = |row: &String| row.chars().skip(1).take(columns - 2).collect::<String>();
    let mut rows = vec![format!("╭{edge}╮")];
    rows.extend(features.iter().map(|row| format!("│{}│", inside(row))));
    rows.extend(scale.pick(None, Some(format!("╰{edge}╯"))));
    rows.into_iter().map(|row| (row, PLAIN)).collect()
}
