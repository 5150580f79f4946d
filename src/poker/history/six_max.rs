//! A PHH hand as one of Parlor's own, for the coach: six seats, with a big blind of 100 chips.

use super::amount::Amount;
use super::fingerprint::HandFingerprint;
use super::outcome::ReplayOutcome;
use super::phh_action::PhhAction;
use super::phh_read::PhhHand;
use super::replay::ReplayedHand;
use super::scale::ChipScale;
use super::sections::PhhSection;
use crate::cards::Card;
use crate::input::{fold, quoted};
use crate::poker::all_in_ev::NetResult;
use crate::poker::betting::{Action, Betting};
use crate::poker::hand::{Hand, HandCards};
use crate::poker::seat::Seat;
use crate::poker::view::{SeenCards, SeenHand};
use crate::poker::{BIG_BLIND, Chips, TABLE};

/// In big blinds.
const DEEPEST_STACK: Chips = 1_000_000;
/// The time to judge a decision grows steeply with the raises before it. Real hands have about ten
/// at most.
const MOST_RAISES: usize = 24;

pub struct SixMaxHand {
    phh: PhhHand,
    replayed: ReplayedHand,
    pub scale: ChipScale,
}

impl SixMaxHand {
    /// The error says why the hand cannot be judged.
    pub fn read(section: &PhhSection) -> Result<Self, String> {
        let phh = PhhHand::read(section)?;
        let raises = phh.actions.iter().filter(|it| matches!(it, PhhAction::RaiseTo(..))).count();
        if raises > MOST_RAISES {
            return Err(format!("it has {raises} bets and raises, and the limit is {MOST_RAISES}"));
        }
        let replayed = ReplayedHand::of(&phh)?;
        let big_blind = big_blind_of(&phh)?;
        Ok(Self { scale: ChipScale { big_blind, chip: replayed.chip }, phh, replayed })
    }

    pub(super) fn labels(&self) -> HandFingerprint {
        self.phh.labels
    }

    pub fn has_names(&self) -> bool {
        !self.phh.players.is_empty()
    }

    /// `p1` to `p6` where the file has no names.
    pub fn name_of(&self, seat: Seat) -> String {
        let name = self.phh.players.get(seat.index());
        name.cloned().unwrap_or_else(|| format!("p{}", seat.number()))
    }

    /// The seat with this very name, or else the only one whose name differs in case or width.
    pub fn seat_named(&self, name: &str) -> Result<Seat, String> {
        let named = |is_it: &dyn Fn(&str) -> bool| -> Vec<Seat> {
            Seat::ALL.into_iter().filter(|&seat| is_it(&self.name_of(seat))).collect()
        };
        let mut seats = named(&|other| other == name);
        if seats.is_empty() {
            seats = named(&|other| fold(other) == fold(name));
        }
        match seats[..] {
            [seat] => Ok(seat),
            [] => Err(format!(
                "{} is not among its players: {}",
                quoted(name),
                self.names(&Seat::ALL)
            )),
            _ => Err(format!("{} could be any of {}", quoted(name), self.names(&seats))),
        }
    }

    /// The seats that are dealt their cards face up.
    pub fn face_up(&self) -> Vec<Seat> {
        let is_dealt_up = |seat: &Seat| {
            self.phh.actions.iter().any(|action| {
                matches!(action, PhhAction::DealHole(to, cards) if to == seat && !cards.contains(&None))
            })
        };
        Seat::ALL.into_iter().filter(is_dealt_up).collect()
    }

    /// The one seat that is dealt its cards face up, or of several, the one with the `usual` name.
    pub fn hero(&self, usual: Option<&str>) -> Result<Seat, String> {
        let seats = self.face_up();
        let is_usual = |seat: &&Seat| Some(self.name_of(**seat).as_str()) == usual;
        match (&seats[..], seats.iter().find(is_usual)) {
            (&[seat], _) | (_, Some(&seat)) => Ok(seat),
            ([], _) => Err("nobody is dealt known cards".into()),
            _ => Err(format!("choose one of {} with --player", self.names(&seats))),
        }
    }

    fn names(&self, seats: &[Seat]) -> String {
        seats.iter().map(|&seat| quoted(&self.name_of(seat))).collect::<Vec<_>>().join(", ")
    }

    /// The hand as it is seen by whoever is to act.
    pub fn awaiting_an_action(&self) -> Result<SeenHand, String> {
        let seat = match &self.replayed.outcome {
            ReplayOutcome::Finished { .. } => return Err("the hand is over".into()),
            ReplayOutcome::Unfinished { to_act: Some(_), .. } => {
                self.played([].as_slice())?.to_act()
            }
            ReplayOutcome::Unfinished { .. } => None,
        };
        self.seen_from(seat.ok_or("nobody is to act: cards have yet to be dealt or shown")?)
    }

    /// The hand from `seat`, and what it won, which is the file's own figure.
    pub fn finished(&self, seat: Seat) -> Result<(SeenHand, NetResult), String> {
        let hand = self.seen_from(seat)?;
        let net = match &self.replayed.outcome {
            ReplayOutcome::Finished { nets, .. } => self.scale.chips(nets[seat.index()]),
            // A site may stop recording a hand once its player has left it.
            _ if !hand.betting.live.has(seat) => -hand.betting.stakes[seat],
            ReplayOutcome::Unfinished { .. } => return Err("the hand is not finished".into()),
        };
        Ok((hand, NetResult { net, rake_rate: self.replayed.rake_rate }))
    }

    /// In the file's own amounts. A raise that is to be made now is kept legal.
    pub fn written(&self, action: Action) -> String {
        let ReplayOutcome::Unfinished {
            min_raise_to: Some(least), max_raise_to: Some(most), ..
        } = self.replayed.outcome
        else {
            return self.scale.written(action);
        };
        match action {
            Action::RaiseTo(to) if to >= self.scale.chips(most) => format!("cbr {most}"),
            Action::RaiseTo(to) => format!("cbr {}", self.scale.amount(to).clamp(least, most)),
            _ => self.scale.written(action),
        }
    }

    fn seen_from(&self, seat: Seat) -> Result<SeenHand, String> {
        let holes: [_; crate::poker::betting::MOST_SEATS] =
            std::array::from_fn(|seat| self.replayed.holes.get(seat)?.cards());
        let hole = holes[seat]
            .ok_or_else(|| format!("the cards of {} are not known", self.names(&[seat])))?;
        let board: Option<Vec<Card>> = self.replayed.board.iter().copied().collect();
        let board = board.ok_or("a card of the board is not known")?;
        self.played(SeenCards::new(seat, hole, &board).showing(holes))
    }

    fn played<C: HandCards>(&self, cards: C) -> Result<Hand<C>, String> {
        let mut stacks = [0; TABLE];
        for (chips, stack) in stacks.iter_mut().zip(&self.phh.stacks) {
            *chips = self.scale.chips(stack.ok_or("a stack is not known")?).max(1);
        }
        if stacks.iter().any(|&stack| stack > DEEPEST_STACK * BIG_BLIND) {
            return Err(format!("a stack is deeper than {DEEPEST_STACK} big blinds"));
        }
        let mut hand = Hand::new(stacks, cards);
        for action in &self.phh.actions {
            let (seat, action) = match *action {
                PhhAction::Fold(seat) => (seat, Action::Fold),
                // The last seat with chips may be recorded as checking, which it need not do.
                PhhAction::Call(_) if hand.to_act().is_none() => continue,
                PhhAction::Call(seat) => (seat, Action::Call),
                PhhAction::RaiseTo(seat, to) => (seat, self.raise_to(to, seat, &hand.betting)),
                _ => continue,
            };
            hand.act(seat, action).map_err(|_| "its amounts differ by less than 0.01 bb")?;
        }
        Ok(hand)
    }

    /// Rounding must neither make a raise illegal, nor leave a crumb behind an all-in.
    fn raise_to(&self, to: Amount, seat: Seat, betting: &Betting) -> Action {
        const CRUMB: Chips = 2;
        let to = self.scale.chips(to);
        Action::RaiseTo(match betting.raise_range(seat) {
            Ok(range) if self.scale.is_rough() && to + CRUMB >= range.most => range.most,
            Ok(range) => range.clamp(to),
            Err(_) => to,
        })
    }
}

/// A small blind from a third to two thirds of the big one is taken for half of it.
fn big_blind_of(phh: &PhhHand) -> Result<Amount, String> {
    let [small, big, ref straddles @ ..] = phh.blinds[..] else {
        unreachable!("two seats are read")
    };
    let is_about_half = (big.0..=2 * big.0).contains(&(3 * small.0));
    if phh.stacks.len() != TABLE {
        Err(format!("it has {} players, and only six-handed play is judged", phh.stacks.len()))
    } else if phh.antes.iter().any(|ante| ante.0 != 0) {
        Err("it has antes, which the Pro has not learnt to play with".into())
    } else if straddles.iter().any(|straddle| straddle.0 != 0) {
        Err("it has a straddle or a third blind, which the Pro has not learnt to play with".into())
    } else if big.0 <= 0 || !is_about_half {
        Err(format!(
            "its blinds are {small} and {big}, and the small one must be about half the big"
        ))
    } else if phh.min_bet != big {
        Err(format!("its min_bet is {}, and not the big blind of {big}", phh.min_bet))
    } else {
        Ok(big)
    }
}
