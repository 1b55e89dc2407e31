//! Reading the compressed tables back through the engine, and comparing them with the uncompressed solutions.

use super::Set;
use super::solution::{DRAW, Goal, LOSS, Solution, WIN, layout, materials, outcome, verdict};
use anyhow::ensure;
use checkers_engine::tables::{Tables, Verdict};

pub(super) fn run(set: &Set, every: usize) -> anyhow::Result<()> {
    let tables = Tables::open(&set.folder)?;
    let to_end = Solution::compute(Goal::End, set.pieces.min(5), &set.folder)?;
    let to_conversion = Solution::compute(Goal::Conversion, set.pieces, &set.folder)?;
    println!("# men\tkings\tother men\tother kings\tpositions\twins\tdraws\tlosses\tlongest win\tlongest conversion");
    for material in materials(set.pieces) {
        let (position_at, mut totals) = (layout(material).positions(), [0u64; 3]);
        let (distances, conversions) = (to_end.cells(material), to_conversion.cells(material));
        for (index, &cell) in conversions.iter().enumerate() {
            let Some(position) = position_at(index) else { continue };
            totals[usize::from(outcome(cell))] += 1;
            if index % every != 0 {
                continue;
            }
            let (found, result) = (tables.probe(&position), verdict(cell).sign());
            ensure!(found.map(Verdict::sign) == Some(result), "{position}: the result {found:?} is wrong");
            if let Some(&distance) = distances.get(index).filter(|_| cell != DRAW) {
                let plies = found.and_then(Verdict::plies);
                let may_lack = material.pieces() > 4 && plies.is_none();
                ensure!(
                    may_lack || plies == Some(u32::from(distance) - 1),
                    "{position}: {found:?} is the wrong distance"
                );
            }
            if cell != DRAW {
                let found = tables.conversion(&position);
                ensure!(found == Some(u32::from(cell) - 1), "{position}: the conversion {found:?} is wrong");
            }
        }
        let longest = |cells: &[u8]| {
            let wins = cells.iter().filter(|&&cell| outcome(cell) == WIN);
            wins.max().map_or("-".to_owned(), |cell| (cell - 1).to_string())
        };
        let [wins, draws, losses] = [WIN, DRAW, LOSS].map(|result| totals[usize::from(result)]);
        let (counts, positions) = (material.0.map(|count| count.to_string()).join("\t"), wins + draws + losses);
        println!("{counts}\t{positions}\t{wins}\t{draws}\t{losses}\t{}\t{}", longest(distances), longest(conversions));
    }
    Ok(())
}
