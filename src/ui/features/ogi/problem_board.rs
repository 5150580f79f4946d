//! A problem on the board, as the problems' page and the timed run both show it.

use crate::ogi::game::Game;
use crate::ogi::problems::{Problem, ProblemAttempt};
use crate::ogi::review::Tactic;
use crate::ogi::rules::Side;
use crate::ogi::tsume::PuzzleHint;
use crate::store::GameKind;
use crate::ui::context::UiContext;
use crate::ui::narrate::{ogi as words, ogi_review};
use crate::ui::page::{Block, Board, BoardInput, MovesBlock, Page};

pub struct ProblemBoard {
    problem: Problem,
    pub attempt: ProblemAttempt,
    pub hint: Option<PuzzleHint>,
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
    pub fn praise(&self, context: &UiContext) -> (String, Option<String>) {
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
        Page {
            side: vec![
                Block::Moves(MovesBlock::new(game.clone(), game.past().len())),
                Block::PieceNames,
            ],
            help: Some(text.rules(GameKind::Ogi)),
            ..Page::new(title, vec![Block::Board(Box::new(board))])
        }
    }
}
