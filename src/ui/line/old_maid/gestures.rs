//! The commands for faces, bait and hovering. None of them answers a question.

use crate::input::fold;
use crate::old_maid::{Card, Face};
use crate::room::old_maid::{Gesture, Question, View};
use crate::ui::narrate::old_maid::Narrator;

/// Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GestureCommand {
    Faces,
    Hover(usize),
    PushUp(usize),
    Lower,
    Look,
}

/// What to say, and what to do.
pub type GestureReply = (String, Option<Gesture>);

/// None if what follows the word's first digit is no number.
fn word_and_number(text: &str) -> Option<(&str, Option<usize>)> {
    match text.find(|c: char| c.is_ascii_digit()) {
        Some(digit) => Some((text[..digit].trim_end(), Some(text[digit..].parse().ok()?))),
        None => Some((text, None)),
    }
}

impl GestureCommand {
    pub fn read(typed: &str) -> Option<Self> {
        let text = fold(typed);
        let (word, number) = word_and_number(&text)?;
        let position = || number?.checked_sub(1);
        match (word, number) {
            ("faces" | "face" | "表情", None) => Some(Self::Faces),
            ("hover" | "かざす", _) => position().map(Self::Hover),
            ("up" | "出す", _) => position().map(Self::PushUp),
            ("down" | "戻す", None) => Some(Self::Lower),
            ("look" | "見る", None) => Some(Self::Look),
            _ => None,
        }
    }

    pub fn response(self, narrator: Narrator<'_>) -> GestureReply {
        let Narrator { view, text, .. } = narrator;
        match (self, view.question(), listed_hand(view)) {
            (Self::Faces, Some(&Question::Draw { of, .. }), _) => (faces(0..of, narrator), None),
            (Self::Hover(position), Some(&Question::Draw { of, .. }), _) if position < of => {
                (faces(position..position + 1, narrator), Some(Gesture::Hover(position)))
            }
            (Self::Hover(_), Some(&Question::Draw { of, .. }), _) => {
                (text.no_such_position(of), None)
            }
            (Self::PushUp(_) | Self::Lower, ..) if is_held_out(view) => (text.not_now(), None),
            (Self::PushUp(position), _, Some(hand)) => match hand.get(position) {
                Some(&card) => {
                    (text.will_stick_out(narrator.card(card)), Some(Gesture::PushUp(Some(card))))
                }
                None => (text.no_such_position(hand.len()), None),
            },
            (Self::PushUp(_), _, None) => (text.look_to_push_up(), None),
            (Self::Lower, ..) => (text.nothing_sticks_out(), Some(Gesture::PushUp(None))),
            (Self::Look, Some(Question::Draw { .. }), None) => {
                (text.will_look(), Some(Gesture::AskToLook(true)))
            }
            _ => (text.not_now(), None),
        }
    }
}

/// Whether the viewer's own hand is being drawn from with its bait already up.
fn is_held_out(view: &View) -> bool {
    let holder = view.next_draw().map(|[_, holder]| holder);
    view.offer.is_some() && view.own.as_ref().is_some_and(|own| Some(own.seat) == holder)
}

/// The viewer's cards, in the order in which they are numbered.
pub fn listed_hand(view: &View) -> Option<&[Card]> {
    match view.question() {
        Some(Question::PlaceJoker { hand, .. } | Question::Look { hand }) => Some(hand),
        _ => view.own.as_ref().map(|own| own.hand.as_slice()),
    }
}

fn faces(positions: std::ops::Range<usize>, narrator: Narrator<'_>) -> String {
    let Narrator { view, text, .. } = narrator;
    let Some([_, holder]) = view.next_draw() else { return text.not_now() };
    let faces: &[Face] = view.offer.as_ref().map_or(&[], |offer| &offer.faces);
    if faces.is_empty() {
        return text.see_for_yourself(narrator.name(holder));
    }
    let told = |position: usize| text.face_at(position + 1, text.expression(faces[position]));
    text.faces_of(narrator.short_name(holder), text.list(positions.map(told)))
}
