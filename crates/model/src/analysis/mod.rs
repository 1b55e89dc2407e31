//! The analysis board: stepping through a game's tree and writing in it, with the engine and the explorer beside it.

mod annotate;
mod explorer;
mod outline;
mod search;

pub use outline::Passage;
pub use search::{Effort, Search};

use crate::{
    Context, Effect, Notice, Page, Route, Screen,
    board::{Arrow, Scene},
    catalogue::Exploration,
    drill::{Drill, Subject},
    play::Play,
    review::Review,
    saved::{GameTree, Opponent, StoredGame, known_tag},
    store::Handle,
};
use checkers_engine::openings;
use checkers_rules::{
    Game, Move, Position, Side,
    pdn::{NodeId, Record, Tree},
};
use explorer::Explorer;

/// What may be done to the game's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MainLine {
    /// They were played here, and stay as they were.
    Fixed,
    /// They were imported. They can be corrected, but a move tried after the last is not one of them.
    Recorded,
    /// They are being entered, so each move after the last continues the game.
    Open,
}

pub struct Analysis {
    /// The stored game, unless this is only a position on which nothing has been entered yet.
    handle: Option<Handle>,
    tree: GameTree,
    main_line: MainLine,
    outline: Vec<Passage>,
    node: NodeId,
    /// The game that leads to `node`.
    game: Game,
    /// The rest of an engine's line that the player has stepped into, the next move last.
    ahead: Vec<Move>,
    /// The tree and the place before each change, the latest last.
    history: Vec<(GameTree, NodeId)>,
    /// Whether another screen has been in view, and may have changed the game.
    was_covered: bool,
    bottom: Side,
    search: Search,
    explorer: Explorer,
}

impl Analysis {
    /// Opens a game after so many plies.
    pub fn open(handle: &Handle, ply: usize, cx: &mut Context) {
        cx.go(Route::Analysis { game: handle.clone(), ply });
    }

    pub(crate) fn of_game(handle: Handle, ply: usize, cx: &mut Context) -> Option<Analysis> {
        cx.mark_helped_if_unfinished(&handle);
        let stored = cx.stored(&handle)?;
        let main_line = match stored {
            StoredGame::Played(_) => MainLine::Fixed,
            StoredGame::Imported(_) => MainLine::Recorded,
            StoredGame::Entered(_) => MainLine::Open,
        };
        let mut analysis = Analysis::new(stored.tree().clone(), main_line, stored.near());
        analysis.handle = Some(handle);
        analysis.go_to_ply(ply);
        Some(analysis)
    }

    /// Opens an empty board, on which the moves that are made become a game of their own.
    pub fn enter_game(cx: &mut Context) {
        cx.go(Route::AnalysisOf { position: Position::START, bottom: Side::Red });
    }

    pub(crate) fn of_position(position: Position, bottom: Side) -> Analysis {
        Analysis::new(GameTree::new(position), MainLine::Open, bottom)
    }

    fn new(tree: GameTree, main_line: MainLine, bottom: Side) -> Analysis {
        Analysis {
            handle: None,
            outline: outline::of(&tree),
            game: Game::new(tree.record().start()),
            tree,
            main_line,
            node: Tree::ROOT,
            ahead: Vec::new(),
            history: Vec::new(),
            was_covered: false,
            bottom,
            search: Search::default(),
            explorer: Explorer::default(),
        }
    }

    pub fn record(&self) -> &Record {
        self.tree.record()
    }

    /// The whole tree, in the order in which a book would print it.
    pub fn outline(&self) -> &[Passage] {
        &self.outline
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn opening(&self) -> Option<&'static str> {
        openings::name(&self.game)
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn exploration(&self) -> Option<&Exploration> {
        self.explorer.found()
    }

    /// A tag's value, or nothing if it is unknown.
    pub fn tag(&self, name: &str) -> &str {
        known_tag(self.record(), name)
    }

    pub fn player(&self, side: Side) -> &str {
        self.tag(side.standard_name())
    }

    /// Whether the board has left the game's own moves.
    pub fn is_in_variation(&self) -> bool {
        let tree = &self.record().tree;
        tree.depth(self.node) > 0 || tree.ply(self.node) > self.tree.game().moves().len()
    }

    pub fn has_next(&self) -> bool {
        self.record().tree.next(self.node).is_some() || !self.ahead.is_empty()
    }

    pub fn go_to(&mut self, node: NodeId) {
        self.ahead.clear();
        self.show(node);
    }

    /// Goes so far along the game, or to its end.
    pub fn go_to_ply(&mut self, ply: usize) {
        let plies = ply.min(self.tree.game().moves().len());
        self.go_to(self.record().tree.line(Tree::ROOT).take(plies).last().unwrap_or(Tree::ROOT));
    }

    pub fn previous(&mut self) {
        self.go_to(self.record().tree.parent(self.node).unwrap_or(Tree::ROOT));
    }

    pub fn next(&mut self, cx: &mut Context) {
        if let Some(mv) = self.ahead.pop() {
            self.enter(mv, cx);
        } else if let Some(node) = self.record().tree.next(self.node) {
            self.show(node);
        }
    }

    /// Goes to the end of the game, or of the variation that the board is in.
    pub fn last(&mut self) {
        self.go_to(if self.is_in_variation() { self.record().tree.end(self.node) } else { self.tree.end() });
    }

    /// Plays the first move of one of the engine's lines. Next then goes on along it.
    pub fn play_into_line(&mut self, index: usize, cx: &mut Context) {
        if let Some(line) = self.search.lines().get(index) {
            self.ahead = line.pv.iter().rev().copied().collect();
            self.next(cx);
        }
    }

    pub fn go_deeper(&mut self) {
        self.search.go_deeper();
    }

    fn show(&mut self, node: NodeId) {
        let before = self.position();
        (self.node, self.game) = (node, self.record().tree.game(node));
        if self.position() != before {
            self.search = Search::default();
            self.explorer.forget();
        }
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

    pub fn edit_position(&self, cx: &mut Context) {
        cx.go(Route::Setup { position: self.position(), bottom: self.bottom });
    }

    pub fn can_review(&self) -> bool {
        !self.tree.game().moves().is_empty()
    }

    pub fn review(&self, cx: &mut Context) {
        if let Some(handle) = &self.handle {
            Review::open(handle, cx);
        }
    }

    /// Opens the drill of the whole tree from one side.
    pub fn practise(&self, side: Side, cx: &mut Context) {
        match Subject::line(self.record().tree.clone(), Tree::ROOT, side) {
            Some(subject) => Drill::open(subject, cx),
            None => cx.notify(Notice::NothingToPractise),
        }
    }

    pub fn play_from_here(&self, opponent: Opponent, cx: &mut Context) {
        Play::begin_from(self.position(), opponent, cx);
    }

    /// Takes in what another analysis board, stacked on this one, has done to the same game.
    fn catch_up(&mut self, cx: &Context) {
        let stored = self.handle.as_ref().and_then(|handle| cx.stored(handle));
        if let Some(stored) = stored.filter(|stored| *stored.tree() != self.tree) {
            self.tree = stored.tree().clone();
            self.outline = outline::of(&self.tree);
            self.history.clear();
            self.go_to_ply(self.game.moves().len());
        }
    }
}

impl Screen for Analysis {
    fn page(&self) -> Page {
        Page::Analysis
    }

    fn update(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.was_covered) {
            self.catch_up(cx);
            self.explorer = Explorer::default();
        }
        self.search.update(self.game.position(), cx);
        self.explorer.update(self.game.position(), cx);
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.was_covered = true;
        self.search.suspend();
    }

    fn scene(&self, _cx: &Context) -> Option<Scene> {
        Some(Scene {
            playable: Some(self.position()),
            arrow: self.search.lines().first().map(|line| Arrow::Advice(line.best_move())),
            ..Scene::of(&self.game, self.bottom)
        })
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        self.ahead.clear();
        self.enter(mv, cx);
    }
}
