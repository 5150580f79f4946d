//! Changes a range on the grid, or takes one from text or from a file.

use std::cell::RefCell;
use std::rc::Rc;

use super::cursor::{CursorMove, GridCursor, HAND_WORD};
use super::draft::Draft;
use super::start::copy_out;
use crate::input::typed_path;
use crate::poker::range::Range;
use crate::poker::solver::SolverSeat;
use crate::poker::starting_hand::{COMBOS, StartingHand, combo_index};
use crate::store::read_users_file;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome, Visibility};
use crate::ui::key::Key;
use crate::ui::layout::percent;
use crate::ui::narrate::file_error;
use crate::ui::narrate::solver::combos;
use crate::ui::page::{Block, FigureCell, FigureGrid, Note, Page, Shade, Tone};
use crate::ui::text::Text;

const WEIGHT_STEP: f32 = 0.25;

pub struct RangeEditor {
    draft: Rc<RefCell<Draft>>,
    seat: SolverSeat,
    range: Range,
    cursor: GridCursor,
}

#[derive(Clone)]
pub enum Command {
    Cursor(CursorMove),
    Toggle,
    Weigh(f32),
    Replace(String),
    Add(String),
    Clear,
    ReadFile(String),
    Copy,
}

impl RangeEditor {
    pub fn new(draft: Rc<RefCell<Draft>>, seat: SolverSeat) -> Self {
        let range = draft.borrow().request.config.ranges[seat].clone();
        Self { draft, seat, range, cursor: GridCursor::default() }
    }

    /// By [`StartingHand::index`]: the mean of its combinations' weights.
    fn weights(&self) -> [f32; StartingHand::COUNT] {
        let mut sums = [0.0; StartingHand::COUNT];
        for combo in &self.range.0 {
            sums[StartingHand::of(combo.cards).index()] += combo.weight;
        }
        StartingHand::all().for_each(|hand| sums[hand.index()] /= hand.combo_count() as f32);
        sums
    }

    fn weigh(&mut self, change: impl FnOnce(f32) -> f32) {
        let (old, hand) = (self.range.weights(), self.cursor.0);
        let weight = change(self.weights()[hand.index()]).clamp(0.0, 1.0);
        self.range = Range::from_weights(|cards| {
            if StartingHand::of(cards) == hand { weight } else { old[combo_index(cards)] }
        });
    }

    fn change(&mut self, command: Command, text: Text) -> Result<(), String> {
        let read = |typed: &str| typed.parse::<Range>().map_err(|cause| text.bad_range(&cause));
        match command {
            Command::Cursor(step) => self.cursor.apply(&step, text)?,
            Command::Toggle => self.weigh(|weight| f32::from(weight == 0.0)),
            Command::Weigh(by) => {
                self.weigh(|weight| ((weight + by) / WEIGHT_STEP).round() * WEIGHT_STEP)
            }
            Command::Replace(typed) => self.range = read(&typed)?,
            Command::Add(typed) => {
                let mut weights = self.range.weights();
                read(&typed)?.0.iter().for_each(|it| weights[combo_index(it.cards)] = it.weight);
                self.range = Range::from_weights(|cards| weights[combo_index(cards)]);
            }
            Command::Clear => self.range.0.clear(),
            Command::ReadFile(typed) => {
                // A terminal puts quotes round a file that is dragged onto it.
                let content = read_users_file(&typed_path(&typed));
                self.range = read(&content.map_err(|cause| file_error(&cause, text))?)?;
            }
            Command::Copy => {}
        }
        Ok(())
    }
}

impl Feature for RangeEditor {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let ask = |binding: Binding<Command>| {
            binding.asking(
                format!("{} ({})", text.which_range(), text.accepts_a_range()),
                String::new(),
            )
        };
        let mut commands: Vec<_> =
            GridCursor::commands(text).into_iter().map(|it| it.map(Command::Cursor)).collect();
        commands.extend([
            Binding::new(Command::Toggle, text.key_toggle())
                .key(Key::Enter)
                .words(["toggle", "切替"]),
            Binding::new(Command::Weigh(WEIGHT_STEP), text.key_weight())
                .key('+')
                .key('=')
                .words(["heavier", "増やす"]),
            Binding::new(Command::Weigh(-WEIGHT_STEP), text.key_weight())
                .key('-')
                .words(["lighter", "減らす"]),
            ask(Binding::with_text(Command::Replace, text.key_type())
                .key('e')
                .words(["set", "入力"]))
            .catch_all(),
            ask(Binding::with_text(Command::Add, text.key_add_hands())
                .key('a')
                .words(["add", "追加"])),
            Binding::new(Command::Clear, text.key_clear()).key('x').words(["clear", "全消去"]),
            Binding::new(Command::Copy, text.key_copy_range()).key('y').words(["copy", "コピー"]),
        ]);
        if !context.visiting.is_on_a_host() {
            let file = Binding::with_text(Command::ReadFile, text.key_from_a_file()).key('f');
            commands
                .push(file.words(["file", "ファイル"]).asking(text.which_file(), String::new()));
        }
        commands
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        match command {
            Command::Copy => copy_out(&self.range, context),
            change => {
                self.change(change, context.text()).map_or_else(Outcome::refuse, |()| Outcome::Stay)
            }
        }
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let weights = self.weights();
        let cell = |&weight: &f32| {
            (weight > 0.0).then(|| FigureCell {
                figure: format!("{:.0}", 100.0 * weight),
                in_words: percent(weight.into()),
                shades: vec![(Shade::Held, weight), (Shade::Blank, 1.0 - weight)],
            })
        };
        let size = self.range.combos();
        let grid = FigureGrid {
            title: text.range_size(combos(size), percent(size / COMBOS as f64)),
            cells: weights.iter().map(cell).collect(),
            has_names: true,
            word_for_a_click: HAND_WORD,
            cursor: self.cursor.0,
            key: Vec::new(),
        };
        let weight = text.weight_of(self.cursor.0, percent(weights[self.cursor.0.index()].into()));
        let title = text.range_editor(&self.draft.borrow().request.players[self.seat]);
        Page {
            status: vec![Note::new(weight, Tone::Plain)],
            ..Page::new(title, vec![Block::FigureGrid(Box::new(grid))])
        }
    }

    fn visibility_changed(&mut self, visibility: Visibility, _: &mut UiContext) {
        if visibility == Visibility::Closed {
            let mut draft = self.draft.borrow_mut();
            draft.set_range(self.seat, self.range.clone());
            draft.check();
        }
    }
}
