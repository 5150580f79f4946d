//! How a page's commands are named: in the footer, at line mode's prompt, and on the help page.

use super::command::{CommandInfo, Placement};
use super::key::Key;
use super::layout::table;
use super::text::{Text, cells};

/// Neighbours with one label, such as the two arrows that change a value, are shown as one.
pub fn by_label<'a>(
    commands: &'a [&'a CommandInfo],
) -> impl Iterator<Item = &'a [&'a CommandInfo]> {
    commands.chunk_by(|a, b| a.label == b.label)
}

/// `←→`, `< >` or `1-9`.
pub fn keys_of(group: &[&CommandInfo]) -> String {
    let keys = || group.iter().filter_map(|command| command.keys.first().copied());
    let is_an_arrow = |key: &Key| matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
    let digits: Vec<_> = keys().filter_map(Key::digit).collect();
    let mut names = vec![keys().filter(is_an_arrow).map(Key::name).collect::<String>()];
    names.extend(keys().filter(|key| !is_an_arrow(key) && key.digit().is_none()).map(Key::name));
    names.push(match digits[..] {
        [] => String::new(),
        [only] => only.to_string(),
        [first, .., last] => format!("{first}-{last}"),
    });
    names.retain(|name| !name.is_empty());
    names.join(" ")
}

/// What is typed for it: `hint`, or `delete N`.
pub fn usage(command: &CommandInfo) -> Option<String> {
    let word = command.words.first()?;
    Some(if command.is_for_a_row { format!("{word} N") } else { word.clone() })
}

/// Each command's keys, its words and its label, and then `explanation`. Without `has_keys` it is
/// for line mode.
pub fn page(
    commands: &[CommandInfo],
    has_keys: bool,
    explanation: Option<String>,
    text: Text,
) -> String {
    let listed: Vec<_> =
        commands.iter().filter(|it| !matches!(it.placement, Placement::Menu(_))).collect();
    let row = |group: &[&CommandInfo]| {
        let mut words: Vec<_> = group.iter().filter_map(|command| usage(command)).collect();
        if text == Text::Japanese {
            words.extend(
                group
                    .iter()
                    .filter_map(|it| it.words.iter().find(|word| !word.is_ascii()).cloned()),
            );
        }
        let keys = has_keys.then(|| keys_of(group));
        keys.into_iter().chain([words.join(", "), group[0].label.clone()]).collect()
    };
    let mut rows = vec![cells(&text.commands_heading()).split_off(usize::from(!has_keys))];
    rows.extend(by_label(&listed).map(row));
    let how = if has_keys { text.how_to_type_a_command() } else { text.menu_help() };
    let list = format!("# {}\n{}\n{how}", text.commands_title(), table("<", &rows).join("\n"));
    [list].into_iter().chain(explanation).collect::<Vec<_>>().join("\n\n")
}
