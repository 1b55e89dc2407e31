//! `lab`: the tools that make and measure the engine's data. Each subcommand is a module with its own arguments.

fn main() {}
