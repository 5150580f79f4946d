//! A seat, as it is typed.

use crate::input::fold;
use crate::poker::seat::Seat;
use crate::poker::table_setup::TableSetup;
use crate::ui::text::Text;

pub fn read_seat(typed: &str, setup: &TableSetup, text: Text) -> Result<Seat, String> {
    let seat = setup.seats().iter().find(|&seat| fold(setup.name_of(seat)) == fold(typed));
    let names = || setup.preflop_order().map(|seat| setup.name_of(seat).into());
    seat.ok_or_else(|| text.not_accepted(text.list(names())))
}
