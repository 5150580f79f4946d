//! What is at stake for one seat, at a node where its round ends.

use super::inputs::OpenPot;
use super::tree::RoundTree;
use crate::poker::betting::{Betting, Street};
use crate::poker::seat::{Seat, Seats};
use crate::poker::table_setup::TableRake;

/// For the rake: on each street to come, each seat is taken to put in this share of the pot.
const BET_A_STREET: f32 = 0.3;

/// By street: how far the value network may be out, as a share of an open pot's scale. The first part
/// is for any hand, and the second is multiplied by the hand's equity.
const NETWORK_DOUBTS: [[f32; 2]; 3] = [[0.02, 0.04], [0.045, 0.08], [0.035, 0.08]];
/// It has learnt less of pots with three seats or more, and nothing surer can check it there.
const CROWD_FACTOR: f32 = 2.0;
/// How far an equity may be out: against one range because of the classes, and against several.
const EQUITY_DOUBTS: [f32; 2] = [0.003, 0.02];

pub struct Ending {
    pub node: usize,
    /// The chips that it gains since the root with any hand: what nobody contests, less what it put in.
    pub fixed: f32,
    /// The chips of each contested pot after the rake, and its rivals for them.
    pub pots: Vec<(f32, Seats)>,
    /// None if it will not bet again.
    pub open: Option<OpenPot>,
}

impl Ending {
    pub fn all_of(seat: Seat, tree: &RoundTree, rake: TableRake) -> Vec<Self> {
        let own = &tree.seats[seat];
        let nodes = own.uncontested.iter().chain(&own.showdowns);
        nodes.map(|&node| Self::at(node, seat, tree, rake)).collect()
    }

    fn at(node: usize, seat: Seat, tree: &RoundTree, rake: TableRake) -> Self {
        let betting = &tree.nodes[node].state.betting;
        let mut ending =
            Self { node, fixed: -tree.put_in(node, seat), pots: Vec::new(), open: None };
        if !betting.live.has(seat) {
            return ending;
        }
        let kept = 1.0 - expected_rake(betting, rake) / betting.pot as f32;
        for pot in betting.pots().iter().filter(|pot| pot.eligible.has(seat)) {
            match pot.eligible.without(seat) {
                Seats::NONE => ending.fixed += kept * pot.chips as f32,
                rivals => ending.pots.push((kept * pot.chips as f32, rivals)),
            }
        }
        Self {
            open: OpenPot::of(betting, seat).filter(|_| betting.street < Street::River),
            ..ending
        }
    }

    /// The chips by which a hand's worth here may be out: for any hand, and for each unit of equity.
    pub fn doubt(&self, street: Street) -> [f32; 2] {
        let in_equity =
            |&(chips, rivals): &(f32, Seats)| chips * EQUITY_DOUBTS[usize::from(rivals.several())];
        let [least, by_equity] = self.open.map_or([0.0; 2], |open| {
            let crowding = if open.seats.len() > 2 { CROWD_FACTOR } else { 1.0 };
            NETWORK_DOUBTS[street as usize].map(|share| share * crowding * open.scale())
        });
        [least + self.pots.iter().map(in_equity).sum::<f32>(), by_equity]
    }

    /// Whether equities against one range at a time say all that it is worth.
    pub fn is_exact(&self, street: Street) -> bool {
        let is_heads_up = self.pots.iter().all(|(_, rivals)| !rivals.several());
        street == Street::River || (is_heads_up && self.open.is_none())
    }
}

/// On the pot as it will be, after the betting that is to come.
fn expected_rake(betting: &Betting, rake: TableRake) -> f32 {
    let pot = betting.pot as f32;
    if !betting.live.several() {
        return if betting.street == Street::Preflop { 0.0 } else { rake.of(pot) };
    }
    let streets = (Street::River as usize - betting.street as usize) as f32;
    let behind = betting.able().iter().map(|seat| betting.effective_stack(seat)).max().unwrap_or(0);
    rake.of(pot + 2.0 * (BET_A_STREET * streets * pot).min(behind as f32))
}
