//! The library's list of solves, to reopen or delete.

use std::path::PathBuf;
use std::time::Duration;

use super::page::SolverPage;
use super::start::{EditSpot, SolverStart, SolverSubject};
use crate::store::Load;
use crate::store::solves::{SolveHeader, Solves};
use crate::study::{SolveLimits, are_solves_being_saved};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Outcome, Visibility};
use crate::ui::features::loading::after_loading;
use crate::ui::features::text_page::TextPage;
use crate::ui::key::Key;
use crate::ui::narrate::library::date;
use crate::ui::narrate::solver::{exploitability, spot};
use crate::ui::page::{Block, Page, Table};
use crate::ui::text::Text;

pub struct SavedSolves {
    solves: Vec<(PathBuf, SolveHeader)>,
    selected: usize,
    limits: SolveLimits,
    edit: EditSpot,
    /// A solve that has just been left may still be writing its file.
    may_be_stale: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Open,
    Delete,
}

fn name_of(header: &SolveHeader, text: Text) -> String {
    header.name.as_ref().map_or(text.latest_unnamed(), ToString::to_string)
}

impl SavedSolves {
    /// The list is read when the page is first updated.
    pub fn new(limits: SolveLimits, edit: EditSpot) -> Self {
        Self { solves: Vec::new(), selected: 0, limits, edit, may_be_stale: true }
    }

    fn read_again(&mut self, context: &mut UiContext) {
        let (solves, file_errors) = context.home.solves().list();
        context.warn_of_all(&file_errors);
        // The selection stays on its solve, wherever that now comes.
        let chosen = self.solves.get(self.selected).map(|(path, _)| path);
        let moved_to = solves.iter().position(|(path, _)| Some(path) == chosen);
        self.selected = moved_to.unwrap_or(self.selected.min(solves.len().saturating_sub(1)));
        self.solves = solves;
    }
}

impl Feature for SavedSolves {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let Some((_, header)) = self.solves.get(self.selected) else { return Vec::new() };
        let delete =
            Binding::new(Command::Delete, text.key_delete()).key('d').words(["delete", "削除"]);
        vec![
            Binding::new(Command::Open, text.key_open())
                .key(Key::Enter)
                .words(["open", "開く"])
                .for_a_row(),
            delete.for_a_row().confirmed_by(text.delete_solve(name_of(header, text))),
        ]
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let (path, limits, text) =
            (self.solves[self.selected].0.clone(), self.limits, context.text());
        let edit = self.edit;
        match command {
            Command::Open => after_loading(
                Load::start(&context.waker, move |_| Solves::open(&path)),
                move |saved, context| {
                    let study = SolverPage::open(
                        SolverStart::of(SolverSubject::Saved(Box::new(saved), None), limits),
                        edit,
                        context,
                    );
                    Ok(study.map_or_else(
                        |cause| Next::page(TextPage { title: text.solver(), text: cause }),
                        Next::page,
                    ))
                },
            ),
            Command::Delete => {
                let deleted = Solves::delete(&path);
                self.read_again(context);
                match deleted {
                    Ok(()) => Outcome::say(text.deleted()),
                    Err(file_error) => Outcome::refuse(context.describe(&file_error)),
                }
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        if self.solves.is_empty() {
            return Page::saying(text.saved_solves(), text.no_saved_solves());
        }
        let row = |(_, header): &(PathBuf, SolveHeader)| {
            vec![
                name_of(header, text),
                spot(&header.request, text),
                exploitability(header.progress.exploitability),
                date(header.saved, &context.zone),
            ]
        };
        let table = Table::new(&text.saved_solves_heading(), "<<><", self.solves.iter().map(row));
        Page::new(text.saved_solves(), vec![Block::Table(table.selecting(self.selected))])
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        if self.may_be_stale {
            self.may_be_stale = are_solves_being_saved();
            self.read_again(context);
        }
        Outcome::Stay
    }

    fn redraw_in(&self) -> Option<Duration> {
        self.may_be_stale.then_some(Duration::from_millis(100))
    }

    fn visibility_changed(&mut self, visibility: Visibility, _: &mut UiContext) {
        self.may_be_stale |= visibility == Visibility::ShownAgain;
    }
}
