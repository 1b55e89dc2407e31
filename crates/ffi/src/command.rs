//! The text commands of CheckerBoard's `enginecommand`.

use crate::player::Player;
use checkers_engine::{Engine, tables::Tables};
use checkers_rules::Game;
use std::{error::Error, ops::RangeInclusive, path::Path};

const NAME: &str = concat!("Checkers ", env!("CARGO_PKG_VERSION"));
const ABOUT: &str = "An engine for American checkers,\nwith an opening book and endgame tables.\nMIT licence.";

/// The reply, as `Err` if the command was not carried out.
pub fn answer(command: &str) -> Result<String, String> {
    let (verb, rest) = first_word(command);
    let (option, value) = first_word(rest);
    let answer = match (verb, option, value) {
        ("name", "", _) => Some(NAME.to_owned()),
        ("about", "", _) => Some(format!("{NAME}\n\n{ABOUT}")),
        ("get", _, "") => get(option),
        ("set", ..) => {
            let known = set(option, value).map_err(|cause| format!("error: {cause}"))?;
            known.then(|| format!("{option} set"))
        }
        _ => None,
    };
    answer.ok_or_else(|| "?".to_owned())
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn get(option: &str) -> Option<String> {
    let player = Player::lock();
    Some(match option {
        "protocolversion" => "2".to_owned(),
        "gametype" => "21".to_owned(),
        "book" => player.book.to_string(),
        "hashsize" => player.hash_mb.to_string(),
        "searchthreads" => player.threads.to_string(),
        "cpus" => std::thread::available_parallelism().map_or(1, usize::from).min(Engine::MAX_THREADS).to_string(),
        "dbpath" => player.tables_folder.clone(),
        _ => return None,
    })
}

/// Whether there is such an option.
fn set(option: &str, value: &str) -> Result<bool, Box<dyn Error>> {
    let number = |range: RangeInclusive<usize>| {
        let number = value.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("{option} must be from {} to {}", range.start(), range.end()))
    };
    match option {
        "book" => Player::lock().book = number(0..=3)? as u32,
        "searchthreads" => {
            let (mut player, threads) = (Player::lock(), number(1..=Engine::MAX_THREADS)?);
            if threads > player.threads {
                Engine::check_room(player.hash_mb, threads)?;
            }
            player.threads = threads;
        }
        "gamehist" => Player::lock().game = history(value)?,
        "hashsize" => {
            let (mut player, megabytes) = (Player::lock(), number(1..=Engine::MAX_HASH_MB)?);
            if megabytes > player.hash_mb {
                Engine::check_room(megabytes, player.threads)?;
            }
            player.hash_mb = megabytes;
            player.discard_engine();
        }
        "dbpath" => {
            let folder = value.trim_matches('"');
            let tables = if folder.is_empty() { Tables::bundled() } else { Tables::open(Path::new(folder))? };
            let mut player = Player::lock();
            (player.tables, player.tables_folder) = (tables, folder.to_owned());
            player.discard_engine();
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// A FEN, then the moves played from it.
fn history(text: &str) -> Result<Game, Box<dyn Error>> {
    let (fen, moves) = first_word(text);
    let mut game = Game::new(fen.parse()?);
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text)?)?;
    }
    Ok(game)
}
