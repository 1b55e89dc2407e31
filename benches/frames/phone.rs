//! The real app on the Android back end's canvas, with a pretend display and a clock that moves a frame at a time.

use std::{
    cell::Cell,
    collections::VecDeque,
    io,
    mem::MaybeUninit,
    path::{Path, PathBuf},
    rc::Rc,
    time::{Duration, Instant},
};

use checkers::{
    App,
    platform::{
        Cue, Insets, Platform, Surroundings,
        canvas::{Area, Canvas, Pixel},
    },
};
use checkers_ui::{BoardState, PlayState};
use slint::{ComponentHandle, Model, PhysicalSize, PlatformError, platform::WindowAdapter};

const SIZE: PhysicalSize = PhysicalSize::new(1080, 2400);
const SCALE_FACTOR: f32 = 2.625;
const STRIDE: usize = 1088;
const REFRESH: Duration = Duration::from_micros(16_667);
/// A window's buffers take turns.
const BUFFERS: usize = 3;

pub struct Phone {
    pub app: App,
    canvas: Rc<Canvas>,
    clock: Rc<Cell<Duration>>,
    /// Each buffer, with the areas that have changed since it was last shown.
    buffers: VecDeque<(Vec<MaybeUninit<Pixel>>, Vec<Area>)>,
}

impl Phone {
    pub fn launch(data_dir: &Path) -> Result<Self, PlatformError> {
        let (canvas, clock) = (Canvas::new(), Rc::new(Cell::default()));
        let backend = Backend { canvas: canvas.clone(), clock: clock.clone() };
        slint::platform::set_platform(Box::new(backend)).map_err(PlatformError::SetPlatformError)?;
        let app = App::new(Rc::new(Services { data_dir: data_dir.into(), clock: clock.clone() }))?;
        app.show()?;
        let insets = Insets { top: 48.0, bottom: 24.0, ..Insets::default() };
        app.set_surroundings(Surroundings { insets, dark: true, font_scale: 1.0 });
        canvas.resize(SIZE, SCALE_FACTOR);
        let buffer = || (Box::new_uninit_slice(STRIDE * SIZE.height as usize).into(), Vec::new());
        Ok(Self { app, canvas, clock, buffers: (0..BUFFERS).map(|_| buffer()).collect() })
    }

    /// Lets one refresh pass. If that changes the picture, returns the time that the frame took.
    pub fn frame(&mut self) -> Option<Duration> {
        self.clock.update(|now| now + REFRESH);
        let start = Instant::now();
        slint::platform::update_timers_and_animations();
        let changed = self.canvas.render()?;
        // On a phone, Android does the catching up for us, inside our call.
        for (_, missed) in &mut self.buffers {
            if changed == self.canvas.whole() {
                missed.clear();
            }
            missed.push(changed.clone());
        }
        self.buffers.rotate_left(1);
        let (buffer, missed) = &mut self.buffers[0];
        missed.drain(..).for_each(|area| self.canvas.copy(&area, buffer, STRIDE));
        std::hint::black_box(buffer);
        Some(start.elapsed())
    }

    pub fn full_repaint(&mut self) -> Option<Duration> {
        self.canvas.invalidate();
        self.frame()
    }

    pub fn moves_listed(&self) -> usize {
        self.app.ui().global::<PlayState>().get_moves().cells.row_count()
    }

    pub fn tap(&self, number: u8) {
        let board = self.app.ui().global::<BoardState>();
        let square = board.get_squares().iter().find(|square| square.number == i32::from(number));
        let square = square.expect("the board has every square");
        board.invoke_tap(square.column as f32 + 0.5, square.row as f32 + 0.5);
    }
}

struct Backend {
    canvas: Rc<Canvas>,
    clock: Rc<Cell<Duration>>,
}

impl slint::platform::Platform for Backend {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.canvas.clone())
    }

    fn duration_since_start(&self) -> Duration {
        self.clock.get()
    }
}

/// A folder and a clock, and nothing else.
struct Services {
    data_dir: PathBuf,
    clock: Rc<Cell<Duration>>,
}

impl Platform for Services {
    fn data_dir(&self) -> Option<PathBuf> {
        Some(self.data_dir.clone())
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn copy(&self, _: &str) -> bool {
        false
    }

    fn paste(&self) -> Option<String> {
        None
    }

    fn share(&self, _: &str) -> bool {
        false
    }

    fn inbox(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn pick_file(&self, _: Box<dyn FnOnce(Option<PathBuf>) + Send>) {}
    fn save_file(&self, _: &str, _: String, _: Box<dyn FnOnce(Option<io::Result<()>>) + Send>) {}
    fn vibrate(&self, _: Cue) {}
    fn play(&self, _: Cue) {}
    fn keep_awake(&self, _: bool) {}
    fn set_dark_background(&self, _: bool) {}
}
