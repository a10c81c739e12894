//! The pages between levels: a chapter's opening, its reward, and the end of the campaign.

use adw::prelude::*;

use crate::game::{Scenery, campaign};
use crate::i18n::{fill, gettext, number};
use crate::paint::Pen;
use crate::storage::Progress;
use crate::ui::board::illustration::{chapter_picture, flowing};
use crate::ui::simple_page::SimplePage;
use crate::ui::{paragraph, theme};
use crate::words;

#[rustfmt::skip]
const FINALE: &[&str] = &["#┌┐┌B┐┌┐#.",
                          ">┼┘R#└┼┼P┐",
                          "#└─┘..└┘O┘"];

/// Shows what the chapter brings in, at work.
pub fn opening(chapter: u32) -> SimplePage {
    let (title, lesson) = words::chapter(chapter);
    let heading = fill(
        gettext("Chapter {number}"),
        &[("number", &number(chapter + 1))],
    );
    let page = SimplePage::new(&words::mode_name(crate::game::Mode::Campaign));
    page.add(&paragraph(&heading, "dim-label"));
    page.add(&paragraph(&title, "title-1"));
    page.add(&flowing(
        chapter_picture(chapter).0,
        Scenery::of_chapter(chapter),
    ));
    page.add(&paragraph(&lesson, "title-4"));
    let first_level = campaign::levels_of(chapter).start().to_variant();
    page.add_main_button(
        &gettext("_Play"),
        "win.start-level",
        Some(&first_level),
        &words::sentences([title, lesson]),
    );
    page
}

/// Gives the chapter's medal. After the last chapter it shows them all, and ends the campaign.
pub fn reward(chapter: u32, progress: &Progress) -> SimplePage {
    let is_last = chapter + 1 == campaign::CHAPTERS;
    let (title, chapters) = match is_last {
        true => (gettext("Campaign Complete"), 0..=chapter),
        false => (
            fill(
                gettext("Chapter {number} Complete"),
                &[("number", &number(chapter + 1))],
            ),
            chapter..=chapter,
        ),
    };
    let medals = gtk::Box::builder().halign(gtk::Align::Center).build();
    for chapter in chapters.clone() {
        medals.append(&medal(
            chapter,
            progress.medal(chapter).unwrap_or(1),
            if is_last { 54 } else { 150 },
        ));
    }
    let stars = chapters
        .clone()
        .map(|chapter| progress.chapter_stars(chapter))
        .sum();
    let stars = words::stars_of(
        stars,
        chapters.count() as u32 * campaign::LEVELS_PER_CHAPTER,
    );
    let ending = words::chapter_ending(chapter);

    let page = SimplePage::new(&words::mode_name(crate::game::Mode::Campaign));
    page.add(&paragraph(&title, "title-1"));
    if is_last {
        page.add(&flowing(FINALE, Scenery::Waterworks));
    }
    page.add(&medals);
    page.add(&paragraph(&stars, "title-3"));
    page.add(&paragraph(&ending, "body"));
    page.add(&paragraph(
        &gettext("A chapter’s medal turns silver at 12 stars, and gold at 18"),
        "dim-label",
    ));
    let spoken = words::sentences([title, stars, ending]);
    match is_last {
        true => page.add_main_button(
            &gettext("Level _Map"),
            "win.start",
            Some(&"campaign".to_variant()),
            &spoken,
        ),
        false => {
            let next = campaign::levels_of(chapter + 1).start().to_variant();
            page.add_main_button(
                &gettext("_Next Chapter"),
                "win.open-level",
                Some(&next),
                &spoken,
            );
        }
    }
    page
}

pub fn medal(chapter: u32, rank: u32, size: i32) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .content_width(size)
        .content_height(size)
        .valign(gtk::Align::Center)
        .build();
    area.set_draw_func(move |_, cr, _, _| {
        let palette = theme::palette().in_scenery(Scenery::of_chapter(chapter));
        let pen = Pen::new(cr, &palette);
        pen.at((0.0, 0.0), size.into(), || pen.medal(rank));
    });
    theme::watch(&area, WidgetExt::queue_draw);
    area
}
