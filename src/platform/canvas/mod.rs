//! A Slint window drawn in software, which repaints and hands over only what changed. The portable Android back end
//! shows it; it compiles everywhere so that the frame benchmark measures the very same code.

mod pixel;

use std::{
    cell::{Cell, RefCell},
    mem::MaybeUninit,
    ops::Range,
    rc::{Rc, Weak},
};

pub use pixel::Pixel;
use slint::{
    PhysicalSize, Window,
    platform::{
        Renderer, WindowAdapter, WindowEvent,
        software_renderer::{RepaintBufferType, SoftwareRenderer},
    },
};

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

/// The window and its last picture. The picture is kept because the system's buffers take turns, and may be slow
/// to read, which blending must.
pub struct Canvas {
    window: Window,
    renderer: SoftwareRenderer,
    size: Cell<PhysicalSize>,
    pixels: RefCell<Vec<Pixel>>,
    stale: Cell<bool>,
}

impl Canvas {
    pub fn new() -> Rc<Self> {
        Rc::new_cyclic(|this: &Weak<Self>| Self {
            window: Window::new(this.clone()),
            renderer: SoftwareRenderer::new_with_repaint_buffer_type(RepaintBufferType::ReusedBuffer),
            size: Cell::default(),
            pixels: RefCell::default(),
            stale: Cell::new(true),
        })
    }

    /// Fits the window to a screen with `scale_factor` physical pixels to the logical one.
    pub fn resize(&self, size: PhysicalSize, scale_factor: f32) {
        if (size, scale_factor) == (self.size.get(), self.window.scale_factor()) {
            return;
        }
        self.size.set(size);
        self.pixels.borrow_mut().resize(size.width as usize * size.height as usize, Pixel::default());
        self.window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        // The renderer truncates the size on its way back to physical pixels, and would leave the last line unpainted.
        let logical = |pixels: u32| {
            let length = pixels as f32 / scale_factor;
            if length * scale_factor < pixels as f32 { length.next_up() } else { length }
        };
        let size = slint::LogicalSize::new(logical(size.width), logical(size.height));
        self.window.dispatch_event(WindowEvent::Resized { size });
        self.invalidate();
    }

    /// Makes the next frame a full repaint.
    pub fn invalidate(&self) {
        // Changing the buffer type is the one public way to make the renderer forget what it drew.
        self.renderer.set_repaint_buffer_type(RepaintBufferType::NewBuffer);
        self.renderer.set_repaint_buffer_type(RepaintBufferType::ReusedBuffer);
        self.stale.set(true);
    }

    /// Whether something has changed or is moving.
    pub fn wants_frame(&self) -> bool {
        self.stale.get() || self.window.has_active_animations()
    }

    pub fn whole(&self) -> Area {
        let size = self.size.get();
        Area { columns: 0..size.width as usize, rows: 0..size.height as usize }
    }

    /// Brings the picture up to date, and returns the bounds of what changed.
    pub fn render(&self) -> Option<Area> {
        let mut pixels = self.pixels.borrow_mut();
        // Cleared first, so that a redraw requested while drawing is not lost.
        if !self.stale.replace(false) || pixels.is_empty() {
            return None;
        }
        let region = self.renderer.render(&mut pixels, self.size.get().width as usize);
        let (origin, size) = (region.bounding_box_origin(), region.bounding_box_size());
        let span = |start: i32, length: u32| start as usize..start as usize + length as usize;
        (size.width > 0 && size.height > 0)
            .then(|| Area { columns: span(origin.x, size.width), rows: span(origin.y, size.height) })
    }

    /// Copies an area to the same place in a buffer whose rows are `stride` apart. What lies outside either is left out.
    pub fn copy(&self, area: &Area, buffer: &mut [MaybeUninit<Pixel>], stride: usize) {
        let width = self.size.get().width as usize;
        let columns = area.columns.start..area.columns.end.min(width).min(stride);
        if columns.is_empty() {
            return;
        }
        let pixels = self.pixels.borrow();
        let rows = pixels.chunks_exact(width).zip(buffer.chunks_exact_mut(stride));
        for (from, to) in rows.take(area.rows.end).skip(area.rows.start) {
            to[columns.clone()].write_copy_of_slice(&from[columns.clone()]);
        }
    }
}

impl WindowAdapter for Canvas {
    fn window(&self) -> &Window {
        &self.window
    }

    fn renderer(&self) -> &dyn Renderer {
        &self.renderer
    }

    fn size(&self) -> PhysicalSize {
        self.size.get()
    }

    fn request_redraw(&self) {
        self.stale.set(true);
    }
}
