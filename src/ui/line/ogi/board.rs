//! A position and its moves, as lines.

use anstyle::{AnsiColor, Style};

use crate::ogi::game::Game;
use crate::ogi::rules::{Move, Piece, PieceKind, Position, PositionSetup, Side, Square};
use crate::ui::Look;
use crate::ui::line::console::{Console, Flow};
use crate::ui::narrate::ogi as words;
use crate::ui::spoken::ogi as spoken;

/// A script reads moves in PMN, whatever the settings say.
pub fn look_for_moves(console: &Console) -> Look {
    let mut look = console.look;
    look.settings.pmn |= !console.attended;
    look
}

pub fn move_words(position: &Position, mv: Move, console: &Console) -> String {
    words::move_words(position, mv, &look_for_moves(console))
}

/// The board as `bottom` sees it, between the two hands. A screen reader gets a list instead.
pub fn show_board(position: &Position, bottom: Side, console: &mut Console) -> Flow {
    if console.look.is_spoken() {
        return Ok(console.say_all(spoken::position(position, console.look.text))?);
    }
    draw(&PositionSetup::of(position), bottom, console)
}

pub fn draw(pieces: &PositionSetup, bottom: Side, console: &mut Console) -> Flow {
    let text = console.look.text;
    let kanji = console.look.kanji();
    // As in shogi diagrams, a `v` marks gote's kanji.
    let label = |piece: Piece| match (kanji, piece.side) {
        (true, Side::Sente) => format!(" {}", piece.kind.kanji()),
        (true, Side::Gote) => format!("v{}", piece.kind.kanji()),
        (false, _) => format!(" {}", piece.letter()),
    };
    let coloured = |piece: Piece| {
        let is_tinted = console.look.color && piece.side == Side::Gote;
        let style = Style::new().fg_color(is_tinted.then_some(AnsiColor::Magenta.into()));
        format!("{style}{}{style:#}", label(piece))
    };
    let blank = |mark: char| if kanji { format!(" {mark} ") } else { format!(" {mark}") };
    let hand = |side: Side| {
        let held = PieceKind::DROPPABLE.into_iter().filter(|&kind| pieces.held(side, kind) > 0);
        let held: Vec<_> = held
            .map(|kind| {
                format!("{}×{}", label(Piece::new(side, kind)).trim(), pieces.held(side, kind))
            })
            .collect();
        text.in_hand(
            text.side(side),
            if held.is_empty() { text.empty_hand() } else { held.join(" ") },
        )
    };
    let square = |column, row| Square::on_screen(column, row, bottom);
    let rank = |row| {
        let cells: String = (0..8)
            .map(|column| {
                pieces.board[square(column, row).index()].map_or_else(|| blank('.'), coloured)
            })
            .collect();
        format!("  {} {cells}", square(0, row).rank() + 1)
    };
    let files: String = (0..8).map(|column| blank(square(column, 0).file_letter())).collect();
    let mut lines = vec![hand(!bottom)];
    lines.extend((0..8).map(rank));
    lines.extend([format!("    {files}"), hand(bottom)]);
    Ok(console.say_all(lines)?)
}

pub fn list_moves(position: &Position, console: &mut Console) -> Flow {
    if console.look.is_spoken() {
        return Ok(console.say_all(spoken::legal_moves(position, console.look.text))?);
    }
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(|mv| position.pmn(mv)).collect();
    moves.sort();
    Ok(console.say_wrapped(&moves.join(" "))?)
}

/// The moves that have been played, each with its number.
pub fn list_game(game: &Game, console: &mut Console) -> Flow {
    if game.past().is_empty() {
        return Ok(console.say(console.look.text.no_moves_yet())?);
    }
    let moves = console.look.notation().line(game.start(), &game.moves());
    let numbered: Vec<_> = (1..).zip(moves).map(|(number, mv)| format!("{number}.{mv}")).collect();
    Ok(console.say_wrapped(&numbered.join(" "))?)
}
