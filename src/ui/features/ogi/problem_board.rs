//! A problem on the board, as the problems' page and the timed run both show it.

use crate::ogi::game::Game;
use crate::ogi::problems::{Problem, ProblemAttempt};
use crate::ogi::review::Tactic;
use crate::ogi::rules::Side;
use crate::ogi::tsume::PuzzleHint;
use crate::store::GameKind;
use crate::ui::context::UiContext;
use crate::ui::narrate::{ogi as words, ogi_review};
use crate::ui::page::{Block, Board, BoardInput, MovesBlock, Note, Page, Tone};

pub struct ProblemBoard {
    problem: Problem,
    pub attempt: ProblemAttempt,
    hint: Option<PuzzleHint>,
}

/// Why a move is not made, in words.
pub enum Refusal {
    /// It cannot be read, or is not legal.
    NoTry(String),
    Wrong(String),
}

impl Refusal {
    pub fn into_words(self) -> String {
        let (Self::NoTry(words) | Self::Wrong(words)) = self;
        words
    }
}

impl ProblemBoard {
    pub fn new(problem: Problem) -> Self {
        Self { problem, attempt: ProblemAttempt::new(problem), hint: None }
    }

    /// What the defender has just played, if anything.
    pub fn reply(&self, context: &UiContext) -> Option<String> {
        let (text, game) = (context.text(), self.attempt.game());
        let ply = game.past().len().checked_sub(1)?;
        Some(text.plays(
            text.defender(),
            words::played_move_words(game, ply, &context.display_for_moves()),
        ))
    }

    pub fn task(&self, context: &UiContext) -> String {
        let text = context.text();
        match &self.attempt {
            ProblemAttempt::Mate(attempt) => text.puzzle_task(attempt.plies_left()),
            ProblemAttempt::BestMove { game, .. } => {
                text.best_move_task(text.side(game.position().mover()))
            }
        }
    }

    /// What is said once it is solved, and the line that bears that out.
    fn praise(&self, context: &UiContext) -> (String, Option<String>) {
        let (text, display) = (context.text(), &context.display_for_moves());
        let Problem::BestMove(problem) = self.problem else { return (text.puzzle_solved(), None) };
        let game = Game::new(problem.position);
        let tactics = Tactic::all_in(&problem.position, &problem.line, problem.position.mover());
        let found = ogi_review::tactic(&tactics[0], &problem.line, &game, display);
        let line = ogi_review::line(&game, &problem.line, display);
        (text.best_move_solved(found), Some(text.the_line(line)))
    }

    pub fn page<'a>(&self, title: String, context: &UiContext) -> Page<'a> {
        let (text, game, start) = (context.text(), self.attempt.game(), self.problem.position());
        let names = match self.problem {
            Problem::Mate(_) => [text.attacker(), text.defender()],
            Problem::BestMove(_) => Side::BOTH.map(|side| text.side(side)),
        };
        let mut board = Board::of(game, start.mover(), names);
        board.hint = self.hint;
        if !self.attempt.is_solved() {
            board.input = BoardInput::Moves(*game.position(), Some(start.king(!start.mover())));
        }
        let mut page = Page {
            side: vec![
                Block::Moves(MovesBlock::new(game.clone(), game.past().len())),
                Block::PieceNames,
            ],
            help: Some(text.rules(GameKind::Ogi)),
            ..Page::new(title, vec![Block::Board(Box::new(board))])
        };
        if self.attempt.is_solved() {
            let (praise, line) = self.praise(context);
            page.status.push(Note::new(praise, Tone::Good));
            if let Some(line) = line {
                page.side.insert(0, Block::text(line, Tone::Plain));
            }
        } else {
            let lines = self.reply(context).into_iter().chain([self.task(context)]);
            page.status.extend(lines.map(|line| Note::new(line, Tone::Plain)));
        }
        page
    }

    pub fn play(&mut self, typed: &str, context: &UiContext) -> Result<(), Refusal> {
        let (display, game) = (context.display_for_moves(), self.attempt.game());
        let position = *game.position();
        let mv = game
            .read_move(typed)
            .map_err(|it| Refusal::NoTry(words::move_error(it, display.text)))?;
        let played = self.attempt.play(mv);
        if played.is_ok() {
            self.hint = None;
        }
        played.map_err(|wrong| Refusal::Wrong(words::wrong_move(wrong, &position, mv, &display)))
    }

    pub fn play_the_answer(&mut self) {
        self.hint = None;
        while let Some(mv) = self.attempt.answer() {
            assert!(self.attempt.play(mv).is_ok(), "the answer is right");
        }
    }

    /// Each hint tells more than the last. None once it is solved.
    pub fn give_a_hint(&mut self, context: &UiContext) -> Option<Note> {
        self.hint = self.attempt.hint();
        let position = self.attempt.game().position();
        Some(Note::new(
            words::hint(self.hint?, position, &context.display_for_moves()),
            Tone::Accent,
        ))
    }
}
