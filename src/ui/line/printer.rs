//! Prints a page in line mode, and after that only what has changed on it.

use std::io;
use std::ops::Range;
use std::time::Duration;

use super::console::Console;
use super::streams::Flow;
use super::{blocks, spoken};
use crate::ui::command::CommandInfo;
use crate::ui::display::DisplayOptions;
use crate::ui::feature::{AnyFeature, COMMON_COMMANDS, Outcome};
use crate::ui::page::{Block, BoardInput, Page, Selection};
use crate::ui::spoken::in_words;

const REDRAW: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Printer {
    title: Option<String>,
    /// Each part of the page as it was last printed.
    parts: Vec<Vec<String>>,
    /// Whether the player has asked for all of it.
    is_asked_for: bool,
}

/// How many rows of a list are printed at a time.
pub fn rows_at_a_time(console: &Console) -> usize {
    if console.context.is_interactive { 15 } else { 100 }
}

/// Those that are printed with the selected one.
fn rows_around(Selection { row, rows }: Selection, at_a_time: usize) -> Range<usize> {
    let first = row / at_a_time * at_a_time;
    first..rows.min(first + at_a_time)
}

fn block_lines(
    block: &Block<'_>,
    commands: &[CommandInfo],
    at_a_time: usize,
    display: &DisplayOptions,
) -> Vec<String> {
    let (rows, left_out) = match block {
        Block::InLinesOnly(blocks) => return lines(blocks, display),
        Block::Table(table) if let Some(row) = table.selected => {
            let rows = rows_around(Selection { row, rows: table.len }, at_a_time);
            let left_out = table.len - rows.len();
            (rows, left_out)
        }
        Block::Table(table) => (0..table.len, 0),
        _ => (0..0, 0),
    };
    let mut lines = if display.is_spoken() {
        spoken::lines(block, rows, commands, display.text)
    } else {
        blocks::lines(block, rows, commands, display)
    };
    if left_out > 0 {
        lines.push(display.text.more_rows(left_out));
    }
    lines
}

/// Blocks that belong to no page, as a command prints them.
pub fn text_of(blocks: &[Block<'_>], display: &DisplayOptions) -> String {
    let mut text = lines(blocks, display).join("\n");
    if display.is_spoken() {
        text = in_words(&text, display.text);
    }
    display.drawable(text.trim_start_matches('\n')).into_owned()
}

pub fn lines(blocks: &[Block<'_>], display: &DisplayOptions) -> Vec<String> {
    blocks.iter().flat_map(|block| block_lines(block, &[], usize::MAX, display)).collect()
}

impl Printer {
    /// For a page that is to be printed whole, with a board that a screen reader is otherwise spared.
    pub fn on_request() -> Self {
        Self { is_asked_for: true, ..Self::default() }
    }

    pub fn print(&mut self, feature: &dyn AnyFeature, console: &mut Console) -> io::Result<()> {
        let commands = feature.commands(&console.context);
        let page = feature.page(&console.context);
        let lines = self.changes(&page, &commands, console);
        drop(page);
        console.say_all(lines)
    }

    fn changes(
        &mut self,
        page: &Page<'_>,
        commands: &[CommandInfo],
        console: &Console,
    ) -> Vec<String> {
        let (at_a_time, display) = (rows_at_a_time(console), &console.context.display);
        let is_the_first = self.title.is_none();
        let is_new = self.title.replace(page.title.clone()).as_ref() != Some(&page.title);
        let is_asked_for = std::mem::take(&mut self.is_asked_for);
        let is_wanted = |block: &&Block<'_>| match block {
            Block::PieceNames => is_the_first,
            // A whole position takes long to hear, so it is read unasked only when it is first set.
            Block::Board(board) if display.is_spoken() => {
                is_asked_for || (is_new && !matches!(board.input, BoardInput::None))
            }
            _ => true,
        };
        let blocks = page.blocks().filter(is_wanted);
        let subtitle = Vec::from_iter((!page.subtitle.is_empty()).then(|| page.subtitle.clone()));
        let mut parts = vec![subtitle];
        parts.extend(blocks.map(|block| block_lines(block, commands, at_a_time, display)));
        for note in &page.status {
            // A script reads a result from one line.
            let is_wrapped = console.context.is_interactive;
            parts.push(if is_wrapped {
                lines(&[Block::Text(note.clone())], display)
            } else {
                vec![note.text.clone()]
            });
        }
        let changes = if is_new {
            let heading =
                [page.title.clone()].into_iter().chain(parts[0].clone()).collect::<Vec<_>>();
            [vec![String::new(), heading.join(" · ")], parts[1..].concat()].concat()
        } else {
            parts.iter().filter(|part| !self.parts.contains(part)).flatten().cloned().collect()
        };
        self.parts = parts;
        changes
    }
}

/// Waits until the page has the result of its background work, or leads elsewhere. A person's Enter
/// ends the wait early.
pub fn wait_for_the_page(feature: &mut dyn AnyFeature, console: &mut Console) -> Flow<Outcome> {
    let mut bar = None;
    let mut has_waited = false;
    let outcome = loop {
        let outcome = feature.update(&mut console.context);
        let progress = feature.page(&console.context).progress;
        let (Outcome::Stay, Some(share)) = (&outcome, progress) else { break outcome };
        console.check_connection()?;
        if has_waited && bar.is_none() {
            bar = Some(console.indicator(
                "{msg} [{bar:26}] {pos}%",
                &console.context.text().working(),
                100,
            )?);
        }
        if let Some(bar) = &bar {
            bar.set_position((100.0 * share) as u64);
        }
        if console.rest_unless_enter(REDRAW)
            && feature.commands(&console.context).len() > COMMON_COMMANDS
        {
            break outcome;
        }
        has_waited = true;
    };
    if let Some(bar) = bar {
        bar.finish_and_clear();
    }
    console.show_warnings();
    Ok(outcome)
}

/// For a page that is only read, as in the middle of a game or by a script after it.
pub fn print_once(feature: &mut dyn AnyFeature, console: &mut Console) -> Flow {
    wait_for_the_page(feature, console)?;
    Ok(Printer::default().print(feature, console)?)
}
