//! The pixel of an opaque Android window.

use slint::platform::software_renderer::{PremultipliedRgbaColor, TargetPixel};

/// Red, green, blue and an unused byte, in that order in memory: Android's `RGBX_8888`.
///
/// As one word it fills at the speed of memory and blends two channels at a time, which Slint's own pixels do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Pixel(u32);

/// Every other byte of a word.
const LANES: u32 = 0x00ff_00ff;

impl Pixel {
    #[inline]
    fn from_bytes(bytes: [u8; 4]) -> Self {
        Self(u32::from_ne_bytes(bytes))
    }

    pub fn rgb(self) -> [u8; 3] {
        let [red, green, blue, _] = self.0.to_ne_bytes();
        [red, green, blue]
    }

    /// Lays a translucent colour over this one.
    #[inline]
    fn under(self, color: PremultipliedRgbaColor) -> Self {
        let kept = u32::from(u8::MAX - color.alpha);
        // Multiplies two channels by kept / 255, rounding down, without dividing.
        let fade = |lanes: u32| {
            let product = (lanes & LANES) * kept;
            ((product + 0x0001_0001 + ((product >> 8) & LANES)) >> 8) & LANES
        };
        let faded = fade(self.0) | fade(self.0 >> 8) << 8;
        Self(faded.wrapping_add(Self::from_bytes([color.red, color.green, color.blue, color.alpha]).0))
    }
}

impl TargetPixel for Pixel {
    #[inline]
    fn blend(&mut self, color: PremultipliedRgbaColor) {
        // Nearly every pixel of a piece or a letter is either clear or solid.
        match color.alpha {
            0 => {}
            u8::MAX => *self = Self::from_rgb(color.red, color.green, color.blue),
            _ => *self = self.under(color),
        }
    }

    #[inline]
    fn blend_slice(slice: &mut [Self], color: PremultipliedRgbaColor) {
        match color.alpha {
            0 => {}
            u8::MAX => slice.fill(Self::from_rgb(color.red, color.green, color.blue)),
            _ => slice.iter_mut().for_each(|pixel| *pixel = pixel.under(color)),
        }
    }

    #[inline]
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::from_bytes([red, green, blue, u8::MAX])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blends_exactly_as_slint_does() {
        for (alpha, shade) in (0..=255).flat_map(|alpha| (0..=255).map(move |shade| (alpha, shade))) {
            let color = PremultipliedRgbaColor { red: alpha, green: alpha / 2, blue: 0, alpha };
            let mut expected = slint::Rgb8Pixel::new(shade, 255 - shade, shade);
            let mut pixels = [Pixel::from_rgb(shade, 255 - shade, shade); 2];
            expected.blend(color);
            pixels[0].blend(color);
            Pixel::blend_slice(&mut pixels[1..], color);
            assert_eq!(pixels.map(Pixel::rgb), [[expected.r, expected.g, expected.b]; 2]);
        }
    }
}
