//! Stepping through a game, with what was wrong and what was better at each mistake.

use std::time::Duration;

use super::named_game::NamedGame;
use super::position::{InfoRequest, Jump, flip_binding};
use super::retry::Retry;
use crate::input::fold;
use crate::ogi::review::{GameReview, MoveReview, Severity};
use crate::ogi::rules::Side;
use crate::ogi::tsume::PuzzleHint;
use crate::ogi::variations::VariationTree;
use crate::study::OgiReviewTask;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::display::DisplayOptions;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::features::rematch::Rematch;
use crate::ui::key::Key;
use crate::ui::layout::percent;
use crate::ui::narrate::ogi_review::{self as words, Commentary, LINE_COLUMNS};
use crate::ui::page::{Block, Board, Graph, MovesBlock, Note, Page, SeriesStyle, Table, Tone};
use crate::ui::text::Text;

/// Where the review's way to the analysis board leads.
type Analyse = Box<dyn Fn(&ReviewPage, &UiContext) -> Outcome>;

pub struct ReviewPage {
    pub named: NamedGame,
    /// How the game ended, if it has just been played. The result is the last line.
    pub summary: Vec<String>,
    pub rematch: Option<Rematch>,
    /// The move to try again as soon as the review is made.
    pub wanted_retry: Option<String>,
    analyse: Analyse,
    reviewing: OgiReviewTask,
    review: Option<GameReview>,
    /// How many plies have been played on the board shown. None until the player first steps.
    place: Option<usize>,
}

#[derive(Clone)]
pub enum Command {
    Jump(Jump),
    NextMistake,
    /// The move with this number, or else the mistake on show or the next.
    Retry(String),
    Analyse,
    Flip,
    Rematch,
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
        let commentary = Commentary::on(ply, &named.game, review);
        lines.push(commentary.headline(display));
        let sequels = commentary
            .punishment(LINE_COLUMNS, display)
            .into_iter()
            .chain([commentary.better(LINE_COLUMNS, display)]);
        lines.extend(sequels.map(|line| format!("  {line}")));
    }
    if lines.is_empty() {
        lines.push(display.text.neither_erred());
    }
    vec![Block::text(lines.join("\n"), Tone::Plain)]
}

/// The graph of the chances, every mistake, and how many of each grade each side made.
pub fn findings<'a>(
    named: &NamedGame,
    review: &GameReview,
    place: Option<usize>,
    display: &DisplayOptions,
) -> Vec<Block<'a>> {
    let text = display.text;
    let chances = review.chances.iter().map(|&chance| f64::from(chance) - 0.5).collect();
    let mut graph = Graph::new(chances, SeriesStyle::Area, (-0.5, 0.5));
    graph.series[0].name = text.chances_title();
    graph.marks =
        review.mistakes().map(|(ply, _)| (ply + 1, '?')).chain(place.map(|it| (it, '▲'))).collect();
    graph.typed_by_a_click = Some(Jump::GO);
    let row = |grade: Severity| {
        let count = |side| words::count_mistakes(grade, side, &named.game, review).to_string();
        vec![
            format!("{:<2} {}", grade.sign(), text.severities(grade)),
            count(Side::Sente),
            count(Side::Gote),
        ]
    };
    let mut tally = Table::new("", "<>", Severity::ALL.map(row));
    tally.heading = [String::new()].into_iter().chain(named.names.clone()).collect();
    vec![
        Block::Graph(graph),
        Block::InLinesOnly(mistakes(named, review, display)),
        Block::Table(tally),
    ]
}

impl ReviewPage {
    pub fn new(named: NamedGame, analyse: Analyse, context: &UiContext) -> Self {
        let reviewing =
            OgiReviewTask::of(&named.game, context.visiting.is_on_a_host(), &context.waker);
        Self {
            named,
            summary: Vec::new(),
            rematch: None,
            wanted_retry: None,
            analyse,
            reviewing,
            review: None,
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
        judgement.mistake.map(|_| (ply, judgement))
    }

    /// After the last mistake comes the first.
    fn next_mistake(&self) -> Option<usize> {
        let mut mistakes = self.review.as_ref()?.mistakes().map(|(ply, _)| ply);
        mistakes.clone().find(|&ply| ply >= self.plies()).or(mistakes.next())
    }

    fn retry(&mut self, typed: &str, text: Text) -> Outcome {
        let ply = match fold(typed).parse::<usize>() {
            Ok(number) => number.checked_sub(1),
            Err(_) if typed.is_empty() => {
                self.mistake().map(|(ply, _)| ply).or(self.next_mistake())
            }
            Err(_) => None,
        };
        match ply
            .zip(self.review.as_ref())
            .filter(|(ply, review)| review.mistake_at(*ply).is_some())
        {
            Some((ply, review)) => {
                self.place = Some(ply + 1);
                Outcome::open(Retry::new(&self.named, ply, review.judgements[ply].clone()))
            }
            None => Outcome::refuse(text.no_mistake_there()),
        }
    }

    /// Brings `tree`, whose chosen line this is of, to the place on show. At a mistake, the better
    /// line and the punishing one are there to be stepped through.
    pub fn carry_over_to(&self, tree: &mut VariationTree) {
        if let Some((ply, judgement)) = self.mistake() {
            for line in [&judgement.best, &judgement.played] {
                tree.add_side_line(self.named.game.until(ply).followed_by(&line.moves));
            }
        }
        tree.go_to(self.plies());
    }

    fn board(&self) -> Board {
        let NamedGame { game, names, bottom } = &self.named;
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

    fn status(&self, display: &DisplayOptions) -> Vec<Note> {
        let Some(((ply, _), review)) = self.mistake().zip(self.review.as_ref()) else {
            return self.summary.iter().map(|line| Note::new(line.clone(), Tone::Accent)).collect();
        };
        let commentary = Commentary::on(ply, &self.named.game, review);
        vec![
            Note::new(commentary.headline(display), Tone::Bad),
            Note::new(commentary.both_lines(display), Tone::Plain),
        ]
    }
}

impl Feature for ReviewPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let mut commands = Jump::bindings(Command::Jump, text);
        // With no cursor on the board, the arrows are free to step.
        commands[0].info.keys.splice(..0, [Key::Left, Key::Up]);
        commands[1].info.keys.splice(..0, [Key::Right, Key::Down]);
        if self.next_mistake().is_some() {
            commands.extend([
                Binding::new(Command::NextMistake, text.key_next_mistake())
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
        if self.rematch.is_some() {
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
            Command::NextMistake => self.place = self.next_mistake().map(|ply| ply + 1),
            Command::Retry(typed) => return self.retry(&typed, context.text()),
            Command::Analyse => return (self.analyse)(self, context),
            Command::Flip => self.named.bottom = !self.named.bottom,
            Command::Rematch => {
                return self.rematch.as_ref().map_or(Outcome::Stay, |it| it.start(context.text()));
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
        let share = self.reviewing.fraction_done();
        let mut side = match &self.review {
            Some(review) => {
                moves = moves.marked_by(review);
                findings(&self.named, review, Some(self.plies()), &context.display)
            }
            None => vec![Block::Heading(text.analysing(percent(share))), Block::Gauge(share)],
        };
        side.push(Block::Moves(moves));
        Page {
            side,
            status: self.status(&context.display),
            progress: self.review.is_none().then_some(share),
            help: Some(text.review_page()),
            ..Page::new(text.review_title(), vec![Block::Board(Box::new(self.board()))])
        }
    }

    fn update(&mut self, context: &mut UiContext) -> Outcome {
        if self.review.is_none() {
            self.review = self.reviewing.wait(Duration::ZERO);
        }
        match self.wanted_retry.take_if(|_| self.review.is_some()) {
            Some(typed) => self.retry(&typed, context.text()),
            None => Outcome::Stay,
        }
    }

    fn visibility_changed(&mut self, visibility: Visibility, context: &mut UiContext) {
        if visibility == Visibility::Closed {
            context.farewell = self.summary.last().cloned();
        }
    }
}
