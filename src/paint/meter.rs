//! The meter of how far the pipe has got.

use super::pen::{Pen, Point};

/// Counts of pieces. Those that are filled are joined too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Meter {
    pub filled: u32,
    pub joined: u32,
    pub goal: u32,
}

/// Notches closer than this, in pixels, would only blur.
const NARROWEST_NOTCH: f64 = 5.0;

impl Pen<'_> {
    /// A pipe that turns to copper as pieces are joined and fills with water, up to a flag. In pixels.
    pub fn meter(self, meter: Meter, (width, height): Point) {
        let palette = self.palette;
        let length = width - height - 2.0;
        let top = height * 0.2;
        let thickness = height * 0.6;
        let notch = length / f64::from(meter.goal.max(1));
        let bar = |count: u32, inset: f64| {
            let reach = notch * f64::from(count.min(meter.goal.max(1)));
            self.rounded(
                (1.0, top + inset),
                (reach, thickness - 2.0 * inset),
                2.0_f64.min(reach / 2.0),
            )
        };
        bar(u32::MAX, 0.0).fill_outlined(palette.ground.plate, palette.ground.frame, 1.0);
        if meter.joined > 0 {
            bar(meter.joined, 0.0).fill_outlined(palette.copper.body, palette.copper.outline, 1.0);
            bar(meter.joined, thickness * 0.27).fill(palette.channel);
        }
        if meter.filled > 0 {
            bar(meter.filled, thickness * 0.27).fill(palette.water);
        }
        for index in (1..meter.goal).take_while(|_| notch >= NARROWEST_NOTCH) {
            let x = (1.0 + notch * f64::from(index)).round() - 0.5;
            self.line(&[(x, top), (x, top + thickness)])
                .stroke(palette.channel.faded(0.45), 1.0);
        }
        self.at((width - height, 0.0), height, || {
            self.flag(meter.joined >= meter.goal)
        });
    }
}
