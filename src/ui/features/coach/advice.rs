//! The coach's advice on one decision, and the way from it to the solver or the charts.

use std::time::Duration;

use super::charts::Charts;
use super::grids::SpotGrids;
use crate::poker::betting::{Action, Street};
use crate::poker::coach::{Advice, BeyondTheCoach, DecisionPoint, Grade, HeadsUpSpot, equity_at};
use crate::poker::view::View;
use crate::task::{Pending, Waker};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::Next;
use crate::ui::features::solver::study_of;
use crate::ui::narrate::advice as words;
use crate::ui::page::{Block, Note, Table, TableRow, Tone};
use crate::ui::text::Text;

/// All that is shown of a decision and takes solves to know.
struct SpotAdvice {
    advice: Advice,
    equity: f64,
    grids: SpotGrids,
    heads_up: Option<HeadsUpSpot>,
}

/// Advice that is worked out while keys are still answered.
pub struct PendingAdvice {
    question: DecisionPoint,
    /// The action to be graded.
    pub played: Option<Action>,
    answer: Pending<Result<SpotAdvice, BeyondTheCoach>>,
}

impl PendingAdvice {
    pub fn start(view: &View<'_>, played: Option<Action>, waker: &Waker) -> Self {
        let question = DecisionPoint::of(view);
        let advise = move |view: &View<'_>| {
            let advice = Advice::on(view, played)?;
            let (equity, heads_up) = (equity_at(view), HeadsUpSpot::of(view));
            Ok(SpotAdvice { advice, equity, grids: SpotGrids::at_own_decision(view), heads_up })
        };
        let asked = question.clone();
        Self { question, played, answer: Pending::start(waker, move || asked.with_view(advise)) }
    }

    /// Takes in the advice, if it comes within that time.
    pub fn wait(&mut self, within: Duration) {
        self.answer.wait(within);
    }

    pub fn is_waiting(&self) -> bool {
        self.answer.get().is_none()
    }

    fn known(&self) -> Option<&SpotAdvice> {
        self.answer.get()?.as_ref().ok()
    }

    pub fn advice(&self) -> Option<&Advice> {
        Some(&self.known()?.advice)
    }

    pub fn grids(&self) -> Option<&SpotGrids> {
        Some(&self.known()?.grids)
    }

    /// Each action, how often the Pro takes it, and its worth.
    pub fn options<'a>(&self, text: Text) -> Block<'a> {
        let advice = match self.answer.get() {
            None => return Block::text(text.weighing(), Tone::Faint),
            Some(Err(cause)) => {
                return Block::text(words::beyond_the_coach(*cause, text), Tone::Plain);
            }
            Some(Ok(known)) => &known.advice,
        };
        let cells = self.question.with_view(|view| words::options(view, advice, text));
        let rows = advice.choices.iter().zip(cells).map(|(choice, mut cells)| {
            let is_played = self.played == Some(choice.action);
            let tone = match choice.frequency > 0.0 {
                _ if is_played => Tone::Accent,
                true => Tone::Strong,
                false => Tone::Plain,
            };
            let in_words =
                Some(self.question.with_view(|view| words::option_in_words(view, choice, text)));
            if is_played {
                cells[0].insert(0, '▸');
            }
            TableRow { tone, in_words, ..cells.into() }
        });
        Block::Table(Table::new(&text.options_heading(), "<>", rows))
    }

    /// None unless something was played, and the advice has come.
    pub fn verdict(&self, text: Text) -> Option<Note> {
        let (advice, played) = self.advice().zip(self.played)?;
        let tone = match advice.grade_of(played) {
            Grade::Sound => Tone::Good,
            Grade::Close => Tone::Strong,
            Grade::Mistake(_) => Tone::Bad,
        };
        Some(Note::new(
            self.question.with_view(|view| words::verdict(view, advice, played, text)),
            tone,
        ))
    }

    /// The same, for a list of a hand's decisions.
    pub fn verdict_with_its_street(&self, text: Text) -> Option<Note> {
        let mut note = self.verdict(text)?;
        note.text = format!("{}: {}", text.street(self.question.spot.street), note.text);
        Some(note)
    }

    /// Any verdict, the equity beside the price, and how far the figures can be trusted.
    pub fn remarks(&self, text: Text) -> Vec<Note> {
        let Some(SpotAdvice { advice, equity, .. }) = self.known() else { return Vec::new() };
        let [equity, source] = self.question.with_view(|view| {
            [words::equity(view, advice, *equity, text), words::source(view, advice, text)]
        });
        let doubt = if advice.weakness.is_some() { Tone::Strong } else { Tone::Faint };
        let mut notes = Vec::from_iter(self.verdict(text));
        notes.extend([Note::new(equity, Tone::Plain), Note::new(source, doubt)]);
        notes
    }

    /// The key for [`Self::study`], where there is something to study.
    pub fn study_binding<Command: Clone + 'static>(
        &self,
        command: Command,
        text: Text,
    ) -> Option<Binding<Command>> {
        let label = match self.known()?.heads_up {
            Some(_) => text.key_to_the_solver(),
            None if self.question.spot.street == Street::Preflop => text.key_charts(),
            None => return None,
        };
        Some(Binding::new(command, label).key('e').words(["study", "研究"]))
    }

    /// Opens this decision in the charts before the flop, and in the solver after it.
    pub fn study(&self, context: &UiContext) -> Result<Next, String> {
        match self.known().and_then(|known| known.heads_up.clone()) {
            Some(spot) => study_of(spot, &self.question.hand().setup, self.question.hole, context),
            None if self.question.spot.street == Street::Preflop => {
                Ok(Next::page(self.question.with_view(Charts::at)))
            }
            None => Err(context.text().solver_takes_two()),
        }
    }
}
