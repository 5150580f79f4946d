//! The table, with three seats along each side, and the cards and bets on its felt.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::areas::Areas;
use super::plate::{self, Plate, PlateState};
use super::streets;
use crate::Millis;
use crate::cards::Card;
use crate::poker::betting::Street;
use crate::poker::league::{OpponentStats, TableView};
use crate::poker::seat::Seat;
use crate::poker::view::made_hand;
use crate::poker::{Chips, TABLE, in_bb};
use crate::ui::narrate::card;
use crate::ui::narrate::poker::{latest_deed, sorted};
use crate::ui::screen::canvas::{Canvas, centre_of, width};
use crate::ui::screen::theme::{self, BLACK, BRIGHT_ON_FELT, ON_FELT, SKY};
use crate::ui::screen::widgets::cards::{self, CardFace, Row};
use crate::ui::screen::widgets::oval;
use crate::ui::text::Text;

/// An opponent's cards on a large table. On a small one they take a single line.
const OPPONENTS_CARD: Size = Size::new(5, 3);

/// The places that are taken at a table of two, of three, and so on.
const PLACES_IN_USE: [&[usize]; TABLE - 1] =
    [&[0, 3], &[0, 2, 4], &[0, 2, 3, 4], &[0, 1, 2, 4, 5], &[0, 1, 2, 3, 4, 5]];

pub struct Felt<'a> {
    pub table: &'a TableView,
    /// The seat at the bottom of the screen.
    pub anchor: Seat,
    /// The street to show of a finished hand, while an all-in is run out and nobody has won yet.
    pub running_out: Option<Street>,
    /// The time that the seat to act has left.
    pub timer: Option<Millis>,
    pub habits: Option<[OpponentStats; TABLE]>,
    /// Whether the hand is no longer being played.
    pub is_past: bool,
}

struct Place {
    plate: Rect,
    /// The middle of the top edge of its cards, and the middle of its bet.
    cards: Position,
    bet: Position,
    /// The middle of the dealer's button, on the row of the bet.
    button: u16,
}

/// Clockwise from the bottom.
fn places(area: Rect, canvas: &Canvas<'_>) -> [Place; TABLE] {
    let is_large = canvas.is_roomy();
    let columns = if is_large { 22 } else { 16 };
    let rail = plate::ROWS + 1 + u16::from(is_large);
    let small = if is_large { OPPONENTS_CARD.height } else { 1 };
    // `side` is -1 for the left and 1 for the right.
    let place = |side: i16, is_upper: bool, card_rows: u16| {
        let across = |offset: u16| centre_of(area).saturating_add_signed(side * offset as i16);
        let x = across(area.width * 28 / 100);
        let plate_x = across((area.width / 3).max(columns + 1)) - columns / 2;
        let cards = if is_upper { area.y + rail } else { area.bottom() - rail - card_rows };
        let to_the_button = if card_rows > small { card_rows + 6 } else { 6 };
        Place {
            plate: Rect::new(
                plate_x,
                if is_upper { area.y } else { area.bottom() - plate::ROWS },
                columns,
                plate::ROWS,
            ),
            cards: Position::new(x, cards),
            bet: Position::new(x, if is_upper { cards + card_rows } else { cards - 1 }),
            button: if side > 0 { x + to_the_button } else { x - to_the_button },
        }
    };
    [
        place(0, false, Row::height(canvas)),
        place(-1, false, small),
        place(-1, true, small),
        place(0, true, small),
        place(1, true, small),
        place(1, false, small),
    ]
}

impl<'a> Felt<'a> {
    /// A hand that is not in play, from the seat of whoever saw it.
    pub fn at_rest(table: &'a TableView) -> Self {
        let anchor = table.hand.own_view().map_or(Seat::SB, |own| own.seat);
        Self { table, anchor, running_out: None, timer: None, habits: None, is_past: true }
    }

    pub fn draw(&self, areas: &Areas, canvas: &mut Canvas<'_>) {
        let area = areas.felt;
        oval::draw(area.inner(Margin::new(0, plate::ROWS)), canvas);
        let places = places(area, canvas);
        let pot = places[0].bet.y - 1;
        let row = Row::new(5, area, pot - Row::height(canvas), canvas);
        for (index, &card) in self.board().iter().enumerate() {
            cards::draw(CardFace::Up(card), row.slot(index), canvas);
        }
        canvas.put_centred(centre_of(area), pot, &self.pots(canvas.text), BRIGHT_ON_FELT);
        let seats = self.table.hand.betting.seats;
        for (offset, &place) in PLACES_IN_USE[seats - 2].iter().enumerate() {
            let (seat, place) = (Seat::new((self.anchor.index() + offset) % seats), &places[place]);
            let won = if self.running_out.is_none() { self.table.hand.winnings()[seat] } else { 0 };
            self.plate(seat, won, canvas.text).draw(place.plate, canvas);
            self.draw_cards(seat, place, canvas);
            self.draw_chips(seat, won, place, canvas);
        }
        if let Some(area) = areas.streets {
            streets::draw(&self.table.hand, self.board(), area, canvas);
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

    /// None for a seat that has folded, but for the viewer's own in a hand that is looked back on.
    fn faces(&self, seat: Seat) -> Option<[CardFace; 2]> {
        let hand = &self.table.hand;
        let faces =
            hand.face_up(seat).map_or([CardFace::Down; 2], |hole| sorted(hole).map(CardFace::Up));
        (hand.betting.live.has(seat) || (self.is_past && seat == self.anchor)).then_some(faces)
    }

    /// What the seat last did on this street, or what it has shown.
    fn caption(&self, seat: Seat, text: Text) -> String {
        let hand = &self.table.hand;
        match (hand.shown_by(seat), self.timer) {
            (Some(hole), _) => text.category(made_hand(hole, self.board())),
            (None, Some(left)) if hand.to_act() == Some(seat) => {
                text.seconds_to_act(left.div_ceil(1000))
            }
            _ if hand.to_act() == Some(seat) => text.to_act(),
            _ => latest_deed(hand, seat, text),
        }
    }

    fn plate(&self, seat: Seat, won: Chips, text: Text) -> Plate {
        let hand = &self.table.hand;
        let part = if won > 0 || hand.to_act() == Some(seat) {
            PlateState::Leading
        } else if hand.betting.live.has(seat) {
            PlateState::Playing
        } else {
            PlateState::Folded
        };
        Plate {
            seat_name: hand.setup.name_of(seat),
            name: text.entrant(&self.table.names[seat]),
            stack: hand.betting.stacks[seat] + won,
            caption: self.caption(seat, text),
            part,
            habits: self.habits.filter(|_| seat != self.anchor).map(|habits| habits[seat]),
        }
    }

    fn draw_cards(&self, seat: Seat, place: &Place, canvas: &mut Canvas<'_>) {
        let Some(faces) = self.faces(seat) else { return };
        let Position { x, y } = place.cards;
        let size = if seat == self.anchor {
            Row::new(2, place.plate, y, canvas).size
        } else if canvas.is_roomy() {
            OPPONENTS_CARD
        } else {
            let first = if let CardFace::Up(first) = faces[0] { width(&card(first)) } else { 2 };
            cards::draw_small(&faces, x - first, y, canvas);
            return;
        };
        for (face, left) in faces.into_iter().zip([x - size.width, x + 1]) {
            cards::draw(face, Rect::from((Position::new(left, y), size)), canvas);
        }
    }

    /// The seat's bet or winnings, and the button if it has it.
    fn draw_chips(&self, seat: Seat, won: Chips, place: &Place, canvas: &mut Canvas<'_>) {
        let Position { x, y } = place.bet;
        if seat.number() == self.table.hand.betting.seats {
            canvas.put_centred(place.button, y, "(D)", theme::block(BLACK, SKY, &canvas.display));
        }
        let bet = self.table.hand.betting.bets[seat];
        if won > 0 {
            canvas.put_centred(x, y, &format!("+{}", in_bb(won)), BRIGHT_ON_FELT);
        } else if bet > 0 && !self.table.hand.is_over() {
            canvas.put_centred(x, y, &format!("● {}", in_bb(bet)), ON_FELT);
        }
    }
}
