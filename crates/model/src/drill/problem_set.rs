//! The problems of a collection, and the one that is being worked.

use crate::{Learner, saved::known_tag};
use checkers_coach::problems::Problem;
use checkers_rules::pdn::Record;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct ProblemSet {
    /// Only those that set a problem.
    records: Arc<[Record]>,
    index: usize,
    problem: Problem,
}

impl ProblemSet {
    pub(super) fn new(mut records: Vec<Record>, first: Option<usize>, learner: &Learner) -> Option<ProblemSet> {
        let is_problem = |record: &Record| Problem::can_start_from(record.start());
        let asked = first.map(|first| records.iter().take(first).filter(|record| is_problem(record)).count());
        records.retain(is_problem);
        let unsolved = || records.iter().position(|record| !learner.has_solved_problem(record.start()));
        let index = asked.or_else(unsolved).unwrap_or(0);
        ProblemSet::at(records.into(), index)
    }

    fn at(records: Arc<[Record]>, index: usize) -> Option<ProblemSet> {
        let problem = Problem::from_record(records.get(index)?)?;
        Some(ProblemSet { records, index, problem })
    }

    pub(super) fn next(&self) -> Option<ProblemSet> {
        ProblemSet::at(self.records.clone(), self.index + 1)
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Its place in the set, from 0, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.index, self.records.len())
    }

    /// What the record calls it, which may be nothing.
    pub fn name(&self) -> &str {
        known_tag(&self.records[self.index], "Event")
    }
}
