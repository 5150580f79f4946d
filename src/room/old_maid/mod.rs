//! Old Maid in a room.

mod asking;
mod gestures;
mod logged;
mod view;

use std::cell::OnceCell;

use self::logged::LoggedStep;
use super::game::{Game, Next, PlayContext, ProfileUpdate, Protocol, TurnId};
use super::pause::Pause;
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::old_maid::game::ExpectedStep;
use crate::old_maid::review::{self, HabitReview, MentalistRead};
use crate::old_maid::seated_game::SeatedGame;
use crate::old_maid::setup::{Occupant, Setup};
use crate::old_maid::{Card, Chance, Draw, Event, Refusal, Seat, Step};
use crate::player::{PlayerId, Viewer};
use crate::random::{GameSeed, Seed};
use crate::store::results::Finish;
use crate::store::step_log::Progress;
use crate::store::{GameKind, Home};

pub use self::view::{EventLog, Gesture, Intent, OccupantView, OwnHand, Question, View};

/// How many events a view carries.
const RECENT: usize = 64;
const MORE_THAN_ALL_PAIRS: usize = 27;

pub struct OldMaid {
    setup: Setup,
    sitting: SeatedGame,
    /// By player.
    seats: Vec<Seat>,
    /// Everything that has happened, hidden parts included.
    events: Vec<Event>,
    /// Made once, at the end.
    review: OnceCell<HabitReview>,
    seed: GameSeed,
    /// Offers are not counted, so that one changes neither a later step nor whose turn it is.
    steps: u64,
    /// These three are gestures, and are not saved. The baits are by seat.
    baits: Vec<Option<Card>>,
    hover: Option<usize>,
    wants_a_look: bool,
}

impl OldMaid {
    fn seat_of(&self, player: PlayerId) -> Seat {
        self.seats[player.index()]
    }

    fn event_for(&self, viewer: Viewer, event: &Event) -> Event {
        event.seen_by(viewer.player().map(|player| self.seat_of(player)))
    }

    /// What chance or a CPU does next, or what is suggested to a human.
    fn proposal(&self) -> Option<Step> {
        self.sitting.propose(&mut Chance::of(self.seed.derive("step", self.steps)))
    }

    fn own_part(&self, seat: Seat) -> OwnHand {
        let hand = self.sitting.view(seat).hand().to_vec();
        OwnHand {
            seat,
            bait: self.baits[seat].filter(|card| hand.contains(card)),
            hand,
            drawn_by: self.sitting.game.next_holder(seat),
        }
    }

    fn occupants(&self) -> Vec<OccupantView> {
        let is_known = !self.setup.wishes.are_hidden || self.is_over();
        let occupant_view = |occupant: &Occupant| match *occupant {
            Occupant::Human(ref name) => OccupantView::Human(name.clone()),
            Occupant::Cpu(persona) => OccupantView::Cpu(is_known.then_some(persona)),
        };
        self.setup.players.iter().map(occupant_view).collect()
    }

    /// To say so among hidden kinds would give the Mentalist away.
    fn remembered(&self) -> Vec<(Seat, u32)> {
        let met = self.seats.iter().map(|&seat| (seat, self.setup.memory_of(seat).games));
        met.filter(|&(_, games)| games > 0 && !self.setup.wishes.are_hidden).collect()
    }

    fn question_in_view(&self, viewer: Viewer, context: PlayContext<'_>) -> Option<Question> {
        let in_the_open = || {
            self.asked_player(context).filter(|&player| self.is_asked_in_the_open(player, context))
        };
        self.question_for(self.seat_of(viewer.player().or_else(in_the_open)?), context)
    }

    /// It never depends on a hidden card, since others can tell how long it is.
    fn time_for(&self, draw: &Draw) -> u64 {
        let for_a_pair = if draw.pair.is_some() { 400 } else { 0 };
        match [draw.drawer(), draw.holder()].map(|seat| self.seats.contains(&seat)) {
            [true, _] => 1500 + for_a_pair,
            [_, true] => 2200 + for_a_pair,
            _ if self.humans_are_out() => 300,
            _ => 900 + for_a_pair,
        }
    }

    fn recent_log(&self, viewer: Viewer) -> EventLog {
        let earlier = self.events.len().saturating_sub(RECENT);
        let events = self.events[earlier..].iter().map(|event| self.event_for(viewer, event));
        EventLog { earlier, events: events.collect() }
    }

    /// Every event, with the cards that any of `readers` saw drawn.
    pub(super) fn whole_log(&self, readers: &[PlayerId]) -> EventLog {
        let seats = self.seats_of(readers);
        let seen = |event: &Event| {
            let involved = match event {
                Event::Drew(draw) => vec![draw.drawer(), draw.holder()],
                _ => Vec::new(),
            };
            event.seen_by(involved.into_iter().find(|seat| seats.contains(seat)))
        };
        EventLog { earlier: 0, events: self.events.iter().map(seen).collect() }
    }

    /// What a Mentalist remembers of a person is part of their profile, and for them alone.
    pub(super) fn keep_memories_of(&self, readers: &[PlayerId], view: &mut View) {
        let seats = self.seats_of(readers);
        view.remembered.retain(|(seat, _)| seats.contains(seat));
        if let Some(review) = &mut view.review {
            review.readings.retain(|reading| seats.contains(&reading.human));
        }
    }

    /// A damaged file may name a player that its game lacks.
    fn seats_of(&self, players: &[PlayerId]) -> Vec<Seat> {
        players.iter().filter_map(|player| self.seats.get(player.index()).copied()).collect()
    }

    fn humans_are_out(&self) -> bool {
        self.seats.iter().all(|&seat| self.sitting.game.hand_size(seat) == 0)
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
        if !setup.is_playable() {
            return None;
        }
        Some(Self {
            sitting: SeatedGame::new(setup.rules(), setup.strategies()),
            seats: setup.humans().map(|(seat, _)| seat).collect(),
            baits: vec![None; setup.players.len()],
            setup,
            events: Vec::new(),
            review: OnceCell::new(),
            seed,
            steps: 0,
            hover: None,
            wants_a_look: false,
        })
    }

    fn recall(setup: &mut Setup, home: &Home) {
        if setup.is_afresh || setup.mentalist_after(Seat::FIRST).is_none() {
            setup.memories.clear();
        } else if setup.memories.is_empty() {
            setup.memories = setup.humans().map(|(_, name)| home.memory_of(name)).collect();
        }
    }

    fn rematch(&self, seed: Seed) -> Setup {
        self.setup.again(seed)
    }

    fn players(&self) -> Vec<Name> {
        self.setup.humans().map(|(_, name)| name.clone()).collect()
    }

    fn level(&self) -> Option<Level> {
        self.setup.strength()
    }

    fn step_for(
        &self,
        by: PlayerId,
        intent: Intent,
        context: PlayContext<'_>,
    ) -> Result<LoggedStep, Refusal> {
        let question = self.question_for(self.seat_of(by), context).ok_or(Refusal::OutOfTurn)?;
        let position = match intent {
            Intent::Draw(position) | Intent::PlaceJoker(position) => position,
            Intent::Looked | Intent::Gesture(_) => 0,
        };
        if intent != question.answer(position) {
            return Err(Refusal::OutOfTurn);
        }
        if intent != Intent::Looked && position >= question.positions() {
            return Err(Refusal::NoSuchPosition { of: question.positions() });
        }
        Ok(question.arranged(position).map_or(Step::Draw(position), Step::Arrange).into())
    }

    fn take_gesture(&mut self, by: PlayerId, intent: &Intent) -> bool {
        let &Intent::Gesture(gesture) = intent else { return false };
        self.note_gesture(self.seat_of(by), gesture);
        true
    }

    /// Placing the joker takes longer than a look at one's hand.
    fn is_timing_a_tell(&self, LoggedStep { step, .. }: &LoggedStep) -> bool {
        matches!(step, Step::Arrange(_)) && self.seats.len() > 1
    }

    fn apply(
        &mut self,
        _: Millis,
        LoggedStep { step, unchosen }: &LoggedStep,
    ) -> Result<Vec<Event>, Refusal> {
        let events = self.sitting.apply_as(step, *unchosen)?;
        self.steps += u64::from(!matches!(step, Step::Offer(_)));
        for event in &events {
            match event {
                Event::Drew(draw) => {
                    self.baits[draw.from] = None;
                    self.hover = None;
                }
                Event::Arranged { .. } | Event::WentOut { .. } => self.wants_a_look = false,
                Event::RoundOver { .. } => self.baits.fill(None),
                _ => {}
            }
        }
        self.events.extend(events.iter().cloned());
        Ok(events)
    }

    fn next(&self, context: PlayContext<'_>) -> Next<LoggedStep> {
        if self.asked_player(context).is_some() {
            let deadline = self.deadline(context);
            if deadline.is_none_or(|deadline| context.now < deadline) {
                return Next::Wait { until: deadline };
            }
        } else if let Some(shown) = context.still_showing_until() {
            return Next::Wait { until: Some(shown) };
        }
        let step = self.next_offer().map(LoggedStep::from).or_else(|| self.unasked_step(context));
        step.map_or(Next::Over, |step| Next::Step(self.time_of_step(None, context), step))
    }

    fn is_asked(&self, player: PlayerId, context: PlayContext<'_>) -> bool {
        self.question_for(self.seat_of(player), context).is_some()
    }

    fn needs_keyboard(&self, player: PlayerId, context: PlayContext<'_>) -> bool {
        self.is_asked(player, context) && !self.is_asked_in_the_open(player, context)
    }

    fn is_asked_in_the_open(&self, player: PlayerId, context: PlayContext<'_>) -> bool {
        let is_to_draw = matches!(self.sitting.game.need(), ExpectedStep::Draw { .. });
        self.is_hot_seat(context) && is_to_draw && self.is_asked(player, context)
    }

    fn turn_of(&self, _: PlayerId) -> TurnId {
        TurnId(self.steps)
    }

    fn view(&self, viewer: Viewer, context: PlayContext<'_>) -> View {
        let game = &self.sitting.game;
        let review = || HabitReview::of(&self.events, &self.setup);
        let mut view = View {
            occupants: self.occupants(),
            mode: self.setup.mode,
            rounds: self.setup.rounds,
            are_kinds_hidden: self.setup.wishes.are_hidden,
            remembered: self.remembered(),
            need: game.need(),
            round: game.round,
            draws: game.draws,
            hand_sizes: Seat::all(game.rules.seats).map(|seat| game.hand_size(seat)).collect(),
            histories: game.histories.clone(),
            discards: game.discards.clone(),
            out: game.out.clone(),
            standings: game.standings(),
            log: self.recent_log(viewer),
            offer: game.offer.clone(),
            hover: self.hover,
            is_hot_seat: self.is_hot_seat(context),
            wants_a_look: self.wants_a_look,
            own: viewer.player().map(|player| self.own_part(self.seat_of(player))),
            question: self.question_in_view(viewer, context),
            deadline: self.deadline(context),
            review: self.is_over().then(|| self.review.get_or_init(review).clone()),
        };
        if !context.one_link {
            self.keep_memories_of(viewer.player().as_slice(), &mut view);
        }
        view
    }

    fn seen_by(&self, event: &Event, viewer: Viewer) -> Option<Event> {
        Some(self.event_for(viewer, event))
    }

    fn pause_after(&self, event: &Event) -> Pause {
        match event {
            Event::Rolled { .. } => Pause::Animated(1500),
            Event::Shuffled { passes, .. } => Pause::Animated(300 + 130 * u64::from(*passes)),
            Event::Dealt { .. } => Pause::Animated(900),
            Event::Discarded { .. } => Pause::Animated(450),
            Event::Arranged { .. } | Event::Offered { .. } => Pause::NONE,
            Event::Drew(draw) => Pause::Animated(self.time_for(draw)),
            Event::WentOut { seat, .. } if self.seats.contains(&Seat::new(*seat)) => {
                Pause::Animated(1500)
            }
            Event::WentOut { .. } if self.humans_are_out() => Pause::Animated(400),
            Event::WentOut { .. } => Pause::Animated(1000),
            Event::RoundOver { .. } if self.is_over() => Pause::Reading(2500),
            Event::RoundOver { .. } => Pause::Interval(3000),
        }
    }

    fn is_timed(&self, context: PlayContext<'_>) -> bool {
        context.is_shared
    }

    fn is_over(&self) -> bool {
        self.sitting.game.need() == ExpectedStep::Nothing
    }

    /// Only a pair or a new round counts: the joker can pass to and fro for ever.
    fn milestone(&self) -> Option<usize> {
        let game = &self.sitting.game;
        Some(game.round * MORE_THAN_ALL_PAIRS + game.discards.len())
    }

    fn progress(&self) -> Progress {
        Progress::Round { round: self.sitting.game.round.max(1), of: self.setup.rounds }
    }

    fn finishes(&self) -> Vec<Finish> {
        let mut finishes = Vec::new();
        for standing in self.sitting.game.standings() {
            if let Occupant::Human(name) = &self.setup.players[standing.seat] {
                finishes.push(Finish {
                    player: name.clone(),
                    place: standing.place,
                    of: self.setup.players.len(),
                    drawn: false,
                    score: standing.total as i64,
                });
            }
        }
        finishes
    }

    /// The memory goes on from the profile's own, which may have changed since the game began.
    fn profile_update(&self, player: PlayerId) -> Option<ProfileUpdate> {
        let seat = self.seat_of(player);
        let leaning = self.sitting.game.histories[seat].leaning;
        let events = self.events.clone();
        let setup = self.setup.clone();
        Some(Box::new(move |id, profile| {
            if profile.add_tells(id, review::tells(&events, seat), leaning) {
                let memory = profile.memory.clone().unwrap_or_default();
                if let Some(reading) = MentalistRead::of(&events, &setup, seat, &memory) {
                    profile.memory = Some(reading.memory);
                }
            }
        }))
    }
}
