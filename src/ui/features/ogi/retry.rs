//! Another try at a move that the review marked.

use super::named_game::NamedGame;
use super::position::{InfoRequest, hint_binding, move_binding};
use crate::ogi::review::{MoveReview, check_move};
use crate::ogi::rules::Move;
use crate::ogi::tsume::PuzzleHint;
use crate::store::GameKind;
use crate::task::Task;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::narrate::ogi as words;
use crate::ui::narrate::ogi_review::Commentary;
use crate::ui::page::{Block, Board, BoardInput, MovesBlock, Note, Page, Tone};

enum Try {
    None,
    BeingJudged(Task<MoveReview>),
    Judged(MoveReview),
}

pub struct Retry {
    /// As it stood before the mistake.
    named: NamedGame,
    original: MoveReview,
    hint: Option<PuzzleHint>,
    latest: Try,
    /// Whether the first try was good, and had no hint before it. None until that is known.
    pub is_right_first_time: Option<bool>,
}

#[derive(Clone)]
pub enum Command {
    Play(String),
    Hint,
    Done,
    InfoRequest(InfoRequest),
}

impl Retry {
    /// `named` is as it stood before the mistake.
    pub fn new(named: NamedGame, original: MoveReview) -> Self {
        Self { named, original, hint: None, latest: Try::None, is_right_first_time: None }
    }

    /// The review's own two moves are judged as it judged them.
    fn play(&mut self, mv: Move, context: &UiContext) {
        let MoveReview { played, best, .. } = &self.original;
        if mv == best.moves[0] {
            self.take(MoveReview { played: best.clone(), best: best.clone(), mistake: None });
        } else if mv == played.moves[0] {
            self.take(self.original.clone());
        } else {
            let game = self.named.game.clone();
            let judge = move |stop: &_| check_move(game, mv, stop);
            self.latest = Try::BeingJudged(Task::spawn(&context.waker, judge));
        }
        self.hint = None;
    }

    fn take(&mut self, judgement: MoveReview) {
        self.is_right_first_time.get_or_insert(judgement.mistake.is_none());
        self.latest = Try::Judged(judgement);
    }

    /// The move that has put the mistake right, once one has.
    fn good_move(&self) -> Option<Move> {
        match &self.latest {
            Try::Judged(judgement) if judgement.mistake.is_none() => {
                Some(judgement.played.moves[0])
            }
            _ => None,
        }
    }

    fn status(&self, context: &UiContext) -> Vec<Note> {
        let display = &context.display;
        let game = &self.named.game;
        let position = game.position();
        match &self.latest {
            Try::BeingJudged(_) => vec![Note::new(display.text.weighing_the_move(), Tone::Plain)],
            Try::Judged(judgement) => {
                let commentary = Commentary { game: game.clone(), judgement };
                let tone = if judgement.mistake.is_some() { Tone::Bad } else { Tone::Good };
                vec![Note::new(commentary.verdict(display), tone)]
            }
            Try::None => {
                let played = words::move_words(position, self.original.played.moves[0], display);
                vec![Note::new(display.text.retry_task(played), Tone::Plain)]
            }
        }
    }
}

impl Feature for Retry {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        if self.good_move().is_some() {
            return vec![Binding::to_continue(Command::Done, text)];
        }
        let mut commands = vec![
            move_binding(Command::Play, text.lesson_move(), text),
            hint_binding(Command::Hint, text),
            Binding::new(Command::Done, text.key_skip()).words(["skip", "次"]).help_only(),
        ];
        commands.extend(InfoRequest::bindings(Command::InfoRequest, text));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let game = &self.named.game;
        match command {
            Command::Play(typed) => match game.read_move(&typed) {
                Ok(mv) => {
                    self.play(mv, context);
                    Outcome::Stay
                }
                Err(error) => Outcome::refuse(words::move_error(error, context.text())),
            },
            Command::Hint => {
                self.is_right_first_time.get_or_insert(false);
                let hint =
                    *self.hint.insert(PuzzleHint::after(self.hint, self.original.best.moves[0]));
                Outcome::Say(Note::new(
                    words::hint(hint, game.position(), &context.display),
                    Tone::Accent,
                ))
            }
            Command::Done => Outcome::Back,
            Command::InfoRequest(query) => Outcome::say(query.answer(game, &context.display)),
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let NamedGame { game, names, bottom, .. } = &self.named;
        let title =
            format!("{} · {}", text.review_title(), text.retry_title(game.past().len() + 1));
        let shown = game.clone().followed_by(self.good_move().as_slice());
        let mut board = Board::of(&shown, *bottom, names.clone());
        board.hint = self.hint;
        if self.good_move().is_none() {
            board.input = BoardInput::Moves(*game.position(), None);
        }
        let plies = shown.past().len();
        let mut side = vec![Block::Moves(MovesBlock::new(shown, plies)), Block::PieceNames];
        if let Try::Judged(judgement) = &self.latest
            && let Some(line) =
                (Commentary { game: game.clone(), judgement }).punishment(&context.display)
        {
            side.insert(0, Block::text(line, Tone::Plain));
        }
        Page {
            side,
            status: self.status(context),
            progress: matches!(self.latest, Try::BeingJudged(_)).then_some(0.0),
            help: Some(text.rules(GameKind::Ogi)),
            ..Page::new(title, vec![Block::Board(Box::new(board))])
        }
    }

    fn update(&mut self, _: &mut UiContext) -> Outcome {
        if let Try::BeingJudged(task) = &self.latest
            && let Some(judgement) = task.finished()
        {
            self.take(judgement);
        }
        Outcome::Stay
    }
}
