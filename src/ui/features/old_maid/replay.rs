//! A finished game again, a draw at a time, with every hand face up.

use std::rc::Rc;
use std::sync::Arc;

use crate::old_maid::Seat;
use crate::old_maid::game::Mode;
use crate::old_maid::replay::{Replay, ReplayedRound, Turn};
use crate::room::old_maid::View;
use crate::store::GameKind;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::{Key, moved};
use crate::ui::narrate::old_maid::Narrator;
use crate::ui::page::{Block, HeldHand, Note, OpenHand, Page, Tone};

/// A long trail is shown from so many holders back.
const LONGEST_TRAIL: usize = 6;

/// Both count from 0.
#[derive(Clone, Copy)]
struct TurnIndex {
    round: usize,
    turn: usize,
}

pub struct ReplayPage {
    view: Rc<View>,
    replay: Arc<Replay>,
    /// Every turn of the game, and the place among them of the one on show.
    turns: Vec<TurnIndex>,
    place: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    GoTo(usize),
    NextMoment,
}

impl ReplayPage {
    /// It opens at the first draw that matters. None if no card was drawn.
    pub fn new(view: Rc<View>, replay: Arc<Replay>) -> Option<Self> {
        let turns_of = |(round, played): (usize, &ReplayedRound)| {
            (0..played.turns.len()).map(move |turn| TurnIndex { round, turn })
        };
        let turns: Vec<_> = replay.rounds.iter().enumerate().flat_map(turns_of).collect();
        let mut page = (!turns.is_empty()).then_some(Self { view, replay, turns, place: 0 })?;
        page.place = page.moment_from(0).unwrap_or(0);
        Some(page)
    }

    fn at(&self, place: usize) -> (&ReplayedRound, &Turn) {
        let TurnIndex { round, turn } = self.turns[place];
        (&self.replay.rounds[round], &self.replay.rounds[round].turns[turn])
    }

    /// The next draw that passes the losing card on, or in which a person has a part and it might.
    fn moment_from(&self, first: usize) -> Option<usize> {
        (first..self.turns.len()).find(|&place| {
            let (round, turn) = self.at(place);
            let seats = [turn.draw.drawer(), turn.draw.holder()];
            let has_a_person = self.view.people().any(|seat| seats.contains(&seat));
            turn.draw.card == Some(round.losing_card)
                || (has_a_person && turn.held().contains(&round.losing_card))
        })
    }

    /// The first turn of the round that is `by` rounds on, or of the nearest.
    fn start_of_round(&self, by: isize) -> usize {
        let round = moved(self.turns[self.place].round, by, self.replay.rounds.len());
        self.turns.iter().position(|it| it.round >= round).unwrap_or(self.place)
    }

    fn trail(&self, narrator: Narrator<'_>) -> String {
        let (text, (round, _)) = (narrator.text, self.at(self.place));
        let holders = round.trail_before(self.turns[self.place].turn + 1);
        let earlier = holders.len().saturating_sub(LONGEST_TRAIL);
        let mut names = Vec::from_iter((earlier > 0).then(|| "…".to_owned()));
        names.extend(holders[earlier..].iter().map(|&seat| narrator.short_name(seat)));
        format!("{}: {}", text.trail_of(self.view.mode), names.join(" → "))
    }
}

fn held_hand(turn: &Turn, narrator: Narrator<'_>) -> HeldHand {
    let holder = turn.draw.holder();
    let last_drawn = turn.last_drawn.filter(|_| narrator.view.tour_table.is_some());
    HeldHand {
        holder: narrator.character(holder),
        caption: narrator.text.hand_of(narrator.name(holder)),
        cards: turn.held().iter().copied().map(Some).collect(),
        faces: turn.faces.clone(),
        bait: turn.draw.bait,
        last_drawn: last_drawn.map(|position| position.min(turn.draw.of - 1)),
        pointer: Some(turn.draw.position),
        takes_clicks: false,
    }
}

impl Feature for ReplayPage {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let step = |by| {
            Binding::new(Command::GoTo(moved(self.place, by, self.turns.len())), text.key_step())
        };
        let round = |by| Binding::new(Command::GoTo(self.start_of_round(by)), text.key_round());
        let next = Binding::new(Command::NextMoment, text.key_next_moment(self.view.mode));
        vec![
            next.key(Key::Enter).words(["joker", "ババ"]),
            step(-1).key(Key::Left).words(["prev", "前"]),
            step(1).key(Key::Right).words(["next", "次"]),
            round(-1).key(Key::Up).words(["earlier", "前の回"]),
            round(1).key(Key::Down).words(["later", "次の回"]),
        ]
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        self.place = match command {
            Command::GoTo(place) => place,
            Command::NextMoment => match self.moment_from(self.place + 1) {
                Some(place) => place,
                None => return Outcome::say(context.text().replay_is_over()),
            },
        };
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let narrator = Narrator::new(&self.view, text).revealing();
        let (index, (round, turn)) = (self.turns[self.place], self.at(self.place));
        let open_hand = |seat: Seat| {
            let tone = if seat == turn.draw.drawer() { Tone::Accent } else { Tone::Plain };
            let label = Note::new(narrator.short_name(seat), tone);
            OpenHand { label, cards: turn.hands[seat].clone(), losing_card: round.losing_card }
        };
        let is_passed = turn.draw.card == Some(round.losing_card);
        let mut blocks = vec![
            Block::HeldHand(Box::new(held_hand(turn, narrator))),
            Block::text(narrator.draw(turn.draw), if is_passed { Tone::Bad } else { Tone::Strong }),
        ];
        if self.view.mode == Mode::Maid {
            blocks.extend(narrator.lures(turn).into_iter().map(|it| Block::text(it, Tone::Plain)));
        }
        let others = self.view.seats().filter(|&seat| seat != turn.draw.holder());
        blocks.extend([
            Block::text(self.trail(narrator), Tone::Faint),
            Block::OpenHands(others.map(open_hand).collect()),
        ]);
        let place = text.replay_place(
            index.round + 1,
            self.replay.rounds.len(),
            index.turn + 1,
            round.turns.len(),
        );
        let help = Some(text.rules(GameKind::OldMaid));
        Page { help, ..Page::new(format!("{} · {place}", text.replay()), blocks) }
    }
}
