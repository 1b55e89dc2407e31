//! Where the player is: one of five tabs, and the screens stacked on its root.

use crate::{
    Context, Page, Screen,
    analysis::Analysis,
    catalogue::Query,
    drill::{Drill, Subject},
    library::Library,
    play::Play,
    puzzles::Puzzles,
    review::Review,
    setup::Setup,
    store::Handle,
    you::You,
};
use checkers_coach::Habit;
use checkers_rules::{Position, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Play,
    Puzzles,
    Learn,
    Games,
    You,
}

/// A place to go. A tab takes the place of every open screen; anything else is stacked on the screen in view.
pub enum Route {
    Tab(Tab),
    Settings,
    About,
    Rules,
    Setup {
        position: Position,
        bottom: Side,
    },
    /// The games that a query finds.
    Games(Query),
    /// A stored game, after so many plies.
    Analysis {
        game: Handle,
        ply: usize,
    },
    AnalysisOf {
        position: Position,
        bottom: Side,
    },
    Review(Handle),
    Drill(Subject),
    /// The lesson and the positions for a kind of mistake.
    Practice(Habit),
}

impl Route {
    /// The screen to stack, if there is anything to show on it. The play screen is always there, under all the others.
    fn screen(self, cx: &mut Context) -> Option<Box<dyn Screen>> {
        Some(match self {
            Route::Tab(Tab::Play) => return None,
            Route::Tab(Tab::Puzzles) => Box::new(Puzzles::default()),
            Route::Tab(Tab::Learn) => Box::new(Page::Learn),
            Route::Tab(Tab::Games) => Box::new(Library::new(Query::default(), cx)),
            Route::Tab(Tab::You) => Box::new(You::default()),
            Route::Settings => Box::new(Page::Settings),
            Route::About => Box::new(Page::About),
            Route::Rules => Box::new(Page::Rules),
            Route::Setup { position, bottom } => Box::new(Setup::new(position, bottom)),
            Route::Games(query) => Box::new(Library::new(query, cx)),
            Route::Analysis { game, ply } => Box::new(Analysis::of_game(game, ply, cx)?),
            Route::AnalysisOf { position, bottom } => Box::new(Analysis::of_position(position, bottom)),
            Route::Review(game) => Box::new(Review::of(&game, cx)?),
            Route::Drill(subject) => Box::new(Drill::new(subject, None, cx)),
            Route::Practice(habit) => Box::new(Drill::of_habit(habit, cx)?),
        })
    }
}

/// A change of screen that has been asked for, which the next update makes.
pub(crate) enum Transition {
    To(Route),
    #[cfg(test)]
    Push(Box<dyn Screen>),
    Back,
}

impl Context {
    pub fn go(&mut self, route: Route) {
        self.transition = Some(Transition::To(route));
    }

    /// Stacks a screen that no route leads to.
    #[cfg(test)]
    pub(crate) fn open(&mut self, screen: impl Screen) {
        self.transition = Some(Transition::Push(Box::new(screen)));
    }

    /// Leaves the screen in view.
    pub(crate) fn close(&mut self) {
        self.transition = Some(Transition::Back);
    }
}

#[derive(Default)]
pub(crate) struct Screens {
    pub play: Play,
    tab: Tab,
    /// What covers the play screen. On any other tab, the first is that tab's root.
    stack: Vec<Box<dyn Screen>>,
}

impl Screens {
    pub fn tab(&self) -> Tab {
        self.tab
    }

    /// Whether the screen in view is its tab's own.
    pub fn is_at_root(&self) -> bool {
        self.stack.len() == usize::from(self.tab != Tab::Play)
    }

    pub fn top(&self) -> &dyn Screen {
        self.stack.last().map_or(&self.play, |screen| screen.as_ref())
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.stack.last_mut().map_or(&mut self.play, |screen| screen.as_mut())
    }

    /// Makes a change of screen, and says whether another screen is now in view.
    pub fn follow(&mut self, transition: Transition, cx: &mut Context) -> bool {
        let stays = match &transition {
            Transition::To(Route::Tab(tab)) => *tab == self.tab && self.is_at_root(),
            Transition::Back => self.stack.is_empty(),
            _ => false,
        };
        if stays {
            return false;
        }
        self.top_mut().suspend(cx);
        match transition {
            Transition::To(route) => {
                if let Route::Tab(tab) = route {
                    self.tab = tab;
                    self.stack.clear();
                }
                self.stack.extend(route.screen(cx));
            }
            #[cfg(test)]
            Transition::Push(screen) => self.stack.push(screen),
            Transition::Back => drop(self.stack.pop()),
        }
        if self.stack.is_empty() {
            self.tab = Tab::Play;
        }
        true
    }
}
