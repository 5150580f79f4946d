//! A game between two players: clocks, undo and redo, resignation and offers.

use serde::{Deserialize, Serialize};

use super::game::{Game, GameStatus};
use super::ladder::Rung;
use super::rules::{Illegal, Move, Position, Side};
use super::time_control::{Clocks, TimeControl};
use crate::Millis;
use crate::level::Level;
use crate::name::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The human who plays each side, or none for the CPU.
    pub humans: [Option<Name>; 2],
    pub level: Level,
    /// None in a game from before the ladder, whose hints were not recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rung: Option<Rung>,
    pub start: Position,
    pub clock: Option<TimeControl>,
}

impl Setup {
    pub fn is_human(&self, side: Side) -> bool {
        self.humans[side.index()].is_some()
    }

    pub fn rung(&self) -> Rung {
        self.rung.unwrap_or(Rung::of(self.level))
    }

    /// Whether it begins with a handicap, or from a position that was set up.
    pub fn is_practice(&self) -> bool {
        self.start != Position::start()
    }

    pub fn has_cpu(&self) -> bool {
        self.humans.contains(&None)
    }
}

/// What takes both sides' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    /// Back to before the last move of the side that asks.
    Undo,
}

/// It stands until it is answered, or the position changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Side,
    pub proposal: OfferKind,
}

/// What a player may ask for in a game against the CPU, at the cost of its being rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assistance {
    Hint,
    Undo,
}

/// What a game does to its player's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingStatus {
    Unrated,
    Rated,
    /// It counts as a loss, however it ends.
    Forfeited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Move(Move),
    /// Back to the last time that a human was to move.
    Undo,
    Redo,
    /// The mover has asked for a hint.
    Hint,
    /// Help that is taken once a rated game is under way. Otherwise any loss could be dodged.
    Forfeit(Assistance),
    Resign(Side),
    Offer(Offer),
    Accept,
    Decline,
    /// An offer of a draw and its acceptance, as format 1 wrote them.
    AgreeDraw,
    /// The mover's clock has run out.
    Flag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        side: Side,
        pmn: String,
        check: bool,
    },
    TookBack {
        plies: usize,
    },
    /// The first help of a rated game.
    NoLongerRated,
    Offered(Offer),
    Declined(Offer),
    DrawAgreed,
    Resigned(Side),
    Flagged(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    NotYourTurn,
    NothingToUndo,
    NothingToRedo,
    CpuPlaysOn,
    /// An offer is waiting for its answer, or this side has made one since the last move.
    AlreadyOffered,
    NoOffer,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    ByRule(GameStatus),
    Resignation,
    Time,
    Agreement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult {
    pub ending: EndReason,
    pub winner: Option<Side>,
}

pub struct Match {
    pub setup: Setup,
    game: Game,
    /// Both sides' time at the start of each ply, this one last.
    times: Vec<[Millis; 2]>,
    turn_began: Millis,
    /// Moves taken back, each with the times after it; the next to redo is last.
    undone: Vec<(Move, [Millis; 2])>,
    offer: Option<Offer>,
    /// By side, since the position last changed.
    has_offered: [bool; 2],
    stakes: RatingStatus,
    declared: Option<MatchResult>,
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        let times = vec![[setup.clock.map_or(0, |clock| clock.base); 2]];
        let is_rated = setup.has_cpu() && setup.rung.is_some() && !setup.is_practice();
        Self {
            game: Game::new(setup.start),
            setup,
            times,
            turn_began: 0,
            undone: Vec::new(),
            offer: None,
            has_offered: [false; 2],
            stakes: if is_rated { RatingStatus::Rated } else { RatingStatus::Unrated },
            declared: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mover(&self) -> Side {
        self.game.position().mover()
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    pub fn has_offered(&self, side: Side) -> bool {
        self.has_offered[side.index()]
    }

    pub fn stakes(&self) -> RatingStatus {
        self.stakes
    }

    /// Whether a human has moved.
    pub fn is_under_way(&self) -> bool {
        self.plies_since(|side| self.setup.is_human(side)).is_ok()
    }

    /// The step that takes `help` now.
    pub fn step_for(&self, help: Assistance) -> Step {
        match help {
            _ if self.stakes == RatingStatus::Rated && self.is_under_way() => Step::Forfeit(help),
            Assistance::Hint => Step::Hint,
            Assistance::Undo => Step::Undo,
        }
    }

    pub fn verdict(&self) -> Option<MatchResult> {
        match self.game.status() {
            GameStatus::Ongoing => self.declared,
            status => {
                Some(MatchResult { ending: EndReason::ByRule(status), winner: self.game.winner() })
            }
        }
    }

    /// None if the game has no clocks.
    pub fn clocks(&self) -> Option<Clocks> {
        let banked = self.times[self.times.len() - 1];
        self.setup.clock.map(|control| Clocks {
            banked,
            byoyomi: control.byoyomi,
            mover: self.mover(),
            turn_began: self.turn_began,
        })
    }

    pub fn apply(&mut self, at: Millis, step: Step) -> Result<Vec<Event>, Refusal> {
        if self.verdict().is_some() {
            return Err(Refusal::Over);
        }
        let is_late = self.clocks().is_some_and(|clocks| at > clocks.deadline());
        let event = match if is_late { Step::Flag } else { step } {
            Step::Move(mv) => self.make_move(at, mv)?,
            Step::Undo => self.undo(at)?,
            Step::Redo => return self.redo(at),
            Step::Hint => {
                self.stop_rating();
                Event::NoLongerRated
            }
            Step::Forfeit(help) => return self.forfeit(at, help),
            Step::Offer(offer) => self.make_offer(offer)?,
            Step::Accept => self.accept(at)?,
            Step::Decline => Event::Declined(self.offer.take().ok_or(Refusal::NoOffer)?),
            Step::AgreeDraw => self.agree_draw()?,
            Step::Resign(side) => {
                self.declare(EndReason::Resignation, Some(!side));
                Event::Resigned(side)
            }
            Step::Flag => {
                self.declare(EndReason::Time, Some(!self.mover()));
                Event::Flagged(self.mover())
            }
        };
        Ok(vec![event])
    }

    fn declare(&mut self, ending: EndReason, winner: Option<Side>) {
        self.declared = Some(MatchResult { ending, winner });
        self.offer = None;
    }

    fn begin_turn(&mut self, at: Millis) {
        self.turn_began = at;
        self.offer = None;
        self.has_offered = [false; 2];
    }

    fn make_move(&mut self, at: Millis, mv: Move) -> Result<Event, Refusal> {
        let mut times = [0; 2];
        if let (Some(clocks), Some(control)) = (self.clocks(), self.setup.clock) {
            times = Side::BOTH.map(|side| clocks.main_time(side, at));
            times[self.mover().index()] += control.increment;
        }
        let event = self.advance(at, mv, times)?;
        self.undone.clear();
        Ok(event)
    }

    fn advance(&mut self, at: Millis, mv: Move, times: [Millis; 2]) -> Result<Event, Refusal> {
        let before = *self.game.position();
        self.game.play(mv).map_err(Refusal::Illegal)?;
        self.times.push(times);
        self.begin_turn(at);
        let check = self.game.position().in_check();
        Ok(Event::Moved { side: before.mover(), pmn: before.pmn(mv), check })
    }

    /// How many plies go back to before the last move of a side that is `wanted`.
    fn plies_since(&self, wanted: impl Fn(Side) -> bool) -> Result<usize, Refusal> {
        let mut movers = self.game.past().iter().rev().map(|ply| ply.before.mover());
        Ok(1 + movers.position(wanted).ok_or(Refusal::NothingToUndo)?)
    }

    fn stop_rating(&mut self) {
        if self.stakes == RatingStatus::Rated {
            self.stakes = RatingStatus::Unrated;
        }
    }

    fn forfeit(&mut self, at: Millis, help: Assistance) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![Event::NoLongerRated];
        if help == Assistance::Undo {
            events.push(self.undo(at)?);
        }
        self.stakes = RatingStatus::Forfeited;
        Ok(events)
    }

    fn undo(&mut self, at: Millis) -> Result<Event, Refusal> {
        Ok(self.take_back(at, self.plies_since(|side| self.setup.is_human(side))?))
    }

    fn take_back(&mut self, at: Millis, plies: usize) -> Event {
        for _ in 0..plies {
            let mv = self.game.take_back();
            let time = self.times.pop();
            if let (Some(mv), Some(time)) = (mv, time) {
                self.undone.push((mv, time));
            }
        }
        self.begin_turn(at);
        self.stop_rating();
        Event::TookBack { plies }
    }

    fn redo(&mut self, at: Millis) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        while let Some((mv, times)) = self.undone.pop() {
            events.push(self.advance(at, mv, times)?);
            if self.setup.is_human(self.mover()) {
                break;
            }
        }
        if events.is_empty() { Err(Refusal::NothingToRedo) } else { Ok(events) }
    }

    fn make_offer(&mut self, offer: Offer) -> Result<Event, Refusal> {
        if self.setup.has_cpu() {
            return Err(Refusal::CpuPlaysOn);
        }
        if self.offer.is_some() {
            return Err(Refusal::AlreadyOffered);
        }
        if offer.proposal == OfferKind::Undo {
            self.plies_since(|side| side == offer.by)?;
        }
        self.offer = Some(offer);
        self.has_offered[offer.by.index()] = true;
        Ok(Event::Offered(offer))
    }

    fn accept(&mut self, at: Millis) -> Result<Event, Refusal> {
        let Offer { by, proposal } = self.offer.ok_or(Refusal::NoOffer)?;
        match proposal {
            OfferKind::Draw => self.agree_draw(),
            OfferKind::Undo => Ok(self.take_back(at, self.plies_since(|side| side == by)?)),
        }
    }

    fn agree_draw(&mut self) -> Result<Event, Refusal> {
        if self.setup.has_cpu() {
            return Err(Refusal::CpuPlaysOn);
        }
        self.declare(EndReason::Agreement, None);
        Ok(Event::DrawAgreed)
    }
}
