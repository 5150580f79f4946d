//! Moves with their variations, comments and marks.

use super::game::Game;
use super::review::Severity;
use super::rules::{Move, Position};

/// With these limits, a tree's text is always short enough to be read again.
pub const MOST_MOVES: usize = 10_000;
pub const MOST_COMMENT_BYTES: usize = 100_000;

/// A change would take a tree past its limits, and is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeIsFull;

/// In the order of PGN's glyphs `$1` to `$6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Good,
    Mistake,
    Brilliant,
    Blunder,
    Interesting,
    Inaccuracy,
}

impl Mark {
    pub const ALL: [Self; 6] = [
        Self::Good,
        Self::Mistake,
        Self::Brilliant,
        Self::Blunder,
        Self::Interesting,
        Self::Inaccuracy,
    ];

    pub const fn sign(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }

    pub fn with_sign(sign: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.sign() == sign)
    }

    pub const fn is_bad(self) -> bool {
        matches!(self, Self::Inaccuracy | Self::Mistake | Self::Blunder)
    }
}

impl From<Severity> for Mark {
    fn from(grade: Severity) -> Self {
        [Self::Inaccuracy, Self::Mistake, Self::Blunder][grade as usize]
    }
}

/// A position in a tree, with the notes on the move that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub mark: Option<Mark>,
    /// One paragraph, which may be empty.
    pub comment: String,
    /// The first continues the line, and the others begin variations.
    pub children: Vec<(Move, Node)>,
}

impl Node {
    fn place_of(&self, mv: Move) -> Option<usize> {
        self.children.iter().position(|&(child, _)| child == mv)
    }

    /// The moves below it, and the bytes of its comments and theirs.
    fn size(&self) -> (usize, usize) {
        let sizes = self.children.iter().map(|(_, child)| child.size());
        sizes
            .fold((self.children.len(), self.comment.len()), |all, it| (all.0 + it.0, all.1 + it.1))
    }

    fn merge(&mut self, other: &Self) {
        self.mark = other.mark.or(self.mark);
        if !self.comment.contains(&other.comment) {
            self.comment = one_paragraph(&format!("{} {}", self.comment, other.comment));
        }
        for (mv, child) in &other.children {
            match self.place_of(*mv) {
                Some(place) => self.children[place].1.merge(child),
                None => self.children.push((*mv, child.clone())),
            }
        }
    }
}

/// What a walk through a tree meets, in the order in which PGN writes it.
pub enum TreeStep<'a> {
    /// `game` ends with the move. Lines are numbered as they begin, and the main line is 0.
    Move {
        game: &'a Game,
        node: &'a Node,
        line: usize,
    },
    VariationBegins,
    VariationEnds,
}

/// A node is named by its path: the moves that lead to it from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTree {
    start: Position,
    root: Node,
    moves: usize,
    comment_bytes: usize,
}

impl MoveTree {
    pub fn of(game: &Game) -> Self {
        let mut tree =
            Self { start: *game.start(), root: Node::default(), moves: 0, comment_bytes: 0 };
        tree.add(game).expect("one game is far within the limit");
        tree
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn root(&self) -> &Node {
        &self.root
    }

    pub fn move_count(&self) -> usize {
        self.moves
    }

    pub fn node(&self, path: &[Move]) -> Option<&Node> {
        path.iter().try_fold(&self.root, |node, &mv| Some(&node.children[node.place_of(mv)?].1))
    }

    fn node_mut(&mut self, path: &[Move]) -> Option<&mut Node> {
        path.iter().try_fold(&mut self.root, |node, &mv| {
            let place = node.place_of(mv)?;
            Some(&mut node.children[place].1)
        })
    }

    /// `path`, and the rest of its line.
    pub fn line_through(&self, path: &[Move]) -> Vec<Move> {
        let (mut line, mut node) = (path.to_vec(), self.node(path));
        while let Some((mv, next)) = node.and_then(|node| node.children.first()) {
            line.push(*mv);
            node = Some(next);
        }
        line
    }

    /// How many moves come before each one in `path` that begins a variation.
    pub fn branching_points(&self, path: &[Move]) -> Vec<usize> {
        let (mut points, mut node) = (Vec::new(), &self.root);
        for (ply, &mv) in path.iter().enumerate() {
            let Some(place) = node.place_of(mv) else { break };
            if place > 0 {
                points.push(ply);
            }
            node = &node.children[place].1;
        }
        points
    }

    /// `game` has the same start. Its moves that are new become the last variation where they branch.
    pub fn add(&mut self, game: &Game) -> Result<(), TreeIsFull> {
        let mut node = &mut self.root;
        for (known, ply) in game.past().iter().enumerate() {
            let place = node.place_of(ply.mv).unwrap_or(node.children.len());
            if place == node.children.len() {
                if self.moves + game.past().len() - known > MOST_MOVES {
                    return Err(TreeIsFull);
                }
                self.moves += 1;
                node.children.push((ply.mv, Node::default()));
            }
            node = &mut node.children[place].1;
        }
        Ok(())
    }

    /// `other` has the same start. No move or comment of either is lost.
    pub fn merge(&mut self, other: &Self) -> Result<(), TreeIsFull> {
        let mut root = self.root.clone();
        root.merge(&other.root);
        let (moves, comment_bytes) = root.size();
        if moves > MOST_MOVES || comment_bytes > MOST_COMMENT_BYTES {
            return Err(TreeIsFull);
        }
        *self = Self { start: self.start, root, moves, comment_bytes };
        Ok(())
    }

    pub fn set_comment(&mut self, path: &[Move], text: &str) -> Result<(), TreeIsFull> {
        let (comment, all) = (one_paragraph(text), self.comment_bytes);
        let Some(node) = self.node_mut(path) else { return Ok(()) };
        let all = all - node.comment.len() + comment.len();
        if all > MOST_COMMENT_BYTES {
            return Err(TreeIsFull);
        }
        node.comment = comment;
        self.comment_bytes = all;
        Ok(())
    }

    /// The start has no move to mark.
    pub fn set_mark(&mut self, path: &[Move], mark: Option<Mark>) {
        if let Some(node) = self.node_mut(path).filter(|_| !path.is_empty()) {
            node.mark = mark;
        }
    }

    /// Makes the innermost variation on `path` the first line at its branch.
    pub fn promote(&mut self, path: &[Move]) {
        if let Some(&ply) = self.branching_points(path).last()
            && let Some(parent) = self.node_mut(&path[..ply])
            && let Some(place) = parent.place_of(path[ply])
        {
            parent.children[..=place].rotate_right(1);
        }
    }

    /// Removes the last move of `path`, and all that follows it.
    pub fn delete(&mut self, path: &[Move]) {
        if let Some((&last, before)) = path.split_last()
            && let Some(parent) = self.node_mut(before)
        {
            parent.children.retain(|&(mv, _)| mv != last);
            (self.moves, self.comment_bytes) = self.root.size();
        }
    }

    pub fn walk(&self, mut visit: impl FnMut(TreeStep<'_>)) {
        TreeWalk { game: Game::new(self.start), lines: 0, visit: &mut visit }.after(&self.root, 0);
    }
}

struct TreeWalk<'a> {
    game: Game,
    /// How many variations have begun.
    lines: usize,
    visit: &'a mut dyn FnMut(TreeStep<'_>),
}

impl TreeWalk<'_> {
    /// Visits all that comes after `node`, and leaves the game as it was.
    fn after(&mut self, mut node: &Node, line: usize) {
        let plies = self.game.past().len();
        while let [(mv, next), variations @ ..] = &node.children[..] {
            self.enter(*mv, next, line);
            for (other, first) in variations {
                self.game.take_back();
                self.lines += 1;
                let line = self.lines;
                (self.visit)(TreeStep::VariationBegins);
                self.enter(*other, first, line);
                self.after(first, line);
                (self.visit)(TreeStep::VariationEnds);
            }
            self.game.take_back();
            self.play(*mv);
            node = next;
        }
        self.game.take_back_to(plies);
    }

    fn enter(&mut self, mv: Move, node: &Node, line: usize) {
        self.play(mv);
        (self.visit)(TreeStep::Move { game: &self.game, node, line });
    }

    fn play(&mut self, mv: Move) {
        self.game.play(mv).expect("a tree's moves come from games");
    }
}

/// Without line breaks or other control characters, and with single spaces.
pub fn one_paragraph(text: &str) -> String {
    let words = text.split(|c: char| c == ' ' || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").trim().into()
}
