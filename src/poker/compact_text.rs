//! The parts of a hand as they are stored, in few characters.

use std::str::FromStr;
use std::sync::Arc;

use super::TABLE;
use super::betting::Action;

/// Such as `ff250rffc`. A raise comes after its amount.
pub fn write_actions(actions: &[Action]) -> String {
    let written = |action: &Action| match action {
        Action::Fold => "f".to_owned(),
        Action::Call => "c".to_owned(),
        Action::RaiseTo(to) => format!("{to}r"),
    };
    actions.iter().map(written).collect()
}

pub fn read_actions(text: &str) -> Option<Arc<[Action]>> {
    let action = |written: &str| match written {
        "f" => Some(Action::Fold),
        "c" => Some(Action::Call),
        _ => written.strip_suffix('r')?.parse().ok().map(Action::RaiseTo),
    };
    text.split_inclusive(['f', 'c', 'r']).map(action).collect()
}

/// Six figures with commas between them.
pub fn by_seat<T: FromStr>(text: &str) -> Option<[T; TABLE]> {
    let figures: Option<Vec<T>> = text.split(',').map(|figure| figure.parse().ok()).collect();
    figures?.try_into().ok()
}
