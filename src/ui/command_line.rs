//! Reads a typed line as one of a feature's commands. Both front ends do it here, so whatever can be
//! typed in one can be typed in the other.

use super::command::{Binding, CommandInfo};
use super::context::UiContext;
use super::feature::AnyFeature;
use super::key::Key;
use crate::input::{fold, normalize};

#[derive(Debug, PartialEq, Eq)]
pub enum TypedCommand {
    /// The command at this place among the feature's, with any text that came with it.
    Run(usize, Option<String>),
    /// The line selected a row, and asks for no more.
    Selected,
    Unknown,
}

/// A line that names a row, such as `3` or `delete 3`, also selects it.
pub fn read(typed: &str, feature: &mut dyn AnyFeature, context: &UiContext) -> TypedCommand {
    if let Some(typed) = read_with_a_row(&normalize(typed), feature, context) {
        return typed;
    }
    match find(typed, &feature.commands(context)) {
        Some((index, text)) => TypedCommand::Run(index, text),
        None => TypedCommand::Unknown,
    }
}

/// The command that a line gives at a game's table.
pub fn command_in<Command: Clone + 'static>(
    typed: &str,
    bindings: &[Binding<Command>],
) -> Option<Command> {
    // A slip of one letter must not resign a game.
    let by_words =
        |binding: &Binding<Command>| CommandInfo { keys: Vec::new(), ..binding.info.clone() };
    let (index, text) = find(typed, &bindings.iter().map(by_words).collect::<Vec<_>>())?;
    Some(bindings[index].command(text.unwrap_or_default()))
}

/// The place of the command that is meant, and any text that came with it.
fn find(typed: &str, commands: &[CommandInfo]) -> Option<(usize, Option<String>)> {
    let line = &normalize(typed);
    let folded = fold(line);
    let letter = folded.parse().ok().map(Key::Char);
    let is_named = |command: &CommandInfo| command.has_word(&folded);
    let has_the_key = |command: &CommandInfo| letter.is_some_and(|key| command.keys.contains(&key));
    if let Some(index) =
        commands.iter().position(is_named).or(commands.iter().position(has_the_key))
    {
        return Some((index, None));
    }
    // The rest may be a comment, which is kept as it was typed.
    let (word, rest) = first_word(typed.trim());
    let takes_the_rest = |it: &CommandInfo| it.argument.is_some() && it.has_word(&fold(word));
    if let Some(index) = commands.iter().position(takes_the_rest) {
        return Some((index, Some(rest.into())));
    }
    let index =
        commands.iter().position(|command| command.is_catch_all() && !command.is_for_a_row)?;
    Some((index, Some(typed.into())))
}

/// `3`, `delete 3`, `set 3 text`, or the label of a form's row and its text.
fn read_with_a_row(
    line: &str,
    feature: &mut dyn AnyFeature,
    context: &UiContext,
) -> Option<TypedCommand> {
    let page = feature.page(context);
    let selection = page.selection()?;
    let (word, row, rest) = match page.form().and_then(|form| form.row_named_in(line)) {
        Some((row, rest)) => ("", row, rest),
        None => {
            let has_a_word = !line.starts_with(|c: char| c.is_ascii_digit());
            let (word, rest) = if has_a_word { first_word(line) } else { ("", line) };
            let (number, rest) = rest.split_once(' ').unwrap_or((rest, ""));
            (word, number.parse::<usize>().ok()?.checked_sub(1)?, rest.trim())
        }
    };
    drop(page);
    if row >= selection.rows {
        return word.is_empty().then_some(TypedCommand::Unknown);
    }
    feature.select(row);
    let is_meant = |command: &CommandInfo| {
        let is_named = word.is_empty()
            || command.has_word(&fold(word))
            || fold(word).parse().is_ok_and(|key| command.keys.contains(&Key::Char(key)));
        command.is_for_a_row && is_named && (rest.is_empty() || command.argument.is_some())
    };
    match feature.commands(context).iter().position(is_meant) {
        Some(index) => Some(TypedCommand::Run(index, (!rest.is_empty()).then(|| rest.into()))),
        None if word.is_empty() && rest.is_empty() => Some(TypedCommand::Selected),
        None => {
            feature.select(selection.row);
            None
        }
    }
}

/// A word ends at a space or at a digit, since Japanese puts no space before a number.
fn first_word(line: &str) -> (&str, &str) {
    let end = line.find(|c: char| c.is_whitespace() || c.is_numeric()).unwrap_or(line.len());
    (&line[..end], line[end..].trim_start())
}
