//! Steps through one of a player's past hands, with the coach's word at each of their decisions.

use ratatui::layout::Rect;

use super::advice_panel::AdvicePanel;
use super::consultation::Consultation;
use crate::poker::betting::Action;
use crate::poker::league::TableView;
use crate::task::Waker;
use crate::ui::narrate::poker as words;
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::poker::areas::Areas;
use crate::ui::screen::poker::felt::Felt;
use crate::ui::screen::theme::PLAIN;
use crate::ui::text::Text;

/// The rows of the panel that are left for a list or a log, unless a grid is asked for.
pub const SPARE_ROWS: u16 = 7;

pub struct Replayer {
    whole: TableView,
    /// The hand as it stands at this step.
    table: TableView,
    /// What the player did next, if `whole` stops at a decision.
    last_played: Option<Action>,
    consultation: Option<Consultation>,
    advice_panel: AdvicePanel,
}

impl Replayer {
    /// After so many `actions`.
    pub fn new(whole: TableView, actions: usize) -> Self {
        let table = TableView { hand: whole.hand.until(actions), ..whole.clone() };
        let advice_panel = AdvicePanel::default();
        Self { whole, table, last_played: None, consultation: None, advice_panel }
    }

    /// For a hand that is known only as far as the decision at which it opens.
    pub fn ending_in(table: TableView, played: Action) -> Self {
        Self { last_played: Some(played), ..Self::new(table, usize::MAX) }
    }

    /// At the player's first decision, or at the end if they had none.
    pub fn from_the_start(whole: TableView) -> Self {
        let first = next_decision(&whole, 0).unwrap_or(usize::MAX);
        Self::new(whole, first)
    }

    pub fn table(&self) -> &TableView {
        &self.table
    }

    pub fn actions(&self) -> usize {
        self.table.hand.log.len()
    }

    fn go_to(&mut self, actions: usize) {
        self.table.hand = self.whole.hand.until(actions);
        self.consultation = None;
    }

    pub fn update(&mut self, waker: &Waker) {
        let hand = &self.table.hand;
        let Some(view) = hand.own_view().filter(|own| hand.to_act() == Some(own.seat)) else {
            return;
        };
        let logged = self.whole.hand.log.get(hand.log.len()).map(|played| played.action);
        let played = logged.or(self.last_played);
        self.consultation.get_or_insert_with(|| Consultation::new(&view, played, waker)).update();
    }

    /// Whether the key meant something here. After the last decision, `n` goes to the end and then round.
    pub fn press(&mut self, key: Key) -> bool {
        let end = self.whole.hand.log.len();
        match (key.command(), key.columns()) {
            (Key::Char('g'), _) => self.advice_panel.next_grid(),
            (Key::Char('n'), _) => {
                let from = (self.actions() + 1) % (end + 1);
                self.go_to(next_decision(&self.whole, from).unwrap_or(end));
            }
            (_, Some(by)) => self.go_to(moved(self.actions(), by, end + 1)),
            _ => return false,
        }
        true
    }

    pub fn keys(text: Text) -> [Hint; 3] {
        [
            hint("←→", text.key_step()),
            hint("n", text.key_next_decision()),
            hint("g", text.key_ranges()),
        ]
    }

    /// Returns what is left of the panel.
    pub fn draw(&self, areas: &Areas, canvas: &mut Canvas<'_>) -> Rect {
        Felt::at_rest(&self.table).draw(areas, canvas);
        let Some(view) = self.table.hand.own_view() else { return areas.panel };
        match &self.consultation {
            Some(consultation) => consultation.draw_verdict(&view, areas.status, canvas),
            None => {
                for (row, line) in areas.status.rows().zip(self.commentary(canvas.text)) {
                    canvas.put(row.x, row.y, &line, PLAIN);
                }
            }
        }
        self.advice_panel.draw(&view, self.consultation.as_ref(), areas.panel, SPARE_ROWS, canvas)
    }

    /// The last action, and then any payout.
    fn commentary(&self, text: Text) -> Vec<String> {
        let last = words::actions(&self.table, text).pop();
        let payout = self.table.hand.is_over().then(|| words::payout(&self.table, text));
        last.into_iter().chain(payout.unwrap_or_default()).collect()
    }
}

/// How many actions come before the viewer's next, if `from` have been taken.
fn next_decision(table: &TableView, from: usize) -> Option<usize> {
    let seat = table.hand.own_view()?.seat;
    (from..table.hand.log.len()).find(|&place| table.hand.log[place].spot.seat == seat)
}
