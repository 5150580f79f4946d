//! Fast Fold in a room.

use std::borrow::Cow;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::config::HostRules;
use super::game::{ExportCheck, Game, Next, PlayContext, Protocol, TurnId};
use super::pause::Pause;
use crate::Millis;
use crate::level::Level;
use crate::name::Name;
use crate::player::{PlayerId, Viewer};
use crate::poker::betting::Action;
use crate::poker::history::{GameHistory, NamedHand, phh_text};
use crate::poker::league::{
    self, ClockMode, DecisionId, Event, Intent, League, LeagueLength, LeagueRunner, LeagueView,
    Refusal, Seating, Setup, Step, WitnessedEvent,
};
use crate::random::{GameSeed, Seed};
use crate::store::results::Finish;
use crate::store::step_log::Progress;
use crate::store::{FileError, FileProblem, GameId, GameKind};
use crate::task::{Task, Waker};

/// Friends who have all been gone for so long have finished, and should have their room back.
const DESERTED_FOR: Millis = 5 * 60_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PokerSetup {
    #[serde(flatten)]
    pub league: Setup,
    /// Where the humans' hands are written.
    pub history: Option<PathBuf>,
}

pub struct Poker {
    floor: LeagueRunner,
    deliberations: Vec<(DecisionId, Task<Action>)>,
    history_path: Option<PathBuf>,
    history: Option<GameHistory>,
    /// How many hands the history was last asked to take.
    exported: usize,
    /// How many hands release 1 may have written to it.
    from_format_1: usize,
}

impl Poker {
    pub(super) fn league(&self) -> &League {
        &self.floor.league
    }

    fn pace(&self, context: PlayContext<'_>) -> ClockMode {
        match self.league().setup.length {
            _ if context.is_shared => ClockMode::Running,
            LeagueLength::Minutes(_) if context.attended => ClockMode::Running,
            LeagueLength::Minutes(_) | LeagueLength::Hands(_) => ClockMode::Stepped,
        }
    }

    /// The humans' finished hands as a `.phhs` file, with the hole cards of `readers`.
    pub(super) fn phh(&self, id: &GameId, readers: &[PlayerId]) -> String {
        let league = self.league();
        let entries = (0..league.records.len()).map(|index| entry(league, index, readers));
        // On a host, other people's hands were played at tables out of sight.
        let entries = entries.filter(|entry| !league.setup.is_shared || entry.hero.is_some());
        phh_text(id.as_str(), entries)
    }
}

fn entry<'a>(league: &'a League, index: usize, readers: &[PlayerId]) -> NamedHand<'a> {
    let record = &league.records[index];
    let seat_of = |&reader: &PlayerId| record.seat_of(league.entrant_of(reader));
    NamedHand {
        hand: Cow::Owned(record.hand()),
        names: record.lineup.map(|entrant| league.name_of(entrant).as_str()),
        known: readers.iter().filter_map(seat_of).collect(),
        hero: readers.first().and_then(seat_of),
    }
}

impl Protocol for Poker {
    const KIND: GameKind = GameKind::Poker;
    type Intent = Intent;
    type Refusal = Refusal;
    type Event = Event;
    type View = LeagueView;
}

impl Game for Poker {
    const HIDES_CARDS: bool = true;
    type Setup = PokerSetup;
    type Step = Step;
    type News = WitnessedEvent;

    fn new(PokerSetup { league, history }: PokerSetup, seed: GameSeed) -> Option<Self> {
        league.is_playable().then(|| Self {
            floor: LeagueRunner::new(league, seed),
            deliberations: Vec::new(),
            history_path: history,
            history: None,
            exported: 0,
            from_format_1: 0,
        })
    }

    fn obey_house(PokerSetup { league, .. }: &mut PokerSetup, host_rules: &HostRules) {
        league.is_shared = host_rules.is_shared();
        if league.is_shared && league.seating == Seating::InTurn {
            league.seating = Seating::Free;
        }
        for (npc, name) in league.renamings(&*host_rules.is_taken) {
            league.entrants[npc].name = name;
        }
    }

    fn was_begun_in(&mut self, format: u64) {
        if format == 1 {
            self.from_format_1 = self.league().records.len();
        }
    }

    fn rematch(&self, seed: Seed) -> PokerSetup {
        PokerSetup { league: self.league().setup.rematch(seed), history: self.history_path.clone() }
    }

    fn players(&self) -> Vec<Name> {
        self.league().setup.humans().cloned().collect()
    }

    fn level(&self) -> Option<Level> {
        Some(self.league().setup.level)
    }

    fn step_for(&self, by: PlayerId, intent: Intent, _: PlayContext<'_>) -> Result<Step, Refusal> {
        self.floor.step_for(by, intent)
    }

    fn steps_to_free_names(&self, host_rules: &HostRules) -> Vec<Step> {
        let renamings = self.league().setup.renamings(&*host_rules.is_taken);
        renamings.into_iter().map(|(npc, name)| Step::Rename(npc, name)).collect()
    }

    fn step_on_leaving(&self, player: PlayerId) -> Option<Step> {
        let league = self.league();
        (league.setup.is_shared && !league.closed).then(|| Step::SitOut(league.entrant_of(player)))
    }

    fn step_on_arriving(&self, player: PlayerId) -> Option<Step> {
        self.floor.step_for(player, Intent::ComeBack).ok()
    }

    fn apply(&mut self, at: Millis, step: &Step) -> Result<Vec<WitnessedEvent>, Refusal> {
        self.floor.apply(at, step)
    }

    fn think_aside(&mut self, waker: &Waker) {
        for deliberation in self.floor.hand_out() {
            let occasion = deliberation.occasion;
            self.deliberations.push((occasion, Task::spawn(waker, |_| deliberation.decide())));
        }
        self.deliberations.retain(|(occasion, task)| {
            task.finished().inspect(|&action| self.floor.take_back(*occasion, action)).is_none()
        });
    }

    fn next(&self, context: PlayContext<'_>) -> Next<Step> {
        let closes_at = context.deserted_since().map(|since| since + DESERTED_FOR);
        let closes_at = closes_at.filter(|_| !self.league().closed);
        if closes_at.is_some_and(|time| time <= context.now) {
            return Next::Step(self.floor.now, Step::Close);
        }
        let ready_at = |player: PlayerId| context.ready_at[player.index()];
        match self.floor.next(self.pace(context), context.now, ready_at) {
            league::NextStep::Step(at, step) => Next::Step(at, step),
            league::NextStep::Wait { until } => {
                Next::Wait { until: until.into_iter().chain(closes_at).min() }
            }
            league::NextStep::Over => Next::Over,
        }
    }

    fn is_asked(&self, player: PlayerId, _: PlayContext<'_>) -> bool {
        self.floor.is_asked(player)
    }

    fn needs_keyboard(&self, player: PlayerId, _: PlayContext<'_>) -> bool {
        self.floor.needs_keyboard(player)
    }

    fn turn_of(&self, player: PlayerId) -> TurnId {
        TurnId(self.floor.turn_of(player))
    }

    fn view(&self, viewer: Viewer, context: PlayContext<'_>) -> LeagueView {
        self.floor.view(viewer, self.pace(context))
    }

    fn seen_by(&self, news: &WitnessedEvent, viewer: Viewer) -> Option<Event> {
        news.seen_by(viewer)
    }

    fn pause_after(&self, event: &Event) -> Pause {
        if event.must_be_read() {
            Pause::Reading(event.pause())
        } else {
            Pause::Brief(event.pause())
        }
    }

    fn is_timed(&self, context: PlayContext<'_>) -> bool {
        self.pace(context) == ClockMode::Running
    }

    fn time_of_step(&self, by: Option<PlayerId>, context: PlayContext<'_>) -> Millis {
        by.map_or(self.floor.now, |by| self.floor.time_of_step(by, self.pace(context), context.now))
    }

    fn is_over(&self) -> bool {
        self.league().is_over()
    }

    fn progress(&self) -> Progress {
        let league = self.league();
        let first = league.players().next();
        let played = first.map_or(0, |player| league.accounts[league.entrant_of(player)].hands);
        match league.setup.length {
            LeagueLength::Hands(of) => Progress::Hands { played, of: Some(of), minutes_left: None },
            LeagueLength::Minutes(minutes) => {
                let gone = u32::try_from(self.floor.now / 60_000).unwrap_or(u32::MAX);
                let minutes_left = Some(minutes.saturating_sub(gone));
                Progress::Hands { played, of: None, minutes_left }
            }
        }
    }

    fn finishes(&self) -> Vec<Finish> {
        Finish::all_in(self.league())
    }

    fn condensed(&self) -> Option<Vec<(Millis, Step)>> {
        Some(self.floor.condensed())
    }

    fn export(&mut self, id: &GameId, check: ExportCheck) -> Result<(), FileError> {
        let league = &self.floor.league;
        let hands = league.records.len();
        let Some(path) = &self.history_path else { return Ok(()) };
        if check == ExportCheck::IfNew && hands == self.exported {
            return Ok(());
        }
        self.exported = hands;
        let history = self.history.get_or_insert_with(|| {
            let mut history = GameHistory::new(path, id.as_str());
            history.already_written(self.from_format_1);
            history
        });
        let everyone: Vec<_> = league.players().collect();
        let written = history.bring_up_to_date(hands, |index| entry(league, index, &everyone));
        written.map_err(|error| FileProblem::unwritable(error).with(path))
    }
}
