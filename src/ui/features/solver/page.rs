//! Browses a solve, while it runs and after.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::cursor::{GridCursor, read_hand};
use super::grid::{GridView, ShownRange};
use super::lists::card_table;
use super::lock::{ChosenHands, LockForm};
use super::practice::PracticePage;
use super::start::{EditSpot, SolverStart, copy_out};
use super::study_commands::{Command, Tab, commands};
use crate::cards::joined;
use crate::name::Name;
use crate::poker::range::Range;
use crate::poker::solver::{CardReport, Line, LineStep, RangeReport, Solution, SolverSeat, Stage};
use crate::poker::starting_hand::StartingHand;
use crate::store::solves::SolveRequest;
use crate::study::{SolveQuery, SolveSession};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::features::field::cycled;
use crate::ui::narrate::{cards, no_space, solver as words};
use crate::ui::page::{Block, Note, Page, Table, Tone};
use crate::ui::text::Text;

const REDRAW: Duration = Duration::from_millis(250);
/// A range that has less than this share of its combinations left seldom gets to a node.
const SELDOM: f64 = 0.001;

pub struct SolverPage {
    session: Rc<RefCell<SolveSession>>,
    edit: EditSpot,
    line: Line,
    tab: Tab,
    view: GridView,
    /// Whether it shows the range of the player who is not to act.
    shows_the_other: bool,
    /// Until the player moves it, it is on the first hand of the range.
    cursor: Option<GridCursor>,
    row: usize,
    ranges: SolveQuery<Line, [RangeReport; 2]>,
    ranges_without_locks: SolveQuery<Line, [RangeReport; 2]>,
    by_card: SolveQuery<(Line, SolverSeat), Vec<CardReport>>,
    /// Line mode waits for the solve to end, until the player has begun to look around.
    is_browsing: bool,
}

impl SolverPage {
    pub fn open(
        mut start: SolverStart,
        edit: EditSpot,
        context: &mut UiContext,
    ) -> Result<Self, String> {
        let line = start.line.take();
        Ok(Self::showing(start.session(context)?, line, edit))
    }

    pub(super) fn showing(session: SolveSession, line: Option<Line>, edit: EditSpot) -> Self {
        Self {
            line: line.unwrap_or_else(|| Line::empty(&session.request.config.board)),
            session: Rc::new(RefCell::new(session)),
            edit,
            tab: Tab::Grid,
            view: GridView::Strategy,
            shows_the_other: false,
            cursor: None,
            row: 0,
            ranges: SolveQuery::default(),
            ranges_without_locks: SolveQuery::default(),
            by_card: SolveQuery::default(),
            is_browsing: false,
        }
    }

    pub(super) fn pointing_at(self, hand: StartingHand) -> Self {
        Self { cursor: Some(GridCursor(hand)), ..self }
    }

    fn stage(&self) -> Stage {
        self.session.borrow().request.config.tree.stage(&self.line.state)
    }

    /// Whose range is on show.
    fn seat(&self) -> SolverSeat {
        let next =
            if self.stage() == Stage::Decision { self.line.state.to_act } else { SolverSeat::Oop };
        if self.shows_the_other { next.other() } else { next }
    }

    fn shown<'a>(
        &'a self,
        seat: SolverSeat,
        request: &'a SolveRequest,
        text: Text,
    ) -> Option<ShownRange<'a>> {
        Some(ShownRange {
            range: &self.ranges.answer.as_ref()?.as_ref().ok()?[seat],
            ev_without_locks: self
                .ranges_without_locks
                .answer
                .as_ref()
                .and_then(|it| it.as_ref().ok()?[seat].ev),
            player: &request.players[seat],
            is_to_act: self.stage() == Stage::Decision && seat == self.line.state.to_act,
            line: &self.line,
            tree: &request.config.tree,
            text,
        })
    }

    fn cursor(&self) -> GridCursor {
        let first_in_range = || {
            let range = &self.ranges.answer.as_ref()?.as_ref().ok()?[self.seat()];
            let (groups, least) = (range.by_starting_hand(), range.least_weight());
            StartingHand::by_rows()
                .flatten()
                .find(|hand| groups[hand.index()].combos() >= 10.0 * least)
        };
        self.cursor.or_else(|| first_in_range().map(GridCursor)).unwrap_or_default()
    }

    /// Where a card is due the list of cards opens, and choosing one leads back to the grid.
    fn go_to(&mut self, line: Line) {
        let was_at_a_deal = self.stage() == Stage::Deal;
        (self.line, self.row, self.shows_the_other) = (line, 0, false);
        if self.stage() == Stage::Deal {
            self.tab = Tab::Cards;
        } else if was_at_a_deal && self.tab == Tab::Cards {
            self.tab = Tab::Grid;
        }
    }

    fn follow_typed(
        &mut self,
        typed: &str,
        request: &SolveRequest,
        text: Text,
    ) -> Result<(), String> {
        if let Some(hand) = read_hand(typed) {
            (self.cursor, self.tab) = (Some(GridCursor(hand)), Tab::Grid);
            return Ok(());
        }
        let tree = &request.config.tree;
        let line = self.line.then_written(typed, tree);
        self.go_to(line.map_err(|cause| words::line_error(&cause, &self.line, tree, text))?);
        Ok(())
    }

    fn lock_form(&self, request: &SolveRequest, text: Text) -> Option<LockForm> {
        let shown = self.shown(self.line.state.to_act, request, text)?;
        let hands = match self.tab {
            _ if self.shows_the_other => None,
            Tab::Grid => {
                Some(ChosenHands::Listed(Range::of(&self.cursor().0.combos().collect::<Vec<_>>())))
            }
            Tab::Combos => {
                shown.combos().get(self.row).map(|it| ChosenHands::Listed(Range::of(&[it.cards])))
            }
            Tab::Kinds => shown.kinds().get(self.row).map(|it| ChosenHands::Kind(it.0)),
            Tab::Cards => None,
        };
        Some(LockForm::new(
            Rc::clone(&self.session),
            &self.line,
            shown.range,
            hands.unwrap_or(ChosenHands::All),
        ))
    }

    /// Takes away the lock at this node, or all of them if it has none.
    fn unlock(&mut self, request: &SolveRequest, text: Text) -> Result<(), String> {
        let mut config = request.config.clone();
        let is_locked_here = config.lock_at(self.line.steps()).is_some();
        config.locks.retain(|lock| is_locked_here && lock.line != self.line.steps());
        self.is_browsing = false;
        self.session
            .borrow_mut()
            .solve_again(config)
            .map_err(|cause| words::refusal(&cause, &request.config, text))
    }

    fn save(&self, typed: &str, context: &UiContext) -> Result<String, String> {
        let (text, mut session) = (context.text(), self.session.borrow_mut());
        let name: Name = typed.parse().map_err(|_| text.bad_solve_name(Name::WIDEST))?;
        let is_its_own = session.name.as_ref().is_some_and(|own| own.key() == name.key());
        if !is_its_own && context.home.solves().has(Some(&name)) {
            return Err(text.solve_name_is_taken(name));
        }
        session.latest().ok_or_else(|| text.nothing_solved_yet())?;
        context.home.check_space().map_err(|cause| no_space(cause, text))?;
        session.save_as(name.clone()).map_err(|cause| context.describe(&cause))?;
        Ok(text.solve_saved(name))
    }

    /// The weights are rounded, and as large as the commonest hand's allows.
    fn range_to_copy(shown: ShownRange<'_>) -> Range {
        let most = shown.range.most_weight();
        let weight = |cards| {
            shown.range.hand(cards).map_or(0.0, |hand| (hand.weight / most * 1e3).round() / 1e3)
        };
        Range::from_weights(|cards| weight(cards) as f32)
    }

    fn run(&mut self, command: Command, context: &mut UiContext) -> Result<Outcome, String> {
        let (text, request) = (context.text(), &self.session.borrow().request.clone());
        let tree = &request.config.tree;
        let too_soon = || text.nothing_solved_yet();
        match command {
            Command::Tab(tab) => {
                let is_on_show = |(_, line): &(_, Line)| tab == Tab::Cards && *line == self.line;
                (self.tab, self.row) =
                    (tab, self.line.with_each_card(tree).iter().position(is_on_show).unwrap_or(0));
            }
            Command::Cursor(step) => {
                let cursor = self.cursor();
                self.cursor.insert(cursor).apply(&step, text)?;
            }
            Command::Act(action) => self
                .line
                .then(LineStep::Action(action), tree)
                .into_iter()
                .for_each(|it| self.go_to(it)),
            Command::DealChosen => {
                if let Some((_, line)) = self.line.with_each_card(tree).into_iter().nth(self.row) {
                    self.tab = Tab::Grid;
                    self.go_to(line);
                }
            }
            Command::Typed(typed) => self.follow_typed(&typed, request, text)?,
            Command::StepBack => {
                self.line.shortened(tree).into_iter().for_each(|it| self.go_to(it))
            }
            Command::ToTheStart => self.go_to(Line::empty(&request.config.board)),
            Command::NextView => {
                self.view =
                    cycled(&[GridView::Strategy, GridView::Equity, GridView::Worth], self.view, 1)
            }
            Command::OtherPlayer => self.shows_the_other ^= true,
            Command::Lock => {
                self.is_browsing = false;
                return Ok(Outcome::open(self.lock_form(request, text).ok_or_else(too_soon)?));
            }
            Command::Unlock => self.unlock(request, text)?,
            Command::Practise => {
                let snapshot = self.session.borrow().latest().ok_or_else(too_soon)?;
                return Ok(Outcome::open(PracticePage::new(
                    Rc::clone(&self.session),
                    snapshot,
                    self.line.clone(),
                    self.seat(),
                    context,
                )));
            }
            Command::Save(typed) => return self.save(&typed, context).map(Outcome::say),
            Command::CopyRange => {
                let range = Self::range_to_copy(
                    self.shown(self.seat(), request, text).ok_or_else(too_soon)?,
                );
                return Ok(copy_out(&range, context));
            }
            Command::Edit => {
                return Ok(Outcome::Replace((self.edit)(request, self.session.borrow().limits)));
            }
            Command::Stop => self.session.borrow().stop(),
            Command::SolveOn => {
                self.is_browsing = false;
                self.session
                    .borrow_mut()
                    .go_on()
                    .map_err(|cause| words::refusal(&cause, &request.config, text))?;
            }
        }
        Ok(Outcome::Stay)
    }

    fn list(&self, table: Table<'static>) -> Block<'static> {
        let row = self.row.min(table.len.saturating_sub(1));
        Block::Table(table.selecting(row))
    }

    fn cards_block(&self, request: &SolveRequest, text: Text) -> Block<'static> {
        let (tree, player) = (&request.config.tree, request.players[self.seat()].as_str());
        // A card can be chosen before its figures have come.
        let blank = |(card, line)| CardReport {
            card,
            line,
            frequencies: Vec::new(),
            equity: None,
            ev: None,
        };
        let blanks: Vec<_> = self.line.with_each_card(tree).into_iter().map(blank).collect();
        match &self.by_card.answer {
            _ if blanks.is_empty() => Block::Document(text.no_card_yet()),
            Some(Ok(reports)) => self.list(card_table(reports, player, tree, text)),
            _ => self.list(card_table(&blanks, player, tree, text)),
        }
    }

    /// The way here, and how the solve stands.
    fn status(&self, session: &SolveSession, text: Text) -> Vec<Note> {
        let request = &session.request;
        let path = words::path(&self.line, request, text);
        let mut notes = Vec::from_iter(path.map(|path| Note::new(path, Tone::Plain)));
        notes.push(Note::new(words::standing(&self.line, request, text), Tone::Strong));
        notes.push(words::progress(session, text));
        let is_seldom = |&seat: &SolverSeat| {
            self.shown(seat, request, text).is_some_and(|it| {
                it.range.all().combos() < SELDOM * request.config.ranges[seat].combos()
            })
        };
        let seldom = SolverSeat::BOTH
            .into_iter()
            .find(is_seldom)
            .map(|seat| text.seldom_reached(&request.players[seat]));
        let locks = || words::effect_of_locks(request, session.latest()?.progress.values, text);
        notes.extend(seldom.or_else(locks).map(|note| Note::new(note, Tone::Accent)));
        notes
    }
}

impl Feature for SolverPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let session = self.session.borrow();
        let [first, second] = &session.request.players;
        let made_up = || format!("{} {first}-{second}", joined(&session.request.config.board, ""));
        commands(
            &self.line,
            self.tab,
            &session,
            session.name.as_ref().map_or_else(made_up, Name::to_string),
            context.text(),
        )
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        self.is_browsing = true;
        self.run(command, context).unwrap_or_else(Outcome::refuse)
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let (text, session) = (context.text(), self.session.borrow());
        let (main, side) = match (self.tab, self.shown(self.seat(), &session.request, text)) {
            (Tab::Cards, _) => (self.cards_block(&session.request, text), Vec::new()),
            (_, None) if let Some(Err(cause)) = &self.ranges.answer => {
                (Block::Document(words::solve_error(cause, text)), Vec::new())
            }
            (_, None) => (Block::Document(text.working()), Vec::new()),
            (Tab::Grid, Some(shown)) => {
                let GridCursor(hand) = self.cursor();
                (shown.grid(self.view, hand), shown.panel(hand))
            }
            (Tab::Combos, Some(shown)) => (self.list(shown.combo_table()), Vec::new()),
            (Tab::Kinds, Some(shown)) => (self.list(shown.kind_table()), Vec::new()),
        };
        let is_solving = session.is_running() && (!self.is_browsing || session.latest().is_none());
        let is_waiting = is_solving
            || self.ranges.is_waiting()
            || self.ranges_without_locks.is_waiting()
            || (self.tab == Tab::Cards && self.by_card.is_waiting());
        Page {
            side,
            status: self.status(&session, text),
            progress: is_waiting.then(|| session.fraction_done()),
            help: Some(text.solver_page()),
            ..Page::new(format!("{} · {}", text.solver(), cards(&self.line.board)), vec![main])
        }
    }

    fn select(&mut self, row: usize) {
        self.row = row;
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        let (seat, session) = (self.seat(), self.session.borrow());
        session.take_file_error().inspect(|file_error| context.warn(file_error));
        let snapshot = session.latest();
        let report = |solution: &Solution, line: &Line, _: &AtomicBool| {
            solution.report(line, SolverSeat::BOTH)
        };
        self.ranges.follow(&self.line, snapshot.as_ref(), &context.waker, report);
        let without_locks =
            session.without_locks.as_ref().filter(|_| !session.request.config.locks.is_empty());
        self.ranges_without_locks.follow(&self.line, without_locks, &context.waker, report);
        if self.tab == Tab::Cards {
            self.by_card.follow(
                &(self.line.clone(), seat),
                snapshot.as_ref(),
                &context.waker,
                |solution, (line, seat), stop| {
                    solution.across_cards(line, *seat, || !stop.load(Relaxed))
                },
            );
        } else {
            self.by_card = SolveQuery::default();
        }
        Outcome::Stay
    }

    fn redraw_in(&self) -> Option<Duration> {
        self.session.borrow().is_running().then_some(REDRAW)
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::Closed && !context.visiting.is_on_a_host() {
            let (text, session) = (context.text(), self.session.borrow());
            let kept = session
                .name
                .as_ref()
                .map_or(text.solve_is_kept_unnamed(), |name| text.solve_is_kept(name));
            context.farewell = session.latest().map(|_| kept);
        }
    }
}
