//! Steps through a player's finished hands, action by action.

use ratatui::layout::Rect;

use super::areas::Areas;
use super::felt::Felt;
use crate::poker::league::SeenTable;
use crate::ui::narrate::cards;
use crate::ui::narrate::poker::{self as words, score};
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::theme::{self, PLAIN};
use crate::ui::text::Text;

/// A place in a list of hands.
#[derive(Default)]
pub struct Replayer {
    hand: usize,
    /// How many of the hand's actions have been taken.
    actions: usize,
}

impl Replayer {
    fn at(hand: usize) -> Self {
        Self { hand, actions: 0 }
    }

    /// Whether the key meant something here.
    pub fn press(&mut self, key: Key, hands: &[SeenTable]) -> bool {
        if let Key::Pick(hand) = key {
            *self = Self::at(hand);
        } else if let Some(by) = key.rows() {
            *self = Self::at(moved(self.hand, by, hands.len()));
        } else if let Some(by) = key.columns() {
            let actions = hands.get(self.hand).map_or(0, |table| table.hand.log.len());
            self.actions = moved(self.actions, by, actions + 1);
        } else {
            return false;
        }
        true
    }

    /// Keeps the place if `hands` is long enough.
    pub fn fit(&mut self, hands: &[SeenTable]) {
        if self.hand >= hands.len() {
            *self = Self::default();
        }
    }

    pub fn draw(&self, hands: &[SeenTable], area: Rect, canvas: &mut Canvas<'_>) {
        let text = canvas.text;
        let Some(whole) = hands.get(self.hand) else {
            return canvas.dialog("", &[text.no_hands()]);
        };
        let table = SeenTable { hand: whole.hand.until(self.actions), ..whole.clone() };
        let areas = Areas::of(area);
        if let Some(own) = table.hand.own_view() {
            Felt { table: &table, anchor: own.seat, running_out: None, timer: None }
                .draw(areas.felt, canvas);
        }
        self.draw_list(hands, areas.panel, canvas);
        for (row, line) in areas.status.rows().zip(commentary(&table, text)) {
            canvas.put(row.x, row.y, &line, PLAIN);
        }
    }

    fn draw_list(&self, hands: &[SeenTable], area: Rect, canvas: &mut Canvas<'_>) {
        let rows = usize::from(area.height) - 1;
        let top = self.hand.saturating_sub(rows / 2).min(hands.len().saturating_sub(rows));
        for (row, (index, table)) in area.rows().skip(1).zip(hands.iter().enumerate().skip(top)) {
            let Some(own) = table.hand.own_view() else { continue };
            let (mark, style) = if index == self.hand {
                ('▸', theme::selected(&canvas.look))
            } else {
                (' ', PLAIN)
            };
            let net = score(table.hand.nets()[own.seat]);
            let line = format!("{mark}{:>4} {:<7} {net:>7} ", index + 1, cards(&own.hole));
            canvas.button(row.x, row.y, &line, style, Key::Pick(index));
        }
    }
}

/// The last action; and then the payout, or the player's equity beside the pot odds.
fn commentary(table: &SeenTable, text: Text) -> Vec<String> {
    let hand = &table.hand;
    let mut lines = vec![words::actions(table, text).pop().unwrap_or_default()];
    if hand.is_over() {
        lines.extend(words::payout(table, text));
    } else if let Some(own) = hand.own_view().filter(|own| hand.betting.live.has(own.seat)) {
        let [equity, regular] = words::hint(&own, text);
        lines.push(equity);
        if hand.to_act() == Some(own.seat) {
            lines.push(regular);
        }
    }
    lines
}
