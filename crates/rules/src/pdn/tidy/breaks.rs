//! The lines that break into a game: a note, or the start of the next game.

use super::{Context, Tidier, line::Line, listing::Listing, made, notes};
use crate::{
    Position,
    pdn::{
        columns::is_wide,
        lexer::{Kind, Token},
        movetext::Written,
        path::opens_a_game,
        trial::Trial,
    },
};

impl<'a> Tidier<'a> {
    /// Reads a line that ends the game or is a note within it.
    pub(super) fn whole_line(&mut self, line: &Line<'a>, cx: Context) -> Option<Token<'a>> {
        let has_moves = !cx.movetext.moves.is_empty();
        let lists_pieces =
            (has_moves || cx.header.has_setup) && !line.is_play() && Listing::ahead(&self.tokens).is_some();
        if has_moves && line.heads_notes() {
            return Some(self.close_with_notes());
        } else if has_moves && line.heads_game() || lists_pieces || self.starts_again(line, cx) {
            return Some(made(Kind::End(None), line.at));
        }
        let is_next_move =
            line.number.is_some_and(|number| number > self.tokens.number && self.tokens.number > 0 || !has_moves);
        let stands_apart = line.line_ends > 1 || line.number.is_some();
        let may_be_note = !line.moves.is_empty()
            && (line.has_label() || !line.starts_with_move || line.is_sentence() && stands_apart && !is_next_move);
        let (is_listed, from) = (self.is_listed, self.tokens.clone());
        if self.continues_remark(line) || may_be_note && notes::is_remark(line, &from, &self.follow(cx)[1], is_listed) {
            let is_labelled =
                line.has_label() && line.line_ends > 1 || self.remark_runs_on && self.continues_remark(line);
            self.remark_runs_on = is_labelled && line.ends_with_move && !from.lexer.from(line.end()).starts_with('.');
            self.remark_end = Some(line.end());
            return Some(made(Kind::Comment(self.take_text(line.at, line.end())), line.at));
        }
        self.remark_end = None;
        None
    }

    pub(super) fn continues_remark(&self, line: &Line) -> bool {
        self.remark_end == Some(self.at())
            && line.line_ends == 1
            && (self.remark_runs_on || !line.is_play())
            && !line.heads_game()
    }

    /// Whether a line of moves opens another game, though nothing has ended this one.
    fn starts_again(&mut self, line: &Line, cx: Context) -> bool {
        let may_open = line.is_play() && line.moves.first().is_some_and(|first| opens_a_game(first));
        if !may_open
            || cx.movetext.main_plies < 2
            || cx.header.has_tags()
            || line.number.is_some_and(|number| number > 1)
        {
            return false;
        }
        // The next few lines count too, for a game with a move or two on each.
        let (mut moves, mut ahead, mut end) = (line.moves.clone(), self.tokens.clone(), line.end());
        while moves.len() < 8 {
            ahead.lexer.skip_to(end);
            let Some(next) = Line::read(&ahead).filter(|next| next.line_ends == 1 && next.is_play()) else { break };
            end = next.end();
            moves.extend(next.moves);
        }
        let opening = Trial::new(Position::START).run(&moves);
        let is_apart = |pair: &[Written]| {
            let gap = &self.tokens.lexer.from(pair[0].at)[pair[0].text.len()..pair[1].at - pair[0].at];
            gap.len() < 40 && !gap.contains('\n') && is_wide(gap)
        };
        let least = match line.line_ends {
            2.. => 2,
            // A few rows of a table may well look like an opening.
            _ if cx.movetext.moves.windows(2).take(2).any(is_apart) => 8,
            _ => 3,
        };
        let is_sound = opening >= least && opening >= line.moves.len().min(8);
        is_sound && opening > self.follow(cx)[1].run(&moves)
    }
}
