//! The feat of a level.

use crate::game::{Check, Feat, FeatKind};
use crate::i18n::{counted, gettext, ngettext, pgettext};

pub fn feat_caption() -> String {
    // Translators: one more thing to do on a level, beyond winning it. Keep it short.
    gettext("Feat")
}

pub fn feat_done() -> String {
    gettext("Feat done")
}

pub fn feat(feat: Feat) -> String {
    let count = feat.number();
    let template = match feat.kind() {
        // Translators: each of these is a feat: one more thing to do on a level, beyond winning it.
        FeatKind::NoLoosePieces => gettext("Leave no loose piece"),
        FeatKind::NoReplacing => gettext("Replace no piece"),
        FeatKind::Crossings => ngettext("Make {count} crossing", "Make {count} crossings", count),
        FeatKind::LongPipe => ngettext("Join {count} piece", "Join {count} pieces", count),
        FeatKind::ShortPipe => ngettext(
            "Join no more than {count} piece",
            "Join no more than {count} pieces",
            count,
        ),
        FeatKind::StraightRun => ngettext(
            "Run straight through {count} cell",
            "Run straight through {count} cells",
            count,
        ),
        FeatKind::OneWayPipes => ngettext(
            "Use {count} one-way pipe",
            "Use {count} one-way pipes",
            count,
        ),
        FeatKind::Gaps => ngettext("Go through {count} gap", "Go through {count} gaps", count),
        FeatKind::EveryEdge => gettext("Reach all four edges"),
        FeatKind::NoEdge => gettext("Keep the pipe off the edges"),
        FeatKind::Fill(goal) => super::goal(goal),
        FeatKind::ReservoirsFirst => gettext("Fill every reservoir before any pump"),
        FeatKind::BonusPipesFirst => gettext("Fill every bonus pipe before any reservoir"),
    };
    counted(template, count)
}

/// A feat without its number, to choose among.
pub fn feat_kind(kind: FeatKind) -> String {
    match kind {
        FeatKind::Crossings => super::crossings_caption(),
        // Translators: these are kinds of feat, whose number is chosen next.
        FeatKind::LongPipe => pgettext("feat", "A long pipe"),
        FeatKind::ShortPipe => pgettext("feat", "A short pipe"),
        FeatKind::StraightRun => pgettext("feat", "A straight run"),
        FeatKind::OneWayPipes => gettext("One-way pipes"),
        FeatKind::Gaps => gettext("Gaps in the edge"),
        _ => feat(Feat::new(kind, 1)),
    }
}

/// As in “Feat: Make 3 crossings”.
pub fn feat_standing(wanted: Feat, is_done: bool) -> String {
    let caption = if is_done { feat_done() } else { feat_caption() };
    super::named_value(&caption, &feat(wanted))
}

pub fn feat_opened(opened: Feat) -> String {
    super::named_value(&gettext("A feat to try next"), &feat(opened))
}

pub fn feat_missed(missed: Feat) -> String {
    super::named_value(&gettext("Feat not done"), &feat(missed))
}

pub fn feat_needs_no_hints() -> String {
    gettext("A feat counts only without hints")
}

/// With how far the pipe has got.
pub fn spoken_feat(check: Check) -> String {
    super::named_value(&feat_caption(), &super::spoken_check(check))
}
