//! One hand of the league, with the entrants who were dealt it.

use super::intent::{Intent, Refusal};
use super::nicknames::EntrantName;
use crate::Millis;
use crate::player::PlayerId;
use crate::poker::betting::{self, Action, RaiseRange, Street};
use crate::poker::entrant::{Entrant, Lineup};
use crate::poker::hand::Hand;
use crate::poker::seat::{Seat, Seats};
use crate::poker::view::SeenHand;
use crate::poker::{Chips, TABLE};

#[derive(Clone, Debug)]
pub struct Table {
    /// Hands are numbered from 1 across the whole league.
    pub number: u64,
    pub lineup: Lineup,
    pub hand: Hand,
    /// The seats that were dealt to humans.
    pub humans: Seats,
    /// The seats whose entrants have not left for another hand.
    pub present: Seats,
    pub dealt_at: Millis,
    pub turn_began: Millis,
}

/// How far a table had got, for telling what an action changed.
#[derive(Clone, Copy)]
pub struct TableProgress {
    pub actions: usize,
    pub street: Street,
    pub watchers: Seats,
}

/// A table as one person sees it. It does not tell who has folded out of turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableView {
    pub number: u64,
    /// By seat.
    pub names: Vec<EntrantName>,
    /// None for an NPC.
    pub players: [Option<PlayerId>; TABLE],
    pub hand: SeenHand,
}

impl TableView {
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.players[seat] == Some(player))
    }
}

/// What a player in a hand may do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegalActions {
    /// Out of turn, a fold is all that they may do.
    pub is_in_turn: bool,
    pub may_fold: bool,
    pub to_call: Chips,
    pub stack: Chips,
    pub raise: Option<RaiseRange>,
    /// Whether a raise would be the street's first bet.
    pub raise_is_a_bet: bool,
}

impl Table {
    pub fn seat_of(&self, entrant: Entrant) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.lineup[seat] == entrant)
    }

    /// The entrant whose turn it is.
    pub fn actor(&self) -> Option<Entrant> {
        self.hand.to_act().map(|seat| self.lineup[seat])
    }

    pub fn has_acted(&self, seat: Seat) -> bool {
        self.hand.log.iter().any(|played| played.spot.seat == seat)
    }

    pub fn waits_for_a_human(&self) -> bool {
        self.hand.to_act().is_some_and(|seat| self.humans.has(seat))
    }

    /// The seats in which a human still sits.
    pub fn watchers(&self) -> Seats {
        self.humans.and(self.present)
    }

    pub fn is_watched(&self) -> bool {
        !self.watchers().is_empty()
    }

    pub fn milestone(&self) -> TableProgress {
        TableProgress {
            actions: self.hand.log.len(),
            street: self.hand.betting.street,
            watchers: self.watchers(),
        }
    }

    /// Whether `seat` would have to put in chips to go on, and so may fold at any time.
    pub fn may_fold(&self, seat: Seat) -> bool {
        self.present.has(seat) && !self.hand.is_over() && self.hand.betting.to_call(seat) > 0
    }

    pub fn options(&self, seat: Seat) -> LegalActions {
        let betting = &self.hand.betting;
        let is_in_turn = betting.to_act == Some(seat);
        LegalActions {
            is_in_turn,
            may_fold: self.may_fold(seat),
            to_call: betting.to_call(seat),
            stack: betting.stacks[seat],
            raise: betting.raise_range(seat).ok().filter(|_| is_in_turn),
            raise_is_a_bet: betting.bet == 0,
        }
    }

    /// The legal action that `seat` means by `intent`.
    pub fn action_for(&self, seat: Seat, intent: Intent) -> Result<Action, Refusal> {
        let options = self.options(seat);
        let action = match intent {
            Intent::Fold if options.is_in_turn && !options.may_fold => Action::Call,
            Intent::Fold => Action::Fold,
            Intent::Look => return Err(Refusal::NotWaiting),
            Intent::Check if options.is_in_turn && options.to_call > 0 => {
                return Err(Refusal::CannotCheck);
            }
            Intent::Check | Intent::Call => Action::Call,
            _ => intent.raise(&self.hand.betting, seat).map_or(Action::Call, Action::RaiseTo),
        };
        self.check(seat, action)?;
        Ok(action)
    }

    fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        if action == Action::Fold {
            return if self.may_fold(seat) { Ok(()) } else { Err(Refusal::NothingToFoldTo) };
        }
        self.hand.betting.check(seat, action).map_err(|refusal| match refusal {
            betting::IllegalAction::TooSmall { least } if self.hand.betting.bet == 0 => {
                Refusal::BetTooSmall { least }
            }
            other => Refusal::Betting(other),
        })
    }

    /// A refused action changes nothing.
    pub fn act(&mut self, seat: Seat, action: Action, now: Millis) -> Result<(), Refusal> {
        self.check(seat, action)?;
        let was_in_turn = self.hand.to_act() == Some(seat);
        let was_watched = self.is_watched();
        if action == Action::Fold {
            self.present = self.present.without(seat);
        } else {
            self.hand.act(seat, action).map_err(Refusal::Betting)?;
        }
        // The table learns of a fold only when that seat's turn comes.
        while let Some(gone) = self.hand.to_act().filter(|&next| !self.present.has(next)) {
            self.hand.act(gone, Action::Fold).map_err(Refusal::Betting)?;
        }
        // When the last human leaves, the NPC to act starts again at the NPCs' own pace.
        if was_in_turn || self.is_watched() != was_watched {
            self.turn_began = now;
        }
        Ok(())
    }
}
