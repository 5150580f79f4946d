//! Ōgi under the driver.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::{Game, Moment, Next, Thought};
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::ogi::contest::{Contest, Event, Refusal, Setup, Step};
use crate::ogi::opponent::Opponent;
use crate::ogi::rules::Side;
use crate::ogi::search::{Allowance, Engine, Limits};
use crate::random::Seed;
use crate::store::GameKind;
use crate::store::results::Finish;

/// What the master takes over a move when there is no clock.
const MASTER_TIME: Duration = Duration::from_secs(2);
/// Left on the clock for showing the move and saving it.
const OVERHEAD: Duration = Duration::from_millis(60);

pub struct Ogi {
    pub contest: Contest,
    opponent: Option<Arc<Mutex<Opponent>>>,
}

impl Ogi {
    fn thought(&self, opponent: &Arc<Mutex<Opponent>>, now: Millis) -> Thought<Step> {
        let (contest, opponent) = (&self.contest, Arc::clone(opponent));
        let (game, side) = (contest.game().clone(), contest.mover());
        let time = match (contest.setup.clock, contest.time_left(side, now)) {
            (Some(clock), Some(left)) => {
                let left = Duration::from_millis(left).saturating_sub(OVERHEAD);
                Some(Allowance::from_clock(left, Duration::from_millis(clock.increment), None))
            }
            _ => (contest.setup.level == Level::Master).then_some(Allowance::exactly(MASTER_TIME)),
        };
        Box::new(move |stop| {
            let mut opponent = opponent.lock().unwrap_or_else(PoisonError::into_inner);
            let report = opponent.think(&game, Limits { time, ..Limits::default() }, stop, |_| {});
            report.best().map_or(Step::Resign(side), Step::Move)
        })
    }
}

impl Game for Ogi {
    const KIND: GameKind = GameKind::Ogi;
    const HIDES_CARDS: bool = false;
    type Setup = Setup;
    type Step = Step;
    type Event = Event;
    type Refusal = Refusal;

    fn new(setup: Setup, seed: Seed) -> Option<Self> {
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let opponent = || {
            Arc::new(Mutex::new(Opponent::new(
                setup.level,
                seed,
                Engine::DEFAULT_MEGABYTES,
                threads,
            )))
        };
        let opponent = setup.humans.contains(&None).then(opponent);
        (setup.humans != [None, None]).then(|| Self { contest: Contest::new(setup), opponent })
    }

    /// The players change sides.
    fn rematch(&self, _: Seed) -> Setup {
        let mut setup = self.contest.setup.clone();
        setup.humans.reverse();
        setup
    }

    fn humans(&self) -> Vec<(usize, &Name)> {
        self.contest
            .setup
            .humans
            .iter()
            .enumerate()
            .filter_map(|(side, name)| Some((side, name.as_ref()?)))
            .collect()
    }

    fn level(&self) -> Option<Level> {
        self.contest.has_cpu().then_some(self.contest.setup.level)
    }

    fn apply(&mut self, at: Millis, step: &Step) -> Result<Vec<Event>, Refusal> {
        self.contest.apply(at, *step)
    }

    fn next(&self, moment: Moment) -> Next<Step> {
        let (contest, deadline) = (&self.contest, self.contest.deadline());
        match (deadline.filter(|&deadline| moment.now >= deadline), &self.opponent) {
            _ if contest.verdict().is_some() => Next::Over,
            (Some(deadline), _) => Next::Step(deadline, Step::Flag),
            (None, Some(opponent)) if !contest.is_human(contest.mover()) => {
                Next::Think(self.thought(opponent, moment.now))
            }
            (None, _) => Next::Wait { human: contest.mover().index(), until: deadline },
        }
    }

    fn human_to_act(&self) -> Option<usize> {
        let mover = self.contest.mover();
        (self.contest.is_human(mover) && self.contest.verdict().is_none()).then_some(mover.index())
    }

    fn is_timed(&self, _: Moment) -> bool {
        self.contest.setup.clock.is_some()
    }

    fn finishes(&self) -> Vec<Finish> {
        let winner = self.contest.verdict().and_then(|verdict| verdict.winner);
        let finish = |(side, name): (usize, &Name)| {
            let lost = winner == Some(!Side::BOTH[side]);
            Finish {
                player: name.clone(),
                place: 1 + usize::from(lost),
                of: 2,
                drawn: winner.is_none(),
                score: 0,
            }
        };
        self.humans().into_iter().map(finish).collect()
    }
}
