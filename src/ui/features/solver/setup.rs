//! The form on which a spot is set up.

use std::cell::RefCell;
use std::rc::Rc;

use super::draft::Draft;
use super::page::SolverPage;
use super::range_editor::RangeEditor;
use super::saved::SavedSolves;
use super::start::{SolverStart, SolverSubject};
use crate::poker::solver::{SolverSeat, in_bytes};
use crate::store::solves::SolveRequest;
use crate::study::SolveLimits;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Outcome};
use crate::ui::features::field::{Field, FormCommand, form};
use crate::ui::key::Key;
use crate::ui::narrate::solver::refusal;
use crate::ui::page::{Note, Page, Tone};
use crate::ui::text::Text;

pub struct SolveSetup {
    draft: Rc<RefCell<Draft>>,
    selected: usize,
}

#[derive(Clone)]
pub enum Command {
    Solve,
    Change(FormCommand),
    /// With any text that is to be the range.
    EditRange(SolverSeat, String),
    TakeThePros,
    FitTheTree,
    Saved,
}

impl SolveSetup {
    /// `accuracy` is a share of the pot.
    pub fn new(limits: SolveLimits, accuracy: Option<f64>) -> Self {
        Self { draft: Rc::new(RefCell::new(Draft::new(limits, accuracy))), selected: 0 }
    }

    pub fn editing(request: &SolveRequest, limits: SolveLimits) -> Next {
        Next::page(Self { draft: Rc::new(RefCell::new(Draft::of(request, limits))), selected: 0 })
    }

    /// What the tree needs, or why it cannot be solved.
    fn verdict(&self, text: Text) -> Result<String, String> {
        let draft = self.draft.borrow();
        match &draft.verdict {
            Ok(bytes) => Ok(text.tree_needs(in_bytes(*bytes), in_bytes(draft.limits.bytes))),
            Err(_) if let Some(seat) = draft.seat_without_a_range() => {
                Err(text.pro_never_plays(seat.name()))
            }
            Err(cause) => Err(refusal(cause, &draft.request.config, text)),
        }
    }

    fn change(&mut self, change: &FormCommand, text: Text) -> Result<(), String> {
        let draft = &mut self.draft.borrow_mut();
        draft.fields(text)[self.selected].apply(change, draft)?;
        draft.check();
        Ok(())
    }
}

impl Feature for SolveSetup {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let mut commands = vec![
            Binding::new(Command::Solve, text.key_solve()).key(Key::Enter).words(["solve", "解く"]),
        ];
        let of_the_row = self.draft.borrow().fields(text)[self.selected].commands(text);
        commands.extend(of_the_row.into_iter().map(|binding| binding.map(Command::Change)));
        commands.extend([
            Binding::with_text(
                |typed| Command::EditRange(SolverSeat::Oop, typed),
                text.range_of(SolverSeat::Oop),
            )
            .key('o')
            .words(["oop"]),
            Binding::with_text(
                |typed| Command::EditRange(SolverSeat::Ip, typed),
                text.range_of(SolverSeat::Ip),
            )
            .key('i')
            .words(["ip"]),
            Binding::new(Command::FitTheTree, text.key_fit_the_tree())
                .key('f')
                .words(["fit", "手頃"]),
            Binding::new(Command::Saved, text.key_saved_solves())
                .key('s')
                .words(["saved", "保存した解"]),
        ]);
        if self.draft.borrow().differs_from_the_pros() {
            commands.push(
                Binding::new(Command::TakeThePros, text.key_pros_ranges())
                    .key('p')
                    .words(["pro", "プロ"]),
            );
        }
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        let edit = |seat| Outcome::open(RangeEditor::new(Rc::clone(&self.draft), seat));
        match command {
            Command::Solve if let Err(cause) = self.verdict(text) => Outcome::refuse(cause),
            Command::Solve => {
                let draft = self.draft.borrow();
                let start = SolverStart::of(
                    SolverSubject::New(Box::new(draft.request.clone())),
                    draft.limits,
                );
                SolverPage::open(start, Self::editing, context)
                    .map_or_else(Outcome::refuse, Outcome::open)
            }
            Command::EditRange(seat, typed) if typed.is_empty() => edit(seat),
            Command::EditRange(seat, typed) => {
                self.selected = Draft::row_of(seat);
                self.apply(Command::Change(FormCommand::Set(typed)), context)
            }
            Command::TakeThePros => {
                self.draft.borrow_mut().take_the_pros();
                Outcome::Stay
            }
            Command::Change(FormCommand::Step(_))
                if let Some(seat) = Draft::range_in(self.selected) =>
            {
                edit(seat)
            }
            Command::Change(change) => {
                self.change(&change, text).map_or_else(Outcome::refuse, |()| Outcome::Stay)
            }
            Command::FitTheTree => {
                self.draft.borrow_mut().fit_the_tree();
                Outcome::Stay
            }
            Command::Saved => {
                Outcome::open(SavedSolves::new(self.draft.borrow().limits, Self::editing))
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let fields = self.draft.borrow().fields(text);
        let Field { accepts, note, .. } = &fields[self.selected];
        let note = Note::new(note.clone().unwrap_or_else(|| accepts.clone()), Tone::Faint);
        let verdict = self
            .verdict(text)
            .map_or_else(|cause| Note::new(cause, Tone::Bad), |it| Note::new(it, Tone::Plain));
        Page {
            subtitle: text.solver_pitch(),
            status: vec![verdict, note],
            help: Some(text.solver_page()),
            ..Page::new(text.solver(), vec![form(&fields, self.selected)])
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }
}
