//! Turns a player's keys into choices and gestures.

use std::time::Instant;

use crate::old_maid::Card;
use crate::old_maid::cpu::joker_in;
use crate::room::old_maid::{Gesture, Intent, OldMaid, Question};
use crate::ui::command::Binding;
use crate::ui::key::{Key, moved};
use crate::ui::screen::stage::{Reaction, Scene};
use crate::ui::type_ahead::AnswerDelay;

/// A click on the player's own first card is the pick with this number.
pub const OWN_CARDS: usize = 100;

#[derive(Clone, Copy)]
pub enum Command {
    Hover(usize),
    Answer,
    /// Without a card, the one that is up is lowered.
    PushUp(Option<Card>),
    AskToLook,
}

#[derive(Default)]
pub struct Controls {
    /// Where the player has moved to. Until they do, the cursor is on the question's default.
    cursor: Option<usize>,
    /// From each question. None while there is none.
    delay: Option<AnswerDelay>,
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
        self.delay = self.asked(scene).map(|_| self.delay.unwrap_or_else(AnswerDelay::from_now));
    }

    /// The player's cards as they lie, if one may be pushed up now.
    fn own_cards(&self, scene: &Scene<'_, OldMaid>) -> Option<Vec<Card>> {
        let own =
            scene.view.own.as_ref().filter(|own| own.hand.len() > 1 && scene.on_show.is_none())?;
        let arranged = self.asked(scene).and_then(|(question, cursor)| question.arranged(cursor));
        Some(arranged.unwrap_or_else(|| own.hand.clone()))
    }

    pub fn commands(&self, scene: &Scene<'_, OldMaid>) -> Vec<Binding<Command>> {
        let Scene { view, text, .. } = *scene;
        let mut commands = Vec::new();
        if let Some((question, cursor)) = self.asked(scene) {
            let count = question.positions();
            let hover = |position, key: Key| {
                Binding::new(Command::Hover(position), text.key_move()).key(key)
            };
            if count > 0 {
                commands.extend([
                    hover(moved(cursor, -1, count), Key::Left),
                    hover(moved(cursor, 1, count), Key::Right),
                ]);
                commands.extend(
                    (0..count)
                        .zip('1'..='9')
                        .map(|(position, digit)| hover(position, digit.into())),
                );
                commands.extend(
                    [hover(0, Key::Home), hover(count - 1, Key::End)].map(Binding::help_only),
                );
            }
            let label = match question {
                Question::Draw { .. } => text.key_draw(),
                Question::PlaceJoker { .. } => text.key_place(),
                Question::Look { .. } => text.key_continue(),
            };
            commands.push(Binding::new(Command::Answer, label).key(Key::Enter));
        }
        if let (Some(hand), Some(own)) = (self.own_cards(scene), &view.own) {
            // Each card goes up in turn, beginning with the joker.
            let present = hand.iter().position(|&card| Some(card) == own.bait);
            let next = present.map_or(joker_in(&hand).unwrap_or(0), |it| (it + 1) % hand.len());
            commands.push(
                Binding::new(Command::PushUp(Some(hand[next])), text.key_push_up()).key(Key::Up),
            );
            commands.push(
                Binding::new(Command::PushUp(None), text.key_lower())
                    .key(Key::Down)
                    .shown_if(own.bait.is_some()),
            );
        } else if scene.is_asked && view.own.is_none() {
            let label = if view.wants_a_look { text.key_no_look() } else { text.key_look() };
            commands.push(Binding::new(Command::AskToLook, label).key('v'));
        }
        commands
    }

    pub fn apply(
        &mut self,
        command: Command,
        at: Instant,
        scene: &Scene<'_, OldMaid>,
    ) -> Reaction<Intent> {
        match (command, self.asked(scene)) {
            (Command::PushUp(card), _) => gesture(Gesture::PushUp(card)),
            (Command::AskToLook, _) => gesture(Gesture::AskToLook(!scene.view.wants_a_look)),
            (_, None) => Reaction::Ignored,
            (Command::Hover(position), _) => {
                self.cursor = Some(position);
                gesture(Gesture::Hover(position))
            }
            (Command::Answer, _)
                if scene.is_hosted && !self.delay.is_some_and(|delay| delay.admits(at)) =>
            {
                Reaction::TooSoon
            }
            (Command::Answer, Some((question, cursor))) => Reaction::Act(question.answer(cursor)),
        }
    }

    /// What a click on a card asks for.
    pub fn command_for_pick(&self, pick: usize, scene: &Scene<'_, OldMaid>) -> Option<Command> {
        if let Some(position) = pick.checked_sub(OWN_CARDS) {
            let bait = scene.view.own.as_ref()?.bait;
            let card = self.own_cards(scene)?.get(position).copied();
            return Some(Command::PushUp(card.filter(|_| card != bait)));
        }
        let (question, cursor) = self.asked(scene)?;
        // A first click is a hover, so that the face can be watched.
        Some(if pick != cursor && pick < question.positions() {
            Command::Hover(pick)
        } else {
            Command::Answer
        })
    }
}
