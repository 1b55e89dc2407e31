//! A position given in words: `Black: 10, 11, K5`, `White men on 23 and 28, king on 3`, `Black to play`.

use super::{
    atoms::{Atom, atoms, first_three, is_move},
    line::Line,
    spelling::Spelling,
    verdict::Colour,
};
use crate::{
    FenError, Kind, Piece, Position,
    pdn::{Cause, fault::quote, path::square, signs::is_dash},
};

const MEN: &str = "men man pieces piece checkers singles single";
const KINGS: &str = "kings king";
const FILLERS: &str = "on at and has with square squares sq a is are no none";

#[derive(Default)]
pub(super) struct Listing {
    pieces: Vec<(Colour, Kind, u16)>,
    pub turn: Option<Colour>,
    /// The list that is being read.
    open: Option<(Colour, Kind)>,
    /// Whether the open list has a square on this line.
    has_square: bool,
    /// Whether the open list runs on into the next line.
    runs_on: bool,
    /// Whether a colon or a word for pieces shows that the numbers are no score.
    is_marked: bool,
    /// How many lists have a name that is no known colour.
    unnamed: usize,
    /// A word among the squares.
    stray: Option<String>,
}

impl Listing {
    /// Takes in what a line lists before any move. Returns where its last piece ends, if it has one.
    pub fn read(&mut self, line: &Line, rest: &str) -> Option<usize> {
        let atoms = atoms(line.text);
        let is_noun = |atom: &Atom| atom.is(MEN) || atom.is(KINGS);
        if !self.runs_on && !atoms.first().is_some_and(is_noun) {
            self.open = None;
        }
        self.has_square = false;
        let (mut end, mut index) = (None, 0);
        while let Some(atom) = atoms.get(index) {
            let is_move_number = atom.text == "1" && !atom.gap.contains(',') && is_move(&atoms[index + 1..]);
            if is_move(&atoms[index..]) || is_move_number {
                self.open = None;
                break;
            }
            let known = self.pieces.len() + self.unnamed;
            index += self.take(atoms[..index].last().copied().unwrap_or_default(), &atoms[index..]);
            if self.pieces.len() + self.unnamed > known {
                (end, self.has_square) = (Some(line.at + atoms[index - 1].end), true);
            }
        }
        let ends_open = atoms.last().is_some_and(|last| is_noun(last) || last.is("and on"));
        self.runs_on = ends_open || line.text.ends_with(':') || rest.starts_with(',');
        end
    }

    /// Reads from the first atom on, and says how many it took. `last` is the one before.
    fn take(&mut self, last: Atom, atoms: &[Atom]) -> usize {
        let [atom, next, third] = first_three(atoms);
        // A lone letter may as well be an initial or a square's file.
        let is_name = atom.text.len() > 1 || next.gap.starts_with([':', '.', ' ']) || next.gap.starts_with(is_dash);
        match (Colour::named(atom.text).filter(|_| is_name), self.open, atom.number()) {
            (Some(colour), ..) => self.take_colour(colour, last, atoms),
            (None, Some(list), Some(first)) => self.take_squares(list, first, last, atoms),
            (None, Some((colour, _)), None) => self.take_word(colour, atoms),
            (None, None, number) => {
                let is_square = |atom: Atom| atom.number().and_then(square).is_some();
                let is_list = next.gap.contains(':') && is_square(next) && third.gap.contains(',') && is_square(third);
                self.unnamed += usize::from(number.is_none() && is_list && !is_move(&atoms[2..]));
                1
            }
        }
    }

    /// A colour starts its list, or says whose turn it is, or both: `Black to move: 10, 11`.
    fn take_colour(&mut self, colour: Colour, last: Atom, atoms: &[Atom]) -> usize {
        let [atom, next, third] = first_three(atoms);
        let to_play = next.is("to s") && third.is("play move start turn go");
        let is_answer = last.is("turn move play") && atom.gap.contains(':');
        (self.open, self.has_square) = (Some((colour, Kind::Man)), false);
        if !to_play && !is_answer && !next.is("moves plays starts first") {
            return 1;
        }
        self.turn.get_or_insert(colour);
        let has_list = atoms.get(3).is_some_and(|fourth| fourth.gap.contains(':'));
        if to_play && has_list && self.colours().all(|listed| listed != colour) {
            return 3;
        }
        self.open = None;
        1
    }

    fn take_squares(&mut self, (colour, kind): (Colour, Kind), first: u16, last: Atom, atoms: &[Atom]) -> usize {
        let [atom, next, third] = first_three(atoms);
        let counts_men =
            next.gap == " " && (next.is(MEN) || next.is(KINGS)) && (third.is("on at") || third.gap.contains(')'));
        if counts_men || !self.has_square && atom.gap.ends_with('(') && next.gap.starts_with(')') {
            return 1;
        }
        // In `1-2-5` the dashes only part the squares.
        let is_chain = third.dashed_number().is_some() || last.number().is_some() && atom.dashed_number().is_some();
        let range_end = next.dashed_number().filter(|_| !is_chain);
        // `5K 7`, `5 (king)` and `5 king, 7` crown the square before; `5 K7` and `5, king, 7` the one after.
        let is_suffix = next.gap.is_empty() && !third.gap.is_empty()
            || third.number().is_none() && !third.is("on at")
            || third.gap.contains([',', ')', ';']);
        let is_crowned = next.is("k king") && !next.gap.contains([',', ';', '.']) && is_suffix;
        let kind = if is_crowned { Kind::King } else { kind };
        self.pieces.extend((first..=range_end.unwrap_or(first)).map(|number| (colour, kind, number)));
        self.is_marked |= atom.gap.contains(':') || is_crowned;
        1 + usize::from(is_crowned || range_end.is_some())
    }

    fn take_word(&mut self, colour: Colour, atoms: &[Atom]) -> usize {
        let [atom, next, _] = first_three(atoms);
        // `K5, 10` and a leading `King 5, 10` crown one square. `Kings 5, 10` crowns the rest.
        let crowns_one = (atom.is("k") || atom.is("king") && !self.has_square) && !next.gap.contains(':');
        if let Some(number) = next.number().filter(|_| crowns_one) {
            self.pieces.push((colour, Kind::King, number));
            self.is_marked = true;
            return 2;
        }
        if atom.is(MEN) || atom.is(KINGS) || atom.is("k ks") {
            (self.open, self.is_marked) = (Some((colour, if atom.is(MEN) { Kind::Man } else { Kind::King })), true);
        } else if !self.has_square && atom.gap.ends_with('(') {
            // The player's name.
            return atoms.iter().position(|atom| atom.gap.contains(')')).unwrap_or(atoms.len()).max(1);
        } else if !atom.is(FILLERS) {
            let is_before_square = next.number().is_some() && !is_move(&atoms[1..]) && !is_move(&atoms[2..]);
            if self.has_square && is_before_square && !atom.gap.contains(['.', '(']) {
                self.stray.get_or_insert_with(|| quote(atom.text));
            }
            self.open = None;
        }
        1
    }

    fn colours(&self) -> impl Iterator<Item = Colour> {
        [Colour::Black, Colour::White, Colour::Red]
            .into_iter()
            .filter(|&colour| self.pieces.iter().any(|piece| piece.0 == colour))
    }

    /// Whether it is more than a title or a score, such as `Black 3, White 2`.
    pub fn is_position(&self) -> bool {
        let colours = self.colours().count();
        self.pieces.len() > colours || self.unnamed > 1 || colours > 1 && (self.is_marked || self.turn.is_some())
    }

    pub fn has_both_sides(&self) -> bool {
        self.is_position() && self.colours().count() > 1
    }

    /// Whether another listing names the same kind of piece again, and so is another position.
    pub fn overlaps(&self, other: &Listing) -> bool {
        self.pieces.iter().any(|own| other.pieces.iter().any(|piece| (own.0, own.1) == (piece.0, piece.1)))
    }

    /// The listing of both sides that starts within the next few lines, before any move.
    pub fn ahead(from: &Spelling) -> Option<Listing> {
        let (mut ahead, mut listing) = (from.clone(), Listing::default());
        for _ in 0..5 {
            let line = Line::read(&ahead)?;
            let end = listing.read(&line, ahead.lexer.from(line.end()));
            if listing.has_both_sides() {
                return Some(listing);
            } else if end.is_none() && !line.moves.is_empty() && !line.is_title() {
                return None;
            }
            ahead.lexer.skip_to(line.end());
        }
        None
    }

    /// The position. If the words do not say whose turn it is, the square that the first move leaves does.
    pub fn position(&self, first_move: Option<u16>) -> Result<Position, Cause> {
        if let Some(stray) = &self.stray {
            return Err(Cause::Setup(FenError::Square(stray.clone())));
        } else if self.colours().count() < 2 {
            return Err(Cause::HalfSetup);
        }
        let against_red = self.colours().all(|colour| colour != Colour::White);
        let mut pieces = Vec::new();
        for &(colour, kind, number) in &self.pieces {
            let square = square(number).ok_or_else(|| Cause::Setup(FenError::Square(number.to_string())))?;
            pieces.push((square, Piece { side: colour.side(against_red), kind }));
        }
        let mover = self.pieces.iter().find(|piece| Some(piece.2) == first_move).map(|piece| piece.0);
        let turn = self.turn.or(mover).ok_or(Cause::NoTurn)?;
        Position::from_pieces(pieces, turn.side(against_red)).map_err(|error| Cause::Setup(error.into()))
    }

    /// More pieces than a board holds need not be collected.
    pub fn is_overfull(&self) -> bool {
        self.pieces.len() > 32
    }
}
