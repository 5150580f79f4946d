//! Fast Fold in line mode.

use std::time::Duration;

use super::console::{Console, Flow};
use super::dialogue::{Dialogue, Scene};
use super::printer::{lines, print_once};
use crate::poker::in_bb;
use crate::poker::league::{Event, Intent, LeaderboardRow, LeagueView, Refusal, TableView};
use crate::poker::seat::Seat;
use crate::poker::view::{PublicSeat, View};
use crate::room::TimedEvent;
use crate::room::poker::Poker;
use crate::ui::feature::Next;
use crate::ui::features::coach::ReplayPage;
use crate::ui::features::coach::advice::PendingAdvice;
use crate::ui::layout::clock;
use crate::ui::narrate::poker::{self as words};
use crate::ui::page::{Block, Table};
use crate::ui::spoken::{poker as spoken, time_to_answer};
use crate::ui::text::Text;
use crate::ui::typed::PokerCommand;

pub struct PokerDialogue;

impl Dialogue<Poker> for PokerDialogue {
    const KEEPS_TYPE_AHEAD: bool = false;

    fn introduce(&self, scene: &Scene<'_, Poker>, console: &mut Console) -> Flow {
        let Scene { view, text, .. } = *scene;
        console.say(text.league_of(view.entrants, words::length(view.length, text)))?;
        show_deal(scene, console)
    }

    fn show(
        &self,
        timed: &TimedEvent<Event>,
        scene: &Scene<'_, Poker>,
        console: &mut Console,
    ) -> Flow {
        if let Event::Dealt { .. } = timed.event {
            show_deal(scene, console)?;
        }
        console.say_all(words::event(&timed.event, scene.text))?;
        console.wait(timed.length);
        Ok(())
    }

    /// Friends at one table have all followed it.
    fn recap(&self, scene: &Scene<'_, Poker>, console: &mut Console) -> Flow {
        let Some(table) = &scene.view.table else { return Ok(()) };
        if scene.view.is_hot_seat() {
            return Ok(());
        }
        show_deal(scene, console)?;
        Ok(console.say_all(words::actions(table, scene.text))?)
    }

    fn shows_cards(view: &LeagueView) -> bool {
        view.viewer.player().is_some()
    }

    fn restore(&self, scene: &Scene<'_, Poker>, console: &mut Console) -> Flow {
        let Some(table) = &scene.view.table else { return Ok(()) };
        show_seats(scene, table, console)?;
        Ok(console.say_all(words::story(&table.hand, scene.text))?)
    }

    fn describe(&self, scene: &Scene<'_, Poker>, console: &mut Console) -> Flow {
        let Scene { view, text, .. } = *scene;
        let Some((PublicSeat { table, seat }, options)) = view.deciding() else { return Ok(()) };
        let mut player = format!("{} ({})", text.name(&view.own.standing.name), seat.name());
        if let Some((hand, _)) = view.seated() {
            player += &format!(" {}", words::hole_cards(hand.hole));
        }
        let mut facts = vec![player];
        if !table.board().is_empty() {
            facts.push(words::street(table.betting().street, table.board(), text));
        }
        facts.push(text.pot(in_bb(table.betting().pot)));
        facts.push(text.stack(in_bb(options.stack)));
        Ok(console.say_all([facts.join(" · "), words::decision(view, text)])?)
    }

    fn prompt(&self, scene: &Scene<'_, Poker>, console: &Console) -> String {
        let text = scene.text;
        let is_spoken = console.context.display.is_spoken();
        let Some(options) = scene.view.options else { return text.ask_to_come_back() };
        let mut choices =
            vec![if options.may_fold { text.may_fold_or_call() } else { text.may_check() }];
        if let Some(range) = options.raise {
            let [least, most] = [range.least, range.most].map(in_bb);
            let amounts = if is_spoken {
                text.amounts_between(least, most)
            } else {
                format!("{least}-{most}")
            };
            let is_a_bet = options.raise_is_a_bet;
            choices.push(if is_a_bet { text.may_bet(amounts) } else { text.may_raise(amounts) });
            choices.push(text.may_go_all_in());
        }
        choices.extend(scene.view.seated().is_none().then(|| text.may_look()));
        let mut prompt = text.list(choices);
        if let Some(left) = scene.view.time_to_act(scene.now) {
            prompt += &format!(" ({})", time_to_answer(left, &console.context.display));
        }
        prompt
    }

    fn answer(
        &mut self,
        line: &str,
        scene: &Scene<'_, Poker>,
        console: &mut Console,
    ) -> Flow<Option<Intent>> {
        let Scene { view, text, .. } = *scene;
        let Some(options) = view.options else { return Ok(Some(Intent::ComeBack)) };
        let hand = view.seated().map(|(hand, _)| hand);
        match PokerCommand::read(line) {
            Ok(PokerCommand::Act(Intent::Look)) if hand.is_some() => {
                self.describe(scene, console)?
            }
            Ok(PokerCommand::Act(intent)) => {
                if intent == Intent::Fold && !options.may_fold {
                    console.say(text.nothing_to_fold_to())?;
                }
                return Ok(Some(intent));
            }
            Ok(PokerCommand::Hint | PokerCommand::Study) if !scene.holds_everyone => {
                console.say(text.no_hints_between_people())?
            }
            Ok(PokerCommand::Hint) if let Some(hand) = hand => show_hint(&hand, console)?,
            Ok(PokerCommand::Study) if let Some(hand) = hand => {
                match advice_on(&hand, console).study(&console.context) {
                    Ok(page) => (console.open_page)(page, console)?,
                    Err(cause) => console.say(cause)?,
                }
            }
            Ok(PokerCommand::Hint | PokerCommand::Study) => console.say(text.look_for_that())?,
            Ok(PokerCommand::LastHand) => {
                if let Next::Page(mut page) =
                    ReplayPage::of_the_last_hand(view.last_hand.as_ref(), text)
                {
                    print_once(&mut *page, console)?;
                }
            }
            Ok(PokerCommand::Habits) => show_habits(view, console)?,
            Ok(PokerCommand::Leaders) => show_leaders(view, console)?,
            Err(cause) => console.say(words::misread(cause, text))?,
        }
        Ok(None)
    }

    fn is_a_gesture(intent: &Intent) -> bool {
        *intent == Intent::Look
    }

    /// Only a fold can be typed before its prompt.
    fn interject(
        &self,
        line: &str,
        scene: &Scene<'_, Poker>,
        _: &mut Console,
    ) -> Flow<Option<Intent>> {
        if scene.view.is_sitting_out {
            return Ok(Some(Intent::ComeBack));
        }
        let is_fold = PokerCommand::read(line) == Ok(PokerCommand::Act(Intent::Fold));
        let may_fold = scene.view.options.is_some_and(|options| options.may_fold);
        Ok((is_fold && may_fold).then_some(Intent::Fold))
    }

    fn refusal(&self, refusal: Refusal, text: Text) -> String {
        words::refusal(refusal, text)
    }
}

/// How the league stands, and who is at the table.
fn written_deal(scene: &Scene<'_, Poker>, table: &TableView) -> [String; 2] {
    let Scene { view, text, now, .. } = *scene;
    let mut heading = vec![words::hand_number(view, text)];
    if let Some(left) = view.time_left(now) {
        heading.push(text.time_left(clock(left)));
    }
    heading.extend(words::standings(view, text));
    let seats = Seat::PREFLOP_ORDER.map(|seat| {
        let name = text.entrant(&table.names[seat]);
        format!("{} {name} {}", seat.name(), in_bb(table.hand.setup.stack(seat)))
    });
    [heading.join(" · "), text.list(seats)]
}

fn show_seats(scene: &Scene<'_, Poker>, table: &TableView, console: &mut Console) -> Flow {
    let lines = if console.context.display.is_spoken() {
        spoken::deal(scene.view, table, scene.now, scene.text)
    } else {
        written_deal(scene, table)
    };
    console.say("")?;
    Ok(console.say_all(lines)?)
}

fn show_deal(scene: &Scene<'_, Poker>, console: &mut Console) -> Flow {
    let Scene { view, text, .. } = *scene;
    let Some(table) = &view.table else { return Ok(()) };
    show_seats(scene, table, console)?;
    if console.context.display.settings.hud {
        show_habits(view, console)?;
    }
    if let Some((hand, _)) = view.seated() {
        console.say(text.dealt_in(
            text.entrant(&table.names[hand.seat]),
            hand.seat.name(),
            words::hole_cards(hand.hole),
        ))?;
    }
    Ok(())
}

/// What the viewer has seen each opponent do.
fn show_habits(view: &LeagueView, console: &mut Console) -> Flow {
    let Some((table, (own, _))) = view.table.as_ref().zip(view.deciding()) else { return Ok(()) };
    let text = console.context.text();
    let opponents = Seat::PREFLOP_ORDER.into_iter().filter(|&seat| seat != own.seat);
    Ok(console.say_all(
        opponents.map(|seat| words::habits(&table.names[seat], view.habits[seat], text)),
    )?)
}

/// The leaders and the players at the keyboard. Kinds stay secret until the end.
fn show_leaders(view: &LeagueView, console: &mut Console) -> Flow {
    let players = view.keyboard.iter().map(|player| &player.standing);
    let mut listed: Vec<&LeaderboardRow> = view.leaders.iter().chain(players).collect();
    listed.sort_by_key(|standing| (standing.place, standing.entrant));
    listed.dedup();
    let text = console.context.text();
    let rows = listed
        .into_iter()
        .map(|standing| words::standing_cells(standing, text.secret_kind(), text));
    show(&[Block::Table(Table::new(&text.ranking_heading(), "><<>", rows))], console)
}

fn advice_on(hand: &View<'_>, console: &Console) -> PendingAdvice {
    let mut advice = PendingAdvice::start(hand, None, &console.context.waker);
    advice.wait(Duration::MAX);
    advice
}

fn show_hint(hand: &View<'_>, console: &mut Console) -> Flow {
    let (text, advice) = (console.context.text(), advice_on(hand, console));
    let mut blocks = Vec::from_iter(advice.grids().and_then(|grids| grids.chart(hand, text)));
    blocks.push(advice.options(text));
    blocks.extend(advice.remarks(text).into_iter().map(Block::Text));
    show(&blocks, console)
}

fn show(blocks: &[Block<'_>], console: &mut Console) -> Flow {
    Ok(console.say_all(lines(blocks, &console.context.display))?)
}
