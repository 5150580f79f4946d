//! Tables, lists and forms.

use super::note::Tone;
use crate::input::fold;
use crate::ui::text::cells;

pub struct Table<'a> {
    /// It is empty if the columns need no names.
    pub heading: Vec<String>,
    /// `<` or `>` for each column. The last serves any further ones.
    pub align: &'static str,
    pub len: usize,
    /// Only the rows in view are put into words, however many there are.
    pub row: Box<dyn Fn(usize) -> TableRow + 'a>,
    /// With a selected row it is a list, in which the player moves.
    pub selected: Option<usize>,
}

#[derive(Clone, Default)]
pub struct TableRow {
    pub cells: Vec<String>,
    pub tone: Tone,
    /// What a click on the row types.
    pub typed_by_a_click: Option<String>,
    /// For a screen reader, where the cells with their headings would not be clear.
    pub in_words: Option<String>,
}

impl From<Vec<String>> for TableRow {
    fn from(cells: Vec<String>) -> Self {
        Self { cells, ..Self::default() }
    }
}

impl<'a> Table<'a> {
    /// `heading` has `|` between the columns' names.
    pub fn new(
        heading: &str,
        align: &'static str,
        rows: impl IntoIterator<Item = impl Into<TableRow>>,
    ) -> Self {
        let rows: Vec<TableRow> = rows.into_iter().map(Into::into).collect();
        Self::long(heading, align, rows.len(), move |index| rows[index].clone())
    }

    pub fn long<Row: Into<TableRow>>(
        heading: &str,
        align: &'static str,
        len: usize,
        row: impl Fn(usize) -> Row + 'a,
    ) -> Self {
        let heading = if heading.is_empty() { Vec::new() } else { cells(heading) };
        Self { heading, align, len, row: Box::new(move |index| row(index).into()), selected: None }
    }

    pub fn selecting(self, row: usize) -> Self {
        Self { selected: Some(row), ..self }
    }

    pub fn is_right_aligned(&self, column: usize) -> bool {
        self.align.chars().nth(column).or(self.align.chars().last()) == Some('>')
    }
}

pub struct Form {
    /// Each row's label and value.
    pub rows: Vec<[String; 2]>,
    pub selected: usize,
}

impl Form {
    /// The row whose label `line` begins with, and what follows the label.
    pub fn row_named_in<'a>(&self, line: &'a str) -> Option<(usize, &'a str)> {
        let spaces = line.match_indices(' ').map(|(at, _)| at);
        spaces.chain([line.len()]).rev().find_map(|end| {
            let name = fold(&line[..end]);
            let row = self.rows.iter().position(|[label, _]| fold(label) == name)?;
            Some((row, line[end..].trim_start()))
        })
    }
}
