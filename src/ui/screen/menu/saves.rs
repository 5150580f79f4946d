//! The list of unfinished games.

use std::time::Instant;

use super::draw_row;
use crate::driver::AnySession;
use crate::store::save::{Listing, Save};
use crate::ui::narrate;
use crate::ui::screen::canvas::{Canvas, centred, hint};
use crate::ui::screen::context::Context;
use crate::ui::screen::games::playing;
use crate::ui::screen::input::{Key, moved};
use crate::ui::screen::navigation::{Screen, Transition};

pub struct Saves {
    listings: Vec<Listing>,
    cursor: usize,
    is_confirming: bool,
}

impl Saves {
    pub fn new(context: &Context) -> Self {
        Self { listings: context.home.saves().0, cursor: 0, is_confirming: false }
    }

    fn resume(&self, index: usize, context: &mut Context) -> Transition {
        let Some(listing) = self.listings.get(index) else { return Transition::Back };
        let session = AnySession::resume(listing, &context.venue())
            .inspect_err(|trouble| context.warn_again(trouble));
        session.map_or(Transition::Stay, |session| Transition::Replace(playing(session, context)))
    }

    fn delete(&mut self, context: &mut Context) {
        let path = &self.listings[self.cursor].path;
        let removed = Save::open(path)
            .and_then(|save| save.remove().map_err(crate::store::Problem::unwritable));
        let _ = removed.inspect_err(|problem| context.warn_again(&problem.clone().with(path)));
        *self = Self::new(context);
    }
}

impl Screen for Saves {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        let (text, lines) = (canvas.text, narrate::saves(&self.listings, canvas.text));
        canvas.header(&text.resume(), &text.resume_pitch(lines.len()));
        if lines.is_empty() {
            canvas.dialog("", &[text.nothing_to_resume()]);
            return canvas.keys(&[hint("q", text.key_back())]);
        }
        let area = centred(canvas.body(), 74, canvas.body().height - 2);
        let top = (self.cursor + 1).saturating_sub(area.height.into());
        area.rows()
            .zip(lines.iter().enumerate().skip(top))
            .for_each(|(row, (index, line))| draw_row(line, index, self.cursor, row, canvas));
        if self.is_confirming {
            canvas.dialog("", &[lines[self.cursor].clone(), text.discard_save()]);
            return canvas.keys(&[hint("y", text.key_yes()), hint("n", text.key_no())]);
        }
        canvas.keys(&[
            hint("↑↓", text.key_move()),
            hint("Enter", text.key_choose()),
            hint("d", text.key_delete()),
            hint("q", text.key_back()),
        ]);
    }

    fn press(&mut self, key: Key, _: Instant, context: &mut Context) -> Transition {
        match (std::mem::take(&mut self.is_confirming), key.command()) {
            (true, Key::Char('y')) => self.delete(context),
            (true, _) => {}
            (_, Key::Enter) => return self.resume(self.cursor, context),
            (_, Key::Pick(index)) => return self.resume(index, context),
            (_, Key::Esc | Key::Char('q')) => return Transition::Back,
            (_, Key::Char('d')) => self.is_confirming = !self.listings.is_empty(),
            _ => self.cursor = moved(self.cursor, key.rows().unwrap_or(0), self.listings.len()),
        }
        Transition::Stay
    }
}
