//! Writing in the tree: moves, comments, marks and tags, reordering and cutting, and taking any of it back.

use super::{Analysis, MainLine, outline};
use crate::{
    Context, Notice,
    saved::{GameTree, KeptGame, Standing, StoredGame},
};
use checkers_rules::{
    Move,
    pdn::{NodeId, Record},
};
use std::iter::successors;

impl Analysis {
    /// The marks that a move can be given, starting with none.
    pub const MARKS: [&str; 7] = ["", "!", "?", "!!", "??", "!?", "?!"];
    const CHANGES_KEPT: usize = 100;

    /// Follows a move, adding it to the tree if it is new.
    pub(super) fn enter(&mut self, mv: Move, cx: &mut Context) {
        let node = self.node;
        match self.change(cx, |record| record.tree.play(node, mv)) {
            Ok(child) => self.show(child),
            Err(_) => cx.notify(Notice::TooManyVariations),
        }
    }

    pub fn set_comment(&mut self, text: &str, cx: &mut Context) {
        let node = self.node;
        self.change(cx, |record| record.tree.set_comment(node, text));
    }

    pub fn set_mark(&mut self, mark: &str, cx: &mut Context) {
        let node = self.node;
        self.change(cx, |record| record.tree.set_strength(node, mark));
    }

    /// An empty value removes the tag.
    pub fn set_tag(&mut self, name: &str, value: &str, cx: &mut Context) {
        self.change(cx, |record| {
            if value.is_empty() {
                record.tags.remove(name);
            } else {
                record.tags.set(name, value);
            }
        });
    }

    /// The result of a game that was played here is a matter of record.
    pub fn can_set_result(&self) -> bool {
        self.main_line != MainLine::Fixed
    }

    pub fn set_result(&mut self, standing: Standing, cx: &mut Context) {
        if self.can_set_result() {
            self.change(cx, |record| record.result = standing.outcome());
        }
    }

    /// The first move of the innermost variation that the board is in. Moves after the game's last are one too.
    fn variation_start(&self) -> Option<NodeId> {
        let tree = &self.record().tree;
        let starts_one = |&node: &NodeId| {
            tree.parent(node).is_some_and(|parent| tree.next(parent) != Some(node) || parent == self.tree.end())
        };
        successors(Some(self.node), |&node| tree.parent(node)).find(starts_one)
    }

    /// Whether changing what follows a node would change the moves of a game that was played here.
    fn is_fixed_after(&self, node: NodeId) -> bool {
        let tree = &self.record().tree;
        self.main_line == MainLine::Fixed && tree.depth(node) == 0 && tree.ply(node) < self.tree.game().moves().len()
    }

    pub fn can_promote(&self) -> bool {
        let tree = &self.record().tree;
        let Some((start, parent)) = self.variation_start().and_then(|start| Some((start, tree.parent(start)?))) else {
            return false;
        };
        let is_first_already = tree.next(parent) == Some(start) && self.main_line == MainLine::Fixed;
        !self.is_fixed_after(parent) && !is_first_already
    }

    /// Has the variation that the board is in change places with the line that it branches from.
    pub fn promote(&mut self, cx: &mut Context) {
        let Some(start) = self.variation_start().filter(|_| self.can_promote()) else { return };
        let mut tree = self.tree.clone();
        if tree.edit(|record| record.tree.promote(start)).is_err() {
            return cx.notify(Notice::TooManyVariations);
        }
        if self.main_line != MainLine::Fixed && tree.record().tree.depth(start) == 0 {
            tree.follow_main_line();
        }
        self.replace_tree(tree, cx);
    }

    /// Deletes the variation that the board is in.
    pub fn delete_variation(&mut self, cx: &mut Context) {
        let Some(start) = self.variation_start() else { return };
        let parent = self.record().tree.parent(start).unwrap_or(start);
        self.change(cx, |record| record.tree.remove(start));
        self.go_to(parent);
    }

    pub fn can_cut(&self) -> bool {
        self.record().tree.next(self.node).is_some() && !self.is_fixed_after(self.node)
    }

    /// Deletes everything after the move on the board.
    pub fn cut(&mut self, cx: &mut Context) {
        if self.can_cut() {
            let children: Vec<NodeId> = self.record().tree.children(self.node).collect();
            self.change(cx, |record| children.into_iter().rev().for_each(|child| record.tree.remove(child)));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Takes back the last change to the tree.
    pub fn undo(&mut self, cx: &mut Context) {
        if let Some((tree, node)) = self.history.pop() {
            self.tree = tree;
            self.go_to(node);
            self.store(cx);
        }
    }

    fn change<R>(&mut self, cx: &mut Context, change: impl FnOnce(&mut Record) -> R) -> R {
        let mut tree = self.tree.clone();
        let result = tree.edit(change);
        if self.main_line == MainLine::Open {
            tree.follow_main_line();
        }
        self.replace_tree(tree, cx);
        result
    }

    fn replace_tree(&mut self, tree: GameTree, cx: &mut Context) {
        if tree == self.tree {
            return;
        }
        if self.history.len() == Analysis::CHANGES_KEPT {
            self.history.remove(0);
        }
        self.history.push((std::mem::replace(&mut self.tree, tree), self.node));
        self.store(cx);
    }

    /// The first thing that is entered on a bare position makes a game of it.
    fn store(&mut self, cx: &mut Context) {
        self.outline = outline::of(&self.tree);
        // A game that was deleted from a list stacked on this board starts again as one entered by hand.
        match self.handle.as_ref().filter(|handle| cx.is_open(handle)) {
            Some(handle) => cx.set_tree(handle, &self.tree),
            None => {
                let game = StoredGame::Entered(KeptGame { date: cx.date(), tree: self.tree.clone() });
                self.handle = Some(cx.add_game(game));
            }
        }
    }
}
