//! The icon as the bitmaps that phones want for a home screen.

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::{Failure, Files};

pub(crate) fn for_home_screens(svg: &[u8]) -> Result<Files, Failure> {
    let drawing = Tree::from_data(svg, &Options::default(), &Resolvers::default())?;
    let mut files = Files::new();
    for side in [192, 512] {
        let mut bitmap = Pixmap::new(side, side).ok_or("An icon has no size.")?;
        // A phone rounds the corners itself, so they are filled in the icon's own ground.
        bitmap.fill(Color::from_rgba8(0x34, 0x3a, 0x4a, 0xff));
        let scale = side as f32 / drawing.size().width();
        resvg::render(
            &drawing,
            Transform::from_scale(scale, scale),
            &mut bitmap.as_mut(),
        );
        files.insert(format!("icon-{side}.png"), bitmap.encode_png()?);
    }
    Ok(files)
}
