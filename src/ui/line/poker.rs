//! Fast Fold in line mode.

use super::console::{COLUMNS, Console, Flow};
use super::play::Dialogue;
use crate::driver::Session;
use crate::driver::poker::Poker;
use crate::poker::betting::Action;
use crate::poker::in_bb;
use crate::poker::league::{Event, Refusal, Report, Step};
use crate::poker::npc::Style;
use crate::poker::seat::Seat;
use crate::poker::view::View;
use crate::ui::layout::{bars, clock, thinned, wrapped};
use crate::ui::narrate::cards;
use crate::ui::narrate::poker::{Narrator, figures, hint, misread, pause, score, situation};
use crate::ui::typed::{PokerCommand, Wager};

/// The final ranking lists this many, and the humans.
const MOST_RANKED: usize = 100;

pub struct PokerDialogue;

fn narrator<'a>(session: &'a Session<Poker>, console: &Console) -> Narrator<'a> {
    Narrator { game: &session.game, text: console.look.text }
}

fn show_deal(session: &Session<Poker>, console: &mut Console) -> Flow {
    let narrator @ Narrator { game, text } = narrator(session, console);
    let Some(table) = game.league().watched() else { return Ok(()) };
    let mut heading = vec![narrator.hand_number()];
    heading.extend(game.time_left(session.moment()).map(|left| text.time_left(clock(left))));
    heading.extend(
        game.league().players().map(|player| narrator.standing(game.league().entrant_of(player))),
    );
    let seats = Seat::PREFLOP_ORDER.map(|seat| {
        format!(
            "{} {} {}",
            seat.name(),
            game.name(table.lineup[seat]),
            in_bb(table.hand.starting_stacks[seat])
        )
    });
    console.say_all([String::new(), heading.join(" · "), text.list(seats)])?;
    if let Some((human, view)) = session
        .viewer()
        .map(|human| game.entrant(human))
        .and_then(|human| Some((human, game.view(human)?)))
    {
        console.say(text.dealt_in(game.name(human), view.seat.name(), cards(&view.hole)))?;
    }
    Ok(())
}

fn show_hint(view: &View<'_>, console: &mut Console) -> Flow {
    let (text, (percent, ranking)) = (console.look.text, Style::REGULAR.opening_range(view.seat));
    let hands: Vec<_> = ranking.top(percent).map(|hand| hand.to_string()).collect();
    console.say(text.hint_range(view.seat.name(), percent))?;
    console.say_all(wrapped(&hands.join(" "), COLUMNS))?;
    Ok(console.say_all(hint(view, text))?)
}

fn show_ranking(count: usize, session: &Session<Poker>, console: &mut Console) -> Flow {
    let league = session.game.league();
    let ranked = league.leaders(usize::MAX).into_iter().enumerate();
    let listed: Vec<_> = ranked
        .filter(|&(index, entrant)| index < count || league.is_human(entrant))
        .map(|(_, entrant)| entrant)
        .collect();
    Ok(console.say_all(narrator(session, console).ranking(&listed))?)
}

impl Dialogue<Poker> for PokerDialogue {
    const KEEPS_TYPE_AHEAD: bool = false;

    fn introduce(&self, session: &Session<Poker>, console: &mut Console) -> Flow {
        let narrator @ Narrator { game, text } = narrator(session, console);
        console.say(text.league_of(game.league().accounts.len(), narrator.length()))?;
        show_deal(session, console)
    }

    fn show(&mut self, event: &Event, session: &Session<Poker>, console: &mut Console) -> Flow {
        if *event == Event::Dealt {
            show_deal(session, console)?;
        }
        console.say_all(narrator(session, console).event(event))?;
        console.pause(pause(event, session.game.league()));
        Ok(())
    }

    fn recap(&self, event: &Event, session: &Session<Poker>, console: &Console) -> Vec<String> {
        let narrator = narrator(session, console);
        if *event == Event::Dealt { vec![String::new()] } else { narrator.event(event) }
    }

    fn describe(&self, human: usize, session: &Session<Poker>, console: &mut Console) -> Flow {
        let (text, Some(view)) =
            (console.look.text, session.game.view(session.game.entrant(human)))
        else {
            return Ok(());
        };
        let betting = view.table.betting();
        let mut facts = vec![format!(
            "{} ({}) {}",
            session.name_of(human),
            view.seat.name(),
            cards(&view.hole)
        )];
        facts.extend(
            Some(view.table.board())
                .filter(|board| !board.is_empty())
                .map(|board| format!("{}: {}", text.street(betting.street), cards(board))),
        );
        facts.extend([text.pot(in_bb(betting.pot)), text.stack(in_bb(betting.stacks[view.seat]))]);
        Ok(console.say_all([facts.join(" · "), situation(&view, text).join(" · ")])?)
    }

    fn prompt(&self, human: usize, session: &Session<Poker>, console: &Console) -> String {
        let Some(view) = session.game.view(session.game.entrant(human)) else {
            return String::new();
        };
        let spot = view.spot();
        let mut options = if spot.to_call > 0 { "fold, call" } else { "check" }.to_owned();
        if let Some(range) = view.raise_range() {
            options += &format!(
                ", {} {}-{}, allin",
                if spot.bet == 0 { "bet" } else { "raise" },
                in_bb(range.least),
                in_bb(range.most)
            );
        }
        match session.game.time_to_act(session.moment()) {
            Some(left) => {
                format!("{options} ({})", console.look.text.seconds_to_act(left.div_ceil(1000)))
            }
            None => options,
        }
    }

    fn answer(
        &mut self,
        line: &str,
        human: usize,
        session: &Session<Poker>,
        console: &mut Console,
    ) -> Flow<Option<Step>> {
        let Some(view) = session.game.view(session.game.entrant(human)) else { return Ok(None) };
        let text = console.look.text;
        match PokerCommand::read(line) {
            Ok(PokerCommand::Act(wager)) => match wager.action(&view) {
                Ok(action) => {
                    console.say_all(
                        (wager == Wager::Fold && action == Action::Call)
                            .then(|| text.nothing_to_fold_to()),
                    )?;
                    return Ok(Some(Step::Act(session.game.entrant(human), action)));
                }
                Err(cause) => console.say(misread(cause, text))?,
            },
            Ok(PokerCommand::Hint) => show_hint(&view, console)?,
            Ok(PokerCommand::Leaders) => show_ranking(10, session, console)?,

            Err(cause) => console.say(misread(cause, text))?,
        }
        Ok(None)
    }

    fn interject(&self, line: &str, session: &Session<Poker>) -> Option<Step> {
        let human = session
            .viewer()
            .filter(|_| PokerCommand::read(line) == Ok(PokerCommand::Act(Wager::Fold)))?;
        Some(Step::Act(session.game.entrant(human), Action::Fold))
    }

    fn refusal(&self, refusal: Refusal, session: &Session<Poker>, console: &Console) -> String {
        narrator(session, console).refusal(refusal)
    }

    fn conclude(&self, session: &Session<Poker>, console: &mut Console) -> Flow {
        let narrator @ Narrator { game, text } = narrator(session, console);
        console.say("")?;
        show_ranking(MOST_RANKED, session, console)?;
        for human in game.league().players() {
            let report = Report::new(game.league(), human);
            let (low, high) = report.score_range();
            let graph = bars(
                thinned(&report.scores, 60)
                    .into_iter()
                    .map(|score| (score - low) as f64 / (high - low).max(1) as f64),
            );
            console.say_all([
                String::new(),
                format!(
                    "{} ({} … {} bb)",
                    text.score_graph(game.name(game.league().entrant_of(human))),
                    score(low),
                    score(high)
                ),
                graph,
            ])?;
            console.say_all(figures(&report, text))?;
        }
        Ok(console.say(narrator.result())?)
    }
}
