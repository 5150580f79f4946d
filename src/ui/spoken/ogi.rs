//! Ōgi for a screen reader.

use super::series;
use crate::ogi::rules::{Move, Origin, Piece, PieceKind, Position, Side, Square};
use crate::ui::text::Text;

/// A legal move in PMN, and then in words that name the piece.
pub fn named_move(position: &Position, mv: Move, text: Text) -> String {
    let mut words = vec![match mv.origin() {
        Origin::Hand(kind) => text.piece_drops(text.piece(kind), mv.to()),
        Origin::Board(_) if position.castles(mv).is_some() => text.king_castles(mv.to()),
        Origin::Board(from) => text.piece_moves(text.piece(position.moved_kind(mv)), from, mv.to()),
    }];
    if let Some(kind) = position.captured_kind(mv) {
        words.push(text.takes_piece(text.piece(kind)));
    }
    if position.promotes(mv) {
        words.push(text.piece_promotes());
    }
    text.move_is(position.pmn(mv), text.list(words))
}

/// Each side's pieces and hand, and whose move it is.
pub fn position(position: &Position, text: Text) -> Vec<String> {
    let mut lines = Vec::new();
    for side in Side::BOTH {
        lines.push(on_the_board(position, side, text));
        lines.push(in_hand(position, side, text));
    }
    let mover = text.side(position.mover());
    lines.push(if position.in_check() {
        text.side_in_check(mover)
    } else {
        text.side_to_move(mover)
    });
    lines
}

fn on_the_board(position: &Position, side: Side, text: Text) -> String {
    let mut kinds = Vec::new();
    for kind in PieceKind::ALL.into_iter().rev() {
        let holds_one =
            |&square: &Square| position.piece_at(square) == Some(Piece::new(side, kind));
        let mut squares: Vec<_> =
            Square::all().filter(holds_one).map(|square| square.to_string()).collect();
        squares.sort();
        if !squares.is_empty() {
            kinds.push(text.piece_on(text.piece(kind), text.list(squares)));
        }
    }
    text.labelled(text.pieces_of(text.side(side)), series(kinds, text))
}

fn in_hand(position: &Position, side: Side, text: Text) -> String {
    let hand = position.hand(side);
    let counted = |kind| {
        let count = hand.count(kind);
        text.pieces_held(count, text.piece(kind), text.piece_ending((kind, count)))
    };
    let held = PieceKind::DROPPABLE.into_iter().filter(|&kind| hand.has(kind)).map(counted);
    let held = if hand.is_empty() { text.empty_hand() } else { text.list(held) };
    text.sentence(text.in_hand(text.side(side), held))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_move_names_its_piece() {
        let position: Position = "1n2k^3/1F6/8/8/8/8/8/4K^2+R 2N/ J/j".parse().unwrap();
        for (typed, words) in [
            ("h1h5", "h1-h5, rook from h1 to h5"),
            ("N*c3", "N*c3, knight dropped on c3"),
            ("e1g1", "e1~g1, king castles to g1"),
            ("b7b8", "b7+b8=T/N, fu from b7 to b8, takes knight, becomes a tokin"),
        ] {
            let mv = position.read_move(typed).unwrap();
            assert_eq!(named_move(&position, mv, Text::English), words);
        }
        assert_eq!(in_hand(&position, Side::Sente, Text::English), "In sente's hand: 2 knights.");
        assert_eq!(
            on_the_board(&position, Side::Gote, Text::Japanese),
            "後手の盤上の駒: 王はe8。桂はb8。"
        );
    }
}
