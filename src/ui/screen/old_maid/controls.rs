//! Turns a player's keys into choices and gestures.

use std::time::Instant;

use crate::old_maid::Card;
use crate::old_maid::cpu::joker_in;
use crate::room::old_maid::{Gesture, Intent, OldMaid, Question};
use crate::ui::gate::Gate;
use crate::ui::screen::canvas::{Hint, hint};
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::stage::{Reaction, Scene};

/// A click on the player's own first card is the pick with this number.
pub const OWN_CARDS: usize = 100;

#[derive(Default)]
pub struct Controls {
    /// Where the player has moved to. Until they do, the cursor is on the question's default.
    cursor: Option<usize>,
    /// Closed by each question. None while there is none.
    gate: Option<Gate>,
}

fn gesture(gesture: Gesture) -> Reaction<Intent> {
    Reaction::Gesture(Intent::Gesture(gesture))
}

impl Controls {
    pub fn asked<'a>(&self, scene: &Scene<'a, OldMaid>) -> Option<(&'a Question, usize)> {
        let question = scene.view.question().filter(|_| scene.is_asked)?;
        Some((question, self.cursor.unwrap_or(question.default_position())))
    }

    pub fn update(&mut self, scene: &Scene<'_, OldMaid>) {
        self.gate = self.asked(scene).map(|_| self.gate.unwrap_or_else(Gate::closed_now));
    }

    /// The player's cards as they lie, if one may be pushed up now.
    fn own_cards(&self, scene: &Scene<'_, OldMaid>) -> Option<Vec<Card>> {
        let own =
            scene.view.own.as_ref().filter(|own| own.hand.len() > 1 && scene.on_show.is_none())?;
        let arranged = self.asked(scene).and_then(|(question, cursor)| question.arranged(cursor));
        Some(arranged.unwrap_or_else(|| own.hand.clone()))
    }

    pub fn press(&mut self, key: Key, at: Instant, scene: &Scene<'_, OldMaid>) -> Reaction<Intent> {
        if let Some(reaction) = self.push_up(key, scene) {
            return reaction;
        }
        let Some((question, cursor)) = self.asked(scene) else { return Reaction::Ignored };
        let count = question.positions();
        let is_too_soon = scene.is_hosted && !self.gate.is_some_and(|gate| gate.admits(at));
        let position = match key.command() {
            // A first click is a hover, so that the face can be watched.
            Key::Pick(position) if position != cursor && position < count => position,
            Key::Enter | Key::Pick(_) if is_too_soon => return Reaction::TooSoon,
            Key::Enter | Key::Pick(..OWN_CARDS) => return Reaction::Act(question.answer(cursor)),
            Key::Char('v') if scene.view.own.is_none() => {
                return gesture(Gesture::AskToLook(!scene.view.wants_a_look));
            }
            Key::Left => moved(cursor, -1, count),
            Key::Right => moved(cursor, 1, count),
            Key::Home => 0,
            Key::End => count.saturating_sub(1),
            _ => match key.digit() {
                Some(digit) if (1..=count).contains(&digit) => digit - 1,
                _ => return Reaction::Ignored,
            },
        };
        self.cursor = Some(position);
        gesture(Gesture::Hover(position))
    }

    /// Up takes each card in turn, beginning with the joker.
    fn push_up(&self, key: Key, scene: &Scene<'_, OldMaid>) -> Option<Reaction<Intent>> {
        let hand = self.own_cards(scene)?;
        let bait = scene.view.own.as_ref()?.bait;
        let present = hand.iter().position(|&card| Some(card) == bait);
        let position = match key.command() {
            Key::Up => {
                Some(present.map_or(joker_in(&hand).unwrap_or(0), |it| (it + 1) % hand.len()))
            }
            Key::Down => None,
            Key::Pick(pick @ OWN_CARDS..) => {
                Some(pick - OWN_CARDS).filter(|&it| Some(it) != present)
            }
            _ => return None,
        };
        Some(gesture(Gesture::PushUp(position.and_then(|position| hand.get(position).copied()))))
    }

    pub fn keys(&self, scene: &Scene<'_, OldMaid>) -> Vec<Hint> {
        let Scene { view, text, .. } = *scene;
        let choosing = |label| vec![hint("←→ 1-9", text.key_move()), hint("Enter", label)];
        let mut keys = match self.asked(scene) {
            Some((Question::Draw { .. }, _)) => choosing(text.key_draw()),
            Some((Question::PlaceJoker { .. }, _)) => choosing(text.key_place()),
            Some((Question::Look { .. }, _)) => vec![hint("Enter", text.key_continue())],
            None => Vec::new(),
        };
        if self.own_cards(scene).is_some() {
            keys.push(hint("↑", text.key_push_up()));
            if view.own.as_ref().is_some_and(|own| own.bait.is_some()) {
                keys.push(hint("↓", text.key_lower()));
            }
        } else if scene.is_asked && view.own.is_none() {
            keys.push(hint(
                "v",
                if view.wants_a_look { text.key_no_look() } else { text.key_look() },
            ));
        }
        keys
    }
}
