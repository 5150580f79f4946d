//! Fast Fold on the full screen.

mod felt;
mod panel;
mod report;
mod wager;

use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use self::felt::Felt;
use self::report::ReportPages;
use self::wager::Sizing;
use super::canvas::{Canvas, Hint, hint};
use super::input::Key;
use super::play::{Pause, Reaction, Scene, Table};
use super::theme::{ACCENT, BAD, BOLD, PLAIN};
use crate::driver::Session;
use crate::driver::poker::Poker;
use crate::poker::betting::Action;
use crate::poker::entrant::Entrant;
use crate::poker::hand::Played;
use crate::poker::in_bb;
use crate::poker::league::{self, Event, Refusal, Step};
use crate::poker::seat::Seat;
use crate::poker::view::View;
use crate::store::GameKind;
use crate::ui::gate::Gate;
use crate::ui::layout::until_clock_changes;
use crate::ui::narrate::poker::{self as words, Narrator};
use crate::ui::text::Text;

type PokerScene<'a> = Scene<'a, Poker>;

const LOG_LINES: usize = 60;

/// A hand that has finished but is still on the table.
#[derive(Clone, Copy)]
struct Ending {
    record: usize,
    board_cards: usize,
    is_paid: bool,
}

pub struct PokerTable {
    /// The human who sits at the bottom of the screen.
    anchor: Entrant,
    ending: Option<Ending>,
    standings: panel::Standings,
    log: Vec<String>,
    /// The hand, and the number of actions in it, that the player was last asked about.
    decision: Option<(u64, usize)>,
    /// Closed by each new hand and each new decision.
    gate: Gate,
    sizing: Option<Sizing>,
    advice: Option<[String; 2]>,
    mistake: Option<String>,
    report: Option<ReportPages>,
}

fn narrator<'a>(scene: &PokerScene<'a>) -> Narrator<'a> {
    Narrator { game: &scene.session.game, text: scene.text }
}

/// The felt, the panel beside it, and three rows of status beneath both.
fn split(body: Rect) -> [Rect; 3] {
    let [upper, status] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).areas(body);
    let [felt, side] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(body.width / 4 + 2)])
            .spacing(1)
            .areas(upper);
    [felt, side, status.inner(Margin::new(1, 0))]
}

/// The viewer, and the hand as they see it.
fn seated<'a>(scene: &PokerScene<'a>) -> Option<(Entrant, View<'a>)> {
    let human = scene.session.game.entrant(scene.session.viewer()?);
    Some((human, scene.session.game.view(human)?))
}

fn calls_all_in(view: &View<'_>) -> bool {
    view.spot().to_call == view.table.betting().stacks[view.seat]
}

/// Whether a call would be half of the stack or more.
fn call_is_dear(view: &View<'_>) -> bool {
    2 * view.spot().to_call >= view.table.betting().stacks[view.seat]
}

impl PokerTable {
    fn on_show<'a>(&self, scene: &PokerScene<'a>) -> Option<&'a league::Table> {
        let league = scene.session.game.league();
        league.watched().or(self.ending.map(|ending| &league.records[ending.record]))
    }

    fn decide(
        &mut self,
        key: Key,
        at: Instant,
        human: Entrant,
        view: &View<'_>,
        text: Text,
    ) -> Reaction<Step> {
        if let Some(sizing) = &mut self.sizing {
            match sizing.press(key, view) {
                wager::Outcome::Open => self.mistake = None,
                wager::Outcome::Cancelled => (self.sizing, self.mistake) = (None, None),
                wager::Outcome::Chosen(Ok(to)) => {
                    return Reaction::Submit(Step::Act(human, Action::RaiseTo(to)));
                }
                wager::Outcome::Chosen(Err(cause)) => {
                    self.mistake = Some(words::misread(cause, text))
                }
            }
            return Reaction::Used;
        }
        match (key.command(), Sizing::opened_by(key, view)) {
            (Key::Char('t'), _) => {
                self.advice = self.advice.is_none().then(|| words::hint(view, text))
            }
            (Key::Char('c'), _) if call_is_dear(view) && !self.gate.admits_after_a_pause(at) => {
                self.mistake = Some(text.look_first())
            }
            (Key::Char('c' | 'f'), _) | (_, Some(_)) if !self.gate.admits(at) => {}
            (Key::Char('c'), _) => return Reaction::Submit(Step::Act(human, Action::Call)),
            // With nothing to call, the fold key checks, so that one key always moves on.
            (Key::Char('f'), _) => {
                return Reaction::Submit(Step::Act(human, crate::poker::npc::give_up(view)));
            }
            (_, Some(sizing)) => {
                (self.sizing, self.advice, self.mistake) = (Some(sizing), None, None)
            }
            _ => return Reaction::Ignored,
        }
        Reaction::Used
    }

    /// Three rows: what has happened or gone wrong, the viewer's situation, and the bet sizes.
    fn draw_status(&self, scene: &PokerScene<'_>, area: Rect, canvas: &mut Canvas<'_>) {
        let (text, rows): (_, Vec<_>) = (scene.text, area.rows().collect());
        if let Some(table) =
            self.on_show(scene).filter(|_| self.ending.is_some_and(|ending| ending.is_paid))
        {
            rows.iter()
                .zip(narrator(scene).payout(table))
                .for_each(|(row, line)| _ = canvas.put(row.x, row.y, &line, BOLD));
        }
        let Some((_, view)) = seated(scene) else { return };
        let situation = words::situation(&view, text).join(" · ");
        match (&self.mistake, &self.advice) {
            (Some(mistake), _) => canvas.put(rows[0].x, rows[0].y, mistake, BAD),
            (None, Some([equity, _])) => canvas.put(rows[0].x, rows[0].y, equity, ACCENT),
            (None, None) => canvas.put(
                rows[0].x,
                rows[0].y,
                &situation,
                if scene.asking.is_some() { BOLD } else { PLAIN },
            ),
        };
        match (&self.sizing, &self.advice) {
            (Some(sizing), _) => sizing.draw(&view, rows[1], canvas),
            (None, Some([_, regular])) => _ = canvas.put(rows[1].x, rows[1].y, regular, ACCENT),
            (None, None) => {}
        }
        if scene.asking.is_some() {
            wager::draw_presets(&view, rows[2], canvas);
        }
    }
}

impl Table for PokerTable {
    type Game = Poker;

    fn new(session: &Session<Poker>) -> Self {
        let anchor = session.game.entrant(0);
        Self {
            anchor,
            ending: None,
            standings: panel::Standings::new(session.game.league(), anchor),
            log: Vec::new(),
            decision: None,
            gate: Gate::closed_now(),
            sizing: None,
            advice: None,
            mistake: None,
            report: None,
        }
    }

    fn show(&mut self, event: &Event, session: &Session<Poker>, text: Text) -> Pause {
        let league = session.game.league();
        let ending = |board_cards, is_paid| {
            league.records.len().checked_sub(1).map(|record| Ending {
                record,
                board_cards,
                is_paid,
            })
        };
        match event {
            Event::Dealt => {
                (self.ending, self.gate, self.log) = (None, Gate::closed_now(), Vec::new())
            }
            Event::Revealed { board, .. } if league.watched().is_none() => {
                self.ending = ending(board.len(), false)
            }
            Event::Finished { watched: true, .. } => self.ending = ending(usize::MAX, true),
            _ => {}
        }
        self.log.extend(Narrator { game: &session.game, text }.event(event));
        self.log.drain(..self.log.len().saturating_sub(LOG_LINES));
        let millis = words::pause(event, league);
        if self.ending.is_some() { Pause::Reading(millis) } else { Pause::Brief(millis) }
    }

    fn update(&mut self, scene: &PokerScene<'_>) -> Option<Duration> {
        let (game, moment) = (&scene.session.game, scene.session.moment());
        self.anchor = scene.session.viewer().map_or(self.anchor, |human| game.entrant(human));
        if self.ending.is_none_or(|ending| ending.is_paid) {
            self.standings = panel::Standings::new(game.league(), self.anchor);
        }
        let decision = game
            .league()
            .watched()
            .filter(|_| scene.asking.is_some())
            .map(|table| (table.number, table.hand.log.len()));
        if std::mem::replace(&mut self.decision, decision) != decision {
            (self.sizing, self.advice, self.mistake) = (None, None, None);
            self.gate = if decision.is_some() { Gate::closed_now() } else { self.gate };
        }
        // A resumed hand has a past that no event will tell of.
        if let Some(table) = game.league().watched().filter(|_| self.log.is_empty()) {
            let told =
                |played: &Played| narrator(scene).played(table.lineup[played.spot.seat], played);
            self.log = table.hand.log.iter().map(told).collect();
        }
        if scene.is_over {
            self.report.get_or_insert_with(|| ReportPages::new(scene));
            return None;
        }
        game.time_left(moment).map(|left| until_clock_changes(left).max(Duration::from_millis(50)))
    }

    fn press(&mut self, key: Key, at: Instant, scene: &PokerScene<'_>) -> Reaction<Step> {
        if let Some(report) = &mut self.report {
            return if report.press(key, scene) { Reaction::Used } else { Reaction::Ignored };
        }
        match (key.command(), seated(scene)) {
            (Key::Char('p'), _) if self.sizing.is_none() => Reaction::Pause,
            (_, Some((human, view))) if scene.asking == scene.session.viewer() => {
                self.decide(key, at, human, &view, scene.text)
            }
            (Key::Char('f'), Some((human, view)))
                if view.spot().to_call > 0 && self.gate.admits(at) =>
            {
                Reaction::Submit(Step::Act(human, Action::Fold))
            }
            _ => Reaction::Ignored,
        }
    }

    fn refused(&mut self, refusal: Refusal, scene: &PokerScene<'_>) {
        self.mistake = Some(narrator(scene).refusal(refusal));
    }

    fn draw(&self, scene: &PokerScene<'_>, canvas: &mut Canvas<'_>) {
        if let Some(report) = &self.report {
            return report.draw(scene, canvas);
        }
        let (text, game) = (scene.text, &scene.session.game);
        canvas.header(
            &text.game(GameKind::Poker),
            &format!(
                "{} · {}",
                text.level(game.league().setup.level),
                narrator(scene).hand_number()
            ),
        );
        let [felt, side, status] = split(canvas.body());
        if let Some(table) = self.on_show(scene) {
            let (board_cards, is_paid) = self
                .ending
                .map_or((usize::MAX, false), |ending| (ending.board_cards, ending.is_paid));
            let timer = game.time_to_act(scene.session.moment()).filter(|_| scene.asking.is_some());
            let viewer =
                scene.session.viewer().and_then(|human| table.seat_of(game.entrant(human)));
            let anchor = table.seat_of(self.anchor).unwrap_or(Seat::SB);
            Felt {
                narrator: narrator(scene),
                table,
                hand: &table.hand,
                anchor,
                viewer,
                board_cards,
                is_paid,
                timer,
            }
            .draw(felt, canvas);
        }
        panel::draw(scene, &self.standings, &self.log, side, canvas);
        self.draw_status(scene, status, canvas);
        if let Some((_, view)) = seated(scene).filter(|_| self.advice.is_some()) {
            panel::draw_range(&view, felt, canvas);
        }
    }

    fn keys(&self, scene: &PokerScene<'_>) -> Vec<Hint> {
        let text = scene.text;
        if let Some(report) = &self.report {
            return report.keys(scene);
        }
        let mut keys = Vec::new();
        if let Some((_, view)) = seated(scene) {
            let spot = view.spot();
            if let Some(sizing) = &self.sizing {
                return sizing.keys(&view, text);
            }
            keys.extend((spot.to_call > 0).then(|| {
                hint(
                    "f",
                    if scene.asking.is_some() { text.key_fold() } else { text.key_fast_fold() },
                )
            }));
            if scene.asking.is_some() {
                let call = if calls_all_in(&view) {
                    text.key_call_all_in(in_bb(spot.to_call))
                } else {
                    text.key_call(in_bb(spot.to_call))
                };
                keys.push(hint("c", if spot.to_call > 0 { call } else { text.key_check() }));
                keys.extend(view.raise_range().map(|_| {
                    hint("r", if spot.bet > 0 { text.key_raise() } else { text.key_bet() })
                }));
                keys.push(hint(
                    "t",
                    if self.advice.is_some() { text.key_hide_hint() } else { text.key_hint() },
                ));
            }
        }
        keys.into_iter().chain([hint("p", text.key_pause())]).collect()
    }

    fn is_modal(&self) -> bool {
        self.sizing.is_some()
    }

    fn result(scene: &PokerScene<'_>) -> String {
        narrator(scene).result()
    }
}
