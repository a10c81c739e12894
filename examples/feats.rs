//! Finds a game that does each campaign level's feat: `cargo run --release --example feats -- [LEVEL…]`.
//!
//! It writes their records to `tests/feats`, where a test checks them. Each is played at the Steady pace,
//! with a piece every second and a half, and on whatever pieces its seed deals.

use std::process::ExitCode;

use spillway::internals::game::{
    Command, Dice, Feat, FeatKind, Game, GameSettings, Goal, Level, Millis, Mode, Piece, Pos,
    Round, Seat, Setup, Side, Stream, Tile, campaign,
};

const MOVE_MS: Millis = 1500;
const BEAM: usize = 3000;
const ROUTES: u64 = 40;
const SEEDS_PER_ROUTE: u64 = 300;

fn main() -> ExitCode {
    let chosen = Vec::from_iter(std::env::args().skip(1));
    let is_chosen =
        |level: &&Level| chosen.is_empty() || chosen.contains(&level.number.to_string());
    let mut status = ExitCode::SUCCESS;
    for level in campaign::levels().iter().filter(is_chosen) {
        match prove(level) {
            Some(game) => {
                let file = format!("tests/feats/{}.json", level.number);
                std::fs::write(&file, game.record().to_json() + "\n")
                    .expect("run it in the project's folder");
                println!(
                    "{file}: {} moves, score {}",
                    game.finish().moves,
                    game.score()
                );
            }
            None => {
                eprintln!(
                    "No game was found that does the feat of level {}",
                    level.number
                );
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}

fn prove(level: &Level) -> Option<Game> {
    let feat = level.terms.feat?;
    let mut routes = (0..ROUTES).filter_map(|seed| route(level, feat, seed));
    routes.find_map(|route| (1..=SEEDS_PER_ROUTE).find_map(|seed| lay(level, &route, seed)))
}

/// A round whose pipe wins with the feat, if any piece may be had at any time.
fn route(level: &Level, feat: Feat, seed: u64) -> Option<Round> {
    let mut dice = Dice::new(seed, level.number, Stream::Board);
    let has_arrows = level.terms.supply.bag() != Some(Default::default());
    let pieces = if has_arrows {
        &Piece::ALL[..]
    } else {
        &Piece::BASIC
    };
    let mut beam = vec![level.unplayed()];
    while !beam.is_empty() {
        let mut longer = Vec::new();
        for round in &beam {
            let Some(pos) = round
                .cell_to_build_on()
                .filter(|pos| !round.is_joined(*pos))
            else {
                continue;
            };
            let entry = round.open_end().exit.opposite();
            for &piece in pieces.iter().filter(|piece| piece.exit(entry).is_some()) {
                let mut next = round.clone();
                next.place(pos, piece, &mut Vec::new());
                if next.wins_as_it_lies() && next.check_feat(feat).is_met() {
                    return Some(next);
                }
                longer.push((promise(&next, feat) + dice.below(30) as i64, next));
            }
        }
        longer.sort_by_key(|(promise, _)| -promise);
        beam = longer
            .into_iter()
            .take(BEAM)
            .map(|(_, round)| round)
            .collect();
    }
    None
}

/// More for each part of the feat and each goal, and for being near what is still to be reached.
fn promise(round: &Round, feat: Feat) -> i64 {
    let check = round.check_feat(feat);
    let missed = Vec::from_iter(round.missed_goal_cells());
    let wants_reservoir = feat.kind() == FeatKind::ReservoirsFirst && !check.is_met();
    let is_ahead = |(pos, tile): &(Pos, Tile)| match tile {
        _ if wants_reservoir => Goal::of_tile(*tile) == Some(Goal::Reservoirs),
        Tile::Outlet => missed.is_empty() && check.is_met(),
        _ => missed.contains(pos),
    };
    let ahead = round.board().cells().filter(is_ahead).map(|(pos, _)| pos);
    let ahead = ahead.filter(|pos| !round.is_joined(*pos));
    let distance = ahead.map(|pos| pos.steps_to(round.open_end().pos)).min();
    let goal_price = if wants_reservoir { -1000 } else { 100 };
    let goals = round.goal_cells().count() - missed.len();
    let is_odd = |piece: &Piece| *piece == Piece::Cross || piece.arrow().is_some();
    let odd = round
        .dry_pieces()
        .filter_map(|pos| round.board().get(pos)?.laid_piece());
    100 * i64::from(check.done) + goal_price * goals as i64
        - 4 * distance.unwrap_or(0) as i64
        - 12 * odd.filter(is_odd).count() as i64
}

/// Lays each piece on the earliest cell of the route that wants it. Any other is put out of the way.
fn lay(level: &Level, route: &Round, seed: u64) -> Option<Game> {
    let setup = Setup::new(Mode::Campaign, seed, GameSettings::DEFAULT).at_level(level.number);
    [false, true].into_iter().find_map(|replaces| {
        let (mut game, events) = (Game::new(setup, seed), &mut Vec::new());
        while !game.is_over() {
            let (round, piece) = (game.round(), game.next_piece_of(Seat::First)?);
            let lying = |pos| round.board().get(pos).and_then(Tile::piece);
            let cells = route.route().map(|step| step.pos);
            let is_wrong = |pos: &Pos| {
                route.board().get(*pos).and_then(Tile::laid_piece).is_some()
                    && !lying(*pos).is_some_and(|it| serves(route, *pos, it))
            };
            let wanting = Vec::from_iter(cells.filter(is_wrong));
            let is_spare =
                |(pos, tile): &(Pos, Tile)| *tile == Tile::Empty && !route.is_joined(*pos);
            let spare = Vec::from_iter(round.board().cells().filter(is_spare).map(|(pos, _)| pos));
            let dump = if replaces {
                wanting.last().copied()
            } else {
                spare
                    .into_iter()
                    .max_by_key(|pos| pos.steps_to(route.open_end().pos))
            };
            let command = match wanting.iter().find(|pos| serves(route, **pos, piece)) {
                _ if wanting.is_empty() => Command::FastFlow,
                Some(pos) => Command::Place(*pos),
                None => Command::Place(dump?),
            };
            game.apply(command, events);
            game.advance(MOVE_MS, events);
        }
        game.feat_done().and(Some(game))
    })
}

/// Whether `piece` takes the water through a cell each way that the route does.
fn serves(route: &Round, pos: Pos, piece: Piece) -> bool {
    let wanted = route.board().get(pos).and_then(Tile::piece);
    let keeps_arrow = wanted.and_then(Piece::arrow).is_none() || piece.arrow().is_some();
    let exit = |entry: Option<Side>| piece.exit(entry?);
    let mut steps = route.route().filter(|step| step.pos == pos);
    keeps_arrow && steps.all(|step| exit(step.entry) == Some(step.exit))
}
