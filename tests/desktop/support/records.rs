//! Games of the built-in player, as the JSON of their records.

use serde_json::Value;

use super::app::binary;
use super::desktop::Desktop;

/// What `--autoplay` prints with the words of `options`.
pub fn autoplay(desktop: &Desktop, options: &str) -> Value {
    let arguments = Vec::from_iter(["--autoplay"].into_iter().chain(options.split(' ')));
    let record = desktop.run(binary().to_str().unwrap(), &arguments);
    record.parse().unwrap()
}

/// A finished game, as it would have been saved with one move to go.
pub fn before_the_last_move(mut record: Value) -> Value {
    let round = record["rounds"].as_array_mut().unwrap().last_mut().unwrap();
    let moves = round["moves"].as_array_mut().unwrap();
    moves.pop();
    record["clock_ms"] = moves.last().map_or(0.into(), |it| it["at"].clone());
    record
}
