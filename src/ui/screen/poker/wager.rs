//! Choosing the size of a bet: presets, arrows and free entry. Only Enter makes the bet.

use ratatui::layout::Rect;

use crate::poker::view::View;
use crate::poker::{BIG_BLIND, Chips, in_bb};
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::input::Key;
use crate::ui::screen::theme::{ACCENT, FAINT, PLAIN};
use crate::ui::screen::widgets::{Entry, Typing};
use crate::ui::text::Text;
use crate::ui::typed::{Misread, read_bb};

/// Shares of the pot. All in comes after them.
const PRESETS: [(Chips, Chips); 4] = [(1, 3), (1, 2), (3, 4), (1, 1)];

/// Presets are rounded down to this, which is as fine as anyone wants to read.
const TENTH: Chips = BIG_BLIND / 10;

fn preset(index: usize, view: &View<'_>) -> Option<Chips> {
    let range = view.raise_range().filter(|_| index <= PRESETS.len())?;
    let sized =
        |&share| range.clamp(view.table.betting().pot_raise(view.seat, share) / TENTH * TENTH);
    Some(PRESETS.get(index).map_or(range.most, sized))
}

pub fn draw_presets(view: &View<'_>, row: Rect, canvas: &mut Canvas<'_>) {
    let labels =
        ["33%".into(), "50%".into(), "75%".into(), canvas.text.key_pot(), canvas.text.key_all_in()];
    let mut x = row.x;
    for (index, (label, to)) in
        labels.into_iter().zip((0..).map_while(|index| preset(index, view))).enumerate()
    {
        let start = x;
        x = canvas.put(x, row.y, &format!("[{}] ", index + 1), ACCENT);
        x = canvas.put(x, row.y, &label, PLAIN);
        // All in needs no figure: it is the stack on the player's plate.
        let amount = if index < PRESETS.len() { format!(" {}", in_bb(to)) } else { String::new() };
        x = canvas.put(x, row.y, &amount, FAINT) + 2;
        canvas.on_click(Rect::new(start, row.y, x - start, 1), Key::Pick(index));
    }
}

pub struct Sizing {
    entry: Entry,
    /// After a preset the digits go on choosing presets; after `r` they type an amount.
    by_presets: bool,
}

pub enum Outcome {
    Open,
    Cancelled,
    Chosen(Result<Chips, Misread>),
}

impl Sizing {
    fn at(to: Chips, by_presets: bool) -> Self {
        Self { entry: Entry::suggesting(in_bb(to)), by_presets }
    }

    pub fn opened_by(key: Key, view: &View<'_>) -> Option<Self> {
        let index = match (key.command(), key.digit()) {
            (Key::Char('r' | 'b'), _) => return Some(Self::at(preset(1, view)?, false)),
            (Key::Char('a'), _) => PRESETS.len(),
            (Key::Pick(index), _) => index,
            (_, digit) => digit?.checked_sub(1)?,
        };
        Some(Self::at(preset(index, view)?, true))
    }

    pub fn press(&mut self, key: Key, view: &View<'_>) -> Outcome {
        let is_typed = !self.by_presets && key.digit().is_some();
        if let Some(other) =
            Self::opened_by(key, view).filter(|_| !is_typed && key != Key::Char('b'))
        {
            *self = other;
        } else if let Some((by, range)) = key
            .columns()
            .or(key.rows().map(|rows| -rows.clamp(-100, 100) * 5))
            .zip(view.raise_range())
        {
            let now = read_bb(&self.entry.text).unwrap_or(range.least);
            *self = Self::at(range.clamp(now + by as Chips * BIG_BLIND / 2), self.by_presets);
        } else if !matches!(key, Key::Char(letter) if !letter.is_ascii_digit() && letter != '.' && letter != ',')
        {
            match self.entry.press(key) {
                Typing::GoesOn => self.by_presets = false,
                Typing::Cancelled => return Outcome::Cancelled,
                Typing::Done => return Outcome::Chosen(read_bb(&self.entry.text)),
            }
        }
        Outcome::Open
    }

    pub fn draw(&self, view: &View<'_>, row: Rect, canvas: &mut Canvas<'_>) {
        if let Some(range) = view.raise_range() {
            self.entry.draw(
                &canvas.text.raise_entry(in_bb(range.least), in_bb(range.most)),
                row,
                canvas,
            );
        }
    }

    pub fn keys(&self, view: &View<'_>, text: Text) -> Vec<Hint> {
        let amount = read_bb(&self.entry.text).map_or_else(|_| "…".into(), in_bb);
        let confirm = if view.spot().bet > 0 {
            text.key_raise_to(amount)
        } else {
            text.key_bet_amount(amount)
        };
        let typing = hint(if self.by_presets { "r" } else { "0-9" }, text.key_type());
        vec![
            hint("Enter", confirm),
            hint("←→", text.key_size()),
            typing,
            hint("Esc", text.key_cancel()),
        ]
    }
}
