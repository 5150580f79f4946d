//! Fast Fold under the driver.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Game, Moment, Next, Session};
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::player::{PlayerId, Viewer};
use crate::poker::history::{Entry, HistoryFile};
use crate::poker::league::{
    self, Event, Floor, Intent, League, LeagueView, Length, Pace, Refusal, Setup, Step,
};
use crate::random::Seed;
use crate::store::results::Finish;
use crate::store::{GameKind, Problem, Trouble};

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
    /// The record that the latest step made.
    just_finished: Option<usize>,
}

impl Poker {
    fn league(&self) -> &League {
        &self.floor.league
    }

    fn pace(&self, moment: Moment) -> Pace {
        match self.league().setup.length {
            Length::Minutes(_) if moment.attended => Pace::Running,
            Length::Minutes(_) | Length::Hands(_) => Pace::Stepped,
        }
    }

    fn asked(&self) -> Option<PlayerId> {
        self.league().players().find(|&player| self.floor.is_asked(player))
    }
}

impl Session<Poker> {
    /// For whoever has the keyboard, or else for someone beside `follows`.
    pub fn view(&self, follows: PlayerId) -> LeagueView {
        let viewer =
            self.viewer().map(PlayerId::new).map_or(Viewer::Beside(follows), Viewer::Player);
        self.game.floor.view(viewer, self.game.pace(self.moment()))
    }

    pub fn step_for(&self, intent: Intent) -> Result<Step, Refusal> {
        let player = self.viewer().map(PlayerId::new).ok_or(Refusal::NotSeated)?;
        self.game.floor.step_for(player, intent)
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
            just_finished: None,
        })
    }

    fn rematch(&self, seed: Seed) -> PokerSetup {
        PokerSetup { league: self.league().setup.rematch(seed), history: self.history_path.clone() }
    }

    fn humans(&self) -> Vec<(usize, &Name)> {
        self.league().setup.humans().enumerate().collect()
    }

    fn level(&self) -> Option<Level> {
        Some(self.league().setup.level)
    }

    fn apply(&mut self, at: Millis, step: &Step) -> Result<Vec<Event>, Refusal> {
        let records = self.league().records.len();
        let news = self.floor.apply(at, step)?;
        self.just_finished = (self.league().records.len() > records).then_some(records);
        // The humans sit together, so all see the same.
        Ok(news.iter().filter_map(|news| news.seen_by(Viewer::Beside(PlayerId::FIRST))).collect())
    }

    fn next(&self, moment: Moment) -> Next<Step> {
        match self.floor.next(self.pace(moment), moment.now, |_| 0) {
            league::Next::Step(at, step) => Next::Step(at, step),
            league::Next::Wait { until } => {
                Next::Wait { human: self.human_to_act().unwrap_or(0), until }
            }
            league::Next::Over => Next::Over,
        }
    }

    fn human_to_act(&self) -> Option<usize> {
        self.asked().map(PlayerId::index)
    }

    fn is_timed(&self, moment: Moment) -> bool {
        self.pace(moment) != Pace::Stepped
    }

    fn draws_a_crowd(event: &Event) -> bool {
        matches!(event, Event::Finished(_))
    }

    fn stamp(&self, moment: Moment) -> Millis {
        self.floor.time_of_step(
            self.asked().unwrap_or(PlayerId::FIRST),
            self.pace(moment),
            moment.now,
        )
    }

    fn finishes(&self) -> Vec<Finish> {
        let finish = |player| {
            let standing = self.league().standing_of(player).standing;
            Finish {
                player: standing.name,
                place: standing.place,
                of: self.league().accounts.len(),
                drawn: false,
                score: standing.net,
            }
        };
        self.league().players().map(finish).collect()
    }

    fn has_more_to_export(&self) -> bool {
        self.history_path.is_some() && self.just_finished.is_some()
    }

    fn export(&mut self, _: &[Event]) -> Result<(), Trouble> {
        let Some((path, record)) = self.history_path.as_ref().zip(self.just_finished.take()) else {
            return Ok(());
        };
        self.unwritten.push(record);
        let league = &self.floor.league;
        let records = self.unwritten.iter().map(|&record| &league.records[record]);
        let hands: Vec<_> = records.map(|record| (record.lineup, record.hand())).collect();
        let entries = hands.iter().map(|(lineup, hand)| Entry {
            hand,
            names: lineup.map(|entrant| league.name_of(entrant).as_str()),
            known: league.human_seats(lineup),
        });
        let file = self.history.take().map_or_else(|| HistoryFile::open(path), Ok);
        file.and_then(|file| self.history.insert(file).append(entries))
            .map_err(|error| Problem::unwritable(error).with(path))?;
        self.unwritten.clear();
        Ok(())
    }
}
