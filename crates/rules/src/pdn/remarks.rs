//! The comments and marks on a tree's moves, kept in the form that survives a file.

use super::{NodeId, Tree, signs::is_space};

/// What is written around a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Remarks {
    pub intro: String,
    pub strength: String,
    pub glyphs: Vec<u8>,
    pub comment: String,
}

impl Remarks {
    /// Adds what is written after another part of the same move.
    pub fn append(&mut self, later: Remarks) {
        if self.strength.is_empty() {
            self.strength = later.strength;
        }
        self.glyphs.extend(later.glyphs);
        append_words(&mut self.comment, &later.comment);
    }
}

pub(super) static NO_REMARKS: Remarks =
    Remarks { intro: String::new(), strength: String::new(), glyphs: Vec::new(), comment: String::new() };

/// Adds words to a comment in the only form that survives a file: single spaces, and no braces.
pub(super) fn append_words(comment: &mut String, text: &str) {
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.extend(word.chars().map(|c| match c {
            '{' => '(',
            '}' => ')',
            _ => c,
        }));
    }
}

impl Tree {
    /// The comment after a node's move, or before the game for the root. It may be empty.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.remarks(node).comment
    }

    /// Replaces a comment. Runs of white space become one space and braces become parentheses.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        let comment = &mut self.remarks_mut(node).comment;
        comment.clear();
        append_words(comment, text);
    }

    /// The comment before the first move of a variation. It may be empty.
    pub fn intro(&self, node: NodeId) -> &str {
        &self.remarks(node).intro
    }

    /// Replaces the comment before a variation, tidied as by [`set_comment`](Tree::set_comment).
    ///
    /// Returns `false` and changes nothing if there are words and the node does not start a variation.
    pub fn set_intro(&mut self, node: NodeId, text: &str) -> bool {
        let mut intro = String::new();
        append_words(&mut intro, text);
        let accepted = intro.is_empty() || self.starts_variation(node);
        if accepted {
            self.remarks_mut(node).intro = intro;
        }
        accepted
    }

    /// The mark on a node's move, such as `!`, `?!` or `(?)`. It may be empty.
    pub fn strength(&self, node: NodeId) -> &str {
        &self.remarks(node).strength
    }

    /// Replaces the mark on a move. An empty mark removes it.
    ///
    /// Returns `false` and changes nothing unless the node has a move and the mark is a run of `!` and `?`, bare or in
    /// parentheses.
    pub fn set_strength(&mut self, node: NodeId, mark: &str) -> bool {
        let signs = mark.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(mark);
        let is_mark = !signs.is_empty() && signs.chars().all(|c| c == '!' || c == '?');
        let accepted = mark.is_empty() || is_mark && node != Tree::ROOT;
        if accepted {
            self.remarks_mut(node).strength = mark.to_owned();
        }
        accepted
    }

    /// A node's numeric annotation glyphs: 7 for `$7`.
    pub fn glyphs(&self, node: NodeId) -> &[u8] {
        &self.remarks(node).glyphs
    }

    /// Replaces a node's glyphs.
    pub fn set_glyphs(&mut self, node: NodeId, glyphs: &[u8]) {
        self.remarks_mut(node).glyphs = glyphs.to_vec();
    }
}
