//! Sets one spot after another, and grades each answer at once.

use std::time::Duration;

use super::advice::PendingAdvice;
use super::grids::GridChoice;
use super::table_blocks::table_blocks;
use crate::name::Name;
use crate::poker::betting::Action;
use crate::poker::coach::{DecisionPoint, Drill, DrillKind};
use crate::poker::league::{Intent, TableView};
use crate::poker::seat::Seat;
use crate::poker::view::View;
use crate::random::Seed;
use crate::study::note_mastery;
use crate::task::Pending;
use crate::ui::amount::{Misread, read_action, read_amount};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::Key;
use crate::ui::narrate::advice as words;
use crate::ui::narrate::poker::{legal_action, situation};
use crate::ui::page::{Block, Note, Page, Tone};
use crate::ui::text::Text;

struct Spot {
    question: DecisionPoint,
    table: TableView,
    /// It has something played once the spot is answered.
    advice: PendingAdvice,
    grid: GridChoice,
    /// Whether the answer has been counted, which waits for the advice on it.
    is_marked: bool,
}

/// Takes the number of a question, from 0, and whether it was answered rightly.
type KeepMark = Box<dyn Fn(usize, bool, &mut UiContext)>;

pub struct DrillPage {
    drill: Drill,
    name: Name,
    /// The next question. There is none once every mistake has been put right.
    question: Option<Pending<Option<DecisionPoint>>>,
    spot: Option<Spot>,
    keep_mark: Option<KeepMark>,
}

#[derive(Clone)]
pub enum Command {
    Answer(Action),
    Amount(String),
    TypedAction(String),
    NextSpot,
    NextSeat,
    Grid(String),
    Study,
}

impl Spot {
    fn answer(&mut self, action: Action, context: &UiContext) {
        let is_weighed = self.advice.advice().is_some_and(|it| it.choice_for(action).is_some());
        match self.table.hand.own_view() {
            Some(view) if !is_weighed => {
                self.advice = PendingAdvice::start(&view, Some(action), &context.waker)
            }
            _ => self.advice.played = Some(action),
        }
    }

    fn answers(&self, view: &View<'_>, text: Text) -> Vec<Binding<Command>> {
        let mut commands = Vec::new();
        for (digit, choice) in
            ('1'..).zip(self.advice.advice().iter().flat_map(|advice| &advice.choices))
        {
            let (key, word) = match choice.action {
                Action::Fold => ('f', "fold"),
                Action::Call => ('c', "call"),
                Action::RaiseTo(_) => ('r', "raise"),
            };
            let binding = Binding::new(
                Command::Answer(choice.action),
                words::option(view, choice.action, text),
            );
            let words = [digit.to_string(), word.into()];
            commands.push(
                binding
                    .key(digit)
                    .key(key)
                    .words(words)
                    .in_menu(&text.drill_question(), String::new()),
            );
        }
        if view.raise_range().is_some() {
            let amount = Binding::with_text(Command::Amount, text.key_other_size())
                .key('b')
                .words(["bet", "ベット"]);
            commands.push(amount.asking(text.which_amount(), String::new()));
        }
        let typed =
            Binding::with_text(Command::TypedAction, text.key_answer()).words(["answer", "回答"]);
        commands.push(typed.asking(text.drill_question(), String::new()).catch_all().help_only());
        commands
    }
}

impl DrillPage {
    pub fn new(kind: DrillKind, name: Name) -> Self {
        let drill = Drill::new(kind, Seed::fresh());
        Self { drill, name, question: None, spot: None, keep_mark: None }
    }

    /// Asks each of `questions` once, but for the first, which have `marks` already.
    pub fn once(
        questions: &[DecisionPoint],
        marks: &[bool],
        name: Name,
        keep_mark: KeepMark,
    ) -> Self {
        let mut page = Self::new(DrillKind::Once(questions[marks.len()..].to_vec().into()), name);
        page.drill.asked = marks.len() as u32;
        page.drill.right = marks.iter().filter(|&&is_right| is_right).count() as u32;
        Self { keep_mark: Some(keep_mark), ..page }
    }

    /// Deals the next question in the background, and sets it once it has come.
    fn set_a_spot(&mut self, context: &UiContext) {
        let pending =
            self.question.get_or_insert_with(|| Pending::start(&context.waker, self.drill.next()));
        pending.wait(Duration::ZERO);
        let Some(Some(question)) = pending.get() else { return };
        // A limp is an answer too, though the Pro has none.
        let mut advice = question
            .with_view(|view| PendingAdvice::start(view, Some(Action::Call), &context.waker));
        advice.played = None;
        let table = words::table_for(question, context.text());
        self.spot = Some(Spot {
            question: question.clone(),
            table,
            advice,
            grid: GridChoice::default(),
            is_marked: false,
        });
        self.question = None;
    }

    fn answer_typed(
        &mut self,
        intent: Result<Intent, Misread>,
        context: &UiContext,
    ) -> Result<(), String> {
        if let Some(spot) = &mut self.spot {
            spot.answer(legal_action(intent, &spot.table.hand.betting, context.text())?, context);
        }
        Ok(())
    }
}

impl Feature for DrillPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let Some(spot) = &self.spot else { return Vec::new() };
        let mut commands = match spot.table.hand.own_view() {
            _ if spot.advice.played.is_none() && spot.advice.is_waiting() => Vec::new(),
            Some(view) if spot.advice.played.is_none() => spot.answers(&view, text),
            _ if spot.is_marked => {
                let next = Binding::new(Command::NextSpot, text.key_next_spot()).key(Key::Enter);
                vec![
                    next.words(["next", "次"]).automatic_in_scripts(),
                    GridChoice::binding(Command::Grid, text),
                ]
            }
            _ => vec![GridChoice::binding(Command::Grid, text)],
        };
        if spot.is_marked {
            commands.extend(spot.advice.study_binding(Command::Study, text));
        }
        if let DrillKind::Preflop(_) = self.drill.kind {
            commands.push(
                Binding::new(Command::NextSeat, text.key_seat())
                    .key(Key::Tab)
                    .words(["seat", "席"]),
            );
        }
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let mut applied = Ok(());
        match (command, &mut self.spot) {
            (_, None) => {}
            (Command::Answer(action), Some(spot)) => spot.answer(action, context),
            (Command::Amount(typed), _) => {
                applied = self.answer_typed(read_amount(&typed), context)
            }
            (Command::TypedAction(typed), _) => {
                applied = self.answer_typed(read_action(&typed), context)
            }
            (Command::NextSpot, _) if matches!(&self.drill.kind, DrillKind::Once(it) if it.is_empty()) =>
            {
                return Outcome::Back;
            }
            (Command::NextSpot, _) => self.spot = None,
            (Command::NextSeat, _) => {
                if let DrillKind::Preflop(seat) = &mut self.drill.kind {
                    let next = seat.map_or(0, |seat| usize::from(seat.preflop_turn()) + 1);
                    *seat = Seat::PREFLOP_ORDER.get(next).copied();
                }
                self.spot = None;
            }
            (Command::Grid(typed), Some(spot)) => {
                if let Some(view) = spot.table.hand.own_view() {
                    applied = spot.grid.choose(&typed, &view, spot.advice.grids(), context.text());
                }
            }
            (Command::Study, Some(spot)) => {
                return spot.advice.study(context).map_or_else(Outcome::refuse, Outcome::Open);
            }
        }
        applied.map_or_else(Outcome::refuse, |()| Outcome::Stay)
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let [title, score] = words::drill(&self.drill, text);
        let Some((spot, view)) =
            self.spot.as_ref().and_then(|it| Some((it, it.table.hand.own_view()?)))
        else {
            let is_done = self.question.as_ref().is_some_and(|it| it.get().is_some());
            let message = if is_done { text.drill_done() } else { text.dealing() };
            return Page {
                subtitle: score,
                progress: (!is_done).then_some(0.0),
                ..Page::saying(title, message)
            };
        };
        let (mut side, mut status) = match spot.advice.played {
            Some(_) => (
                spot.grid.blocks(&view, Some(spot.advice.options(text)), spot.advice.grids(), text),
                spot.advice.remarks(text),
            ),
            None => {
                let is_waiting = spot.advice.is_waiting();
                let answers = if is_waiting {
                    Block::text(text.weighing(), Tone::Faint)
                } else {
                    Block::Menu
                };
                (vec![answers], vec![Note::new(situation(&view, text), Tone::Strong)])
            }
        };
        let was_wrong = status.first().is_some_and(|verdict| verdict.tone == Tone::Bad);
        let comes_back = self.drill.kind.waiting().is_some_and(|it| it.contains(&spot.question));
        // A warning that the advice is rough matters more.
        let is_rough = spot.advice.advice().is_some_and(|advice| advice.weakness.is_some());
        if was_wrong && comes_back && !is_rough {
            status.pop();
            status.push(Note::new(text.comes_back(), Tone::Faint));
        }
        side.push(Block::HandLog(&spot.table));
        Page {
            subtitle: score,
            side,
            status,
            progress: spot.advice.is_waiting().then_some(0.0),
            help: Some(text.coach_page()),
            ..Page::new(title, table_blocks(&spot.table, text))
        }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        if self.spot.is_none() {
            self.set_a_spot(context);
        }
        let Some(spot) = &mut self.spot else { return Outcome::Stay };
        spot.advice.wait(Duration::ZERO);
        let Some((advice, played)) = spot.advice.advice().zip(spot.advice.played) else {
            return Outcome::Stay;
        };
        if !std::mem::replace(&mut spot.is_marked, true)
            && let Some(choice) = advice.choice_for(played)
        {
            if let Some(keep_mark) = &self.keep_mark {
                keep_mark(self.drill.asked as usize, choice.is_a_right_answer(), context);
            }
            if let Some(mastered) = self.drill.mark(&spot.question, choice) {
                context.or_warn(note_mastery(&self.name, mastered, &context.home));
            }
        }
        Outcome::Stay
    }
}
