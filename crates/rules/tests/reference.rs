//! The bitboard generator against a plain, slow one that works on coordinates.

use checkers_rules::{Captures, Kind, Piece, Position, Side, Square};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use std::collections::HashMap;

type Board = HashMap<Square, Piece>;
/// A move's path, and the board that it leaves.
type Played = (Vec<Square>, Board);

fn offset(square: Square, (right, up): (i8, i8)) -> Option<Square> {
    Square::at(square.column().checked_add_signed(right)?, square.row().checked_add_signed(up)?)
}

fn far_row(side: Side) -> u8 {
    if side == Side::Red { 7 } else { 0 }
}

fn ways(piece: Piece) -> impl Iterator<Item = (i8, i8)> {
    let forward = if piece.side == Side::Red { 1 } else { -1 };
    [(1, 1), (-1, 1), (1, -1), (-1, -1)].into_iter().filter(move |way| piece.kind == Kind::King || way.1 == forward)
}

fn moved(board: &Board, from: Square, to: Square) -> Board {
    let mut board = board.clone();
    let piece = board.remove(&from).unwrap();
    board.insert(to, if to.row() == far_row(piece.side) { Piece { kind: Kind::King, ..piece } } else { piece });
    board
}

fn captures(board: &Board, path: &[Square]) -> Vec<Played> {
    let from = *path.last().unwrap();
    let piece = board[&from];
    let mut found = Vec::new();
    for way in ways(piece) {
        let (Some(over), Some(to)) = (offset(from, way), offset(from, (way.0 * 2, way.1 * 2))) else { continue };
        if board.get(&over).is_some_and(|prey| prey.side != piece.side) && !board.contains_key(&to) {
            let (path, mut after) = ([path, &[to]].concat(), moved(board, from, to));
            after.remove(&over);
            let crowned = after[&to] != piece;
            let longer = if crowned { Vec::new() } else { captures(&after, &path) };
            found.extend(if longer.is_empty() { vec![(path, after)] } else { longer });
        }
    }
    found
}

fn slow_moves(board: &Board, turn: Side, rule: Captures) -> Vec<Played> {
    let own = || board.iter().filter(|(_, piece)| piece.side == turn);
    let jumps: Vec<Played> = own().flat_map(|(&from, _)| captures(board, &[from])).collect();
    let steps = own().flat_map(|(&from, &piece)| ways(piece).filter_map(move |way| Some((from, offset(from, way)?))));
    let steps =
        steps.filter(|(_, to)| !board.contains_key(to)).map(|(from, to)| (vec![from, to], moved(board, from, to)));
    if jumps.is_empty() || rule == Captures::Optional { steps.chain(jumps).collect() } else { jumps }
}

fn slow_perft(board: &Board, turn: Side, rule: Captures, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    slow_moves(board, turn, rule).iter().map(|(_, after)| slow_perft(after, !turn, rule, depth - 1)).sum()
}

#[test]
fn perft_with_optional_captures_agrees_with_the_plain_generator() {
    for (fen, depth) in [("B:W21-32:B1-12", 5), ("W:W18,19,K10,K11,27:B6,7,14,15,K22,K23", 4)] {
        let position = fen.parse::<Position>().unwrap().with_capture_rule(Captures::Optional);
        let slow = slow_perft(&board_of(position), position.turn(), Captures::Optional, depth);
        assert_eq!(checkers_rules::perft(&position, depth), slow, "{fen}");
        assert!(slow > checkers_rules::perft(&fen.parse().unwrap(), depth));
    }
}

fn board_of(position: Position) -> Board {
    position.occupied().into_iter().map(|square| (square, position.piece_at(square).unwrap())).collect()
}

fn positions() -> impl Strategy<Value = Position> {
    let side = || prop_oneof![Just(Side::Red), Just(Side::Black)];
    let pieces = prop::collection::btree_map(1..=32u8, (side(), any::<bool>()), 1..22);
    let rule = prop_oneof![Just(Captures::Compulsory), Just(Captures::Optional)];
    (pieces, side(), rule).prop_filter_map("at most 12 a side", |(pieces, turn, rule)| {
        let pieces = pieces.into_iter().map(|(number, (side, king))| {
            let square = Square::new(number).unwrap();
            (square, Piece { side, kind: if king || square.row() == far_row(side) { Kind::King } else { Kind::Man } })
        });
        Some(Position::from_pieces(pieces, turn).ok()?.with_capture_rule(rule))
    })
}

proptest! {
    #![proptest_config(Config { cases: 6000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn both_generators_give_the_same_moves_and_results(position in positions()) {
        let mut slow = slow_moves(&board_of(position), position.turn(), position.capture_rule());
        let moves = position.legal_moves();
        let mut fast: Vec<Played> = moves.into_iter().map(|mv| (mv.path().collect(), board_of(position.play(mv)))).collect();
        slow.sort_by_key(|played| played.0.clone());
        fast.sort_by_key(|played| played.0.clone());
        prop_assert_eq!(position.has_moves(), !slow.is_empty());
        prop_assert_eq!(checkers_rules::perft(&position, 1), slow.len() as u64);
        prop_assert_eq!(fast, slow);
    }

    #[test]
    fn notation_reads_back(position in positions()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position.with_capture_rule(Captures::Compulsory)));
        for mv in &position.legal_moves() {
            prop_assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
        }
    }
}
