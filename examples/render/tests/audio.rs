//! The sound itself.

use std::collections::BTreeMap;

use spillway::internals::game::{
    Danger, Dice, Game, GameSettings, Millis, Mode, Replay, Scenery, Setup, Stream,
};
use spillway::internals::sound::{
    Chord, Frame, Mixer, Note, Order, Part, SAMPLE_RATE, Sound, Style, Theme, Volumes, foley,
};

use crate::programme::{EFFECTS, Programme};
use crate::recording::Recording;

const MUSIC: Volumes = Volumes {
    effects: 0.0,
    ..Volumes::FULL
};
const NO_MUSIC: Volumes = Volumes {
    music: 0.0,
    ..Volumes::FULL
};
/// Ten minutes of each would take too long here. The example prints those.
const LENGTH: Millis = 120_000;

fn peak(frames: &[Frame]) -> f32 {
    frames
        .as_flattened()
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn alone(sound: Sound, across: f32, volumes: Volumes) -> Recording {
    Recording::of(
        Programme(vec![(0, Order::Play(sound, across)), (500, Order::Stir)]),
        volumes,
    )
}

fn recipe(sound: Sound, scenery: Scenery, seed: u64) -> Vec<Note> {
    let dice = &mut Dice::new(seed, 0, Stream::Effects);
    foley::notes(sound, Style::of(scenery).key, Chord::default(), 0.5, dice)
}

#[test]
fn each_landscape_is_near_minus_23_lufs_and_they_are_within_3_lu() {
    let measure = |it| Recording::of(Programme::of_landscape(it, 5002, LENGTH), MUSIC).loudness();
    let mut levels = Scenery::ALL.map(measure);
    levels.sort_by(f64::total_cmp);
    assert!(
        levels[0] > -25.0 && levels[6] < -21.0 && levels[6] - levels[0] < 3.0,
        "{levels:?}"
    );
    for theme in [Theme::Start, Theme::Map, Theme::Ending] {
        let level = Recording::of(Programme::of_theme(theme), MUSIC).loudness();
        assert!((-25.0..-21.0).contains(&level), "{theme:?}: {level}");
    }
}

#[test]
fn the_true_peak_is_under_minus_1_db_with_everything_at_once() {
    let mut programme = Programme::of_theme(Theme::Ending);
    for at in (0..12_000).step_by(700) {
        programme.0.extend(
            EFFECTS
                .into_iter()
                .rev()
                .map(|sound| (at, Order::Play(sound, (at % 3) as f32 / 2.0))),
        );
    }
    let peak = Recording::of(programme, Volumes::FULL).true_peak();
    assert!((-3.0..-1.0).contains(&peak), "{peak}");
}

#[test]
fn a_warning_stands_10_lu_above_the_music_which_then_comes_back() {
    let warnings = EFFECTS.into_iter().filter(|it| it.is_warning());
    let times = Vec::from_iter((3000..).step_by(2600).zip(warnings));
    assert_eq!(times.len(), 5);
    for theme in Scenery::ALL
        .map(Theme::Of)
        .into_iter()
        .chain([Theme::Ending])
    {
        let mut programme = Programme::of_theme(theme);
        programme.0.extend(
            times
                .iter()
                .map(|(at, sound)| (*at, Order::Play(*sound, 0.0))),
        );
        let [music, effects] = [MUSIC, NO_MUSIC].map(|it| Recording::of(programme.clone(), it));
        for (at, sound) in &times {
            let lead = effects.loudness_from(*at) - music.loudness_from(*at);
            assert!(lead >= 10.0, "{sound:?} over {theme:?}: {lead}");
        }
        let undisturbed = Recording::of(Programme::of_theme(theme), MUSIC);
        let loss = |at| undisturbed.loudness_from(at) - music.loudness_from(at);
        assert!(
            loss(3100) > 10.0 && loss(5150) < 1.5,
            "{} and {}",
            loss(3100),
            loss(5150)
        );
    }
}

/// Each instrument's lowest and highest note.
fn notes_of_every_instrument() -> Vec<Note> {
    let played =
        Scenery::ALL.map(|it| Recording::of(Programme::of_theme(Theme::Of(it)), MUSIC).passages);
    let music = played.into_iter().flatten().flat_map(|(_, it)| it.notes);
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for note in music.chain(
        EFFECTS
            .into_iter()
            .flat_map(|it| recipe(it, Scenery::Plain, 0)),
    ) {
        all.entry(note.instrument.name).or_default().push(note);
    }
    assert!(all.len() > 25);
    let extremes = |mut notes: Vec<Note>| {
        notes.sort_by_key(|note| note.pitch);
        [notes[0], notes[notes.len() - 1]]
    };
    all.into_values().flat_map(extremes).collect()
}

/// With no room round it, which would hide its end.
fn dry(note: Note, fade_at_block: Option<usize>) -> Vec<Frame> {
    let (mut mixer, mut frames) = (Mixer::default(), Vec::new());
    mixer.play(Note {
        part: Part::Effect,
        at: 0,
        decibels: 0.0,
        ..note
    });
    for block in 0.. {
        if mixer.is_silent() {
            break;
        } else if fade_at_block == Some(block) {
            mixer.fade(|_| true, 100);
        }
        frames.extend(mixer.render());
    }
    frames
}

#[test]
fn no_voice_starts_or_ends_with_a_click_however_short_it_is_or_if_it_is_faded() {
    for note in notes_of_every_instrument() {
        for (length, fade) in [(note.length, None), (10, None), (3000, Some(20))] {
            let frames = dry(Note { length, ..note }, fade);
            let sounds = |frame: &Frame| *frame != [0.0; 2];
            let (first, last) = (
                frames.iter().position(sounds).unwrap(),
                frames.iter().rposition(sounds).unwrap(),
            );
            // A click is a jump, so the first tenth of a millisecond and the last two must be all but silent.
            let per_ms = SAMPLE_RATE as usize / 1000;
            let edges = [
                peak(&frames[first..][..=per_ms / 10]),
                peak(&frames[last - 2 * per_ms..]),
            ];
            assert!(
                edges[0] < 0.06 * peak(&frames) && edges[1] < 0.01 * peak(&frames),
                "{note:?}: {edges:?}"
            );
            assert!(fade.is_none() || frames.len() < 150 * per_ms);
        }
    }
}

#[test]
fn every_effect_begins_at_once_is_clear_of_the_usual_music_and_soon_ends() {
    for sound in EFFECTS {
        let recording = alone(sound, 0.5, Volumes::FULL);
        // Fast flow's are a background, and its rush swells.
        if !matches!(sound, Sound::Drip(_) | Sound::Rush(_)) {
            assert!(peak(recording.between(0, 10)) > 0.02, "{sound:?}");
            // By default the music is at −32.
            assert!(
                recording.loudness_from(0) > -26.0,
                "{sound:?}: {}",
                recording.loudness_from(0)
            );
        }
        assert!(recording.length_ms() < 2000, "{sound:?}");
    }
}

#[test]
fn an_effect_is_heard_from_its_side_unless_the_sound_is_mono() {
    for sound in EFFECTS {
        let side = |recording: &Recording, channel: usize| {
            recording
                .frames
                .iter()
                .map(|it| it[channel].abs())
                .sum::<f32>()
        };
        let [left, right] = [0.0, 1.0].map(|across| alone(sound, across, Volumes::FULL));
        assert!(side(&left, 0) > 4.0 * side(&left, 1) && side(&right, 1) > 4.0 * side(&right, 0));
    }
    let mut programme = Programme::of_theme(Theme::Map);
    programme.0.push((0, Order::Play(Sound::Place, 0.0)));
    let mono = Recording::of(
        programme,
        Volumes {
            is_mono: true,
            ..Volumes::FULL
        },
    );
    assert!(peak(&mono.frames) > 0.1 && mono.frames.iter().all(|[left, right]| left == right));
}

#[test]
fn the_effects_are_in_the_key_and_vary() {
    for scenery in Scenery::ALL {
        let key = Style::of(scenery).key;
        for sound in EFFECTS.into_iter().chain([Sound::Stars(3)]) {
            let [one, other] = [1, 2].map(|seed| recipe(sound, scenery, seed));
            assert_ne!(one, other);
            let is_in_key =
                |note: &Note| (0..7).any(|degree| (key.pitch(degree) - note.pitch) % 12 == 0);
            assert!(
                one.iter()
                    .filter(|note| note.instrument.is_pitched())
                    .all(is_in_key),
                "{sound:?}"
            );
        }
    }
}

#[test]
fn pitch_tells_of_the_open_end_and_of_danger_alike_in_every_landscape() {
    for (seed, scenery) in (0..).zip(Scenery::ALL) {
        let first = |sound, variation| recipe(sound, scenery, seed + variation)[0];
        for ahead in 0..foley::FAR_FROM_THE_END {
            let pitch = first(Sound::Fill(ahead), 0).pitch;
            assert_eq!(pitch, first(Sound::Fill(ahead), 100).pitch);
            assert!(pitch >= first(Sound::Fill(ahead + 1), 0).pitch + 2);
            assert!(pitch.abs_diff(recipe(Sound::Fill(ahead), Scenery::Plain, 0)[0].pitch) <= 3);
        }
        for beat in 1..Danger::GREATEST.0 {
            let [this, next] = [beat, beat + 1].map(|it| first(Sound::Beat(Danger(it)), 0));
            assert!(next.pitch > this.pitch && next.decibels > this.decibels);
        }
        let stars = recipe(Sound::Stars(3), scenery, seed);
        assert!(stars.len() == 3 && stars.is_sorted_by(|one, other| one.pitch < other.pitch));
    }
}

#[test]
fn a_hush_fades_the_music_and_muting_is_at_once() {
    let ended_by = |order| {
        let mut programme = Programme::of_theme(Theme::Ending);
        programme.0.push((11_000, order));
        Recording::of(programme, Volumes::FULL)
    };
    let hushed = ended_by(Order::Hush);
    let peaks = [11_000, 11_300, 11_600].map(|at| peak(hushed.between(at, at + 100)));
    assert!(
        peaks[0] > peaks[1] && peaks[1] > peaks[2] && peaks[2] > 0.0,
        "{peaks:?}"
    );
    assert!(hushed.length_ms() < 14_000, "{}", hushed.length_ms());
    let muted = ended_by(Order::Set(Volumes {
        all: 0.0,
        ..Volumes::FULL
    }));
    assert!(peak(muted.between(11_100, 20_000)) == 0.0 && muted.length_ms() < 14_000);
}

fn round_left_alone() -> (Programme, Millis) {
    let mut game = Game::new(Setup::new(Mode::Classic, 1, GameSettings::DEFAULT), 0);
    game.give_up(&mut Vec::new());
    (
        Programme::of_replays(Replay::of(&game), Millis::MAX),
        game.round().clock(),
    )
}

#[test]
fn after_a_pause_the_music_goes_on_at_once_wherever_it_was_in_its_bar() {
    for paused_at in (2000..6000).step_by(500) {
        let (mut programme, _) = round_left_alone();
        programme.0.retain(|(at, _)| *at <= paused_at + 1000);
        for (at, _) in programme.0.iter_mut().filter(|(at, _)| *at >= paused_at) {
            *at += 5000;
        }
        programme
            .0
            .extend([paused_at, paused_at + 6000].map(|at| (at, Order::Hush)));
        programme.0.sort_by_key(|(at, _)| *at);
        let recording = Recording::of(programme, MUSIC);
        let levels = [4500, 5000].map(|after| recording.loudness_from(paused_at + after));
        assert!(
            levels[0] < -70.0 && levels[1] > -35.0,
            "{paused_at}: {levels:?}"
        );
    }
}

#[test]
fn the_chord_of_a_loss_is_heard_after_the_splash() {
    let (programme, end) = round_left_alone();
    let level = Recording::of(programme, MUSIC).loudness_from(end + 2400);
    assert!(level > -30.0, "{level}");
}
