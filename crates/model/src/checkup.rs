//! The coach's look through the player's recent games, for the mistakes to name and to practise.
//!
//! It belongs to the screen that shows its results, and so works only while that is in view.

use crate::catalogue::Catalogue;
use crate::learner::{Card, Cost, Findings};
use crate::saved::Opponent;
use crate::store::{ReviewCache, fingerprint};
use crate::{Context, worker::Task};
use checkers_coach::{Coach, Note, Review, Stage};
use checkers_engine::Stop;
use checkers_rules::{Game, Outcome, Side, pdn::Record};
use std::{cmp::Reverse, sync::Arc};

const RECENT_GAMES: usize = 10;
/// A game that was left unfinished counts if it got this far, since players often leave one that is lost.
const ABANDONED_PLIES: usize = 20;
const MISTAKES_PER_GAME: usize = 4;
const CARDS_PER_GAME: usize = 2;

#[derive(Clone)]
struct RecentGame {
    key: u64,
    game: Game,
    result: Option<Outcome>,
    player: Side,
}

#[derive(Default)]
pub struct Checkup {
    /// Newest first, as this catalogue lists them.
    games: Vec<RecentGame>,
    listed_from: Option<Arc<Catalogue>>,
    task: Option<Task<(Findings, Vec<Card>)>>,
}

impl Checkup {
    pub fn games(&self) -> usize {
        self.games.len()
    }

    pub fn games_left(&self, cx: &Context) -> usize {
        self.unchecked(cx).count()
    }

    /// What the mistakes found so far have cost, the costliest kind first.
    pub fn costs(&self, cx: &Context) -> Vec<Cost> {
        cx.learner.costs(&self.games.iter().map(|recent| recent.key).collect::<Vec<_>>())
    }

    fn unchecked<'a>(&'a self, cx: &'a Context) -> impl Iterator<Item = &'a RecentGame> {
        self.games.iter().filter(|recent| !cx.learner.has_checked(recent.key))
    }

    pub(crate) fn update(&mut self, cx: &mut Context) {
        cx.want_catalogue();
        if let Some(catalogue) = cx.catalogue()
            && self.listed_from.as_ref().is_none_or(|listed| !Arc::ptr_eq(listed, catalogue))
        {
            self.games = recent_games(catalogue, cx);
            self.listed_from = Some(catalogue.clone());
        }
        if let Some((findings, cards)) = self.task.as_ref().and_then(Task::poll) {
            self.task = None;
            keep(findings, cards, cx);
        }
        let next = self.unchecked(cx).next().filter(|_| self.task.is_none()).cloned();
        if let Some(recent) = next {
            let reviews = cx.reviews();
            self.task = Some(cx.worker.think(move |_, replies| {
                if let Some(found) = check(recent, &reviews, &replies.stop) {
                    replies.send(found);
                }
            }));
        }
    }

    pub(crate) fn suspend(&mut self) {
        self.task = None;
    }
}

/// Takes in the finished review of a game against the computer.
pub(crate) fn take_review(review: &Review, player: Side, cx: &mut Context) {
    let (findings, cards) = findings(review, player, &worst_mistakes(review, player));
    keep(findings, cards, cx);
}

fn keep(findings: Findings, cards: Vec<Card>, cx: &mut Context) {
    let today = cx.today();
    cx.change_learner(move |learner| learner.take_findings(&findings, &cards, today));
}

fn key(game: &Game, player: Side) -> u64 {
    fingerprint(&format!("{}{}", player.standard_name(), Record::from(game)))
}

/// The game on the play screen is left out until it is over, or this would be a hint.
fn recent_games(catalogue: &Catalogue, cx: &Context) -> Vec<RecentGame> {
    let against_computer = catalogue.played().filter(|(_, terms)| terms.opponent != Opponent::Friend);
    let recent = against_computer.filter_map(|(own, terms)| {
        let (result, plies) = (own.summary.standing.outcome(), own.summary.plies());
        let is_abandoned = plies >= ABANDONED_PLIES && own.id != cx.current.handle.id();
        if plies == 0 || (result.is_none() && !is_abandoned) {
            return None;
        }
        let game = own.summary.game();
        Some(RecentGame { key: key(&game, terms.near), game, result, player: terms.near })
    });
    recent.take(RECENT_GAMES).collect()
}

/// A quick review finds the mistakes, but often misnames them, so each is then judged in full.
fn check(recent: RecentGame, reviews: &ReviewCache, stop: &Stop) -> Option<(Findings, Vec<Card>)> {
    let RecentGame { game, result, player, .. } = recent;
    let mut review = reviews.review(game, result);
    let mut coach = Coach::new();
    coach.review_until(&mut review, Stage::Draft, stop);
    let mut mistakes = worst_mistakes(&review, player);
    if review.stage() < Stage::Final {
        for (ply, note) in &mut mistakes {
            *note = coach.judge(review.game().positions()[*ply], note.played, stop)?;
        }
    }
    (!stop.is_stopped()).then(|| findings(&review, player, &mistakes))
}

/// The move that lost and the costliest others, each with its ply.
fn worst_mistakes(review: &Review, player: Side) -> Vec<(usize, Note)> {
    let Some(story) = review.story() else { return Vec::new() };
    let mut plies = story.of(player).mistakes.clone();
    plies.sort_by_key(|&ply| Reverse((Some(ply) == story.deciding, review.notes()[ply].cost)));
    plies.into_iter().take(MISTAKES_PER_GAME).map(|ply| (ply, review.notes()[ply].clone())).collect()
}

/// Only a mistake with a reason counts, since nothing can be learned from any other.
fn findings(review: &Review, player: Side, mistakes: &[(usize, Note)]) -> (Findings, Vec<Card>) {
    let deciding = review.story().and_then(|story| story.deciding);
    let mut findings = Findings { game: key(review.game(), player), ..Findings::default() };
    let mut cards = Vec::new();
    for (ply, note) in mistakes {
        let Some(habit) = note.habit() else { continue };
        findings.mistakes.push(habit);
        if Some(*ply) == deciding {
            findings.lost_by = Some(habit);
        }
        if cards.len() < CARDS_PER_GAME && note.verdict.is_mistake() {
            cards.extend(Card::from_mistake(review.game().positions()[*ply], note));
        }
    }
    (findings, cards)
}
