//! What an action is worth, given how each opponent would answer it.

use arrayvec::ArrayVec;

use super::range_reader::SliceEquity;
use super::tendencies::Tendencies;
use crate::poker::betting::{Action, Street};
use crate::poker::hand::Spot;
use crate::poker::seat::Seat;
use crate::poker::view::View;
use crate::poker::{Chips, TABLE};

/// With betting still to come, a hand is worth more than its equity, because the Shark can still
/// bluff with it or give it up. This is by how much, for an even hand: last to act, or not.
const EDGE_IN_POSITION: f32 = 0.2;
const EDGE_OUT_OF_POSITION: f32 = 0.05;
/// With betting still to come, a hand that is this far ahead expects to win more later.
const AHEAD: f32 = 0.55;
/// How many more pots it wins for each unit of equity beyond that.
const LATER_POTS: f32 = 3.0;
/// The price of risk, as a share of the chips put in. It covers the noise of sampling and reading.
const CAUTION: f32 = 0.12;

pub struct OpponentRead<'a> {
    pub seat: Seat,
    pub habits: Tendencies<'a>,
    pub equity: SliceEquity,
}

pub struct EvModel<'a> {
    pub view: &'a View<'a>,
    pub rivals: ArrayVec<OpponentRead<'a>, TABLE>,
}

/// How one rival would answer.
struct ExpectedResponse {
    folds: f32,
    calls: f32,
    raises: f32,
    /// What its call adds to the pot.
    adds: f32,
    /// The part of the Shark's bet that its stack cannot match.
    unmatched: Chips,
    against_calls: f32,
    against_raises: f32,
}

impl EvModel<'_> {
    /// In chips, where folding is worth 0.
    pub fn utility(&self, action: Action) -> f32 {
        if action == Action::Fold {
            return 0.0;
        }
        let betting = self.view.table.betting();
        let own = self.view.spot();
        let deepest = self.rivals.iter().map(|rival| betting.all_in(rival.seat)).max().unwrap_or(0);
        let to = match action {
            Action::RaiseTo(to) => to.min(deepest),
            Action::Call | Action::Fold => own.own_bet + own.to_call,
        };
        let cost = to - own.own_bet;
        let behind = (betting.all_in(own.seat).min(deepest) - to).max(0) as f32;
        // Bets above what the Shark can match are not its to win.
        let out_of_reach: Chips = betting.bets.iter().map(|&bet| (bet - to).max(0)).sum();
        let pot = (own.pot + cost - out_of_reach) as f32;
        let replies: ArrayVec<ExpectedResponse, TABLE> =
            self.rivals.iter().map(|rival| self.reply(rival, to, behind > 0.0)).collect();

        let unraised: f32 = replies.iter().map(|reply| 1.0 - reply.raises).product();
        let all_raises: f32 = replies.iter().map(|reply| reply.raises).sum();
        let if_raised = |reply: &ExpectedResponse| {
            reply.raises / all_raises.max(1e-6) * self.if_raised(reply, pot, behind)
        };
        let raised = (1.0 - unraised) * replies.iter().map(if_raised).sum::<f32>();
        self.if_not_raised(&replies, pot, behind) + raised - (1.0 + CAUTION) * cost as f32
    }

    fn reply(&self, rival: &OpponentRead<'_>, to: Chips, may_be_raised: bool) -> ExpectedResponse {
        let betting = self.view.table.betting();
        let own = self.view.spot();
        let theirs = self.view.table.spot(rival.seat);
        let is_raise = to > own.bet;
        let reach = betting.all_in(rival.seat);
        let to_call = (to.max(own.bet).min(reach) - theirs.own_bet).max(0);
        let decides =
            betting.able().has(rival.seat) && (is_raise || betting.pending.has(rival.seat));
        let spot = Spot {
            raises: own.raises.saturating_add(u8::from(is_raise)),
            callers: if is_raise { 0 } else { own.callers + u8::from(own.to_call > 0) },
            bet: to.max(own.bet),
            to_call,
            pot: own.pot + to - own.own_bet,
            ..theirs
        };
        let [huge, raise, call, folds] =
            if decides { rival.habits.at(&spot) } else { [0.0, 0.0, 1.0, 0.0] };
        let raises = if may_be_raised && reach > spot.bet { huge + raise } else { 0.0 };
        ExpectedResponse {
            folds,
            calls: huge + raise + call - raises,
            raises,
            adds: (to.min(reach) - theirs.own_bet).max(0) as f32,
            unmatched: (to - reach).max(0),
            against_calls: rival.equity.between(raises, 1.0 - folds),
            against_raises: rival.equity.against_raises(raises),
        }
    }

    /// The chips that come back if nobody raises, times the chance of that. Rivals are taken to be
    /// independent, so beating several is the product of beating each.
    fn if_not_raised(&self, replies: &[ExpectedResponse], pot: f32, behind: f32) -> f32 {
        let all = |part: fn(&ExpectedResponse) -> f32| replies.iter().map(part).product::<f32>();
        let survives: fn(&ExpectedResponse) -> f32 =
            |reply| reply.folds + reply.calls * reply.against_calls;
        let uncontested = all(|reply| reply.folds);
        let contested = all(|reply| reply.folds + reply.calls) - uncontested;
        if contested < 1e-6 {
            return uncontested * pot;
        }
        let wins = all(survives) - uncontested;
        let mut added = 0.0;
        let mut refunded = 0.0;
        for reply in replies {
            let others = all(survives) / survives(reply).max(1e-6);
            added += others * reply.calls * reply.against_calls * reply.adds;
            refunded += others * reply.calls * (1.0 - reply.against_calls) * reply.unmatched as f32;
        }
        let final_pot = pot + added / wins.max(1e-6);
        uncontested * pot + refunded + contested * self.worth(wins / contested, final_pot, behind)
    }

    /// The better of folding to a raise of about the pot, and calling it.
    fn if_raised(&self, reply: &ExpectedResponse, pot: f32, behind: f32) -> f32 {
        let pot = pot + reply.adds;
        let raise = (0.8 * pot).min(behind);
        (self.worth(reply.against_raises, pot + 2.0 * raise, behind - raise) - raise).max(0.0)
    }

    /// What `equity` in `pot` is worth once this street's betting is over.
    fn worth(&self, equity: f32, pot: f32, behind: f32) -> f32 {
        if behind <= 0.0 || self.view.spot().street == Street::River {
            return equity * pot;
        }
        let acts_last = self.rivals.iter().all(|rival| rival.seat < self.view.seat);
        let edge = if acts_last { EDGE_IN_POSITION } else { EDGE_OUT_OF_POSITION };
        // Weak hands gain the most by it, and only as far as there are chips left to bet.
        let gained = edge * 2.0 * (1.0 - equity) * (behind / pot).min(1.0);
        equity * pot * (1.0 + gained) + (equity - AHEAD).max(0.0) * (LATER_POTS * pot).min(behind)
    }
}
