//! Numbering the positions of one material.
//!
//! A position is first turned so that Red is to move. Each of its four groups of like pieces is then ranked among all
//! the ways to place that group alone, and the four ranks are the digits of the index. Placings that overlap leave
//! holes, which cost next to nothing once compressed and keep the arithmetic short.

use checkers_rules::{Position, Side, SquareSet};
use std::fmt;

/// The most pieces in any compressed table.
pub const MAX_PIECES: u32 = 6;

/// `CHOOSE[k][n]` is the number of ways to choose `k` squares among `n`.
static CHOOSE: [[u32; 33]; 8] = {
    let mut choose = [[0; 33]; 8];
    choose[0] = [1; 33];
    let mut cell = 33;
    while cell < 8 * 33 {
        let (k, n) = (cell / 33, cell % 33);
        if n > 0 {
            choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
        }
        cell += 1;
    }
    choose
};

/// For each group, the lowest square that it can stand on and how many it can. No man stands where it is crowned.
const RANGES: [(u32, usize); 4] = [(0, 28), (0, 32), (4, 28), (0, 32)];

/// The place of a set among all those of its size in ascending order, and that size, which must be under 8.
#[inline]
pub fn rank(squares: SquareSet) -> (u32, u8) {
    let add = |(rank, count): (u32, u8), square: checkers_rules::Square| {
        (rank + CHOOSE[usize::from(count + 1) & 7][square.index()], count + 1)
    };
    squares.into_iter().fold((0, 0), add)
}

/// How many there are of the mover's men, the mover's kings, the other men and the other kings. It displays as those
/// four digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material(pub [u8; 4]);

impl Material {
    /// One more than the greatest [`key`](Material::key).
    pub const KEYS: usize = 1 << 12;

    /// A small number that no other material has.
    #[inline]
    pub fn key(self) -> usize {
        self.0.iter().fold(0, |key, &count| key << 3 | usize::from(count & 7))
    }

    /// The pieces of both sides.
    pub fn pieces(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// The same pieces with the other side to move.
    pub fn swapped(self) -> Material {
        let [men, kings, other_men, other_kings] = self.0;
        Material([other_men, other_kings, men, kings])
    }

    /// Every way to place one of the four groups, in the order of their ranks.
    pub fn placings(self, group: usize) -> Vec<SquareSet> {
        let first = (1u64 << self.0[group]) - 1;
        // The next greater number with as many bits set.
        let next = |&set: &u64| {
            let carried = set + (set & set.wrapping_neg());
            (set != 0).then(|| carried | (set ^ carried) >> (2 + set.trailing_zeros()))
        };
        let sets = std::iter::successors(Some(first), next).take(self.radix(group) as usize);
        sets.map(|set| SquareSet((set as u32) << RANGES[group].0)).collect()
    }

    /// How many ways there are to place one of the four groups.
    #[inline]
    pub fn radix(self, group: usize) -> u32 {
        CHOOSE[usize::from(self.0[group])][RANGES[group].1]
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|count| write!(f, "{count}"))
    }
}

/// A position as the tables see it.
#[derive(Clone, Copy)]
pub struct Placing {
    /// Which table it is in.
    pub material: Material,
    ranks: [u32; 4],
}

impl Placing {
    /// A group of more than seven pieces gets a rank that means nothing.
    #[inline]
    pub fn of(position: &Position) -> Placing {
        let position = if position.turn() == Side::Red { *position } else { position.flipped() };
        let (men, kings) = (rank(position.men(Side::Red)), rank(position.kings(Side::Red)));
        let other_men = rank(SquareSet(position.men(Side::Black).0 >> RANGES[2].0));
        let other_kings = rank(position.kings(Side::Black));
        Placing {
            material: Material([men.1, kings.1, other_men.1, other_kings.1]),
            ranks: [men.0, kings.0, other_men.0, other_kings.0],
        }
    }
}

/// Which group is which digit of a table's index.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    material: Material,
    order: [u8; 4],
    strides: [u32; 4],
    size: u32,
}

impl Layout {
    /// `order` lists the groups 0 to 3 from the most significant digit to the least.
    pub fn new(material: Material, order: [u8; 4]) -> Option<Layout> {
        if material.pieces() > MAX_PIECES || !(0..4).all(|group| order.contains(&group)) {
            return None;
        }
        let (mut strides, mut size) = ([0; 4], 1);
        for group in order.into_iter().rev().map(usize::from) {
            strides[group] = size;
            size *= material.radix(group);
        }
        Some(Layout { material, order, strides, size })
    }

    /// The material that it numbers.
    pub fn material(&self) -> Material {
        self.material
    }

    /// The order that it was made with.
    pub fn order(&self) -> [u8; 4] {
        self.order
    }

    /// The number of indices, holes included.
    pub fn size(&self) -> usize {
        self.size as usize
    }

    /// The index of a position of this material.
    #[inline]
    pub fn index(&self, placing: &Placing) -> usize {
        placing.ranks.iter().zip(self.strides).map(|(rank, stride)| rank * stride).sum::<u32>() as usize
    }

    /// The inverse of [`index`](Layout::index): Red's position to move, or nothing for a hole or past the end.
    pub fn positions(self) -> impl Fn(usize) -> Option<Position> {
        let placings = [0, 1, 2, 3].map(|group| self.material.placings(group));
        move |index| {
            let mut rest = u32::try_from(index).ok().filter(|&index| index < self.size)?;
            let (mut groups, mut occupied) = ([SquareSet::EMPTY; 4], SquareSet::EMPTY);
            for group in self.order.map(usize::from) {
                groups[group] = placings[group][(rest / self.strides[group]) as usize];
                rest %= self.strides[group];
                if !(occupied & groups[group]).is_empty() {
                    return None;
                }
                occupied |= groups[group];
            }
            let [men, kings, other_men, other_kings] = groups;
            Position::new(men | kings, other_men | other_kings, kings | other_kings, Side::Red).ok()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_position_has_its_own_index_whichever_side_is_to_move() {
        for (counts, order, expected) in [([1, 1, 1, 1], [2, 0, 3, 1], 661_200), ([0, 1, 3, 0], [0, 1, 2, 3], 95_004)] {
            let layout = Layout::new(Material(counts), order).unwrap();
            let (position_at, mut found) = (layout.positions(), 0);
            for (index, position) in (0..=layout.size()).filter_map(|index| Some((index, position_at(index)?))) {
                for placing in [Placing::of(&position), Placing::of(&position.flipped())] {
                    assert_eq!((placing.material, layout.index(&placing)), (Material(counts), index));
                }
                found += 1;
            }
            assert_eq!(found, expected);
        }
    }
}
