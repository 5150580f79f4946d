//! What the humans see happen, and which of them see it. Tables without one are silent.

use std::sync::Arc;

use super::nicknames::EntrantName;
use super::rules::League;
use super::table::{Table, TableProgress, TableView};
use crate::cards::Card;
use crate::player::{PlayerId, Viewer};
use crate::poker::betting::{Action, Street};
use crate::poker::hand::PlayedAction;
use crate::poker::seat::{Seat, Seats};

/// No event holds a hidden card. `npc_is_next` means that whoever sees the event is still at the
/// table, and that an NPC is to act there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Dealt {
        npc_is_next: bool,
    },
    Acted {
        name: EntrantName,
        played: PlayedAction,
        npc_is_next: bool,
    },
    FoldedOutOfTurn {
        name: EntrantName,
    },
    Revealed {
        street: Street,
        board: Vec<Card>,
        npc_is_next: bool,
    },
    /// A street is dealt after the last of the betting. `table` is the finished hand.
    RunOut {
        street: Street,
        table: Arc<TableView>,
    },
    Finished(Arc<TableView>),
    /// The viewer's own time ran out.
    TimedOut,
    Closed,
}

impl Event {
    /// How long it takes to follow, in milliseconds at normal speed.
    pub fn pause(&self) -> u64 {
        match self {
            Self::Finished(table) if table.hand.shown().is_empty() => 1000,
            Self::Finished(_) => 3500,
            Self::RunOut { .. } => 900,
            Self::Acted { played, npc_is_next: true, .. } if played.action == Action::Fold => 300,
            Self::Dealt { npc_is_next: true }
            | Self::Acted { npc_is_next: true, .. }
            | Self::Revealed { npc_is_next: true, .. } => 500,
            _ => 0,
        }
    }

    /// Whether it is part of a hand's ending, which is not to be hurried past.
    pub fn must_be_read(&self) -> bool {
        matches!(self, Self::RunOut { .. } | Self::Finished(_))
    }
}

/// An event, and the players who witness it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WitnessedEvent {
    pub event: Event,
    pub witnesses: Vec<PlayerId>,
}

impl WitnessedEvent {
    pub fn seen_by(&self, viewer: Viewer) -> Option<Event> {
        self.witnesses.contains(&viewer.follows()).then(|| self.event.clone())
    }
}

pub(super) fn of_closing(league: &League) -> Vec<WitnessedEvent> {
    tell(league.players().collect(), [Event::Closed])
}

pub(super) fn of_time_out(player: PlayerId) -> Vec<WitnessedEvent> {
    tell(vec![player], [Event::TimedOut])
}

pub(super) fn of_deal(league: &League, table: &Table) -> Vec<WitnessedEvent> {
    let event = Event::Dealt { npc_is_next: npc_is_next(table) };
    tell(league.audience(table, table.watchers()), [event])
}

/// What came of `seat`'s action, which took `table` on from `before`.
pub(super) fn of_action(
    league: &League,
    table: &Table,
    seat: Seat,
    before: TableProgress,
) -> Vec<WitnessedEvent> {
    if before.watchers.is_empty() {
        return Vec::new();
    }
    let name = |seat: Seat| league.shown_name(table.lineup[seat]);
    let actor = league.audience(table, Seats::NONE.with(seat));
    let actions = &table.hand.log[before.actions..];
    if actions.is_empty() {
        return tell(actor, [Event::FoldedOutOfTurn { name: name(seat) }]);
    }
    let acted = |npc_is_next| {
        let event = move |&played: &PlayedAction| Event::Acted {
            name: name(played.spot.seat),
            played,
            npc_is_next,
        };
        actions.iter().map(event)
    };
    let staying = league.audience(table, table.watchers());
    // Whoever folds is at another table before the next card comes, and nothing delays them.
    let leaving = actor.into_iter().filter(|player| !staying.contains(player)).collect();
    let mut news = tell(leaving, acted(false));
    news.extend(tell(
        staying,
        acted(npc_is_next(table)).chain(sequel(league, table, before.street)),
    ));
    news
}

/// The streets dealt after `since`, and the end of the hand if it has come.
fn sequel(league: &League, table: &Table, since: Street) -> Vec<Event> {
    let hand = &table.hand;
    let dealt =
        Street::ALL.into_iter().filter(|&street| since < street && street <= hand.betting.street);
    if hand.is_over() {
        let finished = Arc::new(league.seen(table.number, table.lineup, hand, None));
        let mut events: Vec<_> =
            dealt.map(|street| Event::RunOut { street, table: Arc::clone(&finished) }).collect();
        events.push(Event::Finished(finished));
        return events;
    }
    let revealed = |street| Event::Revealed {
        street,
        board: hand.deal.board(street).to_vec(),
        npc_is_next: npc_is_next(table),
    };
    dealt.map(revealed).collect()
}

fn npc_is_next(table: &Table) -> bool {
    !table.hand.is_over() && !table.waits_for_a_human()
}

fn tell(witnesses: Vec<PlayerId>, events: impl IntoIterator<Item = Event>) -> Vec<WitnessedEvent> {
    if witnesses.is_empty() {
        return Vec::new();
    }
    events.into_iter().map(|event| WitnessedEvent { event, witnesses: witnesses.clone() }).collect()
}
