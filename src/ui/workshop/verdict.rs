//! What the check says of a draft.

use gtk::prelude::*;

use crate::game::planner::Trials;
use crate::game::{Level, Obstacle};
use crate::i18n::gettext;
use crate::ui::{paragraph, set_accessible_name, set_class};
use crate::words;

pub struct Verdict {
    pub card: gtk::Box,
    pub show_route: gtk::ToggleButton,
    heading: gtk::Label,
    details: gtk::Label,
    suggestion: gtk::Label,
}

impl Verdict {
    pub fn new() -> Self {
        let card = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Group)
            .orientation(gtk::Orientation::Vertical)
            .spacing(6)
            .css_classes(["card", "verdict"])
            .build();
        let [heading, details, suggestion] =
            ["title-4", "body", "caption"].map(|class| paragraph("", class));
        details.set_vexpand(true);
        let show_route = gtk::ToggleButton::builder()
            .child(&paragraph(&gettext("Show a Route"), "heading"))
            .build();
        let accept = gtk::Button::builder()
            .child(&paragraph(&gettext("Use the Suggestion"), "heading"))
            .action_name("editor.accept")
            .build();
        set_accessible_name(&show_route, &gettext("Show a Route"));
        set_accessible_name(&accept, &gettext("Use the Suggestion"));
        let buttons = gtk::Box::builder().spacing(6).homogeneous(true).build();
        buttons.append(&show_route);
        buttons.append(&accept);
        for part in [
            heading.upcast_ref::<gtk::Widget>(),
            details.upcast_ref(),
            suggestion.upcast_ref(),
            buttons.upcast_ref(),
        ] {
            card.append(part);
        }
        card.set_vexpand(false);
        Self {
            card,
            show_route,
            heading,
            details,
            suggestion,
        }
    }

    pub fn show_waiting(&self) {
        self.show(&gettext("Checking…"), "", "");
    }

    pub fn show_obstacle(&self, obstacle: Obstacle) {
        self.show(
            &gettext("This level cannot be won"),
            &words::obstacle(obstacle),
            "error",
        );
    }

    pub fn show_trials(&self, trials: &Trials, suggested: &Level) {
        let ((heading, lines), is_won) = (words::verdict(trials), trials.route().is_some());
        self.show(
            &heading,
            &words::list(lines.into_iter().map(Some)),
            if is_won { "success" } else { "warning" },
        );
        self.suggestion.set_label(&words::suggestion(suggested));
    }

    pub fn spoken(&self) -> String {
        words::sentences([&self.heading, &self.details].map(|label| label.label().into()))
    }

    fn show(&self, heading: &str, details: &str, mood: &str) {
        self.heading.set_label(heading);
        self.details.set_label(details);
        self.suggestion.set_label("");
        for class in ["error", "warning", "success"] {
            set_class(&self.heading, class, class == mood);
        }
    }
}
