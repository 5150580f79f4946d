//! Runs any feature on the full screen: turns keys, clicks and typing into its commands.

use std::time::{Duration, Instant};

use super::blocks::{Column, Scroll};
use super::canvas::Canvas;
use super::decoder::LONGEST_PASTE;
use super::navigation::Screen;
use super::ogi::{BoardControl, Picked};
use super::page_layout::{self, Status};
use super::talk_box;
use super::widgets::{TextField, Typing, yes_or_no};
use crate::ui::command::{Binding, CommandInfo, Placement, index_for};
use crate::ui::command_line::{self, TypedCommand};
use crate::ui::context::UiContext;
use crate::ui::feature::{AnyFeature, COMMON_COMMANDS, Outcome, Visibility};
use crate::ui::features::text_page::TextPage;
use crate::ui::help;
use crate::ui::key::{Key, moved};
use crate::ui::page::{Note, Page, Tone};
use crate::ui::type_ahead::AnswerDelay;
use crate::ui::typed::Universal;

/// A command goes by its word here, since its place in the list may change while it waits.
enum Modal {
    /// The text for a command, or without one a whole line.
    Typing {
        command: Option<String>,
        prompt: String,
        field: TextField,
    },
    Confirming {
        command: String,
        text: String,
        question: String,
    },
}

pub struct PageScreen {
    feature: Box<dyn AnyFeature>,
    /// The word of the menu's item that the player has moved to.
    menu_cursor: Option<String>,
    /// That of its default. When another becomes the default, the cursor goes there.
    menu_default: Option<String>,
    scroll: Scroll,
    board: BoardControl,
    modal: Option<Modal>,
    /// Shown until the next key.
    note: Option<Note>,
    delay: Option<AnswerDelay>,
}

impl PageScreen {
    pub fn new(feature: Box<dyn AnyFeature>, is_unbidden: bool) -> Self {
        Self {
            feature,
            menu_cursor: None,
            menu_default: None,
            scroll: Scroll::default(),
            board: BoardControl::default(),
            modal: None,
            note: None,
            delay: is_unbidden.then(AnswerDelay::from_now),
        }
    }

    /// The place among `commands` of the menu's item that the cursor is on.
    fn menu_item(&self, commands: &[CommandInfo]) -> Option<usize> {
        let is_moved_to = |it: &CommandInfo| {
            it.menu_item().is_some() && it.words.first() == self.menu_cursor.as_ref()
        };
        commands.iter().position(is_moved_to).or(commands.iter().position(CommandInfo::is_default))
    }

    /// Asks for whatever the command still needs: its text, and a yes.
    fn begin(&mut self, index: usize, text: Option<String>, context: &mut UiContext) -> Outcome {
        let info = self.feature.commands(context).swap_remove(index);
        let command = info.words[0].clone();
        if info.menu_item().is_some() {
            self.menu_cursor = Some(command.clone());
        }
        match (text, info.prompt(), &info.question) {
            (None, Some(prompt), _) => {
                let field =
                    TextField::suggesting(info.argument.clone().unwrap_or_default().suggestion);
                self.modal =
                    Some(Modal::Typing { command: Some(command), prompt: prompt.into(), field });
            }
            (text, _, Some(question)) => {
                self.modal = Some(Modal::Confirming {
                    command,
                    text: text.unwrap_or_default(),
                    question: question.clone(),
                });
            }
            (text, _, None) => return self.run(&command, text.unwrap_or_default(), context),
        }
        Outcome::Stay
    }

    fn run(&mut self, word: &str, text: String, context: &mut UiContext) -> Outcome {
        let commands = self.feature.commands(context);
        let Some(index) = commands.iter().position(|command| command.words[0] == word) else {
            return Outcome::Stay;
        };
        if matches!(commands[index].placement, Placement::Tab { .. }) {
            self.scroll = Scroll::default();
        }
        let outcome = self.feature.run(index, text, context);
        self.settle(outcome, context)
    }

    /// Deals with the outcomes that stay on this screen.
    fn settle(&mut self, outcome: Outcome, context: &UiContext) -> Outcome {
        match outcome {
            Outcome::Say(note) => {
                self.note = Some(note);
                Outcome::Stay
            }
            Outcome::Help => {
                let text = context.text();
                let page = self.feature.page(context);
                let help = help::page(&self.feature.commands(context), true, page.help, text);
                Outcome::open(TextPage { title: page.title, text: help })
            }
            outcome => outcome,
        }
    }

    fn press_in_modal(&mut self, modal: Modal, key: Key, context: &mut UiContext) -> Outcome {
        let (command, prompt, mut field) = match modal {
            Modal::Confirming { command, text, .. } if key.command() == Key::Char('y') => {
                return self.run(&command, text, context);
            }
            Modal::Confirming { .. } => return Outcome::Stay,
            Modal::Typing { command, prompt, field } => (command, prompt, field),
        };
        let outcome = match (field.press(key), &command) {
            (Typing::Cancelled, _) => return Outcome::Stay,
            (Typing::GoesOn, _) => None,
            (Typing::Done, Some(command)) => Some(self.run(command, field.text().into(), context)),
            (Typing::Done, None) => Some(self.enter_line(field.text(), context)),
        };
        // Text that is refused stays, to be put right.
        if outcome.is_none() || self.note.as_ref().is_some_and(|note| note.tone == Tone::Bad) {
            self.modal = Some(Modal::Typing { command, prompt, field });
        }
        outcome.unwrap_or(Outcome::Stay)
    }

    /// Opens a field for the command that takes any text, if there is one.
    fn start_typing(&mut self, field: TextField, commands: &[CommandInfo]) {
        if let Some(info) = commands.iter().find(|command| command.is_catch_all()) {
            let command = info.is_for_a_row.then(|| info.words[0].clone());
            self.modal = Some(Modal::Typing {
                command,
                prompt: info.prompt().unwrap_or_default().into(),
                field,
            });
        }
    }

    /// For a key that is no command's: it moves through the page, or begins some text.
    fn navigate(&mut self, key: Key, commands: &[CommandInfo], context: &mut UiContext) -> Outcome {
        let selection = self.feature.page(context).selection();
        let menu: Vec<_> =
            (0..commands.len()).filter(|&index| commands[index].menu_item().is_some()).collect();
        let item = self.menu_item(commands);
        match (key.command(), key.rows(), selection) {
            (Key::Enter, ..) if let Some(item) = item => return self.begin(item, None, context),
            (Key::Enter, ..)
                if commands.len() == COMMON_COMMANDS && !self.feature.page(context).is_live =>
            {
                return Outcome::Back;
            }
            // A click selects a row, and another on it is like Enter.
            (Key::Pick(row), _, Some(selection)) if row != selection.row => {
                self.feature.select(row.min(selection.rows - 1))
            }
            (Key::Pick(_), ..) => {
                if let Some(index) =
                    commands.iter().position(|it| it.is_for_a_row && it.has_key(Key::Enter))
                {
                    return self.begin(index, None, context);
                }
            }
            (_, Some(by), Some(selection)) => {
                self.feature.select(moved(selection.row, by, selection.rows))
            }
            (_, Some(by), None) if !menu.is_empty() => {
                let place = menu
                    .iter()
                    .position(|&index| Some(index) == item)
                    .map_or(0, |at| moved(at, by, menu.len()));
                self.menu_cursor = Some(commands[menu[place]].words[0].clone());
            }
            (_, Some(by), None) => self.scroll.by(by),
            (Key::Char('/' | ':'), ..) => {
                let prompt = context.text().command_entry();
                self.modal =
                    Some(Modal::Typing { command: None, prompt, field: TextField::default() });
            }
            (Key::Char(_), ..) if let Key::Char(first) = key => {
                self.start_typing(TextField::starting(first), commands)
            }
            _ => {}
        }
        Outcome::Stay
    }

    /// The keys that move through the page, and then the feature's own.
    fn footer(
        &self,
        page: &Page<'_>,
        commands: &[CommandInfo],
        context: &UiContext,
    ) -> Vec<CommandInfo> {
        let text = context.text();
        match &self.modal {
            Some(Modal::Typing { .. }) => return TextField::commands(text.key_choose(), text),
            Some(Modal::Confirming { .. }) => return yes_or_no(text),
            None if self.board.is_typing() => return self.board.commands(text),
            None => {}
        }
        let shown = |label: &String, key: Key| Binding::new((), label.clone()).key(key).info;
        let has_a_menu = commands.iter().any(|command| command.menu_item().is_some());
        let mut footer = self.board.commands(text);
        if has_a_menu || page.selection().is_some() {
            footer.extend([Key::Up, Key::Down].map(|key| shown(&text.key_move(), key)));
        } else if self.scroll.is_needed() {
            footer.extend([Key::Up, Key::Down].map(|key| shown(&text.key_scroll(), key)));
        }
        footer.extend(self.menu_item(commands).map(|_| shown(&text.key_choose(), Key::Enter)));
        let (own, common) = commands.split_at(commands.len() - COMMON_COMMANDS);
        footer.extend(own.iter().cloned().chain(talk_box::command(context)));
        footer.extend_from_slice(common);
        footer
    }

    fn status<'a>(
        &'a self,
        page: &Page<'_>,
        commands: &[CommandInfo],
        context: &UiContext,
    ) -> Status<'a> {
        let text = context.text();
        let mut notes = Vec::from_iter(self.note.clone());
        if let Some(Modal::Typing { prompt, field, .. }) = &self.modal {
            // A prompt's brackets say what may be typed, which needs a line of its own.
            let (label, accepted) = prompt.split_once(" (").unwrap_or((prompt, ""));
            if notes.is_empty() && !accepted.is_empty() {
                notes.push(Note::new(
                    accepted.strip_suffix(')').unwrap_or(accepted).into(),
                    Tone::Plain,
                ));
            }
            return Status { field: Some((label.into(), field)), notes };
        }
        if let Some(field) = self.board.field() {
            return Status { field: Some((text.move_entry(), field)), notes };
        }
        if notes.is_empty() {
            notes = self.board.status(page.status.clone(), text);
        }
        // Beside other blocks, a menu has no room for its descriptions.
        if let Some(item) = self.menu_item(commands).and_then(|index| commands[index].menu_item())
            && self.note.is_none()
            && !page.side.is_empty()
            && !item.description.is_empty()
        {
            notes.insert(0, Note::new(item.description.clone(), Tone::Plain));
        }
        Status { field: None, notes }
    }
}

impl Screen for PageScreen {
    fn update(&mut self, context: &mut UiContext) -> Outcome {
        let outcome = self.feature.update(context);
        self.board.follow(self.feature.page(context).board());
        let default = self.feature.commands(context).into_iter().find(CommandInfo::is_default);
        let default = default.map(|mut command| command.words.swap_remove(0));
        if default != self.menu_default {
            (self.menu_cursor, self.menu_default) = (None, default);
        }
        self.settle(outcome, context)
    }

    fn redraw_in(&self) -> Option<Duration> {
        self.feature.redraw_in()
    }

    fn draw(&self, context: &UiContext, canvas: &mut Canvas<'_>) {
        let page = self.feature.page(context);
        let commands = self.feature.commands(context);
        canvas.header(&page.title, &page.subtitle);
        canvas.tabs(&commands);
        let column = Column {
            commands: &commands,
            menu_item: self.menu_item(&commands),
            scroll: Some(&self.scroll),
        };
        page_layout::draw(
            &page,
            column,
            &self.board,
            &self.status(&page, &commands, context),
            canvas,
        );
        if let Some(Modal::Confirming { question, .. }) = &self.modal {
            canvas.message(question);
        }
        canvas.footer(&self.footer(&page, &commands, context));
    }

    fn press(&mut self, key: Key, at: Instant, context: &mut UiContext) -> Outcome {
        self.note = None;
        let commands = self.feature.commands(context);
        // Leaving a game's results is what `q` was meant for. A notice must be seen first.
        let only_leaves = key == Key::Char('q') && commands.len() > COMMON_COMMANDS;
        if !only_leaves && self.delay.is_some_and(|delay| !delay.admits(at)) {
            return self.settle(Outcome::refuse(context.text().key_too_soon()), context);
        }
        if let Some(modal) = self.modal.take() {
            return self.press_in_modal(modal, key, context);
        }
        match self.board.press(key, at) {
            Picked::Ignored => {}
            Picked::Used => return Outcome::Stay,
            Picked::Line(line) => return self.enter_line(&line, context),
        }
        let has_a_form = self.feature.page(context).form().is_some();
        match (key, index_for(key, &commands)) {
            // Capitals are never commands in a form, so that Ken and Quinn can be typed as they are.
            (Key::Char(first), _) if has_a_form && first.is_uppercase() => {
                self.start_typing(TextField::starting(first), &commands);
                Outcome::Stay
            }
            (_, Some(index)) => self.begin(index, None, context),
            (_, None) => self.navigate(key, &commands, context),
        }
    }

    fn enter_line(&mut self, line: &str, context: &mut UiContext) -> Outcome {
        self.note = None;
        self.modal = None;
        if Universal::read(line) == Some(Universal::Quit) {
            return Outcome::Back;
        }
        match command_line::read(line, &mut *self.feature, context) {
            _ if line.trim().is_empty() => Outcome::Stay,
            TypedCommand::Run(index, text) => self.begin(index, text, context),
            TypedCommand::Selected => Outcome::Stay,
            TypedCommand::Unknown => {
                self.settle(Outcome::refuse(context.text().unknown_command()), context)
            }
        }
    }

    /// Text of several lines, such as a whole game, would not survive in a field, and is taken at once.
    fn paste(&mut self, text: &str, context: &mut UiContext) -> Outcome {
        self.note = None;
        if text.len() >= LONGEST_PASTE {
            return self.settle(
                Outcome::refuse(context.text().paste_too_long(LONGEST_PASTE - 1)),
                context,
            );
        }
        let has_a_board = self.feature.page(context).board().is_some();
        if self.modal.is_none()
            && has_a_board
            && !self.board.is_typing()
            && text.trim().contains(['\n', '\r'])
        {
            return self.enter_line(text, context);
        }
        if self.modal.is_none() && !self.board.paste(text) {
            self.start_typing(TextField::default(), &self.feature.commands(context));
        }
        if let Some(Modal::Typing { field, .. }) = &mut self.modal {
            field.paste(text);
        }
        Outcome::Stay
    }

    fn could_begin_a_word(&self, letter: char, _: &UiContext) -> bool {
        self.modal.is_none() && self.board.could_begin_a_word(letter)
    }

    fn is_typing(&self, _: &UiContext) -> bool {
        self.modal.is_some() || self.board.is_typing()
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        self.feature.visibility_changed(visibility, context);
    }
}
