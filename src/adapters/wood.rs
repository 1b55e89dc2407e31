//! The wooden board: every square is its own piece of veneer, with the grain of light and dark ones crossed.

use slint::{Color, Image, Rgba8Pixel, SharedPixelBuffer};

pub fn board(light: Color, dark: Color, cell: u32) -> Image {
    let cell = cell.max(1) as usize;
    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(8 * cell as u32, 8 * cell as u32);
    let canvas = pixels.make_mut_slice();
    for (column, row) in (0..64).map(|square| (square % 8, square / 8)) {
        let is_dark = (column + row) % 2 == 1;
        let (colour, depth) = if is_dark { (dark, 0.13) } else { (light, 0.07) };
        let veneer = Veneer::cut((row * 8 + column) as u64, cell);
        for along in 0..cell {
            for across in 0..cell {
                let shade = veneer.shade(along, across) * depth;
                // Grain is browner as well as darker.
                let tint = |channel: u8, weight: f32| (f32::from(channel) * (1.0 + shade * weight)) as u8;
                let (x, y) = if is_dark { (along, across) } else { (across, along) };
                canvas[(row * cell + y) * 8 * cell + column * cell + x] = Rgba8Pixel::new(
                    tint(colour.red(), 0.8),
                    tint(colour.green(), 1.1),
                    tint(colour.blue(), 1.5),
                    u8::MAX,
                );
            }
        }
    }
    Image::from_rgba8_premultiplied(pixels)
}

struct Veneer {
    /// The shade of each fibre, from -1 to 1, for three squares' width so that the fibres have room to wander.
    fibres: Vec<f32>,
    /// How far the fibres have wandered at each point along them, at the one edge and at the other.
    drift: Vec<(f32, f32)>,
}

impl Veneer {
    fn cut(seed: u64, cell: usize) -> Veneer {
        let mut random = fastrand::Rng::with_seed(seed);
        let size = cell as f32;
        let (tone, rings, start) = (random.f32() - 0.5, 4.0 + 4.0 * random.f32(), random.f32());
        let fibre = |index: usize| {
            let at = index as f32 / size;
            // A year's growth is pale, and ends in a thin dark line.
            let year = (start + at * rings + 0.3 * (at * 9.0).sin()).fract();
            0.5 * tone + 0.3 - year.powi(3) + 0.5 * (random.f32() - 0.5)
        };
        let fibres = (0..3 * cell).map(fibre).collect();
        let [near, far, slope] = [(); 3].map(|()| random.f32() * 6.0);
        let wave = |at: f32, phase: f32| size * (0.05 * (at * 3.5 + phase).sin() + 0.04 * (slope - 3.0) * at);
        let drift = (0..cell).map(|along| along as f32 / size).map(|at| (wave(at, near), wave(at, far))).collect();
        Veneer { fibres, drift }
    }

    fn shade(&self, along: usize, across: usize) -> f32 {
        let (cell, (near, far)) = (self.drift.len(), self.drift[along]);
        let at = (cell + across) as f32 + near + (far - near) * across as f32 / cell as f32;
        let (before, after) = (self.fibres[at as usize], self.fibres[at as usize + 1]);
        before + (after - before) * at.fract()
    }
}
