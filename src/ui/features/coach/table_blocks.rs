//! A past or a made-up hand as it stands, at a table of any size.

use crate::poker::league::TableView;
use crate::poker::{TABLE, in_bb};
use crate::ui::narrate::poker::{latest_deed, sorted};
use crate::ui::page::{Block, CardGroup, Table, TableRow, Tone};
use crate::ui::text::Text;

/// The felt has six places. A larger table is shown as a list.
pub fn table_blocks(table: &TableView, text: Text) -> Vec<Block<'_>> {
    let hand = &table.hand;
    if hand.betting.seats <= TABLE {
        return vec![Block::PokerTable(table)];
    }
    let own = hand.own_view();
    let group =
        |label, cards: &[_]| CardGroup { label, cards: cards.iter().copied().map(Some).collect() };
    let mut groups =
        Vec::from_iter(own.map(|own| group(text.you_as(own.seat_name()), &sorted(own.hole))));
    groups.push(group(text.pot(in_bb(hand.betting.pot)), hand.board()));
    let row = |seat| {
        let tone = match hand.betting.live.has(seat) {
            _ if hand.to_act() == Some(seat) => Tone::Accent,
            true => Tone::Plain,
            false => Tone::Faint,
        };
        let deed =
            if hand.to_act() == Some(seat) { text.to_act() } else { latest_deed(hand, seat, text) };
        let cells = vec![hand.setup.name_of(seat).into(), in_bb(hand.betting.stacks[seat]), deed];
        TableRow { tone, ..cells.into() }
    };
    let seats = Table::new(&text.seat_list_heading(), "<><", hand.setup.preflop_order().map(row));
    vec![Block::Cards(groups), Block::Table(seats)]
}
