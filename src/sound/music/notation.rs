//! How tunes and rhythms are written down.
//!
//! Each word is an eighth note. `1` to `7` are the notes of the scale, `'` raises one by an octave and `,` lowers it.
//! `-` holds the note before, `.` is a rest, and `|` ends a bar.

/// A written note. Its times are in eighths.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tone {
    /// From the start of its bar.
    pub start: u32,
    pub length: u32,
    pub degree: i32,
}

pub fn read_bars(text: &str) -> Vec<Vec<Tone>> {
    text.split('|').map(read_bar).collect()
}

pub fn read_bar(text: &str) -> Vec<Tone> {
    let mut tones: Vec<Tone> = Vec::new();
    for (start, word) in (0..).zip(text.split_whitespace()) {
        let octaves = word.matches('\'').count() as i32 - word.matches(',').count() as i32;
        if let Ok(number) = word.trim_end_matches(['\'', ',']).parse::<i32>() {
            let degree = number - 1 + 7 * octaves;
            tones.push(Tone {
                start,
                length: 1,
                degree,
            });
        } else if let ("-", Some(held)) = (word, tones.last_mut()) {
            held.length += 1;
        }
    }
    tones
}

#[derive(Debug)]
pub struct Metre {
    /// The eighths in a bar, and in a beat.
    pub bar: u32,
    pub beat: u32,
    /// The eighths that have the weight.
    pub strong: &'static [u32],
    /// Rhythms for the first of two bars, and for the second, which comes to rest.
    pub openings: &'static [&'static str],
    pub closings: &'static [&'static str],
}

impl Metre {
    /// Whether a note stands out, and so must belong to the chord.
    pub fn is_weighty(&self, tone: Tone) -> bool {
        self.strong.contains(&tone.start) || tone.length > 2
    }
}

pub const COMMON: Metre = Metre {
    bar: 8,
    beat: 2,
    strong: &[0, 4],
    openings: &[
        "1 - 1 1 1 - 1 -",
        ". . 1 1 1 - 1 1",
        "1 - - 1 1 - 1 -",
        "1 1 1 - 1 - - 1",
    ],
    closings: &[
        "1 - 1 - 1 - - .",
        "1 - - 1 1 - . .",
        "1 1 1 - - - . .",
        "1 - - - - - . .",
    ],
};

pub const WALTZ: Metre = Metre {
    bar: 6,
    beat: 2,
    strong: &[0],
    openings: &[
        "1 - 1 - 1 -",
        "1 - - 1 1 1",
        ". . 1 1 1 1",
        "1 - 1 1 1 -",
        "1 1 1 - 1 -",
        "1 - - - 1 1",
        "1 - 1 - 1 1",
    ],
    closings: &[
        "1 - 1 - - .",
        "1 - - - . .",
        "1 1 1 - - .",
        "1 - 1 1 1 .",
        "1 - 1 - . .",
    ],
};

/// Six-eight.
pub const LILT: Metre = Metre {
    bar: 6,
    beat: 3,
    strong: &[0, 3],
    openings: &[
        "1 - 1 1 - 1",
        "1 1 1 1 - 1",
        "1 - - 1 1 1",
        ". . 1 1 1 1",
        "1 - 1 1 1 1",
        "1 1 1 1 - -",
        ". 1 1 1 - 1",
        "1 - - 1 - 1",
    ],
    closings: &[
        "1 - 1 1 - .",
        "1 - - - - .",
        "1 1 1 1 - .",
        "1 - - 1 - .",
        "1 1 - 1 - .",
        ". 1 1 1 - .",
    ],
};

/// Eight eighths, grouped as three, three and two.
pub const TRESILLO: Metre = Metre {
    bar: 8,
    beat: 2,
    strong: &[0, 3, 6],
    openings: &[
        "1 - 1 1 - 1 1 -",
        "1 - - 1 - 1 1 1",
        ". 1 1 1 - - 1 1",
        "1 1 1 1 - - 1 -",
    ],
    closings: &["1 - - 1 - - . .", "1 - 1 1 - - - .", "1 - - - - - . ."],
};
