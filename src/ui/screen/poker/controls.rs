//! Turns a seated player's keys into intents, and shows what they are choosing between.

use std::time::Instant;

use ratatui::layout::Rect;

use super::areas::Areas;
use super::coach::{AdvicePanel, Consultation};
use super::wager::{self, Sizing};
use crate::poker::in_bb;
use crate::poker::league::{Intent, LegalActions};
use crate::poker::view::View;
use crate::room::poker::Poker;
use crate::ui::gate::Gate;
use crate::ui::narrate::poker as words;
use crate::ui::screen::canvas::{Canvas, Hint, hint, width};
use crate::ui::screen::input::Key;
use crate::ui::screen::stage::{Reaction, Scene};
use crate::ui::screen::theme::{ACCENT, BAD, BOLD, PLAIN};
use crate::ui::text::Text;

/// One turn of one hand.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Decision {
    table: u64,
    actions: usize,
}

pub struct Controls {
    /// What the player is being asked about.
    decision: Option<Decision>,
    /// Closed by each new hand and each new decision.
    gate: Gate,
    sizing: Option<Sizing>,
    hint: Option<Consultation>,
    advice_panel: AdvicePanel,
    mistake: Option<String>,
}

impl Controls {
    pub fn new() -> Self {
        Self {
            decision: None,
            gate: Gate::closed_now(),
            sizing: None,
            hint: None,
            advice_panel: AdvicePanel::default(),
            mistake: None,
        }
    }

    pub fn begin_hand(&mut self) {
        self.gate = Gate::closed_now();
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
            let gate = if decision.is_some() { Gate::closed_now() } else { self.gate };
            *self = Self { decision, gate, ..Self::new() };
        }
        if let Some(hint) = &mut self.hint {
            hint.update();
        }
    }

    pub fn press(&mut self, key: Key, at: Instant, scene: &Scene<'_, Poker>) -> Reaction<Intent> {
        if key.command() == Key::Char('p') && scene.holds_everyone && !self.is_sizing() {
            return Reaction::Pause;
        }
        let Some((hand, options)) = scene.view.seated().filter(|_| scene.is_asked) else {
            return self.press_out_of_turn(key, at, scene);
        };
        if let Some(sizing) = &mut self.sizing {
            let outcome = sizing.press(key, at, &hand);
            return self.after_sizing(outcome, scene.text);
        }
        match key.command() {
            Key::Char('t') if scene.holds_everyone => self.toggle_hint(&hand, scene),
            Key::Char('g') if self.hint.is_some() => {
                self.advice_panel.next_grid();
                Reaction::Used
            }
            Key::Char('c') => self.call(options, at, scene.text),
            Key::Char('f') => self.act(Intent::Fold, at),
            _ => self.open_sizing(key, &hand, at),
        }
    }

    /// The keys that answer never skip, so that tapping one to hurry cannot answer what comes next.
    fn press_out_of_turn(
        &self,
        key: Key,
        at: Instant,
        scene: &Scene<'_, Poker>,
    ) -> Reaction<Intent> {
        let may_fold = scene.view.options.is_some_and(|options| options.may_fold);
        match key.command() {
            Key::Char('f') if may_fold => self.act(Intent::Fold, at),
            Key::Char('f' | 'c' | 'r' | 'b' | 'a' | '0'..='9') => Reaction::OutOfTurn,
            _ => Reaction::Ignored,
        }
    }

    fn act(&self, intent: Intent, at: Instant) -> Reaction<Intent> {
        if self.gate.admits(at) { Reaction::Act(intent) } else { Reaction::TooSoon }
    }

    /// A call of half the stack or more must follow a pause, so that no key held down makes it.
    fn call(&mut self, options: LegalActions, at: Instant, text: Text) -> Reaction<Intent> {
        if 2 * options.to_call >= options.stack && !self.gate.admits_after_a_pause(at) {
            self.complain(text.look_first());
            return Reaction::Used;
        }
        self.act(Intent::Call, at)
    }

    fn toggle_hint(&mut self, hand: &View<'_>, scene: &Scene<'_, Poker>) -> Reaction<Intent> {
        self.hint = self.hint.is_none().then(|| Consultation::new(hand, None, scene.waker));
        Reaction::Used
    }

    fn open_sizing(&mut self, key: Key, hand: &View<'_>, at: Instant) -> Reaction<Intent> {
        let Some(sizing) = Sizing::opened_by(key, at, hand) else { return Reaction::Ignored };
        if !self.gate.admits(at) {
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
            (Some(hint), Some((hand, _))) => {
                self.advice_panel.draw(&hand, Some(hint), panel, 0, canvas)
            }
            _ => panel,
        }
    }

    /// Three rows: the situation or what has gone wrong, the amount or the advice, and the bet sizes.
    pub fn draw(&self, scene: &Scene<'_, Poker>, areas: &Areas, canvas: &mut Canvas<'_>) {
        let Some((hand, _)) = scene.view.seated() else { return };
        let rows: Vec<_> = areas.status.rows().collect();
        let mut situation = words::situation(&hand, scene.text);
        if width(&situation) > rows[0].width {
            situation = words::price(&hand, scene.text).unwrap_or(situation);
        }
        let advice = self.hint.as_ref().map(|hint| hint.remarks(&hand, scene.text));
        let (headline, style) = match (&self.mistake, &advice) {
            (Some(mistake), _) => (mistake, BAD),
            (None, Some([equity, _])) => (equity, ACCENT),
            (None, None) => (&situation, if scene.is_asked { BOLD } else { PLAIN }),
        };
        canvas.put(rows[0].x, rows[0].y, headline, style);
        if let Some(sizing) = &self.sizing {
            sizing.draw(&hand, rows[1], canvas);
        } else if let Some([_, source]) = &advice {
            canvas.put(rows[1].x, rows[1].y, source, PLAIN);
        }
        if scene.is_asked {
            wager::draw_presets(&hand, rows[2], canvas);
        }
    }

    pub fn keys(&self, scene: &Scene<'_, Poker>) -> Vec<Hint> {
        let text = scene.text;
        let mut keys = match (scene.view.seated(), &self.sizing) {
            (Some((hand, _)), Some(sizing)) => return sizing.keys(&hand, text),
            (Some((_, options)), None) if scene.is_asked => keys_in_turn(options, text),
            (Some((_, options)), None) if options.may_fold => vec![hint("f", text.key_fast_fold())],
            _ => Vec::new(),
        };
        if scene.holds_everyone {
            if scene.is_asked {
                let label =
                    if self.hint.is_some() { text.key_hide_hint() } else { text.key_hint() };
                keys.push(hint("t", label));
            }
            if self.hint.is_some() {
                keys.push(hint("g", text.key_ranges()));
            }
            keys.push(hint("p", text.key_pause()));
        }
        keys
    }
}

fn keys_in_turn(options: LegalActions, text: Text) -> Vec<Hint> {
    let mut keys = Vec::new();
    if options.may_fold {
        keys.push(hint("f", text.key_fold()));
    }
    let call = match options.to_call {
        0 => text.key_check(),
        chips if chips == options.stack => text.key_call_all_in(in_bb(chips)),
        chips => text.key_call(in_bb(chips)),
    };
    keys.push(hint("c", call));
    if options.raise.is_some() {
        keys.push(hint(
            "r",
            if options.raise_is_a_bet { text.key_bet() } else { text.key_raise() },
        ));
    }
    keys
}
