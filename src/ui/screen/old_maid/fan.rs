//! A hand that is spread out on the felt.

use ratatui::layout::Rect;

use crate::old_maid::Card;
use crate::ui::key::Key;
use crate::ui::screen::canvas::{Canvas, centre_of};
use crate::ui::screen::theme::{BLUE, BRIGHT_ON_FELT, GOLD, ON_FELT, PLAIN, SKIN};
use crate::ui::screen::widgets::cards::{self, CardFace, Row};

pub fn face(card: Card) -> CardFace {
    card.face().map_or(CardFace::Joker, CardFace::Up)
}

#[derive(Default)]
pub struct Fan {
    pub faces: Vec<CardFace>,
    pub pushed_up: Option<usize>,
    /// The card that someone's hand is over.
    pub hovered: Option<usize>,
    /// A card that has just left.
    pub gap: Option<usize>,
    /// What is written under each card.
    pub notes: Vec<String>,
    /// The number of the first card's [`Key::Pick`], if they can be clicked.
    pub first_pick: Option<usize>,
}

impl Fan {
    pub fn of(hand: &[Card]) -> Self {
        Self { faces: hand.iter().copied().map(face).collect(), ..Self::default() }
    }

    pub fn of_backs(count: usize) -> Self {
        Self { faces: vec![CardFace::Down; count], ..Self::default() }
    }

    pub fn numbered(self) -> Self {
        Self { notes: (1..=self.faces.len()).map(|number| number.to_string()).collect(), ..self }
    }

    pub fn slot(position: usize, count: usize, area: Rect) -> Rect {
        Row::of_height(area.height, count, area, area.y).slot(position)
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        for (position, &face) in self.faces.iter().enumerate() {
            let slot = Self::slot(position, self.faces.len(), area);
            let card = Rect { y: slot.y - u16::from(self.pushed_up == Some(position)), ..slot };
            if self.gap != Some(position) {
                cards::draw(face, card, canvas);
            }
            let is_hovered = self.hovered == Some(position);
            if is_hovered {
                if face == CardFace::Down {
                    canvas.tint(card, PLAIN.fg(GOLD).bg(BLUE));
                }
                let hand = if canvas.display.has_emoji() { "👇" } else { "▼" };
                canvas.put_centred(centre_of(slot), card.y - 1, hand, BRIGHT_ON_FELT.fg(SKIN));
            }
            if let Some(note) = self.notes.get(position) {
                let style = if is_hovered { BRIGHT_ON_FELT } else { ON_FELT };
                canvas.put_centred(centre_of(slot), slot.bottom(), note, style);
            }
            if let Some(first) = self.first_pick {
                let reach = Rect { y: slot.y - 1, height: slot.height + 2, ..slot };
                canvas.on_click(reach, Key::Pick(first + position));
            }
        }
    }
}
