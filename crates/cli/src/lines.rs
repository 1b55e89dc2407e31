//! The lines of stdin, whatever bytes they hold and however long they are.

use std::io::{self, BufRead, Read, StdinLock};

/// Room for a game of over 100,000 moves.
const LONGEST: u64 = 1 << 20;

pub struct Lines(StdinLock<'static>);

impl Lines {
    pub fn from_stdin() -> Lines {
        Lines(io::stdin().lock())
    }

    fn read(&mut self) -> io::Result<Option<anyhow::Result<String>>> {
        let mut bytes = Vec::new();
        if self.0.by_ref().take(LONGEST).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        } else if bytes.len() as u64 == LONGEST && !bytes.ends_with(b"\n") {
            self.0.skip_until(b'\n')?;
            return Ok(Some(Err(anyhow::anyhow!("the line is longer than {LONGEST} bytes"))));
        }
        Ok(Some(Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())))
    }
}

/// The outer error ends the input. The inner one spoils only its own line.
impl Iterator for Lines {
    type Item = io::Result<anyhow::Result<String>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
