//! My games: the list of every game played or imported.

mod filter;
mod summary;
mod transfer;

pub use filter::{ByOpponent, ByResult, Filter, Tally};
pub use summary::{Players, Standing, Summary};
pub use transfer::{Import, Source};

use crate::{Context, Effect, Page, Screen, analysis::Analysis, review::Review, store::OpenGame, worker::Task};
use std::rc::Rc;
use summary::Shelf;

enum News {
    Scanned(Shelf),
    Importing(Import),
    Imported(Import, Shelf),
}

#[derive(Default)]
enum Work {
    /// The list may be out of date.
    #[default]
    Due,
    Reading(Task<News>),
    Importing(Task<News>),
    Done,
}

#[derive(Default)]
pub struct Library {
    /// Newest first. `None` until the folder has been read.
    games: Option<Vec<Rc<Summary>>>,
    shown: Rc<[Rc<Summary>]>,
    tallies: Vec<Tally>,
    filter: Filter,
    work: Work,
    import: Option<Import>,
    chosen: Option<Rc<Summary>>,
    export: Option<Task<String>>,
}

impl Library {
    /// The games that pass the filter. It is the same allocation until they change.
    pub fn shown(&self) -> &Rc<[Rc<Summary>]> {
        &self.shown
    }

    /// How many games there are in all, once that is known.
    pub fn total(&self) -> Option<usize> {
        self.games.as_ref().map(Vec::len)
    }

    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    pub fn filter(&self) -> Filter {
        self.filter
    }

    pub fn set_filter(&mut self, filter: Filter) {
        self.filter = filter;
        self.shown = self.games.iter().flatten().filter(|game| filter.passes(game)).cloned().collect();
    }

    /// The import that is running, or whose report has not been closed.
    pub fn import(&self) -> Option<&Import> {
        self.import.as_ref()
    }

    pub fn is_importing(&self) -> bool {
        matches!(self.work, Work::Importing(_))
    }

    pub(crate) fn start_import(&mut self, sources: Vec<Source>, cx: &mut Context) {
        let folder = cx.folder.clone();
        self.import = Some(Import::default());
        self.work = Work::Importing(cx.worker.spawn(move |news| {
            let tell = |import: &Import| news.send(News::Importing(import.clone()));
            let (import, shelf) = Import::run(&sources, &folder, &news.stop, &tell);
            news.send(News::Imported(import, shelf));
        }));
    }

    /// Stops an import, keeping the games it has added, or else closes its report.
    pub fn close_import(&mut self) {
        match &self.work {
            Work::Importing(task) => task.stop(),
            _ => self.import = None,
        }
    }

    pub fn export_all(&mut self, cx: &mut Context) {
        let folder = cx.folder.clone();
        self.export = Some(cx.worker.spawn(move |pdn| pdn.send(transfer::export(&folder))));
    }

    /// Picks the game that the actions below apply to.
    pub fn choose(&mut self, index: usize) {
        self.chosen = self.shown.get(index).cloned();
    }

    pub fn chosen(&self) -> Option<&Summary> {
        self.chosen.as_deref()
    }

    fn load_chosen(&mut self, cx: &mut Context) -> Option<OpenGame> {
        let game = cx.load(&self.chosen.as_ref()?.id);
        if game.is_none() {
            self.work = Work::Due;
        }
        game
    }

    pub fn resume(&mut self, cx: &mut Context) {
        if let Some(game) = self.load_chosen(cx).filter(|game| game.saved.pdn.is_none()) {
            cx.switch_game(game);
        }
    }

    pub fn replay(&mut self, cx: &mut Context) {
        self.load_chosen(cx).inspect(|game| Analysis::open(game, 0, cx));
    }

    pub fn review(&mut self, cx: &mut Context) {
        self.load_chosen(cx).inspect(|game| Review::open(game, cx));
    }

    pub fn share(&mut self, cx: &mut Context) {
        self.load_chosen(cx).inspect(|game| cx.effects.push(Effect::Share(game.saved.record().to_string())));
    }

    pub fn copy(&mut self, cx: &mut Context) {
        self.load_chosen(cx).inspect(|game| cx.effects.push(Effect::Copy(game.saved.record().to_string())));
    }

    pub fn delete(&mut self, cx: &mut Context) {
        if let Some(game) = self.load_chosen(cx) {
            cx.delete_game(game);
            self.refresh();
        }
    }

    /// Has the list read again. An import goes on instead, since the player is waiting for it wherever they look.
    pub(crate) fn refresh(&mut self) {
        if !self.is_importing() {
            self.work = Work::Due;
        }
    }

    fn take_shelf(&mut self, mut shelf: Shelf, cx: &mut Context) {
        for trouble in shelf.troubles.drain(..) {
            cx.check::<()>(Err(trouble));
        }
        let games = shelf.listed();
        self.tallies = Tally::all(&games);
        self.games = Some(games.into_iter().map(Rc::new).collect());
        self.set_filter(self.filter);
        self.work = Work::Done;
    }

    fn finish_import(&mut self, import: Import, cx: &mut Context) {
        let one_clean_game =
            import.added + import.skipped == 1 && import.fault_count == 0 && import.unreadable.is_none();
        let only = import.last.as_ref().filter(|_| one_clean_game).and_then(|id| cx.load(id));
        self.import = only.inspect(|game| Analysis::open(game, 0, cx)).is_none().then_some(import);
    }
}

impl Screen for Library {
    fn page(&self) -> Page {
        Page::Games
    }

    fn update(&mut self, cx: &mut Context) {
        cx.effects.extend(self.export.as_ref().and_then(Task::poll).map(Effect::SaveFile));
        if let Work::Due = self.work {
            let folder = cx.folder.clone();
            self.work = Work::Reading(cx.worker.spawn(move |news| news.send(News::Scanned(Shelf::scan(&folder)))));
        }
        while let Work::Reading(task) | Work::Importing(task) = &self.work
            && let Some(news) = task.poll()
        {
            match news {
                News::Scanned(shelf) => self.take_shelf(shelf, cx),
                News::Importing(import) => self.import = Some(import),
                News::Imported(import, shelf) => {
                    self.take_shelf(shelf, cx);
                    self.finish_import(import, cx);
                }
            }
        }
    }

    fn suspend(&mut self, _cx: &mut Context) {
        self.refresh();
    }

    fn back(&mut self, _cx: &mut Context) -> bool {
        let was_showing = self.import.is_some();
        self.close_import();
        was_showing
    }
}
