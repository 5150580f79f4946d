//! Reads a hand in PokerStars' layout, which other sites have copied with some lines of their own.

use super::heading::{Heading, money};
use super::ledger::Payment;
use super::site::SiteText;
use super::table::{Deed, SiteTable};
use crate::cards::Card;
use crate::input::quoted;
use crate::poker::history::amount::Amount;
use crate::poker::history::fingerprint::HandFingerprint;
use crate::poker::history::hand_error::{HandError, HandErrorKind};
use crate::poker::history::record::{Extent, HandDetails, RecordedHand, StatedResult};
use crate::poker::table_setup::TableRake;

const SUMMARY: &str = "*** SUMMARY ***";
const TOTAL_POT: &str = "Total pot ";
const SUMMARY_LINES: [&str; 8] =
    [SUMMARY, TOTAL_POT, "Board ", "Seat", "Hand was run ", "FIRST ", "SECOND ", "THIRD "];
const LATER_BOARDS: [&str; 2] = ["SECOND ", "THIRD "];

/// What follows a player's name, before an amount.
const PAYMENTS: [(&str, Payment); 7] = [
    (": posts small blind ", Payment::SmallBlind),
    (": posts big blind ", Payment::BigBlind),
    (": posts the ante ", Payment::Ante),
    (": calls ", Payment::Call),
    (": bets ", Payment::Bet),
    (": raises ", Payment::Raise),
    (" collected ", Payment::Collect),
];

/// What is one site's own.
pub struct Dialect {
    pub venue: &'static str,
    /// How a hand in English begins.
    pub headings: &'static [&'static str],
    /// Besides [`PAYMENTS`].
    pub payments: &'static [(&'static str, Payment)],
    /// What comes before an amount that the house adds to the pot.
    pub dead_money: Option<&'static str>,
    /// By the big blind, in a game for money.
    pub usual_rake: fn(Amount) -> TableRake,
}

pub fn is_chat(line: &str) -> bool {
    line.contains(" said, \"") && line.ends_with('"')
}

/// A hand ends with its summary.
pub fn length_of(text: &str) -> usize {
    let Some(summary) = text.find(&format!("\n{SUMMARY}\n")) else { return text.len() };
    let is_in_it = |line: &&str| {
        line.trim().is_empty() || SUMMARY_LINES.iter().any(|start| line.starts_with(start))
    };
    summary
        + text[summary..].split_inclusive('\n').take_while(is_in_it).map(str::len).sum::<usize>()
}

pub fn read(text: &SiteText, extent: Extent, dialect: &Dialect) -> Result<RecordedHand, HandError> {
    let lines: Vec<_> = text.lines().collect();
    let heading = check_kind(&lines, extent, dialect)?;
    let is_whole = lines.iter().any(has_the_total);
    let mut reader =
        HandReader { table: SiteTable::default(), sign: heading.sign, is_whole, dialect };
    let mut is_summary = false;
    for &(number, line) in lines[1..].iter().filter(|(_, line)| !is_chat(line)) {
        is_summary |= line == SUMMARY;
        let read =
            if is_summary { reader.summary_line(number, line) } else { reader.line(number, line) };
        read.map_err(|cause| format!("line {number}: {cause}"))?;
    }
    let mut hand = reader.table.into_hand(&heading)?;
    if !is_whole {
        hand.result = StatedResult::default();
    }
    if !heading.currency.is_empty() {
        hand.stakes.usual_rake = (dialect.usual_rake)(heading.big_blind);
    }
    let id = text.id().ok_or("its heading has no number")?;
    hand.labels = HandFingerprint::of_a_site(dialect.venue, id);
    hand.details = HandDetails {
        id: Some(id.into()),
        venue: dialect.venue.into(),
        currency: heading.currency.into(),
        time: Some(heading.time),
    };
    Ok(hand)
}

/// Whether it is a whole hand of no-limit hold'em for cash, in English.
fn check_kind<'a>(
    lines: &[(usize, &'a str)],
    extent: Extent,
    dialect: &Dialect,
) -> Result<Heading<'a>, HandError> {
    let has = |start: &str| lines.iter().any(|(_, line)| line.starts_with(start));
    let first = lines[0].1;
    let is_foreign = !dialect.headings.iter().any(|heading| first.starts_with(heading))
        || (has("*** ") && !has("Table '") && !has("*** HOLE CARDS ***"));

    let torn = || HandErrorKind::Torn.because("it is cut short, before the total of its pot");
    if is_foreign {
        let cause = "it is not in English; set the site to write its histories in English";
        return Err(HandErrorKind::OtherLanguage.because(cause));
    } else if lines.len() == 1 {
        return Err(torn());
    }
    let heading = Heading::read(first)?;
    if has("Hand cancelled") {
        Err(HandErrorKind::Cancelled.because("it was cancelled"))
    } else if extent == Extent::Whole && !(has(SUMMARY) && lines.iter().any(has_the_total)) {
        Err(torn())
    } else {
        Ok(heading)
    }
}

fn has_the_total((_, line): &(usize, &str)) -> bool {
    line.starts_with(TOTAL_POT) && line.contains("| Rake ")
}

struct HandReader<'a> {
    table: SiteTable<'a>,
    sign: &'a str,
    is_whole: bool,
    dialect: &'a Dialect,
}

impl<'a> HandReader<'a> {
    /// Lines that move no money and no cards are passed over. The totals show if one was misjudged.
    fn line(&mut self, number: usize, line: &'a str) -> Result<(), String> {
        let house_adds = self.dialect.dead_money.and_then(|start| line.strip_prefix(start));
        if let Some(title) = line.strip_prefix("*** ").filter(|it| it.contains(" ***")) {
            self.street(number, title)?;
        } else if let Some(seat) = line.strip_suffix(" is the button") {
            let seat = seat.rsplit_once("Seat #").and_then(|(_, seat)| seat.parse().ok());
            self.table.button = Some(seat.ok_or("the button has no seat")?);
        } else if let Some((seat, rest)) = seat_in(line).filter(|it| it.1.contains(" in chips")) {
            let (before, after) = rest.rsplit_once(" in chips").unwrap_or_default();
            let (name, stack) = before.rsplit_once(" (").ok_or("a seat has no stack")?;
            let player = self.table.seat(seat, name.trim_start(), money(stack, self.sign)?)?;
            // A whole hand shows who played. One that stops early has only a remark such as `is sitting out`.
            if !self.is_whole && after == ")" {
                self.table.note(player, number, Deed::IsDealt(Vec::new()))?;
            }
        } else if let Some(amount) = house_adds {
            self.table.dead_money += money(amount, self.sign)?;
        } else if let Some((player, rest)) =
            line.strip_prefix("Dealt to ").and_then(|rest| self.table.player_in(rest))
        {
            self.table.note(player, number, Deed::IsDealt(cards_in(rest)?))?;
        } else if let Some((player, rest)) = self.table.player_in(line) {
            for deed in self.deeds(rest)? {
                self.table.note(player, number, deed)?;
            }
        }
        Ok(())
    }

    /// `title` is such as `SECOND TURN *** [2c 3d 4h] [5s]`.
    fn street(&mut self, number: usize, title: &str) -> Result<(), String> {
        let board = cards_in(title)?;
        match LATER_BOARDS.iter().position(|start| title.starts_with(start)) {
            _ if board.is_empty() => {}
            None => self.table.deal(number, board)?,
            Some(nth) => self.table.deal_again(nth, board),
        }
        Ok(())
    }

    /// `rest` follows a player's name.
    fn deeds(&self, rest: &str) -> Result<Vec<Deed>, String> {
        let mut payments = PAYMENTS.iter().chain(self.dialect.payments);
        if let Some(&(start, payment)) = payments.find(|(start, _)| rest.starts_with(start)) {
            let amount = match payment {
                Payment::Raise => rest.split_once(" to ").ok_or("a raise has no total")?.1,
                _ => &rest[start.len()..],
            };
            return Ok(vec![Deed::Pays(payment, money(amount, self.sign)?)]);
        }
        let has_money = |(at, sign): (usize, &str)| {
            !sign.is_empty() && rest[at + sign.len()..].starts_with(|c: char| c.is_ascii_digit())
        };
        Ok(match rest.strip_prefix(": ").and_then(|deed| deed.split(' ').next()) {
            Some("folds") => vec![Deed::Folds, Deed::Shows(cards_in(rest)?)],
            Some("checks") => vec![Deed::Pays(Payment::Call, Amount(0))],
            Some("shows") => vec![Deed::Shows(cards_in(rest)?)],
            Some("mucks") => vec![Deed::Mucks],
            _ if rest.match_indices(self.sign).any(has_money) => {
                return Err(format!("{} is a payment that is not known", quoted(rest)));
            }
            _ => Vec::new(),
        })
    }

    fn summary_line(&mut self, number: usize, line: &str) -> Result<(), String> {
        if let Some(totals) = line.strip_prefix(TOTAL_POT) {
            self.table.pot = money(totals, self.sign)?;
            for fee in totals.split('|').skip(1) {
                let amount = fee.trim().rsplit(' ').next().unwrap_or(fee);
                self.table.fees += money(amount, self.sign)?;
            }
        } else if let Some((player, rest)) =
            seat_in(line).and_then(|(_, rest)| self.table.player_in(rest.trim_start()))
        {
            // A site shows a mucked hand only here.
            if let Some((_, cards)) = rest.split_once(" mucked ").or(rest.split_once(" showed ")) {
                self.table.note(player, number, Deed::Shows(cards_in(cards)?))?;
            } else if rest.contains(" folded ") {
                self.table.note(player, number, Deed::IsDealt(Vec::new()))?;
            }
        }
        Ok(())
    }
}

/// The number after `Seat`, and what follows its colon.
fn seat_in(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = line.strip_prefix("Seat ")?.split_once(": ")?;
    Some((number.parse().ok()?, rest))
}

/// Those in square brackets.
fn cards_in(text: &str) -> Result<Vec<Card>, String> {
    let groups = text.split('[').skip(1).filter_map(|group| Some(group.split_once(']')?.0));
    let cards = groups.flat_map(str::split_whitespace).map(str::parse::<Card>);
    cards.collect::<Result<_, _>>().map_err(|error| error.to_string())
}
