//! A spot that is being set up, and the rows of its form.

use rand::seq::IndexedRandom;

use crate::cards::{Card, CardSet, joined};
use crate::input::fold;
use crate::poker::pro::PreflopLine;
use crate::poker::range::Range;
use crate::poker::seat::Seat;
use crate::poker::solver::BetSize::Pot;
use crate::poker::solver::{
    ACCURACIES, BetSizes, CHIPS, Precision, RIVER, Rake, SizeError, SizeLists, SolveConfig,
    SolveError, SolverSeat, TreeConfig,
};
use crate::store::solves::SolveRequest;
use crate::study::{SolveLimits, SolveRefusal};
use crate::ui::features::field::{Field, cycled};
use crate::ui::layout::clipped;
use crate::ui::narrate::cards;
use crate::ui::narrate::solver::{amount, combos};
use crate::ui::text::Text;

const USUAL_ACCURACY: f64 = 0.005;
/// The rows above the two ranges.
const ROWS_BEFORE_RANGES: usize = 4;
const BET_PRESETS: [&str; 7] = ["none", "33", "50", "75", "33,75", "50,100", "33,75,150"];
const RAISE_PRESETS: [&str; 6] = ["none", "allin", "60", "2.5x", "3x", "60,allin"];
const RAKE_PRESETS: [f64; 4] = [0.0, 0.025, 0.05, 0.1];
const ACCURACY_PRESETS: [f64; 6] = [0.0005, 0.001, 0.003, 0.005, 0.01, 0.02];

pub struct Draft {
    line: PreflopLine,
    pub request: SolveRequest,
    pub limits: SolveLimits,
    /// Once the player has set a size, the tree is no longer chosen for them.
    has_own_sizes: bool,
    /// Nor does choosing another line replace the ranges or the chips that they have given.
    has_own_range: [bool; 2],
    has_own_chips: bool,
    /// The bytes that it needs.
    pub verdict: Result<f64, SolveRefusal>,
}

impl Draft {
    pub fn new(limits: SolveLimits, accuracy: Option<f64>) -> Self {
        let board = Card::list(if limits.is_for_a_visitor { "Ks7d2c9h" } else { "Ks7d2c" })
            .unwrap_or_default();
        let tree = TreeConfig::new(1.0, 1.0, &BetSizes::default());
        let config =
            SolveConfig::new(&board, [Range(Vec::new()), Range(Vec::new())], tree, Precision::Half);
        let request = SolveRequest::new(config, ["OOP", "IP"], accuracy.unwrap_or(USUAL_ACCURACY));
        let mut draft = Self {
            line: PreflopLine::default(),
            request,
            limits,
            has_own_sizes: false,
            has_own_range: [false; 2],
            has_own_chips: false,
            verdict: Ok(0.0),
        };
        draft.follow_the_line();
        draft.check();
        draft
    }

    /// The spot of a solve, without its locks or any hand's real bets.
    pub fn of(request: &SolveRequest, limits: SolveLimits) -> Self {
        let [first, second] = &request.players;
        let line = format!("{first}-{second}").parse().or(format!("{second}-{first}").parse());
        let mut config = SolveConfig { locks: Vec::new(), ..request.config.clone() };
        config.tree.taken.clear();
        let mut draft = Self {
            line: line.unwrap_or_default(),
            request: SolveRequest { config, values_without_locks: None, ..request.clone() },
            limits,
            has_own_sizes: true,
            has_own_range: [true; 2],
            has_own_chips: true,
            verdict: Ok(0.0),
        };
        draft.check();
        draft
    }

    pub fn set_range(&mut self, seat: SolverSeat, range: Range) {
        self.has_own_range[seat] |= range != self.request.config.ranges[seat];
        self.request.config.ranges[seat] = range;
    }

    pub fn differs_from_the_pros(&self) -> bool {
        self.has_own_range.contains(&true) || self.has_own_chips
    }

    pub fn take_the_pros(&mut self) {
        (self.has_own_range, self.has_own_chips) = ([false; 2], false);
        self.follow_the_line();
        self.check();
    }

    fn tree(&mut self) -> &mut TreeConfig {
        &mut self.request.config.tree
    }

    fn follow_the_line(&mut self) {
        let responders = PreflopLine::responders_to(self.line.opener);
        if !responders.contains(&self.line.responder) {
            self.line.responder = Seat::BB;
        }
        let start = self.line.play();
        let mut config = self.request.config.clone();
        for seat in SolverSeat::BOTH.into_iter().filter(|&seat| !self.has_own_range[seat]) {
            config.ranges[seat] = start.ranges[seat].clone();
        }
        if !self.has_own_chips {
            (config.tree.pot, config.tree.stack) = (start.pot, start.stack);
        }
        self.request =
            SolveRequest::new(config, start.seats.map(|seat| seat.name()), self.request.accuracy);
    }

    /// It is called after any change.
    pub fn check(&mut self) {
        self.request.config.precision = Precision::for_accuracy(self.request.accuracy);
        if !self.has_own_sizes {
            self.set_full_sizes();
            *self.tree() = self.limits.quick_tree(&self.request.config);
        }
        self.verdict =
            self.limits.check(&self.request.config).map(|input| self.limits.bytes_for(&input));
    }

    fn set_full_sizes(&mut self) {
        let sizes =
            BetSizes { bets: vec![Pot(0.33), Pot(0.75)], raises: vec![Pot(0.6)], most_sized: None };
        self.tree().sizes.as_flattened_mut().fill(sizes);
    }

    /// Takes the smaller tree that a refusal names, or else has the tree chosen again.
    pub fn fit_the_tree(&mut self) {
        match self.verdict.clone() {
            Err(SolveRefusal::TooLarge(_, Some(smaller))) => *self.tree() = smaller.0,
            _ => self.has_own_sizes = false,
        }
        self.check();
    }

    pub fn row_of(seat: SolverSeat) -> usize {
        ROWS_BEFORE_RANGES + seat as usize
    }

    /// Whose range is in that row of the form.
    pub fn range_in(row: usize) -> Option<SolverSeat> {
        SolverSeat::BOTH.get(row.checked_sub(ROWS_BEFORE_RANGES)?).copied()
    }

    /// The seat from which the Pro never plays the line.
    pub fn seat_without_a_range(&self) -> Option<Seat> {
        let start = self.line.play();
        let is_missing = |&seat: &SolverSeat| {
            start.ranges[seat].0.is_empty() && self.request.config.ranges[seat].0.is_empty()
        };
        SolverSeat::BOTH.into_iter().find(is_missing).map(|seat| start.seats[seat])
    }

    pub fn fields(&self, text: Text) -> Vec<Field<Self>> {
        let tree = &self.request.config.tree;
        let mut fields = self.line_fields(text);
        fields.push(self.board_field(text));
        fields.extend(SolverSeat::BOTH.map(|seat| self.range_field(seat, text)));
        fields.push(chips_field(text.row_pot(), tree.pot, |draft| &mut draft.tree().pot, text));
        fields.push(chips_field(
            text.row_stack(),
            tree.stack,
            |draft| &mut draft.tree().stack,
            text,
        ));
        for street in self.request.config.first_street()..=RIVER {
            fields.extend(self.size_fields(street, text));
        }
        fields.extend([self.rake_field(text), self.accuracy_field(text)]);
        fields
    }

    fn line_fields(&self, text: Text) -> Vec<Field<Self>> {
        let PreflopLine { opener, responder, raises } = self.line;
        let name = |_: Text, seat: Seat| seat.name().to_owned();
        fn put<V>(part: fn(&mut PreflopLine) -> &mut V) -> impl Fn(&mut Draft, V) + Clone {
            move |draft, value| {
                *part(&mut draft.line) = value;
                draft.follow_the_line();
            }
        }
        let responders = PreflopLine::responders_to(opener);
        let fields = [
            Field::choice(
                text.row_opener(),
                opener,
                PreflopLine::openers(),
                name,
                put(|it| &mut it.opener),
                text,
            ),
            Field::choice(
                text.row_responder(),
                responder,
                responders,
                name,
                put(|it| &mut it.responder),
                text,
            ),
            Field::choice(
                text.row_kind_of_pot(),
                raises,
                &PreflopLine::RAISES,
                Text::kind_of_pot,
                put(|it| &mut it.raises),
                text,
            ),
        ];
        let story = match raises {
            1 => text.opens_and_is_called(opener.name(), responder.name()),
            2 => text.opens_and_calls(opener.name(), responder.name()),
            _ => text.opens_and_four_bets(opener.name(), responder.name()),
        };
        let effect = if self.differs_from_the_pros() {
            text.keeps_your_own()
        } else {
            text.fills_in_the_pros()
        };
        fields.map(|field| field.noting(format!("{story} {effect}"))).into()
    }

    fn board_field(&self, text: Text) -> Field<Self> {
        let board = &self.request.config.board;
        let deal = |draft: &mut Self, _| {
            let board = &mut draft.request.config.board;
            *board = Card::DECK.sample(&mut rand::rng(), board.len()).copied().collect();
            board[..3].sort_by(|one, other| other.cmp(one));
        };
        let set = move |draft: &mut Self, typed: &str| {
            let board = Card::list(&fold(typed))
                .map_err(|_| text.to_be_written_as(text.accepts_board()))?;
            if !(3..=5).contains(&board.len()) {
                return Err(text.unsolvable(&SolveError::Board(board.len())));
            }
            CardSet::distinct(board.iter().copied())
                .map_err(|card| text.unsolvable(&SolveError::Twice(card)))?;
            draft.request.config.board = board;
            Ok(())
        };
        Field::new(text.row_board(), cards(board), text.accepts_board(), deal, set)
            .typed_as(joined(board, ""))
    }

    fn range_field(&self, seat: SolverSeat, text: Text) -> Field<Self> {
        let range = &self.request.config.ranges[seat];
        let size = text.combos_of(&self.request.players[seat], combos(range.combos()));
        let value = clipped(&format!("{size}: {range}"), 38);
        let set = move |draft: &mut Self, typed: &str| {
            draft.set_range(seat, typed.parse().map_err(|cause| text.bad_range(&cause))?);
            Ok(())
        };
        Field::new(text.range_of(seat), value, text.accepts_a_range(), |_, _| {}, set)
            .typed_as(String::new())
    }

    fn size_fields(&self, street: usize, text: Text) -> [Field<Self>; 2] {
        type Put = fn(&mut TreeConfig, usize, SizeLists);
        let field = |label,
                     now: SizeLists,
                     accepts,
                     presets: &'static [&str],
                     read: fn(&str) -> Result<SizeLists, SizeError>,
                     put: Put| {
            let set = move |draft: &mut Self, typed: &str| {
                put(draft.tree(), street, read(typed).map_err(|cause| text.bad_size(&cause))?);
                draft.has_own_sizes = true;
                Ok(())
            };
            let current =
                presets.iter().copied().find(|&it| it == now.to_string()).unwrap_or(presets[0]);
            let step = move |draft: &mut Self, by| _ = set(draft, cycled(presets, current, by));
            Field::new(label, now.to_string(), accepts, step, set)
        };
        let tree = &self.request.config.tree;
        [
            field(
                text.street_bets(street),
                tree.bets(street),
                text.accepts_bets(),
                &BET_PRESETS,
                SizeLists::of_bets,
                TreeConfig::set_bets,
            ),
            field(
                text.street_raises(street),
                tree.raises(street),
                text.accepts_raises(),
                &RAISE_PRESETS,
                SizeLists::of_raises,
                TreeConfig::set_raises,
            ),
        ]
    }

    fn rake_field(&self, text: Text) -> Field<Self> {
        let Rake { share, cap } = self.request.config.tree.rake;
        let percent = amount(100.0 * share);
        let value = match cap {
            _ if share == 0.0 => text.no_rake(),
            Some(cap) => text.rake_with_a_cap(&percent, amount(cap)),
            None => format!("{percent}%"),
        };
        let step =
            move |draft: &mut Self, by| draft.tree().rake.share = cycled(&RAKE_PRESETS, share, by);
        let set = move |draft: &mut Self, typed: &str| {
            draft.tree().rake =
                read_rake(typed).ok_or_else(|| text.to_be_written_as(text.accepts_rake()))?;
            Ok(())
        };
        let typed = cap.map_or(percent.clone(), |cap| format!("{percent} {cap}"));
        Field::new(text.row_rake(), value, text.accepts_rake(), step, set).typed_as(typed)
    }

    fn accuracy_field(&self, text: Text) -> Field<Self> {
        let (now, finest) = (self.request.accuracy, self.limits.finest_accuracy());
        let accepts = move || text.accepts_accuracy(amount(100.0 * finest));
        let step =
            move |draft: &mut Self, by| draft.request.accuracy = cycled(&ACCURACY_PRESETS, now, by);
        let set = move |draft: &mut Self, typed: &str| {
            let percent =
                read_number(typed).filter(|it| ACCURACIES.contains(it) && it / 100.0 >= finest);
            draft.request.accuracy =
                percent.ok_or_else(|| text.to_be_written_as(accepts()))? / 100.0;
            Ok(())
        };
        Field::new(text.row_accuracy(), format!("{}%", amount(100.0 * now)), accepts(), step, set)
    }
}

/// A unit after it is let pass.
pub fn read_number(typed: &str) -> Option<f64> {
    fold(typed).trim_end_matches(['%', 'b', ' ']).parse().ok()
}

fn read_rake(typed: &str) -> Option<Rake> {
    let typed = fold(typed);
    let words: Vec<_> = typed.split_whitespace().filter(|&word| word != "cap").collect();
    let (percent, cap) = match words[..] {
        ["none" | "なし"] => (0.0, None),
        [percent] => (read_number(percent)?, None),
        [percent, cap] => (
            read_number(percent)?,
            Some(read_number(cap).filter(|&cap| (0.0..=*CHIPS.end()).contains(&cap))?),
        ),
        _ => return None,
    };
    Rake::PERCENTAGES.contains(&percent).then_some(Rake { share: percent / 100.0, cap })
}

fn chips_field(
    label: String,
    now: f64,
    chips: fn(&mut Draft) -> &mut f64,
    text: Text,
) -> Field<Draft> {
    let step = move |draft: &mut Draft, by| {
        let next = now + by as f64;
        if CHIPS.contains(&next) {
            *chips(draft) = next;
            draft.has_own_chips = true;
        }
    };
    let set = move |draft: &mut Draft, typed: &str| {
        let refusal = || text.to_be_written_as(text.accepts_range(CHIPS.start(), CHIPS.end()));
        *chips(draft) = read_number(typed).filter(|it| CHIPS.contains(it)).ok_or_else(refusal)?;
        draft.has_own_chips = true;
        Ok(())
    };
    Field::new(label, amount(now), text.accepts_chips(), step, set)
}
