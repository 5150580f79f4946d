//! Fast Fold in words.

use super::cards;
use super::holding::holding;
use crate::cards::Card;
use crate::poker::betting::{self, Action, Betting, Street};
use crate::poker::hand::{Hand, HandCards, PlayedAction, Spot};
use crate::poker::league::nicknames::EntrantName;
use crate::poker::league::{
    Event, Intent, LeaderboardRow, LeagueLength, LeagueView, OpponentStats, PlayerStanding,
    Refusal, TableView,
};
use crate::poker::rates::RateTotals;
use crate::poker::seat::Seat;
use crate::poker::table_setup::TableSetup;
use crate::poker::view::{PublicSeat, SeenHand, View, made_hand};
use crate::poker::{Chips, in_bb};
use crate::ui::layout::percent;
use crate::ui::text::Text;
use crate::ui::typed::Misread;

/// In big blinds, to one decimal, with its sign.
pub fn score(chips: Chips) -> String {
    format!("{:+.1}", crate::poker::in_blinds(chips))
}

/// The higher card first, as players say them.
pub fn sorted([one, other]: [Card; 2]) -> [Card; 2] {
    if one.rank() >= other.rank() { [one, other] } else { [other, one] }
}

pub fn hole_cards(hole: [Card; 2]) -> String {
    cards(&sorted(hole))
}

/// The seats, the stacks, and whatever is posted or raked beyond the two blinds.
pub fn table_terms(setup: &TableSetup, text: Text) -> String {
    let mut terms = vec![text.seat_count(setup.stacks.len())];
    if setup.stacks.iter().all(|&stack| stack == setup.stacks[0]) {
        terms.push(format!("{} bb", in_bb(setup.stacks[0])));
    }
    let antes: Chips = setup.forced.antes.iter().sum();
    if antes > 0 {
        terms.push(text.antes_of(in_bb(antes)));
    }
    terms.extend(setup.straddle().map(|straddle| text.straddle_of(in_bb(straddle))));
    if setup.rake.basis_points > 0 {
        terms.push(text.rake_of(f64::from(setup.rake.basis_points) / 100.0));
    }
    terms.join(" · ")
}

/// What `seat` last did on this street, or else its fold or its all-in.
pub fn latest_deed(hand: &SeenHand, seat: Seat, text: Text) -> String {
    let last = hand.log.iter().rfind(|played| played.spot.seat == seat);
    let still_stands = last.filter(|played| {
        played.spot.street == hand.betting.street || played.action == Action::Fold || played.all_in
    });
    still_stands
        .map(|played| deed(&played.spot, played.action, played.all_in, text))
        .unwrap_or_default()
}

/// The action that was typed for whoever is to act, or else why it cannot be taken.
pub fn legal_action(
    typed: Result<Intent, Misread>,
    betting: &Betting,
    text: Text,
) -> Result<Action, String> {
    let seat = betting.to_act.ok_or_else(|| text.not_your_turn())?;
    let is_free = betting.to_call(seat) == 0;
    let action = match typed.map_err(|cause| misread(cause, text))? {
        Intent::Fold if !is_free => Action::Fold,
        Intent::Check if !is_free => return Err(text.cannot_check()),
        intent => intent.raise(betting, seat).map_or(Action::Call, Action::RaiseTo),
    };
    betting.check(seat, action).map_err(|cause| refusal(Refusal::Betting(cause), text))?;
    Ok(action)
}

/// `folds`, `calls 2.5`, `raises to 8`.
pub fn deed(spot: &Spot, action: Action, all_in: bool, text: Text) -> String {
    match action {
        Action::Fold => text.did_fold(),
        Action::Call if spot.to_call == 0 => text.did_check(),
        Action::Call if all_in => text.did_all_in(in_bb(spot.own_bet + spot.to_call)),
        Action::Call => text.did_call(in_bb(spot.to_call)),
        Action::RaiseTo(to) if all_in => text.did_all_in(in_bb(to)),
        Action::RaiseTo(to) if spot.bet == 0 => text.did_bet(in_bb(to)),
        Action::RaiseTo(to) => text.did_raise(in_bb(to)),
    }
}

/// `fold`, `call 2.5`, `raise to 8`. None for an all-in, whose words are the same for everyone.
fn own_deed(
    PlayedAction { spot, action, all_in, .. }: &PlayedAction,
    text: Text,
) -> Option<String> {
    Some(match *action {
        _ if *all_in => return None,
        Action::Fold => text.key_fold(),
        Action::Call if spot.to_call == 0 => text.key_check(),
        Action::Call => text.key_call(in_bb(spot.to_call)),
        Action::RaiseTo(to) if spot.bet == 0 => text.key_bet_amount(in_bb(to)),
        Action::RaiseTo(to) => text.key_raise_to(in_bb(to)),
    })
}

pub fn misread(misread: Misread, text: Text) -> String {
    match misread {
        Misread::Unknown => text.unknown_action(),
        Misread::NoAmount => text.no_amount(),
        Misread::BadAmount => text.bad_amount(),
        Misread::Fraction => text.fraction_of_a_chip(),
    }
}

/// The made hand, and the price of a call.
pub fn situation(view: &View<'_>, text: Text) -> String {
    let made = holding(view.hole, view.table.board(), text);
    match price(view.public(), text) {
        Some(price) => format!("{made} · {price}"),
        None => made,
    }
}

/// The followed player's [`situation`]. With their cards face down, it says whose turn it is.
pub fn decision(view: &LeagueView, text: Text) -> String {
    if let Some((hand, _)) = view.seated() {
        return situation(&hand, text);
    }
    let turn = text.turn_of(text.name_of_the_next(&view.own.standing.name));
    let price = view.deciding().and_then(|(seat, _)| price(seat, text));
    [turn].into_iter().chain(price).collect::<Vec<_>>().join(" · ")
}

/// What a call costs, if anything.
pub fn price(view: PublicSeat<'_>, text: Text) -> Option<String> {
    Some(text.call_costs(in_bb(view.spot().to_call), percent(view.pot_odds()?)))
}

/// VPIP, PFR and bb/100.
pub fn rates(figures: RateTotals) -> [String; 3] {
    let [vpip, pfr] = figures.shares().map(percent_or_dash);
    [vpip, pfr, format!("{:+.0}", figures.rates().bb_per_100)]
}

fn percent_or_dash(share: Option<f64>) -> String {
    share.map_or_else(|| "-".into(), percent)
}

pub fn length(length: LeagueLength, text: Text) -> String {
    match length {
        LeagueLength::Minutes(minutes) => text.minutes(minutes),
        LeagueLength::Hands(hands) => text.hands(hands),
    }
}

pub fn hand_number(view: &LeagueView, text: Text) -> String {
    let number = view.own.standing.hands;
    match view.length {
        LeagueLength::Minutes(_) => text.hand_number(number),
        LeagueLength::Hands(hands) => text.hand_number_of(number, hands),
    }
}

/// How each player at the keyboard stands.
pub fn standings(view: &LeagueView, text: Text) -> Vec<String> {
    let told = |player: &PlayerStanding| {
        let place = text.place(player.standing.place);
        text.standing(text.name(&player.standing.name), place, view.entrants, score(player.score))
    };
    view.keyboard.iter().map(told).collect()
}

pub fn street(street: Street, board: &[Card], text: Text) -> String {
    format!("{}: {}", text.street(street), cards(board))
}

fn action(name: &EntrantName, seat: &str, played: &PlayedAction, text: Text) -> String {
    let mut deed = deed(&played.spot, played.action, played.all_in, text);
    if text.is_you(&name.name) {
        deed = own_deed(played, text).unwrap_or(deed);
    }
    text.acted(text.entrant(name), seat, deed)
}

/// A line for each action so far.
pub fn actions(table: &TableView, text: Text) -> Vec<String> {
    let told = |played: &PlayedAction| {
        let seat = played.spot.seat;
        action(&table.names[seat], table.hand.setup.name_of(seat), played, text)
    };
    table.hand.log.iter().map(told).collect()
}

/// What was done on `street`, by seat and not by name. Those who folded at once are left out.
pub fn actions_on(street: Street, hand: &Hand<impl HandCards>, text: Text) -> Vec<String> {
    let is_told = |played: &&PlayedAction| {
        let has_come_in = street > Street::Preflop || played.spot.own_bet > 0;
        played.spot.street == street && (has_come_in || played.action != Action::Fold)
    };
    let told = |played: &PlayedAction| {
        let deed = deed(&played.spot, played.action, played.all_in, text);
        format!("{} {deed}", hand.setup.name_of(played.spot.seat))
    };
    hand.log.iter().filter(is_told).map(told).collect()
}

/// The same for the whole hand so far, with each street's cards.
pub fn story(hand: &SeenHand, text: Text) -> Vec<String> {
    let mut lines = actions_on(Street::Preflop, hand, text);
    for dealt in Street::ALL.into_iter().skip(1).take(hand.betting.street as usize) {
        lines.push(street(dealt, new_cards(dealt, hand.board()), text));
        lines.extend(actions_on(dealt, hand, text));
    }
    lines
}

/// The viewer's cards, what has been done, and then the pot or who showed what.
pub fn hand_so_far(table: &TableView, text: Text) -> Vec<String> {
    let hand = &table.hand;
    let mut lines = Vec::new();
    if let Some(own) = hand.own_view() {
        let name = text.entrant(&table.names[own.seat]);
        lines.push(text.dealt_in(name, own.seat_name(), hole_cards(own.hole)));
    }
    lines.extend(story(hand, text));
    if hand.is_over() {
        lines.extend(showdown(table, text));
    } else {
        lines.push(text.pot(in_bb(hand.betting.pot)));
    }
    lines
}

/// Those that `street` added to `board`.
pub fn new_cards(street: Street, board: &[Card]) -> &[Card] {
    let first = if street > Street::Flop { street.board_cards() - 1 } else { 0 };
    board.get(first..street.board_cards()).unwrap_or_default()
}

/// VPIP and PFR. None until there has been a chance of each.
pub fn habit_shares(habits: OpponentStats) -> Option<[f64; 2]> {
    let [vpip, pfr] = habits.shares();
    Some([vpip?, pfr?])
}

pub fn habits(name: &EntrantName, habits: OpponentStats, text: Text) -> String {
    if habits.hands == 0 {
        return text.not_met(text.entrant(name));
    }
    let [vpip, pfr] = habits.shares().map(percent_or_dash);
    text.habits_are(text.entrant(name), vpip, pfr, habits.hands)
}

pub fn event(event: &Event, text: Text) -> Vec<String> {
    match event {
        Event::Dealt { .. } => Vec::new(),
        Event::Acted { name, played, .. } => {
            vec![action(name, played.spot.seat.name(), played, text)]
        }
        Event::FoldedOutOfTurn { name } => vec![text.folds_early(text.entrant(name))],
        Event::Revealed { street: dealt, board, .. } => vec![street(*dealt, board, text)],
        Event::RunOut { street: dealt, table } => {
            vec![street(*dealt, &table.hand.board()[..dealt.board_cards()], text)]
        }
        Event::Finished(table) => ending(table, text),
        Event::TimedOut => vec![text.time_ran_out()],
        Event::Closed => vec![text.last_hands()],
    }
}

/// Who showed what, and who won.
pub fn ending(table: &TableView, text: Text) -> Vec<String> {
    [showdown(table, text), payout(table, text)].concat()
}

/// The name of a hand that was shown down.
fn shown_hand(table: &TableView, seat: Seat, text: Text) -> Option<String> {
    let hole = table.hand.shown_by(seat)?;
    Some(text.category(made_hand(hole, table.hand.board())))
}

fn showdown(table: &TableView, text: Text) -> Vec<String> {
    let shows = |seat| {
        let hole = table.hand.shown_by(seat)?;
        Some(text.shows(
            text.entrant(&table.names[seat]),
            hole_cards(hole),
            shown_hand(table, seat, text)?,
        ))
    };
    table.hand.showdown_order().filter_map(shows).collect()
}

/// Who won what, and then any bet that went back.
pub fn payout(table: &TableView, text: Text) -> Vec<String> {
    let winnings = table.hand.winnings();
    let wins = |seat: Seat| match shown_hand(table, seat, text) {
        Some(hand) => {
            text.wins_pot_with(text.entrant(&table.names[seat]), in_bb(winnings[seat]), hand)
        }
        None => text.wins_pot(text.entrant(&table.names[seat]), in_bb(winnings[seat])),
    };
    let mut lines: Vec<_> =
        table.hand.setup.seats().iter().filter(|&seat| winnings[seat] > 0).map(wins).collect();
    if let Some((seat, chips)) = table.hand.uncalled {
        lines.push(text.uncalled(in_bb(chips), text.entrant(&table.names[seat])));
    }
    lines
}

pub fn refusal(refusal: Refusal, text: Text) -> String {
    match refusal {
        Refusal::Betting(betting::IllegalAction::Covered) => text.covered(),
        Refusal::Betting(betting::IllegalAction::NotReopened) => text.not_reopened(),
        Refusal::Betting(betting::IllegalAction::NobodyToAnswer) => text.nobody_to_answer(),
        Refusal::Betting(betting::IllegalAction::TooSmall { least }) => {
            text.least_raise(in_bb(least))
        }
        Refusal::Betting(betting::IllegalAction::TooLarge { most }) => text.most_raise(in_bb(most)),
        Refusal::BetTooSmall { least } => text.least_bet(in_bb(least)),
        Refusal::CannotCheck => text.cannot_check(),
        Refusal::NothingToFoldTo => text.nothing_to_fold_to(),
        Refusal::Betting(betting::IllegalAction::NotYourTurn)
        | Refusal::NotSeated
        | Refusal::NotWaiting
        | Refusal::Closed
        | Refusal::Unsound => text.not_your_turn(),
    }
}

/// The cells that stand under [`Text::ranking_heading`].
pub fn standing_cells(standing: &LeaderboardRow, kind: String, text: Text) -> Vec<String> {
    let LeaderboardRow { place, hands, net, .. } = standing;
    vec![
        text.place(*place),
        text.entrant(&standing.shown_name()),
        kind,
        hands.to_string(),
        score(*net),
    ]
}

pub fn result(view: &LeagueView, text: Text) -> String {
    let winner = &view.leaders[0];
    text.poker_result(
        text.entrant(&winner.shown_name()),
        score(winner.net),
        text.list(standings(view, text)),
    )
}
