//! What one viewer knows of a game of Old Maid.

use super::asking::Asking;
use super::question::{DECISION_TIME, Question};
use super::state::OldMaidState;
use crate::Millis;
use crate::name::Name;
use crate::old_maid::game::{ExpectedStep, Mode};
use crate::old_maid::review::HabitReview;
use crate::old_maid::rival::Rival;
use crate::old_maid::scoring::Standing;
use crate::old_maid::setup::Occupant;
use crate::old_maid::{Card, Draw, DrawHistory, Event, HandOffer, Persona, Seat};
use crate::player::{PlayerId, Viewer};
use crate::room::play_context::PlayContext;

/// How many events a view carries.
const RECENT: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OccupantView {
    Human(Name),
    /// None while its kind is hidden.
    Cpu(Option<Persona>),
}

impl OccupantView {
    pub fn human(&self) -> Option<&Name> {
        match self {
            Self::Human(name) => Some(name),
            Self::Cpu(_) => None,
        }
    }
}

/// What only the viewer knows.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnHand {
    pub seat: Seat,
    pub hand: Vec<Card>,
    pub drawn_by: Seat,
    /// The card that they have pushed up.
    pub bait: Option<Card>,
}

/// The latest events, as the viewer knows them.
#[derive(Clone, Debug, PartialEq)]
pub struct EventLog {
    /// How many events came before these.
    pub earlier: usize,
    pub events: Vec<Event>,
}

impl EventLog {
    fn recent(table: &OldMaidState, viewer: Viewer) -> Self {
        let earlier = table.events.len().saturating_sub(RECENT);
        let events = table.events[earlier..].iter().map(|event| table.event_for(viewer, event));
        Self { earlier, events: events.collect() }
    }

    /// Every event, with the cards that any of `readers` saw drawn.
    pub(super) fn whole(table: &OldMaidState, readers: &[PlayerId]) -> Self {
        let seats = table.seats_of(readers);
        let seen = |event: &Event| {
            let involved = match event {
                Event::Drew(draw) => vec![draw.drawer(), draw.holder()],
                _ => Vec::new(),
            };
            event.seen_by(involved.into_iter().find(|seat| seats.contains(seat)))
        };
        Self { earlier: 0, events: table.events.iter().map(seen).collect() }
    }

    /// How many events the game has had.
    pub fn count(&self) -> usize {
        self.earlier + self.events.len()
    }

    /// Those that were among the game's first `count`.
    pub fn until(&self, count: usize) -> &[Event] {
        &self.events[..count.saturating_sub(self.earlier).min(self.events.len())]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// By seat.
    pub occupants: Vec<OccupantView>,
    /// By seat. There is none for a human, or while the CPUs' kinds are hidden.
    pub rivals: Vec<Option<Rival>>,
    /// From 0, in a game of the tour.
    pub tour_table: Option<usize>,
    pub mode: Mode,
    pub rounds: usize,
    /// Whether the CPUs' kinds are to be guessed. They are in `occupants` only at the end.
    pub are_kinds_hidden: bool,
    /// Those whom a Mentalist at the table has met, and in how many games.
    pub remembered: Vec<(Seat, u32)>,
    pub need: ExpectedStep,
    /// From 1; 0 before the first deal.
    pub round: usize,
    /// Draws made in this round.
    pub draws: usize,
    /// These two are by seat.
    pub hand_sizes: Vec<usize>,
    pub histories: Vec<DrawHistory>,
    pub discards: Vec<[Card; 2]>,
    /// In the order that they went out of this round.
    pub out: Vec<Seat>,
    /// Best first. Joker turns are 0 until the end, since they would show who holds it.
    pub standings: Vec<Standing>,
    pub log: EventLog,
    /// How the hand that is about to be drawn from is held out, and where the drawer's hand is.
    pub offer: Option<HandOffer>,
    pub hover: Option<usize>,
    /// Whether the players share a keyboard, and so look at their hands only in private.
    pub is_hot_seat: bool,
    pub wants_a_look: bool,
    /// None for an onlooker, and on a screen that everyone is watching.
    pub own: Option<OwnHand>,
    pub question: Option<Question>,
    /// When the default will be taken for whoever is asked, if decisions are timed.
    pub deadline: Option<Millis>,
    /// Only at the end.
    pub review: Option<HabitReview>,
}

impl View {
    /// All but the review.
    pub(super) fn of(table: &OldMaidState, viewer: Viewer, context: PlayContext<'_>) -> Self {
        let game = &table.seated.game;
        let asking = Asking::new(table, context);
        Self {
            occupants: occupants(table),
            rivals: rivals(table),
            tour_table: table.setup.tour.as_ref().map(|game| game.table),
            mode: table.setup.mode,
            rounds: table.setup.rounds,
            are_kinds_hidden: table.setup.wishes.are_hidden,
            remembered: remembered(table),
            need: game.need(),
            round: game.round,
            draws: game.draws,
            hand_sizes: Seat::all(game.rules.seats).map(|seat| game.hand_size(seat)).collect(),
            histories: game.histories.clone(),
            discards: game.discards.clone(),
            out: game.out.clone(),
            standings: game.standings(),
            log: EventLog::recent(table, viewer),
            offer: game.offer.clone(),
            hover: table.gestures.hover,
            is_hot_seat: asking.is_hot_seat(),
            wants_a_look: table.gestures.wants_a_look,
            own: viewer.player().map(|player| own_hand(table, table.seat_of(player))),
            question: asking.question_in_view(viewer),
            deadline: asking.deadline(),
            review: None,
        }
    }

    /// What a Mentalist remembers of a person is part of their profile, and for them alone.
    pub(super) fn keep_memories_of(&mut self, readers: &[PlayerId], table: &OldMaidState) {
        let seats = table.seats_of(readers);
        self.remembered.retain(|(seat, _)| seats.contains(seat));
        if let Some(review) = &mut self.review {
            review.readings.retain(|reading| seats.contains(&reading.human));
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.hand_sizes.len())
    }

    /// The seats that humans sit in.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.occupants[seat].human().is_some())
    }

    pub fn is_over(&self) -> bool {
        self.need == ExpectedStep::Nothing
    }

    /// How long the player who is asked has left, if decisions are timed.
    pub fn time_to_decide(&self, now: Millis) -> Option<Millis> {
        Some(self.deadline?.checked_sub(now)?.min(DECISION_TIME))
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// The seat that is about to draw, and the one that it draws from.
    pub fn next_draw(&self) -> Option<[Seat; 2]> {
        let ExpectedStep::Draw { seat } = self.need else { return None };
        let holder = seat.round_from(self.occupants.len()).rfind(|&it| self.hand_sizes[it] > 0)?;
        Some([seat, holder])
    }

    /// The card that the viewer has just drawn, while they look at their hand at a shared keyboard.
    pub fn card_to_look_at(&self) -> Option<Card> {
        let own = self.own.as_ref().filter(|_| self.is_hot_seat && self.question.is_some())?;
        let draw = self.draws_of_this_round().next().filter(|it| it.drawer() == own.seat)?;
        draw.card.filter(|_| draw.pair.is_none())
    }

    /// The card that was last taken from the viewer in this round.
    pub fn last_loss(&self) -> Option<Card> {
        let own = self.own.as_ref()?;
        self.draws_of_this_round().find(|draw| draw.holder() == own.seat)?.card
    }

    /// The latest first.
    fn draws_of_this_round(&self) -> impl Iterator<Item = &Draw> {
        let events = self.log.events.iter().rev();
        let events = events.take_while(|event| !matches!(event, Event::Dealt { .. }));
        events.filter_map(|event| if let Event::Drew(draw) = event { Some(draw) } else { None })
    }

    pub fn bait(&self) -> Option<usize> {
        self.offer.as_ref()?.bait
    }
}

fn own_hand(table: &OldMaidState, seat: Seat) -> OwnHand {
    let hand = table.seated.view(seat).hand().to_vec();
    OwnHand {
        seat,
        bait: table.gestures.baits[seat].filter(|card| hand.contains(card)),
        hand,
        drawn_by: table.seated.game.next_holder(seat),
    }
}

fn are_kinds_known(table: &OldMaidState) -> bool {
    !table.setup.wishes.are_hidden || table.is_over()
}

fn rivals(table: &OldMaidState) -> Vec<Option<Rival>> {
    let rival = |seat| table.setup.rival(seat).filter(|_| are_kinds_known(table));
    Seat::all(table.setup.players.len()).map(rival).collect()
}

fn occupants(table: &OldMaidState) -> Vec<OccupantView> {
    let is_known = are_kinds_known(table);
    let occupant_view = |occupant: &Occupant| match *occupant {
        Occupant::Human(ref name) => OccupantView::Human(name.clone()),
        Occupant::Cpu(persona) => OccupantView::Cpu(is_known.then_some(persona)),
    };
    table.setup.players.iter().map(occupant_view).collect()
}

/// To say so among hidden kinds would give the Mentalist away.
fn remembered(table: &OldMaidState) -> Vec<(Seat, u32)> {
    let met = table.seats.iter().map(|&seat| (seat, table.setup.memory_of(seat).games));
    met.filter(|&(_, games)| games > 0 && !table.setup.wishes.are_hidden).collect()
}
