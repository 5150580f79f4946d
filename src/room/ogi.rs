//! Ōgi in a room.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::config::HostRules;
use super::game::{Game, Next, PlayContext, ProfileUpdate, Protocol, ThinkJob, TurnId};
use super::pause::Pause;
use crate::level::Level;
use crate::name::Name;
use crate::ogi::handicap::Handicap;
use crate::ogi::ladder::Rung;
use crate::ogi::match_play::{
    Assistance, Event, Match, MatchResult, Offer, OfferKind, RatingStatus, Refusal, Setup, Step,
};
use crate::ogi::opponent::Opponent;
use crate::ogi::rating::RatedResult;
use crate::ogi::rules::{Move, Position, Side};
use crate::ogi::search::{Engine, SearchLimits, TimeBudget};
use crate::ogi::time_control::{Clocks, TimeControl};
use crate::ogi::tsume::missed_mates;
use crate::player::{PlayerId, Viewer};
use crate::random::{GameSeed, Seed};
use crate::store::GameKind;
use crate::store::results::Finish;
use crate::store::step_log::Progress;
use crate::task::fair_share_of;
use crate::{Millis, locked};

/// What the master takes over a move when there is no clock.
const MASTER_TIME: Duration = Duration::from_secs(2);
/// Left on the clock for showing the move and saving it.
const OVERHEAD: Duration = Duration::from_millis(60);
/// The master's table on a host, where it also has only one thread.
const HOSTED_MEGABYTES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Move(Move),
    Undo,
    Redo,
    /// Owns up to a hint, which a rated game has to know of.
    Hint,
    Resign,
    Draw,
    /// These two answer the other side's offer.
    Accept,
    Decline,
}

#[derive(Clone, Debug)]
pub struct View {
    pub setup: Setup,
    pub game: crate::ogi::game::Game,
    pub clocks: Option<Clocks>,
    pub verdict: Option<MatchResult>,
    pub stakes: RatingStatus,
    /// Whether a human has moved.
    pub is_under_way: bool,
    /// The viewer's side. None for an onlooker.
    pub side: Option<Side>,
    /// The side to show nearest.
    pub home_side: Side,
    /// The other side's offer, which the viewer is to answer.
    pub offer: Option<Offer>,
}

impl View {
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn mover(&self) -> Side {
        self.position().mover()
    }

    pub fn time_left(&self, side: Side, now: Millis) -> Option<Millis> {
        self.clocks.map(|clocks| clocks.time_left(side, now))
    }
}

pub struct Ogi {
    contest: Match,
    /// By player.
    sides: Vec<Side>,
    /// By side.
    turns: [u64; 2],
    seed: Seed,
    /// Made for the CPU's first move.
    opponent: Arc<Mutex<Option<Opponent>>>,
}

impl Ogi {
    fn side_of(&self, player: PlayerId) -> Side {
        self.sides[player.index()]
    }

    fn is_cpus_turn(&self) -> bool {
        !self.contest.setup.is_human(self.contest.mover()) && !self.is_over()
    }

    fn offer_to(&self, side: Side) -> Option<Offer> {
        self.contest.offer().filter(|offer| offer.by != side)
    }

    /// Between links a side may offer once a move, so that it cannot pester the other.
    fn offer(&self, offer: Offer, context: PlayContext<'_>) -> Result<Step, Refusal> {
        if !context.one_link && self.contest.has_offered(offer.by) {
            return Err(Refusal::AlreadyOffered);
        }
        Ok(Step::Offer(offer))
    }

    fn allowance(&self, now: Millis) -> Option<TimeBudget<Duration>> {
        let setup = &self.contest.setup;
        match (setup.clock, self.contest.clocks()) {
            (Some(control), Some(clocks)) => {
                let main = Duration::from_millis(clocks.main_time(self.contest.mover(), now));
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

    fn thought(&self, context: PlayContext<'_>) -> ThinkJob<Step> {
        let opponent = Arc::clone(&self.opponent);
        let game = self.contest.game().clone();
        let rung = self.contest.setup.rung();
        let seed = self.seed;
        let is_hosted = context.is_hosted;
        let allowance = self.allowance(context.now);
        Box::new(move |stop| {
            let mut limits = SearchLimits { time: allowance, ..SearchLimits::default() };
            let mut megabytes = Engine::DEFAULT_MEGABYTES;
            let mut threads = crate::cores();
            if is_hosted {
                limits.time = allowance.map(|time| time.capped(fair_share_of(MASTER_TIME)));
                megabytes = HOSTED_MEGABYTES;
                threads = 1;
            }
            let mut opponent = locked(&opponent);
            let opponent =
                opponent.get_or_insert_with(|| Opponent::new(rung, seed, megabytes, threads));
            let report = opponent.think(&game, limits, stop);
            report.best().map_or(Step::Resign(game.position().mover()), Step::Move)
        })
    }

    /// The side that takes `step`, before it is applied.
    fn author(&self, step: Step) -> Side {
        match (step, self.contest.offer()) {
            (Step::Resign(side) | Step::Offer(Offer { by: side, .. }), _) => side,
            (Step::Accept | Step::Decline, Some(offer)) => !offer.by,
            _ => self.contest.mover(),
        }
    }
}

impl Protocol for Ogi {
    const KIND: GameKind = GameKind::Ogi;
    type Intent = Intent;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;
}

impl Game for Ogi {
    const HIDES_CARDS: bool = false;
    type Setup = Setup;
    type Step = Step;
    type News = Event;

    fn new(setup: Setup, seed: GameSeed) -> Option<Self> {
        let sides: Vec<_> = Side::BOTH.into_iter().filter(|&side| setup.is_human(side)).collect();
        if sides.is_empty() {
            return None;
        }
        Some(Self {
            contest: Match::new(setup),
            sides,
            turns: [0; 2],
            seed: seed.plain(),
            opponent: Arc::default(),
        })
    }

    /// Only a game that others wait for needs a clock.
    fn obey_house(setup: &mut Setup, host_rules: &HostRules) {
        if host_rules.is_shared() {
            setup.clock.get_or_insert(TimeControl::ON_A_HOST);
        }
    }

    /// The players change sides, unless one gives a handicap.
    fn rematch(&self, _: Seed) -> Setup {
        let mut setup = self.contest.setup.clone();
        if Handicap::of(&setup.start).is_none() {
            setup.humans.reverse();
        }
        setup.rung = Some(setup.rung());
        setup
    }

    fn players(&self) -> Vec<Name> {
        self.contest.setup.humans.iter().flatten().cloned().collect()
    }

    fn level(&self) -> Option<Level> {
        let setup = &self.contest.setup;
        setup.has_cpu().then_some(setup.level)
    }

    fn step_for(
        &self,
        by: PlayerId,
        intent: Intent,
        context: PlayContext<'_>,
    ) -> Result<Step, Refusal> {
        let side = self.side_of(by);
        match intent {
            Intent::Move(_) if side != self.contest.mover() => Err(Refusal::NotYourTurn),
            Intent::Move(mv) => Ok(Step::Move(mv)),
            Intent::Undo if context.one_link => Ok(self.contest.step_for(Assistance::Undo)),
            Intent::Undo => self.offer(Offer { by: side, proposal: OfferKind::Undo }, context),
            Intent::Redo if context.one_link => Ok(Step::Redo),
            Intent::Redo => Err(Refusal::NothingToRedo),
            Intent::Hint if self.contest.stakes() == RatingStatus::Rated => {
                Ok(self.contest.step_for(Assistance::Hint))
            }
            Intent::Hint => Err(Refusal::NotYourTurn),
            Intent::Resign => Ok(Step::Resign(side)),
            Intent::Draw => self.offer(Offer { by: side, proposal: OfferKind::Draw }, context),
            Intent::Accept | Intent::Decline if self.offer_to(side).is_none() => {
                Err(Refusal::NoOffer)
            }
            Intent::Accept => Ok(Step::Accept),
            Intent::Decline => Ok(Step::Decline),
        }
    }

    fn apply(&mut self, at: Millis, step: &Step) -> Result<Vec<Event>, Refusal> {
        let author = self.author(*step);
        let had_an_offer = self.offer_to(!author).is_some();
        let events = self.contest.apply(at, *step)?;
        self.turns[author.index()] += 1;
        // Going back changes the position under the other side too, and a move withdraws an offer.
        if had_an_offer
            || matches!(
                step,
                Step::Undo | Step::Forfeit(Assistance::Undo) | Step::Redo | Step::Accept
            )
        {
            self.turns[(!author).index()] += 1;
        }
        Ok(events)
    }

    fn next(&self, context: PlayContext<'_>) -> Next<Step> {
        if self.is_over() {
            return Next::Over;
        }
        let deadline = self.contest.clocks().map(Clocks::deadline);
        if let Some(deadline) = deadline.filter(|&deadline| context.now >= deadline) {
            return Next::Step(deadline, Step::Flag);
        }
        match context.still_showing_until() {
            _ if !self.is_cpus_turn() => Next::Wait { until: deadline },
            Some(shown) => Next::Wait { until: Some(shown) },
            None => Next::Think(self.thought(context)),
        }
    }

    /// An offer has to be answered first at one keyboard; between links, the mover may play on.
    fn is_asked(&self, player: PlayerId, context: PlayContext<'_>) -> bool {
        let side = self.side_of(player);
        if self.is_over() {
            false
        } else if self.offer_to(side).is_some() {
            true
        } else {
            side == self.contest.mover() && !(context.one_link && self.contest.offer().is_some())
        }
    }

    fn turn_of(&self, player: PlayerId) -> TurnId {
        TurnId(self.turns[self.side_of(player).index()])
    }

    fn view(&self, viewer: Viewer, context: PlayContext<'_>) -> View {
        let side = viewer.player().map(|player| self.side_of(player));
        View {
            setup: self.contest.setup.clone(),
            game: self.contest.game().clone(),
            clocks: self.contest.clocks(),
            verdict: self.contest.verdict(),
            stakes: self.contest.stakes(),
            is_under_way: self.contest.is_under_way(),
            side,
            home_side: side.filter(|_| !context.one_link).unwrap_or(self.sides[0]),
            offer: side.and_then(|side| self.offer_to(side)),
        }
    }

    fn seen_by(&self, event: &Event, _: Viewer) -> Option<Event> {
        Some(event.clone())
    }

    /// A reply that comes in the same instant is hard to see. On a clock, the CPU's time is its own.
    fn pause_after(&self, _: &Event) -> Pause {
        if self.is_cpus_turn() && self.contest.setup.clock.is_none() {
            Pause::Brief(400)
        } else {
            Pause::NONE
        }
    }

    fn is_timed(&self, _: PlayContext<'_>) -> bool {
        self.contest.setup.clock.is_some()
    }

    fn is_over(&self) -> bool {
        self.contest.verdict().is_some()
    }

    /// The rules cap the moves, but not undoing them or declining offers.
    fn milestone(&self) -> Option<usize> {
        Some(self.contest.game().past().len())
    }

    fn progress(&self) -> Progress {
        Progress::Moves(self.contest.game().past().len())
    }

    fn is_practice(&self) -> bool {
        self.contest.setup.is_practice()
    }

    fn profile_update(&self, player: PlayerId) -> Option<ProfileUpdate> {
        let side = self.side_of(player);
        let stakes = self.contest.stakes();
        let outcome = match self.contest.verdict()?.winner {
            _ if stakes == RatingStatus::Forfeited => RatedResult::Lost,
            None => RatedResult::Drawn,
            Some(winner) if winner == side => RatedResult::Won,
            Some(_) => RatedResult::Lost,
        };
        let rung = (stakes != RatingStatus::Unrated).then(|| self.contest.setup.rung());
        let game = self.contest.game().clone();
        Some(Box::new(move |id, profile| {
            profile.note_missed_mates(missed_mates(&game, side));
            if let Some(rung) = rung {
                profile.rate(id, rung, outcome);
            }
        }))
    }

    fn finishes(&self) -> Vec<Finish> {
        let winner = self.contest.verdict().and_then(|verdict| verdict.winner);
        let finish = |(player, &side): (Name, &Side)| Finish {
            player,
            place: if winner == Some(!side) { 2 } else { 1 },
            of: 2,
            drawn: winner.is_none(),
            score: 0,
        };
        self.players().into_iter().zip(&self.sides).map(finish).collect()
    }
}
