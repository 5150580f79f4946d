//! A study's tree of moves in words.

use crate::input::shown;
use crate::ogi::move_tree::{Node, TreeStep};
use crate::ogi::variations::TreeCursor;
use crate::ui::DisplayOptions;
use crate::ui::layout::wrapped;
use crate::ui::page::{TreeMove, TreeParagraph, TreeText};
use crate::ui::text::Text;

/// Deeper variations are indented no further.
const DEEPEST: usize = 6;
const COLUMNS: usize = 76;

pub fn which_line(board: &TreeCursor, text: Text) -> String {
    board.branching_point().map_or_else(|| text.main_line(), |plies| text.side_line(plies + 1))
}

/// The moves that have been tried in place of the last, if any have.
pub fn also_tried(board: &TreeCursor, display: &DisplayOptions) -> Option<String> {
    let last = board.game().past().last()?;
    let others = board.alternatives().into_iter().filter(|&mv| mv != last.mv);
    let others: Vec<_> = others.map(|mv| display.notation().write(&last.before, mv)).collect();
    (!others.is_empty()).then(|| display.text.also_tried(others.join(" ")))
}

/// A paragraph for each run of moves, and for each comment.
pub fn paragraphs(board: &TreeCursor, display: &DisplayOptions) -> Vec<TreeParagraph> {
    let comment_on = |node: &Node, depth| {
        let text = TreeText::Comment(shown(&node.comment));
        (!node.comment.is_empty()).then_some(TreeParagraph { depth, begins_a_line: false, text })
    };
    let mut paragraphs = Vec::from_iter(comment_on(board.tree().root(), 0));
    let (mut depth, mut begins_a_line, on_the_board) = (0, false, board.node());
    board.tree().walk(|step| match step {
        TreeStep::VariationBegins => (depth, begins_a_line) = (depth + 1, true),
        TreeStep::VariationEnds => depth -= 1,
        TreeStep::Move { game, node, line } => {
            let ply = game.past().len();
            let written = display.notation().write_played(game, ply - 1);
            let mv = TreeMove {
                label: format!("{ply}.{written}{}", node.mark.map_or("", |mark| mark.sign())),
                line,
                ply,
                is_bad: node.mark.is_some_and(|mark| mark.is_bad()),
                is_on_the_board: std::ptr::eq(node, on_the_board),
            };
            let depth = depth.min(DEEPEST);
            match paragraphs.last_mut().map(|last| &mut last.text) {
                Some(TreeText::Moves(moves)) if moves[0].line == line => moves.push(mv),
                _ => paragraphs.push(TreeParagraph {
                    depth,
                    begins_a_line,
                    text: TreeText::Moves(vec![mv]),
                }),
            }
            paragraphs.extend(comment_on(node, depth));
            begins_a_line = false;
        }
    });
    paragraphs
}

/// The whole tree as text, with the number by which each line is chosen.
pub fn listing(board: &TreeCursor, display: &DisplayOptions) -> String {
    let text = display.text;
    let mut rows = Vec::new();
    for paragraph in paragraphs(board, display) {
        let words = match paragraph.text {
            TreeText::Comment(comment) => format!("{}: {comment}", text.ask_for_a_comment()),
            TreeText::Moves(moves) => {
                let name = match moves[0].line {
                    0 => text.main_line(),
                    line => text.line_numbered(line),
                };
                let labels: Vec<_> = moves.into_iter().map(|mv| mv.label).collect();
                format!("{name}: {}", labels.join(if display.is_spoken() { ", " } else { " " }))
            }
        };
        let indent = "  ".repeat(paragraph.depth);
        rows.extend(
            wrapped(&words, COLUMNS - indent.len()).iter().map(|row| format!("{indent}{row}")),
        );
    }
    if rows.is_empty() { text.no_moves_yet() } else { rows.join("\n") }
}
