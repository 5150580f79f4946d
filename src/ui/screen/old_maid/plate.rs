//! One seat at the table: its name, face, cards, points, and where it likes to draw.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::areas::Scale;
use super::head::{self, Mood};
use crate::ui::layout::clipped;
use crate::ui::page::Character;
use crate::ui::screen::canvas::{Canvas, centre_of, width};
use crate::ui::screen::theme::{
    self, ASH, BLACK, BLUE, BOLD, CHARCOAL, CORAL, GOLD, MINT, NAVY, PLAIN, WHITE,
};
use crate::ui::text::Text;

const GROUND: Style = PLAIN.fg(WHITE).bg(CHARCOAL);

#[derive(Clone, Copy)]
pub enum Fate {
    /// In this place, from 1.
    Out(usize),
    Lost,
}

impl Fate {
    fn words(self, text: Text) -> String {
        match self {
            Self::Out(place) => text.out_as(place),
            Self::Lost => text.left_with_it(),
        }
    }

    fn style(self) -> Style {
        GROUND.patch(BOLD).fg(if let Self::Lost = self { CORAL } else { MINT })
    }
}

pub struct Plate {
    pub character: Character,
    pub name: String,
    pub mood: Mood,
    pub cards: usize,
    /// What stands in place of its cards, once its round is over.
    pub fate: Option<Fate>,
    /// These two are empty until there is something to say.
    pub points: String,
    pub leaning: String,
    pub is_to_act: bool,
}

impl Plate {
    fn name_style(&self, canvas: &Canvas<'_>) -> Style {
        if self.is_to_act { theme::block(BLACK, GOLD, &canvas.display) } else { GROUND.patch(BOLD) }
    }

    pub fn draw(&self, area: Rect, scale: Scale, canvas: &mut Canvas<'_>) {
        canvas.fill(area, GROUND);
        let style = self.name_style(canvas);
        canvas.fill(Rect { height: 1, ..area }, style);
        canvas.put_centred(centre_of(area), area.y, &clipped(&self.name, area.width.into()), style);
        let at = Position::new(area.x + 1, area.y + 1);
        head::draw(self.character, self.mood, at, scale, GROUND, canvas);

        let left = at.x + head::size(scale).width + 1;
        let rest = Rect::new(left, at.y, area.right() - left, area.height - 1);
        let last_row = rest.bottom() - 1;
        match self.fate {
            Some(fate) => {
                canvas.put(left, at.y + scale.pick(0, 2), &fate.words(canvas.text), fate.style());
            }
            None => self.draw_fan(rest, scale, canvas),
        }
        canvas.put_right(rest.right() - scale.pick(0, 1), last_row - 1, &self.points, GROUND);
        canvas.put(left, last_row, &self.leaning, GROUND.fg(ASH));
    }

    /// The middle cards stand higher, as in a hand.
    fn draw_fan(&self, area: Rect, scale: Scale, canvas: &mut Canvas<'_>) {
        if self.cards == 0 {
            return;
        }
        let room = usize::from(area.width - scale.pick(6, 5));
        let shown = self.cards.min(room);
        let columns = (room / shown).min(scale.pick(2, 4));
        let rows = scale.pick(2, 4);
        for card in 0..shown {
            let x = area.x + (card * columns) as u16;
            let is_outer = shown > 2 && (card == 0 || card == shown - 1);
            let color = if card % 2 == 0 { BLUE } else { NAVY };
            for row in 0..rows {
                let (face, style) = match (canvas.display.color, is_outer && row == 0) {
                    (true, true) => ("▄".repeat(columns), GROUND.fg(color)),
                    (true, false) => (format!("{:columns$}", "▏"), PLAIN.fg(WHITE).bg(color)),
                    (false, true) => continue,
                    (false, false) => (format!("{:░<columns$}", "│"), PLAIN),
                };
                canvas.put(x, area.y + scale.pick(0, 1) + row, &face, style);
            }
        }
        let count = format!("×{}", self.cards);
        canvas.put_right(
            area.right() - scale.pick(0, 1),
            area.y + scale.pick(0, 1),
            &count,
            GROUND.patch(BOLD),
        );
    }

    /// For the near seat, whose cards are on the felt.
    pub fn draw_in_a_row(&self, row: Rect, canvas: &mut Canvas<'_>) {
        let name = format!(" {} {} ", self.mood.in_a_line(), self.name);
        let fate = self.fate.map_or(String::new(), |fate| fate.words(canvas.text));
        let facts = [&self.points, &self.leaning, &fate].into_iter().filter(|it| !it.is_empty());
        let facts = facts.fold(String::new(), |facts, fact| format!("{facts} {fact} "));
        let left = centre_of(row) - (width(&name) + width(&facts)) / 2;
        let style = self.name_style(canvas);
        let end = canvas.put(left, row.y, &name, style);
        canvas.put(end, row.y, &facts, GROUND);
    }
}
