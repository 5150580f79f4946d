//! Plays hands against a solution, and grades each action.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;
use std::sync::Arc;

use super::grid::ShownRange;
use crate::poker::solver::{
    GradedAction, HandGroup, Line, PracticeHand, RangeReport, Solution, SolveError, SolverSeat,
    TreeAction, Verdict,
};
use crate::random::Seed;
use crate::store::solves::SolveRequest;
use crate::study::{Snapshot, SolveSession};
use crate::task::Task;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::Key;
use crate::ui::narrate::solver as words;
use crate::ui::page::{Block, CardGroup, Note, Page, Tone};
use crate::ui::text::Text;

type Dealt = Result<Option<PracticeHand>, SolveError>;

pub struct PracticePage {
    session: Rc<RefCell<SolveSession>>,
    /// The latest when the hand was dealt.
    snapshot: Arc<Snapshot>,
    request: SolveRequest,
    /// Each hand begins at its end.
    start: Line,
    seat: SolverSeat,
    hand: Option<Dealt>,
    /// It deals, or plays the opponent's side.
    task: Option<Task<Dealt>>,
    /// Those of the hands before this one.
    grades: Vec<(Verdict, f64)>,
}

#[derive(Clone)]
pub enum Command {
    Act(TreeAction),
    NextHand,
    OtherSeat,
}

impl PracticePage {
    pub fn new(
        session: Rc<RefCell<SolveSession>>,
        snapshot: Arc<Snapshot>,
        start: Line,
        seat: SolverSeat,
        context: &UiContext,
    ) -> Self {
        let request = session.borrow().request.clone();
        let mut page = Self {
            session,
            snapshot,
            request,
            start,
            seat,
            hand: None,
            task: None,
            grades: Vec::new(),
        };
        page.deal(context);
        page
    }

    fn hand(&self) -> Option<&PracticeHand> {
        self.hand.as_ref()?.as_ref().ok()?.as_ref()
    }

    fn in_the_background(
        &mut self,
        context: &UiContext,
        work: impl FnOnce(&Solution) -> Dealt + Send + 'static,
    ) {
        let snapshot = Arc::clone(&self.snapshot);
        self.task = Some(Task::spawn(&context.waker, move |_| work(&snapshot.solution)));
    }

    fn deal(&mut self, context: &UiContext) {
        self.grades = self.all_grades();
        self.hand = None;
        if let Some(latest) = self.session.borrow().latest() {
            self.snapshot = latest;
        }
        let (start, seat) = (self.start.clone(), self.seat);
        self.in_the_background(context, move |solution| {
            PracticeHand::deal(solution, &start, seat, Seed::fresh())
        });
    }

    fn all_grades(&self) -> Vec<(Verdict, f64)> {
        let latest =
            self.hand().into_iter().flat_map(|hand| &hand.grades).map(|it| (it.verdict, it.loss));
        self.grades.iter().copied().chain(latest).collect()
    }

    fn score(&self, text: Text) -> String {
        let grades = self.all_grades();
        let sound = grades.iter().filter(|(verdict, _)| *verdict == Verdict::Sound).count();
        let loss = grades.iter().map(|(_, loss)| loss).sum();
        text.practice_score(
            sound,
            grades.len(),
            words::worth(Some(loss), self.request.config.tree.pot),
        )
    }

    fn grade_blocks(&self, grade: &GradedAction, text: Text) -> Vec<Block<'static>> {
        let (tree, range) = (&self.request.config.tree, &RangeReport::default());
        let shown = ShownRange {
            range,
            ev_without_locks: None,
            player: &self.request.players[self.seat],
            is_to_act: true,
            line: &grade.line,
            tree,
            text,
        };
        let (names, loss) = (shown.actions(), words::worth(Some(grade.loss), shown.pot()));
        let (taken, best) = (&names[grade.taken], &names[grade.best]);
        let verdict = match grade.verdict {
            Verdict::Sound => Block::text(text.sound_action(taken), Tone::Good),
            Verdict::Inaccuracy => {
                Block::text(text.inaccurate_action(taken, loss, best), Tone::Strong)
            }
            Verdict::Mistake => Block::text(text.mistaken_action(taken, loss, best), Tone::Bad),
        };
        vec![verdict, shown.action_table(&HandGroup(vec![&grade.hand]), Some(grade.taken))]
    }

    fn table_blocks(&self, hand: &PracticeHand, text: Text) -> Vec<Block<'static>> {
        let players = &self.request.players;
        let group = |label, cards: &[_]| CardGroup {
            label,
            cards: cards.iter().copied().map(Some).collect(),
        };
        let opponent = CardGroup {
            label: players[self.seat.other()].to_string(),
            cards: hand.shown_by_the_opponent().map_or([None; 2], |cards| cards.map(Some)).into(),
        };
        let steps = words::steps(&hand.line, &self.request.config.tree, players, text);
        let mut blocks = vec![
            Block::Cards(vec![group(text.row_board(), &hand.line.board)]),
            Block::Cards(vec![group(text.you_as(&players[self.seat]), &hand.hole()), opponent]),
            Block::text(text.list(steps), Tone::Faint),
            Block::text(words::standing(&hand.line, &self.request, text), Tone::Strong),
        ];
        if hand.has_left_the_solution {
            blocks.push(Block::text(text.left_the_solution(), Tone::Accent));
        }
        blocks.push(match hand.result() {
            Some(Ordering::Greater) => Block::text(text.practice_won(), Tone::Strong),
            Some(Ordering::Equal) => Block::text(text.practice_split(), Tone::Strong),
            Some(Ordering::Less) => Block::text(text.practice_lost(), Tone::Strong),
            None => Block::Menu,
        });
        blocks
    }
}

impl Feature for PracticePage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let (text, tree) = (context.text(), &self.request.config.tree);
        let mut commands = Vec::new();
        if let Some(hand) = self.hand().filter(|_| self.task.is_none()) {
            for (digit, action) in
                ('1'..='9').map(Some).chain(std::iter::repeat(None)).zip(hand.line.actions(tree))
            {
                let binding = Binding::new(
                    Command::Act(action),
                    words::action(action, &hand.line.state, tree, text),
                );
                let binding = binding
                    .words([words::action_word(action, &hand.line.state, tree)])
                    .in_menu("", String::new());
                commands.push(digit.into_iter().fold(binding, Binding::key));
            }
        }
        let next =
            Binding::new(Command::NextHand, text.key_next_hand()).key('n').words(["next", "次"]);
        commands.push(if self.hand().is_some_and(PracticeHand::is_over) {
            next.key(Key::Enter)
        } else {
            next
        });
        commands.push(
            Binding::new(Command::OtherSeat, text.key_other_seat()).key('p').words(["seat", "席"]),
        );
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Act(action) => {
                if let Some(hand) = self.hand().cloned() {
                    self.in_the_background(context, move |solution| {
                        hand.act(action, solution).map(Some)
                    });
                }
            }
            Command::NextHand => self.deal(context),
            Command::OtherSeat => {
                self.seat = self.seat.other();
                self.deal(context);
            }
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let main = match &self.hand {
            Some(Ok(Some(hand))) => self.table_blocks(hand, text),
            Some(Ok(None)) => vec![Block::text(text.nothing_to_deal(), Tone::Plain)],
            Some(Err(cause)) => vec![Block::text(words::solve_error(cause, text), Tone::Bad)],
            None => Vec::new(),
        };
        let grade = self.hand().and_then(|hand| hand.grades.last());
        Page {
            subtitle: self.score(text),
            side: grade.map_or(vec![Block::text(String::new(), Tone::Plain)], |it| {
                self.grade_blocks(it, text)
            }),
            status: Vec::from_iter(
                self.task.as_ref().map(|_| Note::new(text.working(), Tone::Faint)),
            ),
            progress: self.task.as_ref().map(|_| 0.0),
            help: Some(text.solver_page()),
            ..Page::new(text.practice_title(), main)
        }
    }

    fn update(&mut self, _: &mut UiContext) -> Outcome {
        if let Some(hand) = self.task.as_ref().and_then(Task::finished) {
            (self.hand, self.task) = (Some(hand), None);
        }
        Outcome::Stay
    }
}
