//! The league together with its NPCs and its clock.
//!
//! Everything here follows from the seed and the steps applied, so a resumed league carries on
//! exactly as an unbroken one would.

use std::collections::HashMap;

use rand::seq::SliceRandom;

use super::attendance::Attendance;
use super::decision_id::DecisionId;
use super::event::{self, WitnessedEvent};
use super::intent::{Intent, Refusal};
use super::npc_jobs::NpcJobQueue;
use super::result::ResultCache;
use super::rules::League;
use super::seat_rotation::fairest;
use super::setup::{Seating, Setup};
use super::slow_decision::SlowDecision;
use super::step::Step;
use super::table::Table;
use crate::Millis;
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::TABLE;
use crate::poker::betting::Action;
use crate::poker::entrant::{Entrant, Lineup, rotation};
use crate::poker::hand::Deal;
use crate::poker::npc::{Npc, NpcStrategy, give_up};
use crate::poker::pro::Pro;
use crate::poker::seat::Seat;
use crate::poker::view::{PublicView, SeenHand, View};
use crate::random::{GameSeed, Seed, SeededRng};

/// How long a human may take on a running clock.
pub(super) const ACTION_TIMER: Millis = 30_000;

pub struct LeagueRunner {
    pub league: League,
    /// The time of the latest step.
    pub now: Millis,
    seed: GameSeed,
    /// For how long NPCs take, which anyone can watch.
    pub(super) delays: Seed,
    /// By entrant; none for a human.
    pub(super) npcs: Vec<Option<Npc>>,
    pub(super) jobs: NpcJobQueue,
    /// The decisions that are being made elsewhere, with their answers once those are back.
    pub(super) handed_out: HashMap<DecisionId, Option<Action>>,
    pub(super) outcomes: ResultCache,
    /// Whether any step but a restoring one has been taken.
    pub(super) has_played: bool,
}

impl LeagueRunner {
    pub fn new(setup: Setup, seed: impl Into<GameSeed>) -> Self {
        let seed = seed.into();
        let npc = |kind| Npc::in_field_of(setup.entrants.len(), kind);
        let npcs = setup.entrants.iter().map(|entrant| entrant.npc.map(npc)).collect();
        Self {
            league: League::new(setup),
            now: 0,
            seed,
            delays: seed.plain(),
            npcs,
            jobs: NpcJobQueue::default(),
            handed_out: HashMap::new(),
            outcomes: ResultCache::default(),
            has_played: false,
        }
    }

    pub(super) fn table_of(&self, player: PlayerId) -> Option<&Table> {
        self.league.table_of(self.league.entrant_of(player))
    }

    fn is_turn_of(&self, player: PlayerId) -> bool {
        self.table_of(player).and_then(Table::actor) == Some(self.league.entrant_of(player))
    }

    /// Whether this player would be dealt again if they came back.
    pub(super) fn may_come_back(&self, player: PlayerId) -> bool {
        let league = &self.league;
        league.is_sitting_out(player)
            && !league.closed
            && league.has_hands_to_come(league.entrant_of(player))
    }

    /// Whether it is this player's turn, or they are sitting out between hands.
    pub fn is_asked(&self, player: PlayerId) -> bool {
        self.is_turn_of(player) || (self.may_come_back(player) && self.table_of(player).is_none())
    }

    /// When a player whose turn it is will be checked or folded, on a running clock.
    pub fn deadline_of(&self, player: PlayerId) -> Option<Millis> {
        let table = self.table_of(player).filter(|_| self.is_turn_of(player))?;
        self.deadline_at(table)
    }

    /// None unless a human is to act there.
    pub(super) fn deadline_at(&self, table: &Table) -> Option<Millis> {
        let human = table.actor().filter(|_| table.waits_for_a_human())?;
        let is_waited_for = self.league.attendance_of(human).is_waited_for();
        Some(table.turn_began + if is_waited_for { ACTION_TIMER } else { 0 })
    }

    /// Whether this player should now have a keyboard that several share.
    pub fn needs_keyboard(&self, player: PlayerId) -> bool {
        match self.league.setup.seating {
            Seating::Together => self.is_asked(player),
            Seating::InTurn | Seating::Free => self.table_of(player).is_some(),
        }
    }

    /// Whether the player has had a turn in a hand that they are still in, and so has seen their cards.
    pub fn has_had_a_turn(&self, player: PlayerId) -> bool {
        let seated = self.league.seat_of(self.league.entrant_of(player));
        seated.is_some_and(|(table, seat)| table.has_acted(seat))
    }

    /// Changes whenever the player is dealt or acts, or is acted for when their time is up.
    pub fn turn_of(&self, player: PlayerId) -> u64 {
        self.league.accounts[self.league.entrant_of(player)].turns
    }

    /// The step that `player` is asking for, if the rules allow it now.
    pub fn step_for(&self, player: PlayerId, intent: Intent) -> Result<Step, Refusal> {
        if player.index() >= self.league.humans.len() {
            return Err(Refusal::NotSeated);
        }
        let entrant = self.league.entrant_of(player);
        if intent == Intent::ComeBack {
            let may = self.may_come_back(player);
            return if may { Ok(Step::ComeBack(entrant)) } else { Err(Refusal::NotWaiting) };
        }
        let (table, seat) = self.league.seat_of(entrant).ok_or(Refusal::NotSeated)?;
        Ok(Step::Act(entrant, table.action_for(seat, intent)?))
    }

    /// A deal for `humans` and the NPCs who have waited longest, of whom there must be enough.
    pub(super) fn deal_for(&self, humans: &[Entrant]) -> Step {
        let league = &self.league;
        let mut rng = self.seed.stream("deal", league.hands_dealt);
        let mut lineup: Lineup = std::array::from_fn(|place| {
            humans.get(place).copied().unwrap_or_else(|| league.pool[place - humans.len()])
        });
        if league.accounts.len() == TABLE {
            // It is one table, so the button goes round it.
            lineup = rotation(league.hands_dealt);
        } else {
            lineup.shuffle(&mut rng);
            let seated = fairest(lineup.map(|entrant| league.accounts[entrant].seats));
            lineup = seated.map(|place| lineup[place]);
        }
        Step::Deal(lineup, Deal::shuffled(&mut rng))
    }

    /// An NPC's choice; for a human whose time is up, a check or a fold.
    pub(super) fn decision(&self, entrant: Entrant) -> Action {
        let Some((table, seat)) = self.league.seat_of(entrant) else { return Action::Fold };
        let view = View::new(&table.hand, seat);
        let Some(npc) = &self.npcs[entrant] else { return give_up(&view) };
        let mind = &mut self.mind_at(table, "decision");
        if !table.is_watched() || !npc.starts_from_a_solve() {
            return npc.decide(&view, &table.lineup, mind);
        }
        let made_elsewhere = self.handed_out.get(&DecisionId::at(table)).copied().flatten();
        let solved = made_elsewhere
            .unwrap_or_else(|| Pro::deliberate(&view, &mut self.mind_at(table, "solve")));
        npc.decide_after(solved, &view, &table.lineup, mind)
    }

    /// The chance in one part of the table's next decision.
    fn mind_at(&self, table: &Table, part: &str) -> SeededRng {
        self.seed.derive("hand", table.number).stream(part, table.hand.log.len() as u64)
    }

    /// The decisions that are due and have not been handed out. Their tables wait for
    /// [`Self::take_back`].
    pub fn hand_out(&mut self) -> Vec<SlowDecision> {
        let due = self.league.watched().filter_map(|table| self.deliberation_at(table));
        let due: Vec<_> = due.collect();
        self.handed_out.extend(due.iter().map(|deliberation| (deliberation.id, None)));
        due
    }

    pub fn take_back(&mut self, id: DecisionId, action: Action) {
        self.handed_out.entry(id).and_modify(|answer| *answer = Some(action));
    }

    /// Whether a decision that was handed out is still wanted. It is not once the humans have left.
    pub fn awaits(&self, id: DecisionId) -> bool {
        self.league.tables.get(&id.table).is_some_and(Table::is_watched) && self.is_out(id)
    }

    pub(super) fn is_deliberating_at(&self, table: &Table) -> bool {
        self.is_out(DecisionId::at(table))
    }

    /// Whether it has been handed out, and has not come back.
    fn is_out(&self, id: DecisionId) -> bool {
        self.handed_out.get(&id) == Some(&None)
    }

    /// Forgets the answers to turns that have passed.
    fn drop_past_deliberations(&mut self) {
        let tables = &self.league.tables;
        self.handed_out
            .retain(|&turn, _| tables.get(&turn.table).map(DecisionId::at) == Some(turn));
    }

    fn deliberation_at(&self, table: &Table) -> Option<SlowDecision> {
        let seat = table.hand.to_act()?;
        let is_due = self.npcs[table.lineup[seat]].as_ref()?.starts_from_a_solve();
        let id = DecisionId::at(table);
        (is_due && !self.handed_out.contains_key(&id)).then(|| SlowDecision {
            id,
            hand: SeenHand::of(&table.hand, Some(seat)),
            humans: table.humans,
            rng: self.mind_at(table, "solve"),
        })
    }

    /// A refused step changes nothing.
    pub fn apply(&mut self, at: Millis, step: &Step) -> Result<Vec<WitnessedEvent>, Refusal> {
        let now = self.now.max(at);
        let news = match step {
            Step::Deal(lineup, deal) => self.deal(*lineup, *deal, now)?,
            Step::Act(entrant, action) => self.act(*entrant, *action, now)?,
            Step::TimeOut(entrant) => self.time_out(*entrant, now)?,
            Step::SitOut(entrant) => {
                let attendance = self.league.attendance_of(*entrant).after_leaving();
                self.league.set_attendance(*entrant, attendance)?;
                Vec::new()
            }
            Step::ComeBack(entrant) => {
                self.league.set_attendance(*entrant, Attendance::default())?;
                Vec::new()
            }
            Step::Join(_) if self.league.closed => return Err(Refusal::Closed),
            Step::Join(name) => {
                self.join(name)?;
                Vec::new()
            }
            Step::Rename(npc, name) => {
                self.league.rename(*npc, name)?;
                Vec::new()
            }
            Step::Close => {
                self.league.close()?;
                event::of_closing(&self.league)
            }
            Step::Restore(piece) => {
                self.restore(piece, now)?;
                Vec::new()
            }
        };
        self.now = now;
        self.has_played = !matches!(step, Step::Restore(_));
        if self.has_played {
            self.league.balance_npcs();
        }
        self.jobs.drop_overtaken(&self.league);
        self.drop_past_deliberations();
        Ok(news)
    }

    fn deal(
        &mut self,
        lineup: Lineup,
        deal: Deal,
        now: Millis,
    ) -> Result<Vec<WitnessedEvent>, Refusal> {
        let number = self.league.deal(lineup, deal, now)?;
        let table = &self.league.tables[&number];
        if !table.is_watched() {
            self.jobs.add_table(table, &self.npcs, self.delays);
        }
        Ok(event::of_deal(&self.league, table))
    }

    fn act(
        &mut self,
        entrant: Entrant,
        action: Action,
        now: Millis,
    ) -> Result<Vec<WitnessedEvent>, Refusal> {
        let (table, seat) = self.league.seat_of(entrant).ok_or(Refusal::NotSeated)?;
        let number = table.number;
        let before = table.milestone();
        if let Some(finished) = self.league.act(entrant, action, now)? {
            self.let_npcs_learn_from(&finished);
            return Ok(event::of_action(&self.league, &finished, seat, before));
        }
        let table = &self.league.tables[&number];
        if !table.is_watched() {
            if !before.watchers.is_empty() {
                self.jobs.add_table(table, &self.npcs, self.delays);
            } else if table.hand.log.len() > before.actions {
                self.jobs.add_turn(table, self.delays);
            }
        }
        Ok(event::of_action(&self.league, table, seat, before))
    }

    fn time_out(&mut self, entrant: Entrant, now: Millis) -> Result<Vec<WitnessedEvent>, Refusal> {
        let player = self.league.player_of(entrant).filter(|&player| self.is_turn_of(player));
        let player = player.ok_or(Refusal::NotSeated)?;
        let before = self.league.attendance_of(entrant);
        self.league.set_attendance(entrant, before.after_a_time_out())?;
        let mut news = if before.is_waited_for() { event::of_time_out(player) } else { Vec::new() };
        news.extend(self.act(entrant, self.decision(entrant), now)?);
        Ok(news)
    }

    pub(super) fn join(&mut self, name: &Name) -> Result<(), Refusal> {
        self.league.join(name.clone())?;
        self.npcs.push(None);
        Ok(())
    }

    fn let_npcs_learn_from(&mut self, table: &Table) {
        for seat in Seat::ALL {
            if let Some(npc) = &mut self.npcs[table.lineup[seat]] {
                npc.observe(PublicView::new(&table.hand), seat, &table.lineup);
            }
        }
    }
}
