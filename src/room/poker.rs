//! Fast Fold in a room.

use std::borrow::Cow;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::config::RoomConfig;
use super::game::{
    ExportCheck, Game, GameInfo, GameProgress, HostEvent, IntentResult, KeyboardNeed, Next,
    PlayerStatus, Protocol, TurnId,
};
use super::pacing::Pacing;
use super::play_context::PlayContext;
use crate::Millis;
use crate::player::{PlayerId, Viewer};
use crate::poker::betting::Action;
use crate::poker::history::{GameHistory, NamedHand, phh_text};
use crate::poker::league::{
    self, ClockMode, DecisionId, Event, Intent, League, LeagueLength, LeagueRunner, LeagueView,
    Refusal, Seating, Setup, Step, WitnessedEvent,
};
use crate::random::{GameSeed, Seed};
use crate::store::game_options::GameOptions;
use crate::store::results::Finish;
use crate::store::settings;
use crate::store::step_log::Progress;
use crate::store::{FileError, FileProblem, GameId, GameKind};
use crate::task::{Task, Waker, backlog};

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
    runner: LeagueRunner,
    deliberations: Vec<(DecisionId, Task<Action>)>,
    /// Who has asked to see their cards again, and in which of their turns.
    look: Option<(PlayerId, u64)>,
    history_path: Option<PathBuf>,
    history: Option<GameHistory>,
    /// How many hands the history was last asked to take.
    exported: usize,
    /// How many hands release 1 may have written to it.
    from_format_1: usize,
}

impl Poker {
    /// Brings a new league within the rules of its host, if it has one.
    pub fn fit_to_room(mut setup: PokerSetup, config: &RoomConfig) -> PokerSetup {
        let Some(host_rules) = &config.host_rules else { return setup };
        let league = &mut setup.league;
        league.is_shared = host_rules.is_shared();
        if league.is_shared && league.seating == Seating::InTurn {
            league.seating = Seating::Free;
        }
        for (npc, name) in league.renamings(&*host_rules.is_taken) {
            league.entrants[npc].name = name;
        }
        setup
    }

    /// For a league that has just been replayed from a save that was begun in `format`.
    pub(super) fn was_begun_in(&mut self, format: u64) {
        if format == 1 {
            self.from_format_1 = self.league().records.len();
        }
    }

    pub(super) fn league(&self) -> &League {
        &self.runner.league
    }

    fn clock_mode(&self, context: PlayContext<'_>) -> ClockMode {
        match self.league().setup.length {
            _ if context.is_shared => ClockMode::Running,
            LeagueLength::Minutes(_) if context.attended => ClockMode::Running,
            LeagueLength::Minutes(_) | LeagueLength::Hands(_) => ClockMode::Stepped,
        }
    }

    /// Friends at one table look at their cards in private once in a hand, and after that only when
    /// they ask to. A script has nothing to hide from itself, and is always shown the cards.
    fn keyboard_for(&self, player: PlayerId, context: PlayContext<'_>) -> KeyboardNeed {
        let league = self.league();
        let is_hot_seat = context.attended
            && context.one_link
            && league.setup.seating == Seating::Together
            && league.players().count() > 1;
        let wants_a_look = self.look == Some((player, self.runner.turn_of(player)));
        if !self.runner.needs_keyboard(player) {
            KeyboardNeed::None
        } else if is_hot_seat && self.runner.has_had_a_turn(player) && !wants_a_look {
            KeyboardNeed::InTheOpen
        } else {
            KeyboardNeed::Alone
        }
    }

    /// Starts and collects the NPCs' slow decisions, during which the other tables play on.
    fn deliberate(&mut self, waker: &Waker, is_hosted: bool) {
        self.deliberations.retain(|(id, task)| {
            if let Some(action) = task.finished() {
                self.runner.take_back(*id, action);
            }
            self.runner.awaits(*id)
        });
        for decision in self.runner.hand_out() {
            let id = decision.id;
            if is_hosted && !decision.may_wait_behind(backlog()) {
                self.runner.take_back(id, decision.decide_by_the_blueprint());
            } else {
                self.deliberations.push((id, Task::spawn(waker, |_| decision.decide())));
            }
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
            runner: LeagueRunner::new(league, seed),
            deliberations: Vec::new(),
            look: None,
            history_path: history,
            history: None,
            exported: 0,
            from_format_1: 0,
        })
    }

    fn rematch(&self, seed: Seed, config: &RoomConfig) -> PokerSetup {
        let league = self.league().setup.rematch(seed);
        Self::fit_to_room(PokerSetup { league, history: self.history_path.clone() }, config)
    }

    fn rematch_options(&self, _: PlayerId) -> GameOptions {
        let setup = &self.league().setup;
        let mut options = GameOptions {
            entrants: setup.entrants.len(),
            stacks: setup.stacks,
            seating: (setup.seating != Seating::Together).then_some(settings::Seating::Apart),
            ..GameOptions::default()
        };
        match setup.length {
            LeagueLength::Hands(hands) => options.hands = Some(hands as usize),
            LeagueLength::Minutes(minutes) => options.minutes = minutes as usize,
        }
        options
    }

    /// An onlooker follows one player, and so would see them leave a table on folding out of turn.
    fn may_be_watched(&self) -> bool {
        self.league().setup.seating == Seating::Together
    }

    fn info(&self) -> GameInfo {
        let setup = &self.league().setup;
        GameInfo {
            players: setup.humans().cloned().collect(),
            level: Some(setup.level),
            is_practice: false,
        }
    }

    fn respond(
        &mut self,
        by: PlayerId,
        intent: Intent,
        context: PlayContext<'_>,
    ) -> Result<IntentResult<Step>, Refusal> {
        if intent == Intent::Look {
            self.look = Some((by, self.runner.turn_of(by)));
            return Ok(IntentResult::Gesture);
        }
        let step = self.runner.step_for(by, intent)?;
        Ok(IntentResult::Step(
            self.runner.time_of_step(by, self.clock_mode(context), context.now),
            step,
        ))
    }

    fn apply(&mut self, at: Millis, step: &Step) -> Result<Vec<WitnessedEvent>, Refusal> {
        self.runner.apply(at, step)
    }

    fn next(&mut self, context: PlayContext<'_>) -> Next<Step> {
        if let Some(waker) = context.waker {
            self.deliberate(waker, context.is_hosted);
        }
        let closes_at = context.deserted_since().map(|since| since + DESERTED_FOR);
        let closes_at = closes_at.filter(|_| !self.league().closed);
        if closes_at.is_some_and(|time| time <= context.now) {
            return Next::Step(self.runner.now, Step::Close);
        }
        let ready_at = |player: PlayerId| context.ready_at[player.index()];
        match self.runner.next(self.clock_mode(context), context.now, ready_at) {
            league::NextStep::Step(at, step) => Next::Step(at, step),
            league::NextStep::Wait { until } => {
                Next::Wait { until: until.into_iter().chain(closes_at).min() }
            }
            league::NextStep::Over => Next::Over,
        }
    }

    fn status_of(&self, player: PlayerId, context: PlayContext<'_>) -> PlayerStatus {
        PlayerStatus {
            turn: TurnId(self.runner.turn_of(player)),
            is_asked: self.runner.is_asked(player),
            keyboard: self.keyboard_for(player, context),
        }
    }

    fn view(&self, viewer: Viewer, context: PlayContext<'_>) -> LeagueView {
        let is_in_the_open =
            |&it: &PlayerId| self.keyboard_for(it, context) == KeyboardNeed::InTheOpen;
        // A host's league has hundreds of players, and no shared keyboard.
        match context.one_link.then(|| self.league().players().find(is_in_the_open)).flatten() {
            Some(player) => self.runner.view_in_the_open(player, self.clock_mode(context)),
            None => self.runner.view(viewer, self.clock_mode(context)),
        }
    }

    fn seen_by(&self, news: &WitnessedEvent, viewer: Viewer) -> Option<(Event, Pacing)> {
        let event = news.seen_by(viewer)?;
        let length = event.pause();
        let pause =
            if event.must_be_read() { Pacing::Reading(length) } else { Pacing::Brief(length) };
        Some((event, pause))
    }

    fn is_timed(&self, context: PlayContext<'_>) -> bool {
        self.clock_mode(context) == ClockMode::Running
    }

    fn is_over(&self) -> bool {
        self.league().is_over()
    }

    fn progress(&self) -> GameProgress {
        let league = self.league();
        let first = league.players().next();
        let played = first.map_or(0, |player| league.accounts[league.entrant_of(player)].hands);
        let shown = match league.setup.length {
            LeagueLength::Hands(of) => Progress::Hands { played, of: Some(of), minutes_left: None },
            LeagueLength::Minutes(minutes) => {
                let gone = u32::try_from(self.runner.now / 60_000).unwrap_or(u32::MAX);
                let minutes_left = Some(minutes.saturating_sub(gone));
                Progress::Hands { played, of: None, minutes_left }
            }
        };
        GameProgress { shown, milestone: None }
    }

    fn finishes(&self) -> Vec<Finish> {
        Finish::all_in(self.league())
    }

    fn steps_after(&self, event: HostEvent<'_>) -> Vec<Step> {
        let league = self.league();
        match event {
            HostEvent::Arrived(player) => {
                self.runner.step_for(player, Intent::ComeBack).into_iter().collect()
            }
            HostEvent::Left(player) if league.setup.is_shared && !league.closed => {
                vec![Step::SitOut(league.entrant_of(player))]
            }
            HostEvent::Left(_) => Vec::new(),
            HostEvent::NameTaken(is_taken) => {
                let renamings = league.setup.renamings(is_taken);
                renamings.into_iter().map(|(npc, name)| Step::Rename(npc, name)).collect()
            }
        }
    }

    fn condensed(&self) -> Option<Vec<(Millis, Step)>> {
        Some(self.runner.condensed())
    }

    fn export(&mut self, id: &GameId, check: ExportCheck) -> Result<(), FileError> {
        let league = &self.runner.league;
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
