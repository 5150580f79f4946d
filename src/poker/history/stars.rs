//! Writes a hand as PokerStars Zoom text, which trackers import.

use std::fmt::{self, Write};
use std::sync::LazyLock;

use jiff::tz::TimeZone;

use super::NamedHand;
use crate::cards::joined;
use crate::poker::betting::{Action, Street};
use crate::poker::hand::{Hand, PlayedAction};
use crate::poker::seat::Seat;
use crate::poker::{BIG_BLIND, SMALL_BLIND, TABLE};

pub const HEADING: &str = "PokerStars Zoom Hand #";
pub const DEALT_TO: &str = "Dealt to ";

/// The number in a hand's first line.
pub fn number_in(text: &str) -> Option<u64> {
    let (number, _) = text.strip_prefix(HEADING)?.split_once(':')?;
    number.parse().ok()
}

/// Whether `text` reaches the last line that a hand is written with.
pub fn has_last_line(text: &str) -> bool {
    text.split_once("\n*** SUMMARY ***").is_some_and(|(_, summary)| summary.contains("\nSeat 6: "))
}

pub fn write(
    out: &mut String,
    number: u64,
    time: jiff::Timestamp,
    entry: &NamedHand<'_>,
) -> fmt::Result {
    let hand = &*entry.hand;
    let writer = Writer { hand, names: entry.names.map(inert) };
    let time = in_both_zones(time);
    writeln!(out, "{HEADING}{number}:  Hold'em No Limit ({SMALL_BLIND}/{BIG_BLIND}) - {time}")?;
    writeln!(out, "Table 'Parlor' 6-max (Play Money) Seat #{} is the button", Seat::BTN.number())?;
    for (seat, name) in Seat::ALL.into_iter().zip(&writer.names) {
        writeln!(out, "Seat {}: {name} ({} in chips)", seat.number(), hand.setup.stack(seat))?;
    }
    writeln!(out, "{}: posts small blind {SMALL_BLIND}", writer.names[Seat::SB])?;
    writeln!(out, "{}: posts big blind {BIG_BLIND}\n*** HOLE CARDS ***", writer.names[Seat::BB])?;
    if let Some(seat) = entry.hero {
        writeln!(out, "{DEALT_TO}{} [{}]", writer.names[seat], writer.hole(seat))?;
    }
    writer.streets(out)?;
    writer.showdown(out)?;
    writer.summary(out)?;
    out.write_str("\n\n\n")
}

/// Trackers read the US Eastern time in brackets, and take any other for Eastern too.
fn in_both_zones(time: jiff::Timestamp) -> String {
    const LAYOUT: &str = "%Y/%m/%d %H:%M:%S";
    // A rule and not a name, since a machine may have no database of zones.
    static EASTERN: LazyLock<TimeZone> =
        LazyLock::new(|| TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").expect("the rule is valid"));
    let eastern = EASTERN.to_datetime(time);
    format!("{} UTC [{} ET]", time.strftime(LAYOUT), eastern.strftime(LAYOUT))
}

/// The format has no quoting, so its punctuation takes the full-width form inside a name. Names
/// are normalised, so no two become the same.
fn inert(name: &str) -> String {
    let widened = |c: char| char::from_u32(u32::from(c) + 0xfee0).filter(|_| ":[]()*#".contains(c));
    name.chars().map(|c| widened(c).unwrap_or(c)).collect()
}

struct Writer<'a> {
    hand: &'a Hand,
    names: [String; TABLE],
}

impl Writer<'_> {
    fn hole(&self, seat: Seat) -> String {
        joined(&self.hand.deal.hole(seat), " ")
    }

    fn streets(&self, out: &mut String) -> fmt::Result {
        let hand = self.hand;
        let last_betting = hand.log.last().map(|played| played.spot.street);
        for street in Street::ALL.into_iter().filter(|&street| street <= hand.betting.street) {
            let board = hand.deal.board(street);
            match (street, board.split_last()) {
                (Street::Flop, _) => writeln!(out, "*** FLOP *** [{}]", joined(board, " "))?,
                (_, Some((new, old))) => writeln!(
                    out,
                    "*** {} *** [{}] [{new}]",
                    street_name(street).to_uppercase(),
                    joined(old, " ")
                )?,
                (_, None) => {}
            }
            hand.log
                .iter()
                .filter(|played| played.spot.street == street)
                .try_for_each(|played| self.action(out, played))?;
            if let Some((seat, chips)) = hand.uncalled.filter(|_| Some(street) == last_betting) {
                writeln!(out, "Uncalled bet ({chips}) returned to {}", self.names[seat])?;
            }
        }
        Ok(())
    }

    fn action(&self, out: &mut String, played: &PlayedAction) -> fmt::Result {
        let spot = &played.spot;
        let deed = match played.action {
            Action::Fold => "folds".into(),
            Action::Call if spot.to_call == 0 => "checks".into(),
            Action::Call => format!("calls {}", spot.to_call),
            Action::RaiseTo(to) if spot.bet == 0 => format!("bets {to}"),
            Action::RaiseTo(to) => format!("raises {} to {to}", to - spot.bet),
        };
        writeln!(
            out,
            "{}: {deed}{}",
            self.names[spot.seat],
            if played.all_in { " and is all-in" } else { "" }
        )
    }

    fn showdown(&self, out: &mut String) -> fmt::Result {
        let hand = self.hand;
        if !hand.shown().is_empty() {
            writeln!(out, "*** SHOW DOWN ***")?;
        }
        for seat in hand.showdown_order() {
            writeln!(
                out,
                "{}: shows [{}] ({})",
                self.names[seat],
                self.hole(seat),
                hand.strength(seat).category().name()
            )?;
        }
        let pots = hand.betting.pots();
        for (index, pot) in pots.iter().enumerate().rev() {
            for (seat, chips) in pot.shares(|seat| hand.strength(seat)) {
                writeln!(
                    out,
                    "{} collected {chips} from {}",
                    self.names[seat],
                    pot_name(index, pots.len())
                )?;
            }
        }
        Ok(())
    }

    fn summary(&self, out: &mut String) -> fmt::Result {
        let hand = self.hand;
        let pots = self.hand.betting.pots();
        write!(out, "*** SUMMARY ***\nTotal pot {} ", hand.betting.pot)?;
        if pots.len() > 1 {
            for (index, pot) in pots.iter().enumerate() {
                write!(
                    out,
                    "{} {}. ",
                    pot_name(index, pots.len()).replace("main", "Main").replace("side", "Side"),
                    pot.chips
                )?;
            }
        }
        writeln!(out, "| Rake 0")?;
        if !hand.board().is_empty() {
            writeln!(out, "Board [{}]", joined(hand.board(), " "))?;
        }
        for (seat, won) in Seat::ALL.into_iter().zip(hand.winnings()) {
            let role = match seat {
                Seat::SB => " (small blind)",
                Seat::BB => " (big blind)",
                Seat::BTN => " (button)",
                _ => "",
            };
            writeln!(
                out,
                "Seat {}: {}{role} {}",
                seat.number(),
                self.names[seat],
                self.fate(seat, won)
            )?;
        }
        Ok(())
    }

    fn fate(&self, seat: Seat, won: i64) -> String {
        let hand = self.hand;
        let fold = hand
            .log
            .iter()
            .find(|played| played.spot.seat == seat && played.action == Action::Fold);
        match fold.map(|played| played.spot.street) {
            Some(Street::Preflop) if hand.betting.stakes[seat] == 0 => {
                "folded before Flop (didn't bet)".into()
            }
            Some(Street::Preflop) => "folded before Flop".into(),
            Some(street) => format!("folded on the {}", street_name(street)),
            None if !hand.shown().has(seat) => format!("collected ({won})"),
            None => {
                let result = if won > 0 { format!("won ({won})") } else { "lost".into() };
                format!(
                    "showed [{}] and {result} with {}",
                    self.hole(seat),
                    hand.strength(seat).category().name()
                )
            }
        }
    }
}

fn street_name(street: Street) -> &'static str {
    ["Preflop", "Flop", "Turn", "River"][street as usize]
}

fn pot_name(index: usize, pots: usize) -> String {
    match (index, pots) {
        (_, 1) => "pot".into(),
        (0, _) => "main pot".into(),
        (_, 2) => "side pot".into(),
        _ => format!("side pot-{index}"),
    }
}
