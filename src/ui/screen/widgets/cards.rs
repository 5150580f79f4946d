//! Playing cards: large ones, and small ones that fit in a line.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};

use crate::cards::{Card, Suit};
use crate::ui::narrate::{self, rank, suit_symbol};
use crate::ui::screen::canvas::{Canvas, centre_of};
use crate::ui::screen::theme::{
    BLACK, BLUE, BOLD, GOLD, GREEN, NAVY, PLAIN, PURPLE, RED, SKY, WHITE,
};
use crate::ui::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardFace {
    Up(Card),
    Down,
    Joker,
}

/// Where a row of cards goes: centred, and as large as there is room for.
#[derive(Clone, Copy)]
pub struct Row {
    left: u16,
    top: u16,
    pub size: Size,
}

impl Row {
    pub fn height(canvas: &Canvas<'_>) -> u16 {
        if canvas.is_roomy() { 5 } else { 3 }
    }

    pub fn new(count: usize, within: Rect, top: u16, canvas: &Canvas<'_>) -> Self {
        Self::of_height(Self::height(canvas), count, within, top)
    }

    pub fn of_height(height: u16, count: usize, within: Rect, top: u16) -> Self {
        let count = count.max(1) as u16;
        let size = Size::new((height + 2).min((within.width / count).saturating_sub(1)), height);
        Self {
            left: centre_of(within).saturating_sub((count * (size.width + 1) - 1) / 2),
            top,
            size,
        }
    }

    pub fn slot(self, index: usize) -> Rect {
        Rect::new(
            self.left + index as u16 * (self.size.width + 1),
            self.top,
            self.size.width,
            self.size.height,
        )
    }
}

fn ink(card: Card, canvas: &Canvas<'_>) -> Color {
    match (card.suit(), canvas.display.settings.four_color) {
        (Suit::Diamonds, true) => BLUE,
        (Suit::Clubs, true) => GREEN,
        (Suit::Hearts | Suit::Diamonds, _) => RED,
        (Suit::Spades | Suit::Clubs, _) => BLACK,
    }
}

fn style(face: CardFace, canvas: &Canvas<'_>) -> Style {
    match face {
        CardFace::Up(card) => BOLD.fg(ink(card, canvas)).bg(WHITE),
        CardFace::Down => PLAIN.fg(SKY).bg(NAVY),
        CardFace::Joker if canvas.display.color => BOLD.fg(GOLD).bg(PURPLE),
        CardFace::Joker => BOLD.add_modifier(Modifier::REVERSED),
    }
}

pub fn draw(face: CardFace, area: Rect, canvas: &mut Canvas<'_>) {
    let style = style(face, canvas);
    let middle = area.y + area.height / 2;
    let centre = centre_of(area);
    canvas.fill(area, style);
    match face {
        // The joker has no corner index, so it cannot be taken for a jack.
        CardFace::Joker => {
            for y in [area.y, area.bottom() - 1] {
                canvas.put_centred(centre, y, "★ ★", style);
            }
            canvas.put_centred(
                centre,
                middle,
                &match (area.width, canvas.text) {
                    (4.., Text::Japanese) | (5.., _) => canvas.text.joker(),
                    _ => "JKR".into(),
                },
                style,
            );
        }
        CardFace::Down if canvas.display.color => area
            .rows()
            .for_each(|row| _ = canvas.put(row.x, row.y, &"░".repeat(row.width.into()), style)),
        CardFace::Up(card) if canvas.display.color => {
            canvas.put(area.x, area.y, &rank(card), style);
            canvas.put_centred(centre, middle, &suit_symbol(card).to_string(), style);
            canvas.put_right(area.right(), area.bottom() - 1, &rank(card), style);
        }
        CardFace::Down => {
            canvas.frame(area, "", PLAIN);
            (area.y + 1..area.bottom() - 1).for_each(|y| {
                _ = canvas.put(area.x + 1, y, &"░".repeat(usize::from(area.width) - 2), PLAIN)
            });
        }
        CardFace::Up(card) => {
            canvas.frame(area, "", PLAIN);
            canvas.put(area.x + 1, middle, &narrate::card(card), BOLD);
        }
    }
}

/// Cards side by side in one line. Returns the column after them.
pub fn draw_small(faces: &[CardFace], mut x: u16, y: u16, canvas: &mut Canvas<'_>) -> u16 {
    for &face in faces {
        let label = match face {
            CardFace::Up(card) => narrate::card(card),
            CardFace::Down => "░░".into(),
            CardFace::Joker => "★".into(),
        };
        x = canvas.put(x, y, &label, style(face, canvas)) + 1;
    }
    x
}
