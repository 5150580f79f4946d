//! What the runner does next: who is dealt, who acts, and when.

use super::npc_jobs::NpcJob;
use super::runner::LeagueRunner;
use super::setup::{LeagueLength, Seating};
use super::step::Step;
use super::table::Table;
use crate::Millis;
use crate::player::PlayerId;
use crate::poker::TABLE;
use crate::poker::betting::Action;
use crate::poker::entrant::Entrant;

/// What a decision at a human's table costs on a stepped clock.
const HUMAN_DECISION: Millis = 3_000;
const WATCHED_DECISION: Millis = 500;
/// While the humans think or read, the other tables are caught up in batches this far apart.
const CATCH_UP: Millis = 250;
/// On a host nobody is dealt more often than this, so that a script cannot flood the league.
const BETWEEN_DEALS: Millis = 250;

/// How the league's clock moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockMode {
    /// With the room's.
    Running,
    /// By a fixed cost for each decision.
    Stepped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// At this time on the league's clock.
    Step(Millis, Step),
    /// Ask again at `until` on the room's clock, or when a player has acted.
    Wait {
        until: Option<Millis>,
    },
    Over,
}

impl LeagueRunner {
    /// `now` is the room's time, and `ready_at` gives the room's time at which a player will have
    /// been shown everything so far.
    pub fn next(
        &self,
        clock_mode: ClockMode,
        now: Millis,
        ready_at: impl Fn(PlayerId) -> Millis,
    ) -> NextStep {
        if self.league.is_over() {
            return NextStep::Over;
        }
        let readiness = HumanReadiness { runner: self, ready_at: &ready_at };
        match clock_mode {
            ClockMode::Running => {
                let agenda = Scheduler::running(self, now.max(self.now), &readiness);
                agenda
                    .step()
                    .unwrap_or_else(|| NextStep::Wait { until: agenda.wakes_at(&readiness) })
            }
            // The order of steps must not depend on how fast they are shown, so all wait for the first.
            ClockMode::Stepped => match Scheduler::stepped(self).step() {
                Some(NextStep::Step(_, step)) if readiness.for_step(&step) > now => {
                    NextStep::Wait { until: Some(readiness.for_step(&step)) }
                }
                next => next.unwrap_or(NextStep::Wait { until: None }),
            },
        }
    }

    /// The league's time for a step that `player` takes now.
    pub fn time_of_step(&self, player: PlayerId, clock_mode: ClockMode, now: Millis) -> Millis {
        let time = match clock_mode {
            ClockMode::Running => now,
            ClockMode::Stepped => {
                self.table_of(player).map_or(0, |table| table.turn_began + HUMAN_DECISION)
            }
        };
        time.max(self.now)
    }
}

/// When the humans will be ready for each thing that they have to see.
struct HumanReadiness<'a> {
    runner: &'a LeagueRunner,
    ready_at: &'a dyn Fn(PlayerId) -> Millis,
}

impl HumanReadiness<'_> {
    fn of_all(&self, players: Vec<PlayerId>) -> Millis {
        players.into_iter().map(self.ready_at).max().unwrap_or(0)
    }

    /// A shared keyboard may still be showing the end of someone else's hand.
    fn to_be_dealt(&self, entrant: Entrant) -> Millis {
        let league = &self.runner.league;
        let Some(player) = league.player_of(entrant) else { return 0 };
        let ready_at = |player: PlayerId| {
            let dealt_at = league.humans[player.index()].last_dealt_at;
            let rested = dealt_at.filter(|_| league.setup.is_shared).map(|at| at + BETWEEN_DEALS);
            (self.ready_at)(player).max(rested.unwrap_or(0))
        };
        league.players_beside(player).into_iter().map(ready_at).max().unwrap_or(0)
    }

    fn at_table(&self, table: &Table) -> Millis {
        self.of_all(self.runner.league.audience(table, table.watchers()))
    }

    fn for_step(&self, step: &Step) -> Millis {
        match step {
            Step::Deal(lineup, _) => lineup.iter().map(|&entrant| self.to_be_dealt(entrant)).max(),
            Step::Act(entrant, _) => {
                let mut watched = self.runner.league.watched();
                let table = watched.find(|table| {
                    table.seat_of(*entrant).is_some_and(|seat| table.present.has(seat))
                });
                table.map(|table| self.at_table(table))
            }
            _ => None,
        }
        .unwrap_or(0)
    }
}

/// All that could be done at one moment.
struct Scheduler<'a> {
    runner: &'a LeagueRunner,
    /// The humans who may be dealt next, and those of them who are ready for it.
    waiting: Vec<Entrant>,
    ready: Vec<Entrant>,
    /// The human's table at which the runner is to act, for an NPC or for a human whose time is up.
    turn: Option<&'a Table>,
    /// The earliest job that no human's reading holds up.
    job: Option<NpcJob>,
    /// The time of whatever the humans see next. The other tables first catch up with it.
    horizon: Millis,
}

impl<'a> Scheduler<'a> {
    fn running(runner: &'a LeagueRunner, now: Millis, readiness: &HumanReadiness<'_>) -> Self {
        let league = &runner.league;
        let waiting = waiting_humans(runner);
        let ready =
            waiting.iter().copied().filter(|&human| readiness.to_be_dealt(human) <= now).collect();
        let caught_up: Vec<_> =
            league.watched().filter(|table| readiness.at_table(table) <= now).collect();
        let npc_turn = caught_up.iter().copied().find(|table| has_an_npc_ready(runner, table));
        let timed_out = || {
            league.watched().find(|table| runner.deadline_at(table).is_some_and(|end| end <= now))
        };
        let nobody_watches = league.closed && league.watched().next().is_none();
        Self {
            runner,
            waiting,
            ready,
            turn: npc_turn.or_else(timed_out),
            job: earliest_job(runner, caught_up),
            horizon: if nobody_watches { Millis::MAX } else { now },
        }
    }

    fn stepped(runner: &'a LeagueRunner) -> Self {
        let waiting = waiting_humans(runner);
        let first = runner.league.watched().min_by_key(|table| stepped_time_at(table));
        let mut agenda = Self {
            runner,
            ready: waiting.clone(),
            waiting,
            turn: first.filter(|table| has_an_npc_ready(runner, table)),
            job: earliest_job(runner, runner.league.watched()),
            horizon: first.map_or(Millis::MAX, stepped_time_at).max(runner.now),
        };
        // Finding a human a table takes no time.
        if agenda.party().is_some() || agenda.job_to_hurry().is_some() {
            agenda.horizon = runner.now;
        }
        agenda
    }

    fn step(&self) -> Option<NextStep> {
        self.deal_npcs()
            .or_else(|| self.close())
            .or_else(|| self.do_job())
            .or_else(|| self.deal_humans())
            .or_else(|| self.take_turn())
    }

    fn deal_npcs(&self) -> Option<NextStep> {
        let league = &self.runner.league;
        let has_six_to_spare = league.pool.len() >= TABLE + self.npcs_wanted_by(&self.waiting);
        (has_six_to_spare && !league.closed)
            .then(|| NextStep::Step(self.runner.now, self.runner.deal_for(&[])))
    }

    fn close(&self) -> Option<NextStep> {
        let league = &self.runner.league;
        let time = match league.setup.length {
            _ if league.closed => None,
            LeagueLength::Hands(_) => league.humans_are_done().then_some(self.runner.now),
            length @ LeagueLength::Minutes(_) => {
                length.end().filter(|&end| end <= self.time_of_job())
            }
        };
        time.map(|time| NextStep::Step(time.max(self.runner.now), Step::Close))
    }

    fn do_job(&self) -> Option<NextStep> {
        let job = self.job.filter(|job| job.due <= self.horizon).or_else(|| self.job_to_hurry())?;
        let action =
            if job.is_early_fold() { Action::Fold } else { self.runner.decision(job.entrant) };
        Some(NextStep::Step(self.time_of_job(), Step::Act(job.entrant, action)))
    }

    fn deal_humans(&self) -> Option<NextStep> {
        self.party().map(|party| NextStep::Step(self.horizon, self.runner.deal_for(party)))
    }

    fn take_turn(&self) -> Option<NextStep> {
        let entrant = self.turn?.actor()?;
        let league = &self.runner.league;
        let step = if league.setup.is_shared && league.is_human(entrant) {
            Step::TimeOut(entrant)
        } else {
            Step::Act(entrant, self.runner.decision(entrant))
        };
        Some(NextStep::Step(self.horizon, step))
    }

    fn time_of_job(&self) -> Millis {
        self.job.map_or(self.horizon, |job| job.due.min(self.horizon)).max(self.runner.now)
    }

    /// A human never waits for a table: while the pool is short, the NPCs act at once.
    fn job_to_hurry(&self) -> Option<NpcJob> {
        let is_short = self.runner.league.pool.len() < self.npcs_wanted_by(&self.ready);
        self.runner.jobs.earliest().filter(|_| is_short)
    }

    fn tables_wanted_by(&self, humans: &[Entrant]) -> usize {
        match self.runner.league.setup.seating {
            Seating::Together => humans.len().min(1),
            Seating::InTurn | Seating::Free => humans.len(),
        }
    }

    fn npcs_wanted_by(&self, humans: &[Entrant]) -> usize {
        TABLE * self.tables_wanted_by(humans) - humans.len()
    }

    /// The humans for the next table: those who are ready are spread over as many as can be filled.
    fn party(&self) -> Option<&[Entrant]> {
        let can_fill = (self.ready.len() + self.runner.league.pool.len()) / TABLE;
        let tables = self.tables_wanted_by(&self.ready).min(can_fill);
        (tables > 0).then(|| &self.ready[..self.ready.len().div_ceil(tables).min(TABLE)])
    }

    /// On a running clock, when there may next be something to do.
    fn wakes_at(&self, readiness: &HumanReadiness<'_>) -> Option<Millis> {
        let league = &self.runner.league;
        let deals = self.waiting.iter().map(|&human| readiness.to_be_dealt(human));
        let turns = league.watched().map(|table| readiness.at_table(table));
        let deadlines = league.watched().filter_map(|table| self.runner.deadline_at(table));
        let job = self.job.map(|job| job.due.next_multiple_of(CATCH_UP));
        let times = deals.chain(turns).chain(deadlines).chain(job).chain(league.setup.length.end());
        times.filter(|&time| time > self.horizon).min()
    }
}

fn has_an_npc_ready(runner: &LeagueRunner, table: &Table) -> bool {
    !table.waits_for_a_human() && !runner.is_deliberating_at(table)
}

fn waiting_humans(runner: &LeagueRunner) -> Vec<Entrant> {
    if runner.league.closed { Vec::new() } else { runner.league.next_in_line() }
}

/// Among the tables with no human, and those of the humans' that are given.
fn earliest_job<'a>(
    runner: &'a LeagueRunner,
    watched: impl IntoIterator<Item = &'a Table>,
) -> Option<NpcJob> {
    let folds = watched
        .into_iter()
        .flat_map(|table| NpcJob::early_folds(table, &runner.npcs, runner.delays));
    folds.chain(runner.jobs.earliest()).min()
}

/// When the present turn at a human's table ends, on a stepped clock.
fn stepped_time_at(table: &Table) -> Millis {
    table.turn_began + if table.waits_for_a_human() { HUMAN_DECISION } else { WATCHED_DECISION }
}
