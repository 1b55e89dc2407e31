//! The opening book, which `lab book` makes by our own search. Internal.
//!
//! It is a sorted run of records, one for each sound move, and is searched where it lies: nothing is loaded.

use crate::Score;
use checkers_rules::{Captures, Move, Position, Side};

static BOOK: &[u8] = include_bytes!("../data/book.bin");

/// Red's and Black's squares, the turn, then the move's origin and destination and its score.
pub type Record = [u8; 12];

const KEY_BYTES: usize = 9;

/// The record of a move. There is none once a king is on the board, or for a capture with a twin route.
pub fn record(position: &Position, mv: Move, score: Score) -> Option<Record> {
    let mut record = [0; 12];
    record[..KEY_BYTES].copy_from_slice(&key(position)?);
    let score = score.value().clamp(i8::MIN.into(), i8::MAX.into());
    record[KEY_BYTES..].copy_from_slice(&[mv.from().number(), mv.to().number(), score as u8]);
    (read(position, &record)?.0 == mv).then_some(record)
}

/// The book's moves in a position, with their scores. It knows only the standard game.
pub fn moves(position: &Position) -> Vec<(Move, Score)> {
    let (Some(key), (records, _)) = (key(position), BOOK.as_chunks::<12>()) else { return Vec::new() };
    let first = records.partition_point(|record| record[..KEY_BYTES] < key[..]);
    let found = records[first..].iter().take_while(|record| record.starts_with(&key));
    found.filter_map(|record| read(position, record)).collect()
}

fn key(position: &Position) -> Option<[u8; KEY_BYTES]> {
    let [[a, b, c, d], [e, f, g, h]] = Side::ALL.map(|side| position.men(side).0.to_be_bytes());
    let no_king = Side::ALL.iter().all(|&side| position.kings(side).is_empty());
    let standard = position.capture_rule() == Captures::Compulsory;
    (no_king && standard).then_some([a, b, c, d, e, f, g, h, position.turn() as u8])
}

fn read(position: &Position, &[.., from, to, score]: &Record) -> Option<(Move, Score)> {
    let mv = position.legal_moves().iter().copied().find(|mv| (mv.from().number(), mv.to().number()) == (from, to))?;
    Some((mv, Score((score as i8).into())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::openings::ballots;

    #[test]
    fn the_book_is_small_sorted_and_whole() {
        let (records, rest) = BOOK.as_chunks::<12>();
        assert!(records.is_sorted() && rest.is_empty() && BOOK.len() <= 2_000_000);
    }

    #[test]
    fn it_covers_every_ballot_and_the_way_to_it() {
        for position in ballots().iter().flat_map(|ballot| ballot.game.positions()) {
            assert!(!moves(position).is_empty(), "{position}");
        }
    }
}
