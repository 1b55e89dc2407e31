//! The file of a collection: its records as our own writer writes them, with an empty line after each.
//!
//! It is written once and never changed, so a record can be found again by its place.

use super::{CollectionId, Folder, StoreError, WholeFile};
use checkers_rules::pdn::{Reader, Record};
use serde::{Deserialize, Serialize};
use std::{
    fs::File,
    io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write},
};

/// Where a record lies in its file, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Span {
    start: u64,
    length: u32,
}

pub(crate) struct CollectionWriter {
    file: WholeFile,
    written: u64,
}

impl CollectionWriter {
    pub fn create(folder: &Folder, id: &CollectionId) -> io::Result<CollectionWriter> {
        Ok(CollectionWriter { file: folder.create(&id.file())?, written: 0 })
    }

    pub fn add(&mut self, record: &str) -> io::Result<Span> {
        let span = Span { start: self.written, length: record.len().try_into().map_err(|_| ErrorKind::FileTooLarge)? };
        writeln!(self.file, "{record}")?;
        self.written += u64::from(span.length) + 1;
        Ok(span)
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.finish()
    }
}

pub(crate) struct CollectionReader {
    file: BufReader<File>,
    name: String,
}

impl CollectionReader {
    pub fn open(folder: &Folder, id: &CollectionId) -> Result<CollectionReader, StoreError> {
        let name = id.file();
        let file =
            folder.path(&name).and_then(File::open).map_err(|error| StoreError::unreadable(&name, error.kind()))?;
        Ok(CollectionReader { file: BufReader::new(file), name })
    }

    pub fn text(&mut self, span: Span) -> Result<String, StoreError> {
        let mut read = || {
            let mut bytes = vec![0; span.length as usize];
            self.file.get_mut().seek(SeekFrom::Start(span.start))?;
            self.file.get_mut().read_exact(&mut bytes)?;
            String::from_utf8(bytes).map_err(|_| io::Error::from(ErrorKind::InvalidData))
        };
        read().map_err(|error| StoreError::unreadable(&self.name, error.kind()))
    }

    pub fn record(&mut self, span: Span) -> Result<Record, StoreError> {
        parse(self.text(span)?.as_bytes()).ok_or_else(|| StoreError::unreadable(&self.name, ErrorKind::InvalidData))
    }

    /// Goes through the whole file. A record that is damaged comes as `None`, and so keeps its number.
    pub fn read_all(mut self, mut found: impl FnMut(Span, Option<Record>)) -> Result<(), StoreError> {
        let (mut start, mut text) = (0, Vec::new());
        loop {
            let read = self.file.read_until(b'\n', &mut text);
            let at_end = read.map_err(|error| StoreError::unreadable(&self.name, error.kind()))? == 0;
            // No comment or tag holds an empty line.
            if text.ends_with(b"*\n\n") || (at_end && !text.is_empty()) {
                let record = text.strip_suffix(b"\n").unwrap_or(&text);
                found(Span { start, length: record.len().try_into().unwrap_or(u32::MAX) }, parse(record));
                start += text.len() as u64;
                text.clear();
            }
            if at_end {
                return Ok(());
            }
        }
    }
}

/// The record, if the text is exactly one that reads without a fault.
fn parse(text: &[u8]) -> Option<Record> {
    let mut reader = Reader::new(text);
    let entry = reader.next()?;
    let is_sound = entry.fault().is_none() && reader.next().is_none();
    entry.record().filter(|_| is_sound).cloned()
}
