//! The choice of a drill with fresh cards.

use super::drill::DrillPage;
use crate::name::Name;
use crate::poker::coach::{DrillKind, SpotKind};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::narrate::advice::drill_kind;
use crate::ui::page::{Block, Page};

/// For the player with this name.
pub struct DrillMenu(pub Name);

impl Feature for DrillMenu {
    type Command = DrillKind;

    fn commands(&self, context: &UiContext) -> Vec<Binding<DrillKind>> {
        let after_the_flop = SpotKind::after_the_flop().into_iter().map(Some).chain([None]);
        let kinds =
            [DrillKind::Preflop(None)].into_iter().chain(after_the_flop.map(DrillKind::Postflop));
        let item = |(number, kind): (usize, DrillKind)| {
            let label = drill_kind(&kind, context.text());
            Binding::new(kind, label)
                .words([number.to_string()])
                .in_menu("", String::new())
                .default_if(number == 1)
        };
        (1..).zip(kinds).map(item).collect()
    }

    fn apply(&mut self, kind: DrillKind, _: &mut UiContext) -> Outcome {
        Outcome::open(DrillPage::new(kind, self.0.clone()))
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        Page::new(context.text().drills(), vec![Block::Menu])
    }
}
