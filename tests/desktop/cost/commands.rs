//! How long each command takes that needs no display, beside one that only starts the program.

use std::time::Instant;

use spillway::internals::game::campaign;

use super::home::{self, FIRST_SEED};
use super::responses::set_of_levels;
use crate::support::app::binary;
use crate::support::desktop::Desktop;
use crate::support::records::autoplay;
use crate::{median, report};

const RUNS: u64 = 5;

pub fn measure() {
    let desktop = Desktop::bare();
    for (file, options) in [
        ("level.json", "--level 1"),
        ("long.json", "--mode marathon"),
    ] {
        let record = autoplay(&desktop, &format!("{options} --seed {FIRST_SEED}"));
        desktop.write(file, record.to_string());
    }
    desktop.write("challenge", home::challenge(&desktop, FIRST_SEED));
    desktop.write("level", campaign::levels()[0].to_string());
    desktop.write("levels", set_of_levels());

    let program = binary();
    let time = |arguments: &str| {
        let once = |run: u64| {
            let line = arguments.replace("SEED", &(FIRST_SEED + run).to_string());
            let began = Instant::now();
            desktop.run(program.to_str().unwrap(), &Vec::from_iter(line.split(' ')));
            began.elapsed().as_secs_f64() * 1000.0
        };
        median((0..RUNS).map(once).collect())
    };
    let floor = time("--version");
    for (measure, arguments) in [
        ("`--score`, one level", "--score level.json"),
        ("`--score`, a long Marathon", "--score long.json"),
        ("`--score`, a challenge on a whole run", "--score challenge"),
        ("`--check`, one level", "--check level"),
        ("`--check`, 100 levels", "--check levels"),
        (
            "`--autoplay`, one level",
            "--autoplay --level 1 --seed SEED",
        ),
        (
            "`--autoplay`, a large puzzle",
            "--autoplay --size large --seed SEED",
        ),
        (
            "`--autoplay`, Marathon",
            "--autoplay --mode marathon --seed SEED",
        ),
        (
            "`--autoplay`, a whole run",
            "--autoplay --mode watershed --seed SEED",
        ),
        (
            "`--autoplay`, Versus",
            "--autoplay --mode versus --seed SEED",
        ),
    ] {
        report(measure, "ms", time(arguments), "`--version`", floor);
    }
}
