//! Importing and exporting PDN, off the drawing thread. Work that ends early or in part says so, with the cause.

mod export;
mod import;
mod source;

pub use export::{Export, ExportReport};
pub use import::{ImportReport, Preview};
pub use source::Source;

pub(crate) use export::{ExportNews, Selection};
pub(crate) use import::{ImportJob, ImportNews};
