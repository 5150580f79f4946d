//! An analysis board: a tree of moves, and a place in it.

use super::game::Game;
use super::move_tree::{Mark, MoveTree, Node, TreeIsFull, TreeStep};
use super::review::MoveReview;
use super::rules::Move;

#[derive(Clone, Debug)]
pub struct TreeCursor {
    tree: MoveTree,
    /// The chosen line, from the start to its end.
    line: Vec<Move>,
    /// The same, as far as the board has come.
    game: Game,
}

impl TreeCursor {
    /// With the board at the end of the main line.
    pub fn of(tree: MoveTree) -> Self {
        let line = tree.line_through(&[]);
        Self { game: Game::new(*tree.start()).followed_by(&line), tree, line }
    }

    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn plies(&self) -> usize {
        self.game.past().len()
    }

    fn path(&self) -> &[Move] {
        &self.line[..self.plies()]
    }

    /// The one that is on the board.
    pub fn node(&self) -> &Node {
        self.tree.node(self.path()).expect("the chosen line is in the tree")
    }

    /// The chosen line to its end.
    pub fn whole_line(&self) -> Game {
        self.game.clone().followed_by(&self.line[self.plies()..])
    }

    /// Goes to the moment after so many plies of the chosen line, or to its end.
    pub fn go_to(&mut self, plies: usize) {
        self.game = self.whole_line().until(plies);
    }

    /// Goes to the end of `game`, which has the same start. Its moves are added if they are new.
    pub fn follow(&mut self, game: Game) -> Result<(), TreeIsFull> {
        self.tree.add(&game)?;
        self.stand_at(game);
        Ok(())
    }

    /// `game` is in the tree. The chosen line is kept if it passes through there.
    fn stand_at(&mut self, game: Game) {
        let path = game.moves();
        let is_on_it = self.line.starts_with(&path) && self.tree.node(&self.line).is_some();
        self.line = self.tree.line_through(if is_on_it { &self.line } else { &path });
        self.game = game;
    }

    /// Goes to the first move of the line with this number, or else to its move with the number
    /// `ply`. Returns whether there is such a move.
    pub fn go_to_line(&mut self, number: usize, ply: Option<usize>) -> bool {
        let mut found = None;
        self.tree.walk(|step| {
            if let TreeStep::Move { game, line, .. } = step
                && line == number
                && ply.is_none_or(|ply| ply == game.past().len())
            {
                found.get_or_insert_with(|| game.clone());
            }
        });
        let Some(game) = found else { return false };
        self.line.clear();
        self.stand_at(game);
        true
    }

    /// Every move that has been tried in place of the last, that one included.
    pub fn alternatives(&self) -> Vec<Move> {
        let parent = self.path().split_last().and_then(|(_, before)| self.tree.node(before));
        parent.iter().flat_map(|node| &node.children).map(|&(mv, _)| mv).collect()
    }

    /// Replaces the last move by the next of its alternatives.
    pub fn switch(&mut self) {
        let (alternatives, mut game) = (self.alternatives(), self.game.clone());
        let Some(last) = game.take_back() else { return };
        let place = alternatives.iter().position(|&mv| mv == last).unwrap_or(0);
        self.stand_at(game.followed_by(&[alternatives[(place + 1) % alternatives.len()]]));
    }

    /// How many plies the chosen line shares with the main one. None if it is the main one.
    pub fn branching_point(&self) -> Option<usize> {
        self.tree.branching_points(&self.line).first().copied()
    }

    /// Whether the move on the board is in a variation.
    pub fn is_in_a_variation(&self) -> bool {
        self.branching_point().is_some_and(|plies| plies < self.plies())
    }

    /// Goes back to where the main line was left.
    pub fn return_to_the_main_line(&mut self) {
        if let Some(plies) = self.branching_point() {
            self.line = self.tree.line_through(&[]);
            self.game.take_back_to(plies);
        }
    }

    /// Adds a tree with the same start, and goes to the end of its main line.
    pub fn merge(&mut self, other: &MoveTree) -> Result<(), TreeIsFull> {
        self.tree.merge(other)?;
        self.stand_at(Game::new(*other.start()).followed_by(&other.line_through(&[])));
        Ok(())
    }

    /// Marks a move that goes on from `before`, unless it has a mark or is gone, and adds the better line.
    pub fn note_mistake(&mut self, before: &Game, review: &MoveReview) -> Result<(), TreeIsFull> {
        let path = [before.moves(), vec![review.played.moves[0]]].concat();
        if self.tree.node(&path).is_some_and(|node| node.mark.is_none()) {
            self.tree.add(&before.clone().followed_until_over(&review.best.moves))?;
            self.tree.set_mark(&path, review.grade().map(Mark::from));
        }
        Ok(())
    }

    pub fn set_comment(&mut self, text: &str) -> Result<(), TreeIsFull> {
        self.tree.set_comment(&self.game.moves(), text)
    }

    pub fn set_mark(&mut self, mark: Option<Mark>) {
        self.tree.set_mark(&self.game.moves(), mark);
    }

    pub fn promote(&mut self) {
        self.tree.promote(&self.game.moves());
    }

    /// Removes the move on the board and all that follows it.
    pub fn delete(&mut self) {
        let mut game = self.game.clone();
        self.tree.delete(&game.moves());
        game.take_back();
        self.stand_at(game);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ogi::rules::Position;

    fn play(board: &mut TreeCursor, moves: &str) {
        let moves: Vec<_> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
        board.follow(board.game().clone().followed_by(&moves)).unwrap();
    }

    fn shown(moves: &[Move]) -> String {
        moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// `e4 e5 Nf3`, with `d5 d4` as a variation, in which the board stands.
    fn with_a_variation() -> TreeCursor {
        let mut board = TreeCursor::of(MoveTree::of(&Game::new(Position::start())));
        play(&mut board, "e2e4 e7e5 g1f3");
        board.go_to(1);
        play(&mut board, "d7d5 d2d4");
        board
    }

    #[test]
    fn a_variation_leaves_the_main_line_as_it_was() {
        let mut board = with_a_variation();
        assert_eq!(board.branching_point(), Some(1));
        board.return_to_the_main_line();
        assert_eq!((board.plies(), board.branching_point()), (1, None));
        assert_eq!(shown(&board.whole_line().moves()), "e2e4 e7e5 g1f3");

        board.go_to(2);
        assert_eq!(shown(&board.alternatives()), "e7e5 d7d5");
        board.switch();
        assert_eq!(shown(&board.whole_line().moves()), "e2e4 d7d5 d2d4");
        assert!(board.go_to_line(0, Some(3)) && !board.go_to_line(2, None));
        assert_eq!(shown(&board.game().moves()), "e2e4 e7e5 g1f3");
    }

    #[test]
    fn a_line_can_be_promoted_and_deleted() {
        let mut board = with_a_variation();
        board.set_comment(" Solid,\nand dull. ").unwrap();
        board.promote();
        assert_eq!(shown(&board.tree().line_through(&[])), "e2e4 d7d5 d2d4");
        assert_eq!(board.node().comment, "Solid, and dull.");
        board.go_to(2);
        board.delete();
        assert_eq!(board.plies(), 1);
        assert_eq!(*board.tree(), MoveTree::of(&board.whole_line()));
        assert_eq!(shown(&board.whole_line().moves()), "e2e4 e7e5 g1f3");
    }

    #[test]
    fn a_tree_that_is_merged_in_loses_nothing_and_doubles_nothing() {
        let [mut board, mut other] = [with_a_variation(), with_a_variation()];
        board.set_comment("Mine.").unwrap();
        other.set_comment("Theirs.").unwrap();
        play(&mut other, "c7c5");
        board.merge(other.tree()).unwrap();
        board.merge(other.tree()).unwrap();
        assert!(board.go_to_line(1, Some(3)));
        assert_eq!(
            (board.node().comment.as_str(), board.tree().move_count()),
            ("Mine. Theirs.", 6)
        );
    }
}
