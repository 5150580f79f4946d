//! A recorded hand as one of Parlor's own, for the coach, with a big blind of 100 chips.

use super::amount::Amount;
use super::outcome::ReplayOutcome;
use super::record::{RecordedAction, RecordedHand};
use super::replay::ReplayedHand;
use super::scale::ChipScale;
use crate::cards::Card;
use crate::input::{fold, quoted};
use crate::poker::all_in_ev::NetResult;
use crate::poker::betting::{Action, Betting, ForcedBets, IllegalAction};
use crate::poker::coach::{BeyondTheCoach, MOST_RAISES, check_decisions};
use crate::poker::hand::{Hand, HandCards};
use crate::poker::seat::{Seat, Seats};
use crate::poker::table_setup::{TableRake, TableSetup};
use crate::poker::view::{SeenCards, SeenHand};
use crate::poker::{BIG_BLIND, Chips};

/// In big blinds. No stack can matter beyond this, and deeper ones could overflow.
const DEEPEST_STACK: Chips = 1_000_000;

pub struct CoachedHand {
    pub recorded: RecordedHand,
    pub replayed: ReplayedHand,
    pub scale: ChipScale,
    rake: TableRake,
}

impl CoachedHand {
    /// `rake` replaces the one that is usual at its table. The error says why the hand cannot be judged.
    pub fn new(recorded: RecordedHand, rake: Option<TableRake>) -> Result<Self, String> {
        let is_a_raise = |action: &&_| matches!(action, RecordedAction::RaiseTo(..));
        let raises = recorded.actions.iter().filter(is_a_raise).count();
        if raises > MOST_RAISES {
            return Err(BeyondTheCoach::Raises(raises).to_string());
        }
        let replayed = ReplayedHand::of(&recorded)?;
        let scale = ChipScale { big_blind: recorded.stakes.big_blind, chip: replayed.chip };
        if scale.big_blind.0 <= 0 {
            return Err("it has no big blind".into());
        }
        Ok(Self { rake: rake.unwrap_or(recorded.stakes.usual_rake), scale, recorded, replayed })
    }

    pub fn seats(&self) -> Vec<Seat> {
        Seats::first(self.recorded.stacks.len()).iter().collect()
    }

    pub fn has_names(&self) -> bool {
        !self.recorded.players.is_empty()
    }

    /// `p1`, `p2` and so on where the file has no names.
    pub fn name_of(&self, seat: Seat) -> String {
        let name = self.recorded.players.get(seat.index());
        name.cloned().unwrap_or_else(|| format!("p{}", seat.number()))
    }

    /// The seat with this very name, or else the only one whose name differs in case or width.
    pub fn seat_named(&self, name: &str) -> Result<Seat, String> {
        let named = |is_it: &dyn Fn(&str) -> bool| -> Vec<Seat> {
            self.seats().into_iter().filter(|&seat| is_it(&self.name_of(seat))).collect()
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
                self.names(&self.seats())
            )),
            _ => Err(format!("{} could be any of {}", quoted(name), self.names(&seats))),
        }
    }

    /// Whether the file gives both of the cards of `seat`.
    pub fn knows_the_cards_of(&self, seat: Seat) -> bool {
        self.replayed.holes[seat].cards().is_some()
    }

    /// The seats that are dealt their cards face up.
    pub fn face_up(&self) -> Vec<Seat> {
        let is_dealt_up = |seat: &Seat| {
            self.recorded.actions.iter().any(|action| {
                matches!(action, RecordedAction::DealHole(to, cards) if to == seat && !cards.contains(&None))
            })
        };
        self.seats().into_iter().filter(is_dealt_up).collect()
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

    /// The hand from `seat`, and what it won, if the coach can judge all of its decisions.
    pub fn finished(&self, seat: Seat) -> Result<(SeenHand, NetResult), String> {
        let hand = self.seen_from(seat)?;
        check_decisions(&hand).map_err(|cause| cause.to_string())?;
        let net = self.scale.chips(self.net(&hand, seat)?);
        Ok((hand, NetResult { net, rake_rate: self.replayed.rake_rate }))
    }

    /// What `seat` won, which is the file's own figure. `hand` is as it saw it.
    pub fn net(&self, hand: &SeenHand, seat: Seat) -> Result<Amount, String> {
        match &self.replayed.outcome {
            ReplayOutcome::Finished { nets, .. } => Ok(nets[seat]),
            // A site may stop recording a hand once its player has left it.
            _ if !hand.betting.live.has(seat) => Ok(-self.scale.amount(hand.put_in(seat))),
            ReplayOutcome::Unfinished { .. } => Err("the hand is not finished".into()),
        }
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

    pub fn seen_from(&self, seat: Seat) -> Result<SeenHand, String> {
        let holes = self.replayed.holes.each_ref().map(|hole| hole.cards());
        let hole = holes[seat]
            .ok_or_else(|| format!("the cards of {} are not known", self.names(&[seat])))?;
        let board: Option<Vec<Card>> = self.replayed.board.iter().copied().collect();
        let board = board.ok_or("a card of the board is not known")?;
        self.played(SeenCards::new(seat, hole, &board).showing(holes))
    }

    fn setup(&self) -> Result<TableSetup, String> {
        let stack = |seat| {
            let stack = self.recorded.stack_in_play(seat).ok_or("a stack is not known")?;
            let chips = self.scale.chips(stack);
            Ok::<_, String>(chips.clamp(1, DEEPEST_STACK * BIG_BLIND))
        };
        let stacks = self.seats().into_iter().map(stack).collect::<Result<_, _>>()?;
        let most = DEEPEST_STACK * BIG_BLIND;
        let forced =
            self.recorded.forced_bets(|amount| self.scale.chips(amount).clamp(-most, most));
        Ok(TableSetup {
            stacks,
            forced: ForcedBets { min_bet: forced.min_bet.max(1), ..forced },
            rake: self.rake,
        })
    }

    fn played<C: HandCards>(&self, cards: C) -> Result<Hand<C>, String> {
        let mut hand = Hand::new(self.setup()?, cards);
        for action in &self.recorded.actions {
            let (seat, action) = match *action {
                RecordedAction::Fold(seat) => (seat, Action::Fold),
                // The last seat with chips may be recorded as checking, which it need not do.
                RecordedAction::Call(..) if hand.to_act().is_none() => continue,
                RecordedAction::Call(seat, _) => (seat, Action::Call),
                RecordedAction::RaiseTo(seat, to) => (seat, self.raise_to(to, seat, &hand.betting)),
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
        match betting.raise_range(seat) {
            Ok(range) if self.scale.is_rough() && to + CRUMB >= range.most => {
                Action::RaiseTo(range.most)
            }
            Ok(range) => Action::RaiseTo(range.clamp(to)),
            Err(IllegalAction::NobodyToAnswer) => Action::Call,
            Err(_) => Action::RaiseTo(to),
        }
    }
}
