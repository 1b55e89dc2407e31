//! The file that self-play writes, and the labels that training reads from it.

use anyhow::{Context, Result};
use checkers_rules::{Position, Side, SquareSet};
use std::path::Path;

/// A position, and the result that a search or the tables expect for its mover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub position: Position,
    pub chance: f32,
    pub link: Link,
}

/// How a sample leads to the next one in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// By the engine's best play, so the next one's fate says something about this one.
    BestPlay,
    /// By a random move or a move taken back.
    Broken,
    /// It is the last of its game.
    GameEnd,
}

impl Sample {
    pub const BYTES: usize = 16;

    /// Red's squares, Black's and the kings' as little-endian words, the chance in 16 bits, the turn and the link.
    pub fn to_bytes(self) -> [u8; Sample::BYTES] {
        let position = self.position;
        let kings = position.kings(Side::Red) | position.kings(Side::Black);
        let rest = (self.chance * 65535.0).round() as u32 | (position.turn() as u32) << 16 | (self.link as u32) << 24;
        let words = [position.pieces(Side::Red).0, position.pieces(Side::Black).0, kings.0, rest];
        std::array::from_fn(|byte| words[byte / 4].to_le_bytes()[byte % 4])
    }

    fn from_bytes(bytes: &[u8; Sample::BYTES]) -> Option<Sample> {
        let squares = |word: usize| SquareSet(u32::from_le_bytes(bytes.as_chunks().0[word]));
        let position = Position::new(squares(0), squares(1), squares(2), *Side::ALL.get(usize::from(bytes[14]))?);
        let link = *[Link::BestPlay, Link::Broken, Link::GameEnd].get(usize::from(bytes[15]))?;
        let chance = f32::from(u16::from_le_bytes([bytes[12], bytes[13]])) / 65535.0;
        Some(Sample { position: position.ok()?, chance, link })
    }
}

/// The samples of a file's whole games. A game that was cut off while being written is left out.
pub fn read(path: &Path) -> Result<Vec<Sample>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let samples: Option<Vec<Sample>> = bytes.as_chunks().0.iter().map(Sample::from_bytes).collect();
    let mut samples = samples.with_context(|| format!("{} is not a file of self-play samples", path.display()))?;
    samples.truncate(samples.iter().rposition(|sample| sample.link == Link::GameEnd).map_or(0, |last| last + 1));
    Ok(samples)
}

/// Blends each chance with those that followed it in best play, down to the game's result. A `hindsight` of 0 keeps
/// the search's own opinion, which is biased, and 1 takes the result, which is noisy. `fading` is the share of a lead
/// that is passed back by each ply.
pub fn blend(samples: &mut [Sample], hindsight: f32, fading: f32) {
    for index in (1..samples.len()).rev() {
        let (next, sample) = (samples[index], &mut samples[index - 1]);
        if sample.link == Link::BestPlay {
            let later = if next.position.turn() == sample.position.turn() { next.chance } else { 1.0 - next.chance };
            sample.chance += hindsight * (0.5 + fading * (later - 0.5) - sample.chance);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_survives_its_bytes() {
        let sample = Sample { position: "W:W18,K27:B12,K22".parse().unwrap(), chance: 1.0, link: Link::Broken };
        assert_eq!(Sample::from_bytes(&sample.to_bytes()), Some(sample));
        assert_eq!(Sample::from_bytes(&[255; Sample::BYTES]), None);
    }

    #[test]
    fn a_result_flows_back_through_best_play_only() {
        let (red, black) = (Position::START, Position::START.passed());
        let game = [(black, 0.5, Link::Broken), (red, 0.5, Link::BestPlay), (black, 0.0, Link::GameEnd)];
        for (fading, blended) in [(1.0, 0.75), (0.5, 0.625)] {
            let mut samples = game.map(|(position, chance, link)| Sample { position, chance, link });
            blend(&mut samples, 0.5, fading);
            assert_eq!(samples.map(|sample| sample.chance), [0.5, blended, 0.0]);
        }
    }
}
