//! The engine's view of the position on the analysis board.

use crate::{Context, worker::Task};
use checkers_engine::{
    Limits, Report,
    tables::{Tables, Verdict},
};
use checkers_rules::{Game, Position};
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// Deep enough: going on would cost more battery than it teaches.
    #[default]
    Usual,
    /// Until the player moves on.
    Unlimited,
}

/// The lines so far, and whether they are final.
type Findings = (Vec<Report>, bool);

#[derive(Default)]
enum Stage {
    #[default]
    Due,
    Running(Task<Findings>),
    Rested,
}

#[derive(Default)]
pub struct Search {
    stage: Stage,
    effort: Effort,
    lines: Vec<Report>,
    verdict: Option<Verdict>,
}

impl Search {
    const LINES: usize = 3;
    const USUAL_LIMITS: Limits = Limits::depth(30).with_time(Duration::from_secs(15));

    /// The best lines so far, scored for the side to move.
    pub fn lines(&self) -> &[Report] {
        &self.lines
    }

    /// The exact result for the side to move, where the tables reach.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Running(_))
    }

    pub fn effort(&self) -> Effort {
        self.effort
    }

    pub(super) fn go_deeper(&mut self) {
        (self.stage, self.effort) = (Stage::Due, Effort::Unlimited);
    }

    pub(super) fn update(&mut self, position: Position, cx: &Context) {
        if !cx.settings.engine {
            *self = Search::default();
            return;
        }
        if let Stage::Due = self.stage {
            self.start(position, cx);
        }
        while let Stage::Running(task) = &self.stage
            && let Some((lines, finished)) = task.poll()
        {
            // A search that was started again shows nothing until it has caught up.
            let depth = |lines: &[Report]| lines.first().map(|line| line.depth);
            if depth(&lines) >= depth(&self.lines) {
                self.lines = lines;
            }
            if finished {
                self.stage = Stage::Rested;
            }
        }
    }

    fn start(&mut self, position: Position, cx: &Context) {
        self.verdict =
            if position.has_moves() { Tables::bundled().probe(&position) } else { Some(Verdict::Loss(Some(0))) };
        let limits = if self.effort == Effort::Usual { Search::USUAL_LIMITS } else { Limits::NONE };
        // History is left out: a recorded game may have gone on past a draw.
        let game = Game::new(position);
        self.stage = Stage::Running(cx.worker.think(move |engine, replies| {
            let tell = &mut |lines: &[Report]| replies.send((lines.to_vec(), false));
            replies.send((engine.study(&game, Search::LINES, limits, &replies.stop, tell), true));
        }));
    }

    pub(super) fn suspend(&mut self) {
        if self.is_running() {
            self.stage = Stage::Due;
        }
    }
}
