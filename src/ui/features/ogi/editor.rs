//! Setting up a position.

use crate::input::{normalize, quoted};
use crate::ogi::editing::BoardEdit;
use crate::ogi::rules::{Piece, Position, PositionSetup, Side, Square};
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::{Feature, Outcome};
use crate::ui::key::Key;
use crate::ui::narrate::ogi as words;
use crate::ui::page::{Block, Board, BoardInput, Page, Tone};
use crate::ui::text::Text;

pub struct Editor {
    setup: PositionSetup,
    bottom: Side,
    on_done: Box<dyn Fn(Position)>,
}

#[derive(Clone)]
pub enum Command {
    Typed(String),
    Edit(BoardEdit),
    Done,
}

/// One word of a line. As in a FEEN, a piece's letter case is its side.
fn read_edit(word: &str) -> Option<BoardEdit> {
    match word.to_lowercase().as_str() {
        "turn" | "手番" => return Some(BoardEdit::PassTheTurn),
        "clear" | "全消去" => return Some(BoardEdit::Clear),
        "start" | "初期配置" => return Some(BoardEdit::Start),
        "-hands" => return Some(BoardEdit::EmptyTheHands),
        _ => {}
    }
    let (first, rest) = word.split_at_checked(1)?;
    let piece = |letter: &str| Piece::from_letter(letter.parse().ok()?);
    match (first, Square::parse(&rest.to_lowercase())) {
        ("-", Some(square)) => Some(BoardEdit::Remove(square)),
        ("-", None) => piece(rest).map(BoardEdit::Release),
        ("+", None) => piece(rest).map(BoardEdit::Hold),
        (letter, square) => Some(BoardEdit::Put(piece(letter)?, square?)),
    }
}

/// A line with one bad word changes nothing.
fn edited(setup: &PositionSetup, line: &str, text: Text) -> Result<PositionSetup, String> {
    if line.contains('/') {
        let position = line.parse().map_err(|cause| words::bad_position(&cause, text))?;
        return Ok(PositionSetup::of(&position));
    }
    let mut setup = setup.clone();
    for word in line.split_whitespace() {
        setup.edit(read_edit(word).ok_or_else(|| text.not_an_edit(quoted(word)))?);
    }
    Ok(setup)
}

impl Editor {
    pub fn new(position: &Position, bottom: Side, on_done: impl Fn(Position) + 'static) -> Self {
        Self { setup: PositionSetup::of(position), bottom, on_done: Box::new(on_done) }
    }
}

impl Feature for Editor {
    type Command = Command;

    fn commands(&self, context: &UiContext) -> Vec<Binding<Command>> {
        let text = context.text();
        let edit = |edit, label| Binding::new(Command::Edit(edit), label);
        let typed = Binding::with_text(Command::Typed, text.key_edit()).words(["edit", "編集"]);
        vec![
            typed.asking(text.editor(), String::new()).catch_all().help_only(),
            edit(BoardEdit::PassTheTurn, text.key_turn()).key('m').words(["turn", "手番"]),
            edit(BoardEdit::Clear, text.key_clear()).key('c').words(["clear", "全消去"]),
            edit(BoardEdit::Start, text.key_usual_start()).key('s').words(["start", "初期配置"]),
            Binding::new(Command::Done, text.key_done()).key(Key::Enter).words(["done", "完了"]),
        ]
    }

    fn apply(&mut self, command: Command, context: &mut UiContext) -> Outcome {
        let text = context.text();
        match command {
            Command::Edit(edit) => self.setup.edit(edit),
            Command::Typed(line) => match edited(&self.setup, &normalize(&line), text) {
                Ok(setup) => self.setup = setup,
                Err(cause) => return Outcome::refuse(cause),
            },
            Command::Done => match self.setup.clone().into_position() {
                Ok(position) => {
                    (self.on_done)(position);
                    return Outcome::Back;
                }
                Err(error) => return Outcome::refuse(words::bad_setup(&error, text)),
            },
        }
        Outcome::Stay
    }

    fn page(&self, context: &UiContext) -> Page<'_> {
        let text = context.text();
        let mut board =
            Board::plain(self.setup.clone(), self.bottom, Side::BOTH.map(|side| text.side(side)));
        board.input = BoardInput::Edits;
        Page {
            subtitle: text.side_to_move(text.side(self.setup.mover)),
            side: vec![Block::InLinesOnly(vec![Block::text(text.editor_commands(), Tone::Plain)])],
            help: Some(text.editor_commands()),
            ..Page::new(text.editor(), vec![Block::Board(Box::new(board))])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_build_a_position() {
        let line = "clear ka8 KH1 Nc6 Rb1 Fd4 -d4 +R -hands +F +F -F +n turn TURN";
        let setup = edited(&PositionSetup::start(), line, Text::English).unwrap();
        assert_eq!(setup.into_position().unwrap().feen(), "k^7/8/2N5/8/8/8/8/1R5K^ F/n J/j");
        assert!(["", "Qe4", "Ne9", "+e4", "歩e4"].iter().all(|word| read_edit(word).is_none()));
    }
}
