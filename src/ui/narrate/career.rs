//! A player's results, statistics, mistakes and leaks in words.

use super::advice::{blinds, option};
use super::cards;
use super::poker::{hole_cards, score};
use crate::poker::betting::Street;
use crate::poker::coach::{
    CareerTotals, Leak, LeakScope, Mistake, MistakeReview, SpotKind, StatComparison, WinRate,
};
use crate::poker::league::TableView;
use crate::statistics::plus_or_minus;
use crate::study::CoachedPlayer;
use crate::ui::layout::{percent, width};
use crate::ui::text::Text;

pub fn whose(player: &CoachedPlayer, hands: usize, text: Text) -> String {
    match player.entries.len() {
        0 => text.hands_of(text.name(&player.name), hands),
        leagues => text.career_of(text.name(&player.name), hands, leagues),
    }
}

/// What was won, and what was expected.
pub fn rates(totals: &CareerTotals, text: Text) -> [String; 2] {
    let told = |rate: WinRate| format!("{:+.1} {}", rate.mean, plus_or_minus(rate.ci95));
    [text.win_rate(told(totals.win_rate())), text.expected_rate(told(totals.expected_rate()))]
}

pub fn cost_of_all(review: &MistakeReview, text: Text) -> String {
    text.mistakes_cost(review.mistakes.len(), format!("{:.1}", review.cost()))
}

/// What the mistakes cost, and how far the review of so many `hands` has got if it is not done.
pub fn progress(review: &MistakeReview, hands: usize, is_working: bool, text: Text) -> String {
    let cost = cost_of_all(review, text);
    match review.graded {
        graded if graded >= hands => cost,
        graded if is_working => format!("{} {cost}", text.reviewing(graded, hands)),
        graded => format!("{} {cost}", text.review_stopped(graded, hands)),
    }
}

/// Such as `against a bet on the turn`.
pub fn setting(setting: SpotKind, text: Text) -> String {
    let on = |street: Street| text.street(street).to_lowercase();
    match setting {
        SpotKind::FirstIn(place) => text.first_in(text.played_from(place)),
        SpotKind::AfterLimpers => text.after_limpers(),
        SpotKind::FacingAnOpen { from, is_early: true } => {
            text.against_an_early_open(text.played_from(from))
        }
        SpotKind::FacingAnOpen { from, .. } => text.against_a_late_open(text.played_from(from)),
        SpotKind::FacingAThreeBet => text.against_a_three_bet(),
        SpotKind::FacingAFourBet => text.against_a_four_bet(),
        SpotKind::Unbet { street, is_aggressor: true } => text.as_the_aggressor(on(street)),
        SpotKind::Unbet { street, .. } => text.without_the_lead(on(street)),
        SpotKind::FacingABet(street) => text.against_a_bet(on(street)),
        SpotKind::FacingARaise(street) => text.against_a_raise(on(street)),
    }
}

/// The same in a few letters, for a table.
fn brief_setting(setting: SpotKind, text: Text) -> String {
    match setting {
        SpotKind::FirstIn(place) => text.brief_first_in(text.brief_position(place)),
        SpotKind::AfterLimpers => text.brief_after_a_limp(),
        SpotKind::FacingAnOpen { from, is_early: true } => {
            text.brief_early_open(text.brief_position(from))
        }
        SpotKind::FacingAnOpen { from, .. } => text.brief_late_open(text.brief_position(from)),
        SpotKind::FacingAThreeBet => text.brief_three_bet(),
        SpotKind::FacingAFourBet => text.brief_four_bet(),
        SpotKind::Unbet { street, is_aggressor: true } => text.brief_as_raiser(text.street(street)),
        SpotKind::Unbet { street, .. } => text.brief_as_caller(text.street(street)),
        SpotKind::FacingABet(street) => text.brief_against_a_bet(text.street(street)),
        SpotKind::FacingARaise(street) => text.brief_against_a_raise(text.street(street)),
    }
}

pub fn spot_of(leak: &Leak, text: Text) -> String {
    match leak.scope {
        LeakScope::Only(kind) => setting(kind, text),
        LeakScope::Any(family) => text.spot_family(family),
    }
}

/// `Against a bet on the turn, you call with weak pairs that should fold.`
pub fn habit(leak: &Leak, text: Text) -> String {
    let mut spot = spot_of(leak, text);
    if let Some(first) = spot.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    let hands =
        text.list_ending_in(Text::and_such, leak.hands.iter().map(|&group| text.hand_group(group)));
    text.leak(spot, text.play(leak.slip.played), hands, text.play(leak.slip.better))
}

/// The spot, the costliest hands, what was done, what is better, and the cost.
pub fn leak_row(leak: &Leak, text: Text) -> Vec<String> {
    let spot = match leak.scope {
        LeakScope::Only(kind) => brief_setting(kind, text),
        LeakScope::Any(family) => text.brief_family(family),
    };
    let first = text.hand_group(leak.hands[0]);
    let hands = if leak.hands.len() > 1 { text.and_more_hands(first) } else { first };
    vec![spot, hands, text.play(leak.slip.played), text.play(leak.slip.better), cost(leak)]
}

/// In bb/100, with its interval.
pub fn cost(leak: &Leak) -> String {
    format!("{:.1} {}", leak.cost, plus_or_minus(leak.ci95))
}

/// What it costs, and on how many mistakes that rests.
pub fn evidence(leak: &Leak, text: Text) -> String {
    let evidence = text.leak_evidence(cost(leak), leak.mistakes.len());
    text.sentences([evidence].into_iter().chain(leak.is_rough.then(|| text.leak_is_rough())))
}

/// A numbered line for each leak, or one that says that there is none.
pub fn leaks(review: &MistakeReview, text: Text) -> Vec<String> {
    if review.leaks.is_empty() {
        return vec![text.no_leak_yet()];
    }
    let line = |(number, leak)| format!("{number}. {} {}", habit(leak, text), evidence(leak, text));
    (1..).zip(&review.leaks).map(line).collect()
}

/// What the leaks leave out: the scattered mistakes, and frequencies that are unlike the Pro's.
pub fn beyond_the_leaks(review: &MistakeReview, totals: &CareerTotals, text: Text) -> Vec<String> {
    let mut lines = Vec::new();
    let in_leaks: usize = review.leaks.iter().map(|leak| leak.mistakes.len()).sum();
    if (1..review.mistakes.len()).contains(&in_leaks) {
        let cost = review.cost() - review.leaks.iter().map(|leak| leak.cost).sum::<f64>();
        lines.push(text.scattered_mistakes(review.mistakes.len() - in_leaks, format!("{cost:.1}")));
    }
    lines.extend(deviations(totals, usize::MAX, text));
    lines
}

/// The frequencies that are least like the Pro's: as many as fit in `columns`, if there are any.
pub fn deviations(totals: &CareerTotals, columns: usize, text: Text) -> Option<String> {
    let told = |StatComparison { statistic, own, pro, .. }| {
        format!("{} {}/{}", text.statistic(statistic), percent(own), percent(pro))
    };
    let deviations: Vec<_> = StatComparison::standing_out(totals).into_iter().map(told).collect();
    let with_first = |count| text.unlike_the_pro(text.list(deviations[..count].to_vec()));
    (1..=deviations.len()).rev().map(with_first).find(|line| width(line) <= columns)
}

/// The seat, the cards, the board, what was done, what was better, and the loss.
pub fn mistake(mistake: &Mistake, text: Text) -> Vec<String> {
    mistake.question.with_view(|view| {
        vec![
            view.seat_name().into(),
            hole_cards(view.hole),
            cards(view.table.board()),
            option(view, mistake.played, text),
            option(view, mistake.better, text),
            blinds(mistake.loss),
        ]
    })
}

/// The hand's number, the cards, what its mistakes cost, and what it won.
pub fn hand(place: usize, table: &TableView, loss: f64) -> Vec<String> {
    let Some(own) = table.hand.own_view() else { return Vec::new() };
    let loss = if loss > 0.0 { blinds(loss) } else { String::new() };
    vec![(place + 1).to_string(), hole_cards(own.hole), loss, score(table.hand.nets()[own.seat])]
}
