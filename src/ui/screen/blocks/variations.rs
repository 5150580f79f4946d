//! Beside the analysis board: the tree of moves, scrolled to the one that is on the board.

use ratatui::layout::Rect;

use crate::ui::layout::wrapped;
use crate::ui::page::{GO_TO_A_LINE, TreeMove, TreeParagraph, TreeText};
use crate::ui::screen::canvas::{Canvas, below, top_row, width};
use crate::ui::screen::theme::{self, BAD, BOLD, COMMENT, FAINT, PLAIN};

/// One row on the screen, which has some moves or a part of a comment.
struct TreeRow<'a> {
    /// The lines at its left, which show how deep it is.
    guide: String,
    moves: &'a [TreeMove],
    comment: String,
}

pub fn draw(paragraphs: &[TreeParagraph], area: Rect, canvas: &mut Canvas<'_>) {
    canvas.rule(top_row(area), &canvas.text.moves_title());
    let area = below(area, 1);
    // The last column is the scrollbar's.
    let rows: Vec<_> = paragraphs.iter().flat_map(|it| rows_of(it, area.width - 1)).collect();
    let here = rows.iter().position(|row| row.moves.iter().any(|mv| mv.is_on_the_board));
    let room = usize::from(area.height);
    let top = here.unwrap_or(0).saturating_sub(room / 2).min(rows.len().saturating_sub(room));
    canvas.scrollbar(area, top, rows.len());
    for (row, place) in rows[top..].iter().zip(area.rows()) {
        let mut x = canvas.put(place.x, place.y, &row.guide, FAINT);
        canvas.put(x, place.y, &row.comment, COMMENT);
        for mv in row.moves {
            let style = match mv.line {
                _ if mv.is_on_the_board => theme::selected(&canvas.display),
                _ if mv.is_bad => BAD,
                0 => BOLD,
                _ => PLAIN,
            };
            let typed = format!("{GO_TO_A_LINE} {} {}", mv.line, mv.ply);
            canvas.on_click_type(Rect { x, width: width(&mv.label), ..place }, typed);
            x = canvas.put(x, place.y, &mv.label, style) + 1;
        }
    }
}

fn rows_of(paragraph: &TreeParagraph, columns: u16) -> Vec<TreeRow<'_>> {
    let guide = "│ ".repeat(paragraph.depth);
    let columns = columns - width(&guide);
    let row = |moves, comment| TreeRow { guide: guide.clone(), moves, comment };
    let mut rows: Vec<_> = match &paragraph.text {
        TreeText::Comment(comment) => {
            wrapped(comment, columns.into()).into_iter().map(|part| row(&[][..], part)).collect()
        }
        TreeText::Moves(moves) => {
            broken_into_rows(moves, columns).into_iter().map(|it| row(it, String::new())).collect()
        }
    };
    if paragraph.begins_a_line {
        rows[0].guide = "│ ".repeat(paragraph.depth - 1) + "├ ";
    }
    rows
}

fn broken_into_rows(mut moves: &[TreeMove], columns: u16) -> Vec<&[TreeMove]> {
    let mut rows = Vec::new();
    while !moves.is_empty() {
        let ends = moves.iter().scan(0, |end, mv| {
            *end += width(&mv.label) + 1;
            Some(*end - 1)
        });
        let (row, rest) = moves.split_at(ends.take_while(|&end| end <= columns).count().max(1));
        rows.push(row);
        moves = rest;
    }
    rows
}
