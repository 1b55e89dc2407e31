//! `lab audit`: reviews games of Easy and Medium, checks every explanation and hint, and counts the reasons given.

use super::{claims, play_game};
use anyhow::Context;
use checkers_coach::{Coach, Motif, Note, Tactic, hint};
use checkers_engine::{Engine, Level, Limits, Stop};
use checkers_rules::Position;
use std::collections::{BTreeMap, HashMap};

/// A hint's reason must be true at any budget.
const HINT: Limits = Limits::nodes(1_000);

/// Check the review's explanations over games of Easy and Medium, and count the reasons
#[derive(clap::Args)]
pub struct Args {
    /// How many games
    #[arg(long, default_value_t = 300)]
    games: u64,
    /// The nodes of each search
    #[arg(long, default_value_t = Coach::NODES)]
    nodes: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (mut coach, mut mistakes) = (Coach::with_nodes(args.nodes), HashMap::new());
    let bar = crate::progress::bar(args.games, 0, "games");
    for game in bar.wrap_iter(0..args.games) {
        let notes = audit_game(&mut coach, args.seed.wrapping_add(game))?;
        // The levels often repeat an opening, and its mistakes should count once.
        mistakes.extend(notes.iter().filter_map(|(before, note)| Some(((*before, note.played), note.motif?))));
    }
    bar.finish_and_clear();
    let motifs: Vec<Motif> = mistakes.into_values().collect();
    let share = |label: &str, count: usize| {
        println!("{label:<24} {count:>6} {:>5.1}%", 100.0 * count as f64 / motifs.len().max(1) as f64);
    };
    let mut counts = BTreeMap::new();
    motifs.iter().for_each(|&motif| *counts.entry(name(motif)).or_insert(0) += 1);
    counts.iter().for_each(|(name, &count)| share(name, count));
    let concrete = motifs.iter().filter(|&&motif| motif != Motif::Deeper);
    let bare = |motif: &&Motif| {
        matches!(motif, Motif::Allowed(Tactic::Material { .. }) | Motif::Missed(Tactic::Material { .. }))
    };
    println!();
    share("different mistakes", motifs.len());
    share("with a concrete reason", concrete.clone().count());
    share("not counting Material", concrete.filter(|motif| !bare(motif)).count());
    Ok(())
}

/// The variants' names without their fields, such as `Allowed Fork`.
fn name(motif: Motif) -> String {
    format!("{motif:?}").split([' ', ')']).next().unwrap_or_default().replace('(', " ")
}

/// Each move's position and note. It fails at the first false claim.
fn audit_game(coach: &mut Coach, seed: u64) -> anyhow::Result<Vec<(Position, Note)>> {
    let levels = [seed % 2, seed / 2 % 2].map(|pick| [Level::Easy, Level::Medium][pick as usize]);
    let mut engine = Engine::new();
    let game = play_game(&mut engine, levels, seed);
    let audit = |ply| {
        let (before, note) = (game.positions()[ply], coach.review(&game, ply, &Stop::new()).context("no note")?);
        claims::check(before, &note).with_context(|| format!("seed {seed}, {before}: {note:?}"))?;
        let hint = hint(&mut engine, &game.truncated(ply), HINT, &Stop::new()).context("no hint")?;
        claims::check_hint(before, &hint).with_context(|| format!("seed {seed}, {before}: {hint:?}"))?;
        Ok((before, note))
    };
    (0..game.moves().len()).map(audit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_explanation_is_true_of_its_line_and_of_no_shorter_one() {
        let (mut coach, mut concrete) = (Coach::with_nodes(1_000), 0);
        for (before, mut note) in (0..25).flat_map(|seed| audit_game(&mut coach, seed).unwrap()) {
            match note.motif {
                None | Some(Motif::Deeper) => continue,
                Some(Motif::Missed(_)) if note.best_line.len() == 1 => continue,
                Some(Motif::Missed(_)) => note.best_line.pop(),
                Some(_) => note.line.pop(),
            };
            assert!(claims::check(before, &note).is_err(), "{before}: {note:?}");
            concrete += 1;
        }
        assert!(concrete > 20, "only {concrete} explanations were checked");
    }
}
