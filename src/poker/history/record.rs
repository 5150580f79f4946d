//! A hand as a history records it, whatever the file's format. Nothing in it has been checked yet.

use arrayvec::ArrayVec;
use jiff::civil::DateTime;

use super::amount::{Amount, Stack};
use super::fingerprint::HandFingerprint;
use crate::cards::Card;
use crate::input::quoted;
use crate::poker::Chips;
use crate::poker::betting::{ForcedBets, PerSeat};
use crate::poker::seat::Seat;
use crate::poker::table_setup::TableRake;

/// None stands for a card that is not known.
pub type RecordedCards = ArrayVec<Option<Card>, 5>;

/// How much of a hand is wanted. PHH may stop anywhere, but a site's hand that does has been torn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    SoFar,
}

/// Each list is by seat, from the button's left.
#[derive(Clone, Debug, Default)]
pub struct RecordedHand {
    pub stacks: Vec<Stack>,
    pub stakes: Stakes,
    pub actions: Vec<RecordedAction>,
    /// The line of each action, where the file has one for each.
    pub action_lines: Vec<usize>,
    /// The whole of each further board, if it was run more than once.
    pub other_boards: Vec<Vec<Card>>,
    pub result: StatedResult,
    /// Empty unless there is a name for every seat.
    pub players: Vec<String>,
    pub details: HandDetails,
    pub labels: HandFingerprint,
}

/// The table's terms, and what was paid before the cards.
#[derive(Clone, Debug, Default)]
pub struct Stakes {
    pub antes: Vec<Amount>,
    /// A negative amount is posted out of turn.
    pub blinds: Vec<Amount>,
    /// The table's own, whatever was posted.
    pub small_blind: Amount,
    pub big_blind: Amount,
    pub min_bet: Amount,
    pub trim_antes: bool,
    /// Whether a raise that nobody could answer is allowed, and so is a call.
    pub allows_idle_raises: bool,
    /// What the others must call, where the big blind was posted short.
    pub opening_bet: Amount,
    /// What the house adds to the pot.
    pub dead_money: Amount,
    /// The most that anyone may put in.
    pub cap: Option<Amount>,
    /// What such a table is known to take.
    pub usual_rake: TableRake,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandDetails {
    /// A site's number for the hand, without its `#`.
    pub id: Option<String>,
    pub venue: String,
    /// Its sign. Play chips have none.
    pub currency: String,
    /// By the clock that the file uses.
    pub time: Option<DateTime>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordedAction {
    DealHole(Seat, RecordedCards),
    DealBoard(RecordedCards),
    Fold(Seat),
    /// With what it added, if the file says.
    Call(Seat, Option<Amount>),
    RaiseTo(Seat, Amount),
    /// With no cards, it shows what was dealt.
    Show(Seat, RecordedCards),
    Muck(Seat),
    Comment,
}

#[derive(Clone, Debug)]
pub enum StatedResult {
    /// A rake or a cash-out shows only in the size of these.
    Totals {
        finishing_stacks: Option<Vec<Stack>>,
        /// What each seat collected from the pots, after any rake.
        winnings: Option<Vec<Amount>>,
    },
    Itemised(Payments),
}

impl Default for StatedResult {
    fn default() -> Self {
        Self::Totals { finishing_stacks: None, winnings: None }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Payments {
    pub pot: Amount,
    /// The rake and whatever else the house took from the pot.
    pub fees: Amount,
    pub collected: Vec<Amount>,
    /// What a cash-out added to that, or took from it.
    pub cash_outs: Vec<Option<Amount>>,
}

impl RecordedHand {
    pub fn forced_bets(&self, in_chips: impl Fn(Amount) -> Chips) -> ForcedBets {
        let by_seat = |amounts: &[Amount]| -> PerSeat {
            std::array::from_fn(|seat| amounts.get(seat).copied().map_or(0, &in_chips))
        };
        let stakes = &self.stakes;
        ForcedBets {
            antes: by_seat(&stakes.antes),
            blinds: by_seat(&stakes.blinds),
            min_bet: in_chips(stakes.min_bet),
            trim_antes: stakes.trim_antes,
            opening_bet: in_chips(stakes.opening_bet),
            dead_money: in_chips(stakes.dead_money),
        }
    }

    /// What `seat` can put in. None if its stack is not known.
    pub fn stack_in_play(&self, seat: Seat) -> Stack {
        self.stacks[seat].map(|stack| self.stakes.cap.map_or(stack, |cap| stack.min(cap)))
    }

    /// What the file's actions call `seat`.
    pub fn actor(&self, seat: Seat) -> String {
        match self.details.id {
            Some(_) => quoted(&self.players[seat]),
            None => format!("p{}", seat.number()),
        }
    }

    /// Where the action at `index` is in the file.
    pub fn place_of(&self, index: usize) -> String {
        match self.action_lines.get(index) {
            Some(line) => format!("line {line}"),
            None => format!("action {}", index + 1),
        }
    }
}
