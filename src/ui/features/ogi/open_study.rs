//! The study that is on the analysis board, which is saved at every change.

use std::cell::RefCell;
use std::rc::Rc;

use super::named_game::NamedGame;
use crate::input::shown;
use crate::ogi::move_tree::{MoveTree, one_paragraph};
use crate::ogi::notation::GameRecord;
use crate::ogi::variations::TreeCursor;
use crate::store::studies::{Study, StudyFile, Written};
use crate::ui::context::UiContext;
use crate::ui::narrate::{no_space, ogi as words};
use crate::ui::text::Text;

/// In characters.
pub const LONGEST_TITLE: usize = 80;

pub struct OpenStudy {
    /// A review that was opened from the board moves it too.
    pub board: Rc<RefCell<TreeCursor>>,
    pub title: String,
    /// By side.
    pub players: [String; 2],
    file: StudyFile,
    /// As it was opened, or last saved. While it is still so, there is nothing to write.
    kept: Study,
    has_failed: bool,
}

impl OpenStudy {
    pub fn new(study: Study, file: StudyFile) -> Self {
        Self {
            board: Rc::new(RefCell::new(TreeCursor::of(study.tree.clone()))),
            title: study.title.clone(),
            players: study.players.each_ref().map(|name| shown(name)),
            file,
            kept: study,
            has_failed: false,
        }
    }

    /// The one that is kept with the game, or else a new one.
    pub fn of_game(named: &NamedGame, context: &mut UiContext) -> Self {
        let mut file = context.home.studies().file_for(named.id.as_ref());
        let stored = file.read().inspect_err(|file_error| context.warn_again(file_error));
        let fresh = || Study {
            title: String::new(),
            players: named.names.clone(),
            tree: MoveTree::of(&named.game),
        };
        Self::new(stored.ok().flatten().unwrap_or_else(fresh), file)
    }

    pub fn of_record(record: GameRecord, context: &mut UiContext) -> Self {
        tell_what_is_left_out(&record, context);
        let players = NamedGame::of_record(&record, context.text()).names;
        let study = Study { title: title_of(&record), players, tree: record.tree };
        Self::new(study, context.home.studies().file_for(None))
    }

    /// Adds a record to it, unless that has another start and so begins a new study.
    pub fn take_up(&mut self, record: GameRecord, context: &mut UiContext) -> Result<(), String> {
        if record.tree.start() != self.kept.tree.start() {
            *self = Self::of_record(record, context);
            self.write(context);
            return Ok(());
        }
        let text = context.text();
        self.board.borrow_mut().merge(&record.tree).map_err(|_| words::tree_is_full(text))?;
        tell_what_is_left_out(&record, context);
        if record.players.iter().any(Option::is_some) && self.kept.tree.move_count() == 0 {
            self.players = NamedGame::of_record(&record, text).names;
        }
        if self.title.is_empty() {
            self.title = title_of(&record);
        }
        Ok(())
    }

    pub fn study(&self) -> Study {
        let tree = self.board.borrow().tree().clone();
        Study { title: self.title.clone(), players: self.players.clone(), tree }
    }

    pub fn file(&self) -> &StudyFile {
        &self.file
    }

    /// Whether it is saved, once there has been something to save.
    pub fn state(&self, text: Text) -> Option<String> {
        if self.has_failed {
            Some(text.study_is_not_saved())
        } else {
            self.file.is_on_the_disk().then(|| text.study_is_saved())
        }
    }

    /// After something that the player did.
    pub fn save(&mut self, context: &mut UiContext) {
        if self.study() != self.kept {
            self.write(context);
        }
    }

    /// After something that a review did, which alone makes no new study.
    pub fn save_if_begun(&mut self, context: &mut UiContext) {
        if self.file.is_on_the_disk() || self.has_failed {
            self.save(context);
        } else {
            self.kept = self.study();
        }
    }

    /// A failure is told once, and tried again at the next change.
    pub fn write(&mut self, context: &mut UiContext) {
        let (study, text) = (self.study(), context.text());
        let room = if self.file.is_on_the_disk() { Ok(()) } else { context.home.check_space() };
        let written = room
            .map_err(|cause| no_space(cause, text))
            .and_then(|()| self.file.write(&study).map_err(|it| context.describe(&it)));
        match &written {
            Ok(Written::InPlace) => {}
            Ok(Written::AsACopy) => context.tell(text.saved_as_a_copy()),
            Err(cause) if !self.has_failed => context.tell(cause.clone()),
            Err(_) => {}
        }
        self.has_failed = written.is_err();
        if written.is_ok() {
            self.kept = study;
        }
    }
}

fn title_of(record: &GameRecord) -> String {
    let title = one_paragraph(record.title.as_deref().unwrap_or_default());
    title.chars().take(LONGEST_TITLE).collect()
}

fn tell_what_is_left_out(record: &GameRecord, context: &mut UiContext) {
    if let Some(flaw) = record.left_out.clone() {
        let text = context.text();
        context.tell(text.something_left_out(words::bad_record(flaw, text)));
    }
}
