//! The first page: the three games, and what belongs to all of them.

use std::rc::Rc;

use super::game_menu::GameMenu;
use super::library::{Library, Shelf};
use super::new_game::{NewGame, Purpose, SharedNewGame};
use super::settings::SettingsForm;
use super::statistics::{Statistics, forget};
use super::text_page::TextPage;
use super::today::{self, TodayPage};
use crate::store::GameKind;
use crate::store::game_options::GameOptions;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::page::{Block, Page};
use crate::ui::text::Text;
use crate::ui::title;

pub struct MainMenu {
    /// The remembered options. Flags from the command line change them until a game has begun.
    options: GameOptions,
    latest: Option<SharedNewGame>,
    unfinished_games: usize,
    finished_games: usize,
    /// How the day's challenge stands.
    today: String,
}

#[derive(Clone)]
pub enum Command {
    Game(GameKind),
    Today,
    Resume,
    Library,
    Statistics,
    Settings,
    Hosting,
    Forget(String),
}

impl MainMenu {
    pub fn new(adjust: impl FnOnce(&mut GameOptions), context: &mut UiContext) -> Self {
        let mut options = context.last_options();
        adjust(&mut options);
        let (unfinished_games, finished_games) = context.home.library().count_games();
        if context.is_interactive && !context.visiting.is_on_a_host() {
            // This makes the settings file, so that there is one to edit. A mistake in it has been reported.
            let _ = context.home.settings_file().change(|_| {});
        }
        Self {
            options,
            latest: None,
            unfinished_games,
            finished_games,
            today: today::pitch(context),
        }
    }
}

impl Feature for MainMenu {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let item =
            |command, key: char, words: &[&str], name: &dyn Fn(Text) -> String, description| {
                let section = if let Command::Game(_) = command {
                    text.section_games()
                } else {
                    text.section_more()
                };
                let binding =
                    Binding::new(command, name(text)).key(key).words(words.iter().copied());
                binding.words(Text::ALL.map(name)).in_menu(&section, description)
            };
        let game = |(key, game): (char, GameKind)| {
            item(
                Command::Game(game),
                key,
                &[game.name()],
                &|text| text.game(game),
                text.pitch(game),
            )
            .default_if(game == self.options.game)
        };
        let all_games = self.unfinished_games + self.finished_games;
        let mut commands: Vec<_> = ('1'..).zip(GameKind::ALL).map(game).collect();
        commands.extend([
            item(Command::Today, 'd', &["today"], &Text::today, self.today.clone()),
            item(
                Command::Resume,
                'r',
                &["resume"],
                &Text::resume,
                text.resume_pitch(self.unfinished_games),
            ),
            item(Command::Library, 'g', &["games"], &Text::library, text.library_pitch(all_games)),
            item(Command::Statistics, 's', &["stats"], &Text::statistics, String::new()),
            item(Command::Settings, 'o', &["settings"], &Text::settings, String::new()),
        ]);
        let forget =
            Binding::with_text(Command::Forget, text.key_forget()).words(["forget", "忘れる"]);
        commands.push(forget.asking(text.player_column(), String::new()).help_only());
        if !context.visiting.is_on_a_host() {
            commands.push(item(
                Command::Hosting,
                'f',
                &["friends", "host"],
                &Text::hosting,
                text.hosting_pitch(),
            ));
        }
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        match command {
            Command::Game(game) => {
                let new =
                    NewGame::new(GameOptions { game, ..self.options.clone() }, Purpose::Remembered);
                self.latest = Some(Rc::clone(&new));
                Outcome::open(GameMenu::new(new, context))
            }
            Command::Today => {
                TodayPage::new(None, context).map_or_else(Outcome::refuse, Outcome::open)
            }
            Command::Resume => Outcome::open(Library::new(Shelf::Unfinished, context)),
            Command::Library => Outcome::open(Library::new(Shelf::Everything, context)),
            Command::Statistics => Outcome::open(Statistics::new(context)),
            Command::Forget(name) => {
                let name = name.parse().map_err(|error| text.bad_name(&error));
                name.and_then(|name| forget(&name, context))
                    .map_or_else(Outcome::refuse, Outcome::say)
            }
            Command::Settings => Outcome::open(SettingsForm::default()),
            Command::Hosting => {
                Outcome::open(TextPage { title: text.hosting(), text: text.hosting_page() })
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        Page {
            subtitle: context.text().tagline(),
            help: Some(context.text().rules(self.options.game)),
            ..Page::new(format!("Parlor {}", title::VERSION), vec![Block::Banner, Block::Menu])
        }
    }

    fn way_back(text: Text) -> String {
        text.key_quit()
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::ShownAgain {
            (self.unfinished_games, self.finished_games) = context.home.library().count_games();
            self.today = today::pitch(context);
            if self.latest.take().is_some_and(|game| game.borrow().has_started) {
                self.options = context.last_options();
            }
        }
    }
}
