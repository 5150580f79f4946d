//! The oval table with its seats, bets, board and pots.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};

use crate::Millis;
use crate::cards::Card;
use crate::poker::betting::{Action, Street};
use crate::poker::league::SeenTable;
use crate::poker::seat::Seat;
use crate::poker::view::made_hand;
use crate::poker::{Chips, TABLE, in_bb};
use crate::ui::layout::{clipped, padded};
use crate::ui::narrate::poker::deed;
use crate::ui::screen::canvas::{Canvas, centre_of, width};
use crate::ui::screen::theme::{
    self, BLACK, BOLD, BRIGHT_ON_FELT, CHARCOAL, FAINT, FELT, GOLD, MIST, ON_FELT, PLAIN, RAIL,
    WHITE,
};
use crate::ui::screen::widgets::cards::{self, Face, Row};
use crate::ui::text::Text;

pub struct Felt<'a> {
    pub table: &'a SeenTable,
    /// The seat at the bottom of the screen.
    pub anchor: Seat,
    /// The street to show of a finished hand, while an all-in is run out and nobody has won yet.
    pub running_out: Option<Street>,
    /// The time that the seat to act has left.
    pub timer: Option<Millis>,
}

/// Where one seat's plate goes, and the middle of its bet.
struct Place {
    plate: Rect,
    bet: Position,
}

/// Clockwise from the bottom.
fn places(area: Rect, canvas: &Canvas<'_>) -> [Place; TABLE] {
    let (columns, centre) = (if canvas.is_roomy() { 22 } else { 16 }, centre_of(area));
    let plate = |x, y| Rect::new(x, y, columns, 3);
    let (upper, lower) = (area.y + area.height / 5 - 1, area.bottom() - 3 - area.height / 5);
    let (left, right, bottom) = (area.x, area.right() - columns, area.bottom() - 3);
    let side = |x, y, bet_x, bet_y| Place { plate: plate(x, y), bet: Position::new(bet_x, bet_y) };
    let (near_left, near_right) = (left + columns + 4, right - 4);
    [
        side(centre - columns / 2, bottom, centre, bottom - Row::height(canvas) - 1),
        side(left, lower, near_left, lower - 1),
        side(left, upper, near_left, upper + 2),
        side(centre - columns / 2, area.y, centre, area.y + 3),
        side(right, upper, near_right, upper + 2),
        side(right, lower, near_right, lower - 1),
    ]
}

/// A rounded table, in half cells. Without colour, only its edge is drawn.
fn draw_oval(area: Rect, canvas: &mut Canvas<'_>) {
    /// An ellipse has 2.
    const SQUARENESS: f32 = 2.8;
    let (half_width, half_height) = (f32::from(area.width) / 2.0, f32::from(area.height));
    // How far from the middle a row reaches, on an outline that is `inset` within the edge.
    let reach = |half_row: u16, inset: f32| {
        let down = (f32::from(half_row) + 0.5 - half_height).abs() / (half_height - inset);
        let room = 1.0 - down.powf(SQUARENESS);
        if room < 0.0 { -1.0 } else { (half_width - inset) * room.powf(1.0 / SQUARENESS) }
    };
    let reaches: Vec<_> =
        (0..2 * area.height).map(|half_row| (reach(half_row, 1.6), reach(half_row, 0.0))).collect();
    let color_at = |x: u16, half_row: u16| {
        let across = (f32::from(x) + 0.5 - half_width).abs();
        let (felt, rail) = reaches[usize::from(half_row)];
        if across <= felt {
            FELT
        } else if across <= rail {
            RAIL
        } else {
            Color::Reset
        }
    };
    for Position { x, y } in area.positions() {
        let halves = [0, 1].map(|half| color_at(x - area.x, 2 * (y - area.y) + half));
        let (symbol, style) = match halves {
            _ if !canvas.look.color => (if halves.contains(&RAIL) { "·" } else { " " }, PLAIN),
            [upper, lower] if upper == lower || canvas.look.settings.ascii => {
                (" ", PLAIN.bg(upper))
            }
            [Color::Reset, lower] => ("▄", PLAIN.fg(lower)),
            [upper, lower] => ("▀", PLAIN.fg(upper).bg(lower)),
        };
        canvas.put(x, y, symbol, style);
    }
}

impl Felt<'_> {
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        draw_oval(area.inner(Margin::new(2, 1)), canvas);
        let places = places(area, canvas);
        let rows = Row::height(canvas);
        let top = (places[3].bet.y + places[0].bet.y - rows) / 2;
        let row = Row::new(5, area, top, canvas);
        self.board()
            .iter()
            .enumerate()
            .for_each(|(index, &card)| cards::draw(Face::Up(card), row.slot(index), canvas));
        canvas.put_centred(centre_of(area), top + rows, &self.pots(canvas.text), BRIGHT_ON_FELT);
        for (seat, place) in self.anchor.clockwise().into_iter().zip(&places) {
            self.draw_seat(seat, place, canvas);
        }
    }

    fn board(&self) -> &[Card] {
        let board = self.table.hand.board();
        self.running_out.map_or(board, |street| &board[..street.board_cards()])
    }

    fn pots(&self, text: Text) -> String {
        let pots = self.table.hand.betting.pots();
        let sides: Vec<_> = pots.iter().skip(1).map(|pot| in_bb(pot.chips)).collect();
        let sides = (!sides.is_empty()).then(|| format!(" ({})", text.side_pots(sides.join(", "))));
        text.pot(in_bb(self.table.hand.betting.pot)) + &sides.unwrap_or_default()
    }

    /// None for a seat that has folded.
    fn faces(&self, seat: Seat) -> Option<[Face; 2]> {
        let hand = &self.table.hand;
        let faces = hand.face_up(seat).map_or([Face::Down; 2], |hole| hole.map(Face::Up));
        hand.betting.live.has(seat).then_some(faces)
    }

    /// What the seat last did on this street, or what it has shown.
    fn caption(&self, seat: Seat, text: Text) -> String {
        let hand = &self.table.hand;
        let last = hand.log.iter().rfind(|played| played.spot.seat == seat);
        let still_stands = last.filter(|played| {
            played.spot.street == hand.betting.street
                || played.action == Action::Fold
                || played.all_in
        });
        match (hand.shown_by(seat), self.timer) {
            (Some(hole), _) => text.category(made_hand(hole, self.board())),
            (None, Some(left)) if hand.to_act() == Some(seat) => {
                text.seconds_to_act(left.div_ceil(1000))
            }
            _ if hand.to_act() == Some(seat) => text.to_act(),
            _ => still_stands
                .map(|played| deed(&played.spot, played.action, played.all_in, text))
                .unwrap_or_default(),
        }
    }

    fn plate_style(&self, seat: Seat, won: Chips, canvas: &Canvas<'_>) -> Style {
        if won > 0 || self.table.hand.to_act() == Some(seat) {
            theme::block(BLACK, GOLD, &canvas.look)
        } else if self.table.hand.betting.live.has(seat) {
            BOLD.fg(WHITE).bg(CHARCOAL)
        } else if canvas.look.color {
            PLAIN.fg(MIST).bg(CHARCOAL)
        } else {
            FAINT
        }
    }

    fn draw_seat(&self, seat: Seat, place: &Place, canvas: &mut Canvas<'_>) {
        let plate = place.plate;
        let betting = &self.table.hand.betting;
        let won = if self.running_out.is_none() { self.table.hand.winnings()[seat] } else { 0 };
        let (style, inner) = (self.plate_style(seat, won, canvas), usize::from(plate.width) - 2);
        canvas.fill(plate, style);
        let name = clipped(self.table.names[seat].as_str(), inner - 4);
        canvas.put(
            plate.x + 1,
            plate.y,
            &format!("{}{:>3}", padded(&name, inner - 3), seat.name()),
            style,
        );
        canvas.put_right(plate.right() - 1, plate.y + 1, &in_bb(betting.stacks[seat] + won), style);
        canvas.put(
            plate.x + 1,
            plate.y + 2,
            &clipped(&self.caption(seat, canvas.text), inner + 1),
            style,
        );
        match self.faces(seat) {
            Some(faces) if seat == self.anchor => {
                let row = Row::new(2, plate, plate.y - Row::height(canvas), canvas);
                faces
                    .into_iter()
                    .enumerate()
                    .for_each(|(index, face)| cards::draw(face, row.slot(index), canvas));
            }
            Some(faces) => _ = cards::draw_small(&faces, plate.x + 1, plate.y + 1, canvas),
            None => {}
        }
        self.draw_chips(seat, won, place, canvas);
    }

    /// The seat's bet or winnings, and the button if it has it.
    fn draw_chips(
        &self,
        seat: Seat,
        won: Chips,
        &Place { plate, bet }: &Place,
        canvas: &mut Canvas<'_>,
    ) {
        let chips = match (won, self.table.hand.betting.bets[seat]) {
            (1.., _) => format!("+{}", in_bb(won)),
            (_, chips @ 1..) if !self.table.hand.is_over() => format!("● {}", in_bb(chips)),
            _ => String::new(),
        };
        let button = if seat == Seat::BTN { "(D)" } else { "" };
        let span = width(&chips) + width(button) + u16::from(seat == Seat::BTN);
        // Beside a plate, a long bet grows away from it.
        let x = match (plate.right() <= bet.x, bet.x <= plate.x) {
            (true, _) => (bet.x - span / 2).max(plate.right() + 1),
            (_, true) => (bet.x - span / 2).min(plate.x - 1 - span),
            _ => bet.x - span / 2,
        };
        let end = canvas.put(x, bet.y, button, theme::block(BLACK, WHITE, &canvas.look));
        canvas.put(
            end + u16::from(seat == Seat::BTN),
            bet.y,
            &chips,
            if won > 0 { BRIGHT_ON_FELT } else { ON_FELT },
        );
    }
}
