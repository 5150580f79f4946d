//! Mate problems.

use super::position::{InfoRequest, hint_binding, move_binding};
use crate::ogi::rules::Side;
use crate::ogi::tsume::{PuzzleAttempt, PuzzleHint};
use crate::store::GameKind;
use crate::store::puzzle_book::PuzzleBook;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::key::Key;
use crate::ui::narrate::ogi as words;
use crate::ui::page::{Block, Board, BoardInput, MovesBlock, Note, Page, Tone};

pub struct Puzzles {
    book: PuzzleBook,
    attempt: PuzzleAttempt,
    hint: Option<PuzzleHint>,
}

#[derive(Clone)]
pub enum Command {
    Play(String),
    Hint,
    /// Sets the problem at this place in the book, from its beginning.
    TurnTo(usize),
    InfoRequest(InfoRequest),
}

impl Puzzles {
    pub fn new(first: Option<usize>, context: &mut UiContext) -> Self {
        let (mut book, file_error) = PuzzleBook::of(context.profile.as_ref(), &context.home);
        context.warn_of_all(file_error.as_slice());
        book.open_at(first.unwrap_or(book.index()));
        Self { attempt: PuzzleAttempt::new(book.puzzle()), book, hint: None }
    }

    fn play(&mut self, typed: &str, context: &mut UiContext) -> Result<(), String> {
        let display = context.display_for_moves();
        let position = *self.attempt.game().position();
        let mv =
            position.read_move(typed).map_err(|error| words::move_error(error, display.text))?;
        self.attempt
            .play(mv)
            .map_err(|setback| words::setback(setback, &position, mv, &display))?;
        self.hint = None;
        if self.attempt.is_solved() {
            context.or_warn(self.book.mark_solved(&context.home));
        }
        Ok(())
    }

    fn status(&self, context: &UiContext) -> Vec<Note> {
        let text = context.text();
        if self.attempt.is_solved() {
            return vec![Note::new(text.puzzle_solved(), Tone::Good)];
        }
        let news = match self.attempt.game().past().last() {
            Some(reply) => {
                let mv = words::move_words(&reply.before, reply.mv, &context.display_for_moves());
                Some(text.plays(text.defender(), mv))
            }
            None if self.book.is_at_a_missed_mate() => Some(text.missed_in_a_game()),
            None => self.book.waiting_missed_mate().map(|_| text.missed_mate_waits()),
        };
        let task = text.puzzle_task(self.attempt.plies_left());
        news.into_iter().chain([task]).map(|line| Note::new(line, Tone::Plain)).collect()
    }
}

impl Feature for Puzzles {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let book = &self.book;
        let turn_to = |index, label| Binding::new(Command::TurnTo(index), label);
        let turn_by =
            |by, label| turn_to((book.index() + book.count()).saturating_add_signed(by), label);
        let mut commands = if self.attempt.is_solved() {
            let go_on = turn_to(book.next_unsolved(), text.key_continue()).key(Key::Enter);
            vec![go_on.words(["continue", "続ける"]).automatic_in_scripts()]
        } else {
            vec![
                move_binding(Command::Play, text.lesson_move(), text),
                hint_binding(Command::Hint, text),
            ]
        };
        if let Some(index) = book.waiting_missed_mate() {
            commands.push(turn_to(index, text.key_own_mates()).key('y').words(["mine", "自分"]));
        }
        commands.extend([
            turn_by(0, text.key_restart()).key('u').words(["undo", "待った", "restart"]),
            turn_by(-1, text.key_previous()).key('<').key(',').words(["prev", "前"]),
            turn_by(1, text.key_next()).key('>').key('.').words(["skip", "次", "next"]),
            turn_by(-10, text.key_ten_problems()).key(Key::PageUp).words(["prev10"]).help_only(),
            turn_by(10, text.key_ten_problems()).key(Key::PageDown).words(["next10"]).help_only(),
        ]);
        commands.extend(InfoRequest::bindings(Command::InfoRequest, text));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Play(typed) => {
                self.play(&typed, context).map_or_else(Outcome::refuse, |()| Outcome::Stay)
            }
            Command::Hint => {
                self.hint = self.attempt.hint();
                let Some(hint) = self.hint else { return Outcome::Stay };
                let words =
                    words::hint(hint, self.attempt.game().position(), &context.display_for_moves());
                Outcome::Say(Note::new(words, Tone::Accent))
            }
            Command::TurnTo(index) => {
                self.book.open_at(index);
                self.attempt = PuzzleAttempt::new(self.book.puzzle());
                self.hint = None;
                Outcome::Stay
            }
            Command::InfoRequest(query) => {
                Outcome::say(query.answer(self.attempt.game(), &context.display))
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let (book, game) = (&self.book, self.attempt.game());
        let mut board = Board::of(game, Side::Sente, [text.attacker(), text.defender()]);
        board.hint = self.hint;
        if !self.attempt.is_solved() {
            board.input =
                BoardInput::Moves(*game.position(), Some(book.puzzle().position.king(Side::Gote)));
        }
        let title = text.puzzle_title(book.index() + 1, book.count(), book.puzzle().plies);
        let solved = text.puzzles_solved(book.solved_count());
        Page {
            subtitle: if book.is_solved() { text.with_this_one(solved) } else { solved },
            side: vec![
                Block::Moves(MovesBlock::new(game.clone(), game.past().len())),
                Block::PieceNames,
            ],
            status: self.status(context),
            help: Some(text.rules(GameKind::Ogi)),
            ..Page::new(
                format!("{} · {title}", text.puzzles()),
                vec![Block::Board(Box::new(board))],
            )
        }
    }

    /// Solving a problem has kept the place already.
    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::Closed && !self.attempt.is_solved() {
            context.or_warn(self.book.turn_to(self.book.index(), &context.home));
        }
    }
}
