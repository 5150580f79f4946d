//! What `poker review` prints.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::cli::poker::hero::HandLocation;
use crate::cli::tool::rounded;
use crate::input::normalize;
use crate::poker::coach::{CareerTotals, Leak, Mistake, MistakeReview};
use crate::poker::seat::Seat;
use crate::poker::tracker::Statistic;
use crate::ui::features::coach::statistics_blocks;
use crate::ui::layout::{table, wrapped};
use crate::ui::narrate::career as words;
use crate::ui::text::{Text, cells};
use crate::ui::{DisplayOptions, line};

/// For a person. JSON has them all.
const MOST_MISTAKES: usize = 20;

pub const STATISTIC_KEYS: [(&str, Statistic); 16] = [
    ("open", Statistic::Open),
    ("vpip", Statistic::Vpip),
    ("pfr", Statistic::Pfr),
    ("open_limp", Statistic::OpenLimp),
    ("three_bet", Statistic::ThreeBet),
    ("fold_to_three_bet", Statistic::FoldToThreeBet),
    ("four_bet", Statistic::FourBet),
    ("c_bet", Statistic::CBet),
    ("fold_to_c_bet", Statistic::FoldToCBet),
    ("raise_c_bet", Statistic::RaiseCBet),
    ("donk_bet", Statistic::DonkBet),
    ("went_to_showdown", Statistic::WentToShowdown),
    ("won_at_showdown", Statistic::WonAtShowdown),
    ("aggression", Statistic::Aggression),
    ("overbet", Statistic::Overbet),
    ("hands_with_all_in", Statistic::HandWithAnAllIn),
];

#[derive(Serialize)]
pub struct SkippedHand {
    pub source: String,
    pub hand: u64,
    pub line: usize,
    pub cause: String,
}

#[derive(Default)]
pub struct ReviewReport {
    pub player: String,
    pub totals: CareerTotals,
    pub review: MistakeReview,
    /// Of the hands that have mistakes.
    pub origins: HashMap<usize, HandLocation>,
    pub skipped: Vec<SkippedHand>,
    pub duplicates: usize,
}

impl ReviewReport {
    pub fn as_json(&self) -> Value {
        let win_rate = self.totals.win_rate();
        let leak = |leak: &Leak| {
            json!({
                "leak": words::habit(leak, Text::English),
                "spot": words::spot_of(leak, Text::English),
                "hands": leak.hands.iter().map(|&it| Text::English.hand_group(it)).collect::<Vec<_>>(),
                "played": Text::English.play(leak.slip.played),
                "better": Text::English.play(leak.slip.better),
                "mistakes": leak.mistakes.len(),
                "loss_per_100": rounded(leak.cost),
                "ci95": rounded(leak.ci95),
            })
        };
        json!({
            "player": self.player,
            "hands": self.totals.hands(),
            "bb_per_100": win_rate.mean,
            "ci95": win_rate.ci95,
            "expected_bb_per_100": self.totals.expected_rate().mean,
            "loss_per_100": rounded(self.review.cost()),
            "statistics": self.statistics(),
            "mistakes": self.review.mistakes.iter().map(|it| self.mistake(it)).collect::<Vec<_>>(),
            "leaks": self.review.leaks.iter().map(leak).collect::<Vec<_>>(),
            "skipped": self.skipped,
            "duplicates": self.duplicates,
        })
    }

    fn statistics(&self) -> Map<String, Value> {
        let in_all_seats = self.totals.in_all_seats();
        let shares = STATISTIC_KEYS.map(|(key, statistic)| (key, in_all_seats.share(statistic)));
        let opens = [("utg_open", Seat::UTG), ("btn_open", Seat::BTN), ("sb_open", Seat::SB)]
            .map(|(key, seat)| (key, self.totals.by_seat[seat].share(Statistic::Open)));
        shares.into_iter().chain(opens).map(|(key, share)| (key.into(), share.into())).collect()
    }

    fn mistake(&self, mistake: &Mistake) -> Value {
        let HandLocation { source, number, scale } = &self.origins[&mistake.hand];
        json!({
            "source": source,
            "hand": number,
            "street": Text::English.street(mistake.question.spot.street).to_lowercase(),
            "played": scale.written(mistake.played),
            "better": scale.written(mistake.better),
            "loss": rounded(mistake.loss),
        })
    }

    pub fn for_a_person(&self, display: &DisplayOptions) -> Vec<String> {
        let text = display.text;
        let hands = self.totals.hands() as usize;
        let name: String = normalize(&self.player).chars().filter(|c| !c.is_control()).collect();
        let mut lines = vec![text.hands_of(name, hands)];
        lines.extend(words::rates(&self.totals, text));
        lines.push(words::progress(&self.review, hands, false, text));
        lines.extend([String::new(), text.biggest_leaks()]);
        let mut leaks = words::leaks(&self.review, text);
        leaks.extend(words::beyond_the_leaks(&self.review, &self.totals, text));
        lines.extend(wrapped(&leaks.join("\n"), 79));
        if !self.review.mistakes.is_empty() {
            lines.extend([String::new(), text.by_cost()]);
            lines.extend(self.costliest(text));
        }
        lines.push(String::new());
        lines.push(line::text_of(&statistics_blocks(&self.totals, &Seat::ALL, text), display));
        lines.iter().map(|line| display.drawable(line).into_owned()).collect()
    }

    fn costliest(&self, text: Text) -> Vec<String> {
        let mut sources = Vec::new();
        let mut rows = vec![cells(&format!("|{}", text.mistake_list_heading()))];
        for mistake in self.review.mistakes.iter().take(MOST_MISTAKES) {
            let HandLocation { source, number, .. } = &self.origins[&mistake.hand];
            rows.push([vec![number.to_string()], words::mistake(mistake, text)].concat());
            sources.push(source);
        }
        let mut lines = table("><<<<<>", &rows);
        if self.origins.values().any(|origin| Some(&&origin.source) != sources.first()) {
            // A file's name may be long, so it has a line of its own.
            for (line, source) in lines[1..].iter_mut().zip(sources) {
                *line += &format!("\n    {source}");
            }
        }
        lines
    }
}
