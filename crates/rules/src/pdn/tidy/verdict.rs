//! A result in words: `Drawn`, `White wins`, `and B. resigned`.

use crate::{Outcome, Side};

/// The colours that texts call the sides by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    Black,
    White,
    Red,
}

impl Colour {
    pub fn named(word: &str) -> Option<Colour> {
        match word {
            _ if word == "B" || is_among(word, "black blacks dark") => Some(Colour::Black),
            _ if word == "W" || is_among(word, "white whites light") => Some(Colour::White),
            _ if word == "R" || is_among(word, "red reds") => Some(Colour::Red),
            _ => None,
        }
    }

    /// Black moves first, except against Red.
    pub fn side(self, against_red: bool) -> Side {
        if self == Colour::White || self == Colour::Black && against_red { Side::Black } else { Side::Red }
    }
}

const WINS: &str = "wins won win winner";
const LOSES: &str = "resigns resigned loses lost forfeits";
const DRAWS: &str = "draw drawn draws";
/// A sentence that holds one of these tells what might happen.
const HEDGES: &str = "if unless else otherwise would could should may might can not no never only offer offers \
    offered declined refused seems looks tries trying hopes play plays playing move";
/// What may follow the verb of a result. `White wins a piece` is none.
const SEQUELS: &str = "by on in at after with as for game agreed easily here now etc and position";

/// Whether a word, in any letter case, is among some that spaces part.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| word.eq_ignore_ascii_case(listed))
}

pub struct Verdict {
    /// `None` if the game is over, but the words do not say which side won.
    pub result: Option<Outcome>,
    /// Whether the words say nothing else.
    pub is_bare: bool,
}

/// What a sentence says of the result. `earlier` is the game's text before it, which may show that Black plays Red.
pub fn verdict(sentence: &str, earlier: &str) -> Option<Verdict> {
    let words: Vec<&str> = words_of(sentence).collect();
    let verb_place = words.iter().position(|word| [WINS, LOSES, DRAWS].iter().any(|verbs| is_among(word, verbs)))?;
    let (before, verb, after) = (&words[..verb_place], words[verb_place], &words[verb_place + 1..]);
    // `Win for White` and `Winner: White` name the side last.
    let named_last = after.last().filter(|_| is_among(verb, "win winner")).and_then(|word| Colour::named(word));
    let is_note_mark = |word: &str| word.len() == 1 && after.len() == 1;
    let sequel = after.iter().find(|word| !is_among(word, "the") && !is_note_mark(word));
    let has_object = sequel.is_some_and(|word| !is_among(word, SEQUELS)) && named_last.is_none();
    if has_object || words.iter().any(|word| is_among(word, HEDGES)) {
        return None;
    }
    let subject = before.iter().rev().take(3).find_map(|word| Colour::named(word)).or(named_last);
    let result = match subject {
        _ if is_among(verb, "draw drawn") => Outcome::Draw,
        Some(_) if is_among(verb, DRAWS) => Outcome::Draw,
        Some(colour) => {
            let mentions = |name: &str| words_of(earlier).any(|word| is_among(word, name));
            let side = colour.side(mentions("red") && !mentions("white"));
            Outcome::Win(if is_among(verb, WINS) { side } else { !side })
        }
        None => {
            // `9-13 wins` is about the move. `Tinsley wins`, `and wins` and `Resigns` are about the game.
            let lead = before.last().copied().unwrap_or(verb);
            let is_over = lead == "and" || lead.len() > 1 && lead.starts_with(char::is_uppercase);
            return (is_over && after.is_empty()).then_some(Verdict { result: None, is_bare: false });
        }
    };
    let says_nothing =
        |word: &&str| word.len() == 1 || Colour::named(word).is_some() || is_among(word, "and etc game result");
    Some(Verdict { result: Some(result), is_bare: before.iter().chain(after).all(says_nothing) })
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}
