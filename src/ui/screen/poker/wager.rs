//! Choosing the size of a bet: presets, arrows and free entry. Only Enter makes the bet.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::poker::betting::{RaiseRange, Street};
use crate::poker::league::Intent;
use crate::poker::preset::Preset;
use crate::poker::view::PublicSeat;
use crate::poker::{BIG_BLIND, Chips, in_bb};
use crate::ui::amount::{Misread, read_amount};
use crate::ui::command::{Binding, CommandInfo};
use crate::ui::key::Key;
use crate::ui::screen::canvas::{Canvas, width};
use crate::ui::screen::theme::{ACCENT, FAINT, PLAIN};
use crate::ui::screen::widgets::{TextField, Typing};
use crate::ui::text::Text;

const SMALL_STEP: Chips = BIG_BLIND / 2;
const LARGE_STEP: Chips = 5 * SMALL_STEP;

/// What `r` suggests.
fn usual_preset(hand: PublicSeat<'_>) -> Preset {
    let spot = hand.spot();
    let [small, middle, large, ..] = Preset::all_on(spot.street);
    match (spot.street, spot.raises, spot.callers) {
        (Street::Preflop, 0, 0) => small,
        (Street::Preflop, _, 1..) => large,
        _ => middle,
    }
}

/// The presets' keys are the digits from 1.
fn preset_for(key: Key, hand: PublicSeat<'_>) -> Option<Preset> {
    let index = match key.command() {
        Key::Char('a') => return Some(Preset::AllIn),
        Key::Pick(index) => index,
        _ => key.digit()?.checked_sub(1)?,
    };
    Preset::all_on(hand.spot().street).get(index).copied()
}

fn amount_of(preset: Preset, hand: PublicSeat<'_>, range: RaiseRange) -> String {
    in_bb(preset.amount(hand.table.betting(), hand.seat, range))
}

/// With the amount, where that is not plain already.
fn label_of(preset: Preset, hand: PublicSeat<'_>, range: RaiseRange, text: Text) -> [String; 2] {
    let amount = amount_of(preset, hand, range);
    match preset {
        Preset::Tenths(_) if hand.spot().raises == 0 => [format!("{amount} bb"), String::new()],
        Preset::Tenths(tenths) => [format!("{}×", tenths as f64 / 10.0), amount],
        Preset::POT => [text.key_pot(), amount],
        Preset::OfThePot(share, of) => [format!("{}%", 100 * share / of), amount],
        Preset::AllIn => [text.key_all_in(), String::new()],
    }
}

pub fn draw_presets(hand: PublicSeat<'_>, row: Rect, canvas: &mut Canvas<'_>) {
    let Some(range) = hand.raise_range() else { return };
    let mut x = row.x;
    for (index, preset) in Preset::all_on(hand.spot().street).into_iter().enumerate() {
        let start = x;
        x = canvas.put(x, row.y, &format!("[{}] ", index + 1), ACCENT);
        let [label, amount] = label_of(preset, hand, range, canvas.text);
        x = canvas.put(x, row.y, &label, PLAIN);
        if !amount.is_empty() {
            x = canvas.put(x + 1, row.y, &amount, FAINT);
        }
        x += 2;
        canvas.on_click(Rect::new(start, row.y, x - start, 1), Key::Pick(index));
    }
}

/// A preset's key that was pressed, which may turn out to be the first digit of an amount.
#[derive(Clone, Copy)]
struct PresetKey {
    digit: Option<char>,
    at: Instant,
}

pub struct BetSizeInput {
    field: TextField,
    /// None once an amount is being typed, and the digits no longer choose presets.
    preset_key: Option<PresetKey>,
    range: RaiseRange,
}

pub enum Outcome {
    Open,
    Cancelled,
    Chosen(Result<Intent, Misread>),
}

impl BetSizeInput {
    /// A digit that follows another this soon makes one number with it.
    const SAME_NUMBER: Duration = Duration::from_secs(1);

    /// With the usual size suggested. None if the seat may not raise.
    pub fn usual(hand: PublicSeat<'_>) -> Option<Self> {
        let range = hand.raise_range()?;
        let field = TextField::suggesting(amount_of(usual_preset(hand), hand, range));
        Some(Self { field, preset_key: None, range })
    }

    /// None if the key opens no box, or the seat may not raise.
    pub fn opened_by(key: Key, at: Instant, hand: PublicSeat<'_>) -> Option<Self> {
        let range = hand.raise_range()?;
        let suggesting = |preset: Preset| TextField::suggesting(amount_of(preset, hand, range));
        let digit = key.digit().and_then(|digit| char::from_digit(digit as u32, 10));
        let (field, preset_key) = match preset_for(key, hand) {
            Some(preset) => (suggesting(preset), Some(PresetKey { digit, at })),
            None => (TextField::starting(digit?), None),
        };
        Some(Self { field, preset_key, range })
    }

    pub fn press(&mut self, key: Key, at: Instant, hand: PublicSeat<'_>) -> Outcome {
        if let Some(digit) = self.digit_continued_by(key, at) {
            self.field = TextField::starting(digit);
        } else if let Some(step) = self.step_of(key) {
            let amount = self.amount(hand).unwrap_or(self.range.least);
            self.field = TextField::suggesting(in_bb(self.range.clamp(amount + step)));
            self.preset_key = self.preset_key.map(|_| PresetKey { digit: None, at });
            return Outcome::Open;
        } else if self.preset_key.is_some()
            && matches!(key.command(), Key::Char('r' | 'b'))
            && let Some(usual) = Self::usual(hand)
        {
            *self = usual;
            return Outcome::Open;
        } else if (self.preset_key.is_some() || matches!(key, Key::Pick(_)))
            && let Some(other) = Self::opened_by(key, at, hand)
        {
            *self = other;
            return Outcome::Open;
        }
        self.preset_key = None;
        match self.field.press(key) {
            Typing::GoesOn => Outcome::Open,
            Typing::Cancelled => Outcome::Cancelled,
            Typing::Done => Outcome::Chosen(read_amount(self.field.text())),
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.preset_key = None;
        self.field.paste(text);
    }

    /// `25` and `2.5` are amounts, though each of their digits is a preset's key.
    fn digit_continued_by(&self, key: Key, at: Instant) -> Option<char> {
        let first = self.preset_key?;
        let continues = match key {
            Key::Char('0'..='9') => at < first.at + Self::SAME_NUMBER,
            Key::Char(sign) => ".。,、/%".contains(sign),
            _ => false,
        };
        first.digit.filter(|_| continues)
    }

    /// Left and right belong to the cursor once something has been typed.
    fn step_of(&self, key: Key) -> Option<Chips> {
        match if self.preset_key.is_some() { key.command() } else { key } {
            Key::Left if self.field.is_suggested() => Some(-SMALL_STEP),
            Key::Right if self.field.is_suggested() => Some(SMALL_STEP),
            Key::Down | Key::WheelDown => Some(-LARGE_STEP),
            Key::Up | Key::WheelUp => Some(LARGE_STEP),
            _ => None,
        }
    }

    /// What the text asks to raise to.
    fn amount(&self, hand: PublicSeat<'_>) -> Option<Chips> {
        read_amount(self.field.text()).ok()?.raise(hand.table.betting(), hand.seat)
    }

    /// What Enter will do.
    fn effect(&self, hand: PublicSeat<'_>, text: Text) -> String {
        match self.amount(hand).filter(|&to| self.range.clamp(to) == to) {
            Some(to) if hand.spot().bet > 0 => text.key_raise_to(in_bb(to)),
            Some(to) => text.key_bet_amount(in_bb(to)),
            None => text.key_no_bet(),
        }
    }

    pub fn draw(&self, hand: PublicSeat<'_>, row: Rect, canvas: &mut Canvas<'_>) {
        let label = canvas.text.raise_entry(in_bb(self.range.least), in_bb(self.range.most));
        let effect = format!("→ {}", self.effect(hand, canvas.text));
        self.field.draw(&label, Rect { width: row.width - width(&effect) - 1, ..row }, canvas);
        canvas.put_right(row.right(), row.y, &effect, ACCENT);
    }

    pub fn footer(&self, hand: PublicSeat<'_>, text: Text) -> Vec<CommandInfo> {
        let shown = |key: Key, label| Binding::new((), label).key(key).info;
        let arrows =
            if self.field.is_suggested() { [Key::Left, Key::Right] } else { [Key::Up, Key::Down] };
        let mut footer = TextField::commands(self.effect(hand, text), text);
        footer.extend(arrows.map(|arrow| shown(arrow, text.key_size())));
        match self.preset_key {
            Some(_) => footer.push(shown('r'.into(), text.key_type())),
            None => footer
                .extend(['0', '9'].map(|digit| shown(digit.into(), text.key_type_an_amount()))),
        }
        footer
    }
}
