//! All that one viewer knows of a league.

use super::opponent_stats::OpponentStats;
use super::result::LeagueResult;
use super::runner::LeagueRunner;
use super::scheduler::ClockMode;
use super::setup::{LeagueLength, Seating};
use super::standings::{LeaderboardRow, PlayerStanding};
use super::table::{LegalActions, TableView};
use crate::Millis;
use crate::level::Level;
use crate::player::{PlayerId, Viewer};
use crate::poker::TABLE;
use crate::poker::entrant::Entrant;
use crate::poker::view::{PublicSeat, PublicView, View};

const LEADERS: usize = 10;

/// It owns what it holds, and holds no card that its viewer may not see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeagueView {
    pub viewer: Viewer,
    pub level: Level,
    pub length: LeagueLength,
    pub entrants: usize,
    /// The hand that the followed player is in; when the humans sit together, that any is in.
    pub table: Option<TableView>,
    /// None unless the followed player is in that hand, and this screen answers for them.
    pub options: Option<LegalActions>,
    /// The followed player's.
    pub own: PlayerStanding,
    /// Of everyone at the followed player's keyboard, in the players' order.
    pub keyboard: Vec<PlayerStanding>,
    pub leaders: Vec<LeaderboardRow>,
    /// Whether the viewer is dealt no hands until they come back.
    pub is_sitting_out: bool,
    /// Whether no new hand will start.
    pub is_closed: bool,
    /// Once the league is over.
    pub outcome: Option<LeagueResult>,
    /// The followed player's latest finished hand.
    pub last_hand: Option<TableView>,
    /// By seat at `table`: what the viewer has seen of whoever sits there.
    pub habits: [OpponentStats; TABLE],
    seating: Seating,
    clock: LeagueClock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LeagueClock {
    /// With the followed player's deadline, if it is their turn.
    Running {
        deadline: Option<Millis>,
    },
    StandingAt(Millis),
}

impl LeagueView {
    /// What the league's clock shows at the room's time `now`, unless it is played for a number of hands.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        let now = match self.clock {
            LeagueClock::Running { .. } => now,
            LeagueClock::StandingAt(time) => time,
        };
        self.length.end().map(|end| end.saturating_sub(now))
    }

    /// How long the followed player has left, if it is their turn and there is an action timer.
    pub fn time_to_act(&self, now: Millis) -> Option<Millis> {
        match self.clock {
            LeagueClock::Running { deadline } => {
                deadline.map(|deadline| deadline.saturating_sub(now))
            }
            LeagueClock::StandingAt(_) => None,
        }
    }

    /// The hand that the viewer is in, from their seat, and what they may do in it.
    pub fn seated(&self) -> Option<(View<'_>, LegalActions)> {
        self.table.as_ref()?.hand.own_view().zip(self.options)
    }

    /// The same without the cards, which are face down while everyone at a shared keyboard looks on.
    pub fn deciding(&self) -> Option<(PublicSeat<'_>, LegalActions)> {
        let table = self.table.as_ref()?;
        let seat = table.seat_of(self.viewer.follows())?;
        Some((PublicSeat { table: PublicView::new(&table.hand), seat }, self.options?))
    }

    /// Whether several people follow one table on this screen.
    pub fn is_hot_seat(&self) -> bool {
        self.seating == Seating::Together && self.keyboard.len() > 1
    }

    pub fn is_at_keyboard(&self, entrant: Entrant) -> bool {
        self.keyboard.iter().any(|player| player.standing.entrant == entrant)
    }

    /// A finished hand from an event, with the viewer's own cards in it if it was their last.
    pub fn with_own_cards(&self, finished: &TableView) -> TableView {
        let mut table = finished.clone();
        if let Some(last) = self.last_hand.as_ref().filter(|last| last.number == finished.number)
            && let Some(own) = last.hand.own_view()
        {
            table.hand = table.hand.holding(own.seat, own.hole);
        }
        table
    }
}

impl LeagueRunner {
    pub fn view(&self, viewer: Viewer, clock_mode: ClockMode) -> LeagueView {
        self.view_answering_for(viewer.player(), viewer, clock_mode)
    }

    /// For a decision of `player`'s that everyone at the keyboard watches. It has no hole cards.
    pub fn view_in_the_open(&self, player: PlayerId, clock_mode: ClockMode) -> LeagueView {
        self.view_answering_for(Some(player), Viewer::Beside(player), clock_mode)
    }

    fn view_answering_for(
        &self,
        player: Option<PlayerId>,
        viewer: Viewer,
        clock_mode: ClockMode,
    ) -> LeagueView {
        let league = &self.league;
        let followed = viewer.follows();
        let seated = player.and_then(|player| league.seat_of(league.entrant_of(player)));
        let own = PlayerStanding::of(league, followed);
        // A standing takes a look at every table, so none is worked out twice.
        let standing_of = |player| {
            if player == followed { own.clone() } else { PlayerStanding::of(league, player) }
        };
        let keyboard = self.at_the_keyboard_of(followed).into_iter().map(standing_of).collect();
        LeagueView {
            viewer,
            level: league.setup.level,
            length: league.setup.length,
            entrants: league.accounts.len(),
            table: self.table_in_view(viewer),
            options: seated.map(|(table, seat)| table.options(seat)),
            own,
            keyboard,
            leaders: LeaderboardRow::leaders(league, LEADERS),
            is_sitting_out: player.is_some_and(|player| self.may_come_back(player)),
            is_closed: league.closed,
            outcome: league
                .is_over()
                .then(|| self.outcomes.get(league, &self.reports_open_to(viewer))),
            clock: match clock_mode {
                ClockMode::Running => LeagueClock::Running { deadline: self.deadline_of(followed) },
                ClockMode::Stepped => LeagueClock::StandingAt(self.now),
            },
            last_hand: self.last_hand_of(viewer),
            seating: league.setup.seating,
            habits: seated.map_or_else(Default::default, |(table, _)| {
                league.humans[followed.index()].acquaintances.at(&table.lineup)
            }),
        }
    }

    fn table_in_view(&self, viewer: Viewer) -> Option<TableView> {
        let league = &self.league;
        let table = match league.setup.seating {
            Seating::Together => league.watched().next(),
            Seating::InTurn | Seating::Free => self.table_of(viewer.follows()),
        }?;
        let seat = viewer.player().and_then(|player| table.seat_of(league.entrant_of(player)));
        Some(league.seen(table.number, table.lineup, &table.hand, seat))
    }

    fn at_the_keyboard_of(&self, player: PlayerId) -> Vec<PlayerId> {
        if self.league.setup.is_shared { vec![player] } else { self.league.players_beside(player) }
    }

    /// Those who shared a keyboard go over their hands together.
    fn reports_open_to(&self, viewer: Viewer) -> Vec<PlayerId> {
        let setup = &self.league.setup;
        if setup.is_shared || setup.seating == Seating::Free {
            viewer.player().into_iter().collect()
        } else {
            self.league.players().collect()
        }
    }

    fn last_hand_of(&self, viewer: Viewer) -> Option<TableView> {
        let record = self.league.records_of(viewer.follows()).next_back()?;
        let seat = viewer.player().and_then(|it| record.seat_of(self.league.entrant_of(it)));
        Some(self.league.seen(record.number, record.lineup, &record.hand(), seat))
    }
}
