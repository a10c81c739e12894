//! What the result card offers to do next.

use crate::game::lesson::Part;
use crate::game::{GameKind, Phase, Purpose, Scene, campaign};
use crate::i18n::gettext;

/// The main button: its label, with a mnemonic, and its action.
pub type MainWay = (String, &'static str);

/// A small button.
pub struct OtherWay {
    pub icon: &'static str,
    pub name: String,
    pub action: &'static str,
}

/// For a board that has been lost twice running: a label and an action for each easier way.
pub fn easier_ways(scene: &Scene) -> Vec<MainWay> {
    let slower = scene
        .settings
        .timed_pace()
        .filter(|_| scene.kind.follows_pace())
        .map(|pace| match pace.gentler() {
            Some(_) => gettext("Try a Gentler Pace"),
            None => gettext("Try Untimed"),
        });
    let can_skip = scene.chapter().is_some() && scene.level < campaign::LAST_LEVEL;
    let ways = [
        slower.map(|label| (label, "win.retry-gentler")),
        can_skip.then(|| (gettext("Skip This Level"), "win.skip-level")),
    ];
    ways.into_iter().flatten().collect()
}

pub fn ways_on(scene: &Scene) -> (MainWay, Vec<OtherWay>) {
    let other = |icon, name, action| OtherWay { icon, name, action };
    let next = (gettext("_Next Level"), "win.next-level");
    let retry = (gettext("_Try Again"), "win.retry");
    let again = other("view-refresh-symbolic", gettext("Play Again"), "win.retry");
    let watch = other(
        "camera-video-symbolic",
        gettext("Watch Replay"),
        "win.watch-round",
    );
    let export = other(
        "document-save-symbolic",
        gettext("Export Replay"),
        "win.export",
    );
    let passed = scene.round.is_passed();
    let (main, second) = match (scene.purpose, scene.kind) {
        (Purpose::Lesson(Part::Guided), _) if passed => {
            return ((gettext("_Race the Water"), "win.next-level"), Vec::new());
        }
        (Purpose::Lesson(Part::Race), _) if passed => {
            return (
                (gettext("_Start the Campaign"), "win.next-level"),
                Vec::new(),
            );
        }
        (_, GameKind::Versus { .. }) if scene.phase == Phase::LevelWon => {
            ((gettext("_Next Round"), "win.next-level"), None)
        }
        _ if scene.phase == Phase::LevelWon => (next, None),
        (Purpose::Lesson(_) | Purpose::Practice, _) => (retry, None),
        (Purpose::OwnLevel, _) | (_, GameKind::Workshop { .. }) => (retry, Some(export)),
        (
            Purpose::Record,
            GameKind::Classic { .. }
            | GameKind::Arcade { .. }
            | GameKind::Marathon { .. }
            | GameKind::Together { .. },
        ) => ((gettext("_Play Again"), "win.retry"), Some(export)),
        (Purpose::Record, GameKind::Versus { .. }) => {
            ((gettext("_Rematch"), "win.retry"), Some(export))
        }
        (Purpose::Record, GameKind::Campaign { .. }) => match passed {
            true if scene.kind.closes_chapter().is_some() => (
                (gettext("_Finish the Chapter"), "win.next-level"),
                Some(again),
            ),
            true => (next, Some(again)),
            false => (
                retry,
                Some(other(
                    "view-grid-symbolic",
                    gettext("Level Map"),
                    "win.back",
                )),
            ),
        },
        (Purpose::Record, GameKind::Daily(_)) => match passed {
            true => ((gettext("_Copy Result"), "win.copy-result"), Some(again)),
            false => (
                retry,
                Some(other(
                    "edit-copy-symbolic",
                    gettext("Copy Result"),
                    "win.copy-result",
                )),
            ),
        },
    };
    (main, [watch].into_iter().chain(second).collect())
}
