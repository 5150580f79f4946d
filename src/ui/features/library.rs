//! The list of games, to reopen, review, export or delete.

use super::coach::LeagueResults;
use super::loading::{after_loading, open_game};
use super::ogi::{AnalysisBoard, NamedGame, StudyList, review_of};
use super::solver::{SavedSolves, SolveSetup, limits_for};
use super::text_page::TextPage;
use crate::input::shown_path;
use crate::room::{Export, GameToOpen};
use crate::store::library::{CompletionStatus, Listing};
use crate::store::{FileProblem, GameKind};
use crate::study::PlayerLeague;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::export;
use crate::ui::feature::{Feature, Next, Outcome, Visibility};
use crate::ui::key::Key;
use crate::ui::narrate::library as words;
use crate::ui::page::{Block, Note, Page, Table, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Unfinished,
    Everything,
}

pub struct Library {
    shelf: Shelf,
    listings: Vec<Listing>,
    selected: usize,
    has_solves: bool,
    has_studies: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Game(GameCommand),
    Solves,
    Studies,
}

/// For the selected game.
#[derive(Clone, Copy)]
pub enum GameCommand {
    Open,
    Review,
    Analyse,
    Export,
    Delete,
}

fn table<'a>(listings: &'a [Listing], context: &'a UiContext) -> Table<'a> {
    let text = context.text();
    let row = move |index: usize| words::row(&listings[index], &context.zone, text);
    Table::long(&text.library_heading(), "<", listings.len(), row)
}

impl Library {
    pub fn new(shelf: Shelf, context: &mut UiContext) -> Self {
        let mut library = Self {
            shelf,
            listings: Vec::new(),
            selected: 0,
            has_solves: false,
            has_studies: false,
        };
        library.read_again(context);
        library
    }

    /// The selection stays on its game, wherever that now comes.
    fn read_again(&mut self, context: &mut UiContext) {
        let (mut listings, file_errors) = match self.shelf {
            Shelf::Unfinished => context.home.library().unfinished_games(),
            Shelf::Everything => context.home.library().games(),
        };
        context.warn_of_all(&file_errors);
        if self.shelf == Shelf::Unfinished {
            // One that another window is playing can be chosen, to be told so, but never comes first.
            listings.sort_by_key(|it| {
                matches!(it.state, CompletionStatus::Unfinished { in_use: true, .. })
            });
        }
        let chosen = self.listings.get(self.selected).map(|listing| &listing.id);
        let moved_to = listings.iter().position(|listing| Some(&listing.id) == chosen);
        self.selected = moved_to.unwrap_or(self.selected.min(listings.len().saturating_sub(1)));
        self.listings = listings;
        self.has_solves = self.shelf == Shelf::Everything && context.home.solves().has_any();
        self.has_studies = self.shelf == Shelf::Everything && context.home.studies().has_any();
    }
}

fn export(listing: &Listing, context: &UiContext) -> Outcome {
    let text = context.text();
    if context.visiting.is_on_a_host() {
        let how = text.export_by_command(listing.id.short());
        return Outcome::open(TextPage { title: text.library(), text: how });
    }
    let (id, extension) = (listing.id.clone(), export::extension(listing.game));
    after_loading(Export::load(listing, &context.waker), move |game, context| {
        let path = context.home.library().export(&id, extension, &export::text_of(game, text))?;
        Ok(Next::page(TextPage {
            title: text.library(),
            text: text.exported_to(shown_path(&path)),
        }))
    })
}

fn open_ogi(
    listing: &Listing,
    page: fn(NamedGame, &mut UiContext) -> Next,
    context: &UiContext,
) -> Outcome {
    let (path, id) = (listing.path.clone(), listing.id.clone());
    after_loading(Export::load(listing, &context.waker), move |game, context| match game {
        Export::Ogi(view) => Ok(page(NamedGame::of(&view, Some(&id), context), context)),
        _ => Err(FileProblem::damaged(1, "it is not a game of Ōgi").with(&path)),
    })
}

impl Feature for Library {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let solves = Binding::new(Command::Solves, text.key_saved_solves())
            .key('s')
            .words(["solves", "保存した解"]);
        let studies =
            Binding::new(Command::Studies, text.key_studies()).key('u').words(["studies", "研究"]);
        let mut other_shelves = Vec::from_iter(self.has_solves.then_some(solves));
        other_shelves.extend(self.has_studies.then_some(studies));
        let Some(listing) = self.listings.get(self.selected) else { return other_shelves };
        let on_the_row = |command, label, key: Key, words: [&str; 2]| {
            Binding::new(Command::Game(command), label).key(key).words(words).for_a_row()
        };
        let mut commands = vec![
            on_the_row(GameCommand::Open, text.key_open(), Key::Enter, ["open", "開く"])
                .words(["show"]),
        ];
        let is_finished_ogi = listing.game == GameKind::Ogi && listing.is_finished();
        if is_finished_ogi || !PlayerLeague::all_in(listing).is_empty() {
            commands.push(on_the_row(
                GameCommand::Review,
                text.key_review_game(),
                'r'.into(),
                ["review", "レビュー"],
            ));
        }
        if is_finished_ogi {
            commands.push(on_the_row(
                GameCommand::Analyse,
                text.key_analyse(),
                'a'.into(),
                ["analyse", "検討"],
            ));
        }
        let game = words::line(listing, &context.zone, text);
        let question =
            format!("{game}\n{}", words::deletion_question(listing, &context.home, text));
        commands.extend([
            on_the_row(GameCommand::Export, text.key_export(), 'e'.into(), ["export", "書き出し"]),
            on_the_row(GameCommand::Delete, text.key_delete(), 'd'.into(), ["delete", "削除"])
                .confirmed_by(question),
        ]);
        commands.extend(other_shelves);
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let (command, listing) = match (command, self.listings.get(self.selected)) {
            (Command::Studies, _) => return Outcome::open(StudyList::new(context)),
            (Command::Solves, _) | (_, None) => {
                return Outcome::open(SavedSolves::new(limits_for(context), SolveSetup::editing));
            }
            (Command::Game(command), Some(listing)) => (command, listing),
        };
        match command {
            GameCommand::Open => {
                let game = open_game(GameToOpen::Game(Box::new(listing.clone())), context);
                if self.shelf == Shelf::Unfinished {
                    Outcome::Replace(game)
                } else {
                    Outcome::Open(game)
                }
            }
            GameCommand::Review if listing.game == GameKind::Ogi => {
                open_ogi(listing, |game, context| Next::page(review_of(game, context)), context)
            }
            GameCommand::Review => LeagueResults::load(PlayerLeague::all_in(listing), context),
            GameCommand::Analyse => open_ogi(
                listing,
                |game, context| Next::page(AnalysisBoard::of_game(&game, context)),
                context,
            ),
            GameCommand::Export => export(listing, context),
            GameCommand::Delete => {
                let deleted = context.home.library().delete_game(&listing.path);
                self.read_again(context);
                match deleted {
                    Ok(()) => Outcome::say(context.text().deleted()),
                    Err(file_error) => Outcome::refuse(context.describe(&file_error)),
                }
            }
        }
    }

    fn page<'a>(&'a self, context: &'a UiContext) -> Page<'a> {
        let text = context.text();
        let count = self.listings.len();
        let (title, subtitle, if_empty) = match self.shelf {
            Shelf::Unfinished => {
                (text.resume(), text.resume_pitch(count), text.nothing_to_resume())
            }
            Shelf::Everything => (text.library(), text.library_pitch(count), text.no_games()),
        };
        let Some(chosen) = self.listings.get(self.selected) else {
            return Page::saying(title, if_empty);
        };
        let mut details = vec![
            text.game_id(chosen.id.short()),
            words::outcome(chosen, text),
            words::players(chosen, text),
        ];
        if context.home.studies().has(&chosen.id) {
            details.push(text.has_a_study());
        }
        let list = Block::Table(table(&self.listings, context).selecting(self.selected));
        Page {
            subtitle,
            status: vec![Note::new(details.join(" · "), Tone::Plain)],
            ..Page::new(title, vec![list])
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::ShownAgain {
            self.read_again(context);
        }
    }
}
