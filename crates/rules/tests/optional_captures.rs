//! The house rule that lets a capture be declined.

use checkers_rules::{Captures, Game, MoveError, Position};

fn optional(fen: &str) -> Position {
    fen.parse::<Position>().unwrap().with_capture_rule(Captures::Optional)
}

#[test]
fn a_capture_may_be_declined_but_not_left_half_done() {
    let position = optional("B:W14,23:B9,12");
    let moves: Vec<String> = position.legal_moves().iter().map(ToString::to_string).collect();
    assert_eq!(moves, ["9x18x27", "9-13", "12-16"]);
    assert!(!position.jumpers().is_empty() && !position.must_capture());
    assert!(position.with_capture_rule(Captures::Compulsory).must_capture());
    assert!(matches!(position.parse_move("9x18"), Err(MoveError::Unfinished(_))));
    assert!(matches!(position.parse_move("12-8"), Err(MoveError::Unreachable { .. })));
}

#[test]
fn the_rule_travels_with_the_position_and_nothing_is_huffed() {
    let mut game = Game::new(Position::START.with_capture_rule(Captures::Optional));
    for text in ["11-15", "22-18", "9-13"] {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    let position = game.position();
    assert_eq!(position.occupied().len(), 24);
    for related in [position, position.passed(), position.flipped(), game.truncated(1).position()] {
        assert_eq!(related.capture_rule(), Captures::Optional);
    }
    assert_ne!(game.start(), Position::START);
}

#[test]
fn the_rules_names_read_back() {
    for rule in [Captures::Compulsory, Captures::Optional] {
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
    assert_eq!(" Optional ".parse(), Ok(Captures::Optional));
    assert!("huffing".parse::<Captures>().unwrap_err().to_string().contains("`huffing`"));
}
