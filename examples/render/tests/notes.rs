//! The score, with no sound made.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::LazyLock;

use spillway::internals::game::planner::{self, Skill};
use spillway::internals::game::{
    Game, GameSettings, Millis, Mode, Replay, Scene, Scenery, Setup, Verdict,
};
use spillway::internals::sound::{
    LAG_MS, Note, Order, Part, Passage, Score, Style, Tone, read_bars,
};

use crate::programme::{Programme, TEN_MINUTES};

/// The music was adjusted on other seeds.
const SEEDS: std::ops::Range<u64> = 5001..5021;
const E3: i32 = 52;

/// The music of one round.
struct Piece {
    style: &'static Style,
    last_scene: Scene,
    passages: Vec<Passage>,
}

impl Piece {
    fn all_of(programme: Programme) -> Vec<Self> {
        let mut pieces: Vec<(Score, Self)> = Vec::new();
        for (_, order) in programme.0 {
            match (order, pieces.last_mut()) {
                (Order::Begin(scene), _) => {
                    pieces.push((Score::new(*scene.clone()), Self::new(*scene)))
                }
                (Order::Follow(scenes), Some((score, piece))) => {
                    piece.last_scene = scenes.last().unwrap().clone();
                    scenes.into_iter().for_each(|scene| score.follow(scene));
                    let round = &piece.last_scene.round;
                    let until = round.clock() + if round.is_over() { LAG_MS } else { 0 };
                    piece.passages.extend(score.write_until(until));
                }
                _ => {}
            }
        }
        pieces.into_iter().map(|(_, piece)| piece).collect()
    }

    fn new(last_scene: Scene) -> Self {
        let style = Style::of(last_scene.round.board().scenery);
        Self {
            style,
            last_scene,
            passages: Vec::new(),
        }
    }

    /// The hardest case: ten minutes of a board on which nothing happens, with a pipe of this length.
    fn still(scenery: Scenery, seed: u64, length: usize) -> Self {
        Self::still_for(TEN_MINUTES, scenery, seed, length)
    }

    fn still_for(time: Millis, scenery: Scenery, seed: u64, length: usize) -> Self {
        let mut level = Setup::new(Mode::Classic, seed, GameSettings::DEFAULT)
            .level(1)
            .unwrap();
        (level.board.scenery, level.terms.delay_ms) = (scenery, Some(2 * TEN_MINUTES));
        let mut game = Game::on_level(&level, seed, GameSettings::DEFAULT, 0);
        while game.round().joined() < length {
            game.apply(game.hint().unwrap().1, &mut Vec::new());
        }
        let mut score = Score::new(game.scene());
        let passages = (0..=time)
            .step_by(5000)
            .flat_map(|time| score.write_until(time))
            .collect();
        Self {
            passages,
            ..Self::new(game.scene())
        }
    }

    /// All but the finale.
    fn bars(&self) -> impl Iterator<Item = &Passage> {
        self.passages
            .iter()
            .take_while(|it| !it.interrupts)
            .filter(|it| it.eighth_ms.is_some())
    }

    fn finale(&self) -> &[Passage] {
        &self.passages[self
            .passages
            .iter()
            .position(|it| it.interrupts)
            .unwrap_or(self.passages.len())..]
    }

    /// Each with the time at which it is really gone.
    fn sounding(&self) -> Vec<(Note, Millis)> {
        let cut = self.finale().first().map_or(Millis::MAX, |it| it.at);
        let (before, finale) = self
            .passages
            .split_at(self.passages.len() - self.finale().len());
        let notes =
            |passages: &[Passage]| Vec::from_iter(passages.iter().flat_map(|it| it.notes.clone()));
        let begun = notes(before)
            .into_iter()
            .filter(|note| note.at + Passage::CUT_MS < cut);
        let all = begun
            .map(|it| (it, it.end().min(cut)))
            .chain(notes(finale).into_iter().map(|it| (it, it.end())));
        all.filter(|(note, _)| note.instrument.is_pitched())
            .collect()
    }
}

fn of_part(passage: &Passage, part: Part) -> Vec<Note> {
    passage
        .notes
        .iter()
        .filter(|note| note.part == part)
        .copied()
        .collect()
}

/// Each note of the tune, as its eighth in the bar and its pitch.
fn tune(bar: &Passage) -> Vec<(u32, i32)> {
    let eighth = |note: &Note| ((note.at - bar.at) as f64 / bar.eighth_ms.unwrap()).round() as u32;
    of_part(bar, Part::Tune)
        .iter()
        .map(|note| (eighth(note), note.pitch))
        .collect()
}

fn parts(bar: &Passage) -> BTreeSet<Part> {
    bar.notes.iter().map(|note| note.part).collect()
}

/// Ten minutes of play in each landscape.
static PLAYED: LazyLock<[Vec<Piece>; 7]> = LazyLock::new(|| {
    Scenery::ALL.map(|it| Piece::all_of(Programme::of_landscape(it, SEEDS.start, TEN_MINUTES)))
});

static STILL: LazyLock<Vec<Piece>> = LazyLock::new(|| {
    let of_seed = |seed| Scenery::ALL.map(|it| Piece::still(it, seed, seed as usize % 2 * 8));
    SEEDS.flat_map(of_seed).collect()
});

fn all() -> impl Iterator<Item = &'static Piece> {
    PLAYED.iter().flatten().chain(&*STILL)
}

#[test]
fn every_note_is_in_the_key_and_those_on_strong_beats_are_in_the_chord() {
    let mut strong_notes = 0;
    for Piece {
        style, passages, ..
    } in all()
    {
        for passage in passages {
            for note in passage
                .notes
                .iter()
                .filter(|note| note.instrument.is_pitched())
            {
                let degree = (0..7)
                    .find(|it| (style.key.pitch(*it) - note.pitch) % 12 == 0)
                    .unwrap();
                let eighth = passage
                    .eighth_ms
                    .map_or(0.0, |ms| (note.at - passage.at) as f64 / ms);
                if style
                    .metre
                    .strong
                    .contains(&(eighth.round() as u32 % style.metre.bar))
                {
                    assert!(
                        passage.chord.has(degree) || passage.chord.is_bass(degree),
                        "{note:?} on {:?}",
                        passage.chord
                    );
                    strong_notes += 1;
                }
            }
        }
    }
    assert!(strong_notes > 10_000);
}

#[test]
fn no_two_voices_are_closer_than_a_fifth_in_the_bass() {
    for piece in PLAYED.iter().flatten().chain(&STILL[..14]) {
        let notes = piece.sounding();
        let low = Vec::from_iter(
            notes
                .iter()
                .enumerate()
                .filter(|(_, (note, _))| note.pitch < E3),
        );
        assert!(!low.is_empty() || notes.is_empty());
        for (index, (one, one_ends)) in low {
            for (_, (other, other_ends)) in notes
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != index)
            {
                let overlap = one.at < *other_ends && other.at < *one_ends;
                assert!(
                    !overlap || one.pitch.abs_diff(other.pitch) >= 7,
                    "{one:?} and {other:?}"
                );
            }
        }
    }
}

#[test]
fn the_motif_comes_in_every_sixteen_bars_and_not_always_alike() {
    for piece in &*STILL {
        let (style, bars) = (piece.style, Vec::from_iter(piece.bars().map(tune)));
        let motif = &read_bars(style.tune)[..2];
        let is_motif = |pair: &&[Vec<(u32, i32)>]| {
            let has = |(bar, tones): (&Vec<_>, &Vec<Tone>)| {
                tones
                    .iter()
                    .all(|it| bar.contains(&(it.start, style.key.pitch(it.degree))))
            };
            pair.iter().zip(motif).all(has)
        };
        assert!(
            bars.chunks_exact(16)
                .all(|section| section.windows(2).any(|it| is_motif(&it)))
        );
        assert!(
            HashSet::<_>::from_iter(bars.windows(2).filter(is_motif)).len() > 1,
            "{:?}",
            style.key
        );
    }
}

/// Only the tune's pitches and rhythm are compared, though the other parts vary too.
#[test]
fn no_eight_bars_recur_within_ten_minutes() {
    let played = PLAYED
        .iter()
        .map(|pieces| Vec::from_iter(pieces.iter().flat_map(Piece::bars)));
    for bars in played.chain(STILL.iter().map(|it| it.bars().collect())) {
        let tunes = Vec::from_iter(bars.into_iter().map(tune));
        assert!(tunes.len() > 100);
        let mut heard = HashSet::new();
        for eight in tunes.windows(8) {
            assert!(heard.insert(eight), "{eight:?}");
        }
    }
}

/// No round knows what another has played, so only chance keeps them apart. Short ones with no pipe are the most alike.
#[test]
fn fewer_than_one_pair_of_rounds_in_a_thousand_share_eight_bars() {
    const ROUNDS: usize = 400;
    for scenery in Scenery::ALL {
        let (mut heard, mut shared) = (HashMap::<_, usize>::new(), 0);
        for seed in (SEEDS.start..).take(ROUNDS) {
            let tunes = Vec::from_iter(Piece::still_for(45_000, scenery, seed, 0).bars().map(tune));
            for eight in tunes.windows(8) {
                let before = heard.entry(eight.to_vec()).or_default();
                shared += *before;
                *before += 1;
            }
        }
        assert!(
            heard.len() > ROUNDS && 1000 * shared < ROUNDS * (ROUNDS - 1) / 2,
            "{scenery:?}: {shared}"
        );
    }
}

/// `docs/sound.md` states these.
#[test]
fn rests_take_their_share() {
    for piece in &*STILL {
        let bars = Vec::from_iter(piece.bars());
        for section in bars.chunks_exact(16) {
            assert_eq!(section.iter().filter(|bar| tune(bar).is_empty()).count(), 3);
            assert_eq!(section.iter().filter(|bar| bar.notes.is_empty()).count(), 2);
        }
        let sung: Millis = bars
            .iter()
            .flat_map(|bar| of_part(bar, Part::Tune))
            .map(|it| it.length)
            .sum();
        let rests = 1.0 - sung as f64 / TEN_MINUTES as f64;
        assert!((0.2..0.4).contains(&rests), "{rests}");
    }
}

#[test]
fn a_long_pipe_has_more_voices_and_another_tune() {
    for scenery in Scenery::ALL {
        let [short, long] = [0, 12].map(|length| Piece::still(scenery, 7, length));
        let [few, many] = [&short, &long].map(|it| BTreeSet::from_iter(it.bars().flat_map(parts)));
        assert_eq!(few, [Part::Tune, Part::Bass].into());
        assert_eq!(
            many,
            [
                Part::Tune,
                Part::Bass,
                Part::Chords,
                Part::Figure,
                Part::Descant
            ]
            .into()
        );
        assert!(short.bars().map(tune).ne(long.bars().map(tune)));
    }
}

#[test]
fn the_water_starts_a_bar_and_enters_its_cells_in_time() {
    for piece in PLAYED.iter().flatten() {
        let terms = piece.last_scene.round.terms();
        let start = terms.delay_ms.unwrap();
        let Some(bar) = piece.bars().find(|bar| bar.at + 1 >= start) else {
            continue;
        };
        let eighth = bar.eighth_ms.unwrap();
        let sixteenths = 2.0 * terms.tile_ms as f64 / eighth;
        assert!(bar.at.abs_diff(start) <= 1 && (sixteenths - sixteenths.round()).abs() < 1e-6);
        assert!((0.9..=1.1).contains(&(eighth / piece.style.eighth_ms())));
    }
}

#[test]
fn a_round_has_music_within_its_first_second_and_a_half() {
    // The ten minutes may end just as a round begins.
    for piece in all().filter(|it| !it.passages.is_empty()) {
        assert!(piece.sounding().iter().any(|(note, _)| note.at < 1500));
    }
}

#[test]
fn danger_quickens_the_pulse_and_then_leaves_the_warnings_to_themselves() {
    let mut game = Game::new(Setup::new(Mode::Classic, 1, GameSettings::DEFAULT), 0);
    game.give_up(&mut Vec::new());
    let piece = Piece::all_of(Programme::of_replays(Replay::of(&game), TEN_MINUTES)).remove(0);
    for bar in piece.bars() {
        let left = game.round().clock() + LAG_MS - bar.at;
        assert_eq!(
            of_part(bar, Part::Pulse).len(),
            if left <= 12_000 { 8 } else { 0 }
        );
        assert_eq!(
            tune(bar).is_empty() && bar.chord == piece.style.cadence(),
            left <= 5000
        );
    }
    assert!(piece.bars().count() > 8);
}

#[test]
fn fast_flow_has_a_note_for_each_step_and_only_a_win_comes_home() {
    let (mut runs, mut losses) = (0, 0);
    for piece in PLAYED
        .iter()
        .flatten()
        .filter(|it| it.last_scene.round.is_over())
    {
        let (close, run) = piece.finale().split_last().unwrap();
        let round = &piece.last_scene.round;
        let notes = Vec::from_iter(run.iter().flat_map(|it| of_part(it, Part::Tune)));
        assert_eq!(
            notes.len(),
            if round.is_fast() {
                round.path().len()
            } else {
                0
            }
        );
        assert!(
            run.last()
                .is_none_or(|it| it.chord == piece.style.cadence())
        );
        let is_won = piece.last_scene.verdict() == Some(Verdict::Won);
        assert_eq!(close.chord.root == 0, is_won);
        if let Some(last) = notes.last().filter(|_| is_won) {
            let home = of_part(close, Part::Tune)[0];
            assert!(home.pitch == piece.style.key.tonic + 12 && home.at >= last.at + last.length);
            assert!(
                (1..=2).contains(&home.pitch.abs_diff(last.pitch)),
                "{last:?}"
            );
            runs += 1;
        }
        losses += usize::from(!is_won);
    }
    assert!(runs > 20 && losses > 5, "{runs} and {losses}");
}

#[test]
fn a_puzzle_answers_each_move_and_is_quiet_while_one_thinks() {
    let programme = Programme::of_puzzle();
    let is_move = |(at, order): &(Millis, Order)| {
        matches!(order, Order::Follow(it) if it.len() > 1).then_some(*at)
    };
    let moves = Vec::from_iter(
        [0].into_iter()
            .chain(programme.0.iter().filter_map(is_move)),
    );
    let notes = Piece::all_of(programme).remove(0).sounding();
    assert!(moves.len() > 8);
    for at in &moves {
        assert!(
            notes
                .iter()
                .any(|(note, _)| (*at..at + 1000).contains(&note.at)),
            "{at}"
        );
    }
    for (note, end) in notes {
        assert!(
            moves.iter().any(|at| *at <= note.at && end < at + 12_000),
            "{note:?}"
        );
    }
}

#[test]
fn every_mode_has_music_to_its_end() {
    for mode in Mode::ALL.iter().copied().filter(|it| *it != Mode::Workshop) {
        let mut game = Game::new(Setup::new(mode, SEEDS.start, GameSettings::DEFAULT), 0);
        planner::play_round(&mut game, Skill::Casual);
        let piece = Piece::all_of(Programme::of_replays(Replay::of(&game), Millis::MAX)).remove(0);
        assert!(
            piece.bars().count() > 0 && !piece.finale().is_empty(),
            "{mode:?}"
        );
    }
}
