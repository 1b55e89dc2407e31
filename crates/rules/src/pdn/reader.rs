//! The records of a text, one at a time.

use super::{Cause, Fault, MAX_BYTES, Record, decode::decode, draft::Draft, fault::Flaw};

/// What became of one record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// All of it was read.
    Whole(Record),
    /// It has a fault. The record holds the legal moves before it, and all else that the fault leaves certain.
    Partial(Record, Fault),
    /// Nothing of it can be used.
    Refused(Fault),
}

impl Entry {
    /// The record, unless it was refused.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Entry::Whole(record) | Entry::Partial(record, _) => Some(record),
            Entry::Refused(_) => None,
        }
    }

    /// Whether the text was more than plain PDN or a plain list of moves, so that a person should see what was
    /// understood. The text that a [`Record`] writes never needs guessing.
    pub fn needed_guessing(&self) -> bool {
        self.record().is_some_and(|record| record.guessed)
    }

    /// The fault, unless the record is whole.
    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Entry::Whole(_) => None,
            Entry::Partial(_, fault) | Entry::Refused(fault) => Some(fault),
        }
    }
}

/// The records of PDN, bare FENs, or games and positions as books print them, in any common encoding.
///
/// Each is parsed only when it is asked for. There is always at least one entry: a text with no record, or one that
/// is too large, gives a single refusal.
#[derive(Clone, Debug)]
pub struct Reader {
    /// `None` if the bytes were too many.
    text: Option<String>,
    at: usize,
    games: usize,
    /// An offset and its line. Faults come in order, so no line is counted twice.
    counted: (usize, usize),
}

impl Reader {
    /// A reader of a file's bytes or of pasted text.
    pub fn new(bytes: &[u8]) -> Reader {
        Reader { text: (bytes.len() <= MAX_BYTES).then(|| decode(bytes)), at: 0, games: 0, counted: (0, 1) }
    }

    /// How much of the text has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.text.as_ref().filter(|text| !text.is_empty()).map_or(1.0, |text| self.at as f32 / text.len() as f32)
    }

    fn fault(&mut self, Flaw { at, cause }: Flaw) -> Fault {
        let (from, line) = self.counted;
        let passed = self.text.as_ref().and_then(|text| text.get(from..at)).unwrap_or_default();
        self.counted = (at, line + passed.matches('\n').count());
        Fault { game: self.games, line: self.counted.1, cause }
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let read = self.text.as_deref().ok_or(Cause::TooLarge).and_then(|text| {
            let mut draft = Draft::new(text, self.at);
            draft.read();
            self.at = draft.rest().unwrap_or(text.len());
            if draft.is_begun() { Ok(draft.finish()) } else { Err(Cause::NoGame) }
        });
        if read.is_err() && self.games > 0 {
            return None;
        }
        self.games += 1;
        Some(match read.unwrap_or_else(|cause| Err(cause.at(0))) {
            Ok((record, None)) => Entry::Whole(record),
            Ok((record, Some(flaw))) => Entry::Partial(record, self.fault(flaw)),
            Err(flaw) => Entry::Refused(self.fault(flaw)),
        })
    }
}
