//! Old Maid in a room.

mod asking;
mod event_pacing;
mod gestures;
mod logged_step;
mod question;
mod state;
mod view;

use std::cell::OnceCell;

use self::asking::Asking;
use self::event_pacing::pacing_of;
use self::logged_step::LoggedStep;
use self::state::OldMaidState;
use super::config::RoomConfig;
use super::game::{
    Game, GameInfo, GameProgress, IntentResult, KeyboardNeed, Next, PlayerStatus, ProfileUpdate,
    Protocol, TurnId,
};
use super::pacing::Pacing;
use super::play_context::PlayContext;
use crate::Millis;
use crate::old_maid::replay::Replay;
use crate::old_maid::review::{self, HabitReview, MentalistRead};
use crate::old_maid::setup::{Occupant, Setup};
use crate::old_maid::skill::Skill;
use crate::old_maid::{Event, Refusal, Seat, Step};
use crate::player::{PlayerId, Viewer};
use crate::random::{GameSeed, Seed};
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::store::profile::TellsRecord;
use crate::store::results::Finish;
use crate::store::step_log::Progress;

pub use self::gestures::Gesture;
pub use self::question::{Intent, Question};
pub use self::view::{EventLog, OccupantView, OwnHand, View};

const MORE_THAN_ALL_PAIRS: usize = 27;

pub struct OldMaid {
    table: OldMaidState,
    /// Made once, at the end.
    review: OnceCell<HabitReview>,
}

impl OldMaid {
    /// Adds to a new game's setup what a Mentalist remembers of its players.
    pub fn fit_to_room(mut setup: Setup, config: &RoomConfig) -> Setup {
        if setup.is_afresh || setup.mentalist_after(Seat::FIRST).is_none() {
            setup.memories.clear();
        } else if setup.memories.is_empty() {
            setup.memories =
                setup.humans().map(|(_, name)| config.home.profiles().memory_of(name)).collect();
        }
        setup
    }

    /// What `readers` may take away: a public view with every event, and the cards that they saw.
    pub(super) fn exported_view(&self, readers: &[PlayerId]) -> View {
        let mut view = self.view(Viewer::Beside(PlayerId::FIRST), PlayContext::AT_REST);
        view.log = EventLog::whole(&self.table, readers);
        view.keep_memories_of(readers, &self.table);
        view
    }
}

impl Protocol for OldMaid {
    const KIND: GameKind = GameKind::OldMaid;
    type Intent = Intent;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;
}

impl Game for OldMaid {
    const HIDES_CARDS: bool = true;
    type Setup = Setup;
    type Step = LoggedStep;
    type News = Event;

    fn new(setup: Setup, seed: GameSeed) -> Option<Self> {
        setup
            .is_playable()
            .then(|| Self { table: OldMaidState::new(setup, seed), review: OnceCell::new() })
    }

    fn rematch(&self, seed: Seed, config: &RoomConfig) -> Setup {
        Self::fit_to_room(self.table.setup.again(seed), config)
    }

    fn rematch_options(&self, _: PlayerId) -> GameOptions {
        let setup = &self.table.setup;
        let Setup { rounds, mode, .. } = *setup;
        let (cpus, opponents) = (setup.personas().count(), setup.wishes.clone());
        GameOptions { cpus, opponents, rounds, mode, ..GameOptions::default() }
    }

    fn info(&self) -> GameInfo {
        let players = self.table.setup.humans().map(|(_, name)| name.clone()).collect();
        GameInfo { players, level: self.table.setup.strength(), is_practice: false }
    }

    fn respond(
        &mut self,
        by: PlayerId,
        intent: Intent,
        context: PlayContext<'_>,
    ) -> Result<IntentResult<LoggedStep>, Refusal> {
        if let Intent::Gesture(gesture) = intent {
            let seat = self.table.seat_of(by);
            self.table.gestures.note(seat, gesture, &self.table.seated);
            return Ok(IntentResult::Gesture);
        }
        let step = Asking::new(&self.table, context).step_for(by, intent)?;
        // Placing the joker takes longer than a look at one's hand.
        let is_timing_a_tell = matches!(step.step, Step::Arrange(_)) && self.table.seats.len() > 1;
        if context.is_shared && is_timing_a_tell {
            return Ok(IntentResult::Disguised(step));
        }
        Ok(IntentResult::Step(context.log_time(self.is_timed(context)), step))
    }

    fn apply(&mut self, _: Millis, step: &LoggedStep) -> Result<Vec<Event>, Refusal> {
        self.table.apply(step)
    }

    fn next(&mut self, context: PlayContext<'_>) -> Next<LoggedStep> {
        let asking = Asking::new(&self.table, context);
        if asking.asked_player().is_some() {
            let deadline = asking.deadline();
            if deadline.is_none_or(|deadline| context.now < deadline) {
                return Next::Wait { until: deadline };
            }
        } else if let Some(shown) = context.still_showing_until() {
            return Next::Wait { until: Some(shown) };
        }
        let step = self.table.next_offer().map(LoggedStep::from).or_else(|| asking.unasked_step());
        let at = context.log_time(self.is_timed(context));
        step.map_or(Next::Over, |step| Next::Step(at, step))
    }

    fn status_of(&self, player: PlayerId, context: PlayContext<'_>) -> PlayerStatus {
        let asking = Asking::new(&self.table, context);
        let is_asked = asking.is_asked(player);
        let keyboard = if !is_asked {
            KeyboardNeed::None
        } else if asking.is_drawing_in_the_open() {
            KeyboardNeed::InTheOpen
        } else {
            KeyboardNeed::Alone
        };
        PlayerStatus { turn: TurnId(self.table.steps), is_asked, keyboard }
    }

    fn view(&self, viewer: Viewer, context: PlayContext<'_>) -> View {
        let table = &self.table;
        let mut view = View::of(table, viewer, context);
        if table.is_over() {
            let review = self.review.get_or_init(|| HabitReview::of(&table.events, &table.setup));
            view.review = Some(review.clone());
        }
        if !context.one_link {
            view.keep_memories_of(viewer.player().as_slice(), table);
        }
        view
    }

    fn seen_by(&self, event: &Event, viewer: Viewer) -> Option<(Event, Pacing)> {
        let event = self.table.event_for(viewer, event);
        let pause = pacing_of(&self.table, &event);
        Some((event, pause))
    }

    fn is_timed(&self, context: PlayContext<'_>) -> bool {
        context.is_shared
    }

    fn is_over(&self) -> bool {
        self.table.is_over()
    }

    /// Only a pair or a new round is a milestone: the joker can pass to and fro for ever.
    fn progress(&self) -> GameProgress {
        let game = &self.table.seated.game;
        GameProgress {
            shown: Progress::Round { round: game.round.max(1), of: self.table.setup.rounds },
            milestone: Some(game.round * MORE_THAN_ALL_PAIRS + game.discards.len()),
        }
    }

    fn finishes(&self) -> Vec<Finish> {
        let mut finishes = Vec::new();
        for standing in self.table.seated.game.standings() {
            if let Occupant::Human(name) = &self.table.setup.players[standing.seat] {
                finishes.push(Finish {
                    player: name.clone(),
                    place: standing.place,
                    of: self.table.setup.players.len(),
                    drawn: false,
                    score: standing.total as i64,
                });
            }
        }
        finishes
    }

    /// The memory goes on from the profile's own, which may have changed since the game began.
    fn profile_update(&self, player: PlayerId) -> Option<ProfileUpdate> {
        let seat = self.table.seat_of(player);
        let leaning = self.table.seated.game.histories[seat].leaning;
        let events = self.table.events.clone();
        let setup = self.table.setup.clone();
        let mut chance = self.table.chance_for("hunt");
        Some(Box::new(move |id, profile| {
            let replay = Replay::of(&events);
            let record = TellsRecord {
                id: id.to_string(),
                tells: review::tells(&events, seat),
                leaning,
                skill: Skill::of(&replay, seat),
            };
            if !profile.add_tells(record) {
                return;
            }
            let memory = profile.memory.clone().unwrap_or_default();
            if let Some(reading) = MentalistRead::of(&events, &setup, seat, &memory) {
                profile.memory = Some(reading.memory);
            }
            if let (Some(game), Some(tour)) = (&setup.tour, &mut profile.tour) {
                tour.note_game(game, &replay, &mut chance);
            }
        }))
    }
}
