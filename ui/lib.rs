//! The compiled markup. It is a crate of its own so that a change to Rust code never recompiles it.

slint::include_modules!();
