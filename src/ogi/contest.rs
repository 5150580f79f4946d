//! A game between two players: clocks, undo and redo, resignation and agreed draws.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::game::{Game, Status};
use super::rules::{Illegal, Move, Position, Side};
use crate::Millis;
use crate::level::Level;
use crate::name::Name;

/// Minutes for each side, and seconds added after each move: `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeControl {
    pub base: Millis,
    pub increment: Millis,
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = crate::input::normalize(text);
        let (minutes, seconds) = text.split_once('+').unwrap_or((&text, "0"));
        let millis = |text: &str, least: f64, unit: f64| {
            let amount =
                text.trim().parse().ok().filter(|amount| (least..=600.0).contains(amount))?;
            Some((amount * unit).round() as Millis)
        };
        match (millis(minutes, 0.01, 60_000.0), millis(seconds, 0.0, 1000.0)) {
            (Some(base), Some(increment)) => Ok(Self { base, increment }),
            _ => Err(
                "a clock is minutes+seconds, such as 5+3: 0.01 to 600 minutes, and 0 to 600 seconds a move",
            ),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.base as f64 / 60_000.0, self.increment as f64 / 1000.0)
    }
}

impl TryFrom<String> for TimeControl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The human who plays each side, or none for the CPU.
    pub humans: [Option<Name>; 2],
    pub level: Level,
    pub start: Position,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Move(Move),
    /// Back to the last time that a human was to move.
    Undo,
    Redo,
    Resign(Side),
    AgreeDraw,
    /// The mover's clock has run out.
    Flag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved { side: Side, pmn: String, check: bool },
    TookBack { plies: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    NothingToUndo,
    NothingToRedo,
    CpuPlaysOn,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    ByRule(Status),
    Resignation,
    Time,
    Agreement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub ending: Ending,
    pub winner: Option<Side>,
}

pub struct Contest {
    pub setup: Setup,
    game: Game,
    /// Both clocks at the start of each ply, this one last.
    clocks: Vec<[Millis; 2]>,
    turn_began: Millis,
    /// Moves taken back, each with the clocks after it; the next to redo is last.
    undone: Vec<(Move, [Millis; 2])>,
    declared: Option<Verdict>,
}

impl Contest {
    pub fn new(setup: Setup) -> Self {
        let clocks = vec![[setup.clock.map_or(0, |clock| clock.base); 2]];
        Self {
            game: Game::new(setup.start),
            setup,
            clocks,
            turn_began: 0,
            undone: Vec::new(),
            declared: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mover(&self) -> Side {
        self.game.position().mover()
    }

    pub fn is_human(&self, side: Side) -> bool {
        self.setup.humans[side.index()].is_some()
    }

    pub fn has_cpu(&self) -> bool {
        self.setup.humans.contains(&None)
    }

    /// The human at the keyboard: the mover, unless that is the CPU.
    pub fn acting_human(&self) -> Side {
        if self.is_human(self.mover()) { self.mover() } else { !self.mover() }
    }

    /// The side to show nearest: sente, unless only gote is human.
    pub fn home_side(&self) -> Side {
        if self.is_human(Side::Sente) { Side::Sente } else { Side::Gote }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let status = Some(self.game.status()).filter(|&status| status != Status::Ongoing);
        self.declared.or(status
            .map(|status| Verdict { ending: Ending::ByRule(status), winner: self.game.winner() }))
    }

    /// What the clock of `side` shows at `now`, if the game has clocks.
    pub fn time_left(&self, side: Side, now: Millis) -> Option<Millis> {
        let running = if side == self.mover() { now.saturating_sub(self.turn_began) } else { 0 };
        self.setup
            .clock
            .map(|_| self.clocks[self.clocks.len() - 1][side.index()].saturating_sub(running))
    }

    /// When the mover loses on time.
    pub fn deadline(&self) -> Option<Millis> {
        Some(self.turn_began + self.time_left(self.mover(), self.turn_began)?)
    }

    pub fn apply(&mut self, at: Millis, step: Step) -> Result<Vec<Event>, Refusal> {
        if self.verdict().is_some() {
            return Err(Refusal::Over);
        }
        let is_late = self.deadline().is_some_and(|deadline| at > deadline);
        let (ending, winner) = match if is_late { Step::Flag } else { step } {
            Step::Move(mv) => return self.make_move(at, mv),
            Step::Undo => return self.undo(at),
            Step::Redo => return self.redo(at),
            Step::AgreeDraw if self.has_cpu() => return Err(Refusal::CpuPlaysOn),
            Step::AgreeDraw => (Ending::Agreement, None),
            Step::Resign(side) => (Ending::Resignation, Some(!side)),
            Step::Flag => (Ending::Time, Some(!self.mover())),
        };
        self.declared = Some(Verdict { ending, winner });
        Ok(Vec::new())
    }

    fn make_move(&mut self, at: Millis, mv: Move) -> Result<Vec<Event>, Refusal> {
        let mut clocks = Side::BOTH.map(|side| self.time_left(side, at).unwrap_or(0));
        clocks[self.mover().index()] += self.setup.clock.map_or(0, |clock| clock.increment);
        let event = self.advance(at, mv, clocks)?;
        self.undone.clear();
        Ok(vec![event])
    }

    fn advance(&mut self, at: Millis, mv: Move, clocks: [Millis; 2]) -> Result<Event, Refusal> {
        let before = *self.game.position();
        self.game.play(mv).map_err(Refusal::Illegal)?;
        self.clocks.push(clocks);
        self.turn_began = at;
        Ok(Event::Moved {
            side: before.mover(),
            pmn: before.pmn(mv),
            check: self.game.position().in_check(),
        })
    }

    fn undo(&mut self, at: Millis) -> Result<Vec<Event>, Refusal> {
        let mut movers = self.game.past().iter().rev().map(|ply| ply.before.mover());
        let plies =
            1 + movers.position(|side| self.is_human(side)).ok_or(Refusal::NothingToUndo)?;
        for _ in 0..plies {
            self.undone.extend(self.game.take_back().zip(self.clocks.pop()));
        }
        self.turn_began = at;
        Ok(vec![Event::TookBack { plies }])
    }

    fn redo(&mut self, at: Millis) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        while let Some((mv, clocks)) = self.undone.pop() {
            events.push(self.advance(at, mv, clocks)?);
            if self.is_human(self.mover()) {
                break;
            }
        }
        if events.is_empty() { Err(Refusal::NothingToRedo) } else { Ok(events) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn against_the_cpu() -> Contest {
        let humans = ["Ann".parse().ok(), None];
        Contest::new(Setup {
            humans,
            level: Level::Medium,
            start: Position::start(),
            clock: "1+2".parse().ok(),
        })
    }

    fn play(contest: &mut Contest, at: Millis, mv: &str) {
        contest.apply(at, Step::Move(mv.parse().unwrap())).unwrap();
    }

    #[test]
    fn only_the_movers_clock_runs_and_a_move_earns_its_increment() {
        let mut contest = against_the_cpu();
        play(&mut contest, 10_000, "e2e4");
        assert_eq!(
            Side::BOTH.map(|side| contest.time_left(side, 15_000)),
            [Some(52_000), Some(55_000)]
        );
        assert_eq!(contest.deadline(), Some(70_000));
    }

    #[test]
    fn undo_returns_to_the_humans_turn_and_redo_comes_back() {
        let mut contest = against_the_cpu();
        assert_eq!(contest.apply(0, Step::Undo), Err(Refusal::NothingToUndo));
        play(&mut contest, 1_000, "e2e4");
        play(&mut contest, 2_000, "e7e5");
        let reached = *contest.game().position();
        assert_eq!(contest.apply(3_000, Step::Undo), Ok(vec![Event::TookBack { plies: 2 }]));
        assert_eq!(contest.time_left(Side::Sente, 3_000), Some(60_000));
        assert_eq!(contest.apply(4_000, Step::Redo).unwrap().len(), 2);
        assert_eq!(*contest.game().position(), reached);
        assert_eq!(contest.apply(5_000, Step::Redo), Err(Refusal::NothingToRedo));
    }

    #[test]
    fn a_step_after_the_flag_has_fallen_loses_on_time() {
        let mut contest = against_the_cpu();
        play(&mut contest, 60_001, "e2e4");
        assert_eq!(
            contest.verdict(),
            Some(Verdict { ending: Ending::Time, winner: Some(Side::Gote) })
        );
    }

    #[test]
    fn a_declared_ending_is_final() {
        let mut contest = against_the_cpu();
        assert_eq!(contest.apply(0, Step::AgreeDraw), Err(Refusal::CpuPlaysOn));
        contest.apply(0, Step::Resign(Side::Sente)).unwrap();
        assert_eq!(
            contest.verdict(),
            Some(Verdict { ending: Ending::Resignation, winner: Some(Side::Gote) })
        );
        assert_eq!(contest.apply(0, Step::Undo), Err(Refusal::Over));
    }
}
