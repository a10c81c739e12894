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

pub fn ways_on(scene: &Scene) -> (MainWay, Vec<OtherWay>) {
    let other = |icon, name, action| OtherWay { icon, name, action };
    let next = (gettext("_Next Level"), "win.next-level");
    let retry = (gettext("_Try Again"), "win.retry");
    let again = other("view-refresh-symbolic", gettext("Play Again"), "win.retry");
    let watch = other(
        "media-playback-start-symbolic",
        gettext("Watch Replay"),
        "win.watch-round",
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
        _ if scene.phase == Phase::LevelWon => (next, None),
        (Purpose::Lesson(_) | Purpose::Practice, _) => (retry, None),
        (Purpose::Record, GameKind::Classic { .. } | GameKind::Arcade { .. }) => (
            (gettext("_Play Again"), "win.retry"),
            Some(other(
                "document-save-symbolic",
                gettext("Export Replay"),
                "win.export",
            )),
        ),
        (Purpose::Record, GameKind::Campaign { level, .. }) => match passed {
            true if level == campaign::LAST_LEVEL => {
                ((gettext("Level _Map"), "win.back"), Some(again))
            }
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
