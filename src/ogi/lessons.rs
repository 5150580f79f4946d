//! A course for someone who knows neither chess nor shogi. Each lesson is one move on the board.

use super::rules::{Illegal, Move, PieceKind, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonTopic {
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
    Reach(PieceKind, &'static str),
    Take(PieceKind),
    Drop(PieceKind),
    AnyMove,
    Check,
    Mate,
}

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub topic: LessonTopic,
    /// A FEEN without its turn, which is always sente's.
    board: &'static str,
    goal: Goal,
}

/// Why a move does not finish a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonError {
    Illegal(Illegal),
    /// It checks, but this answers it.
    NotMate(Move),
    SomethingElse,
}

const fn lesson(topic: LessonTopic, board: &'static str, goal: Goal) -> Lesson {
    Lesson { topic, board, goal }
}

pub const COURSE: [Lesson; 24] = {
    use Goal::{AnyMove, Check, Drop, Mate, Reach, Take};
    use PieceKind::{Bishop, Fu, King, Knight, Princess, Rook};
    [
        lesson(LessonTopic::FuSteps, "k7/8/8/8/8/4F3/8/7K /", Reach(Fu, "e4")),
        lesson(LessonTopic::FuCaptures, "k7/8/8/3nf3/4F3/8/8/7K /", Take(Fu)),
        lesson(LessonTopic::DoubleStep, "k7/8/8/8/8/8/3+F4/7K /", Reach(Fu, "d4")),
        lesson(LessonTopic::Rook, "k7/8/8/2n5/8/8/8/2R4K /", Take(Knight)),
        lesson(LessonTopic::Bishop, "k7/8/6r1/8/8/8/8/1B5K /", Take(Rook)),
        lesson(LessonTopic::Knight, "k7/8/8/8/8/2b5/FF1F4/1NB4K /", Take(Bishop)),
        lesson(LessonTopic::Princess, "k7/8/8/4r3/8/3I4/8/7K /", Take(Rook)),
        lesson(LessonTopic::King, "k7/8/8/8/8/4n3/4K3/8 /", Take(Knight)),
        lesson(LessonTopic::Promotion, "k7/4F3/8/8/8/8/8/7K /", Reach(Fu, "e8")),
        lesson(LessonTopic::Tokin, "k7/8/8/8/3Tn3/2b5/8/7K /", Take(Knight)),
        lesson(LessonTopic::Check, "4k3/8/8/8/8/8/R7/7K /", Check),
        lesson(LessonTopic::Escape, "k3r3/8/8/8/8/8/8/4K3 /", AnyMove),
        lesson(LessonTopic::Castling, "k7/8/8/8/8/8/5FFF/4K2+R /", Reach(King, "g1")),
        lesson(LessonTopic::Drop, "k7/8/8/8/8/8/8/7K N/", Drop(Knight)),
        lesson(LessonTopic::Fork, "r3k3/8/8/8/8/8/8/7K N/", Reach(Knight, "c7")),
        lesson(LessonTopic::Nifu, "k7/8/8/8/8/8/FFFF1FFF/7K F/", Drop(Fu)),
        lesson(LessonTopic::Worth, "k7/3n4/8/8/1f1R2i1/8/8/K7 /", Take(Princess)),
        lesson(LessonTopic::Guarded, "k7/8/3f4/3n4/8/8/3R2f1/K7 /", Take(Fu)),
        lesson(LessonTopic::BackRankMate, "6k1/5fff/8/8/8/8/8/R6K /", Mate),
        lesson(LessonTopic::TokinMate, "4k3/8/3TF3/8/8/8/8/7K /", Mate),
        lesson(LessonTopic::SmotheredMate, "6rk/6ff/8/8/8/8/8/K7 N/", Mate),
        lesson(LessonTopic::ContactMate, "7k/6ff/8/3B4/8/8/8/K7 R/n", Mate),
        lesson(LessonTopic::PrincessMate, "7k/6ff/8/8/8/8/8/K7 I/2fb", Mate),
        lesson(LessonTopic::Uchifuzume, "k7/8/2N5/8/8/8/8/1R5K FR/", Mate),
    ]
};

impl Lesson {
    pub fn position(&self) -> Position {
        format!("{} J/j", self.board).parse().expect("a test reads every lesson")
    }

    pub fn judge(&self, mv: Move) -> Result<(), LessonError> {
        let position = self.position();
        let next = position.try_move(mv).map_err(LessonError::Illegal)?;
        let is_met = match self.goal {
            Goal::Reach(kind, square) => {
                position.moved_kind(mv) == kind && Square::parse(square) == Some(mv.to())
            }
            Goal::Take(kind) => position.captured_kind(mv) == Some(kind),
            Goal::Drop(kind) => mv == Move::drop(kind, mv.to()),
            Goal::AnyMove => true,
            Goal::Check => next.in_check(),
            Goal::Mate => match next.legal_moves().first() {
                Some(&reply) if next.in_check() => return Err(LessonError::NotMate(reply)),
                _ => next.is_checkmate(),
            },
        };
        if is_met { Ok(()) } else { Err(LessonError::SomethingElse) }
    }

    pub fn solutions(&self) -> Vec<Move> {
        self.position().legal_moves().into_iter().filter(|&mv| self.judge(mv).is_ok()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ogi::search::exchange_gains;

    fn on(topic: LessonTopic) -> Lesson {
        COURSE[topic as usize]
    }

    #[test]
    fn every_lesson_can_be_done_and_all_but_the_open_ones_in_one_way() {
        use LessonTopic::{Check, Drop, Escape, Nifu, Uchifuzume};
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
            (
                LessonTopic::FuCaptures,
                "e4d5",
                LessonError::Illegal(Illegal::NotItsMove(PieceKind::Fu)),
            ),
            (
                LessonTopic::Tokin,
                "d4c3",
                LessonError::Illegal(Illegal::NotItsMove(PieceKind::Tokin)),
            ),
            (LessonTopic::Escape, "e1e2", LessonError::Illegal(Illegal::KingInCheck)),
            (LessonTopic::Nifu, "F*d4", LessonError::Illegal(Illegal::Nifu)),
            (LessonTopic::Nifu, "F*e8", LessonError::Illegal(Illegal::LastRank)),
            (LessonTopic::Uchifuzume, "F*a7", LessonError::Illegal(Illegal::Uchifuzume)),
            (LessonTopic::Worth, "d4d7", LessonError::SomethingElse),
        ] {
            assert_eq!(on(topic).judge(mv.parse().unwrap()), Err(miss), "{mv}");
        }
        let blocked = on(LessonTopic::ContactMate).judge("R*a8".parse().unwrap());
        assert!(matches!(blocked, Err(LessonError::NotMate(reply)) if reply.is_drop()));
        assert!(!exchange_gains(&on(LessonTopic::Guarded).position(), "d2d5".parse().unwrap(), 0));
        let forked = on(LessonTopic::Fork).position().after(on(LessonTopic::Fork).solutions()[0]);
        let rook_falls = |reply| forked.after(reply).is_legal("c7a8".parse().unwrap());
        assert!(forked.in_check() && forked.legal_moves().into_iter().all(rook_falls));
    }
}
