//! Runs any feature in line mode: prints its page, asks for a command, and follows where that leads.

use super::blocks::menu_choice;
use super::console::Console;
use super::games::play_any;
use super::printer::{Printer, rows_at_a_time, wait_for_the_page};
use super::streams::Flow;
use crate::input::fold;
use crate::ui::command::{CommandInfo, Placement};
use crate::ui::command_line::{self, TypedCommand};
use crate::ui::feature::{AnyFeature, COMMON_COMMANDS, Next, Outcome, Visibility};
use crate::ui::help;
use crate::ui::key::Key;
use crate::ui::page::Tone;
use crate::ui::talk::TalkCommand;
use crate::ui::typed::Universal;

/// Returns once `next`, and whatever takes its place, has closed.
pub fn open(next: Next, console: &mut Console) -> Flow {
    let mut next = Some(next);
    while let Some(opened) = next {
        next = match opened {
            Next::Game(link, opening) => play_any(link, opening, console)?,
            Next::Page(mut feature) => {
                let replacement = converse(&mut *feature, console);
                feature.visibility_changed(Visibility::Closed, &mut console.context);
                console.show_warnings();
                replacement?
            }
        };
    }
    Ok(())
}

/// Returns what is to take the page's place, if anything is.
fn converse(feature: &mut dyn AnyFeature, console: &mut Console) -> Flow<Option<Next>> {
    let mut printer = Printer::default();
    let mut told = String::new();
    loop {
        let mut outcome = wait_for_the_page(feature, console)?;
        if let Outcome::Stay = outcome {
            printer.print(feature, console)?;
            let is_live = feature.page(&console.context).is_live;
            outcome = if is_live {
                listen(feature, &mut told, console)?
            } else {
                ask(feature, &mut printer, console)?
            };
        }
        if let Some(text) = console.context.copied.take() {
            console.say(text)?;
        }
        match outcome {
            Outcome::Stay => {}
            Outcome::Say(note) => console.say_wrapped(&note.text)?,
            Outcome::Help => console.say_wrapped(&console.help.clone())?,
            Outcome::Open(next) => {
                feature.visibility_changed(Visibility::Hidden, &mut console.context);
                let prompts_before = console.prompts;
                open(next, console)?;
                console.context.has_failed = false;
                feature.visibility_changed(Visibility::ShownAgain, &mut console.context);
                // Printing this page again would push one that was only read off the screen.
                if console.prompts > prompts_before {
                    printer = Printer::default();
                }
            }
            Outcome::Replace(next) => return Ok(Some(next)),
            Outcome::Back => return Ok(None),
        }
    }
}

/// The command that a bare Enter gives: a menu's default, the one on the Enter key, or the way back.
fn default_of(commands: &[CommandInfo]) -> usize {
    let is_on_enter = |command: &CommandInfo| command.has_key(Key::Enter) && !command.is_for_a_row;
    commands
        .iter()
        .position(CommandInfo::is_default)
        .or(commands.iter().position(is_on_enter))
        .unwrap_or(commands.len() - 1)
}

/// What can be typed besides a menu's choices.
fn offered(commands: &[CommandInfo], console: &Console) -> String {
    let is_offered = |command: &&CommandInfo| {
        matches!(command.placement, Placement::Footer | Placement::Tab { is_open: false })
    };
    console.context.text().list(commands.iter().filter(is_offered).filter_map(help::usage))
}

/// What takes any other text, unless it needs a row to be named first.
fn catch_all(commands: &[CommandInfo]) -> Option<&CommandInfo> {
    commands.iter().find(|command| command.is_catch_all() && !command.is_for_a_row)
}

fn prompt(commands: &[CommandInfo], console: &Console) -> String {
    let question = catch_all(commands)
        .and_then(CommandInfo::prompt)
        .map_or(console.context.text().choose(), Into::into);
    let question = format!("{question} ({})", offered(commands, console));
    match &commands[default_of(commands)] {
        _ if catch_all(commands).is_some() => question,
        default if default.menu_item().is_some() => {
            console.with_default(question, menu_choice(default))
        }
        default => console.with_default(question, &default.words[0]),
    }
}

fn ask(
    feature: &mut dyn AnyFeature,
    printer: &mut Printer,
    console: &mut Console,
) -> Flow<Outcome> {
    let commands = feature.commands(&console.context);
    if commands.len() == COMMON_COMMANDS {
        return Ok(Outcome::Back);
    }
    let automatic = commands.iter().position(|command| command.is_automatic_in_scripts);
    if let Some(index) = automatic.filter(|_| !console.context.is_interactive) {
        console.note_headway();
        return run(index, None, feature, console);
    }
    set_help(feature, &commands, console);
    let line = console.ask(&prompt(&commands, console))?;
    let selection = feature.page(&console.context).selection();
    match (fold(&line).as_str(), selection) {
        ("", _) if catch_all(&commands).is_some() => {}
        ("", _) => return run(default_of(&commands), None, feature, console),
        ("show" | "board" | "表示" | "盤面", _) => *printer = Printer::on_request(),
        ("more" | "続き", Some(selection)) => {
            let at_a_time = rows_at_a_time(console);
            let next = (selection.row / at_a_time + 1) * at_a_time;
            feature.select(if next < selection.rows { next } else { 0 });
        }
        _ => return obey(&line, feature, console),
    }
    Ok(Outcome::Stay)
}

/// Returns when there is a command, or news. A script's other lines are kept for its game.
fn listen(feature: &mut dyn AnyFeature, told: &mut String, console: &mut Console) -> Flow<Outcome> {
    let commands = feature.commands(&console.context);
    set_help(feature, &commands, console);
    let how = console.context.text().you_can_type(offered(&commands, console));
    if *told != how {
        console.say_wrapped(&how)?;
        *told = how;
    }
    console.check_connection()?;
    if !console.context.is_interactive {
        if !console.keyboard.listen(None) {
            return Ok(Outcome::Stay);
        }
        let is_for_now = |line: &str| {
            commands.iter().any(|command| command.has_word(&fold(line)))
                || TalkCommand::read(line).is_some()
                || Universal::read(line) == Some(Universal::Quit)
        };
        if !console.keyboard.peek().is_some_and(is_for_now) {
            console.keyboard.rest(None);
            return Ok(Outcome::Stay);
        }
    }
    match console.read(None)? {
        Some(line) if !line.trim().is_empty() => obey(&line, feature, console),
        _ => Ok(Outcome::Stay),
    }
}

fn set_help(feature: &dyn AnyFeature, commands: &[CommandInfo], console: &mut Console) {
    let text = console.context.text();
    let explanation = feature.page(&console.context).help;
    console.help = help::page(commands, false, explanation, text);
}

fn obey(line: &str, feature: &mut dyn AnyFeature, console: &mut Console) -> Flow<Outcome> {
    match command_line::read(line, feature, &console.context) {
        TypedCommand::Run(index, text) => run(index, text, feature, console),
        TypedCommand::Selected => Ok(Outcome::Stay),
        TypedCommand::Unknown => Ok(Outcome::refuse(console.context.text().unknown_command())),
    }
}

/// Asks for whatever the command still needs: its text, and a yes.
fn run(
    index: usize,
    text: Option<String>,
    feature: &mut dyn AnyFeature,
    console: &mut Console,
) -> Flow<Outcome> {
    let command = feature.commands(&console.context).swap_remove(index);
    if let Some(question) = &command.question
        && !console.confirm(question)?
    {
        return Ok(Outcome::say(console.context.text().nothing_is_changed()));
    }
    let (None, Some(prompt), Some(argument)) = (&text, command.prompt(), &command.argument) else {
        return Ok(feature.run(index, text.unwrap_or_default(), &mut console.context));
    };
    let prompt = if argument.suggestion.is_empty() {
        prompt.into()
    } else {
        console.with_default(prompt, &argument.suggestion)
    };
    loop {
        let answer = console.ask(&prompt)?;
        if ["", "back", "戻る"].contains(&fold(&answer).as_str()) {
            return Ok(Outcome::Stay);
        }
        match feature.run(index, answer, &mut console.context) {
            Outcome::Say(note) if note.tone == Tone::Bad => console.say_wrapped(&note.text)?,
            outcome => return Ok(outcome),
        }
    }
}
