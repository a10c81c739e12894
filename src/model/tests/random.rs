//! Random controls, navigation and steps of the clock.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;

use super::work::{Work, listed_scores};
use super::*;
use crate::game::tests::seeded;
use crate::game::{Draft, Phase, Side};
use crate::storage::Section;
use crate::storage::tests::levels::{named, write_by_hand};

/// Those that go to another page or start a game.
const NAVIGATION: &[&str] = &[
    "back",
    "home",
    "continue",
    "lesson",
    "skip-lesson",
    "my-levels",
    "new-level",
    "open-mode::campaign",
    "open-mode::daily",
    "open-mode::versus",
    "open-mode::puzzle",
    "play-puzzle(uint32 1)",
    "play-dealt-puzzle::small",
    "deal-puzzle::small",
    "new-puzzle",
    "start::classic",
    "start::arcade",
    "start::daily",
    "start::marathon",
    "start::watershed",
    "open-mode::watershed",
    "continue-mode::watershed",
    "play-week",
    "start::together",
    "start::versus",
    "continue-mode::arcade",
    "continue-mode::daily",
    "open-level(uint32 1)",
    "open-level(uint32 7)",
    "start-level(uint32 6)",
    "start-level(uint32 99)",
    "play-day(uint64 20261201)",
    "edit-level('7')",
    "play-own-level('7')",
    "delete-levels(['7'])",
    "copy-campaign-level(uint32 2)",
    "deleted-levels",
    "restore-levels(['7'])",
    "erase-levels(['7'])",
    "undo-reset::campaign",
    "undo-reset::scores",
    "reset::campaign",
    "reset::scores",
];

/// Those that do something to the game or replay in view.
const IN_VIEW: &[&str] = &[
    "back",
    "pause",
    "fast-flow",
    "request-fast-flow",
    "restart",
    "end-game",
    "request-end-game",
    "bring-back",
    "start-countdown",
    "change-queue",
    "choose-queue(uint32 5)",
    "go-to-open-end",
    "place((uint32 99, uint32 1))",
    "hint",
    "next-level",
    "retry",
    "retry-gentler",
    "skip-level",
    "rewind",
    "play-for-real",
    "next-piece",
    "take-back",
    "undo",
    "redo",
    "pocket",
    "turn-piece",
    "explain",
    "pick-to-explain",
    "review-run",
    "watch-round",
    "play-from-here",
    "play-these-pieces",
    "step-back",
    "step-forward",
    "seek(uint64 9000)",
    "replay-speed(uint32 16)",
    "name-score((uint64 1, 'A'))",
];

const CONTROLS: &[Control] = &[
    Control::Step(Side::Left),
    Control::Step(Side::Down),
    Control::Jump(Side::Right),
    Control::OpenEnd,
    Control::Place,
    Control::Place,
    Control::FastFlow,
];

#[derive(Debug, Clone)]
enum Step {
    Action(&'static str),
    /// Of the actions on what is in view that are enabled, the one of this number.
    EnabledAction(prop::sample::Index),
    Control(Seat, Control),
    LayPiece,
    /// Answers the offer of a run, if it is at one.
    Choose(prop::sample::Index),
    Wait(i64),
    NewGame,
    /// Tries out the level in the editor.
    Test,
    /// Changes the level in the editor.
    Edit(fn(&mut Draft)),
    /// Takes in a level of this name, which needs so many pieces.
    Receive(&'static str, u32),
    Confirm,
    Menu(bool),
    Prefer(&'static str, glib::Variant),
    WatchFromAFile,
    Sync,
}

fn any_step() -> impl Strategy<Value = Step> {
    let preferences = vec![
        ("untimed", true.into()),
        ("untimed", false.into()),
        ("delay", 0.into()),
        ("queue-length", 1.into()),
        ("second-player", "beginner".into()),
    ];
    let edits: Vec<fn(&mut Draft)> = vec![
        Draft::switch_supply,
        |draft| draft.resize(9 - draft.level().board.columns(), 3),
        Draft::undo,
    ];
    prop_oneof![
        5 => select(NAVIGATION).prop_map(Step::Action),
        1 => select(IN_VIEW).prop_map(Step::Action),
        10 => any::<prop::sample::Index>().prop_map(Step::EnabledAction),
        4 => (select(&Seat::BOTH), select(CONTROLS)).prop_map(|(seat, control)| Step::Control(seat, control)),
        5 => Just(Step::LayPiece),
        3 => any::<prop::sample::Index>().prop_map(Step::Choose),
        4 => select(&[1, 700, 5000, 60_000]).prop_map(Step::Wait),
        1 => Just(Step::NewGame),
        1 => Just(Step::Test),
        2 => select(edits).prop_map(Step::Edit),
        1 => (select(&["first", "second"]), 1..3_u32).prop_map(|(name, needs)| Step::Receive(name, needs)),
        3 => Just(Step::Confirm),
        1 => prop::bool::weighted(0.2).prop_map(Step::Menu),
        1 => select(preferences).prop_map(|(key, value)| Step::Prefer(key, value)),
        1 => Just(Step::WatchFromAFile),
        1 => Just(Step::Sync),
    ]
}

/// Gives the question that the step said yes to.
fn take(app: &App, step: Step) -> Option<Question> {
    match step {
        Step::Action(action) => _ = app.try_action(action),
        Step::EnabledAction(index) => {
            let is_enabled = |action: &&&str| {
                app.actions
                    .is_action_enabled(action.split('(').next().unwrap())
            };
            let enabled = Vec::from_iter(IN_VIEW.iter().filter(is_enabled));
            app.act(enabled[index.index(enabled.len())]);
        }
        Step::Control(seat, control) => app.players.apply(seat, control),
        Step::LayPiece => app.lay_a_piece(),
        Step::Choose(index) => {
            if let Some(game) = app
                .session
                .read(Game::clone)
                .filter(|it| !it.offers().is_empty())
            {
                let (taken, dropped) = index.get(&game.choices()).ids();
                app.act("next-level");
                after_round::choose_upgrade(app, taken, dropped.unwrap_or_default());
            }
        }
        Step::Wait(ms) => app.clock.pass(ms),
        Step::NewGame => app.launcher.request_new_game(),
        Step::Test => {
            app.act("edit-level('7')");
            app.launcher.test_own_level("7");
        }
        Step::Edit(change) => {
            app.act("edit-level('7')");
            if app.screen() == Screen::Editor("7".into()) {
                app.change_draft("7", change);
            }
        }
        Step::Receive(name, needs) => {
            let mut level = named(name);
            level.terms.needs = needs;
            app.receive_levels(vec![level]);
        }
        Step::Confirm => return app.question.take().inspect(|it| it.clone().confirm(app)),
        Step::Menu(is_open) => app.session.set_pause_reason(Pause::Menu, is_open),
        Step::Prefer(key, value) => app.preferences.remember(key, value),
        Step::WatchFromAFile => {
            _ = app
                .session
                .record()
                .map(|record| app.launcher.watch_replay(record))
        }
        Step::Sync => app.settle(),
    }
    None
}

fn check_that_screen_and_session_agree(app: &App) {
    let game = app.session.read(Game::clone);
    let expected = match &game {
        Some(game) if game.is_practice() => Some(Screen::Practice),
        Some(game) => Some(Screen::Game(game.mode())),
        None => app.session.read_replay(|_| Screen::Replay),
    };
    assert_eq!(Some(app.screen()).filter(Screen::shows_session), expected);
    if let Some(game) = game.filter(|game| game.phase() == Phase::GameOver && game.is_scored()) {
        let saved = app.profile.saved_game(game.mode());
        assert_ne!(
            saved.map(|saved| saved.id()),
            Some(game.id()),
            "a finished game can be continued"
        );
    }
}

fn live(computer: &Computer, steps: Vec<Step>) {
    unlock_level(computer, 7);
    write_by_hand(computer.home(), "7", &named("first").to_string());
    let app = computer.launch();
    let finishes = Rc::new(RefCell::new(BTreeMap::new()));
    let counting = finishes.clone();
    app.connect_finished(move |game| {
        if game.is_scored() {
            *counting.borrow_mut().entry(game.id()).or_insert(0) += 1;
        }
    });

    let mut cleared = BTreeSet::new();
    let mut work = Work::follow(&app);
    for step in steps {
        let before = listed_scores(&app);
        let confirmed = take(&app, step);
        if let Some(Question::Reset(Section::Scores)) = confirmed {
            cleared.extend(before);
        }
        if let Some(Notice::ResetUndone(Section::Scores)) = app.notice.take() {
            cleared.clear();
        }
        app.finish_background_work();
        work.check(&app, confirmed.as_ref());
        check_that_screen_and_session_agree(&app);
        assert!(
            cleared.is_disjoint(&listed_scores(&app)),
            "a cleared score is back"
        );
    }

    for _ in 1..app.navigator.screens().len() {
        app.act("back");
        work.check(&app, None);
        check_that_screen_and_session_agree(&app);
    }
    assert_eq!(app.screen(), Screen::Start);
    assert!(
        finishes.borrow().values().all(|count| *count == 1),
        "{finishes:?}"
    );

    let recorded = app.profile.results_recorded();
    assert_eq!(
        BTreeSet::from_iter(&recorded).len(),
        recorded.len(),
        "a result was recorded twice"
    );
    let listed = listed_scores(&app);
    app.quit();
    let app = computer.launch();
    assert_eq!(listed_scores(&app), listed);
    work.check_that_all_comes_back(&app);
    app.quit();
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nothing_panics_back_leads_home_no_slip_loses_work_and_no_result_is_recorded_twice(steps in prop::collection::vec(any_step(), 0..120)) {
        on_a_computer(|computer| live(computer, steps));
    }
}
