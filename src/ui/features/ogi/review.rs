//! Stepping through a game, with what was wrong and what was better at each mistake.

use std::cell::RefCell;
use std::rc::Rc;

use super::named_game::NamedGame;
use super::position::{InfoRequest, Jump, flip_binding};
use super::retry::Retry;
use crate::input::fold;
use crate::ogi::ladder::Rung;
use crate::ogi::problems::Slip;
use crate::ogi::review::{GameReview, MoveReview, Severity};
use crate::ogi::rules::Side;
use crate::ogi::tsume::PuzzleHint;
use crate::ogi::variations::TreeCursor;
use crate::store::game_options::GameOptions;
use crate::study::OgiReviewTask;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::display::DisplayOptions;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::features::new_game::start_game;
use crate::ui::features::rematch::Rematch;
use crate::ui::key::Key;
use crate::ui::layout::percent;
use crate::ui::narrate::ogi_review::Commentary;
use crate::ui::page::{Block, Board, Graph, MovesBlock, Note, Page, SeriesStyle, Table, Tone};
use crate::ui::text::Text;

/// A review goes on under the analysis board too, which takes its marks.
pub type SharedReview = Rc<RefCell<OgiReviewTask>>;

/// Where the review's way to the analysis board leads.
type Analyse = Box<dyn Fn(&ReviewPage, &mut UiContext) -> Outcome>;

/// What is said and offered after a game that has just been played.
#[derive(Default)]
pub struct AfterTheGame {
    /// The result is the last line.
    pub summary: Vec<String>,
    pub rematch: Option<Rematch>,
    pub next_game: Option<(Rung, GameOptions)>,
}

pub struct ReviewPage {
    pub named: NamedGame,
    pub task: SharedReview,
    pub after_the_game: AfterTheGame,
    /// The move to try again as soon as the review is made.
    pub wanted_retry: Option<String>,
    analyse: Analyse,
    /// The task's, as it was last looked at.
    review: Option<GameReview>,
    /// How many of its marks have been offered to the players' profiles.
    marks_kept: usize,
    /// How many plies have been played on the board shown. None until the player first steps.
    place: Option<usize>,
}

#[derive(Clone)]
pub enum Command {
    Jump(Jump),
    /// To the position after the mistake that so many moves came before.
    ToMistake(usize),
    /// The move with this number, or else the mistake on show or the next.
    Retry(String),
    Analyse,
    Flip,
    Rematch,
    NextRung,
    InfoRequest(InfoRequest),
}

/// Each mistake with its lines, for line mode and `ogi analyse`.
fn mistakes<'a>(
    named: &NamedGame,
    review: &GameReview,
    display: &DisplayOptions,
) -> Vec<Block<'a>> {
    let mut lines = Vec::new();
    for (ply, _) in review.mistakes() {
        let commentary =
            Commentary { game: named.game.until(ply), judgement: &review.judgements[ply] };
        lines.extend(commentary.headline(display));
        lines.extend(commentary.lines(display).iter().map(|line| format!("  {line}")));
    }
    if lines.is_empty() {
        lines.push(display.text.neither_erred());
    }
    vec![Block::text(lines.join("\n"), Tone::Plain)]
}

fn chances<'a>(review: &GameReview, place: Option<usize>, text: Text) -> Block<'a> {
    let chances = review.chances.iter().map(|&chance| f64::from(chance) - 0.5).collect();
    let mut graph = Graph::new(chances, SeriesStyle::Area, (-0.5, 0.5));
    graph.series[0].name = text.chances_title();
    graph.marks =
        review.mistakes().map(|(ply, _)| (ply + 1, '?')).chain(place.map(|it| (it, '▲'))).collect();
    graph.typed_by_a_click = Some(Jump::GO);
    Block::Graph(graph)
}

/// How many of each grade each side made.
fn tally<'a>(named: &NamedGame, review: &GameReview, text: Text) -> Block<'a> {
    let row = |grade: Severity| {
        let count = |side| review.mistakes_of(side, &named.game).filter(|it| it.1 == grade).count();
        let name = format!("{:<2} {}", grade.sign(), text.severities(grade));
        vec![name, count(Side::Sente).to_string(), count(Side::Gote).to_string()]
    };
    let mut tally = Table::new("", "<>", Severity::ALL.map(row));
    tally.heading = [String::new()].into_iter().chain(named.names.clone()).collect();
    Block::Table(tally)
}

/// The graph of the chances, every mistake, and their tally.
pub fn findings<'a>(
    named: &NamedGame,
    review: &GameReview,
    place: Option<usize>,
    display: &DisplayOptions,
) -> Vec<Block<'a>> {
    vec![
        chances(review, place, display.text),
        Block::InLinesOnly(mistakes(named, review, display)),
        tally(named, review, display.text),
    ]
}

impl ReviewPage {
    /// `task` is of the same game.
    pub fn new(named: NamedGame, task: SharedReview, analyse: Analyse) -> Self {
        Self {
            named,
            task,
            after_the_game: AfterTheGame::default(),
            wanted_retry: None,
            analyse,
            review: None,
            marks_kept: 0,
            place: None,
        }
    }

    fn plies(&self) -> usize {
        self.place.unwrap_or(self.named.game.past().len())
    }

    /// The mistake that has been stepped to, with the number of moves before it.
    fn mistake(&self) -> Option<(usize, &MoveReview)> {
        let ply = self.place?.checked_sub(1)?;
        let judgement = self.review.as_ref()?.judgements.get(ply)?;
        judgement.grade().map(|_| (ply, judgement))
    }

    /// Of one side, or of either. After the last mistake comes the first.
    fn next_mistake(&self, side: Option<Side>) -> Option<usize> {
        let is_wanted = |ply: &usize| {
            side.is_none_or(|side| self.named.game.past()[*ply].before.mover() == side)
        };
        let mut mistakes = self.review.as_ref()?.mistakes().map(|(ply, _)| ply).filter(is_wanted);
        mistakes.clone().find(|&ply| ply >= self.plies()).or(mistakes.next())
    }

    /// That of the only player here, or else the nearer one.
    fn own_side(&self) -> Side {
        match &self.named.owners {
            [Some(_), None] => Side::Sente,
            [None, Some(_)] => Side::Gote,
            _ => self.named.bottom,
        }
    }

    fn retry(&mut self, typed: &str, text: Text) -> Outcome {
        let ply = match fold(typed).parse::<usize>() {
            Ok(number) => number.checked_sub(1),
            Err(_) if typed.is_empty() => {
                let next = self.next_mistake(Some(self.own_side())).or(self.next_mistake(None));
                self.mistake().map(|(ply, _)| ply).or(next)
            }
            Err(_) => None,
        };
        match ply.zip(self.review.as_ref()).filter(|(ply, review)| review.grade_at(*ply).is_some())
        {
            Some((ply, review)) => {
                self.place = Some(ply + 1);
                let named = NamedGame { game: self.named.game.until(ply), ..self.named.clone() };
                Outcome::open(Retry::new(named, review.judgements[ply].clone()))
            }
            None => Outcome::refuse(text.no_mistake_there()),
        }
    }

    /// Brings `board`, which has this game's start, to the place on show. At a mistake, the line that
    /// punishes it is there to be stepped through.
    pub fn carry_over_to(&self, board: &mut TreeCursor) {
        let game = &self.named.game;
        let punishment =
            self.mistake().map(|(ply, it)| game.until(ply).followed_until_over(&it.played.moves));
        // A study that is full stays as it is.
        let _ = board
            .follow(game.clone())
            .and_then(|()| punishment.map_or(Ok(()), |it| board.follow(it)));
        board.go_to(self.plies());
    }

    /// The players' own mistakes come back to them as problems.
    fn keep_the_slips(&mut self, context: &mut UiContext) {
        let Some(review) = &self.review else { return };
        let marks = review.mistakes().count();
        if std::mem::replace(&mut self.marks_kept, marks) == marks {
            return;
        }
        for (side, owner) in Side::BOTH.into_iter().zip(&self.named.owners) {
            let slips = Slip::all_in(&self.named.game, review, side, context.now().timestamp());
            if let Some(owner) = owner.as_ref().filter(|_| !slips.is_empty()) {
                let profiles = context.home.profiles();
                context.or_warn(
                    profiles
                        .change(owner, |it| slips.into_iter().for_each(|slip| it.slips.add(slip))),
                );
            }
        }
    }

    fn board(&self) -> Board {
        let NamedGame { game, names, bottom, .. } = &self.named;
        match self.mistake() {
            // The position before it is shown, where the better move was possible.
            Some((ply, judgement)) => Board {
                last: Some(game.past()[ply].mv),
                hint: Some(PuzzleHint::Move(judgement.best.moves[0])),
                ..Board::of(&game.until(ply), *bottom, names.clone())
            },
            None => Board::of(&game.until(self.plies()), *bottom, names.clone()),
        }
    }

    fn commentary(&self) -> Option<Commentary<'_>> {
        self.mistake()
            .map(|(ply, judgement)| Commentary { game: self.named.game.until(ply), judgement })
    }

    fn status(&self, display: &DisplayOptions) -> Vec<Note> {
        match self.commentary().and_then(|commentary| commentary.headline(display)) {
            Some(headline) => vec![Note::new(headline, Tone::Bad)],
            None => self
                .after_the_game
                .summary
                .iter()
                .map(|it| Note::new(it.clone(), Tone::Accent))
                .collect(),
        }
    }

    /// At a mistake, its two lines take the place of the tally.
    fn findings(&self, display: &DisplayOptions) -> Vec<Block<'_>> {
        let Some(review) = &self.review else { return Vec::new() };
        let place = Some(self.plies());
        let Some(commentary) = self.commentary() else {
            return findings(&self.named, review, place, display);
        };
        let lines =
            commentary.lines(display).into_iter().map(|line| Block::text(line, Tone::Plain));
        [chances(review, place, display.text)].into_iter().chain(lines).collect()
    }
}

impl Feature for ReviewPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let mut commands = Jump::bindings(Command::Jump, text);
        // With no cursor on the board, the arrows are free to step.
        for (key, arrows) in [('<', [Key::Left, Key::Up]), ('>', [Key::Right, Key::Down])] {
            if let Some(step) = commands.iter_mut().find(|it| it.info.has_key(key.into())) {
                step.info.keys.splice(..0, arrows);
            }
        }
        if let Some(ply) = self.next_mistake(Some(self.own_side())) {
            let own = Binding::new(Command::ToMistake(ply), text.key_own_mistake());
            commands.push(own.key('m').words(["mine", "自分"]));
        }
        if let Some(ply) = self.next_mistake(None) {
            commands.extend([
                Binding::new(Command::ToMistake(ply), text.key_next_mistake())
                    .key('b')
                    .words(["mistake", "悪手"]),
                Binding::with_text(Command::Retry, text.key_retry())
                    .key('t')
                    .words(["retry", "再挑戦"]),
            ]);
        }
        commands.extend([
            Binding::new(Command::Analyse, text.key_analyse()).key('a').words(["analyse", "検討"]),
            flip_binding(Command::Flip, text),
        ]);
        if let Some((rung, _)) = &self.after_the_game.next_game {
            let next = Binding::new(Command::NextRung, text.key_play_rung(rung));
            commands.push(next.key('n').words(["suggested", "おすすめ"]));
        }
        if self.after_the_game.rematch.is_some() {
            let rematch =
                Binding::new(Command::Rematch, text.key_rematch()).key('r').words(Rematch::WORDS);
            commands.push(rematch.confirmed_by(text.confirm_rematch()));
        }
        commands.extend(InfoRequest::bindings(Command::InfoRequest, text));
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Jump(jump) => match jump.from(self.plies(), context.text()) {
                Ok(plies) => self.place = Some(plies.min(self.named.game.past().len())),
                Err(cause) => return Outcome::refuse(cause),
            },
            Command::ToMistake(ply) => self.place = Some(ply + 1),
            Command::Retry(typed) => return self.retry(&typed, context.text()),
            Command::Analyse => return (self.analyse)(self, context),
            Command::Flip => self.named.bottom = !self.named.bottom,
            Command::Rematch => {
                return self
                    .after_the_game
                    .rematch
                    .as_ref()
                    .map_or(Outcome::Stay, |it| it.start(context));
            }
            Command::NextRung => {
                let Some((_, options)) = &self.after_the_game.next_game else {
                    return Outcome::Stay;
                };
                return start_game(options, context).map_or_else(Outcome::refuse, Outcome::Replace);
            }
            Command::InfoRequest(query) => {
                return Outcome::say(
                    query.answer(&self.named.game.until(self.plies()), &context.display),
                );
            }
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let mut moves = MovesBlock::new(self.named.game.clone(), self.plies());
        moves.typed_by_a_click = Some(Jump::GO);
        if let Some(review) = &self.review {
            moves = moves.marked_by(review);
        }
        let progress = self.task.borrow().progress();
        let mut side = self.findings(&context.display);
        side.extend(progress.map(Block::Gauge));
        side.push(Block::Moves(moves));
        Page {
            subtitle: progress.map(|share| text.analysing(percent(share))).unwrap_or_default(),
            side,
            status: self.status(&context.display),
            progress,
            help: Some(text.review_page()),
            ..Page::new(text.review_title(), vec![Block::Board(Box::new(self.board()))])
        }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        self.task.borrow_mut().work_on();
        if self.review.as_ref() != self.task.borrow().review() {
            self.review = self.task.borrow().review().cloned();
        }
        let is_done = self.task.borrow().progress().is_none();
        if is_done {
            self.keep_the_slips(context);
        }
        match self.wanted_retry.take_if(|_| is_done) {
            Some(typed) => self.retry(&typed, context.text()),
            None => Outcome::Stay,
        }
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::Closed {
            self.keep_the_slips(context);
            context.farewell = self.after_the_game.summary.last().cloned();
        }
    }
}
