//! Whatever a record holds, and however it was made, its text reads back as the same record.

use checkers_rules::{
    Captures, Outcome, Position, Side,
    pdn::{Cause, MAX_DEPTH, MAX_MOVES, Reader, Record, Tree},
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

const SOUP: &str = r#"( |\n|11-15 |9-13 |22-18 |15x22 |23-19 |1\.|\(|\)|\{a\}|\{|\}|!|\(\?\)|\$4|\*|1-0|word |\[A "b"\]|\[|"|%|W:W22:B1 ){0,30}"#;

/// Text full of what means something to the reader.
fn awkward() -> impl Strategy<Value = String> {
    const PHRASES: &str = "\"|\\|[|]|{|}|(|)|%|*|$4|;| |\n|\r|“|\u{A0}|\u{2028}|\u{1A}|\"]|\n%|\n[Event \"| 1-0 | Drawn. \
        | White wins |\nBlack: 1, K5\nWhite: 30\n|\n1. 11-15 | c3-d4 |W:W22:B1|Russian|Моисеев|跳棋|داما|👑";
    let phrase = prop::sample::select(PHRASES.split('|').map(String::from).collect::<Vec<_>>());
    let piece = prop_oneof![3 => phrase, 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

fn config() -> ProptestConfig {
    ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn edited_records_read_back(
        start in prop::sample::select(&["B:W21-32:B1-12", "W:W21-32:B1-12", "W:WK10,K15,30:BK1,K28,5"][..]),
        rule in prop::sample::select(&[Captures::Compulsory, Captures::Optional][..]),
        result in prop::sample::select(&[None, Some(Outcome::Draw), Some(Outcome::Win(Side::Red)), Some(Outcome::Win(Side::Black))][..]),
        tags in prop::collection::vec(("[A-Za-z_1]{1,3}|fen|result|Event|Variant|P1|Captures", awkward()), 0..4),
        comments in prop::collection::vec((any::<Index>(), awkward()), 0..4),
marks in prop::collection::vec((any::<Index>(), r"[!?]{0,2}|\([!?]{0,2}\)|[!?()a ]{1,3}", prop::collection::vec(any::<u8>(), 0..3), awkward()), 0..6),
        edits in prop::collection::vec((0..20, any::<Index>()), 0..150),
    ) {
        let mut record = Record::new(start.parse::<Position>().unwrap().with_capture_rule(rule));
        record.result = result;
        for (name, value) in tags {
            record.tags.set(&name, &value);
        }
        let (tree, mut nodes) = (&mut record.tree, vec![Tree::ROOT]);
        for (edit, index) in edits {
            let node = nodes[nodes.len() - 1];
            let moves = tree.position(node).legal_moves();
            match edit {
                0 => tree.remove(*index.get(&nodes)),
                1 => tree.promote(*index.get(&nodes)).unwrap(),
                2 if !moves.is_empty() => nodes.push(tree.add(node, moves[0]).unwrap()),
                5.. if !moves.is_empty() => nodes.push(tree.play(node, *index.get(&moves)).unwrap()),
                _ => nodes.push(*index.get(&nodes)),
            }
        }
        for (index, comment) in comments {
            tree.set_comment(*index.get(&nodes), &comment);
        }
        for (index, mark, glyphs, intro) in marks {
            let node = *index.get(&nodes);
            prop_assert_eq!(tree.set_strength(node, &mark), tree.strength(node) == mark);
            tree.set_glyphs(node, &glyphs);
            tree.set_intro(node, &intro);
        }
        let twice: Vec<_> = Reader::new(format!("{record}{record}").as_bytes()).map(|entry| entry.record().cloned()).collect();
        prop_assert_eq!(record.to_string().parse(), Ok(record.clone()));
        prop_assert_eq!(Record::from(&record.game()).game(), record.game());
        prop_assert_eq!(twice, [Some(record.clone()), Some(record)]);
    }

    #[test]
    fn whatever_is_typed_stays_text(typed in awkward()) {
        let mut record: Record = "11-15 22-18".parse().unwrap();
        let first = record.tree.next(Tree::ROOT).unwrap();
        record.tags.set("Black", &typed);
        record.tree.set_comment(first, &typed);
        let back: Record = record.to_string().parse().unwrap();
        let visible = |text: &str| text.replace(|c: char| c.is_whitespace() || c.is_control() || "\u{200B}\u{2060}\u{FEFF}".contains(c), "");
        prop_assert_eq!(visible(back.tags.get("Black").unwrap()), visible(&typed));
        prop_assert_eq!(visible(back.tree.comment(first)), visible(&typed).replace('{', "(").replace('}', ")"));
        prop_assert_eq!((back.game().moves().len(), back.result), (2, None));
    }

    #[test]
    fn whatever_is_read_reads_back(text in SOUP) {
        for record in Reader::new(text.as_bytes()).filter_map(|entry| entry.record().cloned()) {
            prop_assert_eq!(record.to_string().parse(), Ok(record));
        }
    }
}

#[test]
fn removing_the_main_move_promotes_the_first_variation() {
    let mut record: Record = "11-15 ({quieter} 9-13 22-18) (9-14) 23-19".parse().unwrap();
    let main = record.tree.next(Tree::ROOT).unwrap();
    assert_eq!(record.tree.play(Tree::ROOT, Position::START.parse_move("11-15").unwrap()), Ok(main));
    record.tree.remove(main);
    assert_eq!(Ok(record), "{quieter} 9-13 (9-14) 22-18".parse());
}

#[test]
fn a_tree_cannot_grow_past_what_can_be_read() {
    let mut record = Record::new("B:WK32:BK1".parse().unwrap());
    let (tree, mut node) = (&mut record.tree, Tree::ROOT);
    for (depth, mv) in ["1-5", "32-28", "5-1", "28-32"].iter().cycle().take(MAX_DEPTH + 1).enumerate() {
        let position = tree.position(node);
        let mv = position.parse_move(mv).unwrap();
        tree.play(node, position.legal_moves().into_iter().find(|&other| other != mv).unwrap()).unwrap();
        match tree.play(node, mv) {
            Ok(child) => node = child,
            Err(cause) => assert_eq!((depth, cause), (MAX_DEPTH, Cause::TooDeep)),
        }
    }
    assert_eq!(tree.depth(node), MAX_DEPTH);
    let (shallow, deep) = (tree.next(Tree::ROOT).unwrap(), tree.children(Tree::ROOT).nth(1).unwrap());
    tree.promote(deep).unwrap();
    let last = tree.position(node).legal_moves()[0];
    tree.add(node, last).unwrap();
    assert_eq!(tree.promote(shallow), Err(Cause::TooDeep));
    assert_eq!(record.to_string().parse(), Ok(record));
}

#[test]
fn promoting_keeps_the_order_of_the_rest_and_every_word() {
    let mut record: Record = "11-15 (9-13) ({quieter} 9-14 22-18) (10-14) 23-19".parse().unwrap();
    let third = record.tree.children(Tree::ROOT).nth(2).unwrap();
    record.tree.promote(third).unwrap();
    assert!(!record.tree.set_intro(third, "no room") && !record.tree.set_strength(Tree::ROOT, "!"));
    assert_eq!(Ok(record), "{quieter} 9-14 (11-15 23-19) (9-13) (10-14) 22-18".parse());
}

#[test]
fn removed_moves_make_room() {
    let (mut tree, mv) = (Tree::default(), Position::START.legal_moves()[0]);
    let first = tree.add(Tree::ROOT, mv).unwrap();
    tree.add(first, tree.position(first).legal_moves()[0]).unwrap();
    let fill = |tree: &mut Tree| std::iter::from_fn(|| tree.add(Tree::ROOT, mv).ok()).count();
    assert_eq!(fill(&mut tree), MAX_MOVES - 2);
    tree.remove(first);
    tree.remove(first);
    assert_eq!(fill(&mut tree), 2);
}
