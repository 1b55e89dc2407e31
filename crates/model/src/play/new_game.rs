//! The choices that a new game starts from. They are a draft until it starts, and are then remembered for the next.

use crate::{
    Context,
    saved::{Clock, Handicap, Opponent, PlayedGame, Seat, TimeControl},
};
use checkers_engine::openings::{self, Ballot};
use checkers_rules::{Captures, Position, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    #[default]
    Free,
    DrawnBallot,
    /// The ballot with this number.
    Ballot(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewGame {
    pub against_friend: bool,
    /// The computer's level, which is kept while Friend is chosen.
    pub level: Opponent,
    /// The side of the person in the near seat.
    pub near: Side,
    pub captures: Captures,
    pub time_control: Option<TimeControl>,
    /// A ballot needs all the pieces, so a game never has both of these.
    handicap: Option<Handicap>,
    opening: Opening,
}

impl NewGame {
    /// The choices last made, with the opponent and the side of the game on the board.
    pub fn last(cx: &Context) -> NewGame {
        let (settings, saved) = (&cx.settings, &cx.current.saved);
        let against_friend = saved.opponent == Opponent::Friend;
        NewGame {
            against_friend,
            level: if against_friend { settings.level } else { saved.opponent },
            near: saved.near,
            captures: if settings.jumps_optional { Captures::Optional } else { Captures::Compulsory },
            time_control: settings.time_control,
            handicap: settings.handicap.filter(|_| !settings.ballot),
            opening: match settings.ballot_number {
                _ if !settings.ballot => Opening::Free,
                Some(number) if ballot(number).is_some() => Opening::Ballot(number),
                _ => Opening::DrawnBallot,
            },
        }
    }

    /// The terms of a game, against whoever is now chosen to play it.
    pub(super) fn like(game: &PlayedGame) -> NewGame {
        NewGame {
            against_friend: game.opponent == Opponent::Friend,
            level: game.opponent,
            near: game.near,
            captures: game.game().start().capture_rule(),
            time_control: game.clock.as_ref().map(Clock::control),
            handicap: game.handicap,
            opening: game.ballot().map_or(Opening::Free, |ballot| Opening::Ballot(ballot.number)),
        }
    }

    pub(super) fn remember(self, cx: &mut Context) {
        cx.change_settings(move |settings| {
            settings.level = self.level;
            settings.jumps_optional = self.captures == Captures::Optional;
            settings.time_control = self.time_control;
            settings.handicap = self.handicap;
            settings.ballot = self.opening != Opening::Free;
            settings.ballot_number = if let Opening::Ballot(number) = self.opening { Some(number) } else { None };
        });
    }

    pub fn handicap(&self) -> Option<Handicap> {
        self.handicap
    }

    /// No pieces means no handicap. It is the far player who gives one, until the near one is chosen.
    pub fn set_handicap(&mut self, pieces: u8) {
        let giver = self.handicap.map_or(Seat::Far, |handicap| handicap.giver);
        self.handicap = (pieces > 0).then_some(Handicap { giver, pieces });
        if pieces > 0 {
            self.opening = Opening::Free;
        }
    }

    pub fn set_giver(&mut self, giver: Seat) {
        self.handicap = self.handicap.map(|handicap| Handicap { giver, ..handicap });
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn set_opening(&mut self, opening: Opening) {
        self.opening = opening;
        if opening != Opening::Free {
            self.handicap = None;
        }
    }

    /// A game on these terms. It starts from the position given, unless there is a handicap or a ballot.
    pub(super) fn game(self, start: Position, cx: &mut Context) -> PlayedGame {
        let start = self.handicap.map_or(start, |handicap| handicap.start(self.near));
        let opponent = if self.against_friend { Opponent::Friend } else { self.level };
        let mut game = PlayedGame::new(start.with_capture_rule(self.captures), opponent, self.near, cx.date());
        game.handicap = self.handicap;
        game.clock = self.time_control.map(Clock::new);
        if self.against_friend {
            game.names = cx.settings.names.clone();
        }
        let dealt = match self.opening {
            Opening::Free => None,
            Opening::DrawnBallot => cx.random.choice(openings::ballots()),
            Opening::Ballot(number) => ballot(number),
        };
        if let Some(ballot) = dealt {
            game.deal(ballot.game.moves());
        }
        game
    }
}

pub fn ballot(number: u32) -> Option<&'static Ballot> {
    openings::ballots().iter().find(|ballot| ballot.number == number)
}

/// A ballot's own name, or else that of the opening that it begins with.
pub fn ballot_name(ballot: &Ballot) -> &'static str {
    ballot.name.or_else(|| openings::name(&ballot.game)).unwrap_or_default()
}

/// The ballots that have this number, begin with these moves, or have these letters in their name.
pub fn find_ballots(query: &str) -> Vec<&'static Ballot> {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
    let numbers: Vec<u32> =
        query.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    let matches = |ballot: &&Ballot| match numbers[..] {
        [] => letters(ballot_name(ballot)).contains(&letters(query)),
        [number] => ballot.number == number,
        _ => {
            let squares = ballot.game.moves().iter().flat_map(|mv| mv.path()).map(|square| u32::from(square.number()));
            squares.take(numbers.len()).eq(numbers.iter().copied())
        }
    };
    openings::ballots().iter().filter(matches).collect()
}
