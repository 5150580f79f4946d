//! Turns a seated player's keys into intents, and shows what they are choosing between.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::areas::Areas;
use super::wager::{self, BetSizeInput};
use crate::poker::in_bb;
use crate::poker::league::{Intent, LegalActions};
use crate::room::poker::Poker;
use crate::ui::command::{Binding, CommandInfo};
use crate::ui::features::coach::advice::PendingAdvice;
use crate::ui::features::coach::grids::GridChoice;
use crate::ui::key::Key;
use crate::ui::narrate::poker as words;
use crate::ui::screen::blocks::Column;
use crate::ui::screen::canvas::{Canvas, width};
use crate::ui::screen::stage::{Reaction, Scene};
use crate::ui::screen::theme::{ACCENT, BAD, BOLD, PLAIN};
use crate::ui::text::Text;
use crate::ui::type_ahead::AnswerDelay;

/// One turn of one hand.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Decision {
    table: u64,
    actions: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Fold,
    Call,
    Raise,
    Look,
    SwitchHint,
    NextGrid,
    Study,
    Pause,
}

pub struct Controls {
    /// What the player is being asked about.
    decision: Option<Decision>,
    /// From each new hand and each new decision.
    delay: AnswerDelay,
    sizing: Option<BetSizeInput>,
    hint: Option<PendingAdvice>,
    grid: GridChoice,
    mistake: Option<String>,
}

impl Controls {
    pub fn new() -> Self {
        Self {
            decision: None,
            delay: AnswerDelay::from_now(),
            sizing: None,
            hint: None,
            grid: GridChoice::default(),
            mistake: None,
        }
    }

    pub fn begin_hand(&mut self) {
        self.delay = AnswerDelay::from_now();
    }

    pub fn is_sizing(&self) -> bool {
        self.sizing.is_some()
    }

    pub fn paste(&mut self, text: &str) {
        if let Some(sizing) = &mut self.sizing {
            sizing.paste(text);
            self.mistake = None;
        }
    }

    pub fn complain(&mut self, mistake: String) {
        self.mistake = Some(mistake);
    }

    /// Nothing that was opened for one decision is left standing for the next.
    pub fn update(&mut self, scene: &Scene<'_, Poker>) {
        let table = scene.view.table.as_ref().filter(|_| scene.is_asked);
        let decision =
            table.map(|table| Decision { table: table.number, actions: table.hand.log.len() });
        if decision != self.decision {
            let delay = if decision.is_some() { AnswerDelay::from_now() } else { self.delay };
            *self = Self { decision, delay, ..Self::new() };
        }
        if let Some(hint) = &mut self.hint {
            hint.wait(Duration::ZERO);
        }
    }

    pub fn commands(&self, scene: &Scene<'_, Poker>) -> Vec<Binding<Command>> {
        let text = scene.text;
        let mut commands = match scene.view.deciding() {
            Some((_, options)) if scene.is_asked => answers(options, text),
            Some((_, options)) if options.may_fold => {
                vec![Binding::new(Command::Fold, text.key_fast_fold()).key('f')]
            }
            _ => Vec::new(),
        };
        if !scene.holds_everyone {
            return commands;
        }
        if let Some(hint) = &self.hint {
            commands.push(Binding::new(Command::SwitchHint, text.key_hide_hint()).key('t'));
            commands.push(GridChoice::binding(|_| Command::NextGrid, text));
            commands.extend(hint.study_binding(Command::Study, text));
        } else if scene.is_asked && scene.view.seated().is_none() {
            commands.push(Binding::new(Command::Look, text.key_my_cards()).key('m'));
        } else if scene.is_asked {
            commands.push(Binding::new(Command::SwitchHint, text.key_hint()).key('t'));
        }
        commands.push(Binding::new(Command::Pause, text.key_pause()).key('p'));
        commands
    }

    pub fn apply(
        &mut self,
        command: Command,
        at: Instant,
        scene: &Scene<'_, Poker>,
    ) -> Reaction<Intent> {
        let Some((seat, options)) = scene.view.deciding() else {
            return if let Command::Pause = command { Reaction::Pause } else { Reaction::Used };
        };
        match (command, scene.view.seated()) {
            (Command::Pause, _) => return Reaction::Pause,
            (Command::Fold, _) => return self.act(Intent::Fold, at),
            (Command::Call, _) => return self.call(options, at, scene.text),
            (Command::Raise, _) => return self.open_sizing(BetSizeInput::usual(seat), at),
            (Command::Look, _) => return Reaction::Gesture(Intent::Look),
            (_, None) => {}
            (Command::SwitchHint, Some((hand, _))) => {
                self.hint = self
                    .hint
                    .is_none()
                    .then(|| PendingAdvice::start(&hand, None, &scene.context.waker));
            }
            (Command::Study, _) => match self.hint.as_ref().map(|hint| hint.study(scene.context)) {
                Some(Ok(page)) => return Reaction::Open(page),
                Some(Err(cause)) => self.complain(cause),
                None => {}
            },
            (Command::NextGrid, Some((hand, _))) => {
                self.grid.next(&hand, self.hint.as_ref().and_then(PendingAdvice::grids))
            }
        }
        Reaction::Used
    }

    /// For an amount that is being chosen, and the keys that begin one.
    pub fn press(&mut self, key: Key, at: Instant, scene: &Scene<'_, Poker>) -> Reaction<Intent> {
        let Some((seat, _)) = scene.view.deciding().filter(|_| scene.is_asked) else {
            // The keys that answer never skip, so that tapping one to hurry cannot answer what comes next.
            let may_fold = scene.view.options.is_some_and(|options| options.may_fold);
            return match key.command() {
                Key::Char('f') if may_fold => Reaction::Ignored,
                Key::Char('f' | 'c' | 'r' | 'b' | 'a' | '0'..='9') => Reaction::OutOfTurn,
                _ => Reaction::Ignored,
            };
        };
        if let Some(sizing) = &mut self.sizing {
            let outcome = sizing.press(key, at, seat);
            return self.after_sizing(outcome, scene.text);
        }
        self.open_sizing(BetSizeInput::opened_by(key, at, seat), at)
    }

    fn act(&self, intent: Intent, at: Instant) -> Reaction<Intent> {
        if self.delay.admits(at) { Reaction::Act(intent) } else { Reaction::TooSoon }
    }

    /// A call of half the stack or more must follow a pause, so that no key held down makes it.
    fn call(&mut self, options: LegalActions, at: Instant, text: Text) -> Reaction<Intent> {
        if 2 * options.to_call >= options.stack && !self.delay.admits_after_a_pause(at) {
            self.complain(text.look_first());
            return Reaction::Used;
        }
        self.act(Intent::Call, at)
    }

    fn open_sizing(&mut self, sizing: Option<BetSizeInput>, at: Instant) -> Reaction<Intent> {
        let Some(sizing) = sizing else { return Reaction::Ignored };
        if !self.delay.admits(at) {
            return Reaction::TooSoon;
        }
        self.sizing = Some(sizing);
        self.mistake = None;
        Reaction::Used
    }

    fn after_sizing(&mut self, outcome: wager::Outcome, text: Text) -> Reaction<Intent> {
        match outcome {
            wager::Outcome::Open => self.mistake = None,
            wager::Outcome::Cancelled => {
                self.sizing = None;
                self.mistake = None;
            }
            wager::Outcome::Chosen(Ok(intent)) => return Reaction::Act(intent),
            wager::Outcome::Chosen(Err(cause)) => self.complain(words::misread(cause, text)),
        }
        Reaction::Used
    }

    /// The hint, if one is open. Returns what is left of `panel`.
    pub fn draw_hint(
        &self,
        scene: &Scene<'_, Poker>,
        panel: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        match (&self.hint, scene.view.seated()) {
            (Some(hint), Some((hand, _))) => Column::default().draw(
                &self.grid.blocks(&hand, Some(hint.options(scene.text)), hint.grids(), scene.text),
                panel,
                canvas,
            ),
            _ => panel,
        }
    }

    /// Three rows: the situation or what has gone wrong, the amount or the advice, and the bet sizes.
    pub fn draw(&self, scene: &Scene<'_, Poker>, areas: &Areas, canvas: &mut Canvas<'_>) {
        let Some((seat, _)) = scene.view.deciding() else { return };
        let rows: Vec<_> = areas.status.rows().collect();
        let mut situation = words::decision(scene.view, scene.text);
        if width(&situation) > rows[0].width {
            situation = words::price(seat, scene.text).unwrap_or(situation);
        }
        let advice = self.hint.as_ref().map(|hint| hint.remarks(scene.text)).unwrap_or_default();
        let (headline, style) = match (&self.mistake, advice.first()) {
            (Some(mistake), _) => (mistake, BAD),
            (None, Some(equity)) => (&equity.text, ACCENT),
            (None, None) => (&situation, if scene.is_asked { BOLD } else { PLAIN }),
        };
        canvas.put(rows[0].x, rows[0].y, headline, style);
        if let Some(sizing) = &self.sizing {
            sizing.draw(seat, rows[1], canvas);
        } else if let Some(source) = advice.get(1) {
            canvas.put(rows[1].x, rows[1].y, &source.text, PLAIN);
        }
        if scene.is_asked {
            wager::draw_presets(seat, rows[2], canvas);
        }
    }

    /// None unless an amount is being chosen.
    pub fn sizing_footer(&self, scene: &Scene<'_, Poker>) -> Option<Vec<CommandInfo>> {
        Some(self.sizing.as_ref()?.footer(scene.view.deciding()?.0, scene.text))
    }
}

fn answers(options: LegalActions, text: Text) -> Vec<Binding<Command>> {
    let call = match options.to_call {
        0 => text.key_check(),
        chips if chips == options.stack => text.key_call_all_in(in_bb(chips)),
        chips => text.key_call(in_bb(chips)),
    };
    let mut commands = vec![
        Binding::new(Command::Fold, text.key_fold()).key('f').shown_if(options.may_fold),
        Binding::new(Command::Call, call).key('c'),
    ];
    if options.raise.is_some() {
        let label = if options.raise_is_a_bet { text.key_bet() } else { text.key_raise() };
        commands.push(Binding::new(Command::Raise, label).key('r').key('b'));
    }
    commands
}
