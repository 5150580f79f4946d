//! Old Maid on the full screen.

mod dealing;
mod felt;
mod seats;

use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout};

use super::canvas::{Canvas, Hint, hint};
use super::input::{Key, moved};
use super::play::{Pause, Reaction, Scene, Table};
use super::widgets::Scroll;
use crate::driver::Session;
use crate::driver::old_maid::{OldMaid, Question};
use crate::old_maid::game::Need;
use crate::old_maid::{Event, Refusal, Step};
use crate::store::GameKind;
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::text::Text;

type MaidScene<'a> = Scene<'a, OldMaid>;

pub struct OldMaidTable {
    /// How many of the game's events have come on show.
    shown: usize,
    /// What is being asked, and how many events had happened by then.
    question: Option<(Question, usize)>,
    cursor: usize,
    /// The final table and the review, once the game is over.
    ending: Option<String>,
    scroll: Scroll,
}

fn narrator<'a>(scene: &MaidScene<'a>) -> Narrator<'a> {
    Narrator { game: &scene.session.game, text: scene.text }
}

impl OldMaidTable {
    fn question(&self) -> Option<&Question> {
        self.question.as_ref().map(|(question, _)| question)
    }

    fn heading(scene: &MaidScene<'_>) -> String {
        let (text, game) = (scene.text, &scene.session.game.table.game);
        let mover = match (scene.beat.as_ref().map(|beat| beat.event), game.need()) {
            (Some(Event::Drew(draw)), _) => Some(draw.seat),
            (None, Need::Draw { seat } | Need::Arrange { seat }) => Some(seat),
            _ => None,
        };
        let turn = game.draws
            + usize::from(scene.beat.is_none() && matches!(game.need(), Need::Draw { .. }));
        let parts = [
            Some(text.round_and_turn(game.round.max(1), game.rules.rounds, turn.max(1))),
            mover.map(|seat| text.whose_turn(narrator(scene).name(seat))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

impl Table for OldMaidTable {
    type Game = OldMaid;

    fn new(session: &Session<OldMaid>) -> Self {
        Self {
            shown: session.game.events.len(),
            question: None,
            cursor: 0,
            ending: None,
            scroll: Scroll::default(),
        }
    }

    fn show(&mut self, event: &Event, session: &Session<OldMaid>, _: Text) -> Pause {
        self.shown += 1;
        let involves_a_human = |seats: [usize; 2]| {
            seats.iter().any(|&seat| session.game.setup.players[seat].human().is_some())
        };
        match event {
            Event::Rolled { .. } => Pause::Animated(1500),
            Event::Shuffled { passes, .. } => Pause::Animated(300 + 130 * u64::from(*passes)),
            Event::Dealt { .. } => Pause::Animated(900),
            Event::Discarded { .. } | Event::Arranged { .. } => Pause::Brief(0),
            Event::Drew(draw) if involves_a_human([draw.seat, draw.from]) => Pause::Brief(1200),
            Event::Drew(_) | Event::WentOut { .. } if session.game.humans_are_out() => {
                Pause::Brief(200)
            }
            Event::Drew(_) | Event::WentOut { .. } => Pause::Brief(750),
            Event::RoundOver { .. } if session.game.table.game.need() == Need::Nothing => {
                Pause::Reading(2000)
            }
            Event::RoundOver { .. } => Pause::UntilKey,
        }
    }

    fn update(&mut self, scene: &MaidScene<'_>) -> Option<Duration> {
        let question = scene
            .asking
            .and_then(|_| scene.session.game.question())
            .map(|question| (question, self.shown));
        if question != self.question {
            self.cursor = question.as_ref().map_or(0, |(question, _)| question.options().1);
            self.question = question;
        }
        if scene.is_over && self.ending.is_none() {
            let (narrator, gap) = (narrator(scene), || vec![String::new()]);
            self.ending = Some(
                [
                    vec![format!("# {}", narrator.result())],
                    narrator.standings(),
                    gap(),
                    narrator.review(),
                ]
                .concat()
                .join("\n"),
            );
        }
        None
    }

    fn press(&mut self, key: Key, _: Instant, scene: &MaidScene<'_>) -> Reaction<Step> {
        if scene.is_over && self.scroll.press(key) {
            return Reaction::Used;
        }
        let Some(question) = self.question() else { return Reaction::Ignored };
        let count = question.options().0;
        self.cursor = match (key.command(), key.columns(), key.digit()) {
            (Key::Enter, ..) => return Reaction::Submit(question.answer(self.cursor)),
            (Key::Pick(position), ..) => return Reaction::Submit(question.answer(position)),
            (Key::Home | Key::End, ..) => moved(self.cursor, key.rows().unwrap_or(0), count),
            (_, Some(by), _) => moved(self.cursor, by, count),
            (_, _, Some(digit)) if (1..=count).contains(&digit) => digit - 1,
            _ => return Reaction::Ignored,
        };
        Reaction::Used
    }

    /// The cursor can only rest on positions that exist.
    fn refused(&mut self, _: Refusal, _: &MaidScene<'_>) {}

    fn draw(&self, scene: &MaidScene<'_>, canvas: &mut Canvas<'_>) {
        let (text, narrator, game) = (scene.text, narrator(scene), &scene.session.game);
        if let Some(ending) = &self.ending {
            canvas.header(&text.game(GameKind::OldMaid), &text.final_table());
            return self.scroll.draw_text(ending, canvas.body(), canvas);
        }
        canvas.header(&text.game(GameKind::OldMaid), &Self::heading(scene));
        let felt_rows = felt::rows_needed(canvas);
        let panel_rows = (canvas.body().height - felt_rows)
            .min((canvas.body().height / 3).max(game.setup.players.len() as u16 + 1));
        let [panel, table] =
            Layout::vertical([Constraint::Length(panel_rows), Constraint::Fill(1)])
                .areas(canvas.body());
        let [seats, log] = Layout::horizontal([
            Constraint::Length(seats::columns_needed(canvas)),
            Constraint::Fill(1),
        ])
        .areas(panel);
        seats::draw(scene, seats, canvas);
        let recent = &game.events[self.shown.saturating_sub(40)..self.shown];
        // The dice are not told of until they have come to rest.
        let told =
            recent.len() - usize::from(scene.beat.as_ref().is_some_and(dealing::is_tumbling));
        canvas.log(
            log,
            &recent[..told]
                .iter()
                .flat_map(|event| narrator.event(event, scene.session.viewer()))
                .collect::<Vec<_>>(),
        );
        felt::Felt {
            scene,
            question: self.question(),
            cursor: self.cursor,
            events: &game.events[..self.shown],
        }
        .draw(table, canvas);

        if let Some(event @ Event::RoundOver { round, .. }) =
            scene.beat.as_ref().map(|beat| beat.event)
        {
            let standings = if game.table.game.need() == Need::Nothing {
                Vec::new()
            } else {
                [vec![String::new()], narrator.standings()].concat()
            };
            canvas.dialog(
                &text.round_table(round),
                &[narrator.event(event, None), standings].concat(),
            );
        }
    }

    fn keys(&self, scene: &MaidScene<'_>) -> Vec<Hint> {
        let text = scene.text;
        let choosing = |label| {
            vec![
                hint("←→", text.key_move()),
                hint("1-9", text.key_position()),
                hint("Enter", label),
            ]
        };
        match self.question() {
            Some(Question::Draw { .. }) => choosing(text.key_draw()),
            Some(Question::PlaceJoker { .. }) => choosing(text.key_place()),
            Some(Question::Look { .. }) => vec![hint("Enter", text.key_continue())],
            None => scene.is_over.then(|| hint("↑↓", text.key_scroll())).into_iter().collect(),
        }
    }

    fn result(scene: &MaidScene<'_>) -> String {
        narrator(scene).result()
    }
}
