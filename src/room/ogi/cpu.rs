//! The CPU's side of a game: how long it may think, and with how much of the machine.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::ogi::ladder::Rung;
use crate::ogi::match_play::{Match, Step};
use crate::ogi::opponent::Opponent;
use crate::ogi::search::{Engine, SearchLimits, TimeBudget};
use crate::ogi::thinking_time::thinking_time;
use crate::random::Seed;
use crate::room::game::ThinkJob;
use crate::room::play_context::PlayContext;
use crate::task::{JobLength, fair_share_of};
use crate::{Millis, locked};

/// What the master takes over a move when there is no clock.
const MASTER_TIME: Duration = Duration::from_secs(2);
/// Left on the clock for showing the move and saving it.
const OVERHEAD: Duration = Duration::from_millis(60);
/// The master's table on a host, where it also has only one thread.
const HOSTED_MEGABYTES: usize = 2;

pub struct Cpu {
    seed: Seed,
    /// Only the master keeps what it has found from one move to the next.
    master: Arc<Mutex<Option<Opponent>>>,
}

impl Cpu {
    pub fn new(seed: Seed) -> Self {
        Self { seed, master: Arc::default() }
    }

    /// When a rung below the master will have thought for as long as a person might. None if it has.
    pub fn busy_until(&self, play: &Match, context: PlayContext<'_>) -> Option<Millis> {
        let (control, clocks) = play.setup.clock.zip(play.clocks())?;
        let main_time = clocks.main_time(play.mover(), context.stepped_at);
        let time = thinking_time(play.game(), control, main_time, self.seed);
        let until = context.stepped_at + time.min(context.speed.pause(time).as_millis() as Millis);
        (play.setup.rung() != Rung::TOP && until > context.now).then_some(until)
    }

    pub fn think(&self, play: &Match, context: PlayContext<'_>) -> ThinkJob<Step> {
        let master = Arc::clone(&self.master);
        let game = play.game().clone();
        let rung = play.setup.rung();
        let seed = self.seed;
        let is_hosted = context.is_hosted;
        let allowance = allowance(play, context.now);
        let work = Box::new(move |stop: &_| {
            let mut limits = SearchLimits { time: allowance, ..SearchLimits::default() };
            let mut megabytes = Engine::DEFAULT_MEGABYTES;
            let mut threads = crate::cores();
            if is_hosted && rung == Rung::TOP {
                limits.time = allowance.map(|time| time.capped(fair_share_of(MASTER_TIME)));
                megabytes = HOSTED_MEGABYTES;
                threads = 1;
            }
            let new = || Opponent::new(rung, seed, megabytes, threads);
            let report = match rung {
                Rung::TOP => locked(&master).get_or_insert_with(new).think(&game, limits, stop),
                _ => new().think(&game, limits, stop),
            };
            report.best().map_or(Step::Resign(game.position().mover()), Step::Move)
        });
        ThinkJob {
            length: if rung == Rung::TOP { JobLength::Long } else { JobLength::Short },
            work,
        }
    }
}

fn allowance(play: &Match, now: Millis) -> Option<TimeBudget<Duration>> {
    let setup = &play.setup;
    match (setup.clock, play.clocks()) {
        (Some(control), Some(clocks)) => {
            let main = Duration::from_millis(clocks.main_time(play.mover(), now));
            let increment = Duration::from_millis(control.increment);
            let byoyomi = Duration::from_millis(control.byoyomi).saturating_sub(OVERHEAD);
            let of_the_byoyomi = TimeBudget { target: byoyomi / 4, most: byoyomi / 4 * 3 };
            let share = TimeBudget::from_clock(main.saturating_sub(OVERHEAD), increment, None);
            Some(share.plus(of_the_byoyomi))
        }
        _ if setup.rung() == Rung::TOP => Some(TimeBudget::exactly(MASTER_TIME)),
        _ => None,
    }
}
