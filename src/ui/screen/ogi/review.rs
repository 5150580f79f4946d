//! Stepping through a finished game, with the better move at each blunder.

use ratatui::layout::{Constraint, Layout};

use super::board::{Board, areas};
use super::panel::{self, FIRST_PLY_PICK};
use super::picker::Picked;
use crate::ogi::analysis::{self, Blunder, Review};
use crate::ogi::rules::{Bitboard, Side};
use crate::room::ogi::View;
use crate::room::{Task, Waker};
use crate::ui::narrate::ogi as words;
use crate::ui::screen::canvas::{Canvas, Hint, hint};
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::theme::{ACCENT, BAD, PLAIN};
use crate::ui::text::Text;

pub struct Postmortem {
    task: Task<Review>,
    review: Option<Review>,
    /// How many plies have been played on the board shown.
    pub plies: usize,
}

impl Postmortem {
    pub fn start(view: &View, waker: &Waker) -> Self {
        let game = view.game.clone();
        Self {
            plies: game.past().len(),
            review: None,
            task: Task::spawn(waker, move |stop| analysis::review(&game, stop)),
        }
    }

    pub fn update(&mut self) {
        if self.review.is_none() {
            self.review = self.task.finished();
        }
    }

    fn blunders(&self) -> &[Blunder] {
        self.review.as_ref().map_or(&[], |review| &review.blunders)
    }

    /// After the last blunder comes the first.
    fn next_blunder(&self) -> Option<&Blunder> {
        let later = self.blunders().iter().find(|blunder| blunder.ply >= self.plies);
        later.or(self.blunders().first())
    }

    pub fn press(&mut self, key: Key, view: &View) -> Picked {
        // The list of moves has two plies to a row.
        let step = key.columns().or(key.rows().map(|rows| rows.saturating_mul(2)));
        self.plies = match (key.command(), step) {
            (Key::Char('b'), _) => self.next_blunder().map_or(self.plies, |next| next.ply + 1),
            (Key::Pick(index @ FIRST_PLY_PICK..), _) => index - FIRST_PLY_PICK,
            (_, Some(by)) => moved(self.plies, by, view.game.past().len() + 1),
            _ => return Picked::Ignored,
        };
        Picked::Used
    }

    pub fn keys(&self, text: Text) -> Vec<Hint> {
        let mut keys = vec![hint("←→", text.key_step())];
        if !self.blunders().is_empty() {
            keys.push(hint("b", text.key_blunder()));
        }
        keys
    }

    /// `note` takes the place of the commentary.
    pub fn draw(&self, view: &View, bottom: Side, note: Option<&str>, canvas: &mut Canvas<'_>) {
        let (text, game) = (canvas.text, &view.game);
        let areas = areas(canvas);
        let blunder = self.blunders().iter().find(|blunder| blunder.ply + 1 == self.plies);
        // At a blunder the board shows the position before it, where the better move was possible.
        let shown = game.until(blunder.map_or(self.plies, |blunder| blunder.ply));
        let board = Board {
            position: shown.position(),
            bottom,
            last: self.plies.checked_sub(1).map(|ply| game.past()[ply].mv),
            hinted: blunder.map(|blunder| blunder.better),
            chosen: None,
            targets: Bitboard::EMPTY,
            cursor: None,
            names: words::names(view, text),
            clocks: [None; 2],
        };
        board.draw(areas.board, canvas);

        let graph_rows = Constraint::Length(areas.panel.height / 5 * 2 + 2);
        let [graph, moves] = Layout::vertical([graph_rows, Constraint::Fill(1)]).areas(areas.panel);
        match &self.review {
            Some(review) => panel::draw_chances(review, self.plies, graph, canvas),
            None => canvas.rule(graph, &text.analysing()),
        }
        panel::draw_moves(game, self.plies, self.blunders(), moves, canvas);
        let (commentary, style) = match (note, blunder) {
            (Some(note), _) => (note.to_owned(), PLAIN),
            (None, Some(blunder)) => (words::blunder(game, blunder, text), BAD),
            (None, None) => (words::result(view, text), ACCENT),
        };
        canvas.paragraph(areas.status, &commentary, style);
    }
}
