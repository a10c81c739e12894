//! A mode on the start page. It continues the mode's game in progress, or else starts one.

use adw::prelude::*;

use crate::game::{Mode, ResultKind, campaign};
use crate::i18n::gettext;
use crate::model::Model;
use crate::ui::set_icon_and_label;
use crate::words;

pub struct ModeRow {
    pub mode: Mode,
    pub row: adw::ActionRow,
    standing: gtk::Label,
    /// Leads to where the row would if there were no game in progress.
    afresh: gtk::Button,
    arrow: gtk::Image,
}

impl ModeRow {
    pub fn new(mode: Mode) -> Self {
        let row = adw::ActionRow::builder()
            .title(words::mode_name(mode))
            .activatable(true)
            .build();
        let standing = gtk::Label::builder()
            .justify(gtk::Justification::Right)
            .css_classes(["caption-heading", "numeric"])
            .build();
        let afresh = gtk::Button::builder()
            .valign(gtk::Align::Center)
            .has_frame(false)
            .visible(false)
            .build();
        let arrow = gtk::Image::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        row.set_action_target(Some(mode.id()));
        afresh.set_detailed_action_name(&format!("win.open-mode::{}", mode.id()));
        row.add_suffix(&standing);
        row.add_suffix(&afresh);
        row.add_suffix(&arrow);
        Self {
            mode,
            row,
            standing,
            afresh,
            arrow,
        }
    }

    pub fn refresh(&self, model: &Model) {
        let mode = self.mode;
        let game = model.profile.saved_game(mode);
        let (subtitle, action, icon) = match &game {
            Some(game) => (
                words::game_progress(game),
                "win.continue-mode",
                "media-playback-start-symbolic",
            ),
            None => (
                words::mode_summary(mode),
                "win.open-mode",
                "go-next-symbolic",
            ),
        };
        self.row.set_subtitle(&subtitle);
        self.row.set_action_name(Some(action));
        self.arrow.set_icon_name(Some(icon));
        self.afresh.set_visible(game.is_some());
        if game.is_some() {
            let (icon, name) = match mode.result_kind() {
                ResultKind::Stars => ("view-grid-symbolic", gettext("Level Map")),
                ResultKind::Calendar => ("x-office-calendar-symbolic", gettext("Calendar")),
                _ => ("view-refresh-symbolic", gettext("New Game")),
            };
            set_icon_and_label(&self.afresh, icon, &name);
        }

        let lines = standing_in(mode, model);
        self.standing.set_visible(!lines.is_empty());
        self.standing.set_label(&lines.join("\n"));
        let description = words::sentences([subtitle].into_iter().chain(lines));
        self.row
            .reset_relation(gtk::AccessibleRelation::DescribedBy);
        self.row
            .update_property(&[gtk::accessible::Property::Description(&description)]);
    }
}

/// How the player stands in a mode: the best score, the stars or the streak.
fn standing_in(mode: Mode, model: &Model) -> Vec<String> {
    let progress = model.profile.progress();
    let best = model
        .profile
        .best(model.launcher.fresh_setup(mode))
        .map(words::best_score);
    let lines = match mode.result_kind() {
        ResultKind::Stars => {
            let stars = (0..campaign::CHAPTERS)
                .map(|chapter| progress.chapter_stars(chapter))
                .sum();
            [(stars > 0).then(|| words::star_count(stars)), None]
        }
        ResultKind::Calendar => {
            let days = progress.streak(model.today.get());
            [best, (days > 0).then(|| words::streak(days))]
        }
        _ => [best, None],
    };
    lines.into_iter().flatten().collect()
}
