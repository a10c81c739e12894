//! The notes as text: a paragraph for each passage, and in it a line for each part.

use std::collections::BTreeMap;

use spillway::internals::game::Millis;
use spillway::internals::sound::{Note, Passage};

const NAMES: [&str; 12] = [
    "C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B",
];
const NUMERALS: [&str; 7] = ["I", "II", "III", "IV", "V", "VI", "VII"];
const LEGEND: &str = "Each paragraph has its time in seconds, and the degree of its chord's root.\n\
    A note is its pitch, @ its start in the paragraph and + its length, both in milliseconds. Middle C is C4.\n";

pub fn of(passages: &[(Millis, Passage)]) -> String {
    passages
        .iter()
        .fold(LEGEND.to_owned(), |text, (began, passage)| {
            text + &paragraph(*began, passage)
        })
}

fn paragraph(began: Millis, passage: &Passage) -> String {
    let seconds = (began + passage.at) as f64 / 1000.0;
    let kind = passage
        .eighth_ms
        .map_or("between bar lines".to_owned(), |ms| {
            format!("bar, eighth {ms:.0}")
        });
    let cut = if passage.interrupts {
        ", stops all before it"
    } else {
        ""
    };
    let mut parts = BTreeMap::<_, String>::new();
    for Note {
        part,
        instrument,
        at,
        length,
        pitch,
        ..
    } in &passage.notes
    {
        let name = format!("{}{}", NAMES[*pitch as usize % 12], pitch / 12 - 1);
        let name = if instrument.is_pitched() { &name } else { "x" };
        *parts.entry((*part, instrument.name)).or_default() +=
            &format!(" {name}@{}+{length}", at - passage.at);
    }
    let heading = format!(
        "\n{seconds:.2} {} ({kind}{cut})\n",
        NUMERALS[passage.chord.root as usize]
    );
    parts
        .iter()
        .fold(heading, |text, ((part, instrument), notes)| {
            text + &format!("  {part:?}, {instrument}:{notes}\n")
        })
}
