//! A course for someone who knows neither chess nor shogi. Each lesson is one move on the board.

use super::rules::{Illegal, Kind, Move, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    FuSteps,
    FuCaptures,
    DoubleStep,
    Rook,
    Bishop,
    Knight,
    Princess,
    King,
    Promotion,
    Tokin,
    Check,
    Escape,
    Castling,
    Drop,
    Fork,
    Nifu,
    Worth,
    Guarded,
    BackRankMate,
    TokinMate,
    SmotheredMate,
    ContactMate,
    PrincessMate,
    Uchifuzume,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    Reach(Kind, &'static str),
    Take(Kind),
    Drop(Kind),
    AnyMove,
    Check,
    Mate,
}

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub topic: Topic,
    /// A FEEN without its turn, which is always sente's.
    board: &'static str,
    goal: Goal,
}

/// Why a move does not finish a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Illegal(Illegal),
    /// It checks, but this answers it.
    NotMate(Move),
    SomethingElse,
}

const fn lesson(topic: Topic, board: &'static str, goal: Goal) -> Lesson {
    Lesson { topic, board, goal }
}

pub const COURSE: [Lesson; 24] = {
    use Goal::{AnyMove, Check, Drop, Mate, Reach, Take};
    use Kind::{Bishop, Fu, King, Knight, Princess, Rook};
    [
        lesson(Topic::FuSteps, "k7/8/8/8/8/4F3/8/7K /", Reach(Fu, "e4")),
        lesson(Topic::FuCaptures, "k7/8/8/3nf3/4F3/8/8/7K /", Take(Fu)),
        lesson(Topic::DoubleStep, "k7/8/8/8/8/8/3+F4/7K /", Reach(Fu, "d4")),
        lesson(Topic::Rook, "k7/8/8/2n5/8/8/8/2R4K /", Take(Knight)),
        lesson(Topic::Bishop, "k7/8/6r1/8/8/8/8/1B5K /", Take(Rook)),
        lesson(Topic::Knight, "k7/8/8/8/8/2b5/FF1F4/1NB4K /", Take(Bishop)),
        lesson(Topic::Princess, "k7/8/8/4r3/8/3I4/8/7K /", Take(Rook)),
        lesson(Topic::King, "k7/8/8/8/8/4n3/4K3/8 /", Take(Knight)),
        lesson(Topic::Promotion, "k7/4F3/8/8/8/8/8/7K /", Reach(Fu, "e8")),
        lesson(Topic::Tokin, "k7/8/8/8/3Tn3/2b5/8/7K /", Take(Knight)),
        lesson(Topic::Check, "4k3/8/8/8/8/8/R7/7K /", Check),
        lesson(Topic::Escape, "k3r3/8/8/8/8/8/8/4K3 /", AnyMove),
        lesson(Topic::Castling, "k7/8/8/8/8/8/5FFF/4K2+R /", Reach(King, "g1")),
        lesson(Topic::Drop, "k7/8/8/8/8/8/8/7K N/", Drop(Knight)),
        lesson(Topic::Fork, "r3k3/8/8/8/8/8/8/7K N/", Reach(Knight, "c7")),
        lesson(Topic::Nifu, "k7/8/8/8/8/8/FFFF1FFF/7K F/", Drop(Fu)),
        lesson(Topic::Worth, "k7/3n4/8/8/1f1R2i1/8/8/K7 /", Take(Princess)),
        lesson(Topic::Guarded, "k7/8/3f4/3n4/8/8/3R2f1/K7 /", Take(Fu)),
        lesson(Topic::BackRankMate, "6k1/5fff/8/8/8/8/8/R6K /", Mate),
        lesson(Topic::TokinMate, "4k3/8/3TF3/8/8/8/8/7K /", Mate),
        lesson(Topic::SmotheredMate, "6rk/6ff/8/8/8/8/8/K7 N/", Mate),
        lesson(Topic::ContactMate, "7k/6ff/8/3B4/8/8/8/K7 R/n", Mate),
        lesson(Topic::PrincessMate, "7k/6ff/8/8/8/8/8/K7 I/2fb", Mate),
        lesson(Topic::Uchifuzume, "k7/8/2N5/8/8/8/8/1R5K FR/", Mate),
    ]
};

impl Lesson {
    pub fn position(&self) -> Position {
        format!("{} J/j", self.board).parse().expect("a test reads every lesson")
    }

    pub fn judge(&self, mv: Move) -> Result<(), Miss> {
        let position = self.position();
        let next = position.try_move(mv).map_err(Miss::Illegal)?;
        let is_met = match self.goal {
            Goal::Reach(kind, square) => {
                position.moved_kind(mv) == kind && Square::parse(square) == Some(mv.to())
            }
            Goal::Take(kind) => position.captured_kind(mv) == Some(kind),
            Goal::Drop(kind) => mv == Move::drop(kind, mv.to()),
            Goal::AnyMove => true,
            Goal::Check => next.in_check(),
            Goal::Mate => match next.legal_moves().first() {
                Some(&reply) if next.in_check() => return Err(Miss::NotMate(reply)),
                _ => next.is_checkmate(),
            },
        };
        if is_met { Ok(()) } else { Err(Miss::SomethingElse) }
    }

    pub fn solutions(&self) -> Vec<Move> {
        self.position().legal_moves().into_iter().filter(|&mv| self.judge(mv).is_ok()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ogi::search::exchange_gains;

    fn on(topic: Topic) -> Lesson {
        COURSE[topic as usize]
    }

    #[test]
    fn every_lesson_can_be_done_and_all_but_the_open_ones_in_one_way() {
        use Topic::{Check, Drop, Escape, Nifu, Uchifuzume};
        for (index, lesson) in COURSE.iter().enumerate() {
            assert_eq!(lesson.topic as usize, index);
            let is_open = [Check, Escape, Drop, Nifu, Uchifuzume].contains(&lesson.topic);
            let ways = lesson.solutions().len();
            assert!(if is_open { ways > 1 } else { ways == 1 }, "{lesson:?} has {ways}");
            assert_eq!(lesson.position().in_check(), lesson.topic == Escape);
        }
    }

    #[test]
    fn what_the_lessons_warn_of_is_so() {
        for (topic, mv, miss) in [
            (Topic::FuCaptures, "e4d5", Miss::Illegal(Illegal::NotItsMove(Kind::Fu))),
            (Topic::Tokin, "d4c3", Miss::Illegal(Illegal::NotItsMove(Kind::Tokin))),
            (Topic::Escape, "e1e2", Miss::Illegal(Illegal::KingInCheck)),
            (Topic::Nifu, "F*d4", Miss::Illegal(Illegal::Nifu)),
            (Topic::Nifu, "F*e8", Miss::Illegal(Illegal::LastRank)),
            (Topic::Uchifuzume, "F*a7", Miss::Illegal(Illegal::Uchifuzume)),
            (Topic::Worth, "d4d7", Miss::SomethingElse),
        ] {
            assert_eq!(on(topic).judge(mv.parse().unwrap()), Err(miss), "{mv}");
        }
        let blocked = on(Topic::ContactMate).judge("R*a8".parse().unwrap());
        assert!(matches!(blocked, Err(Miss::NotMate(reply)) if reply.is_drop()));
        assert!(!exchange_gains(&on(Topic::Guarded).position(), "d2d5".parse().unwrap(), 0));
        let forked = on(Topic::Fork).position().after(on(Topic::Fork).solutions()[0]);
        let rook_falls = |reply| forked.after(reply).is_legal("c7a8".parse().unwrap());
        assert!(forked.in_check() && forked.legal_moves().into_iter().all(rook_falls));
    }
}
