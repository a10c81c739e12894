//! What the result card offers to do next.

use crate::game::{Phase, ResultKind, Scene, campaign, lesson};
use crate::i18n::gettext;

/// A button with words.
pub struct TextAction {
    pub label: String,
    pub action: &'static str,
}

/// A button with an icon.
pub struct IconAction {
    pub icon: &'static str,
    pub name: String,
    pub action: &'static str,
}

/// The main button. Its label has a mnemonic.
pub fn main_action(scene: &Scene) -> TextAction {
    let next = |label| TextAction {
        label,
        action: "win.next-level",
    };
    let retry = |label| TextAction {
        label,
        action: "win.retry",
    };
    let passed = scene.round.is_passed();
    let closes_chapter = scene
        .setup
        .campaign_level()
        .and_then(campaign::chapter_closed_by)
        .is_some();
    match (scene.setup.mode.result_kind(), scene.setup.lesson_level()) {
        (ResultKind::Match, _) if scene.phase == Phase::RoundWon => next(gettext("_Next Round")),
        _ if scene.phase == Phase::RoundWon => next(gettext("_Next Level")),
        _ if scene.is_practice => retry(gettext("_Try Again")),
        (_, Some(lesson::GUIDED)) if passed => next(gettext("_Race the Water")),
        (_, Some(_)) if passed => next(gettext("_Start the Campaign")),
        (ResultKind::HighScores, _) => retry(gettext("_Play Again")),
        (ResultKind::Match, _) => retry(gettext("_Rematch")),
        (ResultKind::Stars, _) if passed && closes_chapter => next(gettext("_Finish the Chapter")),
        (ResultKind::Stars, _) if passed => next(gettext("_Next Level")),
        (ResultKind::Calendar, _) if passed => TextAction {
            label: gettext("_Copy Result"),
            action: "win.copy-result",
        },
        _ => retry(gettext("_Try Again")),
    }
}

/// The small buttons beside the main one.
pub fn other_actions(scene: &Scene) -> Vec<IconAction> {
    let button = |icon, name, action| IconAction { icon, name, action };
    let passed = scene.round.is_passed();
    let watch = button(
        "camera-video-symbolic",
        gettext("Watch Replay"),
        "win.watch-round",
    );
    let second = match scene.setup.mode.result_kind() {
        ResultKind::Nothing if passed => return Vec::new(),
        ResultKind::Nothing => return vec![watch],
        _ if scene.phase == Phase::RoundWon || scene.is_practice => return vec![watch],
        ResultKind::Stars | ResultKind::Calendar if passed => {
            button("view-refresh-symbolic", gettext("Play Again"), "win.retry")
        }
        ResultKind::Stars => button("view-grid-symbolic", gettext("Level Map"), "win.back"),
        ResultKind::Calendar => button(
            "edit-copy-symbolic",
            gettext("Copy Result"),
            "win.copy-result",
        ),
        ResultKind::HighScores | ResultKind::Match | ResultKind::OwnLevel => button(
            "document-save-symbolic",
            gettext("Export Replay"),
            "win.export",
        ),
    };
    vec![watch, second]
}

/// The easier ways to offer for a board that has been lost twice running.
pub fn easier_actions(scene: &Scene) -> Vec<TextAction> {
    let setup = scene.setup;
    let pace = setup
        .settings
        .timed_pace()
        .filter(|_| setup.mode.follows_pace());
    let slower = pace.map(|pace| TextAction {
        label: match pace.gentler() {
            Some(_) => gettext("Try a Gentler Pace"),
            None => gettext("Try Untimed"),
        },
        action: "win.retry-gentler",
    });
    let skippable = setup
        .campaign_level()
        .filter(|level| *level < campaign::LAST_LEVEL);
    let skip = skippable.map(|_| TextAction {
        label: gettext("Skip This Level"),
        action: "win.skip-level",
    });
    slower.into_iter().chain(skip).collect()
}
