//! An annotated game, rehearsed from one side: the other side tries each of its branches in turn.

use crate::Progress;
use crate::progress::is_same;
use checkers_rules::pdn::{NodeId, Tree};
use checkers_rules::{Game, Move, Position, Side};
use std::collections::VecDeque;

/// The lines of a tree that one side has yet to play without a slip.
#[derive(Clone, Debug)]
pub struct Repertoire {
    tree: Tree,
    start: NodeId,
    side: Side,
    /// The last move of each line. The first is being played.
    lines: VecDeque<NodeId>,
    learned: usize,
}

impl Repertoire {
    /// The lines after a move of a tree, unless the side has nothing to play in them.
    pub fn new(tree: Tree, start: NodeId, side: Side) -> Option<Repertoire> {
        let mut repertoire = Repertoire { tree, start, side, lines: VecDeque::new(), learned: 0 };
        let first_own_ply = repertoire.tree.ply(start) + if repertoire.start().turn() == side { 1 } else { 2 };
        repertoire.lines = repertoire.lines_from(start).into();
        repertoire.lines.retain(|&end| repertoire.tree.ply(end) >= first_own_ply);
        (!repertoire.lines.is_empty()).then_some(repertoire)
    }

    /// Where every line starts.
    pub fn start(&self) -> Position {
        self.tree.position(self.start)
    }

    /// The side that the player takes.
    pub fn side(&self) -> Side {
        self.side
    }

    /// How many lines have been played without a slip.
    pub fn learned(&self) -> usize {
        self.learned
    }

    /// How many are left, with the one being played.
    pub fn left(&self) -> usize {
        self.lines.len()
    }

    /// Takes in a game's last move. If the tree gives it as another way, and does not mark it as bad, its lines take
    /// the place of those that it leaves.
    pub fn follow(&mut self, game: &Game) {
        let Some(&played) = game.moves().last() else { return };
        let Some(&expected) = self.line().get(game.moves().len() - 1) else { return };
        if self.is_reached_by(expected, played) {
            return;
        }
        let parent = self.tree.parent(expected).unwrap_or(self.start);
        let Some(chosen) = self.good_moves(parent).find(|&node| self.is_reached_by(node, played)) else { return };
        let others = self.lines.iter().copied().filter(|&end| self.back_from(end).all(|node| node != expected));
        self.lines = self.lines_from(chosen).into_iter().chain(others).collect();
    }

    /// How a game stands against the line being played.
    pub fn progress(&self, game: &Game) -> Progress {
        if !self.line().into_iter().zip(game.moves()).all(|(node, &played)| self.is_reached_by(node, played)) {
            return Progress::Failed;
        }
        match self.next_move(game) {
            None => Progress::Solved,
            Some(_) if game.position().turn() == self.side => Progress::YourMove,
            Some(reply) => Progress::Reply(reply),
        }
    }

    /// The line's next move, for a game that has followed it.
    pub fn next_move(&self, game: &Game) -> Option<Move> {
        self.tree.last_move(*self.line().get(game.moves().len())?)
    }

    /// What the annotator wrote on the line's last two moves up to this ply.
    pub fn comment(&self, plies: usize) -> String {
        let nodes = self.line().into_iter().take(plies).skip(plies.saturating_sub(2));
        let remarks = nodes.flat_map(|node| [self.tree.intro(node), self.tree.comment(node)]);
        remarks.filter(|remark| !remark.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// Ends the line being played. Unless it is learned, it comes again after the others.
    pub fn finish_line(&mut self, is_learned: bool) {
        let Some(line) = self.lines.pop_front() else { return };
        if is_learned {
            self.learned += 1;
        } else {
            self.lines.push_back(line);
        }
    }

    /// Gives up the line being played.
    pub fn skip_line(&mut self) {
        self.lines.pop_front();
    }

    fn line(&self) -> Vec<NodeId> {
        let mut nodes: Vec<NodeId> = self.lines.front().into_iter().flat_map(|&end| self.back_from(end)).collect();
        nodes.reverse();
        nodes
    }

    fn back_from(&self, end: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(end), |&node| self.tree.parent(node)).take_while(|&node| node != self.start)
    }

    fn is_reached_by(&self, node: NodeId, played: Move) -> bool {
        self.tree.last_move(node).is_some_and(|mv| is_same(mv, played))
    }

    fn good_moves(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        // Glyphs 2, 4 and 6 stand for ?, ?? and ?!.
        let is_bad = |child| {
            self.tree.strength(child).trim_start_matches('(').starts_with('?')
                || self.tree.glyphs(child).iter().any(|glyph| matches!(glyph, 2 | 4 | 6))
        };
        self.tree.children(node).filter(move |&child| !is_bad(child))
    }

    /// The ends of the lines through a move, main line first: the player's first good move, and each of the other's.
    fn lines_from(&self, node: NodeId) -> Vec<NodeId> {
        let (mut ends, mut waiting) = (Vec::new(), vec![node]);
        while let Some(node) = waiting.pop() {
            let next: Vec<NodeId> = if self.tree.position(node).turn() == self.side {
                self.good_moves(node).take(1).collect()
            } else {
                self.tree.children(node).collect()
            };
            if next.is_empty() {
                ends.push(node);
            }
            waiting.extend(next.into_iter().rev());
        }
        ends
    }
}
