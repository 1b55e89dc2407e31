//! What the catalogue knows of a game without reading it: enough to list it, and to find it by name or position.

use crate::saved::{Standing, known_tag};
use checkers_engine::openings;
use checkers_rules::{Captures, Game, Move, Position, Side, SquareSet, pdn::Record};
use serde::{Deserialize, Serialize};

/// It is kept small, since there may be hundreds of thousands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Red's name, Black's, the event, the date and the opening, one a line.
    words: Box<str>,
    pub standing: Standing,
    /// `None` for the usual start, under the standard rules.
    start: Option<Box<Start>>,
    /// The main line, each move as its place among the legal ones.
    moves: Box<[u8]>,
    /// Of the game's PDN, to know it when it is imported again.
    pub(crate) fingerprint: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Start {
    /// Red's squares, Black's, and the kings'.
    squares: [[u8; 4]; 3],
    red_to_move: bool,
    captures_optional: bool,
}

impl Start {
    fn of(position: Position) -> Start {
        let kings = position.kings(Side::Red) | position.kings(Side::Black);
        Start {
            squares: [position.pieces(Side::Red), position.pieces(Side::Black), kings].map(|set| set.0.to_le_bytes()),
            red_to_move: position.turn() == Side::Red,
            captures_optional: position.capture_rule() == Captures::Optional,
        }
    }

    fn position(&self) -> Position {
        let [red, black, kings] = self.squares.map(|bytes| SquareSet(u32::from_le_bytes(bytes)));
        let turn = if self.red_to_move { Side::Red } else { Side::Black };
        let rule = if self.captures_optional { Captures::Optional } else { Captures::Compulsory };
        Position::new(red, black, kings, turn).unwrap_or_default().with_capture_rule(rule)
    }
}

impl Summary {
    const LONGEST_TAG: usize = 120;
    /// No named line is longer.
    pub(crate) const OPENING_PLIES: usize = 16;

    pub(crate) fn of(record: &Record, game: &Game, fingerprint: u64) -> Summary {
        let tag = |name: &str| -> String { known_tag(record, name).chars().take(Summary::LONGEST_TAG).collect() };
        let words = [
            tag(Side::Red.standard_name()),
            tag(Side::Black.standard_name()),
            tag("Event"),
            tag("Date").trim_end_matches(['?', '.', '-']).replace('.', "-"),
            openings::name(&game.truncated(Summary::OPENING_PLIES)).map_or_else(|| tag("Opening"), str::to_owned),
        ];
        let place = |(before, mv): (&Position, &Move)| before.legal_moves().iter().position(|legal| legal == mv);
        Summary {
            words: words.join("\n").into(),
            standing: record.result.into(),
            start: (game.start() != Position::START).then(|| Start::of(game.start()).into()),
            moves: game.positions().iter().zip(game.moves()).filter_map(place).map(|place| place as u8).collect(),
            fingerprint,
        }
    }

    fn word(&self, line: usize) -> &str {
        self.words.split('\n').nth(line).unwrap_or_default()
    }

    pub fn player(&self, side: Side) -> &str {
        self.word(if side == Side::Red { 0 } else { 1 })
    }

    pub fn event(&self) -> &str {
        self.word(2)
    }

    /// The day it was played, as precisely as that is known.
    pub fn date(&self) -> &str {
        self.word(3)
    }

    /// All of the above and the opening, to search in.
    pub(super) fn words(&self) -> &str {
        &self.words
    }

    pub fn start(&self) -> Position {
        self.start.as_ref().map_or(Position::START, |start| start.position())
    }

    /// Whether it starts from any other pieces than the usual ones.
    pub fn is_set_up(&self) -> bool {
        self.start().with_capture_rule(Captures::default()) != Position::START
    }

    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// Each position of the main line, with the move played in it. The last has none.
    pub(super) fn steps(&self) -> impl Iterator<Item = (Position, Option<Move>)> {
        let (mut places, mut next) = (self.moves.iter(), Some(self.start()));
        std::iter::from_fn(move || {
            let position = next?;
            let mv = places.next().and_then(|&place| position.legal_moves().get(usize::from(place)).copied());
            next = mv.map(|mv| position.play(mv));
            Some((position, mv))
        })
    }

    pub fn last_position(&self) -> Position {
        self.steps().last().map_or(Position::START, |(position, _)| position)
    }

    /// The main line.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.start());
        for mv in self.steps().filter_map(|(_, mv)| mv) {
            if game.play(mv).is_err() {
                break;
            }
        }
        game
    }
}
