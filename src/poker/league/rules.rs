//! The league's rules: who may be dealt, where they go when they leave a hand, and what they win.

use std::collections::{BTreeSet, HashMap, VecDeque};

use super::account::Account;
use super::attendance::Attendance;
use super::hand_record::HandRecord;
use super::intent::Refusal;
use super::nicknames::EntrantName;
use super::opponent_stats::StatsByOpponent;
use super::setup::{EntrantInfo, FEWEST_NPCS, LeagueLength, Seating, Setup, StackRule};
use super::table::{Table, TableView};
use crate::Millis;
use crate::name::Name;
use crate::player::PlayerId;
use crate::poker::betting::Action;
use crate::poker::entrant::{Entrant, Lineup};
use crate::poker::hand::{Deal, Hand};
use crate::poker::seat::{Seat, Seats};
use crate::poker::tracker::StatTracker;
use crate::poker::view::SeenHand;
use crate::poker::{BUY_IN, Chips, TABLE};

/// A finished league is summed up in one line, which has room for so many.
const MOST_PEOPLE: usize = 2_000;

pub struct League {
    pub setup: Setup,
    /// By entrant.
    pub accounts: Vec<Account>,
    /// Every finished hand that a human was dealt, in the order that they finished.
    pub records: Vec<HandRecord>,
    pub hands_dealt: u64,
    pub closed: bool,
    /// The waiting NPCs, longest first.
    pub(super) pool: VecDeque<Entrant>,
    /// The waiting humans, longest first.
    pub(super) queue: VecDeque<Entrant>,
    /// The open tables, by number.
    pub(super) tables: HashMap<u64, Table>,
    /// The numbers of the tables at which a human still sits.
    watched: BTreeSet<u64>,
    /// By entrant: the number of the table at which it sits.
    sitting_at: Vec<Option<u64>>,
    /// By player.
    pub(super) humans: Vec<HumanEntrant>,
    /// By entrant.
    player_ids: Vec<Option<PlayerId>>,
    /// How many entrants it began with. Any after those are latecomers.
    pub(super) places: usize,
    /// The NPCs who have given up their places, and those who have given up their names.
    pub(super) retired: BTreeSet<Entrant>,
    pub(super) renamed: BTreeSet<Entrant>,
}

pub(super) struct HumanEntrant {
    entrant: Entrant,
    /// Their places in the league's records, in the order dealt.
    records: Vec<usize>,
    pub acquaintances: StatsByOpponent,
    pub attendance: Attendance,
    pub last_dealt_at: Option<Millis>,
}

impl League {
    pub fn new(setup: Setup) -> Self {
        let humans = setup.humans().count();
        let places = setup.entrants.len();
        let mut league = Self {
            setup,
            accounts: vec![Account::default(); places],
            records: Vec::new(),
            hands_dealt: 0,
            closed: false,
            pool: Entrant::all(places).skip(humans).collect(),
            queue: VecDeque::new(),
            tables: HashMap::new(),
            watched: BTreeSet::new(),
            sitting_at: Vec::new(),
            humans: Vec::new(),
            player_ids: Vec::new(),
            places,
            retired: BTreeSet::new(),
            renamed: BTreeSet::new(),
        };
        for _ in 0..humans {
            league.enrol_human();
        }
        league.sitting_at.resize(places, None);
        league.player_ids.resize(places, None);
        league
    }

    /// Makes the next entrant the next player, and puts them in the queue.
    pub(super) fn enrol_human(&mut self) {
        let entrant = Entrant::new(self.player_ids.len());
        self.player_ids.push(Some(PlayerId::new(self.humans.len())));
        self.sitting_at.push(None);
        self.queue.push_back(entrant);
        self.humans.push(HumanEntrant {
            entrant,
            records: Vec::new(),
            acquaintances: StatsByOpponent::default(),
            attendance: Attendance::default(),
            last_dealt_at: None,
        });
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        PlayerId::all(self.humans.len())
    }

    /// Everyone who plays in step with `player`, `player` included.
    pub fn players_beside(&self, player: PlayerId) -> Vec<PlayerId> {
        match self.setup.seating {
            Seating::Together | Seating::InTurn => self.players().collect(),
            Seating::Free => vec![player],
        }
    }

    pub fn player_of(&self, entrant: Entrant) -> Option<PlayerId> {
        *self.player_ids.get(entrant.index())?
    }

    pub fn entrant_of(&self, player: PlayerId) -> Entrant {
        self.humans[player.index()].entrant
    }

    pub fn is_human(&self, entrant: Entrant) -> bool {
        self.player_of(entrant).is_some()
    }

    pub fn name_of(&self, entrant: Entrant) -> &Name {
        &self.setup.entrants[entrant].name
    }

    pub fn human_seats(&self, lineup: &Lineup) -> Seats {
        Seat::ALL.into_iter().filter(|&seat| self.is_human(lineup[seat])).collect()
    }

    pub fn is_over(&self) -> bool {
        self.closed && self.tables.is_empty()
    }

    pub(super) fn table_of(&self, entrant: Entrant) -> Option<&Table> {
        self.tables.get(self.sitting_at.get(entrant.index())?.as_ref()?)
    }

    pub(super) fn seat_of(&self, entrant: Entrant) -> Option<(&Table, Seat)> {
        let table = self.table_of(entrant)?;
        Some((table, table.seat_of(entrant)?))
    }

    /// The tables at which a human still sits, oldest first.
    pub(super) fn watched(&self) -> impl Iterator<Item = &Table> {
        self.watched.iter().map(|number| &self.tables[number])
    }

    /// The players who see what is seen from these of a table's seats.
    pub(super) fn audience(&self, table: &Table, seats: Seats) -> Vec<PlayerId> {
        if self.setup.seating == Seating::Together && !seats.and(table.humans).is_empty() {
            return self.players().collect();
        }
        seats.iter().filter_map(|seat| self.player_of(table.lineup[seat])).collect()
    }

    pub(super) fn shown_name(&self, entrant: Entrant) -> EntrantName {
        EntrantName { name: self.name_of(entrant).clone(), is_an_npc: !self.is_human(entrant) }
    }

    /// A hand as it is seen from `seat`, or by someone who has none.
    pub(super) fn seen(
        &self,
        number: u64,
        lineup: Lineup,
        hand: &Hand,
        seat: Option<Seat>,
    ) -> TableView {
        TableView {
            number,
            names: lineup.iter().map(|&entrant| self.shown_name(entrant)).collect(),
            players: lineup.map(|entrant| self.player_of(entrant)),
            hand: SeenHand::of(hand, seat),
        }
    }

    /// The player's finished hands, in the order dealt.
    pub(super) fn records_of(
        &self,
        player: PlayerId,
    ) -> impl DoubleEndedIterator<Item = &HandRecord> {
        self.humans[player.index()].records.iter().map(|&place| &self.records[place])
    }

    /// The humans who may be dealt next.
    pub(super) fn next_in_line(&self) -> Vec<Entrant> {
        match self.setup.seating {
            Seating::Free => self.owed_a_hand().collect(),
            _ if !self.watched.is_empty() => Vec::new(),
            Seating::InTurn => self.queue.front().copied().into_iter().collect(),
            Seating::Together if self.setup.is_shared => self.owed_a_hand().collect(),
            Seating::Together => self.players().map(|player| self.entrant_of(player)).collect(),
        }
    }

    fn owed_a_hand(&self) -> impl Iterator<Item = Entrant> {
        self.queue.iter().copied().filter(|&human| {
            self.has_hands_to_come(human) && !self.attendance_of(human).is_sitting_out()
        })
    }

    pub(super) fn has_hands_to_come(&self, human: Entrant) -> bool {
        match self.setup.length {
            LeagueLength::Minutes(_) => true,
            LeagueLength::Hands(hands) => self.accounts[human].hands < u64::from(hands),
        }
    }

    /// Whether the humans have had all their hands, or all that can be dealt: with fewer than
    /// five NPCs, the last few may be too few for a table.
    pub(super) fn humans_are_done(&self) -> bool {
        if !self.watched.is_empty() {
            return false;
        }
        let owed = self.owed_a_hand().count();
        owed == 0 || owed + self.npcs_in_play() < TABLE
    }

    /// Whether these are six different entrants.
    pub(super) fn is_a_lineup(&self, lineup: &Lineup) -> bool {
        lineup.iter().enumerate().all(|(place, entrant)| {
            entrant.index() < self.accounts.len() && !lineup[..place].contains(entrant)
        })
    }

    /// Whether the entrants in these seats may sit down at one table now.
    pub(super) fn may_sit(&self, lineup: &Lineup, seats: Seats) -> bool {
        let humans = self.human_seats(lineup);
        let suits_the_seating = match self.setup.seating {
            _ if humans.and(seats).is_empty() => true,
            Seating::Together if self.setup.is_shared => self.watched.is_empty(),
            Seating::Together => self.watched.is_empty() && humans.len() == self.humans.len(),
            Seating::InTurn => self.watched.is_empty() && humans.len() == 1,
            Seating::Free => true,
        };
        suits_the_seating
            && self.is_a_lineup(lineup)
            && seats.iter().all(|seat| self.sitting_at[lineup[seat]].is_none())
            && seats.iter().all(|seat| !self.retired.contains(&lineup[seat]))
    }

    pub(super) fn close(&mut self) -> Result<(), Refusal> {
        if self.closed {
            return Err(Refusal::Closed);
        }
        self.closed = true;
        Ok(())
    }

    /// Returns the new table's number.
    pub(super) fn deal(&mut self, lineup: Lineup, deal: Deal, now: Millis) -> Result<u64, Refusal> {
        let everyone = Seats::first(TABLE);
        if self.closed {
            return Err(Refusal::Closed);
        } else if !self.may_sit(&lineup, everyone) {
            return Err(Refusal::NotWaiting);
        }
        self.hands_dealt += 1;
        let number = self.hands_dealt;
        for (seat, entrant) in Seat::ALL.into_iter().zip(lineup) {
            let account = &mut self.accounts[entrant];
            account.stack = match self.setup.stacks {
                StackRule::Reset => BUY_IN,
                StackRule::Carry => account.stack.max(BUY_IN),
            };
            account.seats.note(seat);
            account.hands += 1;
            account.turns += 1;
            if let Some(player) = self.player_of(entrant) {
                self.humans[player.index()].last_dealt_at = Some(now);
            }
        }
        self.open(Table {
            number,
            lineup,
            hand: Hand::new(lineup.map(|entrant| self.accounts[entrant].stack), deal),
            humans: self.human_seats(&lineup),
            present: everyone,
            dealt_at: now,
            turn_began: now,
        });
        Ok(number)
    }

    pub(super) fn open(&mut self, table: Table) {
        for entrant in table.present.iter().map(|seat| table.lineup[seat]) {
            let line = self.line_for(entrant);
            if let Some(place) = line.iter().position(|&waiting| waiting == entrant) {
                line.remove(place);
            }
            self.sitting_at[entrant] = Some(table.number);
        }
        if table.is_watched() {
            self.watched.insert(table.number);
        }
        self.tables.insert(table.number, table);
    }

    /// A refused action changes nothing. Returns the table if the action finished its hand.
    pub(super) fn act(
        &mut self,
        entrant: Entrant,
        action: Action,
        now: Millis,
    ) -> Result<Option<Table>, Refusal> {
        let (table, seat) = self.seat_of_mut(entrant).ok_or(Refusal::NotSeated)?;
        table.act(seat, action, now)?;
        let number = table.number;
        let stack = table.hand.betting.stacks[seat];
        let is_over = table.hand.is_over();
        if is_over || !table.is_watched() {
            self.watched.remove(&number);
        }
        self.accounts[entrant].turns += 1;
        if action == Action::Fold {
            self.release(entrant, stack);
        }
        Ok(if is_over { self.settle(number) } else { None })
    }

    fn seat_of_mut(&mut self, entrant: Entrant) -> Option<(&mut Table, Seat)> {
        let table = self.tables.get_mut(self.sitting_at.get(entrant.index())?.as_ref()?)?;
        let seat = table.seat_of(entrant)?;
        Some((table, seat))
    }

    fn line_for(&mut self, entrant: Entrant) -> &mut VecDeque<Entrant> {
        if self.is_human(entrant) { &mut self.queue } else { &mut self.pool }
    }

    fn release(&mut self, entrant: Entrant, stack: Chips) {
        self.accounts[entrant].stack = stack;
        self.sitting_at[entrant] = None;
        self.line_for(entrant).push_back(entrant);
    }

    /// Every seat's score moves at once, so the leaderboard always adds up to zero.
    fn settle(&mut self, number: u64) -> Option<Table> {
        let table = self.tables.remove(&number)?;
        let nets = table.hand.nets();
        for seat in Seat::ALL {
            self.accounts[table.lineup[seat]].net += nets[seat];
        }
        for seat in table.present.iter() {
            self.release(table.lineup[seat], table.hand.setup.stack(seat) + nets[seat]);
        }
        if !table.humans.is_empty() {
            self.keep(HandRecord::of(&table));
        }
        Some(table)
    }

    pub(super) fn keep(&mut self, record: HandRecord) {
        let trackers = StatTracker::of(&record.hand());
        for entrant in record.lineup {
            let Some(player) = self.player_of(entrant) else { continue };
            self.humans[player.index()].acquaintances.meet(&record.lineup, &trackers);
            // A hand that the player left may finish after their next.
            let places = &mut self.humans[player.index()].records;
            let earlier =
                places.partition_point(|&place| self.records[place].number < record.number);
            places.insert(earlier, self.records.len());
        }
        self.records.push(record);
    }

    /// An NPC is always there.
    pub(super) fn attendance_of(&self, entrant: Entrant) -> Attendance {
        let player = self.player_of(entrant);
        player.map(|player| self.humans[player.index()].attendance).unwrap_or_default()
    }

    pub fn is_sitting_out(&self, player: PlayerId) -> bool {
        self.attendance_of(self.entrant_of(player)).is_sitting_out()
    }

    pub(super) fn set_attendance(
        &mut self,
        entrant: Entrant,
        attendance: Attendance,
    ) -> Result<(), Refusal> {
        let player = self.player_of(entrant).filter(|_| self.setup.is_shared);
        self.humans[player.ok_or(Refusal::NotSeated)?.index()].attendance = attendance;
        Ok(())
    }

    /// A latecomer starts on 0, as a new entrant.
    pub(super) fn join(&mut self, name: Name) -> Result<(), Refusal> {
        let takes_latecomers = self.setup.is_shared && self.setup.seating == Seating::Free;
        if !takes_latecomers || self.humans.len() >= MOST_PEOPLE {
            return Err(Refusal::Closed);
        }
        self.setup.entrants.push(EntrantInfo { name, npc: None });
        self.accounts.push(Account::default());
        self.enrol_human();
        Ok(())
    }

    /// NPCs fill the places that people do not. One retires for each latecomer, as soon as it is
    /// between hands, and one is called back for each person who sits out. Their scores stand.
    pub(super) fn balance_npcs(&mut self) {
        if !self.setup.is_shared {
            return;
        }
        let playing = self.humans.iter().filter(|human| !human.attendance.is_sitting_out()).count();
        let wanted = self.places.saturating_sub(playing).max(FEWEST_NPCS);
        while self.npcs_in_play() > wanted
            && let Some(npc) = self.pool.pop_back()
        {
            self.retired.insert(npc);
        }
        while self.npcs_in_play() < wanted
            && let Some(npc) = self.retired.pop_first()
        {
            self.pool.push_back(npc);
        }
    }

    pub(super) fn npcs_in_play(&self) -> usize {
        self.accounts.len() - self.humans.len() - self.retired.len()
    }

    pub(super) fn rename(&mut self, npc: Entrant, name: &Name) -> Result<(), Refusal> {
        let identity = self.setup.entrants.get_mut(npc.index()).filter(|it| it.npc.is_some());
        identity.ok_or(Refusal::Unsound)?.name = name.clone();
        self.renamed.insert(npc);
        Ok(())
    }

    /// The player's hands with their seat, in the order dealt, up to the first that is still being
    /// played. So the list only ever grows at its end.
    pub fn settled_hands(&self, player: PlayerId) -> impl Iterator<Item = (&HandRecord, Seat)> {
        let entrant = self.entrant_of(player);
        let open = self.tables.values().filter(|table| table.lineup.contains(&entrant));
        let first_open = open.map(|table| table.number).min().unwrap_or(u64::MAX);
        let settled = self.records_of(player).take_while(move |record| record.number < first_open);
        settled.filter_map(move |record| Some((record, record.seat_of(entrant)?)))
    }
}
