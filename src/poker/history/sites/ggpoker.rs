//! GGPoker's ring games and Rush & Cash, as PokerCraft exports them.

use super::layout::{self, Dialect, is_chat};
use super::ledger::Payment;
use super::site::Site;
use crate::poker::BIG_BLIND;
use crate::poker::table_setup::TableRake;

pub const SITE: Site = Site {
    heading_at: |line| line.find(HEADING).filter(|_| !is_chat(line)),
    length_of: layout::length_of,
    read: |text, extent| layout::read(text, extent, &DIALECT),
};

const HEADING: &str = "Poker Hand #";

const DIALECT: Dialect = Dialect {
    venue: "GGPoker",
    headings: &[HEADING],
    payments: &[
        (": posts missed blind ", Payment::MissedBlind),
        (": straddle ", Payment::Straddle),
        (": Receives Cashout (", Payment::CashOut),
        (": Pays Cashout Risk (", Payment::CashOutRisk),
    ],
    dead_money: Some("Cash Drop to Pot : total "),
    // That of Rush & Cash.
    usual_rake: |_| TableRake { basis_points: 500, cap: Some(3 * BIG_BLIND) },
};
