//! Plays a recorded hand's actions through the betting rules.

use super::amount::{Amount, Stack};
use super::hole_cards::{KnownHoleCards, MissingShowRule};
use super::outcome::ReplayOutcome;
use super::payments;
use super::record::{Payments, RecordedAction, RecordedCards, RecordedHand, Stakes, StatedResult};
use super::settlement::{Payout, SettledHand, Settlement};
use crate::cards::{Card, CardSet};
use crate::poker::Chips;
use crate::poker::all_in_ev::{Holes, expected_winnings};
use crate::poker::betting::{Action, Betting, IllegalAction, MOST_SEATS, Street};
use crate::poker::seat::{Seat, Seats};
use crate::poker::strength::{HandStrength, PackedCards};

/// What a hand's actions come to.
pub struct ReplayedHand {
    pub outcome: ReplayOutcome,
    /// The rake, as a share of the pots that it was taken from.
    pub rake_rate: f64,
    /// By seat: what the rake took from its winnings.
    pub rake_paid: Vec<Amount>,
    /// The amount that is the smallest in use.
    pub chip: Amount,
    pub holes: [KnownHoleCards; MOST_SEATS],
    pub board: RecordedCards,
}

impl ReplayedHand {
    /// The error names the place within the hand, and the cause.
    pub fn of(hand: &RecordedHand) -> Result<Self, String> {
        let mut table = Replayer::new(hand)?;
        for (index, action) in hand.actions.iter().enumerate() {
            table.apply(action).map_err(|cause| format!("{}: {cause}", hand.place_of(index)))?;
        }
        let SettledHand { outcome, rake_rate, rake_paid } = table.outcome()?;
        Ok(Self {
            outcome,
            rake_rate,
            rake_paid,
            chip: table.chip,
            holes: table.holes,
            board: table.board,
        })
    }
}

struct Replayer<'a> {
    betting: Betting,
    chip: Amount,
    hand: &'a RecordedHand,
    holes: [KnownHoleCards; MOST_SEATS],
    board: RecordedCards,
    seen: CardSet,
    /// In the order that they gave up at the showdown.
    mucked: Vec<Seat>,
    /// Whether the last seat with chips has made the needless check that some writers record.
    idle_check: bool,
    /// The street of the latest fold, call or raise.
    last_betting: Street,
    /// The bet that nobody matched, and whose it was.
    uncalled: Option<(Seat, Chips)>,
}

impl<'a> Replayer<'a> {
    fn new(hand: &'a RecordedHand) -> Result<Self, String> {
        let stakes = &hand.stakes;
        let seats = Seats::first(hand.stacks.len()).iter();
        let stacks: Vec<_> = seats.map(|seat| playable(hand.stack_in_play(seat))).collect();
        if stacks.iter().chain([&stakes.min_bet]).any(|amount| amount.0 <= 0) {
            return Err("starting_stacks and min_bet must be above zero".into());
        } else if stakes.antes.iter().any(|ante| ante.0 < 0) {
            return Err("antes cannot be negative".into());
        }
        let raises = hand.actions.iter().filter_map(|action| {
            if let RecordedAction::RaiseTo(_, to) = action { Some(to) } else { None }
        });
        let amounts = [&stakes.antes, &stakes.blinds, &stacks].into_iter().flatten().chain(raises);
        let chip = Amount::chip_for(amounts.copied().chain([stakes.min_bet, stakes.dead_money]));
        let stacks: Vec<_> = stacks.iter().map(|stack| stack.in_chips(chip)).collect();
        Ok(Self {
            betting: Betting::new(&stacks, &hand.forced_bets(|amount| amount.in_chips(chip))),
            chip,
            hand,
            holes: Default::default(),
            board: RecordedCards::new(),
            seen: CardSet::default(),
            mucked: Vec::new(),
            idle_check: false,
            last_betting: Street::Preflop,
            uncalled: None,
        })
    }

    fn apply(&mut self, action: &RecordedAction) -> Result<(), String> {
        match *action {
            RecordedAction::Comment => Ok(()),
            RecordedAction::DealHole(seat, ref cards) => self.deal_hole(seat, cards),
            _ if !self.all_dealt() => Err("not every player has been dealt yet".into()),
            RecordedAction::DealBoard(ref cards) => self.deal_board(cards),
            RecordedAction::Fold(seat) => self.act(seat, Action::Fold),
            RecordedAction::Call(seat, stated) => self.call(seat, stated),
            RecordedAction::RaiseTo(seat, to) => self.raise(seat, to),
            RecordedAction::Show(seat, ref cards) => self.show(seat, cards),
            RecordedAction::Muck(seat) => {
                self.check_showdown(seat).map(|()| self.mucked.push(seat))
            }
        }
    }

    fn all_dealt(&self) -> bool {
        self.holes[..self.betting.seats].iter().all(KnownHoleCards::is_dealt)
    }

    fn call(&mut self, seat: Seat, stated: Option<Amount>) -> Result<(), String> {
        let due = self.chip.times(self.betting.to_call(seat));
        self.act(seat, Action::Call)?;
        match stated.filter(|&stated| stated != due) {
            Some(paid) => {
                Err(format!("{} puts in {paid}, but a call is {due}", self.hand.actor(seat)))
            }
            None => Ok(()),
        }
    }

    fn raise(&mut self, seat: Seat, to: Amount) -> Result<(), String> {
        let is_idle = self.hand.stakes.allows_idle_raises
            && self.betting.raise_range(seat) == Err(IllegalAction::NobodyToAnswer);
        self.act(seat, if is_idle { Action::Call } else { Action::RaiseTo(to.in_chips(self.chip)) })
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), String> {
        let betting = &mut self.betting;
        if betting.to_act.is_none()
            && action == Action::Call
            && betting.live.several()
            && betting.able() == Seats::NONE.with(seat)
            && !self.idle_check
        {
            self.idle_check = true;
            return Ok(());
        }
        self.last_betting = betting.street;
        let Err(refusal) = betting.act(seat, action) else { return Ok(()) };
        let player = self.hand.actor(seat);
        Err(match (refusal, betting.to_act) {
            (IllegalAction::NotYourTurn, Some(next)) => {
                format!("{player} acts, but it is {}'s turn", self.hand.actor(next))
            }
            (IllegalAction::NotYourTurn, None) => {
                format!("{player} acts, but the betting is over")
            }
            (IllegalAction::Covered, _) => {
                format!("{player} cannot raise: calling takes the whole stack")
            }
            (IllegalAction::NotReopened, _) => {
                format!("{player} cannot raise: a short all-in does not reopen the betting")
            }
            (IllegalAction::NobodyToAnswer, _) => {
                format!("{player} cannot raise: nobody could answer")
            }
            (IllegalAction::TooSmall { least }, _) => {
                format!("the least that {player} may raise to is {}", self.chip.times(least))
            }
            (IllegalAction::TooLarge { most }, _) => {
                format!("the most that {player} may raise to is {}", self.chip.times(most))
            }
        })
    }

    fn check_showdown(&self, seat: Seat) -> Result<(), String> {
        let betting = &self.betting;
        if !betting.is_over() && (betting.to_act.is_some() || betting.able().several()) {
            Err("cards are shown or mucked, but the betting is not over".into())
        } else if self.mucked.contains(&seat) || (!betting.live.has(seat) && !betting.is_over()) {
            Err(format!("{} has no cards left to show or muck", self.hand.actor(seat)))
        } else {
            Ok(())
        }
    }

    fn deal_hole(&mut self, seat: Seat, cards: &RecordedCards) -> Result<(), String> {
        if self.holes[seat].is_dealt() {
            return Err(format!("{} has already been dealt", self.hand.actor(seat)));
        } else if !self.holes[seat].deal(cards.len()) {
            return Err(format!("{} is dealt more than 2 hole cards", self.hand.actor(seat)));
        }
        cards.iter().flatten().try_for_each(|&card| self.learn(seat, card))
    }

    fn show(&mut self, seat: Seat, cards: &RecordedCards) -> Result<(), String> {
        self.check_showdown(seat)?;
        match cards[..] {
            [] => {
                self.holes[seat].show_as_dealt();
                return Ok(());
            }
            [Some(first), Some(second)] if first == second => {
                return Err(format!("{first} is dealt twice"));
            }
            [_] | [_, _] => {}
            _ => return Err(format!("a player has 2 hole cards, not {}", cards.len())),
        }
        for &card in cards.iter().flatten() {
            if !self.holes[seat].knows(card) {
                self.learn(seat, card)?;
            }
        }
        self.holes[seat].show(cards);
        Ok(())
    }

    fn learn(&mut self, seat: Seat, card: Card) -> Result<(), String> {
        if !self.holes[seat].learn(card) {
            return Err(format!("{} shows {card}, but was not dealt it", self.hand.actor(seat)));
        }
        self.see(card)
    }

    fn see(&mut self, card: Card) -> Result<(), String> {
        if self.seen.insert(card) { Ok(()) } else { Err(format!("{card} is dealt twice")) }
    }

    fn deal_board(&mut self, cards: &RecordedCards) -> Result<(), String> {
        if let Some(seat) = self.betting.to_act {
            return Err(format!("the board is dealt, but it is {}'s turn", self.hand.actor(seat)));
        }
        let street = self
            .betting
            .street
            .next()
            .filter(|_| !self.betting.is_over())
            .ok_or("the board is dealt, but the hand is over")?;
        let due = street.board_cards() - self.board.len();
        if cards.len() > due {
            return Err(format!("{} board cards are dealt where {due} are due", cards.len()));
        }
        cards.iter().flatten().try_for_each(|&card| self.see(card))?;
        self.board.extend(cards.iter().copied());
        if cards.len() == due {
            self.return_uncalled();
            self.betting.begin(street);
        }
        Ok(())
    }

    fn return_uncalled(&mut self) {
        self.uncalled = self.betting.return_uncalled().or(self.uncalled);
    }

    fn outcome(&mut self) -> Result<SettledHand, String> {
        match &self.hand.result {
            StatedResult::Totals { finishing_stacks, winnings } => {
                self.by_totals(finishing_stacks.as_deref(), winnings.as_deref())
            }
            StatedResult::Itemised(payments) => self.by_payments(payments),
        }
    }

    fn by_payments(&mut self, stated: &Payments) -> Result<SettledHand, String> {
        let unfinished = "it is paid out before its betting or its board is complete";
        let mut by_board = vec![self.payouts(MissingShowRule::Hides).ok_or(unfinished)?];
        let (first, shared) = (self.board.clone(), self.last_betting.board_cards());
        for board in &self.hand.other_boards {
            let board: Vec<_> = board.iter().copied().map(Some).collect();
            if board.len() != first.len() || !board.starts_with(&first[..shared]) {
                return Err("its boards differ in more than the cards that were to come".into());
            }
            board[shared..].iter().flatten().try_for_each(|&card| self.see(card))?;
            self.board = board.into_iter().collect();
            by_board.extend(self.payouts(MissingShowRule::Hides));
        }
        self.board = first;
        payments::settle(self.hand, stated, &by_board, self.chip)
    }

    fn by_totals(
        &mut self,
        stacks: Option<&[Stack]>,
        winnings: Option<&[Amount]>,
    ) -> Result<SettledHand, String> {
        if let Some(payouts) = self.payouts(MissingShowRule::Waits) {
            return self.settle(payouts, stacks, winnings);
        }
        // Some files leave out a loser's muck. Only their own result can say that this is one.
        if (stacks.is_some() || winnings.is_some())
            && let Some(payouts) = self.payouts(MissingShowRule::Hides)
            && let Ok(settled) = self.settle(payouts, stacks, winnings)
        {
            return Ok(settled);
        }
        Ok(SettledHand { outcome: self.unfinished(), rake_rate: 0.0, rake_paid: Vec::new() })
    }

    fn settle(
        &self,
        payouts: Vec<Payout>,
        stacks: Option<&[Stack]>,
        winnings: Option<&[Amount]>,
    ) -> Result<SettledHand, String> {
        let stakes = self.betting.stakes.iter().map(|&stake| self.chip.times(stake));
        let Stakes { blinds, antes, min_bet, .. } = &self.hand.stakes;
        let forced = blinds.iter().chain(antes).copied();
        let settlement = Settlement {
            payouts,
            chip: self.chip,
            denomination: stakes.chain(forced).fold(*min_bet, Amount::common_divisor),
            all_in_values: &|| self.all_in_values(),
        };
        settlement.settle(stacks, winnings)
    }

    /// What each seat could expect from the pots when the betting ended. None if a card is unknown.
    fn all_in_values(&self) -> Option<Vec<Amount>> {
        let mut holes = Holes::default();
        for seat in self.betting.live.iter() {
            holes[seat] = Some(self.holes[seat].cards()?);
        }
        let board = self.board.iter().take(self.last_betting.board_cards());
        let board: Vec<Card> = board.copied().collect::<Option<_>>()?;
        let won = expected_winnings(&self.betting.pots(), &holes, &board);
        Some(won.iter().map(|chips| Amount((chips * self.chip.0 as f64) as i64)).collect())
    }

    fn unfinished(&self) -> ReplayOutcome {
        let actor = self.betting.to_act.filter(|_| self.all_dealt());
        let range = actor.and_then(|seat| self.betting.raise_range(seat).ok());
        let stack_is_known = actor.is_some_and(|seat| self.hand.stacks[seat.index()].is_some());
        ReplayOutcome::Unfinished {
            to_act: actor.map(|seat| self.hand.actor(seat)),
            call: actor.map(|seat| self.chip.times(self.betting.to_call(seat))),
            min_raise_to: range.map(|range| self.chip.times(range.least)),
            max_raise_to: range.filter(|_| stack_is_known).map(|range| self.chip.times(range.most)),
        }
    }

    /// None while there is dealing or betting to come, or cards that matter are unknown.
    fn payouts(&mut self, silence: MissingShowRule) -> Option<Vec<Payout>> {
        if !self.all_dealt() || self.betting.to_act.is_some() {
            return None;
        }
        let strengths = self.strengths(silence)?;
        self.return_uncalled();
        // A side pot that everyone gives up goes to the last of them, who was by then alone in it.
        let mucked_at =
            |seat| self.mucked.iter().position(|&mucked| mucked == seat).unwrap_or(usize::MAX);
        let strength = |seat: Seat| (mucked_at(seat), strengths[seat]);
        let won = self.betting.winnings(strength);
        let pots = self.betting.pots();
        let split_pots = |seat: Seat| {
            let shared = pots.iter().map(|pot| (self.chip.times(pot.chips), pot.winners(strength)));
            let shared = shared.filter(|(_, winners)| winners.several() && winners.has(seat));
            shared.map(|(pot, winners)| (pot, winners.len() as i64)).collect()
        };
        let has_cards_to_come = self.betting.live.several() && self.last_betting < Street::River;
        let payout = |seat: Seat| {
            let start = self.hand.stacks[seat.index()];
            let finish = self.chip.times(self.betting.stacks[seat] + won[seat]);
            let net = Amount(finish.0 - playable(self.hand.stack_in_play(seat)).0);
            let returned =
                self.uncalled.filter(|&(to, _)| to == seat).map_or(0, |(_, chips)| chips);
            Payout {
                start,
                won: self.chip.times(won[seat]),
                net,
                returned: self.chip.times(returned),
                split_pots: split_pots(seat),
                could_cash_out: has_cards_to_come && self.betting.live.has(seat),
            }
        };
        Some(self.betting.everyone().iter().map(payout).collect())
    }

    /// A seat that shows nothing has no strength, so it loses to any that does.
    fn strengths(&self, silence: MissingShowRule) -> Option<[Option<HandStrength>; MOST_SEATS]> {
        let contenders: Seats =
            self.betting.live.iter().filter(|seat| !self.mucked.contains(seat)).collect();
        let mut strengths = [None; MOST_SEATS];
        if !contenders.several() {
            return Some(strengths);
        } else if self.betting.street != Street::River {
            return None;
        }
        let board = self
            .board
            .iter()
            .try_fold(PackedCards::default(), |held, &card| Some(held.with(&[card?])))?;
        for seat in contenders.iter() {
            let shown = self.holes[seat].playing(silence)?;
            if !shown.is_empty() {
                strengths[seat] = Some(board.with(shown).strength());
            }
        }
        Some(strengths)
    }
}

fn playable(stack: Stack) -> Amount {
    stack.unwrap_or(Amount::BOTTOMLESS)
}
