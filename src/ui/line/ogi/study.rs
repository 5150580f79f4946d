//! The analysis board in line mode.

use super::board::{list_game, list_moves, show_board};
use super::editor::edit;
use super::review::{make_review, retry, show_review};
use crate::ogi::game::Game;
use crate::ogi::match_play::EndReason;
use crate::ogi::notation::{read_record, write_record};
use crate::ogi::review::GameReview;
use crate::ogi::search::SearchReport;
use crate::ogi::variations::VariationTree;
use crate::room::{AnyLink, Request, RoomConfig};
use crate::store::choices::Field;
use crate::study::LiveAnalysis;
use crate::ui::Subject;
use crate::ui::line::console::{Console, Flow};
use crate::ui::line::form::ask_field;
use crate::ui::line::games::play_any;
use crate::ui::line::playing::Opening;
use crate::ui::narrate::ogi as words;
use crate::ui::narrate::ogi_review::{self, LINE_COLUMNS};
use crate::ui::study::StudyCommand;
use crate::ui::typed::OgiCommand;

/// The engine thinks only between a line and the next prompt, so its first opinion is a quick one.
const FIRST_ROUNDS: usize = 3;

/// What comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beginning {
    Board,
    Review,
}

struct Session<'a> {
    study: VariationTree,
    /// Its game is the one that `review` is of.
    subject: Subject,
    review: Option<GameReview>,
    analysis: LiveAnalysis,
    room_config: &'a RoomConfig,
    console: &'a mut Console,
}

pub fn run(
    subject: Subject,
    beginning: Beginning,
    room_config: &RoomConfig,
    console: &mut Console,
) -> Flow {
    let text = console.look.text;
    let outer_help = std::mem::replace(&mut console.help, text.study_commands());
    let analysis =
        LiveAnalysis::new(&subject.game, console.visiting.is_on_a_host(), &room_config.waker);
    let study = VariationTree::of(subject.game.clone());
    let mut session = Session { study, subject, review: None, analysis, room_config, console };
    match beginning {
        Beginning::Board => session.describe()?,
        Beginning::Review => session.show_review()?,
    }
    session.console.say_wrapped(&text.study_tip())?;
    session.converse()?;
    console.help = outer_help;
    Ok(())
}

impl Session<'_> {
    fn converse(&mut self) -> Flow {
        let text = self.console.look.text;
        loop {
            let mover = text.side(self.study.game().position().mover());
            let line = self.console.ask(&text.study_prompt(self.study.plies() + 1, mover))?;
            match (StudyCommand::read(&line), OgiCommand::read(&line)) {
                (Some(StudyCommand::Back), _) => return Ok(()),
                (Some(command), _) => self.run(command)?,
                (None, Some(command)) => self.show(command)?,
                (None, None) => match read_record(&line, self.study.game()) {
                    Ok(game) => self.study.take_up(game),
                    Err(bad) => self.console.say_wrapped(&words::bad_record(bad, text))?,
                },
            }
            if self.analysis.turn_to(self.study.game()) {
                self.describe()?;
            }
        }
    }

    fn run(&mut self, command: StudyCommand) -> Flow {
        match command {
            StudyCommand::Walk(walk) => walk.take(&mut self.study),
            StudyCommand::Follow(line) => {
                let best = self.lines().get(line).and_then(SearchReport::best);
                self.study.take_up(self.study.game().clone().followed_by(best.as_slice()));
            }
            StudyCommand::ThinkMore if !self.analysis.is_thinking() => {
                self.show_lines()?;
                self.console.say(self.console.look.text.thought_enough())?;
            }
            StudyCommand::ThinkMore => {
                self.analysis.think_a_round();
                self.show_lines()?;
            }
            StudyCommand::Edit => {
                let position = *self.study.game().position();
                let edited = edit(&position, self.subject.bottom, self.console)?;
                if let Some(edited) = edited.filter(|&edited| edited != position) {
                    self.study.take_up(Game::new(edited));
                }
            }
            StudyCommand::PlayOn => self.play_on()?,
            StudyCommand::Review => self.show_review()?,
            StudyCommand::Retry(number) => self.retry(number)?,
            StudyCommand::Back => {}
        }
        Ok(())
    }

    fn show(&mut self, command: OgiCommand) -> Flow {
        let position = self.study.game().position();
        match command {
            OgiCommand::Flip | OgiCommand::Board => {
                if command == OgiCommand::Flip {
                    self.subject.bottom = !self.subject.bottom;
                }
                show_board(position, self.subject.bottom, self.console)
            }
            OgiCommand::Feen => Ok(self.console.say(position.feen())?),
            OgiCommand::Moves => list_moves(position, self.console),
            OgiCommand::List => {
                list_game(&self.study.whole_line(), self.console)?;
                Ok(self.console.say(write_record(&self.study.whole_line()))?)
            }
            _ => Ok(self.console.say_wrapped(&self.console.look.text.study_tip())?),
        }
    }

    fn describe(&mut self) -> Flow {
        let look = self.console.look;
        let game = self.study.game();
        if let Some(last) = game.past().last() {
            let mv = words::move_words(&last.before, last.mv, &look);
            let line = ogi_review::which_line(&self.study, look.text);
            self.console.say(format!("{}. {mv} · {line}", game.past().len()))?;
        }
        self.console.say_all(ogi_review::also_tried(&self.study, &look))?;
        if !look.is_spoken() {
            show_board(game.position(), self.subject.bottom, self.console)?;
        }
        self.show_lines()
    }

    fn lines(&mut self) -> &[SearchReport] {
        if self.analysis.lines().is_empty() {
            (0..FIRST_ROUNDS).for_each(|_| self.analysis.think_a_round());
        }
        self.analysis.lines()
    }

    fn show_lines(&mut self) -> Flow {
        let look = self.console.look;
        let game = self.study.game().clone();
        let lines = self.lines();
        let Some(best) = lines.first() else {
            return Ok(self
                .console
                .say(look.text.ended_by(look.text.ending(EndReason::ByRule(game.status()))))?);
        };
        let mut said = vec![look.text.engine_title(best.depth)];
        for line in lines {
            let score = ogi_review::score(line.score, game.position().mover(), &look);
            said.push(look.text.labelled(
                score,
                ogi_review::line(game.position(), &line.line, LINE_COLUMNS, &look),
            ));
        }
        Ok(self.console.say_all(said)?)
    }

    fn play_on(&mut self) -> Flow {
        let console = &mut *self.console;
        if self.study.game().is_over() {
            return Ok(console.say(console.look.text.position_is_over())?);
        }
        if let Err(cause) = self.room_config.home.check_space() {
            console.complain(&crate::ui::narrate::no_space(cause, console.look.text));
            return Ok(());
        }
        let choices = console.or_warn(self.room_config.home.choices());
        let choices = choices.for_one(console.profile.as_ref(), console.visiting.is_on_a_host());
        let mut request = Request::playing_on(*self.study.game().position(), choices);
        for field in [Field::Level, Field::Players, Field::Clock] {
            ask_field(field, &mut request.choices, console)?;
        }
        play_any(AnyLink::start(&request, self.room_config), Opening::New, console)
    }

    /// That of the line on the board. It is made again only if the line has changed.
    fn review(&mut self) -> Flow<GameReview> {
        let line = self.study.whole_line();
        let reviewed = &self.subject.game;
        if line.start() != reviewed.start() || line.moves() != reviewed.moves() {
            self.subject.names = self.subject.names_in(&line, self.console.look.text);
            self.subject.game = line;
            self.review = None;
        }
        let review = match self.review.take() {
            Some(review) => review,
            None => make_review(&self.subject, self.console)?,
        };
        Ok(self.review.insert(review).clone())
    }

    fn show_review(&mut self) -> Flow {
        let review = self.review()?;
        show_review(&self.subject, &review, self.console)?;
        if review.slips().next().is_some() {
            self.console.say(self.console.look.text.type_retry())?;
        }
        Ok(())
    }

    fn retry(&mut self, number: usize) -> Flow {
        let review = self.review()?;
        match number.checked_sub(1).filter(|&ply| review.slip_at(ply).is_some()) {
            Some(ply) => retry(&self.subject, ply, &review.judgements[ply], self.console),
            None => Ok(self.console.say(self.console.look.text.no_slip_there())?),
        }
    }
}
