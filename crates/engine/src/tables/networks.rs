//! The networks that come with the tables: the predictor of three against three, and then one for each stage.
//!
//! A browser fetches them with the tables, as one file that holds one after another. Every other program has them in it.

use super::surprise;
use crate::eval::{Network, Stage, Weights};
use std::sync::Arc;

const IS_BUNDLED: bool = cfg!(not(target_arch = "wasm32"));

/// All of them if they have been fetched, and otherwise none.
#[derive(Default)]
pub(super) struct Networks(Vec<Arc<Network>>);

impl Networks {
    /// There are none unless the file is of networks.
    pub fn from_bytes(bytes: &[u8]) -> Option<Networks> {
        let files = bytes.chunks((bytes.len() / (1 + Stage::COUNT)).max(1));
        let read = |file: &[u8]| Weights::from_bytes(file).ok().map(|weights| Network::new(&weights));
        files.map(read).collect::<Option<Vec<_>>>().filter(|networks| !networks.is_empty()).map(Networks)
    }

    #[inline]
    pub fn predictor(&self) -> Option<&Network> {
        if IS_BUNDLED { Some(surprise::predictor()) } else { self.0.first().map(Arc::as_ref) }
    }

    pub fn stages(&self) -> &[Arc<Network>] {
        if IS_BUNDLED { Stage::networks() } else { self.0.get(1..).unwrap_or_default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_with_every_network_is_taken() {
        let file = [include_bytes!("../../data/tables/predictor.bin"), &Stage::FILES.concat()[..]].concat();
        assert_eq!(Networks::from_bytes(&file).unwrap().0.len(), 1 + Stage::COUNT);
        for part in [&file[..0], &file[..file.len() - 1], &file[Stage::FILES[0].len()..]] {
            assert!(Networks::from_bytes(part).is_none(), "{} bytes", part.len());
        }
    }
}
