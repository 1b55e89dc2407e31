//! The canvas's pixels as the renderer's target, with a short cut for pictures that are drawn at their own size.
//!
//! Pieces and wood are such pictures. Slint's general way, which can scale and turn them, takes several times as long.

use i_slint_renderer_software::{
    DrawTextureArgs, PhysicalRegion, RenderingRotation, TargetPixelBuffer, TexturePixelFormat,
};
use slint::platform::software_renderer::{PremultipliedRgbaColor, TargetPixel};

use super::{Area, Pixel};

pub struct Target<'a> {
    pub pixels: &'a mut [Pixel],
    pub width: usize,
}

impl TargetPixelBuffer for Target<'_> {
    type TargetPixel = Pixel;

    fn line_slice(&mut self, row: usize) -> &mut [Pixel] {
        &mut self.pixels[row * self.width..][..self.width]
    }

    fn num_lines(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn draw_texture(&mut self, picture: &DrawTextureArgs, clip: &PhysicalRegion) -> bool {
        let (Ok(left), Ok(top)) = (usize::try_from(picture.dst_x), usize::try_from(picture.dst_y)) else {
            return false;
        };
        if !is_plain(picture) {
            return false;
        }
        let source = picture.source();
        let place = Area { columns: left..left + picture.dst_width, rows: top..top + picture.dst_height };
        for area in clip.iter().filter_map(|(corner, size)| Area::new(corner, size).intersection(&place)) {
            for row in area.rows {
                let (colours, _) = source.data[(row - top) * source.byte_stride..].as_chunks();
                let colours = &colours[area.columns.start - left..];
                for (pixel, &[red, green, blue, alpha]) in
                    self.line_slice(row)[area.columns.clone()].iter_mut().zip(colours)
                {
                    pixel.blend(PremultipliedRgbaColor { red, green, blue, alpha });
                }
            }
        }
        true
    }
}

/// Whether each pixel of the picture goes, as it is, on one pixel of the window.
fn is_plain(picture: &DrawTextureArgs) -> bool {
    let source = picture.source();
    source.pixel_format == TexturePixelFormat::RgbaPremultiplied
        && (source.width as usize, source.height as usize) == (picture.dst_width, picture.dst_height)
        && picture.alpha == u8::MAX
        && picture.colorize.is_none()
        && picture.tiling.is_none()
        && picture.rotation == RenderingRotation::NoRotation
}
