//! The app's behaviour with no UI. The tests are one program, because each would take long to link.

mod app;
mod family;
mod formats;
mod learning;
mod nothing_lost;
mod play;
mod review;
mod study;
mod transfers;
