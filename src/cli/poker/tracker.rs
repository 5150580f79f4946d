//! `poker tracker`: its page on a terminal, and else the figures of the imported hands.

use jiff::civil::Date;
use serde_json::{Map, Value, json};

use super::import::NOTHING_IMPORTED;
use super::review::STATISTIC_KEYS;
use crate::cli::play::{CommandIo, Launcher};
use crate::cli::tool::{Failure, Outcome, print, rounded, tabulate};
use crate::cli::values::{number, one_of};
use crate::input::{fold, quoted};
use crate::poker::betting::MOST_SEATS;
use crate::poker::seat::Seat;
use crate::poker::tracking::{Accounts, HandFilter, PotKind, Stake, Total, TrackerTotals};
use crate::study::RealHands;
use crate::ui::features::coach::filtered_statistics;
use crate::ui::narrate::tracker as words;
use crate::ui::{DisplayOptions, StartAt, line};

/// In the order of the tracker's figures.
const KEYS: [&str; 5] = ["won", "expected", "showdown", "non_showdown", "rake"];

#[derive(clap::Args)]
pub struct TrackerArgs {
    /// Only this stake, such as 0.02/0.05
    #[arg(long, value_name = "BLINDS")]
    stake: Option<String>,
    /// Only from this day, such as 2026-03-01
    #[arg(long, value_name = "DATE")]
    from: Option<Date>,
    /// Only up to the end of this day
    #[arg(long, value_name = "DATE")]
    to: Option<Date>,
    /// Only in this seat: UTG, MP, CO, BTN, SB or BB
    #[arg(long, value_parser = seat)]
    seat: Option<Seat>,
    /// Only with so many players dealt in
    #[arg(long, value_name = "N", value_parser = number(2..=MOST_SEATS as u8))]
    table: Option<u8>,
    /// Only this kind of pot
    #[arg(long, value_name = "KIND", value_parser = one_of::<PotKind>())]
    pot: Option<PotKind>,
    /// Only this player's hands
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl TrackerArgs {
    pub fn run(self, launcher: &Launcher) -> Outcome {
        let mut context = launcher.context();
        let (hands, file_errors) = RealHands::imported(&context.home);
        launcher.warn(&file_errors, &mut context)?;
        if hands.count() == 0 && !self.json {
            return Err(Failure::data(NOTHING_IMPORTED));
        }
        let filter = self.filter(&hands.accounts)?;
        if !self.json && launcher.streams().attended {
            return launcher.launch(StartAt::Tracker(Box::new(hands), filter));
        }
        let totals = hands.totals(&hands.matching(&filter));
        print(self.json, &as_json(&totals), || for_a_person(&totals, &filter, &context.display))
    }

    fn filter(&self, accounts: &Accounts) -> Outcome<HandFilter> {
        let (stakes, players) =
            (accounts.distinct(|it| &it.stake), accounts.distinct(|it| &it.player));
        let stake = |typed: &String| the_one("--stake", typed, stakes, Stake::is_called);
        let player = |typed: &String| {
            the_one("--player", typed, players, |it, typed| fold(it) == fold(typed))
        };
        Ok(HandFilter {
            stake: self.stake.as_ref().map(stake).transpose()?,
            from: self.from,
            to: self.to,
            position: self.seat,
            seats: self.table,
            pot_kind: self.pot,
            player: self.player.as_ref().map(player).transpose()?,
        })
    }
}

fn seat(typed: &str) -> Result<Seat, String> {
    let seat = Seat::ALL.into_iter().find(|seat| fold(seat.name()) == fold(typed));
    seat.ok_or_else(|| format!("the seats are {}", Seat::PREFLOP_ORDER.map(Seat::name).join(", ")))
}

fn the_one<T: ToString>(
    flag: &str,
    typed: &str,
    all: Vec<T>,
    is_called: fn(&T, &str) -> bool,
) -> Outcome<T> {
    let names: Vec<_> = all.iter().map(|it| quoted(&it.to_string())).collect();
    let mut called: Vec<_> = all.into_iter().filter(|it| is_called(it, typed)).collect();
    match called.pop() {
        Some(one) if called.is_empty() => Ok(one),
        _ => Err(Failure::Data(format!("{flag} must be one of {}", names.join(", ")))),
    }
}

fn as_json(totals: &TrackerTotals) -> Value {
    let figure = |(key, total): (&str, &Total)| {
        let rate = total.rate();
        let [bb, bb_per_100, ci95] = [total.big_blinds(), rate.mean, rate.ci95].map(rounded);
        let figures = json!({"money": total.money, "bb": bb, "bb_per_100": bb_per_100, "ci95": ci95, "hands": total.hands});
        (key.to_owned(), figures)
    };
    let mut json: Map<_, _> = KEYS.into_iter().zip(&totals.figures).map(figure).collect();
    let stats = totals.career.in_all_seats();
    let statistic = |(key, it): (&str, _)| {
        (key.to_owned(), json!({"share": stats.share(it), "chances": stats.chances(it)}))
    };
    json.insert("hands".into(), totals.hands().into());
    json.insert(
        "statistics".into(),
        STATISTIC_KEYS.into_iter().map(statistic).collect::<Map<_, _>>().into(),
    );
    json.into()
}

fn for_a_person(
    totals: &TrackerTotals,
    filter: &HandFilter,
    display: &DisplayOptions,
) -> Vec<String> {
    let text = display.text;
    let mut lines = vec![words::extent(totals, text)];
    lines.extend(tabulate("<>", &text.results_table_heading(), words::results(totals, text)));
    lines.push(String::new());
    lines.push(line::text_of(&filtered_statistics(&totals.career, filter, None, text), display));
    lines.iter().map(|line| display.drawable(line).into_owned()).collect()
}
