//! The analysis board: stepping through a game and its variations, with the engine running.

use crate::{
    Context, Effect, Notice, Page, Route, Screen,
    board::{Arrow, Scene},
    play::Play,
    review::Review,
    saved::{GameTree, KeptGame, Opponent, StoredGame},
    store::Handle,
    worker::Task,
};
use checkers_engine::{
    Limits, Report, openings,
    tables::{Tables, Verdict},
};
use checkers_rules::{
    Game, Move, Position, Side,
    pdn::{NodeId, Record, Tree},
};
use std::time::Duration;

/// The lines so far, and whether they are final.
type Findings = (Vec<Report>, bool);

enum Search {
    Due,
    Running(Task<Findings>),
    Rested,
}

pub struct Analysis {
    /// The stored game, unless this is only a position on which nothing has been entered yet.
    handle: Option<Handle>,
    tree: GameTree,
    /// Whether the game is being entered by hand, so that its main line is the game.
    entering: bool,
    /// The line in view, from the start to its end, and how far along it the board is.
    tip: NodeId,
    node: NodeId,
    bottom: Side,
    lines: Vec<Report>,
    search: Search,
}

impl Analysis {
    const LINES: usize = 3;
    /// Deep enough: going on would cost more battery than it teaches.
    const LIMITS: Limits = Limits::depth(30).with_time(Duration::from_secs(15));

    /// Opens a game after so many plies.
    pub fn open(handle: &Handle, ply: usize, cx: &mut Context) {
        cx.mark_helped_if_unfinished(handle);
        let Some(stored) = cx.stored(handle) else { return };
        let mut analysis = Analysis::new(stored.tree().clone(), stored.near());
        (analysis.handle, analysis.entering) = (Some(handle.clone()), matches!(stored, StoredGame::Entered(_)));
        analysis.go_to(ply);
        cx.open(analysis);
    }

    /// Opens an empty board, on which the moves that are made become a game of their own.
    pub fn enter_game(cx: &mut Context) {
        cx.open(Analysis::of_position(Position::START, Side::Red));
    }

    pub(crate) fn of_position(position: Position, bottom: Side) -> Analysis {
        Analysis::new(GameTree::new(position), bottom)
    }

    fn new(tree: GameTree, bottom: Side) -> Analysis {
        let tip = tree.record().tree.end(Tree::ROOT);
        Analysis {
            handle: None,
            tree,
            entering: true,
            tip,
            node: Tree::ROOT,
            bottom,
            lines: Vec::new(),
            search: Search::Due,
        }
    }

    pub fn record(&self) -> &Record {
        self.tree.record()
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn position(&self) -> Position {
        self.record().tree.position(self.node)
    }

    pub fn ply(&self) -> usize {
        self.record().tree.ply(self.node)
    }

    /// The whole line in view.
    pub fn line(&self) -> Game {
        self.record().tree.game(self.tip)
    }

    /// The start, then the node after each move of the line in view.
    pub fn nodes(&self) -> Vec<NodeId> {
        let mut nodes: Vec<NodeId> =
            std::iter::successors(Some(self.tip), |&node| self.record().tree.parent(node)).collect();
        nodes.reverse();
        nodes
    }

    /// How many plies the line in view shares with the game as it was played.
    pub fn shared_plies(&self) -> usize {
        self.line().moves().iter().zip(self.tree.game().moves()).take_while(|(a, b)| a == b).count()
    }

    /// The moves that have been tried from here, when there is more than one.
    pub fn branches(&self) -> Vec<Move> {
        let tree = &self.record().tree;
        let moves: Vec<Move> = tree.children(self.node).filter_map(|child| tree.last_move(child)).collect();
        if moves.len() > 1 { moves } else { Vec::new() }
    }

    pub fn opening(&self) -> Option<&'static str> {
        openings::name(&self.record().tree.game(self.node))
    }

    /// The engine's best lines so far, scored for the side to move.
    pub fn lines(&self) -> &[Report] {
        &self.lines
    }

    pub fn is_searching(&self) -> bool {
        !matches!(self.search, Search::Rested)
    }

    /// The exact result for the side to move, where the tables reach.
    pub fn verdict(&self) -> Option<Verdict> {
        let position = self.position();
        if position.has_moves() { Tables::bundled().probe(&position) } else { Some(Verdict::Loss(Some(0))) }
    }

    pub fn can_review(&self) -> bool {
        self.handle.is_some() && !self.tree.game().moves().is_empty()
    }

    /// A player's name in an imported game, or nothing.
    pub fn player(&self, side: Side) -> &str {
        self.record().tags.get(side.standard_name()).filter(|&name| name != "?").unwrap_or_default()
    }

    pub fn go_to(&mut self, ply: usize) {
        self.show(self.nodes().get(ply).copied().unwrap_or(self.tip));
    }

    fn show(&mut self, node: NodeId) {
        if node != self.node {
            (self.node, self.lines, self.search) = (node, Vec::new(), Search::Due);
        }
    }

    /// Follows the move at this place among the [`branches`](Analysis::branches).
    pub fn follow_branch(&mut self, index: usize) {
        let child = self.record().tree.children(self.node).nth(index);
        child.inspect(|&child| self.follow(child));
    }

    fn follow(&mut self, child: NodeId) {
        if !self.nodes().contains(&child) {
            self.tip = self.record().tree.end(child);
        }
        self.show(child);
    }

    /// Leaves a variation for the move where it left the game.
    pub fn return_to_game(&mut self) {
        let ply = self.shared_plies().min(self.ply());
        self.tip = self.record().tree.end(Tree::ROOT);
        self.go_to(ply);
    }

    pub fn flip(&mut self) {
        self.bottom = !self.bottom;
    }

    pub fn copy_fen(&self, cx: &mut Context) {
        cx.effects.push(Effect::Copy(self.position().to_string()));
    }

    pub fn share(&self, cx: &mut Context) {
        let stored = self.handle.as_ref().and_then(|handle| cx.stored(handle)).map(|game| game.exported());
        cx.effects.push(Effect::Share(stored.as_ref().unwrap_or(self.record()).to_string()));
    }

    pub fn edit(&self, cx: &mut Context) {
        cx.go(Route::Setup { position: self.position(), bottom: self.bottom });
    }

    pub fn review(&self, cx: &mut Context) {
        if let Some(handle) = &self.handle {
            Review::open(handle, cx);
        }
    }

    pub fn play_from_here(&self, opponent: Opponent, cx: &mut Context) {
        Play::begin_from(self.position(), opponent, cx);
    }
}

impl Screen for Analysis {
    fn page(&self) -> Page {
        Page::Analysis
    }

    fn update(&mut self, cx: &mut Context) {
        if let Search::Due = self.search {
            // History is left out: a recorded game may have gone on past a draw.
            let game = Game::new(self.position());
            self.search = Search::Running(cx.worker.think(move |engine, replies| {
                let tell = &mut |lines: &[Report]| replies.send((lines.to_vec(), false));
                replies.send((engine.analyse(&game, Analysis::LINES, Analysis::LIMITS, &replies.stop, tell), true));
            }));
        }
        while let Search::Running(task) = &self.search
            && let Some((lines, finished)) = task.poll()
        {
            self.lines = lines;
            if finished {
                self.search = Search::Rested;
            }
        }
    }

    fn suspend(&mut self, _cx: &mut Context) {
        if self.is_searching() {
            self.search = Search::Due;
        }
    }

    fn scene(&self, _cx: &Context) -> Option<Scene> {
        Some(Scene {
            playable: Some(self.position()),
            arrow: self.lines.first().map(|line| Arrow::Advice(line.best_move())),
            ..Scene::of(&self.record().tree.game(self.node), self.bottom)
        })
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        let node = self.node;
        let Ok(child) = self.tree.edit(|record| record.tree.play(node, mv)) else {
            return cx.notify(Notice::TooManyVariations);
        };
        if self.entering {
            self.tree.follow_main_line();
        }
        match &self.handle {
            Some(handle) => cx.set_tree(handle, &self.tree),
            None => {
                self.handle =
                    Some(cx.add_game(StoredGame::Entered(KeptGame { date: cx.date(), tree: self.tree.clone() })))
            }
        }
        if self.node == self.tip {
            self.tip = child;
        }
        self.follow(child);
    }
}
