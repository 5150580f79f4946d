//! Where everything on the table goes.

use ratatui::layout::{Constraint, Layout, Position, Rect, Size};

use crate::old_maid::Seat;
use crate::ui::screen::canvas::{Canvas, centre_of};

const LOG_COLUMNS: u16 = 36;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Small,
    Large,
}

impl Scale {
    pub fn of(canvas: &Canvas<'_>) -> Self {
        if canvas.is_roomy() && canvas.body().height >= 38 { Self::Large } else { Self::Small }
    }

    /// Whichever of the two is for this scale.
    pub fn pick<T>(self, small: T, large: T) -> T {
        if self == Self::Small { small } else { large }
    }

    pub fn card(self) -> Size {
        self.pick(Size::new(5, 3), Size::new(7, 5))
    }

    fn plate(self) -> Size {
        self.pick(Size::new(21, 4), Size::new(31, 8))
    }
}

pub struct Areas {
    pub scale: Scale,
    pub felt: Rect,
    /// The seat that is nearest the viewer.
    pub near: Seat,
    /// Going round from the seat after that.
    plates: Vec<Rect>,
    /// The felt that no plate covers, above the near hand.
    pub middle: Rect,
    /// The cards that are being drawn from, and the near seat's. Each has two rows free above it, and
    /// one below.
    pub far_hand: Rect,
    pub near_hand: Rect,
    pub pile: Rect,
    pub near_plate: Rect,
    pub caption: Rect,
    pub log: Option<Rect>,
}

impl Areas {
    pub fn of(seats: usize, near: Seat, canvas: &Canvas<'_>) -> Self {
        use Constraint::{Fill, Length};
        let scale = Scale::of(canvas);
        let body = canvas.body();
        let has_a_log = body.width > scale.pick(80, 110) + LOG_COLUMNS;
        let log_columns = if has_a_log { LOG_COLUMNS } else { 0 };
        let [table, log] = Layout::horizontal([Fill(1), Length(log_columns)]).areas(body);
        let card = scale.card();
        let [top, _, speech, _, far_hand, _, _, pile, _, _, near_hand, _, near_plate, caption] =
            Layout::vertical([
                Length(scale.plate().height),
                Fill(2),
                Length(1),
                Length(2),
                Length(card.height),
                Length(1),
                Fill(1),
                Length(card.height),
                Fill(1),
                Length(1),
                Length(card.height),
                Length(1),
                Length(1),
                Length(1),
            ])
            .areas(table);
        let plates = plates(seats - 1, Rect { height: near_hand.y - table.y, ..table }, scale);
        let margin = if seats > 4 { scale.plate().width } else { 3 };
        let inset =
            |area: Rect, by: u16| Rect { x: area.x + by, width: area.width - 2 * by, ..area };
        let felt_top = top.y + top.height / 2;
        Self {
            scale,
            felt: Rect { y: felt_top, height: caption.y - felt_top, ..table },
            near,
            plates,
            middle: inset(Rect { height: pile.bottom() - speech.y, ..speech }, margin),
            far_hand: inset(far_hand, margin),
            near_hand: inset(near_hand, 8),
            pile: Rect::new(centre_of(table) - card.width / 2, pile.y, card.width, card.height),
            near_plate,
            caption,
            log: has_a_log.then(|| Rect::new(log.x + 1, log.y + 1, log.width - 1, log.height - 1)),
        }
    }

    /// None for the near seat.
    pub fn plate_of(&self, seat: Seat) -> Option<Rect> {
        let after_the_near = self.near.round_from(self.plates.len() + 1).skip(1);
        after_the_near.zip(&self.plates).find(|&(other, _)| other == seat).map(|(_, &plate)| plate)
    }

    /// Where a card is as it reaches `seat`, or leaves it.
    pub fn place_of(&self, seat: Seat) -> Position {
        let card = self.scale.card();
        match self.plate_of(seat) {
            Some(plate) => Position::new(centre_of(plate), plate.y + 1),
            None => Position::new(centre_of(self.near_hand) - card.width / 2, self.near_hand.y),
        }
    }
}

/// Up the left, along the top and down the right.
fn plates(count: usize, area: Rect, scale: Scale) -> Vec<Rect> {
    let Size { width, height } = scale.plate();
    let on_each_side = (count.saturating_sub(2) / 2) as u16;
    let along_the_top = count as u16 - 2 * on_each_side;
    let at = |x, y| Rect::new(x, y, width, height);
    let gap = (area.height - height * (on_each_side + 1)) / (on_each_side + 1);
    let side_rows = (1..=on_each_side).map(|nth| area.y + nth * (height + gap));
    let share = area.width / along_the_top;
    let mut plates: Vec<_> = side_rows.clone().rev().map(|y| at(area.x, y)).collect();
    plates.extend(
        (0..along_the_top)
            .map(|nth| at(area.x + nth * share + (share - width).div_ceil(2), area.y)),
    );
    plates.extend(side_rows.map(|y| at(area.right() - width, y)));
    plates
}
