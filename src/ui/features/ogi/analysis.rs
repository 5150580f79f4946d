//! The analysis board, and the ways to and from a review.

use std::cell::RefCell;
use std::rc::Rc;

use super::editor::Editor;
use super::named_game::NamedGame;
use super::position::{InfoRequest, Jump, as_a_record, flip_binding, move_binding};
use super::review::ReviewPage;
use crate::ogi::game::Game;
use crate::ogi::match_play::EndReason;
use crate::ogi::notation::GameRecord;
use crate::ogi::search::SearchReport;
use crate::ogi::variations::VariationTree;
use crate::room::ogi::View;
use crate::store::GameId;
use crate::study::LiveAnalysis;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Next, Outcome, Visibility};
use crate::ui::features::options_form::OptionsForm;
use crate::ui::features::rematch::Rematch;
use crate::ui::features::text_page::TextPage;
use crate::ui::narrate::ogi_review::{self, LINE_COLUMNS};
use crate::ui::narrate::{ogi as words, rating};
use crate::ui::page::{Block, Board, BoardInput, MovesBlock, Note, Page, Table, TableRow, Tone};

/// The engine's opinion counts as given after so many of its rounds, each deeper than the last.
const FIRST_ROUNDS: usize = 3;

pub struct AnalysisBoard {
    /// The editor and the review change it too.
    tree: Rc<RefCell<VariationTree>>,
    /// What it began with.
    named: NamedGame,
    engine: LiveAnalysis,
    wanted_rounds: usize,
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
    InfoRequest(InfoRequest),
}

/// A review from which the analysis board can be opened.
pub fn review_of(named: NamedGame, context: &UiContext) -> ReviewPage {
    let analyse = |review: &ReviewPage, context: &UiContext| {
        let board = AnalysisBoard::new(review.named.clone(), context);
        review.carry_over_to(&mut board.tree.borrow_mut());
        Outcome::open(board)
    };
    ReviewPage::new(named, Box::new(analyse), context)
}

pub fn review_after_the_game(
    view: &View,
    id: Option<&GameId>,
    rematch: Option<Rematch>,
    context: &UiContext,
) -> Next {
    let text = context.text();
    let mut review = review_of(NamedGame::of(view, text), context);
    review.summary.extend(rating::change(view, id, &context.home, text));
    review.summary.push(words::result(view, text));
    review.rematch = rematch;
    Next::page(review)
}

impl AnalysisBoard {
    pub fn new(named: NamedGame, context: &UiContext) -> Self {
        let engine =
            LiveAnalysis::new(&named.game, context.visiting.is_on_a_host(), &context.waker);
        let tree = Rc::new(RefCell::new(VariationTree::of(named.game.clone())));
        Self { tree, named, engine, wanted_rounds: FIRST_ROUNDS }
    }

    /// Of the line that is on the board. Its way to the analysis board leads back here.
    fn review(&self, context: &UiContext) -> ReviewPage {
        let game = self.tree.borrow().whole_line();
        let names = self.named.names_in(&game, context.text());
        let tree = Rc::clone(&self.tree);
        let analyse = move |review: &ReviewPage, _: &UiContext| {
            review.carry_over_to(&mut tree.borrow_mut());
            Outcome::Back
        };
        ReviewPage::new(
            NamedGame { game, names, bottom: self.named.bottom },
            Box::new(analyse),
            context,
        )
    }

    fn editor(&self) -> Editor {
        let position = *self.tree.borrow().game().position();
        let tree = Rc::clone(&self.tree);
        Editor::new(&position, self.named.bottom, move |edited| {
            if edited != position {
                tree.borrow_mut().take_up(Game::new(edited));
            }
        })
    }

    fn engine_lines(&self, context: &UiContext) -> [Block<'_>; 2] {
        let display = &context.display;
        let position = *self.tree.borrow().game().position();
        let lines = self.engine.lines();
        let row = |line: &SearchReport| {
            let score = ogi_review::score(line.score, position.mover(), display);
            let moves = ogi_review::line(&position, &line.line, LINE_COLUMNS, display);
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
        let tree = self.tree.borrow();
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
                Binding::new(Command::PlayOn, text.key_play_on()).key('y').words(["play", "対局"]),
            ]);
        }
        if tree.alternatives().len() > 1 {
            commands.push(
                Binding::new(Command::OtherLine, text.key_other_line())
                    .key('=')
                    .words(["other", "変化"]),
            );
        }
        if tree.branching_point().is_some() {
            commands.push(
                Binding::new(Command::MainLine, text.key_main_line())
                    .key('u')
                    .words(["main", "本譜"]),
            );
        }
        commands.extend([
            Binding::new(Command::Edit, text.key_edit()).key('x').words(["edit", "編集"]),
            Binding::new(Command::Review, text.key_review_game())
                .key('!')
                .words(["review", "振り返り"]),
            Binding::with_text(Command::Retry, text.key_retry())
                .words(["retry", "再挑戦"])
                .help_only(),
            flip_binding(Command::Flip, text).help_only(),
        ]);
        commands.extend(InfoRequest::bindings(Command::InfoRequest, text));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        let game = self.tree.borrow().game().clone();
        match command {
            Command::Read(record) => match GameRecord::read(&record, &game) {
                Ok(record) => {
                    self.tree.borrow_mut().take_up(record.game.clone());
                    if record.players.iter().any(Option::is_some) {
                        self.named = NamedGame::of_record(record, text);
                    }
                }
                Err(bad) => return Outcome::refuse(words::bad_record(bad, text)),
            },
            Command::Jump(jump) => match jump.from(game.past().len(), text) {
                Ok(plies) => self.tree.borrow_mut().go_to(plies),
                Err(cause) => return Outcome::refuse(cause),
            },
            Command::PlayTheBest => {
                let best = self.engine.lines().first().and_then(SearchReport::best);
                self.tree.borrow_mut().take_up(game.followed_by(best.as_slice()));
            }
            Command::ThinkMore if !self.engine.is_thinking() => {
                return Outcome::say(text.thought_enough());
            }
            Command::ThinkMore => self.wanted_rounds = self.engine.finished_rounds() + 1,
            Command::OtherLine => self.tree.borrow_mut().switch(),
            Command::MainLine => self.tree.borrow_mut().return_to_the_main_line(),
            Command::Edit => return Outcome::open(self.editor()),
            Command::PlayOn => {
                return Outcome::open(OptionsForm::playing_on(*game.position(), context));
            }
            Command::Review => return Outcome::open(self.review(context)),
            Command::Retry(number) => {
                let mut review = self.review(context);
                review.wanted_retry = Some(number);
                return Outcome::open(review);
            }
            Command::Flip => self.named.bottom = !self.named.bottom,
            Command::InfoRequest(InfoRequest::MovesSoFar) => {
                let record = as_a_record(&self.tree.borrow().whole_line(), &context.display);
                return Outcome::open(TextPage { title: text.analysis_board(), text: record });
            }
            Command::InfoRequest(query) => {
                return Outcome::say(query.answer(&game, &context.display));
            }
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let (display, text) = (&context.display, context.text());
        let tree = self.tree.borrow();
        let game = tree.game();
        let mut board = Board::of(game, self.named.bottom, self.named.names_in(game, text));
        board.input = BoardInput::Moves(*game.position(), None);
        let mut moves = MovesBlock::new(tree.whole_line(), tree.plies());
        moves.typed_by_a_click = Some(Jump::GO);
        let mut side =
            if game.is_over() { Vec::new() } else { Vec::from(self.engine_lines(context)) };
        side.push(Block::Moves(moves));
        let task = if game.is_over() {
            text.ended_by(text.ending(EndReason::ByRule(game.status())))
        } else {
            text.analysis_task()
        };
        let mut subtitle = ogi_review::which_line(&tree, text);
        if let Some(last) = game.past().last() {
            subtitle = format!(
                "{}. {} · {subtitle}",
                game.past().len(),
                words::move_words(&last.before, last.mv, display)
            );
        }
        let rounds = self.engine.finished_rounds();
        let is_forming = self.engine.is_thinking() && rounds < self.wanted_rounds;
        Page {
            subtitle,
            side,
            status: [task]
                .into_iter()
                .chain(ogi_review::also_tried(&tree, display))
                .map(|it| Note::new(it, Tone::Plain))
                .collect(),
            progress: is_forming.then(|| rounds as f64 / self.wanted_rounds as f64),
            help: Some(text.analysis_page()),
            ..Page::new(text.analysis_board(), vec![Block::Board(Box::new(board))])
        }
    }

    fn update(&mut self, _: &mut UiContext) -> Outcome {
        if self.engine.turn_to(self.tree.borrow().game()) {
            self.wanted_rounds = FIRST_ROUNDS;
        }
        self.engine.think_on();
        Outcome::Stay
    }

    fn visibility_changed(&mut self, _: Visibility, _: &mut UiContext) {
        self.engine.rest();
    }
}
