//! The form that fixes what some hands do at one decision.

use std::cell::RefCell;
use std::rc::Rc;

use super::draft::read_number;
use crate::cards::Card;
use crate::input::fold;
use crate::poker::hand_kind::HandKind;
use crate::poker::range::Range;
use crate::poker::solver::{HandGroup, Line, LockedHand, RangeReport};
use crate::study::SolveSession;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::features::field::{Field, FormCommand, form};
use crate::ui::key::Key;
use crate::ui::layout::{clipped, percent};
use crate::ui::narrate::solver::{actions, combos, refusal, standing};
use crate::ui::page::{Note, Page, Tone};
use crate::ui::text::Text;

const SHARE_STEP: f32 = 0.1;

#[derive(Clone, PartialEq)]
pub enum ChosenHands {
    All,
    Kind(HandKind),
    Listed(Range),
}

/// Which hands are to be locked, and how they are to play.
struct LockDraft {
    range: RangeReport,
    board: Vec<Card>,
    hands: ChosenHands,
    shares: Vec<f32>,
}

pub struct LockForm {
    session: Rc<RefCell<SolveSession>>,
    line: Line,
    draft: LockDraft,
    selected: usize,
}

#[derive(Clone)]
pub enum Command {
    Lock,
    Change(FormCommand),
}

impl LockDraft {
    fn group(&self, hands: &ChosenHands) -> HandGroup<'_> {
        self.range.those(|cards| match hands {
            ChosenHands::All => true,
            ChosenHands::Kind(kind) => kind.includes(cards, &self.board),
            ChosenHands::Listed(range) => range.0.iter().any(|combo| combo.cards == cards),
        })
    }

    /// They start from what the solution does with them.
    fn choose(&mut self, hands: ChosenHands) {
        if let Some(shares) = self.group(&hands).strategy() {
            self.shares = shares;
        }
        self.hands = hands;
    }

    /// The other actions share the rest as they did, or evenly if they had nothing.
    fn set_share(&mut self, action: usize, share: f32) {
        let others = self.shares.len() as f32 - 1.0;
        if others == 0.0 {
            return;
        }
        self.shares[action] = 0.0;
        let rest: f32 = self.shares.iter().sum();
        for other in &mut self.shares {
            *other = (1.0 - share) * if rest > 1e-6 { *other / rest } else { 1.0 / others };
        }
        self.shares[action] = share;
    }

    fn hands_field(&self, text: Text) -> Field<Self> {
        let value = match &self.hands {
            ChosenHands::All => text.all_hands(),
            ChosenHands::Kind(kind) => text.hand_kind(*kind),
            ChosenHands::Listed(range) => clipped(&range.to_string(), 38),
        };
        let step = |draft: &mut Self, by: isize| {
            let mut choices = vec![ChosenHands::All];
            choices.extend(
                HandKind::ALL
                    .map(ChosenHands::Kind)
                    .into_iter()
                    .filter(|it| !draft.group(it).0.is_empty()),
            );
            let place = choices
                .iter()
                .position(|it| *it == draft.hands)
                .map_or(0, |place| place as isize + by);
            draft.choose(choices.swap_remove(place.rem_euclid(choices.len() as isize) as usize));
        };
        let set = move |draft: &mut Self, typed: &str| {
            let hands = read_hands(typed, text)?;
            if draft.group(&hands).0.is_empty() {
                return Err(text.no_such_hands());
            }
            draft.choose(hands);
            Ok(())
        };
        Field::new(text.row_hands(), value, text.accepts_hands(), step, set).typed_as(String::new())
    }
}

fn read_hands(typed: &str, text: Text) -> Result<ChosenHands, String> {
    let plain = |name: &str| fold(name).replace([' ', '-'], "").trim_end_matches('s').to_owned();
    let is_typed = |name: &dyn Fn(Text) -> String| {
        Text::ALL.into_iter().any(|text| plain(&name(text)) == plain(typed))
    };
    if is_typed(&Text::all_hands) {
        return Ok(ChosenHands::All);
    }
    match HandKind::ALL.into_iter().find(|&kind| is_typed(&|text| text.hand_kind(kind))) {
        Some(kind) => Ok(ChosenHands::Kind(kind)),
        None => typed.parse().map(ChosenHands::Listed).map_err(|cause| text.bad_range(&cause)),
    }
}

impl LockForm {
    /// `range` is that of the player to act at the end of `line`.
    pub fn new(
        session: Rc<RefCell<SolveSession>>,
        line: &Line,
        range: &RangeReport,
        hands: ChosenHands,
    ) -> Self {
        let actions = line.actions(&session.borrow().request.config.tree).len();
        let shares = vec![1.0 / actions as f32; actions];
        let mut draft = LockDraft {
            range: range.clone(),
            board: line.board.clone(),
            hands: ChosenHands::All,
            shares,
        };
        draft.choose(if draft.group(&hands).0.is_empty() { ChosenHands::All } else { hands });
        Self { session, line: line.clone(), draft, selected: 0 }
    }

    fn fields(&self, text: Text) -> Vec<Field<LockDraft>> {
        let share_field = |(action, name): (usize, String)| {
            let now = self.draft.shares[action];
            let step = move |draft: &mut LockDraft, by| {
                draft.set_share(
                    action,
                    (((now / SHARE_STEP).round() + by as f32) * SHARE_STEP).clamp(0.0, 1.0),
                );
            };
            let set = move |draft: &mut LockDraft, typed: &str| {
                let share = read_number(typed).filter(|it| (0.0..=100.0).contains(it));
                draft.set_share(
                    action,
                    share.ok_or_else(|| text.to_be_written_as(text.accepts_percent()))? as f32
                        / 100.0,
                );
                Ok(())
            };
            Field::new(name, percent(now.into()), text.accepts_percent(), step, set)
        };
        let names = actions(&self.line, &self.session.borrow().request.config.tree, text);
        [self.draft.hands_field(text)]
            .into_iter()
            .chain(names.into_iter().enumerate().map(share_field))
            .collect()
    }

    fn lock(&self, text: Text) -> Outcome {
        let mut session = self.session.borrow_mut();
        let mut config = session.request.config.clone();
        let hands = self.draft.group(&self.draft.hands).0.into_iter();
        config.add_lock(
            self.line.steps(),
            hands
                .map(|it| LockedHand { cards: it.cards, shares: self.draft.shares.clone() })
                .collect(),
        );
        match session.solve_again(config) {
            Ok(()) => Outcome::Back,
            Err(cause) => Outcome::refuse(refusal(&cause, &session.request.config, text)),
        }
    }
}

impl Feature for LockForm {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let lock = Binding::new(Command::Lock, text.key_lock_and_solve())
            .key(Key::Enter)
            .words(["lock", "固定"]);
        let of_the_row = self.fields(text)[self.selected].commands(text);
        [lock]
            .into_iter()
            .chain(of_the_row.into_iter().map(|binding| binding.map(Command::Change)))
            .collect()
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let Command::Change(change) = command else { return self.lock(context.text()) };
        let changed = self.fields(context.text())[self.selected].apply(&change, &mut self.draft);
        changed.map_or_else(Outcome::refuse, |()| Outcome::Stay)
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let (fields, request) = (self.fields(text), &self.session.borrow().request);
        let size = combos(self.draft.group(&self.draft.hands).combos());
        Page {
            subtitle: standing(&self.line, request, text),
            status: vec![
                Note::new(text.lock_explained(size), Tone::Plain),
                Note::new(fields[self.selected].accepts.clone(), Tone::Faint),
            ],
            ..Page::new(
                text.lock_title(&request.players[self.line.state.to_act]),
                vec![form(&fields, self.selected)],
            )
        }
    }

    fn select(&mut self, row: usize) {
        self.selected = row;
    }
}
