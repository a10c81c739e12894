//! The twists. Which a seed deals depends on the order of these rows.
//!
//! None takes all the worth from a family of upgrades, as a run cannot change its family at once.

use crate::game::Clause::{Adds, Scores};
use crate::game::Gain::{Halve, Scale};
use crate::game::Rhythm::{Each, Every, First};
use crate::game::{Cue, Modifier, Quantity};

pub const TWISTS: &[Modifier] = &[
    Modifier::new("drought")
        // Translators: the twists of Watershed, each of which makes one board harder. Keep their names short.
        .named("Drought")
        // xgettext:no-c-format
        .says("The target is 30% higher.")
        .drawn("... ─.─ ...")
        .does(&[Adds(Quantity::TargetPercent, 30)]),
    Modifier::new("rockfall")
        .named("Rockfall")
        .says("The board has 4 more obstacles.")
        .drawn("#.# .#. #..")
        .does(&[Adds(Quantity::Rocks, 4)]),
    Modifier::new("fog")
        .named("Fog")
        .says("You see only the next piece.")
        .drawn("=== ─┐= ===")
        .does(&[Adds(Quantity::Sight, -3)]),
    Modifier::new("leak")
        .named("Leak")
        .says("Every 15 pieces halve the multiplier.")
        .drawn("... ─━─ .o.")
        .does(&[Scores(Cue::Any, Every(15), Halve)]),
    Modifier::new("frost")
        .named("Frost")
        .says("Pieces on the border pay half.")
        .drawn("=== ━━━ ...")
        .does(&[Scores(Cue::Border, Each, Scale(50))]),
    Modifier::new("silt")
        .named("Silt")
        .says("Straights pay half.")
        .drawn("... ━━━ ...")
        .does(&[Scores(Cue::Straight, Each, Scale(50))]),
    Modifier::new("airlock")
        .named("Airlock")
        .says("Bends pay half.")
        .drawn("... ─┓. .┗─")
        .does(&[Scores(Cue::Bend, Each, Scale(50))]),
    Modifier::new("cold-start")
        .named("Cold Start")
        .says("The first 12 pieces pay nothing.")
        .drawn("o━┓ ..┃ ──┘")
        .does(&[Scores(Cue::Any, First(12), Scale(0))]),
    Modifier::new("cement")
        .named("Cement")
        .says("A piece that is laid cannot be replaced.")
        .drawn("=== =╋= ===")
        .does(&[Adds(Quantity::Cement, 1)]),
    Modifier::new("shortage")
        .named("Shortage")
        .says("You have 3 fewer pieces.")
        .drawn("┌.. ... ..┘")
        .does(&[Adds(Quantity::Pieces, -3)]),
    Modifier::new("closure")
        .named("Closure")
        .says("The board has 1 fixture fewer.")
        .drawn("o.. .#. ..o")
        .does(&[Adds(Quantity::Fixtures, -1)]),
    Modifier::new("crowding")
        .named("Crowding")
        .says("A piece pays half if it lies beside an earlier part of the pipe.")
        .drawn("──┐ ┏━┘ ┗━━")
        .does(&[Scores(Cue::Alongside, Each, Scale(50))]),
    Modifier::new("scree")
        .named("Scree")
        .says("Pieces beside an obstacle pay nothing.")
        .drawn(".#. ━━━ #.#")
        .does(&[Scores(Cue::BesideRock, Each, Scale(0))]),
];
