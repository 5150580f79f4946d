//! What each human is asked, and when.

use super::OldMaid;
use super::logged::LoggedStep;
use super::view::{DECISION_TIME, Question};
use crate::Millis;
use crate::old_maid::cpu::joker_in;
use crate::old_maid::game::{ExpectedStep, Mode};
use crate::old_maid::{AutoChoice, Card, Event, Seat, Step};
use crate::player::PlayerId;
use crate::room::game::{Game, PlayContext};

/// Someone who has been cut off for so long is waited for only briefly.
const LONG_AWAY: Millis = 60_000;
const ABSENTEES_TIME: Millis = 2_000;

impl OldMaid {
    /// Whether several people are at one screen. A script has nothing to hide from itself.
    pub(super) fn is_hot_seat(&self, context: PlayContext<'_>) -> bool {
        context.attended && context.one_link && self.seats.len() > 1
    }

    pub(super) fn question_for(&self, seat: Seat, context: PlayContext<'_>) -> Option<Question> {
        if self.sitting.game.need().seat() != Some(seat) || self.next_offer().is_some() {
            return None;
        }
        match self.proposal()? {
            Step::Draw(position) => {
                let from = self.sitting.game.previous_holder(seat);
                Some(Question::Draw { from, of: self.sitting.game.hand_size(from), position })
            }
            Step::Arrange(_) if self.is_hot_seat(context) && !self.must_be_seen() => None,
            Step::Arrange(hand) => self.question_about(hand, context),
            Step::Roll(_) | Step::Deal { .. } | Step::Offer(_) => None,
        }
    }

    fn question_about(&self, hand: Vec<Card>, context: PlayContext<'_>) -> Option<Question> {
        match joker_in(&hand) {
            Some(position) if hand.len() > 1 => Some(Question::PlaceJoker { hand, position }),
            _ if context.is_shared && self.setup.mode == Mode::Man => None,
            _ if context.attended && self.seats.len() > 1 => Some(Question::Look { hand }),
            _ => None,
        }
    }

    /// Whether the hand to be arranged may have a joker that it had not. That follows from what
    /// everyone has seen, so a look shows nothing.
    fn must_be_seen(&self) -> bool {
        let latest = self.events.iter().rev().find_map(|event| match event {
            Event::Drew(draw) => Some(draw.pair.is_none() && self.setup.mode == Mode::Maid),
            Event::Dealt { .. } => Some(true),
            _ => None,
        });
        self.wants_a_look || latest == Some(true)
    }

    /// What happens without an answer, whether none was asked for or none came in time.
    /// A hand that its owner has not been shown keeps its order, so that the joker stays put.
    pub(super) fn unasked_step(&self, context: PlayContext<'_>) -> Option<LoggedStep> {
        if self.asked_player(context).is_some() {
            return Some(LoggedStep {
                step: self.proposal()?,
                unchosen: Some(AutoChoice::TimedOut),
            });
        }
        match self.sitting.game.need() {
            ExpectedStep::Arrange { seat }
                if self.is_hot_seat(context)
                    && self.seats.contains(&seat)
                    && self.setup.mode == Mode::Maid =>
            {
                let step = Step::Arrange(self.sitting.view(seat).hand().to_vec());
                Some(LoggedStep { step, unchosen: Some(AutoChoice::Kept) })
            }
            _ => self.proposal().map(LoggedStep::from),
        }
    }

    pub(super) fn asked_player(&self, context: PlayContext<'_>) -> Option<PlayerId> {
        PlayerId::all(self.seats.len()).find(|&player| self.is_asked(player, context))
    }

    /// When the default will be taken for the player who is asked.
    pub(super) fn deadline(&self, context: PlayContext<'_>) -> Option<Millis> {
        let player = self.asked_player(context).filter(|_| context.is_shared)?;
        let asked_at = context.asked_at(player);
        let away_since = context.away_since[player.index()];
        let is_long_away = away_since.is_some_and(|since| since + LONG_AWAY <= asked_at);
        Some(asked_at + if is_long_away { ABSENTEES_TIME } else { DECISION_TIME })
    }
}
