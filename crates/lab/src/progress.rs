//! The progress bar that every long job shows on stderr.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar for `total` things, of which an earlier run has finished `done`.
pub fn bar(total: u64, done: u64, things: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{pos}}/{{len}} {things}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    let bar = ProgressBar::new(total).with_style(style).with_position(done);
    bar.reset_eta();
    bar
}
