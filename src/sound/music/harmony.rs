//! Keys and chords. A *degree* counts the notes of the scale, from 0 at the tonic, and a *pitch* is a MIDI number.

const MIDDLE_C: i32 = 60;

/// The semitones from the tonic to each note of a scale.
pub type Scale = [i32; 7];

pub const IONIAN: Scale = [0, 2, 4, 5, 7, 9, 11];
pub const DORIAN: Scale = [0, 2, 3, 5, 7, 9, 10];
pub const PHRYGIAN: Scale = [0, 1, 3, 5, 7, 8, 10];
pub const LYDIAN: Scale = [0, 2, 4, 6, 7, 9, 11];
pub const MIXOLYDIAN: Scale = [0, 2, 4, 5, 7, 9, 10];
pub const AEOLIAN: Scale = [0, 2, 3, 5, 7, 8, 10];
pub const LYDIAN_DOMINANT: Scale = [0, 2, 4, 6, 7, 9, 10];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    /// In the octave of the tune.
    pub tonic: i32,
    pub scale: Scale,
}

impl Key {
    pub fn pitch(self, degree: i32) -> i32 {
        self.tonic + self.scale[degree.rem_euclid(7) as usize] + 12 * degree.div_euclid(7)
    }

    /// The pitch of a degree in the octave that begins at `lowest`.
    pub fn pitch_from(self, lowest: i32, degree: i32) -> i32 {
        lowest + (self.pitch(degree) - lowest).rem_euclid(12)
    }

    /// A note of the key's pentatonic scale, counted from the first at or above middle C.
    ///
    /// So the effects are in tune with every landscape, and still about as high in each.
    pub fn rung(self, number: i32) -> i32 {
        let is_major = self.scale[2] == 4;
        let degrees = if is_major {
            [0, 1, 2, 4, 5]
        } else {
            [0, 2, 3, 4, 6]
        };
        climb(
            degrees.map(|degree| self.pitch_from(MIDDLE_C, degree)),
            number,
        )
    }
}

/// Counts upwards through the pitches of one octave, and on into the others.
fn climb<const N: usize>(mut pitches: [i32; N], place: i32) -> i32 {
    pitches.sort_unstable();
    pitches[place.rem_euclid(N as i32) as usize] + 12 * place.div_euclid(N as i32)
}

/// A triad of the scale, perhaps with one more note, and its bass. All are degrees.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Chord {
    pub root: i32,
    /// The seventh or the ninth.
    added: Option<i32>,
    pub bass: i32,
}

impl Chord {
    /// Reads a Roman numeral. `7` adds the seventh, `9` the ninth alone, and `/1` keeps the tonic in the bass.
    pub fn read(symbol: &str) -> Option<Self> {
        let over_tonic = symbol.strip_suffix("/1");
        let symbol = over_tonic.unwrap_or(symbol);
        let numeral = symbol.trim_end_matches(['7', '9']);
        let numerals = ["i", "ii", "iii", "iv", "v", "vi", "vii"];
        let root = numerals
            .iter()
            .position(|it| it.eq_ignore_ascii_case(numeral))? as i32;
        Some(Self {
            root,
            added: symbol[numeral.len()..]
                .parse()
                .ok()
                .map(|it: i32| root + it - 1),
            bass: if over_tonic.is_some() { 0 } else { root },
        })
    }

    pub fn read_all(symbols: &str) -> Vec<Self> {
        symbols.split(' ').filter_map(Self::read).collect()
    }

    pub fn triad(self) -> [i32; 3] {
        [0, 2, 4].map(|third| self.root + third)
    }

    /// Its three pitches above the bass. An added note takes the place of the root, and keeps off the bottom.
    pub fn voicing(self, key: Key, lowest: i32) -> [i32; 3] {
        let [root, third, fifth] = self.triad().map(|degree| key.pitch_from(lowest, degree));
        let added = self.added.map(|degree| key.pitch_from(lowest + 4, degree));
        [added.unwrap_or(root), third, fifth]
    }

    /// The pitch that has this place in the triad, counted upwards from `lowest`.
    pub fn pitch_of(self, place: i32, key: Key, lowest: i32) -> i32 {
        climb(
            self.triad().map(|degree| key.pitch_from(lowest, degree)),
            place,
        )
    }

    pub fn is_bass(self, degree: i32) -> bool {
        (degree - self.bass) % 7 == 0
    }

    pub fn has(self, degree: i32) -> bool {
        let mut degrees = self.triad().into_iter().chain(self.added);
        degrees.any(|it| (it - degree) % 7 == 0)
    }

    /// The first note of the triad from `degree` on, going up by 1 or down by −1.
    pub fn reach(self, degree: i32, direction: i32) -> i32 {
        let triad = Self {
            added: None,
            ..self
        };
        let mut onward = (0..3).map(|steps| degree + steps * direction);
        onward.find(|it| triad.has(*it)).unwrap_or(degree)
    }

    /// The note of the triad that is nearest to `degree`.
    pub fn nearest(self, degree: i32) -> i32 {
        let [below, above] = [-1, 1].map(|direction| self.reach(degree, direction));
        if above - degree < degree - below {
            above
        } else {
            below
        }
    }
}
