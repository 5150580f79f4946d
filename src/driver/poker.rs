//! Fast Fold under the driver.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Game, Moment, Next};
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::entrant::Entrant;
use crate::poker::history::{Entry, HistoryFile};
use crate::poker::league::{self, Event, Floor, League, Length, Pace, Refusal, Setup, Step};
use crate::poker::seat::Seat;
use crate::poker::view::View;
use crate::random::Seed;
use crate::store::results::Finish;
use crate::store::{GameKind, Problem, Trouble};

/// While a human thinks, the other tables are caught up in batches this far apart.
const CATCH_UP: Millis = 250;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PokerSetup {
    #[serde(flatten)]
    pub league: Setup,
    /// Where the humans' hands are written.
    pub history: Option<PathBuf>,
}

pub struct Poker {
    floor: Floor,
    history_path: Option<PathBuf>,
    history: Option<HistoryFile>,
    /// Records that the history file has not taken yet.
    unwritten: Vec<usize>,
}

impl Poker {
    pub fn league(&self) -> &League {
        &self.floor.league
    }

    /// The entrant whom the driver knows by this number.
    pub fn entrant(&self, human: usize) -> Entrant {
        self.league().entrant_of(PlayerId::new(human))
    }

    pub fn name(&self, entrant: Entrant) -> &str {
        self.league().setup.entrants[entrant].name.as_str()
    }

    /// The hand that `human` is in, as they see it.
    pub fn view(&self, human: Entrant) -> Option<View<'_>> {
        let table = self.league().table_of(human)?;
        Some(View::new(&table.hand, table.seat_of(human)?))
    }

    fn pace(&self, moment: Moment) -> Pace {
        match self.league().setup.length {
            Length::Minutes(_) if moment.attended => Pace::Running(moment.now),
            Length::Minutes(_) | Length::Hands(_) => Pace::Stepped,
        }
    }

    /// What the league's clock shows, unless it is played for a number of hands.
    pub fn time_left(&self, moment: Moment) -> Option<Millis> {
        let now = if moment.attended { moment.now.max(self.floor.now) } else { self.floor.now };
        self.league().setup.length.end().map(|end| end.saturating_sub(now))
    }

    /// How long the human to act has left, if there is an action timer.
    pub fn time_to_act(&self, moment: Moment) -> Option<Millis> {
        self.human_to_act()
            .filter(|_| self.is_timed(moment))
            .map(|_| self.floor.action_deadline().saturating_sub(moment.now))
    }
}

impl Game for Poker {
    const KIND: GameKind = GameKind::Poker;
    const HIDES_CARDS: bool = true;
    type Setup = PokerSetup;
    type Step = Step;
    type Event = Event;
    type Refusal = Refusal;

    fn new(PokerSetup { league, history }: PokerSetup, seed: Seed) -> Option<Self> {
        league.is_playable().then(|| Self {
            floor: Floor::new(league, seed),
            history_path: history,
            history: None,
            unwritten: Vec::new(),
        })
    }

    fn rematch(&self, seed: Seed) -> PokerSetup {
        let old = &self.league().setup;
        let humans: Vec<_> = old.humans().cloned().collect();
        PokerSetup {
            league: Setup::new(&humans, old.entrants.len(), old.level, old.length, seed),
            history: self.history_path.clone(),
        }
    }

    fn humans(&self) -> Vec<(usize, &Name)> {
        self.league().setup.humans().enumerate().collect()
    }

    fn level(&self) -> Option<Level> {
        Some(self.league().setup.level)
    }

    fn apply(&mut self, at: Millis, step: &Step) -> Result<Vec<Event>, Refusal> {
        self.floor.apply(at, step)
    }

    fn next(&self, moment: Moment) -> Next<Step> {
        match self.floor.next(self.pace(moment)) {
            league::Next::Step(at, step) => Next::Step(at, step),
            league::Next::Wait { human, until } => Next::Wait {
                human: human.index(),
                until: until.map(|until| until.next_multiple_of(CATCH_UP)),
            },
            league::Next::Over => Next::Over,
        }
    }

    fn human_to_act(&self) -> Option<usize> {
        self.league().player_of(self.league().watched_actor()?).map(PlayerId::index)
    }

    fn is_timed(&self, moment: Moment) -> bool {
        self.pace(moment) != Pace::Stepped
    }

    fn draws_a_crowd(event: &Event) -> bool {
        matches!(event, Event::Finished { watched: true, .. })
    }

    fn stamp(&self, moment: Moment) -> Millis {
        self.floor.time_of_human_step(self.pace(moment))
    }

    fn finishes(&self) -> Vec<Finish> {
        let league = self.league();
        let finish = |(human, name): (usize, &Name)| Finish {
            player: name.clone(),
            place: league.rank_of(self.entrant(human)),
            of: league.accounts.len(),
            drawn: false,
            score: league.accounts[human].net,
        };
        self.humans().into_iter().map(finish).collect()
    }

    fn export(&mut self, events: &[Event]) -> Result<(), Trouble> {
        let finished = |event: &Event| {
            if let Event::Finished { record, .. } = *event { Some(record) } else { None }
        };
        let Some((path, record)) = self.history_path.as_ref().zip(events.iter().find_map(finished))
        else {
            return Ok(());
        };
        self.unwritten.push(record);
        let league = &self.floor.league;
        let entries = self.unwritten.iter().map(|&record| {
            let table = &league.records[record];
            let names = table.lineup.map(|entrant| league.setup.entrants[entrant].name.as_str());
            Entry {
                hand: &table.hand,
                names,
                known: Seat::ALL
                    .into_iter()
                    .filter(|&seat| league.is_human(table.lineup[seat]))
                    .collect(),
            }
        });
        let file = self.history.take().map_or_else(|| HistoryFile::open(path), Ok);
        file.and_then(|file| self.history.insert(file).append(entries))
            .map_err(|error| Problem::unwritable(error).with(path))?;
        self.unwritten.clear();
        Ok(())
    }
}
