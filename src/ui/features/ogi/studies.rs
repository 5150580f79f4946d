//! The list of studies, to open, export or delete, or to add to from a file.

use super::analysis::AnalysisBoard;
use super::annotating::export;
use super::open_study::OpenStudy;
use crate::input::{shown, typed_path};
use crate::ogi::game::Game;
use crate::ogi::notation::GameRecord;
use crate::ogi::rules::{Position, Side};
use crate::store::read_users_file;
use crate::store::studies::{StudyFile, StudyRecord};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::key::Key;
use crate::ui::layout::clipped;
use crate::ui::narrate::{library, ogi as words};
use crate::ui::page::{Block, Page, Table};
use crate::ui::text::Text;

const NAME_COLUMNS: usize = 46;

#[derive(Default)]
pub struct StudyList {
    studies: Vec<(StudyFile, StudyRecord)>,
    selected: usize,
}

#[derive(Clone)]
pub enum Command {
    Open,
    Export,
    Delete,
    /// A file's path.
    Import(String),
}

/// Its title, or else its players.
fn name_of(StudyRecord { title, players: [sente, gote], .. }: &StudyRecord, text: Text) -> String {
    let name = if title.is_empty() { &text.one_against_another(sente, gote) } else { title };
    clipped(&shown(name), NAME_COLUMNS)
}

impl StudyList {
    pub fn new(context: &mut UiContext) -> Self {
        let mut list = Self::default();
        list.read_again(context);
        list
    }

    fn read_again(&mut self, context: &mut UiContext) {
        let (studies, file_errors) = context.home.studies().all();
        context.warn_of_all(&file_errors);
        *self = Self { studies, selected: 0 };
    }

    /// The error is why it is refused.
    fn obey(&mut self, command: Command, context: &mut UiContext) -> Result<Outcome, String> {
        let text = context.text();
        let study = match (command, self.studies.get(self.selected).cloned()) {
            (Command::Import(typed), _) => {
                let content =
                    read_users_file(&typed_path(&typed)).map_err(|it| context.describe(&it))?;
                let record = GameRecord::read(&content, &Game::new(Position::start()));
                let mut study = OpenStudy::of_record(
                    record.map_err(|bad| words::bad_record(bad, text))?,
                    context,
                );
                study.write(context);
                study
            }
            (_, None) => return Ok(Outcome::Stay),
            (Command::Open, Some((mut file, _))) => {
                let study = file.read().map_err(|it| context.describe(&it))?;
                OpenStudy::new(study.ok_or(text.study_deleted())?, file)
            }
            (Command::Export, Some((file, record))) => {
                return Ok(export(&file.id(), record.pgn, context));
            }
            (Command::Delete, Some((file, _))) => {
                file.delete().map_err(|it| context.describe(&it))?;
                self.read_again(context);
                return Ok(Outcome::say(text.study_deleted()));
            }
        };
        Ok(Outcome::open(AnalysisBoard::new(study, Side::Sente, context)))
    }
}

impl Feature for StudyList {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let mut commands = Vec::new();
        if let Some((_, record)) = self.studies.get(self.selected) {
            let question = format!("{}\n{}", name_of(record, text), text.delete_the_study());
            let on_the_row = [
                Binding::new(Command::Open, text.key_open())
                    .key(Key::Enter)
                    .words(["open", "開く"]),
                Binding::new(Command::Export, text.key_export())
                    .key('e')
                    .words(["export", "書き出し"]),
                Binding::new(Command::Delete, text.key_delete())
                    .key('d')
                    .words(["delete", "削除"])
                    .confirmed_by(question),
            ];
            commands.extend(on_the_row.map(Binding::for_a_row));
        }
        if !context.visiting.is_on_a_host() {
            let import = Binding::with_text(Command::Import, text.key_read_a_record()).key('i');
            commands.push(
                import.words(["import", "読み込み"]).asking(text.ask_for_a_record(), String::new()),
            );
        }
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        self.obey(command, context).unwrap_or_else(Outcome::refuse)
    }

    fn page<'a>(&'a self, context: &'a UiContext) -> Page<'a> {
        let text = context.text();
        if self.studies.is_empty() {
            return Page::saying(text.studies(), text.no_studies());
        }
        let row = move |index: usize| {
            let (_, record) = &self.studies[index];
            vec![
                library::date(record.changed, &context.zone),
                name_of(record, text),
                record.moves.to_string(),
            ]
        };
        let list = Table::long(&text.studies_heading(), "<<>", self.studies.len(), row);
        Page::new(text.studies(), vec![Block::Table(list.selecting(self.selected))])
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
