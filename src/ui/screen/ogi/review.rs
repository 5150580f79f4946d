//! Stepping through a finished game, with the better move at each blunder.

use ratatui::layout::{Constraint, Layout};

use super::board::{Board, areas};
use super::panel::{self, FIRST_PLY_PICK};
use super::{OgiScene, names};
use crate::driver::Task;
use crate::ogi::analysis::{self, Blunder, Review};
use crate::ogi::rules::{Bitboard, Side};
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
    pub fn start(scene: &OgiScene<'_>) -> Self {
        let game = scene.session.game.contest.game().clone();
        Self {
            plies: game.past().len(),
            review: None,
            task: Task::spawn(scene.session.waker(), move |stop| analysis::review(&game, stop)),
        }
    }

    pub fn update(&mut self) {
        self.review = self.review.take().or_else(|| self.task.finished());
    }

    fn blunders(&self) -> &[Blunder] {
        self.review.as_ref().map_or(&[], |review| &review.blunders)
    }

    /// Whether the key meant something here.
    pub fn press(&mut self, key: Key, scene: &OgiScene<'_>) -> bool {
        let positions = scene.session.game.contest.game().past().len() + 1;
        let mut after_blunders = self.blunders().iter().map(|blunder| blunder.ply + 1);
        self.plies = match (
            key.command(),
            key.columns().or(key.rows().map(|rows| rows.saturating_mul(2))),
        ) {
            (Key::Char('b'), _) => after_blunders
                .clone()
                .find(|&plies| plies > self.plies)
                .or(after_blunders.next())
                .unwrap_or(self.plies),
            (Key::Pick(index @ FIRST_PLY_PICK..), _) => index - FIRST_PLY_PICK,
            (_, Some(by)) => moved(self.plies, by, positions),
            _ => return false,
        };
        true
    }

    pub fn keys(&self, text: Text) -> Vec<Hint> {
        let blunders = (!self.blunders().is_empty()).then(|| hint("b", text.key_blunder()));
        [hint("←→", text.key_step())].into_iter().chain(blunders).collect()
    }

    /// `note` takes the place of the commentary.
    pub fn draw(
        &self,
        scene: &OgiScene<'_>,
        bottom: Side,
        note: Option<&String>,
        canvas: &mut Canvas<'_>,
    ) {
        let (text, contest, areas) = (scene.text, &scene.session.game.contest, areas(canvas));
        let blunder = self.blunders().iter().find(|blunder| blunder.ply + 1 == self.plies);
        // At a blunder the board shows the position before it, where the better move was possible.
        let shown = contest.game().until(blunder.map_or(self.plies, |blunder| blunder.ply));
        let (last, hinted) = (
            self.plies.checked_sub(1).map(|ply| contest.game().past()[ply].mv),
            blunder.map(|blunder| blunder.better),
        );
        let (targets, names) = (Bitboard::EMPTY, names(scene));
        Board {
            position: shown.position(),
            bottom,
            last,
            hinted,
            chosen: None,
            targets,
            cursor: None,
            names,
            clocks: [None; 2],
        }
        .draw(areas.board, canvas);

        let [graph, moves] = Layout::vertical([
            Constraint::Length(areas.panel.height / 5 * 2 + 2),
            Constraint::Fill(1),
        ])
        .areas(areas.panel);
        match &self.review {
            Some(review) => panel::draw_chances(review, self.plies, graph, canvas),
            None => canvas.rule(graph, &text.analysing()),
        }
        panel::draw_moves(contest.game(), self.plies, self.blunders(), moves, canvas);
        match (note, blunder) {
            (Some(note), _) => canvas.paragraph(areas.status, note, PLAIN),
            (None, Some(blunder)) => {
                canvas.paragraph(areas.status, &words::blunder(contest.game(), blunder, text), BAD)
            }
            (None, None) => canvas.paragraph(areas.status, &words::result(contest, text), ACCENT),
        };
    }
}
