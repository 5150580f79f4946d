//! What each human is asked, and when.

use super::OldMaid;
use super::logged::LoggedStep;
use super::view::{DECISION_TIME, Question};
use crate::Millis;
use crate::old_maid::cpu::joker_in;
use crate::old_maid::game::{ExpectedStep, Mode};
use crate::old_maid::{AutoChoice, Card, Event, Seat, Step};
use crate::player::PlayerId;
use crate::room::game::{Game, Moment};

/// Someone who has been cut off for so long is waited for only briefly.
const LONG_AWAY: Millis = 60_000;
const ABSENTEES_TIME: Millis = 2_000;

impl OldMaid {
    /// Whether several people are at one screen. A script has nothing to hide from itself.
    pub(super) fn is_hot_seat(&self, moment: Moment<'_>) -> bool {
        moment.attended && moment.one_link && self.seats.len() > 1
    }

    pub(super) fn question_for(&self, seat: Seat, moment: Moment<'_>) -> Option<Question> {
        if self.sitting.game.need().seat() != Some(seat) || self.next_offer().is_some() {
            return None;
        }
        match self.proposal()? {
            Step::Draw(position) => {
                let from = self.sitting.game.previous_holder(seat);
                Some(Question::Draw { from, of: self.sitting.game.hand_size(from), position })
            }
            Step::Arrange(_) if self.is_hot_seat(moment) && !self.must_be_seen() => None,
            Step::Arrange(hand) => self.question_about(hand, moment),
            Step::Roll(_) | Step::Deal { .. } | Step::Offer(_) => None,
        }
    }

    fn question_about(&self, hand: Vec<Card>, moment: Moment<'_>) -> Option<Question> {
        match joker_in(&hand) {
            Some(position) if hand.len() > 1 => Some(Question::PlaceJoker { hand, position }),
            _ if moment.is_shared && self.setup.mode == Mode::Man => None,
            _ if moment.attended && self.seats.len() > 1 => Some(Question::Look { hand }),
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
    pub(super) fn unasked_step(&self, moment: Moment<'_>) -> Option<LoggedStep> {
        if self.asked_player(moment).is_some() {
            return Some(LoggedStep {
                step: self.proposal()?,
                unchosen: Some(AutoChoice::TimedOut),
            });
        }
        match self.sitting.game.need() {
            ExpectedStep::Arrange { seat }
                if self.is_hot_seat(moment)
                    && self.seats.contains(&seat)
                    && self.setup.mode == Mode::Maid =>
            {
                let step = Step::Arrange(self.sitting.view(seat).hand().to_vec());
                Some(LoggedStep { step, unchosen: Some(AutoChoice::Kept) })
            }
            _ => self.proposal().map(LoggedStep::from),
        }
    }

    pub(super) fn asked_player(&self, moment: Moment<'_>) -> Option<PlayerId> {
        PlayerId::all(self.seats.len()).find(|&player| self.is_asked(player, moment))
    }

    /// When the default will be taken for the player who is asked.
    pub(super) fn deadline(&self, moment: Moment<'_>) -> Option<Millis> {
        let player = self.asked_player(moment).filter(|_| moment.is_shared)?;
        let asked_at = moment.asked_at(player);
        let away_since = moment.away_since[player.index()];
        let is_long_away = away_since.is_some_and(|since| since + LONG_AWAY <= asked_at);
        Some(asked_at + if is_long_away { ABSENTEES_TIME } else { DECISION_TIME })
    }
}
