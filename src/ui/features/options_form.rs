//! The form with all of a new game's options.

use std::sync::Arc;

use super::field::{Field, FormCommand, form};
use super::game_options::fields;
use super::new_game::{NewGame, Purpose, SharedNewGame};
use crate::name::Name;
use crate::ogi::rules::Position;
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::Key;
use crate::ui::page::{Note, Page, Tone};
use crate::ui::text::Text;

pub struct OptionsForm {
    game: SharedNewGame,
    selected: usize,
}

#[derive(Clone)]
pub enum Command {
    Start,
    Change(FormCommand),
}

impl OptionsForm {
    pub fn new(game: SharedNewGame) -> Self {
        Self { game, selected: 0 }
    }

    /// For a game of Ōgi in which the player at hand moves next from `position`.
    pub fn playing_on(position: Position, context: &mut UiContext) -> Self {
        let options = context.last_options().for_one(context.profile.as_ref());
        Self::new(NewGame::new(options.playing_on(position), Purpose::Once))
    }

    pub fn change_options(&self, change: impl FnOnce(&mut GameOptions)) {
        change(&mut self.game.borrow_mut().options);
    }

    fn fields(&self, text: Text) -> Vec<Field<GameOptions>> {
        let game = self.game.borrow();
        let mut rows = fields(&game.options, text);
        if let Purpose::Room(visit, _) = &game.purpose {
            let visit = Arc::clone(visit);
            let put = move |options: &mut GameOptions, to| *options = visit.room_options(to);
            let (label, current) = (text.room_game(), game.options.game);
            rows.insert(0, Field::choice(label, current, &GameKind::ALL, Text::game, put, text));
        }
        rows
    }
}

impl Feature for OptionsForm {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let label = if self.game.borrow().options.is_shared {
            text.key_open_room()
        } else {
            text.key_start()
        };
        let mut commands =
            vec![Binding::new(Command::Start, label).key(Key::Enter).words(["start", "開始"])];
        let of_the_row = self.fields(text)[self.selected].commands(text);
        commands.extend(of_the_row.into_iter().map(|binding| binding.map(Command::Change)));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let Command::Change(change) = command else { return self.game.borrow_mut().start(context) };
        let field = self.fields(context.text()).swap_remove(self.selected);
        let options = &mut self.game.borrow_mut().options;
        let changed = field.apply(&change, options);
        options.fit();
        changed.map_or_else(Outcome::refuse, |()| Outcome::Stay)
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let fields = self.fields(text);
        let Field { label, accepts, note, .. } = &fields[self.selected];
        let note = note.clone().unwrap_or_else(|| format!("{label}: {accepts}"));
        let game = self.game.borrow();
        let title = match &game.purpose {
            Purpose::Room(_, with) if with.is_empty() => text.new_room(),
            Purpose::Room(_, with) => {
                text.challenge_to(text.list(with.iter().map(Name::to_string)))
            }
            Purpose::Once | Purpose::Remembered => text.new_game(),
        };
        Page {
            subtitle: text.game(game.options.game),
            status: vec![Note::new(note, Tone::Plain)],
            help: Some(text.rules(game.options.game)),
            ..Page::new(title, vec![form(&fields, self.selected)])
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }
}
