//! One decision, with all that its player knew and nothing else, in a form that is small to keep.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::spot_kind::SpotKind;
use crate::cards::Card;
use crate::poker::betting::Action;
use crate::poker::compact_text::{read_hand, write_hand};
use crate::poker::hand::{Hand, Spot};
use crate::poker::table_setup::TableSetup;
use crate::poker::view::{PublicView, SeenCards, SeenHand, View};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DecisionPoint {
    pub spot: Spot,
    pub setting: SpotKind,
    pub hole: [Card; 2],
    pub board: ArrayVec<Card, 5>,
    setup: Arc<TableSetup>,
    actions: Arc<[Action]>,
}

impl DecisionPoint {
    /// It is the viewer's turn.
    pub fn of(view: &View<'_>) -> Self {
        Self {
            spot: view.spot(),
            setting: SpotKind::of(view.table, view.seat),
            hole: view.hole,
            board: view.table.board().iter().copied().collect(),
            setup: Arc::new(view.table.setup().clone()),
            actions: view.table.log().iter().map(|played| played.action).collect(),
        }
    }

    /// How many actions came before it in its hand.
    pub fn depth(&self) -> usize {
        self.actions.len()
    }

    pub fn hand(&self) -> SeenHand {
        let cards = SeenCards::new(self.spot.seat, self.hole, &self.board);
        Hand::after(TableSetup::clone(&self.setup), cards, &self.actions)
            .expect("a question's actions are legal")
    }

    pub fn with_view<T>(&self, look: impl FnOnce(&View<'_>) -> T) -> T {
        look(&View { table: PublicView::new(&self.hand()), seat: self.spot.seat, hole: self.hole })
    }
}

impl From<DecisionPoint> for String {
    fn from(question: DecisionPoint) -> Self {
        write_hand(&question.setup, question.hole, &question.board, &question.actions)
    }
}

impl TryFrom<String> for DecisionPoint {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        read(&text).ok_or("this is not a decision in a legal hand")
    }
}

fn read(text: &str) -> Option<DecisionPoint> {
    let hand = read_hand(text, None, Default::default())?;
    let is_dealt = hand.board().len() == hand.betting.street.board_cards();
    Some(DecisionPoint::of(&hand.own_view().filter(|_| is_dealt)?))
}
