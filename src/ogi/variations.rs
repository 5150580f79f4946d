//! An analysis board: a main line, side lines, and a place among them.

use super::game::Game;
use super::rules::{Illegal, Move, Position};

/// Beyond this, the oldest side line makes room for a new one.
const MOST_LINES: usize = 1_000;

#[derive(Clone, Debug)]
pub struct VariationTree {
    start: Position,
    /// Each runs from the start. The first is the main line.
    lines: Vec<Vec<Move>>,
    chosen: usize,
    /// The chosen line, as far as the board has come.
    game: Game,
}

impl VariationTree {
    /// With `game` as its main line, and the board at its end.
    pub fn of(game: Game) -> Self {
        Self { start: *game.start(), lines: vec![game.moves()], chosen: 0, game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn plies(&self) -> usize {
        self.game.past().len()
    }

    /// The chosen line to its end.
    pub fn whole_line(&self) -> Game {
        Game::new(self.start).followed_by(&self.lines[self.chosen])
    }

    /// Goes to the moment after so many plies of the chosen line, or to its end.
    pub fn go_to(&mut self, plies: usize) {
        self.game = self.whole_line().until(plies);
    }

    /// Follows a line that has this move, or else begins one.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        let is_at_the_end = self.plies() == self.lines[self.chosen].len();
        self.game.play(mv)?;
        let moves = self.game.moves();
        if self.lines[self.chosen].starts_with(&moves) {
            return Ok(());
        }
        if let Some(known) = self.lines.iter().position(|line| line.starts_with(&moves)) {
            self.chosen = known;
        } else if is_at_the_end {
            self.lines[self.chosen] = moves;
        } else {
            self.begin_a_line(moves);
        }
        Ok(())
    }

    /// Chooses the line that has all of `game`, which has the same start. Unlike playing its moves,
    /// this never lengthens another line. The board goes to its end.
    pub fn add_side_line(&mut self, game: Game) {
        let moves = game.moves();
        match self.lines.iter().position(|line| line.starts_with(&moves)) {
            Some(known) => self.chosen = known,
            None => self.begin_a_line(moves),
        }
        self.game = game;
    }

    fn begin_a_line(&mut self, moves: Vec<Move>) {
        if self.lines.len() == MOST_LINES {
            self.lines.remove(1);
        }
        self.chosen = self.lines.len();
        self.lines.push(moves);
    }

    /// Every move that has been tried in place of the last, that one included, the oldest first.
    pub fn alternatives(&self) -> Vec<Move> {
        let moves = self.game.moves();
        let Some((_, before)) = moves.split_last() else { return Vec::new() };
        let mut found = Vec::new();
        for line in self.lines.iter().filter(|line| line.starts_with(before)) {
            found.extend(line.get(before.len()).filter(|mv| !found.contains(*mv)).copied());
        }
        found
    }

    /// Replaces the last move by the next of its alternatives.
    pub fn switch(&mut self) {
        let alternatives = self.alternatives();
        let Some(last) = self.game.take_back() else { return };
        let place = alternatives.iter().position(|&mv| mv == last).unwrap_or(0);
        self.play(alternatives[(place + 1) % alternatives.len()]).expect("it was played before");
    }

    /// How many plies the chosen line shares with the main one. None if it is the main one.
    pub fn branching_point(&self) -> Option<usize> {
        let pairs = self.lines[0].iter().zip(&self.lines[self.chosen]);
        (self.chosen > 0).then(|| pairs.take_while(|(main, side)| main == side).count())
    }

    /// Goes back to where the main line was left.
    pub fn return_to_the_main_line(&mut self) {
        if let Some(plies) = self.branching_point() {
            self.chosen = 0;
            self.go_to(plies.min(self.plies()));
        }
    }

    /// Takes up a game that was read from text: among the lines if it has the same start, and
    /// otherwise in their place.
    pub fn take_up(&mut self, game: Game) {
        if *game.start() != self.start {
            *self = Self::of(game);
            return;
        }
        let moves = game.moves();
        if !moves.starts_with(&self.game.moves()) {
            self.go_to(0);
        }
        for &mv in &moves[self.plies()..] {
            self.play(mv).expect("it is legal in `game`");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(study: &mut VariationTree, moves: &str) {
        moves.split(' ').for_each(|mv| study.play(mv.parse().unwrap()).unwrap());
    }

    fn shown(moves: &[Move]) -> String {
        moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn side_lines_are_kept_and_the_main_line_is_never_changed() {
        let mut study = VariationTree::of(Game::new(Position::start()));
        play(&mut study, "e2e4 e7e5 g1f3");
        study.go_to(1);
        play(&mut study, "d7d5 d2d4");
        assert_eq!(study.branching_point(), Some(1));
        study.return_to_the_main_line();
        assert_eq!((study.plies(), study.branching_point()), (1, None));
        assert_eq!(shown(&study.whole_line().moves()), "e2e4 e7e5 g1f3");

        study.go_to(2);
        assert_eq!(shown(&study.alternatives()), "e7e5 d7d5");
        study.switch();
        assert_eq!(shown(&study.whole_line().moves()), "e2e4 d7d5 d2d4");
        study.switch();
        assert_eq!(shown(&study.game().moves()), "e2e4 e7e5");
        assert!(study.play("e4e5".parse().unwrap()).is_ok() && study.lines.len() == 3);
        assert!(study.play("e4e5".parse().unwrap()).is_err() && study.plies() == 3);
    }

    #[test]
    fn a_line_that_is_brought_in_loses_none_and_a_side_line_lengthens_none() {
        let game = |moves| {
            let mut study = VariationTree::of(Game::new(Position::start()));
            play(&mut study, moves);
            study.whole_line()
        };
        let mut study = VariationTree::of(game("e2e4 e7e5"));
        study.add_side_line(game("e2e4 e7e5 e4e5"));
        assert_eq!(study.branching_point(), Some(2));
        study.take_up(game("d2d4 d7d5"));
        let lines: Vec<_> = study.lines.iter().map(|line| shown(line)).collect();
        assert_eq!(lines, ["e2e4 e7e5", "e2e4 e7e5 e4e5", "d2d4 d7d5"]);
    }
}
