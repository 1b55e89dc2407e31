//! A rectangle of pixels.

use std::ops::Range;

use slint::{PhysicalPosition, PhysicalSize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Area {
    /// The corner must not be above or left of the window.
    pub fn new(corner: PhysicalPosition, size: PhysicalSize) -> Self {
        let span = |start: i32, length: u32| start as usize..start as usize + length as usize;
        Self { columns: span(corner.x, size.width), rows: span(corner.y, size.height) }
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty() || self.rows.is_empty()
    }

    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let both = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        let area = Self { columns: both(&self.columns, &other.columns), rows: both(&self.rows, &other.rows) };
        (!area.is_empty()).then_some(area)
    }

    /// The least area that holds both.
    pub fn union(self, other: Self) -> Self {
        let either = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: either(self.columns, other.columns), rows: either(self.rows, other.rows) }
    }

    /// The four sides of a frame so thick, just inside the area.
    pub fn frame(&self, thickness: usize) -> [Self; 4] {
        let start = |span: &Range<usize>| span.start..span.end.min(span.start + thickness);
        let end = |span: &Range<usize>| span.start.max(span.end.saturating_sub(thickness))..span.end;
        let Self { columns, rows } = self;
        [
            Self { columns: columns.clone(), rows: start(rows) },
            Self { columns: columns.clone(), rows: end(rows) },
            Self { columns: start(columns), rows: rows.clone() },
            Self { columns: end(columns), rows: rows.clone() },
        ]
    }
}
