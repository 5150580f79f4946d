//! Another try at a move that the review marked.

use super::named_game::NamedGame;
use super::position::{InfoRequest, hint_binding, move_binding};
use crate::ogi::review::{MoveReview, judge_again};
use crate::ogi::rules::Move;
use crate::ogi::tsume::PuzzleHint;
use crate::store::GameKind;
use crate::task::Task;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::Key;
use crate::ui::narrate::ogi as words;
use crate::ui::narrate::ogi_review::{Commentary, LINE_COLUMNS};
use crate::ui::page::{Block, Board, BoardInput, MovesBlock, Note, Page, Tone};

enum Try {
    None,
    BeingJudged(Task<Option<MoveReview>>),
    Judged(MoveReview),
}

pub struct Retry {
    /// As it stood before the mistake.
    named: NamedGame,
    original: MoveReview,
    hint: Option<PuzzleHint>,
    latest: Try,
}

#[derive(Clone)]
pub enum Command {
    Play(String),
    Hint,
    Done,
    InfoRequest(InfoRequest),
}

impl Retry {
    /// `ply` is the number of moves before the mistake.
    pub fn new(named: &NamedGame, ply: usize, original: MoveReview) -> Self {
        let named = NamedGame { game: named.game.until(ply), ..named.clone() };
        Self { named, original, hint: None, latest: Try::None }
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
                let commentary = Commentary { number: game.past().len() + 1, position, judgement };
                let tone = if judgement.mistake.is_some() { Tone::Bad } else { Tone::Good };
                let punishment = commentary
                    .punishment(LINE_COLUMNS, display)
                    .map(|it| Note::new(it, Tone::Plain));
                [Note::new(commentary.headline(display), tone)]
                    .into_iter()
                    .chain(punishment)
                    .collect()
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
            let done = Binding::new(Command::Done, text.key_continue()).key(Key::Enter);
            return vec![done.words(["continue", "続ける"]).automatic_in_scripts()];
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
            Command::Play(typed) => match game.position().read_move(&typed) {
                Ok(mv) => {
                    let (tried, original) =
                        (game.clone().followed_by(&[mv]), self.original.clone());
                    let judge = move |stop: &_| judge_again(&tried, &original, stop);
                    self.latest = Try::BeingJudged(Task::spawn(&context.waker, judge));
                    self.hint = None;
                    Outcome::Stay
                }
                Err(error) => Outcome::refuse(words::move_error(error, context.text())),
            },
            Command::Hint => {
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
        let NamedGame { game, names, bottom } = &self.named;
        let title =
            format!("{} · {}", text.review_title(), text.retry_title(game.past().len() + 1));
        let shown = game.clone().followed_by(self.good_move().as_slice());
        let mut board = Board::of(&shown, *bottom, names.clone());
        board.hint = self.hint;
        if self.good_move().is_none() {
            board.input = BoardInput::Moves(*game.position(), None);
        }
        let plies = shown.past().len();
        Page {
            side: vec![Block::Moves(MovesBlock::new(shown, plies)), Block::PieceNames],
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
            self.latest = judgement.map_or(Try::None, Try::Judged);
        }
        Outcome::Stay
    }
}
