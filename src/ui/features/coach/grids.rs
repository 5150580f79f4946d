//! The grids that go with a moment of a hand: the Pro's chart, and each seat's likely range.

use super::seat_names::read_seat;
use crate::poker::coach::{PreflopChart, RangeGrid};
use crate::poker::lookahead::HandReading;
use crate::poker::seat::Seat;
use crate::poker::starting_hand::StartingHand;
use crate::poker::view::View;
use crate::ui::command::Binding;
use crate::ui::narrate::advice as words;
use crate::ui::page::Block;
use crate::ui::text::Text;

/// What a grid shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GridKind {
    /// What the Pro does here with each hand.
    Chart,
    LikelyRange(Seat),
}

/// They take solves to make.
pub struct SpotGrids {
    /// The viewer's own range is the last.
    grids: Vec<(GridKind, RangeGrid)>,
}

impl SpotGrids {
    /// The range of each seat that is still in.
    pub fn at(view: &View<'_>) -> Self {
        let (live, reading) = (view.table.betting().live, HandReading::at_the_decision(view.table));
        let seats = live.without(view.seat).iter().chain(live.has(view.seat).then_some(view.seat));
        let range =
            |seat| (GridKind::LikelyRange(seat), RangeGrid::of_range(&reading.range_of(seat)));
        Self { grids: seats.map(range).collect() }
    }

    /// The same, after the chart if it is before the flop.
    pub fn at_own_decision(view: &View<'_>) -> Self {
        let mut grids = Self::at(view).grids;
        if let Some(chart) = PreflopChart::at(view.table) {
            grids.insert(
                0,
                (GridKind::Chart, RangeGrid::of_chart(&chart, StartingHand::of(view.hole))),
            );
        }
        Self { grids }
    }

    /// Those that say something. A seat that has yet to act may hold anything.
    fn telling(&self, view: &View<'_>) -> Vec<GridKind> {
        let tells = |kind: &GridKind| match *kind {
            GridKind::Chart => true,
            GridKind::LikelyRange(seat) => view.table.log().iter().any(|it| it.spot.seat == seat),
        };
        self.grids.iter().map(|&(kind, _)| kind).filter(tells).collect()
    }

    pub fn chart<'a>(&self, view: &View<'_>, text: Text) -> Option<Block<'a>> {
        self.block(GridKind::Chart, view, text)
    }

    fn block<'a>(&self, kind: GridKind, view: &View<'_>, text: Text) -> Option<Block<'a>> {
        let (_, grid) = self.grids.iter().find(|it| it.0 == kind)?;
        let own = Some(StartingHand::of(view.hole));
        let (title, own) = match kind {
            GridKind::Chart => (text.chart_for(words::chart_title(view.table, text)?), own),
            GridKind::LikelyRange(seat) => {
                (words::range_title(view, seat, grid, text), own.filter(|_| seat == view.seat))
            }
        };
        Some(Block::HandGrid { title, grid: Box::new(grid.clone()), own })
    }
}

/// Which grid the player has asked for. Until they ask, the first is shown if there is room.
#[derive(Clone, Copy, Default)]
pub struct GridChoice(Option<GridKind>);

impl GridChoice {
    pub fn binding<Command: Clone + 'static>(
        command: fn(String) -> Command,
        text: Text,
    ) -> Binding<Command> {
        Binding::with_text(command, text.key_ranges()).key('g').words(["range", "レンジ"])
    }

    pub fn next(&mut self, view: &View<'_>, grids: Option<&SpotGrids>) {
        // The first may be on show already, so it comes last.
        let mut kinds = grids.map_or_else(Vec::new, |grids| grids.telling(view));
        let first = usize::from(!kinds.is_empty());
        kinds.rotate_left(first);
        let next = kinds.iter().position(|&kind| Some(kind) == self.0).map_or(0, |at| at + 1);
        self.0 = kinds.get(next).copied();
    }

    /// Goes to the range of the seat that is `typed`, or else to the next grid.
    pub fn choose(
        &mut self,
        typed: &str,
        view: &View<'_>,
        grids: Option<&SpotGrids>,
        text: Text,
    ) -> Result<(), String> {
        if typed.is_empty() {
            self.next(view, grids);
            return Ok(());
        }
        let seat = read_seat(typed, view.table.setup(), text)?;
        if !view.table.betting().live.has(seat) {
            return Err(text.seat_has_folded(view.table.setup().name_of(seat)));
        }
        self.0 = Some(GridKind::LikelyRange(seat));
        Ok(())
    }

    /// The `options`, if there is advice, and the grid. One that was asked for goes before all else.
    pub fn blocks<'a>(
        self,
        view: &View<'_>,
        options: Option<Block<'a>>,
        grids: Option<&SpotGrids>,
        text: Text,
    ) -> Vec<Block<'a>> {
        let mut blocks = Vec::from_iter(options);
        let Some(grids) = grids else { return blocks };
        if let Some(chosen) = self.0.and_then(|kind| grids.block(kind, view, text)) {
            return vec![Block::IfRoom(blocks), chosen];
        }
        let first = grids.telling(view).first().and_then(|&kind| grids.block(kind, view, text));
        blocks.push(Block::IfRoom(Vec::from_iter(first)));
        blocks
    }
}
