//! The games and pages that the layout test shows, and what becomes of each.

use std::sync::Arc;

use spillway::internals::game::{
    Challenge, Command, FlowSpeed, Game, GameSettings, Leak, LeakCause, Level, Mode, Pace, Phase,
    Pos, PuzzleId, Seat, Setup, Side, lesson, planner,
};

use self::Step::{
    Act, Fill, Find, Finish, Look, LookFromAfar, Open, Record, Records, Rewind, Solve, Start,
};

use crate::support::runs::run_with_tools;

pub struct Story {
    pub name: &'static str,
    pub game: Option<fn() -> Game>,
    pub steps: &'static [Step],
}

pub enum Step {
    /// Checks the window at every size. The board must be where it was at the last look.
    Look,
    /// Checks a large window with a very large font.
    LookFromAfar,
    /// Starts fast flow, and waits for the round to end.
    Finish,
    /// Takes hints until the puzzle is solved.
    Solve,
    /// Rewinds the lost round, and waits for the practice.
    Rewind,
    /// Activates an action of the window.
    Act(&'static str),
    /// Checks that the page fills the window, and needs no scrolling.
    Fill,
    /// Fails unless a button with this action is in view.
    Find(&'static str),
    /// Checks the dialog that an action opens.
    Open(&'static str),
    /// Checks each part of the Records page.
    Records,
    /// Gives the player the results of these games.
    Record(fn() -> Vec<Game>),
    Start(fn() -> Game),
}

const IN_PLAY_AND_AFTER: &[Step] = &[Look, Finish, Look];
const AFTER: &[Step] = &[Finish, Look];

/// The order matters. The first loss follows a win with no resize between them, which could mend its
/// layout. Until the campaign is won, the stories are a new player's and have tips.
#[rustfmt::skip]
pub const STORIES: &[Story] = &[
    visit("start page, first launch", &[Find("win.lesson"), Look, LookFromAfar, Fill]),
    visit("map, first visit", &[Act("open-mode::campaign"), Look, LookFromAfar]),
    visit("chapter opening", &[Act("open-level(uint32 1)"), Find("win.start-level"), Look]),
    visit("daily page", &[Act("open-mode::daily"), Look, LookFromAfar]),
    visit("puzzles, first visit", &[Act("open-mode::puzzle"), Look, LookFromAfar]),
    visit("watershed page", &[Act("open-mode::watershed"), Look, LookFromAfar, Open("win.upgrades")]),
    visit("records, first visit", &[Records]),
    story("lesson, first win", || built(Game::new(lesson::setup(lesson::GUIDED), id())), &[Finish]),
    story("lesson, first loss", || begun(Game::new(lesson::setup(lesson::RACE), id()), 2), AFTER),
    story("lesson, guided", || built(Game::new(lesson::setup(lesson::GUIDED), id())), IN_PLAY_AND_AFTER),
    story("lesson, race won", || built(Game::new(lesson::setup(lesson::RACE), id())), IN_PLAY_AND_AFTER),
    story("marathon, lost", || begun(game(Mode::Marathon, 1), 1), IN_PLAY_AND_AFTER),
    story("campaign, warned of fast flow", || game(Mode::Campaign, 1), &[Act("request-fast-flow"), Look, Finish]),
    story("campaign, lost twice", || begun(game(Mode::Campaign, 1), 3), IN_PLAY_AND_AFTER),
    story("campaign, paused", || begun(game(Mode::Campaign, 3), 5), &[Act("pause"), Look]),
    story("campaign, three goals", || begun(game(Mode::Campaign, 18), 9), IN_PLAY_AND_AFTER),
    visit("campaign, won", &[
        Record(|| won_at_brisk(14)), Start(|| built(game(Mode::Campaign, 15))), Look, Finish, Find("win.next-level"), Look,
    ]),
    story("campaign, locked level won with hints", || hinted(built(game(Mode::Campaign, 22))), AFTER),
    story("daily, lost", || begun(game(Mode::Daily, 1), 4), AFTER),
    story("daily, won", || built(game(Mode::Daily, 1)), IN_PLAY_AND_AFTER),
    story("classic, round won", || built(game(Mode::Classic, 1)), AFTER),
    story("arcade, high score", || flowing(begun(after_rounds(Mode::Arcade, 2), 8)), IN_PLAY_AND_AFTER),
    story("marathon, bonus round", || begun(after_rounds(Mode::Marathon, 4), 6), IN_PLAY_AND_AFTER),
    story("watershed, first board", || begun(game(Mode::Watershed, 1), 3), &[Look, Finish, Look, Act("next-level"), Look]),
    story("watershed, every tool and a twist", || begun(run_at(9), 20), &[
        Look, Act("pause"), Look, Open("win.upgrades"), Act("pause"), Finish, Look, Act("next-level"), Look, LookFromAfar,
    ]),
    story("watershed, over", || begun(run_at(12), 5), &[Act("end-game"), Look, Act("review-run"), Look, LookFromAfar]),
    story("together, won", || agreed(built(game(Mode::Together, 1))), IN_PLAY_AND_AFTER),
    story("together, lost", || agreed(begun(game(Mode::Together, 1), 3)), AFTER),
    story("versus, drawn", || agreed(game(Mode::Versus, 1)), AFTER),
    story("versus, match won", || agreed(begun(after_rounds(Mode::Versus, 1), 4)), IN_PLAY_AND_AFTER),
    story("versus, round won", || agreed(raced()), AFTER),
    story("versus, forfeited", || agreed(steered_into_a_wall()), IN_PLAY_AND_AFTER),
    story("leak, rock", || leaking(LeakCause::Rock, 9, [">═══#.....", ".........."]), IN_PLAY_AND_AFTER),
    story("leak, edge", || leaking(LeakCause::Edge, 1, [">═══╝.....", "......═..."]), IN_PLAY_AND_AFTER),
    story("leak, spring", || leaking(LeakCause::Source, 1, [">╗........", "╚╝......O."]), AFTER),
    story("leak, closed side", || leaking(LeakCause::ClosedSide, 1, [">════════║", ".........."]), AFTER),
    story("leak, wrong way", || leaking(LeakCause::WrongWay, 1, [">═══⇐.....", ".........."]), IN_PLAY_AND_AFTER),
    story("leak, outlet shut", || leaking(LeakCause::OutletTooEarly, 9, [">════════O", ".........."]), IN_PLAY_AND_AFTER),
    story("leak, being replaced", replaced_too_late, AFTER),
    story("own level, every goal", || begun(own_level(), 2), IN_PLAY_AND_AFTER),
    story("own level, won", || built(Game::on_level(&Level::blank(), 1, SETTINGS, id())), AFTER),
    story("replay", || built(game(Mode::Campaign, 28)), &[
        Finish, Act("watch-round"), Act("step-forward"), Look, Act("seek(uint64 9999999)"), Look,
    ]),
    story("practice", || begun(game(Mode::Arcade, 1), 2), &[
        Finish, Act("watch-round"), Act("play-from-here"), Look, Finish, Look,
    ]),
    story("rewound", || begun(game(Mode::Campaign, 18), 4), &[Finish, Rewind, Look, Finish, Look]),
    story("puzzle, named", || named_puzzle(24), &[Look, Solve, Look]),
    story("puzzle, every kind of piece", own_puzzle, &[Look, Act("back"), Act("new-puzzle"), Look]),
    story("campaign, brisker pace offered", easy_win, &[
        Finish, Start(easy_win), Finish, Start(easy_win), Finish, Find("win.retry-brisker"), Look,
    ]),
    story("start page, games in progress", || begun(game(Mode::Marathon, 1), 3), &[
        Start(|| begun(game(Mode::Versus, 1), 3)), Start(|| begun(game(Mode::Classic, 1), 3)),
        Act("home"), Find("win.continue"), Look, Fill,
    ]),
    visit("join page", &[Act("open-mode::versus"), Look, LookFromAfar]),
    story("join page, saved game", || begun(game(Mode::Versus, 1), 3), &[Act("pause"), Look, Act("change-seats"), Look]),
    visit("workshop", &[Act("copy-campaign-level(uint32 14)"), Look, Act("back"), Look]),
    visit("deleted levels", &[Act("deleted-levels"), Look]),
    story("question", || begun(game(Mode::Classic, 1), 3), &[Open("win.request-end-game"), Act("home")]),
    visit("preferences", &[Open("app.preferences")]),
    visit("other dialogs", &[Open("win.controls"), Open("app.shortcuts"), Open("win.reset::scores")]),
    visit("how to play", &[Open("app.help")]),
    visit("daily page, won", &[
        Record(|| vec![won(todays_board())]), Act("open-mode::daily"), Find("win.copy-todays-best"), Look,
    ]),
    story("chapter ending", || built(game(Mode::Campaign, 12)), &[
        Record(|| won_at_brisk(12)), Finish, Act("next-level"), Look, Act("back"), Look,
    ]),
    visit("challenge, with a feat", &[
        Record(|| won_at_brisk(35)), Record(|| vec![with_three_stars()]), Start(|| begun(challenged(with_three_stars()), 4)),
        Look, Finish, Look, Act("compare"), Look,
    ]),
    story("challenge, puzzle", || challenged(won(hinted(named_puzzle(24)))), &[Look, Solve, Look]),
    story("challenge, run", || begun(challenged(short_run()), 9), &[Look, Finish, Look]),
    visit("records, after some play", &[Record(|| vec![won(todays_board()), ended_after(2)]), Records]),
    story("campaign ending", || built(game(Mode::Campaign, 36)), &[
        Record(|| won_at_brisk(36)), Finish, Look, Act("next-level"), Look, Act("back"), Look, Act("back"), Look,
    ]),
    story("puzzles, all open", || named_puzzle(17), &[
        Record(|| vec![won(named_puzzle(1)), won(hinted(named_puzzle(2)))]), Act("open-mode::puzzle"), Look,
    ]),
];

const fn story(name: &'static str, game: fn() -> Game, steps: &'static [Step]) -> Story {
    Story {
        name,
        game: Some(game),
        steps,
    }
}

/// A story that starts with no game.
const fn visit(name: &'static str, steps: &'static [Step]) -> Story {
    Story {
        name,
        game: None,
        steps,
    }
}

/// Slow enough for the water not to end a round while it is being looked at.
const SETTINGS: GameSettings = GameSettings {
    delay_ms: Some(120_000),
    speed: FlowSpeed::Slow,
    pace: Pace::Gentle,
    ..GameSettings::DEFAULT
};

fn id() -> u64 {
    Game::id_from(rand::random())
}

fn game(mode: Mode, level: u32) -> Game {
    let seed = if mode == Mode::Daily { 20261225 } else { 1 };
    Game::new(Setup::new(mode, seed, SETTINGS).at_level(level), id())
}

fn todays_board() -> Game {
    let today = glib::DateTime::now_local()
        .unwrap()
        .format("%Y%m%d")
        .unwrap();
    Game::new(
        Setup::new(Mode::Daily, today.parse().unwrap(), SETTINGS),
        id(),
    )
}

fn at_pace(level: u32, pace: Pace) -> Game {
    let settings = GameSettings { pace, ..SETTINGS };
    Game::new(
        Setup::new(Mode::Campaign, 1, settings).at_level(level),
        id(),
    )
}

fn easy_win() -> Game {
    built(at_pace(1, Pace::Steady))
}

/// The campaign as far as this level.
fn won_at_brisk(last: u32) -> Vec<Game> {
    (1..=last)
        .map(|level| won(at_pace(level, Pace::Brisk)))
        .collect()
}

fn won(mut game: Game) -> Game {
    planner::play(&mut game, planner::Skill::Best);
    assert!(game.round().is_passed());
    game
}

/// A race against the ghost of a friend's game.
fn challenged(theirs: Game) -> Game {
    let ghost = Challenge::of(&theirs.record()).unwrap().ghost;
    Arc::new(ghost).race(id()).unwrap()
}

/// The level has three goals, and the longest of the feats.
fn with_three_stars() -> Game {
    let on_seed = |seed| {
        won(Game::new(
            Setup::new(Mode::Campaign, seed, SETTINGS).at_level(36),
            id(),
        ))
    };
    let mut games = (1..50).map(on_seed);
    games.find(|game| game.scene().stars() == Some(3)).unwrap()
}

fn ended_after(rounds: u32) -> Game {
    let mut game = after_rounds(Mode::Classic, rounds);
    game.give_up(&mut Vec::new());
    game
}

fn short_run() -> Game {
    let mut run = begun(game(Mode::Watershed, 1), 12);
    run.give_up(&mut Vec::new());
    run
}

fn own_level() -> Game {
    with_everything("needs 100\ndelay 90 s\ntile 4 s\nstars 15000 25000")
}

fn own_puzzle() -> Game {
    with_everything("format 2\npieces ─│┌┐└┘┼↑→↓←")
}

/// A game on the largest board, with every goal.
fn with_everything(terms: &str) -> Game {
    let text = format!(
        "name Everything at Once\n{terms}\n\
         fill fixed pipes\nfill reservoirs\nfill bonus pipes\nfill pumps\n\
         +----------------+\n|>....═..R..B..P.|\n{}|...............O|\n+----------------+\n",
        "|................|\n".repeat(10)
    );
    Game::on_level(&text.parse::<Level>().unwrap(), 1, SETTINGS, id())
}

fn named_puzzle(number: u32) -> Game {
    Game::new(Setup::of_puzzle(PuzzleId::Named(number)), id())
}

/// A game on a board of the usual size that begins with these rows. Every fixed pipe is a goal.
fn on_rows(needs: u32, [first, second]: [&str; 2]) -> Game {
    let text = format!(
        "needs {needs}\ndelay 90 s\ntile 4 s\nfill fixed pipes\n\
        +----------+\n|{first}|\n|{second}|\n{}+----------+\n",
        "|..........|\n".repeat(5)
    );
    Game::on_level(&text.parse::<Level>().unwrap(), 1, SETTINGS, id())
}

fn leaking(cause: LeakCause, needs: u32, rows: [&str; 2]) -> Game {
    bound_to_leak(cause, on_rows(needs, rows))
}

fn bound_to_leak(cause: LeakCause, game: Game) -> Game {
    let leak = Leak::of(&game.round().after_fast_flow());
    assert_eq!(leak.map(|leak| leak.cause), Some(cause));
    game
}

/// A piece that would fit replaces one that does not, just as the water arrives.
fn replaced_too_late() -> Game {
    let mut game = on_rows(9, [">═══......", ".........."]);
    let (open_end, events) = (Pos::new(4, 0), &mut Vec::new());
    let next_fits = |game: &Game| {
        let piece = game.next_piece_of(Seat::First).unwrap();
        piece.exit(Side::Left).is_some()
    };
    let mut spare_cells = (0..10).map(|column| Pos::new(column, 6));
    let mut park_while = |game: &mut Game, fits| {
        while next_fits(game) == fits {
            game.apply(Command::Place(spare_cells.next().unwrap()), &mut Vec::new());
        }
    };
    park_while(&mut game, true);
    game.apply(Command::Place(open_end), events);
    park_while(&mut game, false);
    game.advance(game.round().time_left().unwrap() - 100, events);
    game.apply(Command::Place(open_end), events);
    bound_to_leak(LeakCause::UnfinishedReplacement, game)
}

/// The first player lays each piece at the open end, wherever it may lead, under the rules of release 0.2.0.
fn steered_into_a_wall() -> Game {
    let mut record = game(Mode::Versus, 1).record();
    record.rounds[0].terms.full_length = None;
    record.rounds[0].rules = &spillway::internals::game::versus::RULES_WITH_FORFEITS;
    let mut game = record.restore().unwrap();
    while let Some(open_end) = game.round().cell_to_build_on() {
        assert_eq!(game.phase(), Phase::Playing);
        lay(&mut game, Seat::First, open_end);
    }
    assert_eq!(game.round().at_fault(), Some(Seat::First));
    game
}

/// The rivals take turns until their pipe is long, and each has several lines in the tally.
fn raced() -> Game {
    let mut game = game(Mode::Versus, 1);
    let mut seat = Seat::First;
    while game.round().joined() < 15 {
        let Some((_, Command::Place(pos))) = planner::hint(&game.scene().for_seat(seat)) else {
            panic!("there is no move");
        };
        lay(&mut game, seat, pos);
        seat = seat.other();
    }
    game
}

fn after_rounds(mode: Mode, rounds: u32) -> Game {
    let mut game = game(mode, 1);
    for _ in 0..rounds {
        planner::play_round(&mut game, planner::Skill::Best);
        assert_eq!(game.phase(), Phase::BetweenRounds);
        game.next_round();
    }
    game
}

fn run_at(board: u32) -> Game {
    run_with_tools(board, SETTINGS)
}

/// With at most so many of the built-in player's pieces laid, in next to no time.
fn begun(mut game: Game, pieces: usize) -> Game {
    for _ in 0..pieces {
        let Some((seat, Command::Place(pos))) = planner::hint(&game.scene()) else {
            break;
        };
        lay(&mut game, seat, pos);
    }
    game
}

/// Waits for the piece to be in place, if it replaces another.
fn lay(game: &mut Game, seat: Seat, pos: Pos) {
    let events = &mut Vec::new();
    game.apply_as(seat, Command::Place(pos), events);
    let wait = game.round().replacement().map_or(1, |(_, left)| left);
    game.advance(wait, events);
}

fn built(game: Game) -> Game {
    let game = begun(game, 200);
    assert!(game.round().wins_as_it_lies());
    game
}

fn flowing(mut game: Game) -> Game {
    game.advance(game.round().countdown().unwrap(), &mut Vec::new());
    game
}

fn hinted(mut game: Game) -> Game {
    game.mark_hinted();
    game
}

/// The second player has asked for fast flow.
fn agreed(mut game: Game) -> Game {
    game.apply_as(Seat::Second, Command::FastFlow, &mut Vec::new());
    game
}
