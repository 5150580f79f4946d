//! The discards: the last pair, on a heap that grows.

use ratatui::layout::Rect;

use super::fan::face;
use crate::old_maid::Card;
use crate::ui::screen::canvas::Canvas;
use crate::ui::screen::theme::{ASH, CHARCOAL, GREY, ON_FELT, PLAIN};
use crate::ui::screen::widgets::cards;

const PAIRS_TO_AN_EDGE: usize = 5;

/// `top` is where the last card lies. They are greyer than the cards in play.
pub fn draw(discards: &[[Card; 2]], top: Rect, canvas: &mut Canvas<'_>) {
    let Some(pair) = discards.last() else { return };
    let under = top.x - top.width;
    for (x, &card) in [under, top.x].into_iter().zip(pair) {
        cards::draw(face(card), Rect { x, ..top }, canvas);
        canvas.tint(Rect { x, ..top }, PLAIN.bg(ASH));
    }
    let edges = "│".repeat((discards.len() - 1).div_ceil(PAIRS_TO_AN_EDGE));
    for row in top.rows() {
        canvas.put_right(under, row.y, &edges, PLAIN.fg(CHARCOAL).bg(GREY));
    }
    let label = canvas.text.discard_pile(discards.len());
    canvas.put(top.right() + 1, top.y + top.height / 2, &label, ON_FELT);
}
