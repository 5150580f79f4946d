//! One draw as it is shown: a hand wanders, a card travels, and it turns out to be something.

use ratatui::layout::{Position, Rect, Size};

use crate::old_maid::Draw;
use crate::random::scramble;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::widgets::cards::{self, CardFace};

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The hand is over this card.
    Choosing(usize),
    /// Each is so far along, from 0 to 1.
    Travelling(f32),
    Arrived(f32),
}

impl Phase {
    /// A person has chosen already, and a CPU pretends to. Its wandering means nothing.
    pub fn of(draw: &Draw, is_by_a_person: bool, progress: f32) -> Self {
        const STOPS: f32 = 4.0;
        let [leaves, arrives] = if is_by_a_person { [0.0, 0.22] } else { [0.42, 0.6] };
        if progress >= arrives {
            return Self::Arrived((progress - arrives) / (1.0 - arrives));
        } else if progress >= leaves {
            return Self::Travelling((progress - leaves) / (arrives - leaves));
        }
        let stops_left = (STOPS * (1.0 - progress / leaves)) as usize;
        let stray = scramble((64 * draw.seat + 8 * draw.of + stops_left) as u64) as usize;
        Self::Choosing(if stops_left == 0 { draw.position } else { stray % draw.of })
    }
}

/// A card that is `share` of the way. It starts and stops gently.
pub fn draw_card(
    face: CardFace,
    [from, to]: [Position; 2],
    share: f32,
    size: Size,
    canvas: &mut Canvas<'_>,
) {
    let eased = share * share * (3.0 - 2.0 * share);
    let between = |from: u16, to: u16| {
        (f32::from(from) + eased * (f32::from(to) - f32::from(from))).round() as u16
    };
    let at = Position::new(between(from.x, to.x), between(from.y, to.y));
    cards::draw(face, Rect::from((at, size)), canvas);
}
