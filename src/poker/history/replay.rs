//! Plays a PHH hand's actions through the betting rules.

use serde::Serialize;

use super::Amount;
use super::phh_action::{Cards, PhhAction};
use super::phh_read::{Phh, Section};
use crate::cards::{Card, CardSet};
use crate::poker::betting::{Action, Betting, MOST_SEATS, PerSeat, Refusal, Stakes, Street};
use crate::poker::seat::{Seat, Seats};
use crate::poker::strength::{Holding, Strength};

/// Where a hand stands after its last action.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Outcome {
    Finished {
        finishing_stacks: Vec<Amount>,
    },
    /// With nobody to act, the hand is waiting for cards to be dealt or shown.
    Unfinished {
        to_act: Option<String>,
        call: Option<Amount>,
        min_raise_to: Option<Amount>,
        max_raise_to: Option<Amount>,
    },
}

/// The error names the place within the hand, and the cause.
pub fn replay(section: &Section) -> Result<Outcome, String> {
    let phh = section.read()?;
    let mut table = Replay::new(&phh)?;
    for (index, action) in phh.actions.iter().enumerate() {
        table.apply(action).map_err(|cause| format!("action {}: {cause}", index + 1))?;
    }
    let outcome = table.outcome();
    if let (Outcome::Finished { finishing_stacks }, Some(stated)) =
        (&outcome, &phh.finishing_stacks)
    {
        let mut pairs = (1..).zip(finishing_stacks.iter().zip(stated));
        if let Some((player, (found, stated))) =
            pairs.find(|(_, (found, stated))| (found.0 - stated.0).abs() >= table.chip.0)
        {
            return Err(format!(
                "finishing_stacks mismatch: the actions leave p{player} with {found}, but the file says {stated}"
            ));
        }
    }
    Ok(outcome)
}

struct Replay {
    betting: Betting,
    chip: Amount,
    dealt: Seats,
    holes: [[Option<Card>; 2]; MOST_SEATS],
    board: Cards,
    seen: CardSet,
    /// In the order that they gave up at the showdown.
    mucked: Vec<Seat>,
    /// Whether the last seat with chips has made the needless check that some writers record.
    idle_check: bool,
}

impl Replay {
    fn new(phh: &Phh) -> Result<Self, String> {
        if phh.stacks.iter().chain([&phh.min_bet]).any(|amount| amount.0 <= 0) {
            return Err("starting_stacks and min_bet must be above zero".into());
        } else if phh.antes.iter().any(|ante| ante.0 < 0) {
            return Err("antes cannot be negative".into());
        }
        let raises = phh.actions.iter().filter_map(|action| {
            if let PhhAction::RaiseTo(_, to) = action { Some(to) } else { None }
        });
        let chip = Amount::chip_for(
            [&phh.antes, &phh.blinds, &phh.stacks]
                .into_iter()
                .flatten()
                .chain([&phh.min_bet])
                .chain(raises)
                .copied(),
        );
        let seats = phh.stacks.len();
        let in_chips = |amounts: &[Amount]| -> PerSeat {
            std::array::from_fn(|seat| amounts.get(seat).map_or(0, |amount| amount.in_chips(chip)))
        };
        let (antes, blinds, min_bet) =
            (in_chips(&phh.antes), in_chips(&phh.blinds), phh.min_bet.in_chips(chip));
        let mut stakes = Stakes { antes, blinds, min_bet, trim_antes: phh.trim_antes };
        if seats == 2 {
            stakes.antes.swap(0, 1);
            stakes.blinds.swap(0, 1);
        }
        Ok(Self {
            betting: Betting::new(&in_chips(&phh.stacks)[..seats], &stakes),
            chip,
            dealt: Seats::NONE,
            holes: Default::default(),
            board: Cards::new(),
            seen: CardSet::default(),
            mucked: Vec::new(),
            idle_check: false,
        })
    }

    fn apply(&mut self, action: &PhhAction) -> Result<(), String> {
        match *action {
            PhhAction::Comment => Ok(()),
            PhhAction::DealHole(seat, _) if self.dealt.has(seat) => {
                Err(format!("p{} has already been dealt", seat.number()))
            }
            PhhAction::DealHole(seat, ref cards) => {
                self.dealt = self.dealt.with(seat);
                self.reveal(seat, cards)
            }
            _ if !self.all_dealt() => Err("not every player has been dealt yet".into()),
            PhhAction::DealBoard(ref cards) => self.deal_board(cards),
            PhhAction::Fold(seat) => self.act(seat, Action::Fold),
            PhhAction::Call(seat) => self.act(seat, Action::Call),
            PhhAction::RaiseTo(seat, to) => self.act(seat, Action::RaiseTo(to.in_chips(self.chip))),
            PhhAction::Show(seat, ref cards) => {
                self.check_showdown(seat)?;
                if cards.is_empty() { Ok(()) } else { self.reveal(seat, cards) }
            }
            PhhAction::Muck(seat) => self.check_showdown(seat).map(|()| self.mucked.push(seat)),
        }
    }

    fn all_dealt(&self) -> bool {
        self.dealt.len() == self.betting.seats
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
        let player = seat.number();
        betting.act(seat, action).map_err(|refusal| match (refusal, betting.to_act) {
            (Refusal::NotYourTurn, Some(next)) => {
                format!("p{player} acts, but it is p{}'s turn", next.number())
            }
            (Refusal::NotYourTurn, None) => format!("p{player} acts, but the betting is over"),
            (Refusal::Covered, _) => {
                format!("p{player} cannot raise: calling takes the whole stack")
            }
            (Refusal::NotReopened, _) => {
                format!("p{player} cannot raise: a short all-in does not reopen the betting")
            }
            (Refusal::NobodyToAnswer, _) => format!("p{player} cannot raise: nobody could answer"),
            (Refusal::TooSmall { least }, _) => {
                format!("the least that p{player} may raise to is {}", self.chip.times(least))
            }
            (Refusal::TooLarge { most }, _) => {
                format!("the most that p{player} may raise to is {}", self.chip.times(most))
            }
        })
    }

    fn check_showdown(&self, seat: Seat) -> Result<(), String> {
        let betting = &self.betting;
        if !betting.is_over() && (betting.to_act.is_some() || betting.able().several()) {
            Err("cards are shown or mucked, but the betting is not over".into())
        } else if self.mucked.contains(&seat) || (!betting.live.has(seat) && !betting.is_over()) {
            Err(format!("p{} has no cards left to show or muck", seat.number()))
        } else {
            Ok(())
        }
    }

    /// Learns a seat's cards, which must agree with what is known of them.
    fn reveal(&mut self, seat: Seat, cards: &Cards) -> Result<(), String> {
        if cards.len() != 2 {
            return Err(format!("a player has 2 hole cards, not {}", cards.len()));
        } else if let Some(card) = cards[0].filter(|_| cards[0] == cards[1]) {
            return Err(format!("{card} is dealt twice"));
        }
        for &card in cards.iter().flatten() {
            if !self.holes[seat].contains(&Some(card)) {
                let unknown = self.holes[seat].iter().position(Option::is_none);
                self.holes[seat][unknown.ok_or_else(|| {
                    format!("p{} shows {card}, but was not dealt it", seat.number())
                })?] = Some(card);
                self.see(card)?;
            }
        }
        Ok(())
    }

    fn see(&mut self, card: Card) -> Result<(), String> {
        if self.seen.insert(card) { Ok(()) } else { Err(format!("{card} is dealt twice")) }
    }

    fn deal_board(&mut self, cards: &Cards) -> Result<(), String> {
        if let Some(seat) = self.betting.to_act {
            return Err(format!("the board is dealt, but it is p{}'s turn", seat.number()));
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
            self.betting.return_uncalled();
            self.betting.begin(street);
        }
        Ok(())
    }

    fn outcome(&mut self) -> Outcome {
        let actor = self.betting.to_act.filter(|_| self.all_dealt());
        if let Some(won) = self.all_dealt().then(|| self.winnings()).flatten() {
            let stack = |seat: Seat| self.chip.times(self.betting.stacks[seat] + won[seat]);
            return Outcome::Finished {
                finishing_stacks: self.betting.everyone().iter().map(stack).collect(),
            };
        }
        let range = actor.and_then(|seat| self.betting.raise_range(seat).ok());
        Outcome::Unfinished {
            to_act: actor.map(|seat| format!("p{}", seat.number())),
            call: actor.map(|seat| self.chip.times(self.betting.to_call(seat))),
            min_raise_to: range.map(|range| self.chip.times(range.least)),
            max_raise_to: range.map(|range| self.chip.times(range.most)),
        }
    }

    /// None while there is betting to come, or cards that matter are unknown.
    fn winnings(&mut self) -> Option<PerSeat> {
        let contenders: Seats =
            self.betting.live.iter().filter(|seat| !self.mucked.contains(seat)).collect();
        if self.betting.to_act.is_some()
            || (contenders.several() && self.betting.street != Street::River)
        {
            return None;
        }
        let mut strengths = [Strength::default(); MOST_SEATS];
        for seat in contenders.iter().filter(|_| contenders.several()) {
            let mut cards = self.board.iter().chain(&self.holes[seat]);
            strengths[seat] = cards
                .try_fold(Holding::default(), |held, &card| Some(held.with(&[card?])))?
                .strength();
        }
        self.betting.return_uncalled();
        // A side pot that everyone gives up goes to the last of them, who was by then alone in it.
        let mucked_at =
            |seat| self.mucked.iter().position(|&mucked| mucked == seat).unwrap_or(usize::MAX);
        Some(self.betting.winnings(|seat| (mucked_at(seat), strengths[seat])))
    }
}
