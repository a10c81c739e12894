//! A level on the map: its picture, its stars, its best result, and what the stars ask for.

use gtk::prelude::*;

use crate::game::Level;
use crate::i18n::{gettext, number};
use crate::storage::Progress;
use crate::ui::board::illustration::thumbnail;
use crate::ui::set_accessible_name;
use crate::words;

pub struct LevelCard {
    pub level: &'static Level,
    pub child: gtk::FlowBoxChild,
    stars: gtk::Label,
    best: gtk::Label,
}

impl LevelCard {
    pub fn new(level: &'static Level) -> Self {
        let label = |text: &str, classes: &[&str]| {
            gtk::Label::builder()
                .label(text)
                .css_classes(classes)
                .wrap(true)
                .max_width_chars(12)
                .justify(gtk::Justification::Center)
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build()
        };
        let title = format!("{}. {}", number(level.number), words::level_title(level));
        let targets = words::star_targets(level.terms)
            .unwrap_or_default()
            .join(" ");
        let stars = label("", &["stars"]);
        let best = label("", &["caption"]);

        let column = gtk::Box::new(gtk::Orientation::Vertical, 2);
        column.append(&thumbnail(level));
        for line in [
            &label(&title, &["caption-heading"]),
            &stars,
            &best,
            &label(&targets, &["caption", "dim-label"]),
        ] {
            column.append(line);
        }
        let child = gtk::FlowBoxChild::builder()
            .child(&column)
            .css_classes(["card", "activatable"])
            .build();
        Self {
            level,
            child,
            stars,
            best,
        }
    }

    pub fn show_progress(&self, progress: &Progress) {
        let number = self.level.number;
        let unlocked = number <= progress.frontier();
        let stars = progress.stars(number);
        let note = match progress.best_on_level(number) {
            Some(best) => words::best_attempt(best),
            None if unlocked => gettext("Not won yet"),
            None => gettext("Locked"),
        };
        self.child.set_sensitive(unlocked);
        self.stars.set_label(&words::star_row(stars));
        self.best.set_label(&note);
        let name = [
            Some(words::level_name(number)),
            (stars > 0).then(|| words::star_count(stars)),
            Some(note),
        ];
        set_accessible_name(&self.child, &words::sentences(name.into_iter().flatten()));
        let details = [words::level_title(self.level)]
            .into_iter()
            .chain(words::spoken_star_targets(self.level.terms));
        self.child
            .update_property(&[gtk::accessible::Property::Description(&words::sentences(
                details,
            ))]);
    }
}
