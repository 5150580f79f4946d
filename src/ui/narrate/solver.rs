//! A solve in words and tables.

use super::{card, cards};
use crate::name::Name;
use crate::poker::solver::{
    BettingState, Line, LineError, LineStep, RIVER, SolveConfig, SolveError, SolverSeat, Stage,
    TreeAction, TreeConfig, in_bytes,
};
use crate::store::solves::SolveRequest;
use crate::study::{MOST_VISITORS_STUDYING, SolveRefusal, SolveSession};
use crate::ui::layout::{percent, width};
use crate::ui::page::{Note, Tone};
use crate::ui::text::Text;

/// With no zeros at the end.
pub fn amount(chips: f64) -> String {
    let decimals = match chips.abs() {
        1000.0.. => return format!("{chips:.0}"),
        1.0.. => 2,
        0.1.. => 3,
        _ => 5,
    };
    format!("{chips:.decimals$}").trim_end_matches('0').trim_end_matches('.').into()
}

/// With as many decimals as a pot of that size needs, so that a column lines up.
pub fn worth(chips: Option<f64>, pot: f64) -> String {
    let decimals = match pot {
        1000.0.. => 0,
        100.0.. => 1,
        1.0.. => 2,
        _ => 4,
    };
    // Rounding first keeps the sign off a zero.
    let scale = 10_f64.powi(decimals as i32);
    chips
        .map_or("-".into(), |chips| format!("{:.decimals$}", (chips * scale).round() / scale + 0.0))
}

pub fn share(share: Option<f64>) -> String {
    share.map_or("-".into(), |share| format!("{:.1}%", 100.0 * share))
}

pub fn combos(combos: f64) -> String {
    if combos < 9.995 { format!("{combos:.2}") } else { format!("{combos:.1}") }
}

/// Such as `bet 1.82`.
pub fn action(action: TreeAction, state: &BettingState, tree: &TreeConfig, text: Text) -> String {
    match action {
        TreeAction::Fold => text.key_fold(),
        TreeAction::Call if state.bet() > 0.0 => text.call_action(),
        TreeAction::Call => text.key_check(),
        TreeAction::RaiseTo(to) if to == tree.all_in(state) => text.key_all_in(),
        TreeAction::RaiseTo(to) if state.bet() > 0.0 => text.raise_action(amount(to)),
        TreeAction::RaiseTo(to) => text.key_bet_amount(amount(to)),
    }
}

pub fn actions(line: &Line, tree: &TreeConfig, text: Text) -> Vec<String> {
    line.actions(tree).into_iter().map(|it| action(it, &line.state, tree, text)).collect()
}

/// What is typed for it. Line mode lists these.
pub fn action_word(action: TreeAction, state: &BettingState, tree: &TreeConfig) -> String {
    match action {
        TreeAction::Fold => "fold".into(),
        TreeAction::Call if state.bet() > 0.0 => "call".into(),
        TreeAction::Call => "check".into(),
        TreeAction::RaiseTo(to) if to == tree.all_in(state) => "allin".into(),
        TreeAction::RaiseTo(to) if state.bet() > 0.0 => format!("r{}", to as f32),
        TreeAction::RaiseTo(to) => format!("b{}", to as f32),
    }
}

/// Each step of `line`, with who took it.
pub fn steps(line: &Line, tree: &TreeConfig, players: &[Name; 2], text: Text) -> Vec<String> {
    let mut so_far = Line::empty(line.first_board());
    let describe = |&step: &LineStep| {
        let state = so_far.state;
        so_far = so_far.then(step, tree).ok()?;
        Some(match step {
            LineStep::Card(dealt) => card(dealt),
            LineStep::Action(taken) => {
                format!("{} {}", players[state.to_act], action(taken, &state, tree, text))
            }
        })
    };
    line.steps().iter().map_while(describe).collect()
}

/// As many of the last steps as fit on a row. None at the start.
pub fn path(line: &Line, request: &SolveRequest, text: Text) -> Option<String> {
    const COLUMNS: usize = 76;
    let steps = steps(line, &request.config.tree, &request.players, text);
    let from = |first: usize| {
        format!("{}{}", if first > 0 { "…" } else { "" }, text.list(steps[first..].to_vec()))
    };
    (0..steps.len()).map(from).find(|path| width(path) <= COLUMNS)
}

/// The pot, and what happens next.
pub fn standing(line: &Line, request: &SolveRequest, text: Text) -> String {
    let (tree, state) = (&request.config.tree, &line.state);
    let next = match (tree.stage(state), state.folder) {
        (Stage::Decision, _) => text.seat_to_act(&request.players[state.to_act]),
        (Stage::Deal, _) => text.card_to_come(),
        (Stage::Ending, Some(folder)) => text.seat_folded(&request.players[folder]),
        (Stage::Ending, None) => text.at_the_showdown(),
    };
    let behind = tree.stack - state.put_in(state.to_act);
    format!("{} · {next}", text.pot_and_stack(amount(tree.pot_at(state)), amount(behind.max(0.0))))
}

pub fn exploitability(share: f64) -> String {
    let percent = 100.0 * share;
    format!("{percent:.*}%", if percent < 0.1 { 3 } else { 2 })
}

pub fn progress(session: &SolveSession, text: Text) -> Note {
    if let Some(cause) = session.failure() {
        return Note::new(solve_error(&cause, text), Tone::Bad);
    }
    let Some(progress) = session.latest().map(|it| it.progress) else {
        return Note::new(text.solve_is_starting(), Tone::Faint);
    };
    let exploitability = self::exploitability(progress.exploitability);
    let note = match session.is_running() {
        true => {
            text.solving(percent(session.fraction_done()), exploitability, session.iterations())
        }
        false if progress.exploitability <= session.request.accuracy => {
            text.solved(exploitability, progress.iterations)
        }
        false => text.solve_stopped(exploitability, progress.iterations),
    };
    Note::new(note, Tone::Faint)
}

/// What each player ends with from the start, and how much more that is than without the locks.
pub fn effect_of_locks(request: &SolveRequest, values: [f64; 2], text: Text) -> Option<String> {
    let amount = |chips| worth(Some(chips), request.config.tree.pot);
    let of = |seat: SolverSeat| {
        let now = format!("{} {}", request.players[seat], amount(values[seat]));
        match request.values_without_locks.map(|before| amount(values[seat] - before[seat])) {
            Some(change) if change.starts_with('-') => format!("{now} ({change})"),
            Some(change) => format!("{now} (+{change})"),
            None => now,
        }
    };
    let locks = request.config.locks.len();
    (locks > 0).then(|| text.with_locks(locks, text.list(SolverSeat::BOTH.map(of))))
}

/// Such as `K♠ 7♦ 2♣ BB-BTN`.
pub fn spot(request: &SolveRequest, text: Text) -> String {
    let spot =
        format!("{} {}-{}", cards(&request.config.board), request.players[0], request.players[1]);
    if request.config.locks.is_empty() { spot } else { text.is_locked(spot) }
}

pub fn line_error(cause: &LineError, line: &Line, tree: &TreeConfig, text: Text) -> String {
    match cause {
        LineError::Unreadable(typed) => text.not_a_step(typed),
        LineError::NotOffered { step, offered } if *offered == line.actions(tree) => {
            text.not_offered(step, text.list(actions(line, tree, text)))
        }
        LineError::NotOffered { step, offered } => {
            text.not_offered(step, text.list(offered.iter().map(ToString::to_string)))
        }
        LineError::CardIsDue(step) => text.card_is_due(step),
        LineError::OnTheBoard(dealt) => text.on_the_board_already(card(*dealt)),
        LineError::HandIsOver(step) => text.hand_is_over_before(step),
    }
}

pub fn solve_error(cause: &SolveError, text: Text) -> String {
    match *cause {
        SolveError::TooLarge { needed, limit } => {
            text.tree_too_large(in_bytes(needed), in_bytes(limit))
        }
        SolveError::NotGranted(needed) => text.memory_not_granted(in_bytes(needed)),
        _ => text.unsolvable(cause),
    }
}

pub fn refusal(refusal: &SolveRefusal, config: &SolveConfig, text: Text) -> String {
    match refusal {
        SolveRefusal::Spot(cause) => solve_error(cause, text),
        SolveRefusal::TooLarge(cause, None) => {
            format!("{} {}", solve_error(cause, text), text.narrow_the_ranges())
        }
        SolveRefusal::TooLarge(cause, Some(smaller)) => {
            let (tree, bytes) = &**smaller;
            let by_street = |sizes: fn(&TreeConfig, usize) -> _| {
                let streets = (config.first_street()..=RIVER)
                    .map(|street| format!("{}", sizes(tree, street)));
                streets.collect::<Vec<_>>().join(" → ")
            };
            let smaller = text.smaller_tree(
                by_street(TreeConfig::bets),
                by_street(TreeConfig::raises),
                in_bytes(*bytes),
            );
            format!("{} {smaller}", solve_error(cause, text))
        }
        SolveRefusal::FlopOnAHost => text.no_flops_on_a_host(),
        SolveRefusal::HostIsBusy => text.solver_is_busy(MOST_VISITORS_STUDYING),
    }
}
