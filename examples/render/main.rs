//! Renders the game's sound to WAV files, with no device. `docs/sound.md` has the commands.
//!
//! Beside each it writes a list of the notes, and it prints how loud each is.

mod listing;
mod programme;
mod recording;

#[cfg(test)]
mod tests;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use spillway::internals::game::{Replay, Scenery};
use spillway::internals::read_record;
use spillway::internals::sound::{Theme, Volumes};

use self::programme::Programme;
use self::recording::Recording;

const USAGE: &str = "Usage: render [--music] FOLDER [RECORD.json]...";

fn main() -> ExitCode {
    match render() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn render() -> Result<(), Box<dyn Error>> {
    let mut arguments = Vec::from_iter(std::env::args().skip(1));
    let music_only = arguments.extract_if(.., |it| it == "--music").count() > 0;
    let volumes = Volumes {
        effects: if music_only { 0.0 } else { 1.0 },
        ..Volumes::FULL
    };
    let (folder, records) = arguments
        .split_first()
        .filter(|(it, _)| !it.starts_with('-'))
        .ok_or(USAGE)?;
    let programmes = if records.is_empty() {
        samples()
    } else {
        records
            .iter()
            .map(|path| read(Path::new(path)))
            .collect::<Result<_, _>>()?
    };
    fs::create_dir_all(folder)?;
    println!("| File | Seconds | LUFS | True peak, dB |\n|---|---|---|---|");
    for (name, programme) in programmes {
        let recording = Recording::of(programme, volumes);
        if music_only && recording.passages.is_empty() {
            continue;
        }
        let path = |extension| Path::new(folder).join(format!("{name}.{extension}"));
        recording.save(&path("wav"))?;
        fs::write(path("txt"), listing::of(&recording.passages))?;
        let (seconds, loudness, peak) = (
            recording.length_ms() / 1000,
            recording.loudness(),
            recording.true_peak(),
        );
        println!("| {name}.wav | {seconds} | {loudness:.1} | {peak:.1} |");
    }
    Ok(())
}

fn read(path: &Path) -> Result<(String, Programme), String> {
    let failed = |cause: String| format!("{}: {cause}", path.display());
    let record = read_record(path).map_err(failed)?;
    let replay = Replay::new(record).ok_or_else(|| failed("it has no round".into()))?;
    let name = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into();
    Ok((name, Programme::of_replays([replay], u64::MAX)))
}

fn samples() -> Vec<(String, Programme)> {
    let landscapes = Scenery::ALL.map(|it| {
        (
            it.id(),
            Programme::of_landscape(it, 9001, programme::TEN_MINUTES),
        )
    });
    let others = [
        ("puzzle", Programme::of_puzzle()),
        ("start", Programme::of_theme(Theme::Start)),
        ("map", Programme::of_theme(Theme::Map)),
        ("ending", Programme::of_theme(Theme::Ending)),
        ("effects", Programme::of_effects()),
    ];
    landscapes
        .into_iter()
        .chain(others)
        .map(|(name, it)| (name.into(), it))
        .collect()
}
