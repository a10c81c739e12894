//! The short pieces that pages play. Each ends.

use super::arrangement::{Bar, Passage, Texture};
use super::harmony::Chord;
use super::notation::{Tone, read_bars};
use super::styles::{ENDING, MAP, START, Style};
use crate::game::{Dice, Millis, Scenery, Stream};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Start,
    Map,
    Ending,
    /// A landscape's tune, as it is written.
    Of(Scenery),
}

impl Theme {
    pub fn style(self) -> &'static Style {
        match self {
            Self::Start => &START,
            Self::Map => &MAP,
            Self::Ending => &ENDING,
            Self::Of(scenery) => Style::of(scenery),
        }
    }

    /// The parts come in one by one, and the last bar is the tonic chord.
    pub fn bars(self) -> Vec<Passage> {
        let style = self.style();
        let mut tune = read_bars(style.tune);
        let mut chords = Chord::read_all(style.harmonies[0]);
        if matches!(self, Self::Of(_)) {
            tune.push(vec![Tone {
                start: 0,
                length: style.metre.bar,
                degree: 0,
            }]);
            chords.push(chords[0]);
        }
        let dice = &mut Dice::new(0, 0, Stream::Music);
        let write = |(number, (bar, chord)): (usize, (&Vec<Tone>, Chord))| {
            let at = (number as f64 * f64::from(style.metre.bar) * style.eighth_ms()) as Millis;
            let written = Bar::new(style, at, style.eighth_ms(), chord, dice);
            let texture = Texture {
                figure: number >= 1,
                pulse: number >= 2,
                descant: number >= 4,
                ..Texture::BARE
            };
            if number + 1 == tune.len() {
                written.rolled(bar)
            } else {
                written.arrange(bar, texture)
            }
        };
        tune.iter().zip(chords).enumerate().map(write).collect()
    }
}
