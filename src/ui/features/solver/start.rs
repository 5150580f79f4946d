//! What the solver's pages are opened with, and the little that they share.

use crate::input::shown_path;
use crate::name::Name;
use crate::poker::range::{Range, RangeError};
use crate::poker::solver::Line;
use crate::store::solves::{SavedSolve, SolveRequest};
use crate::study::{SaveTarget, SolveLimits, SolveSession};
use crate::ui::context::UiContext;
use crate::ui::feature::{Next, Outcome};
use crate::ui::narrate::solver::refusal;

/// Opens the form with the spot of a solve. It is handed down, since the form opens the other pages.
pub type EditSpot = fn(&SolveRequest, SolveLimits) -> Next;

pub enum SolverSubject {
    New(Box<SolveRequest>),
    /// With an accuracy to solve on to, if it has not got there.
    Saved(Box<SavedSolve>, Option<f64>),
}

pub struct SolverStart {
    pub subject: SolverSubject,
    /// The node to show first.
    pub line: Option<Line>,
    /// What to save it as.
    pub name: Option<Name>,
    pub limits: SolveLimits,
}

impl SolverStart {
    pub fn of(subject: SolverSubject, limits: SolveLimits) -> Self {
        Self { subject, line: None, name: None, limits }
    }

    pub(super) fn session(self, context: &mut UiContext) -> Result<SolveSession, String> {
        let (text, waker) = (context.text(), context.waker.clone());
        let (saved, accuracy) = match self.subject {
            SolverSubject::New(request) => {
                return new_session(*request, self.name, self.limits, context);
            }
            SolverSubject::Saved(saved, accuracy) => (*saved, accuracy),
        };
        let (config, progress) = (saved.header.request.config.clone(), saved.header.progress);
        let (place, refused) =
            (place(saved.header.name.clone(), context), |cause| refusal(&cause, &config, text));
        let mut session =
            SolveSession::reopen(saved, place, self.limits, &waker).map_err(refused)?;
        if let Some(name) = self.name {
            context.or_warn(session.save_as(name));
        }
        if let Some(accuracy) = accuracy.filter(|&wanted| wanted < progress.exploitability) {
            session.run(accuracy).map_err(refused)?;
        }
        Ok(session)
    }
}

fn place(name: Option<Name>, context: &UiContext) -> SaveTarget {
    SaveTarget {
        solves: context.home.solves(),
        name,
        has_space: context.home.check_space().is_ok(),
    }
}

pub(super) fn new_session(
    request: SolveRequest,
    name: Option<Name>,
    limits: SolveLimits,
    context: &UiContext,
) -> Result<SolveSession, String> {
    let config = request.config.clone();
    let session = SolveSession::start(request, place(name, context), limits, &context.waker);
    session.map_err(|cause| refusal(&cause, &config, context.text()))
}

pub fn limits_for(context: &UiContext) -> SolveLimits {
    if context.visiting.is_on_a_host() {
        SolveLimits::for_a_visitor()
    } else {
        SolveLimits::at_home(None)
    }
}

/// Gives the player `range` as PioSOLVER's text.
pub(super) fn copy_out(range: &Range, context: &mut UiContext) -> Outcome {
    let text = context.text();
    if range.0.is_empty() {
        return Outcome::refuse(text.bad_range(&RangeError::Empty));
    }
    context.copied = Some(range.to_string());
    if context.visiting.is_on_a_host() {
        return Outcome::say(text.sent_to_the_clipboard());
    }
    match context.home.library().export_range(&range.to_string()) {
        Ok(path) => Outcome::say(format!(
            "{} {}",
            text.sent_to_the_clipboard(),
            text.range_written(shown_path(&path))
        )),
        Err(file_error) => Outcome::refuse(context.describe(&file_error)),
    }
}
