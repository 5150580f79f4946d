//! Old Maid in a room.

mod view;

use self::view::DECISION_TIME;
pub use self::view::{Intent, Log, Own, Question, View};
use super::game::{Game, Moment, Next, Protocol, TurnId};
use super::pause::Pause;
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::old_maid::game::{Mode, Need};
use crate::old_maid::review::Review;
use crate::old_maid::setup::{Occupant, Setup};
use crate::old_maid::sitting::Sitting;
use crate::old_maid::{Chance, Event, Refusal, Seat, Step};
use crate::player::{PlayerId, Viewer};
use crate::random::{GameSeed, Seed};
use crate::store::GameKind;
use crate::store::results::Finish;
use crate::store::steps::Progress;

/// How many events a view carries.
const RECENT: usize = 64;
const MORE_THAN_ALL_PAIRS: usize = 27;
/// Someone who has been cut off for so long is waited for only briefly.
const LONG_AWAY: Millis = 60_000;
const ABSENTEES_TIME: Millis = 2_000;

pub struct OldMaid {
    setup: Setup,
    sitting: Sitting,
    /// By player.
    seats: Vec<Seat>,
    /// Everything that has happened, hidden parts included.
    events: Vec<Event>,
    seed: GameSeed,
    steps: u64,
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

    fn question_for(&self, seat: Seat, moment: Moment<'_>) -> Option<Question> {
        if self.sitting.game.need().seat() != Some(seat) {
            return None;
        }
        match self.proposal()? {
            Step::Draw(position) => {
                let from = self.sitting.game.previous_holder(seat);
                Some(Question::Draw { from, of: self.sitting.game.hand_size(from), position })
            }
            Step::Arrange(hand) => match hand.iter().position(|card| card.is_joker()) {
                Some(position) if hand.len() > 1 => Some(Question::PlaceJoker { hand, position }),
                _ if moment.is_shared && self.setup.mode == Mode::Man => None,
                _ if moment.attended && self.seats.len() > 1 => Some(Question::Look { hand }),
                _ => None,
            },
            Step::Roll(_) | Step::Deal { .. } => None,
        }
    }

    fn asked_player(&self, moment: Moment<'_>) -> Option<PlayerId> {
        PlayerId::all(self.seats.len()).find(|&player| self.is_asked(player, moment))
    }

    /// When the default will be taken for the player who is asked.
    fn deadline(&self, moment: Moment<'_>) -> Option<Millis> {
        let player = self.asked_player(moment).filter(|_| moment.is_shared)?;
        let asked_at = moment.asked_at(player);
        let away_since = moment.away_since[player.index()];
        let is_long_away = away_since.is_some_and(|since| since + LONG_AWAY <= asked_at);
        Some(asked_at + if is_long_away { ABSENTEES_TIME } else { DECISION_TIME })
    }

    fn own_part(&self, seat: Seat, moment: Moment<'_>) -> Own {
        Own {
            seat,
            hand: self.sitting.view(seat).hand().to_vec(),
            drawn_by: self.sitting.game.next_holder(seat),
            question: self.question_for(seat, moment),
        }
    }

    fn recent_log(&self, viewer: Viewer) -> Log {
        let earlier = self.events.len().saturating_sub(RECENT);
        let events = self.events[earlier..].iter().map(|event| self.event_for(viewer, event));
        Log { earlier, events: events.collect() }
    }

    /// Every event, with the cards that any of `readers` saw drawn.
    pub(super) fn whole_log(&self, readers: &[PlayerId]) -> Log {
        let seats: Vec<_> = readers.iter().map(|&reader| self.seat_of(reader)).collect();
        let seen = |event: &Event| {
            let involved = match event {
                Event::Drew(draw) => vec![draw.drawer(), draw.holder()],
                _ => Vec::new(),
            };
            event.seen_by(involved.into_iter().find(|seat| seats.contains(seat)))
        };
        Log { earlier: 0, events: self.events.iter().map(seen).collect() }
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
    type Step = Step;
    type News = Event;

    fn new(setup: Setup, seed: GameSeed) -> Option<Self> {
        if !setup.is_playable() {
            return None;
        }
        let strategies = setup.players.iter().map(Occupant::strategy).collect();
        Some(Self {
            sitting: Sitting::new(setup.rules(), strategies),
            seats: setup.humans().map(|(seat, _)| seat).collect(),
            setup,
            events: Vec::new(),
            seed,
            steps: 0,
        })
    }

    fn rematch(&self, seed: Seed) -> Setup {
        let Setup { level, mode, rounds, ref players } = self.setup;
        Setup::new(&self.players(), players.len() - self.seats.len(), level, mode, rounds, seed)
    }

    fn players(&self) -> Vec<Name> {
        self.setup.humans().map(|(_, name)| name.clone()).collect()
    }

    fn level(&self) -> Option<Level> {
        (self.seats.len() < self.setup.players.len()).then_some(self.setup.level)
    }

    fn step_for(&self, by: PlayerId, intent: Intent, moment: Moment<'_>) -> Result<Step, Refusal> {
        let question = self.question_for(self.seat_of(by), moment).ok_or(Refusal::OutOfTurn)?;
        let position = match intent {
            Intent::Draw(position) | Intent::PlaceJoker(position) => position,
            Intent::Looked => 0,
        };
        if intent != question.answer(position) {
            return Err(Refusal::OutOfTurn);
        }
        if intent != Intent::Looked && position >= question.positions() {
            return Err(Refusal::NoSuchPosition { of: question.positions() });
        }
        Ok(question.arranged(position).map_or(Step::Draw(position), Step::Arrange))
    }

    /// Placing the joker takes longer than a look at one's hand.
    fn is_timing_a_tell(&self, step: &Step) -> bool {
        matches!(step, Step::Arrange(_)) && self.seats.len() > 1
    }

    fn apply(&mut self, _: Millis, step: &Step) -> Result<Vec<Event>, Refusal> {
        let events = self.sitting.apply(step)?;
        self.steps += 1;
        self.events.extend(events.iter().cloned());
        Ok(events)
    }

    fn next(&self, moment: Moment<'_>) -> Next<Step> {
        if self.asked_player(moment).is_some() {
            let deadline = self.deadline(moment);
            if deadline.is_none_or(|deadline| moment.now < deadline) {
                return Next::Wait { until: deadline };
            }
        } else if let Some(shown) = moment.still_showing_until() {
            return Next::Wait { until: Some(shown) };
        }
        self.proposal().map_or(Next::Over, |step| Next::Step(self.time_of_step(None, moment), step))
    }

    fn is_asked(&self, player: PlayerId, moment: Moment<'_>) -> bool {
        self.question_for(self.seat_of(player), moment).is_some()
    }

    fn turn_of(&self, _: PlayerId) -> TurnId {
        TurnId(self.steps)
    }

    fn view(&self, viewer: Viewer, moment: Moment<'_>) -> View {
        let game = &self.sitting.game;
        View {
            setup: self.setup.clone(),
            need: game.need(),
            round: game.round,
            draws: game.draws,
            hand_sizes: Seat::all(game.rules.seats).map(|seat| game.hand_size(seat)).collect(),
            histories: game.histories.clone(),
            discards: game.discards.clone(),
            out: game.out.clone(),
            standings: game.standings(),
            log: self.recent_log(viewer),
            own: viewer.player().map(|player| self.own_part(self.seat_of(player), moment)),
            deadline: self.deadline(moment),
            review: self.is_over().then(|| Review::of(&self.events, &self.setup)),
        }
    }

    fn seen_by(&self, event: &Event, viewer: Viewer) -> Option<Event> {
        Some(self.event_for(viewer, event))
    }

    fn pause_after(&self, event: &Event) -> Pause {
        let is_human = |seat| self.seats.contains(&seat);
        match event {
            Event::Rolled { .. } => Pause::Animated(1500),
            Event::Shuffled { passes, .. } => Pause::Animated(300 + 130 * u64::from(*passes)),
            Event::Dealt { .. } => Pause::Animated(900),
            Event::Discarded { .. } | Event::Arranged { .. } => Pause::NONE,
            Event::Drew(draw) if is_human(draw.drawer()) || is_human(draw.holder()) => {
                Pause::Brief(1200)
            }
            Event::Drew(_) | Event::WentOut { .. } if self.humans_are_out() => Pause::Brief(200),
            Event::Drew(_) | Event::WentOut { .. } => Pause::Brief(750),
            Event::RoundOver { .. } if self.is_over() => Pause::Reading(2000),
            Event::RoundOver { .. } => Pause::Interval(3000),
        }
    }

    fn is_timed(&self, moment: Moment<'_>) -> bool {
        moment.is_shared
    }

    fn is_over(&self) -> bool {
        self.sitting.game.need() == Need::Nothing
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
}
