//! The analysis board, and the ways to and from a review.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use super::annotating::StudyCommand;
use super::editor::Editor;
use super::named_game::NamedGame;
use super::open_study::OpenStudy;
use super::position::{InfoRequest, Jump, as_a_record, flip_binding, move_binding};
use super::review::{ReviewPage, SharedReview};
use crate::input::shown;
use crate::ogi::game::Game;
use crate::ogi::match_play::EndReason;
use crate::ogi::notation::GameRecord;
use crate::ogi::rules::{Position, Side};
use crate::ogi::search::SearchReport;
use crate::study::{LiveAnalysis, OgiReviewTask};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::features::options_form::OptionsForm;
use crate::ui::features::text_page::TextPage;
use crate::ui::narrate::ogi_review::{self, LINE_COLUMNS};
use crate::ui::narrate::{ogi as words, variations};
use crate::ui::page::{Block, Board, BoardInput, Note, Page, Table, TableRow, Tone};

/// The engine's opinion counts as given after so many of its rounds, each deeper than the last.
const FIRST_ROUNDS: usize = 3;

pub struct AnalysisBoard {
    study: OpenStudy,
    bottom: Side,
    engine: LiveAnalysis,
    wanted_rounds: usize,
    /// Of one of its lines.
    review: Option<SharedReview>,
    /// The marks that have been taken from the review, so that one that is removed stays away.
    noted: HashSet<usize>,
    /// What the editor has left.
    edited: Rc<Cell<Option<Position>>>,
}

#[derive(Clone)]
pub enum Command {
    /// Moves, a whole game or a FEEN.
    Read(String),
    Jump(Jump),
    PlayTheBest,
    ThinkMore,
    OtherLine,
    MainLine,
    Edit,
    PlayOn,
    Review,
    Retry(String),
    Flip,
    Study(StudyCommand),
    InfoRequest(InfoRequest),
}

fn start_a_review(game: &Game, context: &UiContext) -> SharedReview {
    Rc::new(RefCell::new(OgiReviewTask::of(game, context.visiting.is_on_a_host(), &context.waker)))
}

/// A review from which the analysis board can be opened.
pub fn review_of(named: NamedGame, context: &UiContext) -> ReviewPage {
    let analyse = |review: &ReviewPage, context: &mut UiContext| {
        let mut study = OpenStudy::of_game(&review.named, context);
        if study.board.borrow().tree().start() == review.named.game.start() {
            review.carry_over_to(&mut study.board.borrow_mut());
            study.save_if_begun(context);
        }
        let board = AnalysisBoard::new(study, review.named.bottom, context);
        Outcome::open(AnalysisBoard { review: Some(Rc::clone(&review.task)), ..board })
    };
    let task = start_a_review(&named.game, context);
    ReviewPage::new(named, task, Box::new(analyse))
}

impl AnalysisBoard {
    pub(super) fn new(study: OpenStudy, bottom: Side, context: &UiContext) -> Self {
        let is_hosted = context.visiting.is_on_a_host();
        let engine = LiveAnalysis::new(study.board.borrow().game(), is_hosted, &context.waker);
        Self {
            study,
            bottom,
            engine,
            wanted_rounds: FIRST_ROUNDS,
            review: None,
            noted: HashSet::new(),
            edited: Rc::default(),
        }
    }

    pub fn of_record(record: GameRecord, context: &mut UiContext) -> Self {
        Self::new(OpenStudy::of_record(record, context), Side::Sente, context)
    }

    pub fn at_the_start(context: &mut UiContext) -> Self {
        Self::of_record(Game::new(Position::start()).into(), context)
    }

    /// With the game's study. If it has none yet, the game is reviewed for its marks.
    pub fn of_game(named: &NamedGame, context: &mut UiContext) -> Self {
        let study = OpenStudy::of_game(named, context);
        let review = (!study.file().is_on_the_disk()).then(|| start_a_review(&named.game, context));
        Self { review, ..Self::new(study, named.bottom, context) }
    }

    /// Of the line that is on the board. Its way to the analysis board leads back here.
    fn open_a_review(&mut self, wanted_retry: Option<String>, context: &UiContext) -> Outcome {
        let game = self.study.board.borrow().whole_line();
        let is_of_it = |task: &SharedReview| task.borrow().game.is_the_same_as(&game);
        let task = self.review.take().filter(is_of_it).unwrap_or_else(|| {
            self.noted.clear();
            start_a_review(&game, context)
        });
        self.review = Some(Rc::clone(&task));
        let board = Rc::clone(&self.study.board);
        let analyse = move |review: &ReviewPage, _: &mut UiContext| {
            review.carry_over_to(&mut board.borrow_mut());
            Outcome::Back
        };
        let named = NamedGame::with_names(game, self.study.players.clone(), self.bottom);
        let mut review = ReviewPage::new(named, task, Box::new(analyse));
        review.wanted_retry = wanted_retry;
        Outcome::open(review)
    }

    /// Marks the mistakes that the review has found since the last time.
    fn take_the_reviews_marks(&mut self, context: &mut UiContext) {
        let Some(mut task) = self.review.as_ref().map(|task| task.borrow_mut()) else { return };
        task.work_on();
        let is_its_game = task.game.start() == self.study.board.borrow().tree().start();
        let Some(review) = task.review().filter(|_| is_its_game) else { return };
        let before = self.noted.len();
        for (ply, _) in review.mistakes().filter(|(ply, _)| self.noted.insert(*ply)) {
            let mut board = self.study.board.borrow_mut();
            // A study that is full stays as it is.
            let _ = board.note_mistake(&task.game.until(ply), &review.judgements[ply]);
        }
        if self.noted.len() > before {
            self.study.save_if_begun(context);
        }
    }

    fn editor(&self) -> Editor {
        let position = *self.study.board.borrow().game().position();
        let left = Rc::clone(&self.edited);
        Editor::new(&position, self.bottom, move |edited| {
            left.set(Some(edited).filter(|it| *it != position))
        })
    }

    /// The error is why it is refused.
    fn obey(&mut self, command: Command, context: &mut UiContext) -> Result<Outcome, String> {
        let text = context.text();
        let board = Rc::clone(&self.study.board);
        let game = board.borrow().game().clone();
        match command {
            Command::Read(typed) => {
                let record =
                    GameRecord::read(&typed, &game).map_err(|bad| words::bad_record(bad, text))?;
                self.study.take_up(record, context)?;
            }
            Command::Jump(jump) => board.borrow_mut().go_to(jump.from(game.past().len(), text)?),
            Command::PlayTheBest => {
                let best = self.engine.lines().first().and_then(SearchReport::best);
                let followed = board.borrow_mut().follow(game.followed_by(best.as_slice()));
                followed.map_err(|_| words::tree_is_full(text))?;
            }
            Command::ThinkMore if !self.engine.is_thinking() => {
                return Ok(Outcome::say(text.thought_enough()));
            }
            Command::ThinkMore => self.wanted_rounds = self.engine.finished_rounds() + 1,
            Command::OtherLine => board.borrow_mut().switch(),
            Command::MainLine => board.borrow_mut().return_to_the_main_line(),
            Command::Edit => return Ok(Outcome::open(self.editor())),
            Command::PlayOn => {
                return Ok(Outcome::open(OptionsForm::playing_on(*game.position(), context)));
            }
            Command::Review => return Ok(self.open_a_review(None, context)),
            Command::Retry(number) => return Ok(self.open_a_review(Some(number), context)),
            Command::Flip => self.bottom = !self.bottom,
            Command::Study(command) => return command.apply(&mut self.study, context),
            Command::InfoRequest(InfoRequest::MovesSoFar) => {
                let record = as_a_record(&board.borrow().whole_line(), &context.display);
                return Ok(Outcome::open(TextPage { title: text.analysis_board(), text: record }));
            }
            Command::InfoRequest(query) => {
                return Ok(Outcome::say(query.answer(&game, &context.display)));
            }
        }
        Ok(Outcome::Stay)
    }

    /// The move on the board, its line, the study's title, and whether that is saved.
    fn subtitle(&self, context: &UiContext) -> String {
        let (text, board) = (context.text(), self.study.board.borrow());
        let last = board.plies().checked_sub(1).map(|ply| {
            let mv = words::played_move_words(board.game(), ply, &context.display);
            format!("{}. {mv}{}", ply + 1, board.node().mark.map_or("", |mark| mark.sign()))
        });
        let title = Some(shown(&self.study.title)).filter(|title| !title.is_empty());
        let parts =
            [last, Some(variations::which_line(&board, text)), self.study.state(text), title];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn status(&self, context: &UiContext) -> Vec<Note> {
        let (text, board) = (context.text(), self.study.board.borrow());
        let first = match &board.node().comment {
            comment if !comment.is_empty() => Note::new(shown(comment), Tone::Good),
            _ if board.game().is_over() => Note::new(
                text.ended_by(text.ending(EndReason::ByRule(board.game().status()))),
                Tone::Plain,
            ),
            _ => Note::new(text.analysis_task(), Tone::Plain),
        };
        let others = variations::also_tried(&board, &context.display);
        [first].into_iter().chain(others.map(|it| Note::new(it, Tone::Plain))).collect()
    }

    fn engine_lines(&self, context: &UiContext) -> [Block<'_>; 2] {
        let display = &context.display;
        let game = self.study.board.borrow().game().clone();
        let lines = self.engine.lines();
        let row = |line: &SearchReport| {
            let score = ogi_review::score(line.score, game.position().mover(), display);
            let moves = ogi_review::line_within(LINE_COLUMNS, &game, &line.line, display);
            TableRow {
                typed_by_a_click: line.best().map(|mv| mv.to_string()),
                ..vec![score, moves].into()
            }
        };
        let title = display.text.engine_title(lines.first().map_or(0, |line| line.depth));
        [Block::Heading(title), Block::Table(Table::new("", "><", lines.iter().map(row)))]
    }
}

impl Feature for AnalysisBoard {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let tree = self.study.board.borrow();
        // The footer has room for these or for a variation's own commands.
        let is_on_the_main_line = tree.branching_point().is_none();
        let prompt =
            text.analysis_prompt(tree.plies() + 1, text.side(tree.game().position().mover()));
        let mut commands = vec![move_binding(Command::Read, prompt, text)];
        let mut jumps = Jump::bindings(Command::Jump, text);
        jumps[0].info.words.push("undo".into());
        jumps[1].info.words.push("redo".into());
        commands.extend(jumps);
        if !tree.game().is_over() {
            commands.extend([
                Binding::new(Command::PlayTheBest, text.key_best()).key('t').words([
                    "best",
                    "最善手",
                    "hint",
                ]),
                Binding::new(Command::ThinkMore, text.key_think_more())
                    .words(["more", "長考"])
                    .help_only(),
                Binding::new(Command::PlayOn, text.key_play_on())
                    .key('y')
                    .words(["play", "対局"])
                    .shown_if(is_on_the_main_line),
            ]);
        }
        if tree.alternatives().len() > 1 {
            commands.push(
                Binding::new(Command::OtherLine, text.key_other_line())
                    .key('=')
                    .words(["other", "変化"]),
            );
        }
        if !is_on_the_main_line {
            commands.push(
                Binding::new(Command::MainLine, text.key_main_line())
                    .key('u')
                    .words(["main", "本譜"]),
            );
        }
        commands.extend(
            StudyCommand::bindings(&self.study, context)
                .into_iter()
                .map(|it| it.map(Command::Study)),
        );
        commands.extend([
            Binding::new(Command::Edit, text.key_edit())
                .key('x')
                .words(["edit", "編集"])
                .shown_if(is_on_the_main_line),
            Binding::new(Command::Review, text.key_review_game())
                .key('!')
                .words(["review", "振り返り"])
                .shown_if(is_on_the_main_line),
            Binding::with_text(Command::Retry, text.key_retry())
                .words(["retry", "再挑戦"])
                .help_only(),
            flip_binding(Command::Flip, text).help_only(),
        ]);
        commands.extend(InfoRequest::bindings(Command::InfoRequest, text));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let outcome = self.obey(command, context).unwrap_or_else(Outcome::refuse);
        self.study.save(context);
        outcome
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let tree = self.study.board.borrow();
        let game = tree.game();
        let mut board = Board::of(game, self.bottom, self.study.players.clone());
        board.input = BoardInput::Moves(*game.position(), None);
        let mut side =
            if game.is_over() { Vec::new() } else { Vec::from(self.engine_lines(context)) };
        side.push(Block::Variations(variations::paragraphs(&tree, &context.display)));
        side.extend(
            self.review.as_ref().and_then(|task| task.borrow().progress()).map(Block::Gauge),
        );
        let rounds = self.engine.finished_rounds();
        let is_forming = self.engine.is_thinking() && rounds < self.wanted_rounds;
        Page {
            subtitle: self.subtitle(context),
            side,
            status: self.status(context),
            progress: is_forming.then(|| rounds as f64 / self.wanted_rounds as f64),
            help: Some(text.analysis_page()),
            ..Page::new(text.analysis_board(), vec![Block::Board(Box::new(board))])
        }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        let edited = self.edited.take().map(|it| self.study.take_up(Game::new(it).into(), context));
        if self.engine.turn_to(self.study.board.borrow().game()) {
            self.wanted_rounds = FIRST_ROUNDS;
        }
        self.engine.think_on();
        self.take_the_reviews_marks(context);
        edited.and_then(Result::err).map_or(Outcome::Stay, Outcome::refuse)
    }

    fn visibility_changed(&mut self, _: Visibility, context: &mut UiContext) {
        self.engine.rest();
        self.study.save_if_begun(context);
    }
}
