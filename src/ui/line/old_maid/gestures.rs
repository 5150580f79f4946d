//! Faces, bait and hovering, which are had on request and answer no question.

use crate::input::fold;
use crate::old_maid::{Card, Face};
use crate::room::old_maid::{Gesture, Question, View};
use crate::ui::narrate::old_maid::Narrator;

/// Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Faces,
    Hover(usize),
    PushUp(usize),
    Lower,
    Look,
}

/// What to say, and what to do.
pub type Response = (String, Option<Gesture>);

impl Request {
    pub fn read(typed: &str) -> Option<Self> {
        let text = fold(typed);
        let (word, number) = text.split_at(text.find(char::is_numeric).unwrap_or(text.len()));
        let position = || number.parse::<usize>().ok()?.checked_sub(1);
        match (word.trim(), number) {
            ("faces" | "face" | "表情", "") => Some(Self::Faces),
            ("hover" | "かざす", _) => position().map(Self::Hover),
            ("up" | "出す", _) => position().map(Self::PushUp),
            ("down" | "戻す", "") => Some(Self::Lower),
            ("look" | "見る", "") => Some(Self::Look),
            _ => None,
        }
    }

    pub fn response(self, narrator: Narrator<'_>) -> Response {
        let Narrator { view, text, .. } = narrator;
        match (self, view.question(), listed_hand(view)) {
            (Self::Faces, Some(&Question::Draw { of, .. }), _) => (faces(0..of, narrator), None),
            (Self::Hover(position), Some(&Question::Draw { of, .. }), _) if position < of => {
                (faces(position..position + 1, narrator), Some(Gesture::Hover(position)))
            }
            (Self::Hover(_), Some(&Question::Draw { of, .. }), _) => {
                (text.no_such_position(of), None)
            }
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
