//! What a feature shows, described so that any renderer can show it.

mod board;
mod calendar;
mod figure_grid;
mod graph;
mod hands;
mod note;
mod table;
mod variations;

pub use self::board::{Board, BoardInput, MovesBlock};
pub use self::calendar::{Calendar, GO_TO_A_DATE};
pub use self::figure_grid::{FigureCell, FigureGrid, Shade};
pub use self::graph::{Graph, Series, SeriesStyle};
pub use self::hands::{Character, HeldHand, OpenHand, Portrait};
pub use self::note::{Note, Tone};
pub use self::table::{Form, Table, TableRow};
pub use self::variations::{GO_TO_A_LINE, TreeMove, TreeParagraph, TreeText};
use crate::cards::Card;
use crate::old_maid::giveaway::Sighting;
use crate::poker::coach::RangeGrid;
use crate::poker::league::TableView;
use crate::poker::starting_hand::StartingHand;
use crate::room::old_maid;

#[derive(Default)]
pub struct Page<'a> {
    /// A new title means new content, which line mode then prints whole.
    pub title: String,
    pub subtitle: String,
    pub main: Vec<Block<'a>>,
    /// Beside the main blocks on the full screen, and after them in lines.
    pub side: Vec<Block<'a>>,
    /// What is asked of the player, or what has just happened.
    pub status: Vec<Note>,
    /// How far background work has come, from 0 to 1, while the page still lacks its result. Line
    /// mode waits for that before it prints.
    pub progress: Option<f64>,
    /// Whether other people change it, so that line mode prints their changes as they come.
    pub is_live: bool,
    /// What the help page says after the commands.
    pub help: Option<String>,
}

pub enum Block<'a> {
    /// The program's name in large letters.
    Banner,
    Heading(String),
    Text(Note),
    /// Text that may be longer than the screen. Some of its lines may be [headings](heading_in).
    Document(String),
    /// The feature's commands that are placed in a menu.
    Menu,
    Table(Table<'a>),
    Form(Form),
    Graph(Graph),
    /// How far work has come, from 0 to 1.
    Gauge(f64),
    /// Ōgi's board, and what goes beside it.
    Board(Box<Board>),
    Moves(MovesBlock),
    Variations(Vec<TreeParagraph>),
    PieceNames,
    /// A hand of poker as it stands, and what led to it.
    PokerTable(&'a TableView),
    /// The same actions as a list, for a screen that has no room for them under the table.
    HandLog(&'a TableView),
    /// The 13×13 starting hands, with the viewer's own picked out.
    HandGrid {
        title: String,
        grid: Box<RangeGrid>,
        own: Option<StartingHand>,
    },
    FigureGrid(Box<FigureGrid>),
    /// Side by side.
    Cards(Vec<CardGroup>),
    /// Old Maid's winners on their steps. The number moves the confetti.
    Podium(&'a old_maid::View, u64),
    Portrait(Portrait),
    HeldHand(Box<HeldHand>),
    OpenHands(Vec<OpenHand>),
    /// A line for each, the latest last. The earliest are left out if there is no room.
    Sightings(Vec<Sighting>),
    Calendar(Calendar),
    /// Extras that only the full screen shows, where it has room to spare.
    IfRoom(Vec<Block<'a>>),
    /// What the full screen shows a step at a time, and lines print at once.
    InLinesOnly(Vec<Block<'a>>),
}

pub struct CardGroup {
    pub label: String,
    /// None for one that is face down.
    pub cards: Vec<Option<Card>>,
}

/// Which of so many rows is selected.
#[derive(Clone, Copy)]
pub struct Selection {
    pub row: usize,
    pub rows: usize,
}

impl Block<'_> {
    pub fn text(text: String, tone: Tone) -> Self {
        Self::Text(Note::new(text, tone))
    }
}

impl<'a> Page<'a> {
    pub fn new(title: String, main: Vec<Block<'a>>) -> Self {
        Self { title, main, ..Self::default() }
    }

    /// A page that has only this to say.
    pub fn saying(title: String, message: String) -> Self {
        Self::new(title, vec![Block::text(message, Tone::Plain)])
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block<'a>> {
        self.main.iter().chain(&self.side)
    }

    /// That of the page's one list or form, unless it has no rows.
    pub fn selection(&self) -> Option<Selection> {
        let selection = self.blocks().find_map(|block| match block {
            Block::Table(table) => Some(Selection { row: table.selected?, rows: table.len }),
            Block::Form(form) => Some(Selection { row: form.selected, rows: form.rows.len() }),
            _ => None,
        });
        selection.filter(|selection| selection.rows > 0)
    }

    pub fn form(&self) -> Option<&Form> {
        self.blocks()
            .find_map(|block| if let Block::Form(form) = block { Some(form) } else { None })
    }

    pub fn board(&self) -> Option<&Board> {
        if let Some(Block::Board(board)) = self.main.first() { Some(board) } else { None }
    }
}

/// A document's heading follows `# `. With more spaces, that is a table's row for the key `#`.
pub fn heading_in(line: &str) -> Option<&str> {
    line.strip_prefix("# ").filter(|rest| !rest.starts_with(' '))
}
