//! The tunes and harmonies, as a copyist would check them.

use std::collections::HashSet;

use spillway::internals::game::Scenery;
use spillway::internals::sound::{Chord, Style, Theme, read_bars};

fn styles() -> impl Iterator<Item = &'static Style> {
    let themes = [Theme::Start, Theme::Map, Theme::Ending];
    Scenery::ALL
        .map(Theme::Of)
        .into_iter()
        .chain(themes)
        .map(Theme::style)
}

#[test]
fn every_bar_is_full_and_every_word_is_read() {
    for style in styles() {
        let metre = style.metre;
        let parts = [
            &[style.tune, style.tight_bass][..],
            &style.bass_lines,
            &style.figures,
        ];
        let rhythms = [metre.openings, metre.closings].concat();
        // A theme has no danger, and so any bass for it.
        let is_used = |text: &&str| *text != style.tight_bass || style.harmonies.len() > 1;
        for bar in [parts.concat(), rhythms]
            .concat()
            .into_iter()
            .filter(is_used)
            .flat_map(|it| it.split('|'))
        {
            let words = Vec::from_iter(bar.split_whitespace());
            let sounding: u32 = read_bars(bar)[0].iter().map(|tone| tone.length).sum();
            let rests = words.iter().filter(|word| **word == ".").count() as u32;
            assert_eq!(
                [words.len() as u32, sounding + rests],
                [metre.bar; 2],
                "{bar}"
            );
            assert!(!bar.contains(". -"), "{bar}");
        }
    }
}

#[test]
fn each_numeral_is_the_major_or_minor_chord_that_its_case_says() {
    for style in styles() {
        for symbol in style
            .harmonies
            .iter()
            .flat_map(|it| it.split(' '))
            .chain([style.cadence])
        {
            let [root, third, fifth] = Chord::read(symbol)
                .unwrap()
                .triad()
                .map(|it| style.key.pitch(it));
            let wanted = if symbol.starts_with(['I', 'V']) { 4 } else { 3 };
            assert_eq!(
                (third - root, fifth - root),
                (wanted, 7),
                "{symbol} in {:?}",
                style.key
            );
        }
    }
}

#[test]
fn each_tune_fits_its_harmony_which_begins_at_home() {
    for style in styles() {
        let (tune, chords) = (read_bars(style.tune), Chord::read_all(style.harmonies[0]));
        assert!(
            style
                .harmonies
                .iter()
                .all(|it| Chord::read_all(it).len() == tune.len())
        );
        assert!(chords[0].root == 0 && style.cadence().root != 0);
        for (bar, chord) in tune.into_iter().zip(chords) {
            let mut weighty = bar.iter().filter(|it| style.metre.is_weighty(**it));
            assert!(
                weighty.all(|it| chord.has(it.degree)),
                "{bar:?} in {}",
                style.tune
            );
        }
    }
}

#[test]
fn each_landscape_has_its_own_mode_tempo_soloist_and_tune() {
    fn all_differ<T: std::hash::Hash + Eq>(feature: fn(&'static Style) -> T) -> bool {
        HashSet::from(Scenery::ALL.map(Style::of).map(feature)).len() == Scenery::ALL.len()
    }
    assert!(all_differ(|it| it.key.scale) && all_differ(|it| it.tempo));
    assert!(all_differ(|it| it.band.tune.name) && all_differ(|it| it.tune));
}

#[test]
fn each_theme_is_short_and_ends_on_its_tonic() {
    for theme in [Theme::Start, Theme::Map, Theme::Ending]
        .into_iter()
        .chain(Scenery::ALL.map(Theme::Of))
    {
        let last = theme.bars().pop().unwrap();
        let limit = if theme == Theme::Ending {
            24_000
        } else {
            20_000
        };
        assert!(
            last.notes.iter().all(|note| note.end() < limit),
            "{theme:?}"
        );
        let lowest = last.notes.iter().map(|note| note.pitch).min().unwrap();
        assert_eq!(
            (last.chord.root, lowest % 12),
            (0, theme.style().key.tonic % 12)
        );
    }
}
