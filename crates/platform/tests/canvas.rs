//! The canvas draws exactly what Slint's own renderer does, short cuts and partial repaints included.

use checkers_platform::canvas::{Canvas, Pixel};
use slint::{
    ComponentHandle, Image, PhysicalSize, PlatformError, Rgba8Pixel, SharedPixelBuffer,
    platform::{Platform, WindowAdapter},
};
use std::{mem::MaybeUninit, rc::Rc};

const SIDE: u32 = 40;

slint::slint! {
    export component Scene inherits Window {
        in property <image> picture;
        in property <length> shift;
        background: #5b8c6c;

        Image { source: picture; x: shift; y: 3px; }
        Image { source: picture; x: 20px; y: shift; opacity: 0.5; }
        Image { source: picture; x: 0; y: 20px; width: 16px; height: 16px; }

        Rectangle {
            x: 22px;
            y: 22px;
            width: 9px;
            height: 9px;
            clip: true;
            Image { source: picture; x: -3px; y: -2px; }
        }
    }
}

struct Backend(Rc<Canvas>);

impl Platform for Backend {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.0.clone())
    }
}

fn speckles() -> Image {
    let (mut pixels, mut random) = (SharedPixelBuffer::new(11, 13), fastrand::Rng::with_seed(1));
    for pixel in pixels.make_mut_slice() {
        let alpha = [0, 90, 255][random.usize(..3)];
        *pixel = Rgba8Pixel::new(random.u8(..=alpha), random.u8(..=alpha), random.u8(..=alpha), alpha);
    }
    Image::from_rgba8_premultiplied(pixels)
}

#[test]
fn pictures_land_where_slint_would_put_them() {
    let canvas = Canvas::new();
    slint::platform::set_platform(Box::new(Backend(canvas.clone()))).unwrap();
    let scene = Scene::new().unwrap();
    scene.set_picture(speckles());
    scene.show().unwrap();
    canvas.resize(PhysicalSize::new(SIDE, SIDE), 1.0);
    for shift in [5.0, 12.0, 35.0, -4.0] {
        scene.set_shift(shift);
        canvas.render().expect("something moved");
        let mut shown = vec![MaybeUninit::new(Pixel::default()); (SIDE * SIDE) as usize];
        canvas.copy(&canvas.whole(), &mut shown, SIDE as usize);
        // SAFETY: every pixel was given a value above.
        let shown: Vec<[u8; 3]> = shown.iter().map(|pixel| unsafe { pixel.assume_init() }.rgb()).collect();
        let expected = scene.window().take_snapshot().unwrap();
        let expected: Vec<[u8; 3]> = expected.as_slice().iter().map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
        assert_eq!(shown, expected, "at {shift}");
        canvas.invalidate();
        canvas.render();
    }
}
