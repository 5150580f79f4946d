//! What either front end needs for Ōgi's analysis board: its subject, and its commands.

use super::narrate;
use super::text::Text;
use super::typed::word_and_number;
use crate::input::fold;
use crate::name::Name;
use crate::ogi::editing::BoardEdit;
use crate::ogi::game::Game;
use crate::ogi::notation::GameRecord;
use crate::ogi::rules::{Piece, Position, Side, Square};
use crate::ogi::variations::VariationTree;
use crate::room::ogi::View;

/// A game to be looked at.
#[derive(Clone)]
pub struct Subject {
    pub game: Game,
    /// By side.
    pub names: [String; 2],
    pub bottom: Side,
}

impl Subject {
    pub fn of(view: &View, text: Text) -> Self {
        Self {
            game: view.game.clone(),
            names: narrate::ogi::names(view, text),
            bottom: view.home_side,
        }
    }

    /// A side that the record does not name is called sente or gote.
    pub fn of_record(record: GameRecord, text: Text) -> Self {
        let name = |side: Side| {
            let name = record.players[side.index()].as_deref().map(Name::shortened);
            name.and_then(Result::ok).map_or_else(|| text.side(side), |name| name.to_string())
        };
        Self { names: Side::BOTH.map(name), game: record.game, bottom: Side::Sente }
    }

    pub fn unnamed(game: Game, text: Text) -> Self {
        Self { game, names: Side::BOTH.map(|side| text.side(side)), bottom: Side::Sente }
    }

    /// By side. The players' names do not go with another start.
    pub fn names_in(&self, game: &Game, text: Text) -> [String; 2] {
        if game.start() == self.game.start() { self.names.clone() } else { Self::start(text).names }
    }

    pub fn start(text: Text) -> Self {
        Self::unnamed(Game::new(Position::start()), text)
    }
}

/// A way to move among the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    By(isize),
    To(usize),
    OtherLine,
    MainLine,
}

impl Walk {
    pub fn take(self, study: &mut VariationTree) {
        match self {
            Self::By(plies) => study.go_to(study.plies().saturating_add_signed(plies)),
            Self::To(plies) => study.go_to(plies),
            Self::OtherLine => study.switch(),
            Self::MainLine => study.return_to_the_main_line(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyCommand {
    Walk(Walk),
    /// Plays the first move of the engine's line at this place.
    Follow(usize),
    ThinkMore,
    Edit,
    PlayOn,
    Review,
    /// The move with this number.
    Retry(usize),
    Back,
}

impl StudyCommand {
    pub fn read(typed: &str) -> Option<Self> {
        Some(match word_and_number(&fold(typed))? {
            ("prev" | "undo" | "<" | "前" | "待った", None) => Self::Walk(Walk::By(-1)),
            ("next" | "redo" | ">" | "次" | "一手進む", None) => Self::Walk(Walk::By(1)),
            ("start" | "最初", None) => Self::Walk(Walk::To(0)),
            ("end" | "最後", None) => Self::Walk(Walk::To(usize::MAX)),
            ("go" | "look" | "移動", Some(plies)) => Self::Walk(Walk::To(plies)),
            ("other" | "変化", None) => Self::Walk(Walk::OtherLine),
            ("main" | "本譜", None) => Self::Walk(Walk::MainLine),
            ("best" | "最善手", None) => Self::Follow(0),
            ("more" | "hint" | "長考" | "ヒント", None) => Self::ThinkMore,
            ("edit" | "編集", None) => Self::Edit,
            ("play" | "対局", None) => Self::PlayOn,
            ("review" | "振り返り", None) => Self::Review,
            ("retry" | "再挑戦", Some(number)) => Self::Retry(number),
            ("back" | "戻る", None) => Self::Back,
            _ => return None,
        })
    }
}

/// One word of a line. As in a FEEN, a piece's letter case is its side.
pub fn read_edit(word: &str) -> Option<BoardEdit> {
    match word.to_lowercase().as_str() {
        "turn" | "手番" => return Some(BoardEdit::PassTheTurn),
        "clear" | "全消去" => return Some(BoardEdit::Clear),
        "start" | "初期配置" => return Some(BoardEdit::Start),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ogi::rules::PositionSetup;

    #[test]
    fn edits_build_a_position_and_a_move_is_no_command() {
        let mut setup = PositionSetup::start();
        for word in "clear ka8 KH1 Nc6 Rb1 Fd4 -d4 +F +F -F +n turn TURN".split(' ') {
            setup.edit(read_edit(word).unwrap());
        }
        assert_eq!(setup.into_position().unwrap().feen(), "k^7/8/2N5/8/8/8/8/1R5K^ F/n J/j");
        assert!(["", "Qe4", "Ne9", "+e4", "歩e4"].iter().all(|word| read_edit(word).is_none()));
        assert_eq!(StudyCommand::read("Ｇｏ 12"), Some(StudyCommand::Walk(Walk::To(12))));
        assert!(["e4", "Nf3", "e2e4", "go"].iter().all(|mv| StudyCommand::read(mv).is_none()));
    }
}
