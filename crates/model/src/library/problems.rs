//! Working through the list's positions as problems.

use super::Library;
use crate::{
    Context,
    catalogue::Place,
    drill::{Drill, Subject},
    store::StoreError,
    worker::Task,
};
use checkers_rules::pdn::Record;

/// The records of a set, and the one that was asked for, if any was.
pub(super) type Problems = Result<(Vec<Record>, Option<usize>), StoreError>;

impl Library {
    /// A set is held in memory, so a larger collection is worked in parts.
    const PROBLEMS_A_SET: usize = 10_000;

    /// Opens the first problem that is not solved yet.
    pub fn solve(&mut self, cx: &mut Context) {
        self.read_problems(None, cx);
    }

    pub fn solve_chosen(&mut self, cx: &mut Context) {
        let chosen = self.chosen.as_ref().map(|(catalogue, place)| catalogue.id(*place));
        self.read_problems(self.list.as_ref().zip(chosen).and_then(|(list, id)| list.catalogue.place(&id)), cx);
    }

    fn read_problems(&mut self, first: Option<Place>, cx: &Context) {
        let Some(list) = self.list.clone() else { return };
        let mut reader = cx.reader(&list.catalogue);
        self.reading_problems = Some(cx.worker.spawn(move |reply| {
            let places: Vec<Place> = list.problems().collect();
            let asked = places.iter().position(|&place| Some(place) == first);
            let set = places.chunks(Library::PROBLEMS_A_SET).nth(asked.unwrap_or(0) / Library::PROBLEMS_A_SET);
            let records: Result<Vec<Record>, _> =
                set.into_iter().flatten().map(|&place| reader.record(place)).collect();
            reply.send(records.map(|records| (records, asked.map(|asked| asked % Library::PROBLEMS_A_SET))));
        }));
    }

    pub(super) fn hear_problems(&mut self, cx: &mut Context) {
        match self.reading_problems.as_ref().and_then(Task::poll) {
            Some(Ok((records, first))) => {
                if let Some(subject) = Subject::problems(records, first, cx) {
                    Drill::open(subject, cx);
                }
            }
            Some(Err(trouble)) => cx.troubles.tell(trouble),
            None => {}
        }
    }
}
