//! A course for someone who knows neither chess nor shogi. Each lesson is one move on the board.

use super::analysis::quick_reply;
use super::game::Game;
use super::rules::{Move, PieceKind, Position, Square};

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
    /// By the knight that is dropped on this square.
    Fork(&'static str),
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

/// What a legal move fails to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// This piece was to go to this square.
    NotThere(PieceKind, Square),
    /// This piece was to be taken.
    NotTaken(PieceKind),
    /// This piece was to be dropped.
    StillInHand(PieceKind),
    NoFork,
    NoCheck,
    /// It checks, but there is an answer.
    NoMate,
    Stalemate,
}

/// A wrong answer, and the reply that shows what is wrong with it.
pub struct Refutation {
    pub shortfall: Shortfall,
    /// It has the answer, and the reply if there is one.
    pub game: Game,
}

const fn lesson(topic: LessonTopic, board: &'static str, goal: Goal) -> Lesson {
    Lesson { topic, board, goal }
}

pub const COURSE: [Lesson; 24] = {
    use Goal::{AnyMove, Check, Drop, Fork, Mate, Reach, Take};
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
        lesson(LessonTopic::Fork, "r3k3/8/8/8/8/8/8/7K N/", Fork("c7")),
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

    /// `mv` is legal.
    fn judge(&self, mv: Move) -> Result<(), Shortfall> {
        let position = self.position();
        let next = position.after(mv);
        let square = |name| Square::parse(name).expect("a test solves every lesson");
        let (is_met, shortfall) = match self.goal {
            Goal::Reach(kind, name) => (
                position.moved_kind(mv) == kind && mv.to() == square(name),
                Shortfall::NotThere(kind, square(name)),
            ),
            Goal::Take(kind) => {
                (position.captured_kind(mv) == Some(kind), Shortfall::NotTaken(kind))
            }
            Goal::Drop(kind) => (mv == Move::drop(kind, mv.to()), Shortfall::StillInHand(kind)),
            Goal::Fork(name) => {
                (mv == Move::drop(PieceKind::Knight, square(name)), Shortfall::NoFork)
            }
            Goal::AnyMove => return Ok(()),
            Goal::Mate if next.in_check() => (next.is_checkmate(), Shortfall::NoMate),
            Goal::Mate if next.count_moves() == 0 => (false, Shortfall::Stalemate),
            Goal::Check | Goal::Mate => (next.in_check(), Shortfall::NoCheck),
        };
        if is_met { Ok(()) } else { Err(shortfall) }
    }

    /// None if `mv`, which is legal, does what is asked.
    pub fn refute(&self, mv: Move) -> Option<Refutation> {
        let shortfall = self.judge(mv).err()?;
        let game = Game::new(self.position()).followed_by(&[mv]);
        let reply = quick_reply(&game);
        Some(Refutation { shortfall, game: game.followed_by(reply.as_slice()) })
    }

    pub fn solutions(&self) -> Vec<Move> {
        self.position().legal_moves().into_iter().filter(|&mv| self.judge(mv).is_ok()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ogi::rules::Illegal;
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
    fn a_wrong_answer_is_refuted_by_the_reply_that_punishes_it() {
        let refuted = |topic, mv: &str| on(topic).refute(mv.parse().unwrap()).unwrap();
        let Refutation { shortfall, game } = refuted(LessonTopic::Guarded, "d2d5");
        assert_eq!(shortfall, Shortfall::NotTaken(PieceKind::Fu));
        assert_eq!(game.past()[1].mv, "d6d5".parse().unwrap());
        let Refutation { shortfall, game } = refuted(LessonTopic::ContactMate, "R*a8");
        assert!(shortfall == Shortfall::NoMate && game.past()[1].mv.is_drop());
        assert_eq!(refuted(LessonTopic::Fork, "N*b6").shortfall, Shortfall::NoFork);
    }

    #[test]
    fn what_the_lessons_warn_of_is_so() {
        for (topic, mv, rule) in [
            (LessonTopic::FuCaptures, "e4d5", Illegal::NotItsMove(PieceKind::Fu)),
            (LessonTopic::Tokin, "d4c3", Illegal::NotItsMove(PieceKind::Tokin)),
            (LessonTopic::Escape, "e1e2", Illegal::KingInCheck),
            (LessonTopic::Nifu, "F*d4", Illegal::Nifu),
            (LessonTopic::Nifu, "F*e8", Illegal::LastRank),
            (LessonTopic::Uchifuzume, "F*a7", Illegal::Uchifuzume),
        ] {
            assert_eq!(on(topic).position().try_move(mv.parse().unwrap()), Err(rule), "{mv}");
        }
        assert!(!exchange_gains(&on(LessonTopic::Guarded).position(), "d2d5".parse().unwrap(), 0));
        let forked = on(LessonTopic::Fork).position().after(on(LessonTopic::Fork).solutions()[0]);
        let rook_falls = |reply| forked.after(reply).is_legal("c7a8".parse().unwrap());
        assert!(forked.in_check() && forked.legal_moves().into_iter().all(rook_falls));
    }
}
