//! The analysis board's commands that change, list or export its study.

use super::open_study::{LONGEST_TITLE, OpenStudy};
use crate::input::{fold, shown_path};
use crate::ogi::move_tree::{Mark, one_paragraph};
use crate::store::GameId;
use crate::ui::command::Binding;
use crate::ui::context::UiContext;
use crate::ui::feature::Outcome;
use crate::ui::features::text_page::TextPage;
use crate::ui::narrate::{ogi as words, variations};
use crate::ui::page::GO_TO_A_LINE;

#[derive(Clone)]
pub enum StudyCommand {
    Comment(String),
    Mark(String),
    Title(String),
    Promote,
    Delete,
    /// A line's number, and perhaps that of a move in it.
    GoToLine(String),
    ListLines,
    Export,
}

impl StudyCommand {
    pub fn bindings(study: &OpenStudy, context: &UiContext) -> Vec<Binding<Self>> {
        let (text, board) = (context.text(), study.board.borrow());
        let typed = |command, label, words: [&str; 2], prompt, suggestion: &str| {
            Binding::with_text(command, label).words(words).asking(prompt, suggestion.into())
        };
        let comment = &board.node().comment;
        let mut commands = vec![
            typed(
                Self::Comment,
                text.key_comment(),
                ["comment", "コメント"],
                text.ask_for_a_comment(),
                comment,
            )
            .key('#'),
        ];
        if !comment.is_empty() {
            let remove = Binding::new(Self::Comment(String::new()), text.key_uncomment());
            commands.push(remove.words(["uncomment", "コメント削除"]).help_only());
        }
        if board.is_in_a_variation() {
            commands.push(
                Binding::new(Self::Promote, text.key_promote()).key('+').words(["promote", "昇格"]),
            );
        }
        if let Some(ply) = board.plies().checked_sub(1) {
            let question =
                text.delete_from(words::played_move_words(board.game(), ply, &context.display));
            let delete =
                Binding::new(Self::Delete, text.key_delete()).key('-').words(["delete", "削除"]);
            commands.extend([
                delete.confirmed_by(question).shown_if(board.is_in_a_variation()),
                typed(Self::Mark, text.key_mark(), ["mark", "記号"], text.ask_for_a_mark(), "")
                    .help_only(),
            ]);
        }
        let rarer = [
            Binding::new(Self::ListLines, text.key_tree()).words(["tree", "変化一覧"]),
            typed(
                Self::GoToLine,
                text.key_go_to_a_line(),
                [GO_TO_A_LINE, "変化番号"],
                text.ask_for_a_line(),
                "",
            ),
            typed(
                Self::Title,
                text.key_title(),
                ["title", "題名"],
                text.ask_for_a_title(),
                &study.title,
            ),
            Binding::new(Self::Export, text.key_export()).words(["export", "書き出し"]),
        ];
        commands.extend(rarer.map(Binding::help_only));
        commands
    }

    pub fn apply(self, study: &mut OpenStudy, context: &mut UiContext) -> Result<Outcome, String> {
        let text = context.text();
        match self {
            Self::Comment(typed) => {
                study
                    .board
                    .borrow_mut()
                    .set_comment(&typed)
                    .map_err(|_| words::tree_is_full(text))?;
            }
            Self::Mark(typed) => {
                let mark = match fold(&typed).as_str() {
                    "" | "none" | "なし" => None,
                    sign => Some(Mark::with_sign(sign).ok_or(text.not_a_mark())?),
                };
                study.board.borrow_mut().set_mark(mark);
            }
            Self::Title(typed) if typed.chars().count() > LONGEST_TITLE => {
                return Err(text.title_too_long(LONGEST_TITLE));
            }
            Self::Title(typed) => study.title = one_paragraph(&typed),
            Self::Promote => study.board.borrow_mut().promote(),
            Self::Delete => study.board.borrow_mut().delete(),
            Self::GoToLine(typed) => {
                let numbers: Result<Vec<usize>, _> =
                    fold(&typed).split_whitespace().map(str::parse).collect();
                let is_found = match numbers.as_deref() {
                    Ok(&[line]) => study.board.borrow_mut().go_to_line(line, None),
                    Ok(&[line, ply]) => study.board.borrow_mut().go_to_line(line, Some(ply)),
                    _ => false,
                };
                if !is_found {
                    return Err(text.no_such_line());
                }
            }
            Self::ListLines => {
                let listing = variations::listing(&study.board.borrow(), &context.display);
                return Ok(Outcome::open(TextPage { title: text.analysis_board(), text: listing }));
            }
            Self::Export => return Ok(export(&study.file().id(), study.study().pgn(), context)),
        }
        Ok(Outcome::Stay)
    }
}

/// A visitor to a host cannot reach its files, and so is given the text itself.
pub fn export(id: &GameId, pgn: String, context: &mut UiContext) -> Outcome {
    let text = context.text();
    if context.visiting.is_on_a_host() {
        context.copied = Some(pgn);
        return Outcome::say(text.sent_to_the_clipboard());
    }
    match context.home.library().export(id, "pgn", &pgn) {
        Ok(path) => {
            let news = text.study_exported_to(shown_path(&path));
            Outcome::open(TextPage { title: text.studies(), text: news })
        }
        Err(file_error) => Outcome::refuse(context.describe(&file_error)),
    }
}
