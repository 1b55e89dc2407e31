//! Plays written moves by the rules, into a tree.

use super::{
    Cause, NodeId, Tree,
    fault::Flaw,
    movetext::{Place, Written},
};
use crate::{Move, MoveError, Position, Square};
use arrayvec::ArrayVec;
use std::iter::successors;

/// The tree of the legal moves, and the first flaw. A bad move costs only the rest of its own line.
pub(super) fn replay(start: Position, moves: &mut [Written]) -> (Tree, Option<Flaw>) {
    let (mut tree, mut flaw) = (Tree::new(start), None);
    let mut nodes: Vec<Option<NodeId>> = Vec::with_capacity(moves.len());
    for index in 0..moves.len() {
        let parent = match moves[index].place {
            Place::First => Some(Tree::ROOT),
            Place::After(last) => nodes[last],
            Place::InsteadOf(rival) => nodes[rival].and_then(|rival| tree.parent(rival)),
        };
        nodes.push(parent.and_then(|parent| match resolve(tree.position(parent), moves, index) {
            Ok(mv) => Some(tree.push(parent, mv, moves[index].remarks.take())),
            Err(cause) => {
                flaw.get_or_insert(cause.at(moves[index].at));
                None
            }
        }));
    }
    (tree, flaw)
}

fn squares(written: &Written) -> Result<ArrayVec<Square, 10>, u16> {
    written.numbers.iter().map(|&number| number.try_into().ok().and_then(Square::new).ok_or(number)).collect()
}

fn resolve(position: Position, moves: &[Written], index: usize) -> Result<Move, Cause> {
    let written = &moves[index];
    let error = match squares(written) {
        Err(number) => MoveError::NoSuchSquare(number.to_string()),
        Ok(squares) if squares.is_empty() => return Err(Cause::bad_move(written.text, MoveError::Syntax)),
        Ok(squares) => match &position.moves_through(&squares)[..] {
            [] => position.why_illegal(&squares),
            &[mv] => return Ok(mv),
            routes => {
                let later = successors(written.next, |&next| moves[next].next).map(|next| &moves[next]);
                match surviving_routes(position, routes, later)[..] {
                    [mv] => return Ok(mv),
                    ref routes => MoveError::Ambiguous(routes.to_vec()),
                }
            }
        },
    };
    Err(Cause::bad_move(written.text, |_| error))
}

/// The routes of a short capture under which the later moves stay legal longest.
fn surviving_routes<'a>(
    position: Position,
    routes: &[Move],
    later: impl Iterator<Item = &'a Written<'a>>,
) -> Vec<Move> {
    let mut alive: Vec<(Move, Vec<Position>)> = Vec::new();
    for &route in routes {
        // Routes that take the same pieces, as round a circle either way, need no choice.
        if alive.iter().all(|(other, _)| other.captured() != route.captured()) {
            alive.push((route, vec![position.play(route)]));
        }
    }
    for written in later {
        let (Ok(squares), 2..) = (squares(written), alive.len()) else { break };
        let advance = |(route, positions): &(Move, Vec<Position>)| {
            let mut next = Vec::new();
            for position in positions {
                for after in position.moves_through(&squares).iter().map(|&mv| position.play(mv)) {
                    if !next.contains(&after) {
                        next.push(after);
                    }
                }
            }
            (!next.is_empty()).then_some((*route, next))
        };
        let next: Vec<_> = alive.iter().filter_map(advance).collect();
        if next.is_empty() {
            break;
        }
        alive = next;
    }
    alive.into_iter().map(|(route, _)| route).collect()
}
