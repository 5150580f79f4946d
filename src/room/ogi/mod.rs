//! Ōgi in a room.

mod cpu;
mod view;

use self::cpu::Cpu;
use super::config::RoomConfig;
use super::game::{
    Game, GameInfo, GameProgress, IntentResult, KeyboardNeed, Next, PlayerStatus, ProfileUpdate,
    Protocol, SlowTurn, TurnId,
};
use super::pacing::Pacing;
use super::play_context::PlayContext;
use crate::Millis;
use crate::name::Name;
use crate::ogi::handicap::Handicap;
use crate::ogi::match_play::{
    Assistance, Event, Match, Offer, OfferKind, RatingStatus, Refusal, Setup, Step,
};
use crate::ogi::rating::RatedResult;
use crate::ogi::rules::Side;
use crate::ogi::time_control::{Clocks, TimeControl};
use crate::ogi::tsume::missed_mates;
use crate::player::{PlayerId, Viewer};
use crate::random::{GameSeed, Seed};
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::store::results::Finish;
use crate::store::step_log::Progress;

pub use self::view::{Intent, View};

pub struct Ogi {
    play: Match,
    /// By player.
    sides: Vec<Side>,
    /// By side.
    turns: [u64; 2],
    cpu: Cpu,
}

impl Ogi {
    /// A game that others wait for needs a clock.
    pub fn fit_to_room(mut setup: Setup, config: &RoomConfig) -> Setup {
        if config.is_shared() {
            setup.clock.get_or_insert(TimeControl::ON_A_HOST);
        }
        setup
    }

    fn side_of(&self, player: PlayerId) -> Side {
        self.sides[player.index()]
    }

    fn is_cpus_turn(&self) -> bool {
        !self.play.setup.is_human(self.play.mover()) && !self.is_over()
    }

    fn offer_to(&self, side: Side) -> Option<Offer> {
        self.play.offer().filter(|offer| offer.by != side)
    }

    /// Between links a side may offer once a move, so that it cannot pester the other.
    fn offer(&self, offer: Offer, context: PlayContext<'_>) -> Result<Step, Refusal> {
        if !context.one_link && self.play.has_offered(offer.by) {
            return Err(Refusal::AlreadyOffered);
        }
        Ok(Step::Offer(offer))
    }

    fn step_for(
        &self,
        by: PlayerId,
        intent: Intent,
        context: PlayContext<'_>,
    ) -> Result<Step, Refusal> {
        let side = self.side_of(by);
        match intent {
            Intent::Move(_) if side != self.play.mover() => Err(Refusal::NotYourTurn),
            Intent::Move(mv) => Ok(Step::Move(mv)),
            Intent::Undo if context.one_link => Ok(self.play.step_for(Assistance::Undo)),
            Intent::Undo => self.offer(Offer { by: side, proposal: OfferKind::Undo }, context),
            Intent::Redo if context.one_link => Ok(Step::Redo),
            Intent::Redo => Err(Refusal::NothingToRedo),
            Intent::Hint if self.play.stakes() == RatingStatus::Rated => {
                Ok(self.play.step_for(Assistance::Hint))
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

    /// An offer has to be answered first at one keyboard; between links, the mover may play on.
    fn is_asked(&self, player: PlayerId, context: PlayContext<'_>) -> bool {
        let side = self.side_of(player);
        if self.is_over() {
            false
        } else if self.offer_to(side).is_some() {
            true
        } else {
            side == self.play.mover() && !(context.one_link && self.play.offer().is_some())
        }
    }

    /// The side that takes `step`, before it is applied.
    fn author(&self, step: Step) -> Side {
        match (step, self.play.offer()) {
            (Step::Resign(side) | Step::Offer(Offer { by: side, .. }), _) => side,
            (Step::Accept | Step::Decline, Some(offer)) => !offer.by,
            _ => self.play.mover(),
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
        Some(Self { play: Match::new(setup), sides, turns: [0; 2], cpu: Cpu::new(seed.plain()) })
    }

    /// The players change sides, unless one gives a handicap.
    fn rematch(&self, _: Seed, config: &RoomConfig) -> Setup {
        let mut setup = self.play.setup.clone();
        if Handicap::of(&setup.start).is_none() {
            setup.humans.reverse();
        }
        setup.rung = Some(setup.rung());
        Self::fit_to_room(setup, config)
    }

    fn rematch_options(&self, maker: PlayerId) -> GameOptions {
        let (setup, side) = (&self.play.setup, self.side_of(maker));
        GameOptions {
            side: if Handicap::of(&setup.start).is_none() { !side } else { side }.into(),
            clock: setup.clock,
            position: Some(setup.start),
            ..GameOptions::default()
        }
    }

    fn slow_turn(&self) -> Option<SlowTurn> {
        self.play.setup.clock.filter(|clock| clock.is_slow() && !self.is_over())?;
        let mover = self.sides.iter().position(|&side| side == self.play.mover())?;
        Some(SlowTurn { mover: PlayerId::new(mover), deadline: self.play.clocks()?.deadline() })
    }

    fn info(&self) -> GameInfo {
        let setup = &self.play.setup;
        GameInfo {
            players: setup.humans.iter().flatten().cloned().collect(),
            level: setup.has_cpu().then_some(setup.level),
            is_practice: setup.is_practice(),
        }
    }

    fn respond(
        &mut self,
        by: PlayerId,
        intent: Intent,
        context: PlayContext<'_>,
    ) -> Result<IntentResult<Step>, Refusal> {
        let step = self.step_for(by, intent, context)?;
        Ok(IntentResult::Step(context.log_time(self.is_timed(context)), step))
    }

    fn apply(&mut self, at: Millis, step: &Step) -> Result<Vec<Event>, Refusal> {
        let author = self.author(*step);
        let had_an_offer = self.offer_to(!author).is_some();
        let events = self.play.apply(at, *step)?;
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

    fn next(&mut self, context: PlayContext<'_>) -> Next<Step> {
        if self.is_over() {
            return Next::Over;
        }
        let deadline = self.play.clocks().map(Clocks::deadline);
        if let Some(deadline) = deadline.filter(|&deadline| context.now >= deadline) {
            return Next::Step(deadline, Step::Flag);
        }
        if !self.is_cpus_turn() {
            return Next::Wait { until: deadline };
        }
        match context.still_showing_until().or_else(|| self.cpu.busy_until(&self.play, context)) {
            Some(shown) => Next::Wait { until: Some(shown) },
            None => {
                let at = context.log_time(self.is_timed(context));
                Next::Think(at, self.cpu.think(&self.play, context))
            }
        }
    }

    fn status_of(&self, player: PlayerId, context: PlayContext<'_>) -> PlayerStatus {
        let is_asked = self.is_asked(player, context);
        PlayerStatus {
            turn: TurnId(self.turns[self.side_of(player).index()]),
            is_asked,
            keyboard: if is_asked { KeyboardNeed::Alone } else { KeyboardNeed::None },
        }
    }

    fn view(&self, viewer: Viewer, context: PlayContext<'_>) -> View {
        let side = viewer.player().map(|player| self.side_of(player));
        View {
            setup: self.play.setup.clone(),
            game: self.play.game().clone(),
            clocks: self.play.clocks(),
            verdict: self.play.verdict(),
            stakes: self.play.stakes(),
            is_under_way: self.play.is_under_way(),
            side,
            home_side: side.filter(|_| !context.one_link).unwrap_or(self.sides[0]),
            offer: side.and_then(|side| self.offer_to(side)),
        }
    }

    /// A reply that comes in the same instant is hard to see. On a clock, the CPU's time is its own.
    fn seen_by(&self, event: &Event, _: Viewer) -> Option<(Event, Pacing)> {
        let is_reply_instant = self.is_cpus_turn() && self.play.setup.clock.is_none();
        Some((event.clone(), if is_reply_instant { Pacing::Brief(400) } else { Pacing::NONE }))
    }

    fn is_timed(&self, _: PlayContext<'_>) -> bool {
        self.play.setup.clock.is_some()
    }

    fn is_over(&self) -> bool {
        self.play.verdict().is_some()
    }

    /// The rules cap the moves, but not undoing them or declining offers.
    fn progress(&self) -> GameProgress {
        let moves = self.play.game().past().len();
        GameProgress { shown: Progress::Moves(moves), milestone: Some(moves) }
    }

    fn profile_update(&self, player: PlayerId) -> Option<ProfileUpdate> {
        let side = self.side_of(player);
        let stakes = self.play.stakes();
        let outcome = match self.play.verdict()?.winner {
            _ if stakes == RatingStatus::Forfeited => RatedResult::Lost,
            None => RatedResult::Drawn,
            Some(winner) if winner == side => RatedResult::Won,
            Some(_) => RatedResult::Lost,
        };
        let rung = (stakes != RatingStatus::Unrated).then(|| self.play.setup.rung());
        let game = self.play.game().clone();
        Some(Box::new(move |id, profile| {
            profile.note_missed_mates(missed_mates(&game, side));
            if let Some(rung) = rung {
                profile.rate(id, rung, outcome);
            }
        }))
    }

    fn finishes(&self) -> Vec<Finish> {
        let winner = self.play.verdict().and_then(|verdict| verdict.winner);
        let finish = |(player, &side): (Name, &Side)| Finish {
            player,
            place: if winner == Some(!side) { 2 } else { 1 },
            of: 2,
            drawn: winner.is_none(),
            score: 0,
        };
        self.info().players.into_iter().zip(&self.sides).map(finish).collect()
    }
}
