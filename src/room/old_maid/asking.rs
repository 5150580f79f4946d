//! What each human is asked, and when.

use super::logged_step::LoggedStep;
use super::question::{DECISION_TIME, Intent, Question};
use super::state::OldMaidState;
use crate::Millis;
use crate::old_maid::cpu::joker_in;
use crate::old_maid::game::{ExpectedStep, Mode};
use crate::old_maid::{AutoChoice, Card, Event, Refusal, Seat, Step};
use crate::player::{PlayerId, Viewer};
use crate::room::play_context::PlayContext;

/// Someone who has been cut off for so long is waited for only briefly.
const LONG_AWAY: Millis = 60_000;
const ABSENTEES_TIME: Millis = 2_000;

pub struct Asking<'a> {
    table: &'a OldMaidState,
    context: PlayContext<'a>,
}

impl<'a> Asking<'a> {
    pub fn new(table: &'a OldMaidState, context: PlayContext<'a>) -> Self {
        Self { table, context }
    }

    /// Whether several people are at one screen. A script has nothing to hide from itself.
    pub fn is_hot_seat(&self) -> bool {
        self.context.attended && self.context.one_link && self.table.seats.len() > 1
    }

    fn question_for(&self, seat: Seat) -> Option<Question> {
        if self.table.seated.game.need().seat() != Some(seat) || self.table.next_offer().is_some() {
            return None;
        }
        match self.table.proposal()? {
            Step::Draw(position) => {
                let from = self.table.seated.game.previous_holder(seat);
                Some(Question::Draw { from, of: self.table.seated.game.hand_size(from), position })
            }
            Step::Arrange(_) if self.is_hot_seat() && !self.must_be_seen() => None,
            Step::Arrange(hand) => self.question_about(hand),
            Step::Roll(_) | Step::Deal { .. } | Step::Offer(_) => None,
        }
    }

    fn question_about(&self, hand: Vec<Card>) -> Option<Question> {
        match joker_in(&hand) {
            Some(position) if hand.len() > 1 => Some(Question::PlaceJoker { hand, position }),
            _ if self.context.is_shared && self.table.setup.mode == Mode::Man => None,
            _ if self.context.attended && self.table.seats.len() > 1 => {
                Some(Question::Look { hand })
            }
            _ => None,
        }
    }

    /// Whether the hand to be arranged has a card that its owner has not seen. That follows from
    /// what everyone has seen, so a look shows nothing.
    fn must_be_seen(&self) -> bool {
        let latest = self.table.events.iter().rev().find_map(|event| match event {
            Event::Drew(draw) => Some(draw.pair.is_none()),
            Event::Dealt { .. } => Some(true),
            _ => None,
        });
        self.table.gestures.wants_a_look || latest == Some(true)
    }

    /// What happens without an answer, whether none was asked for or none came in time.
    /// A hand that its owner has not been shown keeps its order, so that the joker stays put.
    pub fn unasked_step(&self) -> Option<LoggedStep> {
        if self.asked_player().is_some() {
            return Some(LoggedStep {
                step: self.table.proposal()?,
                unchosen: Some(AutoChoice::TimedOut),
            });
        }
        match self.table.seated.game.need() {
            ExpectedStep::Arrange { seat }
                if self.is_hot_seat()
                    && self.table.seats.contains(&seat)
                    && self.table.setup.mode == Mode::Maid =>
            {
                let step = Step::Arrange(self.table.seated.view(seat).hand().to_vec());
                Some(LoggedStep { step, unchosen: Some(AutoChoice::Kept) })
            }
            _ => self.table.proposal().map(LoggedStep::from),
        }
    }

    pub fn is_asked(&self, player: PlayerId) -> bool {
        self.question_for(self.table.seat_of(player)).is_some()
    }

    /// At one keyboard, everyone may watch a draw.
    pub fn is_drawing_in_the_open(&self) -> bool {
        self.is_hot_seat() && matches!(self.table.seated.game.need(), ExpectedStep::Draw { .. })
    }

    pub fn step_for(&self, by: PlayerId, intent: Intent) -> Result<LoggedStep, Refusal> {
        let question = self.question_for(self.table.seat_of(by)).ok_or(Refusal::OutOfTurn)?;
        let position = match intent {
            Intent::Draw(position) | Intent::PlaceJoker(position) => position,
            Intent::Looked | Intent::Gesture(_) => 0,
        };
        if intent != question.answer(position) {
            return Err(Refusal::OutOfTurn);
        }
        if intent != Intent::Looked && position >= question.positions() {
            return Err(Refusal::NoSuchPosition { of: question.positions() });
        }
        Ok(question.arranged(position).map_or(Step::Draw(position), Step::Arrange).into())
    }

    pub fn asked_player(&self) -> Option<PlayerId> {
        PlayerId::all(self.table.seats.len()).find(|&player| self.is_asked(player))
    }

    /// The viewer's own question, or else one that is asked in the open.
    pub fn question_in_view(&self, viewer: Viewer) -> Option<Question> {
        let in_the_open = || self.asked_player().filter(|_| self.is_drawing_in_the_open());
        self.question_for(self.table.seat_of(viewer.player().or_else(in_the_open)?))
    }

    /// When the default will be taken for the player who is asked.
    pub fn deadline(&self) -> Option<Millis> {
        let player = self.asked_player().filter(|_| self.context.is_shared)?;
        let asked_at = self.context.asked_at(player);
        let away_since = self.context.away_since[player.index()];
        let is_long_away = away_since.is_some_and(|since| since + LONG_AWAY <= asked_at);
        Some(asked_at + if is_long_away { ABSENTEES_TIME } else { DECISION_TIME })
    }
}
