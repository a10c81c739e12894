//! A level on the map: its number on the pipe, and a plate with its name and stars.

use std::cell::Cell;

use gtk::prelude::*;

use crate::game::Level;
use crate::i18n::{gettext, number};
use crate::storage::Progress;
use crate::ui::star_row::StarRow;
use crate::ui::{compat, name_button, paragraph, picture, set_accessible_description, set_class};
use crate::words;

pub struct Stop {
    pub level: &'static Level,
    pub button: gtk::Button,
    pub plate: gtk::Box,
    marks: gtk::Box,
    stars: StarRow,
    brisk_mark: gtk::DrawingArea,
    /// One for a feat that is on offer, and one for a feat that is done.
    feat_marks: [gtk::DrawingArea; 2],
    pause_mark: gtk::Image,
    /// `None` until it has been shown.
    is_begun: Cell<Option<bool>>,
}

impl Stop {
    pub fn new(level: &'static Level) -> Self {
        let button = stop_button(level.number);
        let stars: StarRow = glib::Object::builder()
            .property("valign", gtk::Align::Center)
            .build();
        let brisk_mark = picture::icon(|pen| pen.brisk_mark());
        brisk_mark.add_css_class("brisk-mark");
        compat::set_tooltip(&brisk_mark, &words::won_at_brisk());
        let marks = gtk::Box::builder().halign(gtk::Align::Center).build();
        marks.append(&stars);
        marks.append(&brisk_mark);
        let feat_marks = [false, true].map(|is_done| {
            let mark = picture::icon(move |pen| pen.feat_mark(is_done));
            mark.add_css_class("feat-mark");
            let feat = level.terms.feat;
            feat.inspect(|it| compat::set_tooltip(&mark, &words::feat_standing(*it, is_done)));
            marks.append(&mark);
            mark
        });
        let pause_mark = gtk::Image::from_icon_name("media-playback-pause-symbolic");
        compat::set_tooltip(&pause_mark, &gettext("Saved Game"));
        marks.append(&pause_mark);
        let plate = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .css_classes(["plaque", "name-plate"])
            .build();
        let name = paragraph(&words::level_title(level), "caption-heading");
        name.set_wrap_mode(gtk::pango::WrapMode::Word);
        plate.append(&name);
        plate.append(&marks);
        // The button says all that the plate does.
        plate.update_state(&[gtk::accessible::State::Hidden(true)]);

        let click = gtk::GestureClick::new();
        click.connect_released(glib::clone!(
            #[weak]
            button,
            move |_, _, _, _| button.emit_clicked()
        ));
        plate.add_controller(click);
        Self {
            level,
            button,
            plate,
            marks,
            stars,
            brisk_mark,
            feat_marks,
            pause_mark,
            is_begun: Cell::default(),
        }
    }

    pub fn show_progress(&self, progress: &Progress) {
        let level = self.level.number;
        let is_open = level <= progress.frontier();
        let stars = progress.stars(level);
        let is_brisk = progress.has_won_at_brisk(level);
        set_class(&self.plate, "locked", !is_open);
        set_class(&self.button, "locked", !is_open);
        self.marks.set_visible(is_open);
        self.stars.show_at_once(stars);
        self.brisk_mark.set_visible(is_brisk);
        let (feat, is_done) = (progress.feat_on(level), progress.has_done_feat(level));
        self.feat_marks[0].set_visible(feat.is_some() && !is_done);
        self.feat_marks[1].set_visible(is_done);

        let name = [
            Some(words::level_name(level)),
            (stars > 0).then(|| words::star_count(stars)),
            Some(if is_open {
                words::best_on_level(progress.best_on_level(level))
            } else {
                words::locked_until(level - 1)
            }),
            is_brisk.then(words::won_at_brisk),
            feat.map(|feat| words::feat_standing(feat, is_done)),
        ];
        name_button(&self.button, &words::sentences(name.into_iter().flatten()));
    }

    /// Marks the level that has a game in progress.
    pub fn set_begun(&self, is_begun: bool) {
        if self.is_begun.replace(Some(is_begun)) == Some(is_begun) {
            return;
        }
        self.pause_mark.set_visible(is_begun);
        let details = [
            is_begun.then(|| gettext("In progress")),
            Some(words::level_title(self.level)),
            words::spoken_star_targets(self.level.terms),
        ];
        let details = words::sentences(details.into_iter().flatten());
        set_accessible_description(&self.button, &details);
        compat::fix_accessible_labels(self.button.upcast_ref());
    }

    pub fn set_chosen(&self, is_chosen: bool) {
        set_class(&self.plate, "chosen", is_chosen);
    }
}

/// A number that lies over a casting on the map's pipe.
pub fn stop_button(count: u32) -> gtk::Button {
    gtk::Button::builder()
        .child(&gtk::Label::new(Some(&number(count))))
        .css_classes(["stop"])
        .focus_on_click(false)
        .build()
}
