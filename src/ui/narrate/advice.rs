//! The coach's advice and grades in words.

use crate::name::Name;
use crate::poker::betting::{Action, Street};
use crate::poker::coach::{
    ActionAdvice, Advice, BeyondTheCoach, DEEPEST, DecisionPoint, Drill, DrillKind, Grade,
    GridCell, MOST_RAISES, RangeGrid, SpotKind, Weakness,
};
use crate::poker::in_bb;
use crate::poker::league::TableView;
use crate::poker::league::nicknames::EntrantName;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::StartingHand;
use crate::poker::table_setup::SEAT_COUNTS;
use crate::poker::view::{PublicView, View};
use crate::ui::layout::percent;
use crate::ui::text::Text;

/// Big blinds, to as many decimals as an estimate deserves.
pub fn blinds(figure: f64) -> String {
    if figure.abs() < 0.995 { format!("{figure:.2}") } else { format!("{figure:.1}") }
}

/// The same with its sign, unless it is nothing.
pub fn worth(ev: f64) -> String {
    match blinds(ev.abs()) {
        figure if figure == "0.00" => "0".into(),
        figure => format!("{}{figure}", if ev < 0.0 { '-' } else { '+' }),
    }
}

/// The same with its margin, unless it is exact.
pub fn worth_within(ev: f64, margin: f64) -> String {
    if margin == 0.0 { worth(ev) } else { format!("{}±{}", worth(ev), blinds(margin)) }
}

fn is_all_in(table: PublicView<'_>, action: Action) -> bool {
    let betting = table.betting();
    let most = betting.to_act.map(|seat| betting.bets[seat] + betting.effective_stack(seat));
    matches!(action, Action::RaiseTo(to) if most.is_some_and(|most| to >= most))
}

/// `fold`, `call 2.5`, `raise to 8`, `all in`.
pub fn option(view: &View<'_>, action: Action, text: Text) -> String {
    let spot = view.spot();
    match action {
        Action::Fold => text.key_fold(),
        Action::Call if spot.to_call == 0 => text.key_check(),
        Action::Call => text.key_call(in_bb(spot.to_call)),
        Action::RaiseTo(_) if is_all_in(view.table, action) => text.key_all_in(),
        Action::RaiseTo(to) if spot.bet == 0 => text.key_bet_amount(in_bb(to)),
        Action::RaiseTo(to) => text.key_raise_to(in_bb(to)),
    }
}

/// The same for whoever is to act, in as few columns as can be: `call`, `raise 8`.
pub fn brief_option(table: PublicView<'_>, action: Action, text: Text) -> String {
    let betting = table.betting();
    match action {
        Action::Fold => text.key_fold(),
        Action::Call if betting.to_act.is_some_and(|seat| betting.to_call(seat) == 0) => {
            text.key_check()
        }
        Action::Call => text.brief_call(),
        Action::RaiseTo(_) if is_all_in(table, action) => text.key_all_in(),
        Action::RaiseTo(to) if betting.bet == 0 => text.brief_bet(in_bb(to)),
        Action::RaiseTo(to) => text.brief_raise(in_bb(to)),
    }
}

/// For each choice: the action, how often it is taken, and its worth.
pub fn options(view: &View<'_>, advice: &Advice, text: Text) -> Vec<Vec<String>> {
    let cells = |it: &ActionAdvice| {
        vec![
            brief_option(view.table, it.action, text),
            percent(it.frequency),
            worth_within(it.ev, it.margin),
        ]
    };
    advice.choices.iter().map(cells).collect()
}

pub fn option_in_words(view: &View<'_>, choice: &ActionAdvice, text: Text) -> String {
    let (action, frequency) = (option(view, choice.action, text), percent(choice.frequency));
    text.option_is(action, frequency, worth(choice.ev), blinds(choice.margin))
}

/// What the options' figures are, or why they are rough.
pub fn source(view: &View<'_>, advice: &Advice, text: Text) -> String {
    match advice.weakness {
        Some(Weakness::UnusualPlay(seat)) => {
            text.rough_for_unusual_play(view.table.setup().name_of(seat))
        }
        Some(Weakness::Crowd) => text.rough_for_a_crowd(),
        None if advice.is_solved => text.options_are_solved(),
        None => text.options_are_estimated(),
    }
}

pub fn beyond_the_coach(cause: BeyondTheCoach, text: Text) -> String {
    match cause {
        BeyondTheCoach::Seats(seats) => text.too_many_seats(seats, SEAT_COUNTS.end()),
        BeyondTheCoach::Depth(blinds) => text.too_deep_to_judge(blinds, DEEPEST),
        BeyondTheCoach::Raises(raises) => text.too_many_raises(raises, MOST_RAISES),
    }
}

/// The viewer's `share` of the pot at a showdown, beside the price.
pub fn equity(view: &View<'_>, advice: &Advice, share: f64, text: Text) -> String {
    let equity = text.equity_of(percent(share));
    // The price of a limp is not what decides an open.
    let Some(odds) = view.pot_odds().filter(|_| view.spot().raises > 0) else {
        return text.sentence(equity);
    };
    let is_the_last_bet = view.spot().street == Street::River
        || view.table.betting().effective_stack(view.seat) <= view.spot().to_call;
    if share > odds && advice.likeliest().action == Action::Fold && !is_the_last_bet {
        text.equity_is_not_enough(equity, percent(odds))
    } else {
        text.equity_and_price(equity, percent(odds))
    }
}

pub fn verdict(view: &View<'_>, advice: &Advice, played: Action, text: Text) -> String {
    let as_a_verb = |action| {
        if is_all_in(view.table, action) { text.go_all_in() } else { option(view, action, text) }
    };
    let better = as_a_verb(advice.remedy());
    match advice.grade_of(played) {
        Grade::Sound if advice.choice_for(played) == Some(advice.likeliest()) => {
            text.graded_best(as_a_verb(played))
        }
        Grade::Sound => text.graded_sound(as_a_verb(played)),
        Grade::Close => text.graded_close(as_a_verb(played), better),
        Grade::Mistake(loss) => text.graded_mistake(as_a_verb(played), blinds(loss), better),
    }
}

/// The spot that a chart is for. None after the flop.
pub fn chart_title(table: PublicView<'_>, text: Text) -> Option<String> {
    let spot = table.spot(table.betting().to_act?);
    let (seat, raiser) = (table.setup().name_of(spot.seat), table.last_raiser());
    Some(match SpotKind::of(table, spot.seat) {
        SpotKind::FirstIn(_) => text.opening_chart(seat),
        SpotKind::AfterLimpers => text.limped_chart(seat),
        SpotKind::FacingAnOpen { .. } => text.defending_chart(seat, table.setup().name_of(raiser)),
        SpotKind::FacingAThreeBet => text.three_bet_chart(seat),
        SpotKind::FacingAFourBet => text.four_bet_chart(seat),
        _ => return None,
    })
}

/// A line each for the hands that raise and those that call, in the grid's order.
pub fn chart_lists(grid: &RangeGrid, text: Text) -> Vec<String> {
    let line = |verb: String, kind: usize| {
        let share =
            |hand| if let GridCell::Played(shares) = grid.at(hand) { shares[kind] } else { 0.0 };
        Some(text.labelled(verb, hand_list(share, text)?))
    };
    let raises = line(text.key_raise(), 2);
    let calls = line(text.call_or_check(), 1);
    raises.into_iter().chain(calls).collect()
}

/// The hands with a `share` of a half or more, and then those with less. None if there are neither.
pub fn hand_list(share: impl Fn(StartingHand) -> f32, text: Text) -> Option<String> {
    let named = |is_listed: fn(f32) -> bool| {
        let hands = StartingHand::by_rows().flatten().filter(|&hand| is_listed(share(hand)));
        let names: Vec<_> = hands.map(|hand| hand.to_string()).collect();
        (!names.is_empty()).then(|| names.join(" "))
    };
    let mostly = named(|share| share >= 0.5);
    let seldom = named(|share| share > 0.0 && share < 0.5).map(|hands| text.sometimes(hands));
    let parts: Vec<_> = mostly.into_iter().chain(seldom).collect();
    (!parts.is_empty()).then(|| text.list(parts))
}

pub fn range_title(view: &View<'_>, seat: Seat, grid: &RangeGrid, text: Text) -> String {
    let share = percent(grid.width());
    if seat == view.seat {
        text.own_range(share)
    } else {
        text.likely_range(view.table.setup().name_of(seat), share)
    }
}

/// A range as the 13×13 grid. A hand that is held less than half of the time has a `?`.
pub fn range_rows(grid: &RangeGrid) -> Vec<String> {
    let cell = |hand: StartingHand| match grid.at(hand).weight() {
        0.0 => " .  ".into(),
        ..0.5 => format!("{:<4}", format!("{hand}?")),
        _ => format!("{:<4}", hand.to_string()),
    };
    let row = |hands| Iterator::map(hands, cell).collect::<String>().trim_end().to_owned();
    StartingHand::by_rows().map(row).collect()
}

/// How many hands and combinations are wholly in `grid`.
pub fn range_size(grid: &RangeGrid, text: Text) -> String {
    let held = || StartingHand::all().filter(|&hand| grid.at(hand) != GridCell::Out);
    text.hands_and_combinations(
        held().count(),
        held().map(StartingHand::combo_count).sum::<usize>(),
    )
}

/// What is being practised, and how it is going.
pub fn drill(drill: &Drill, text: Text) -> [String; 2] {
    let score = text.drill_score(drill.right, drill.asked);
    match &drill.kind {
        DrillKind::Mistakes(waiting) | DrillKind::Leak(waiting) => {
            [text.drill_of_mistakes(), text.list([score, text.drill_left(waiting.len())])]
        }
        DrillKind::Once(waiting) => {
            [text.todays_decisions(), text.list([score, text.drill_left(waiting.len())])]
        }
        DrillKind::Preflop(seat) => {
            let seat = seat.map_or_else(|| text.any_seat(), |seat| seat.name().into());
            [text.drill_before_the_flop(seat), score]
        }
        kind @ DrillKind::Postflop(_) => [text.drill_of(drill_kind(kind, text)), score],
    }
}

/// Such as `Turn, against a raise`.
pub fn drill_kind(kind: &DrillKind, text: Text) -> String {
    let (street, role) = match *kind {
        DrillKind::Postflop(Some(SpotKind::Unbet { street, is_aggressor: true })) => {
            (street, text.role_of_raiser())
        }
        DrillKind::Postflop(Some(SpotKind::Unbet { street, .. })) => {
            (street, text.role_of_caller())
        }
        DrillKind::Postflop(Some(SpotKind::FacingABet(street))) => {
            (street, text.role_against_a_bet())
        }
        DrillKind::Postflop(Some(SpotKind::FacingARaise(street))) => {
            (street, text.role_against_a_raise())
        }
        DrillKind::Postflop(_) => return text.any_spot_after_the_flop(),
        DrillKind::Preflop(_)
        | DrillKind::Mistakes(_)
        | DrillKind::Leak(_)
        | DrillKind::Once(_) => {
            return text.street(Street::Preflop);
        }
    };
    text.list([text.street(street), role])
}

/// A table for a decision that was kept without its players' names.
pub fn table_for(question: &DecisionPoint, text: Text) -> TableView {
    let name = |seat| if seat == question.spot.seat { text.you() } else { text.opponent() };
    let hand = question.hand();
    let names = hand.setup.seats().iter().map(|seat| Name::of_our_own(name(seat)));
    let names = names.map(EntrantName::of_a_person).collect();
    TableView { number: 0, names, players: Default::default(), hand }
}
