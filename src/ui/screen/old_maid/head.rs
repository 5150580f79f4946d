//! A player's face.

use ratatui::layout::{Position, Size};
use ratatui::style::Style;

use super::areas::Scale;
use super::looks::Looks;
use crate::old_maid::Face;
use crate::ui::page::Character;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{BLACK, BOLD, CHECKED, PLAIN};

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
    character: Character,
    mood: Mood,
    at: Position,
    scale: Scale,
    ground: Style,
    canvas: &mut Canvas<'_>,
) {
    let Looks { top, top_color, skin, marks } = Looks::of(character);
    let columns = usize::from(size(scale).width);
    let features = scale.pick(mood.small().to_vec(), mood.large().to_vec());
    let marks = marks.rows(scale).iter().copied().chain(std::iter::repeat(""));
    let features = features.into_iter().zip(marks).map(|(row, marks)| over(row, marks, columns));

    let mut rows: Vec<_> =
        top.rows(scale).iter().map(|row| (row.to_string(), ground.fg(top_color))).collect();
    if canvas.display.color {
        rows.extend(features.map(|row| (row, BOLD.fg(BLACK).bg(skin))));
        rows.extend(scale.pick(None, Some((" ▀▀███████▀▀ ".into(), ground.fg(skin)))));
    } else {
        let inside = |row: String| row.chars().skip(1).take(columns - 2).collect::<String>();
        rows.extend(features.map(|row| (format!("│{}│", inside(row)), PLAIN)));
        rows.extend(scale.pick(None, Some((format!("╰{}╯", "─".repeat(columns - 2)), PLAIN))));
    }
    for (y, (row, style)) in (at.y..).zip(rows) {
        canvas.put(at.x, y, &row, style);
    }
    if mood == Mood::Pleased && scale == Scale::Large && canvas.display.color {
        for x in [at.x + 1, at.x + 10] {
            canvas.put(x, at.y + 4, "//", BOLD.fg(CHECKED).bg(skin));
        }
    }
}

/// A row of so many `columns`, in which `under` shows through the spaces of `upper`.
fn over(upper: &str, under: &str, columns: usize) -> String {
    let [upper, under] = [upper, under].map(|row| format!("{row:columns$}"));
    upper
        .chars()
        .zip(under.chars())
        .map(|(one, other)| if one == ' ' { other } else { one })
        .collect()
}
