//! The tour's notebook: what has been seen of each rival, and what has been proved.

use crate::old_maid::Face;
use crate::old_maid::tour::{TABLES, Tour};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::{Key, moved};
use crate::ui::narrate::rivals;
use crate::ui::page::{Block, Character, Note, Page, Portrait, Tone};
use crate::ui::text::Text;

pub struct Notebook {
    pub tour: Tour,
    /// One that is open.
    pub table: usize,
}

/// A table's rival, and as much of its tell as the player may be told.
pub fn portrait<'a>(tour: &Tour, table: usize, text: Text) -> Block<'a> {
    let (rival, notes) = (TABLES[table].rival, &tour.notes[table]);
    let name = text.rival_is(rivals::labelled(rival, text), text.who_is(rival));
    let mut lines = vec![Note::new(name, Tone::Strong)];
    if notes.is_proved {
        lines.push(Note::new(text.proved(rivals::giveaway(notes.giveaway, text)), Tone::Good));
    } else {
        lines.push(Note::new(text.disguise(TABLES[table].disguise), Tone::Plain));
    }
    if notes.deserves_a_hint() {
        lines.push(Note::new(rivals::hint(notes.giveaway, text), Tone::Accent));
    }
    let face = if notes.is_proved { Face::Worried } else { Face::Pleased };
    Block::Portrait(Portrait { character: Character::Rival(rival), face, lines })
}

impl Feature for Notebook {
    type Command = usize;

    fn commands(&self, context: &UiContext) -> Vec<Binding<usize>> {
        let open = self.tour.next_table().map_or(TABLES.len(), |next| next + 1);
        let turn = |by| Binding::new(moved(self.table, by, open), context.text().key_rival());
        vec![
            turn(-1).key(Key::Left).words(["prev", "前"]),
            turn(1).key(Key::Right).words(["next", "次"]),
        ]
    }

    fn apply(&mut self, table: usize, _: &mut UiContext) -> Outcome {
        self.table = table;
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let (text, sightings) = (context.text(), &self.tour.notes[self.table].sightings);
        let seen = if sightings.is_empty() {
            Block::text(text.no_sightings(), Tone::Faint)
        } else {
            Block::Sightings(sightings.clone())
        };
        let blocks = vec![
            portrait(&self.tour, self.table, text),
            Block::Heading(text.sightings_title()),
            seen,
        ];
        let title = format!("{} · {}", text.notebook(), text.rival(TABLES[self.table].rival));
        Page { help: Some(text.hunt_page()), ..Page::new(title, blocks) }
    }
}
