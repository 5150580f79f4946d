//! Choosing the size of a bet: presets, arrows and free entry. Only Enter makes the bet.

use ratatui::layout::Rect;

use crate::poker::betting::RaiseRange;
use crate::poker::view::View;
use crate::poker::{BIG_BLIND, Chips, in_bb};
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{ACCENT, FAINT, PLAIN};
use crate::ui::screen::widgets::{Entry, Typing};
use crate::ui::text::Text;
use crate::ui::typed::{Misread, read_bb};

/// Presets are rounded down to this, which is as fine as anyone wants to read.
const TENTH: Chips = BIG_BLIND / 10;
const SMALL_STEP: Chips = BIG_BLIND / 2;
const LARGE_STEP: Chips = 5 * SMALL_STEP;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Preset {
    Third,
    Half,
    ThreeQuarters,
    Pot,
    AllIn,
}

impl Preset {
    /// Their keys are the digits from 1.
    const ALL: [Self; 5] = [Self::Third, Self::Half, Self::ThreeQuarters, Self::Pot, Self::AllIn];

    fn chosen_by(key: Key) -> Option<Self> {
        let index = match key.command() {
            Key::Char('a') => return Some(Self::AllIn),
            Key::Pick(index) => index,
            _ => key.digit()?.checked_sub(1)?,
        };
        Self::ALL.get(index).copied()
    }

    fn label(self, text: Text) -> String {
        match self {
            Self::Third => "33%".into(),
            Self::Half => "50%".into(),
            Self::ThreeQuarters => "75%".into(),
            Self::Pot => text.key_pot(),
            Self::AllIn => text.key_all_in(),
        }
    }

    fn amount(self, hand: &View<'_>, range: RaiseRange) -> Chips {
        let share = match self {
            Self::Third => (1, 3),
            Self::Half => (1, 2),
            Self::ThreeQuarters => (3, 4),
            Self::Pot => (1, 1),
            Self::AllIn => return range.most,
        };
        range.clamp(hand.table.betting().pot_raise(hand.seat, share) / TENTH * TENTH)
    }
}

pub fn draw_presets(hand: &View<'_>, row: Rect, canvas: &mut Canvas<'_>) {
    let Some(range) = hand.raise_range() else { return };
    let mut x = row.x;
    for (index, preset) in Preset::ALL.into_iter().enumerate() {
        let start = x;
        x = canvas.put(x, row.y, &format!("[{}] ", index + 1), ACCENT);
        x = canvas.put(x, row.y, &preset.label(canvas.text), PLAIN);
        // All in needs no figure: it is the stack on the player's plate.
        if preset != Preset::AllIn {
            x = canvas.put(x, row.y, &format!(" {}", in_bb(preset.amount(hand, range))), FAINT);
        }
        x += 2;
        canvas.on_click(Rect::new(start, row.y, x - start, 1), Key::Pick(index));
    }
}

/// What the digits do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Digits {
    ChoosePresets,
    TypeAnAmount,
}

pub struct Sizing {
    entry: Entry,
    digits: Digits,
    range: RaiseRange,
}

pub enum Outcome {
    Open,
    Cancelled,
    Chosen(Result<Chips, Misread>),
}

fn step_of(key: Key) -> Option<Chips> {
    match key.command() {
        Key::Left => Some(-SMALL_STEP),
        Key::Right => Some(SMALL_STEP),
        Key::Down | Key::WheelDown => Some(-LARGE_STEP),
        Key::Up | Key::WheelUp => Some(LARGE_STEP),
        _ => None,
    }
}

impl Sizing {
    /// None if the key opens no box, or the seat may not raise.
    pub fn opened_by(key: Key, hand: &View<'_>) -> Option<Self> {
        let range = hand.raise_range()?;
        let (preset, digits) = match key.command() {
            Key::Char('r' | 'b') => (Preset::Half, Digits::TypeAnAmount),
            _ => (Preset::chosen_by(key)?, Digits::ChoosePresets),
        };
        Some(Self { entry: Entry::suggesting(in_bb(preset.amount(hand, range))), digits, range })
    }

    pub fn press(&mut self, key: Key, hand: &View<'_>) -> Outcome {
        let is_typed = self.digits == Digits::TypeAnAmount && matches!(key, Key::Char(_));
        if !is_typed && let Some(other) = Self::opened_by(key, hand) {
            *self = other;
        } else if !is_typed && let Some(step) = step_of(key) {
            let amount = self.amount().unwrap_or(self.range.least);
            self.entry = Entry::suggesting(in_bb(self.range.clamp(amount + step)));
        } else {
            return self.type_key(key);
        }
        Outcome::Open
    }

    fn type_key(&mut self, key: Key) -> Outcome {
        match self.entry.press(key) {
            Typing::Cancelled => Outcome::Cancelled,
            Typing::Done => Outcome::Chosen(self.amount()),
            Typing::GoesOn => {
                self.digits = Digits::TypeAnAmount;
                Outcome::Open
            }
        }
    }

    fn amount(&self) -> Result<Chips, Misread> {
        read_bb(&self.entry.text)
    }

    pub fn draw(&self, row: Rect, canvas: &mut Canvas<'_>) {
        let label = canvas.text.raise_entry(in_bb(self.range.least), in_bb(self.range.most));
        self.entry.draw(&label, row, canvas);
    }

    pub fn keys(&self, hand: &View<'_>, text: Text) -> Vec<Hint> {
        let amount = self.amount().map_or_else(|_| "…".into(), in_bb);
        let confirm = if hand.spot().bet > 0 {
            text.key_raise_to(amount)
        } else {
            text.key_bet_amount(amount)
        };
        let typing_key = if self.digits == Digits::ChoosePresets { "r" } else { "0-9" };
        vec![
            hint("Enter", confirm),
            hint("←→", text.key_size()),
            hint(typing_key, text.key_type()),
            hint("Esc", text.key_cancel()),
        ]
    }
}
