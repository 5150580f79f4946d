//! A series of mate problems, or of best-move problems.

use super::position::{InfoRequest, hint_binding, move_binding};
use super::problem_board::{ProblemBoard, Refusal};
use crate::input::fold;
use crate::ogi::problems::Problem;
use crate::ogi::rating::Rating;
use crate::ogi::tsume::read_length;
use crate::store::problem_book::{BookEntry, ProblemBook, Series};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::key::Key;
use crate::ui::narrate::rating;
use crate::ui::page::{Block, Note, Page, Tone};
use crate::ui::text::Text;

pub struct Problems {
    book: ProblemBook,
    board: ProblemBoard,
    /// As it was when this problem was set.
    rating_before: Option<Rating>,
}

#[derive(Clone)]
pub enum Command {
    Play(String),
    Hint,
    /// Sets the problem at this place in the series, from its beginning.
    TurnTo(usize),
    Continue,
    Number(String),
    Length(String),
    InfoRequest(InfoRequest),
}

impl Problems {
    /// `first` is a place in the series. Without one, it opens where the player should go on.
    pub fn new(series: Series, first: Option<usize>, context: &mut UiContext) -> Self {
        let (mut book, file_error) =
            ProblemBook::of(context.profile.as_ref(), series, &context.home);
        context.warn_of_all(file_error.as_slice());
        book.open_at(first.unwrap_or(book.index()));
        Self { board: ProblemBoard::new(book.entry().problem), rating_before: book.rating(), book }
    }

    /// The error is why it is refused.
    fn obey(&mut self, command: Command, context: &mut UiContext) -> Result<Outcome, String> {
        let text = context.text();
        match command {
            Command::Play(typed) => return self.play(&typed, context).map(|()| Outcome::Stay),
            Command::Hint => return Ok(self.hint(context)),
            Command::InfoRequest(query) => {
                return Ok(Outcome::say(query.answer(self.board.attempt.game(), &context.display)));
            }
            Command::TurnTo(index) => self.book.open_at(index),
            Command::Continue => self.book.open_at(self.book.next_to_try()),
            Command::Number(typed) => {
                if !fold(&typed).parse().is_ok_and(|number| self.book.open_number(number)) {
                    return Err(text.not_accepted(text.accepts_range(1, self.book.entry().of)));
                }
            }
            Command::Length(typed) => {
                let plies = read_length(&typed).ok_or(text.not_a_length())?;
                self.book.turn_to_series(Series::MatesIn(plies));
            }
        }
        self.board = ProblemBoard::new(self.book.entry().problem);
        self.rating_before = self.book.rating();
        Ok(Outcome::Stay)
    }

    fn play(&mut self, typed: &str, context: &mut UiContext) -> Result<(), String> {
        let played = self.board.play(typed, context);
        if matches!(played, Err(Refusal::Wrong(_))) || self.board.attempt.is_solved() {
            context.or_warn(self.book.note_try(played.is_ok(), &context.home));
        }
        played.map_err(Refusal::into_words)
    }

    fn hint(&mut self, context: &mut UiContext) -> Outcome {
        let Some(hint) = self.board.give_a_hint(context) else { return Outcome::Stay };
        context.or_warn(self.book.note_try(false, &context.home));
        Outcome::Say(hint)
    }

    /// What is said of the player's own missed mates, before the first move.
    fn news(&self, text: Text) -> Option<String> {
        match self.book.waiting_missed_mate() {
            _ if !self.board.attempt.game().past().is_empty() => None,
            _ if self.book.is_a_missed_mate(self.book.index()) => Some(text.missed_in_a_game()),
            waiting => waiting.map(|_| text.missed_mate_waits()),
        }
    }

    /// The puzzle rating, and what this problem has done to it.
    fn rating(&self, context: &UiContext) -> Option<String> {
        let (text, now) = (context.text(), self.book.rating()?);
        Some(if self.rating_before == Some(now) {
            text.puzzle_rating(rating::figure(now))
        } else {
            let change = rating::change([self.rating_before.unwrap_or_default(), now]);
            text.puzzle_rating_changed(rating::figure(now), change)
        })
    }
}

impl Feature for Problems {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let book = &self.book;
        let turn_to = |index, label| Binding::new(Command::TurnTo(index), label);
        let turn_by =
            |by, label| turn_to((book.index() + book.count()).saturating_add_signed(by), label);
        let mut commands = if self.board.attempt.is_solved() {
            vec![Binding::to_continue(Command::Continue, text)]
        } else {
            vec![
                move_binding(Command::Play, text.lesson_move(), text),
                hint_binding(Command::Hint, text),
            ]
        };
        if let Some(index) = book.waiting_missed_mate() {
            commands.push(turn_to(index, text.key_own_mates()).key('y').words(["mine", "自分"]));
        }
        let number = Binding::with_text(Command::Number, text.key_problem_number()).key('#');
        let length = Binding::with_text(Command::Length, text.key_problem_length()).key('=');
        commands.extend([
            turn_by(0, text.key_restart()).key('u').words(["undo", "待った", "restart"]),
            turn_by(-1, text.key_previous()).key('<').key(',').words(["prev", "前"]),
            turn_by(1, text.key_next()).key('>').key('.').words(["skip", "次", "next"]),
            turn_by(-10, text.key_ten_problems()).key(Key::PageUp).words(["prev10"]).help_only(),
            turn_by(10, text.key_ten_problems()).key(Key::PageDown).words(["next10"]).help_only(),
            number.words(["number", "番号"]).asking(text.which_problem(), String::new()),
            length
                .words(["length", "手数"])
                .asking(text.which_length(), String::new())
                .shown_if(matches!(book.series(), Series::Mates | Series::MatesIn(_))),
        ]);
        commands.extend(InfoRequest::bindings(Command::InfoRequest, text));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        self.obey(command, context).unwrap_or_else(Outcome::refuse)
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let BookEntry { problem, number, of } = self.book.entry();
        let (kind, title) = match problem {
            Problem::Mate(puzzle) => (text.puzzles(), text.puzzle_title(number, of, puzzle.plies)),
            Problem::BestMove(_) => (text.best_moves(), text.best_move_title(number, of)),
        };
        let solved = text.puzzles_solved(self.book.solved_count());
        let mut page = Page {
            subtitle: if self.book.is_solved() { text.with_this_one(solved) } else { solved },
            ..self.board.page(format!("{kind} · {title}"), context)
        };
        if let Some(news) = self.news(text) {
            page.status.insert(0, Note::new(news, Tone::Plain));
        }
        if let Some(rating) = self.rating(context) {
            page.side.insert(0, Block::text(rating, Tone::Plain));
        }
        page
    }

    /// Solving a problem has kept the place already.
    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::Closed && !self.board.attempt.is_solved() {
            context.or_warn(self.book.keep_the_place(&context.home));
        }
    }
}
