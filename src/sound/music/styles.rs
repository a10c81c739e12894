//! All that is composed: the music of each landscape, and the themes of the pages.
//!
//! `notation.rs` explains the tunes, and `Chord::read` the harmonies.

use super::harmony::{
    AEOLIAN, Chord, DORIAN, IONIAN, Key, LYDIAN, LYDIAN_DOMINANT, MIXOLYDIAN, PHRYGIAN,
};
use super::notation::{COMMON, LILT, Metre, TRESILLO, WALTZ};
use crate::game::Scenery;
use crate::sound::instrument::{self as of, Instrument};

#[derive(Debug)]
pub struct Style {
    pub key: Key,
    pub metre: &'static Metre,
    /// Beats a minute. The water bends it a little.
    pub tempo: u32,
    /// Its first two bars are the motif.
    pub tune: &'static str,
    /// A chord to each bar. The tune is written over the first harmony.
    pub harmonies: &'static [&'static str],
    /// The chord that leads home. Danger holds it, and fast flow ends on it.
    pub cadence: &'static str,
    /// Bars for the bass, where 1 is the chord's bass and 5 its fifth.
    pub bass_lines: [&'static str; 2],
    /// The same in danger.
    pub tight_bass: &'static str,
    /// Bars of broken chord, where 1 is its lowest note and 4 the octave above that.
    pub figures: [&'static str; 2],
    pub band: Ensemble,
}

#[derive(Debug)]
pub struct Ensemble {
    pub tune: &'static Instrument,
    pub chords: &'static Instrument,
    pub bass: &'static Instrument,
    /// It also answers the pieces that join the pipe.
    pub figure: &'static Instrument,
    pub descant: &'static Instrument,
}

impl Style {
    pub fn of(scenery: Scenery) -> &'static Self {
        match scenery {
            Scenery::Plain => &PLAIN,
            Scenery::Quarry => &QUARRY,
            Scenery::Meadows => &MEADOWS,
            Scenery::Lakes => &LAKES,
            Scenery::Town => &TOWN,
            Scenery::Canyons => &CANYONS,
            Scenery::Waterworks => &WATERWORKS,
        }
    }

    pub fn eighth_ms(&self) -> f64 {
        60_000.0 / f64::from(self.tempo * self.metre.beat)
    }

    pub fn home(&self) -> Chord {
        Chord::read_all(self.harmonies[0])[0]
    }

    pub fn cadence(&self) -> Chord {
        Chord::read(self.cadence).unwrap_or_default()
    }
}

/// C major. The game's own tune, easy-going.
const PLAIN: Style = Style {
    key: Key {
        tonic: 72,
        scale: IONIAN,
    },
    metre: &COMMON,
    tempo: 76,
    tune: ". 5 2 3 - - 6 5 | 3 - 7, 1 - - . . | . 6 3 4 - - 1' 6 | 5 - 1 2 - - . .",
    harmonies: &["I9 vi7 IV9 V", "IV9 I ii7 V", "vi7 iii7 IV9 V"],
    cadence: "V",
    bass_lines: ["1 - - - - - 5 -", "1 - - 1 5 - - -"],
    tight_bass: "1 . 1 1 1 . 5 1",
    figures: ["1 - 2 3 - - 2 -", "1 2 3 - 4 - 3 -"],
    band: Ensemble {
        tune: &of::TINE_PIANO,
        chords: &of::STRINGS,
        bass: &of::ROUND_BASS,
        figure: &of::HARP,
        descant: &of::FLUTE,
    },
};

/// D Dorian. Mallets on wood and stone, and a major fourth chord for the sunlight.
const QUARRY: Style = Style {
    key: Key {
        tonic: 74,
        scale: DORIAN,
    },
    metre: &COMMON,
    tempo: 84,
    tune: "1 . 1 3 5 - 4 5 | 6 - - 5 4 - - . | 3 . 3 4 5 - 4 3 | 4 - 3 4 2 - - .",
    harmonies: &["i IV III VII", "i7 IV/1 i7 IV", "i7 ii7 III IV"],
    cadence: "VII",
    bass_lines: ["1 - . 1 5 - . .", "1 - - . 1 - 5 -"],
    tight_bass: "1 1 . 1 1 . 5 5",
    figures: [". 2 3 . . 2 1 .", "1 . 3 2 . 3 . 2"],
    band: Ensemble {
        tune: &of::MARIMBA,
        chords: &of::HUM,
        bass: &of::WOOD_BASS,
        figure: &of::KALIMBA,
        descant: &of::CLARINET,
    },
};

/// G Mixolydian. A shepherd's pipe, in a lilt.
const MEADOWS: Style = Style {
    key: Key {
        tonic: 67,
        scale: MIXOLYDIAN,
    },
    metre: &LILT,
    tempo: 56,
    tune: "3 2 3 5 - 1 | 4 - 5 7 - . | 6 - 5 4 - 2 | 3 - 2 1 - .",
    harmonies: &["I VII IV I", "IV9 I v7 VII", "vi7 IV9 ii7 VII"],
    cadence: "VII",
    bass_lines: ["1 - - 5 - -", "1 - - - - 5"],
    tight_bass: "1 . 1 5 . 5",
    figures: ["1 2 3 4 - -", "1 - 3 2 - 3"],
    band: Ensemble {
        tune: &of::FLUTE,
        chords: &of::STRINGS,
        bass: &of::PLUCKED_BASS,
        figure: &of::HARP,
        descant: &of::GLASS,
    },
};

/// D flat Lydian. Slow, and afloat on its tonic.
const LAKES: Style = Style {
    key: Key {
        tonic: 73,
        scale: LYDIAN,
    },
    metre: &WALTZ,
    tempo: 66,
    tune: "5 - - - 3 5 | 4 - 6 - - . | 7 - - - 5 3 | 2 - 3 - - .",
    harmonies: &["I9 II/1 iii7 I9", "vi7 iii7 I9 II/1", "I9 iii7 vii7 II/1"],
    cadence: "II",
    bass_lines: ["1 - - - - -", "1 - - - 1 -"],
    tight_bass: "1 . 1 . 1 1",
    figures: ["1 2 3 - 4 -", ". 3 2 - 4 3"],
    band: Ensemble {
        tune: &of::VIBRAPHONE,
        chords: &of::HUM,
        bass: &of::ROUND_BASS,
        figure: &of::GLASS,
        descant: &of::FLUTE,
    },
};

/// A minor. A waltz from a café.
const TOWN: Style = Style {
    key: Key {
        tonic: 69,
        scale: AEOLIAN,
    },
    metre: &WALTZ,
    tempo: 104,
    tune: "5, - 1 2 3 5 | 6 - - 5 4 . | 4, - 7, 1 2 4 | 5 - - 4 3 .",
    harmonies: &["i iv VII III", "VI iv i v7", "iv7 i VI VII"],
    cadence: "v7",
    bass_lines: ["1 - - . . .", "1 - - . 5 -"],
    tight_bass: "1 1 5 . 5 .",
    figures: [". . 2 . 3 .", ". . 3 2 3 ."],
    band: Ensemble {
        tune: &of::CLARINET,
        chords: &of::REED_ORGAN,
        bass: &of::PLUCKED_BASS,
        figure: &of::GUITAR,
        descant: &of::MUSIC_BOX,
    },
};

/// F sharp Phrygian. A guitar alone in a wide place.
const CANYONS: Style = Style {
    key: Key {
        tonic: 66,
        scale: PHRYGIAN,
    },
    metre: &COMMON,
    tempo: 63,
    tune: "5 - - 6 5 - 4 3 | 4 - 3 - 2 - - . | 4 - - 5 4 - 3 2 | 1 - 2 - 1 - - .",
    harmonies: &["i II vii i", "iv III II i", "VI iv vii II"],
    cadence: "II",
    bass_lines: ["1 - - - - - - -", "1 - - - - - 1 -"],
    tight_bass: "1 . . 1 1 . 1 1",
    figures: ["1 . . 2 . . 3 .", ". . 1 2 3 - . ."],
    band: Ensemble {
        tune: &of::GUITAR,
        chords: &of::HUM,
        bass: &of::ROUND_BASS,
        figure: &of::MARIMBA,
        descant: &of::FLUTE,
    },
};

/// B flat, with a raised fourth and a flat seventh. Struck pipes and clockwork.
const WATERWORKS: Style = Style {
    key: Key {
        tonic: 70,
        scale: LYDIAN_DOMINANT,
    },
    metre: &TRESILLO,
    tempo: 92,
    tune: "5 - 5 1' - 7 5 - | 6 - - 4 - - 2 . | 2 - 2 5 - 6 7 - | 5 - - 3 - - 1 .",
    harmonies: &["I II/1 v I", "vi7 II/1 I9 v", "v I9 vi7 II/1"],
    cadence: "v",
    bass_lines: ["1 - . 1 - . 5 -", "1 - - 5 - - 1 ."],
    tight_bass: "1 . 1 1 . 1 5 .",
    figures: ["1 . 3 2 . 4 . 3", "4 2 . 3 1 . 2 ."],
    band: Ensemble {
        tune: &of::STEEL_PAN,
        chords: &of::REED_ORGAN,
        bass: &of::WOOD_BASS,
        figure: &of::MUSIC_BOX,
        descant: &of::STRINGS,
    },
};

/// The game's tune, brought to a close.
pub const START: Style = Style {
    tempo: 92,
    tune: ". 5 2 3 - - 6 5 | 3 - 7, 1 - - . . | . 6 3 4 - - 1' 6 | 5 - 1 2 - - - 7, | 1 - - - - - - -",
    harmonies: &["I9 vi7 IV9 V I9"],
    ..PLAIN
};

/// G major. A walk downhill.
pub const MAP: Style = Style {
    key: Key {
        tonic: 67,
        scale: IONIAN,
    },
    metre: &WALTZ,
    tempo: 108,
    tune: "1' - - 7 1' 5 | 7 - - 6 7 3 | 6 - - 5 6 1 | 3 - - 4 5 - | 4 - 3 - 2 - | 2 - - - 7, - | 1 - - - - -",
    harmonies: &["I iii7 IV9 I ii7 V I9"],
    bass_lines: ["1 - - - - -", "1 - - - 5 -"],
    figures: ["1 - 2 - 3 -", "1 2 3 - 2 -"],
    band: Ensemble {
        tune: &of::KALIMBA,
        ..PLAIN.band
    },
    ..PLAIN
};

/// The game's tune in full. Its fifth bar comes as the water reaches the dam.
pub const ENDING: Style = Style {
    key: Key {
        tonic: 67,
        scale: IONIAN,
    },
    tempo: 96,
    tune: ". 5 2 3 - - 6 5 | 3 - 7, 1 - - . . | . 6 3 4 - - 1' 6 | 5 - 1 2 5 - 6 7 \
         | 1' - 2' 3' - - 2' 1' | 7 - 4 5 - - . . | . 1' 5 6 - - 1' 6 | 2' - 6 7 - - - 2' | 1' - - - - - - -",
    harmonies: &["I9 vi7 IV9 V I iii7 IV9 V I9"],
    band: Ensemble {
        tune: &of::FLUTE,
        descant: &of::GLASS,
        ..PLAIN.band
    },
    ..PLAIN
};
