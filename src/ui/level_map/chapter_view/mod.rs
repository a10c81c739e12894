//! A chapter on the map: its landscape, its stretch of the pipe, its levels and its side branch of puzzles.

mod painting;

use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::Orientation::{self, Horizontal, Vertical};

use super::branch::Branch;
use super::land::zone_of;
use super::place::Place;
use super::route::{Shape, Stretch, Zone};
use super::stop::Stop;
use crate::game::campaign;
use crate::paint::{Palette, PixelGrid, Station};
use crate::storage::Progress;
use crate::ui::baked::Baked;
use crate::ui::{
    Rect, destroy_when_idle, picture, place_child, set_accessible_name, set_class, set_text,
    unparent_children,
};
use crate::words;

/// How the map is laid out in a window of some size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChapterLayout {
    pub shape: Shape,
    /// In pixels. A wider window shows more of the land.
    pub largest_cell: i32,
}

impl Default for ChapterLayout {
    fn default() -> Self {
        Self {
            shape: Shape::Narrow,
            largest_cell: 60,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "chapter_view.ui")]
    pub struct ChapterView {
        #[template_child]
        pub heading: TemplateChild<gtk::Box>,
        #[template_child]
        pub medal: TemplateChild<adw::Bin>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub stars: TemplateChild<gtk::Label>,
        /// The land and the pipe, for a width, a height and so many filled steps.
        pub still: Baked<(Palette, PixelGrid, [f64; 3])>,
        /// The water's front and the levels.
        pub moving: OnceCell<gtk::DrawingArea>,
        pub stops: OnceCell<Vec<Stop>>,
        pub branch: OnceCell<Branch>,
        pub chapter: Cell<u32>,
        pub layout: Cell<ChapterLayout>,
        pub stations: Cell<[Station; campaign::LEVELS_PER_CHAPTER as usize]>,
        /// How many of its own steps the water has filled.
        pub filled: Cell<f64>,
        pub is_near_view: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChapterView {
        const NAME: &str = "SpillwayChapterView";
        type Type = super::ChapterView;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ChapterView {
        fn dispose(&self) {
            unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for ChapterView {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: Orientation, width: i32) -> (i32, i32, i32, i32) {
            let view = self.obj();
            let length = match orientation {
                Vertical => view.cell_in(width) * view.stretch().rows as i32,
                _ => 0,
            };
            (length, length, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            (self.moving.get()).inspect(|it| place_child(*it, Rect::new(0, 0, width, height)));
            self.obj().place_words();
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            if self.is_near_view.get() {
                snapshot.append_node(self.obj().still_picture());
            }
            self.parent_snapshot(snapshot);
        }

        fn unmap(&self) {
            self.still.forget();
            self.parent_unmap();
        }
    }
}

glib::wrapper! {
    pub struct ChapterView(ObjectSubclass<imp::ChapterView>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ChapterView {
    /// Of a chapter that is counted from 0.
    pub fn new(chapter: u32) -> Self {
        let view: Self = glib::Object::new();
        let imp = view.imp();
        imp.chapter.set(chapter);
        let (title, _) = words::chapter(chapter);
        set_text(&imp.title, &title);
        imp.moving.get_or_init(|| view.add_stations());
        let levels = campaign::levels_of(chapter).filter_map(campaign::level);
        for stop in imp.stops.get_or_init(|| levels.map(Stop::new).collect()) {
            stop.button.set_parent(&view);
            stop.plate.set_parent(&view);
        }
        let branch = imp.branch.get_or_init(|| Branch::new(chapter));
        branch
            .stops
            .iter()
            .for_each(|(_, button)| button.set_parent(&view));
        for mark in &branch.marks {
            mark.widget.set_can_target(false);
            mark.widget.set_valign(gtk::Align::Fill);
            mark.widget.set_parent(&view);
        }
        branch.plate.set_parent(&view);
        view.set_layout(ChapterLayout::default());
        view
    }

    /// The button of each level, and then of each puzzle.
    pub fn buttons(&self) -> impl Iterator<Item = (Place, &gtk::Button)> {
        let levels = self
            .stops()
            .iter()
            .map(|stop| (Place::Level(stop.level.number), &stop.button));
        let puzzles = self.branch().stops.iter();
        levels.chain(puzzles.map(|(number, button)| (Place::Puzzle(*number), button)))
    }

    fn branch(&self) -> &Branch {
        self.imp().branch.get().expect("set when the view is made")
    }

    pub fn stops(&self) -> &[Stop] {
        self.imp().stops.get().map_or(&[], Vec::as_slice)
    }

    pub fn set_layout(&self, layout: ChapterLayout) {
        self.imp().layout.set(layout);
        set_class(self, "narrow-map", layout.shape == Shape::Narrow);
        self.branch()
            .plate
            .set_visible(layout.shape.branch_zone().is_some());
        self.queue_resize();
        self.repaint();
    }

    pub fn show_progress(&self, progress: &Progress) {
        let imp = self.imp();
        let chapter = imp.chapter.get();
        let stars = words::stars_of(
            progress.chapter_stars(chapter),
            campaign::LEVELS_PER_CHAPTER,
        );
        set_text(&imp.stars, &stars);
        let name = [
            Some(words::chapter(chapter).0),
            Some(stars),
            progress.medal(chapter).map(words::medal),
        ];
        set_accessible_name(self, &words::sentences(name.into_iter().flatten()));
        let medal = progress
            .medal(chapter)
            .map(|rank| picture::medal(chapter, rank));
        imp.medal.set_visible(medal.is_some());
        if let Some(before) = imp.medal.child() {
            destroy_when_idle(before);
        }
        imp.medal.set_child(medal.as_ref());

        let first = *campaign::levels_of(chapter).start();
        imp.stations
            .set(std::array::from_fn(|index| match first + index as u32 {
                level if progress.stars(level) > 0 => Station::Won,
                level if level <= progress.frontier() => Station::Open,
                _ => Station::Locked,
            }));
        self.stops()
            .iter()
            .for_each(|stop| stop.show_progress(progress));
        self.branch().show_progress(progress);
        self.repaint();
    }

    /// `filled` counts the steps from the source.
    pub fn show_water(&self, filled: f64) {
        let stretch = self.stretch();
        let own = (filled - stretch.start as f64).clamp(0.0, stretch.steps.len() as f64);
        if self.imp().filled.replace(own) != own {
            self.imp().moving.get().inspect(|it| it.queue_draw());
        }
    }

    /// A chapter's picture takes megabytes. A far one is left blank.
    pub fn set_near_view(&self, is_near: bool) {
        if self.imp().is_near_view.replace(is_near) != is_near {
            self.repaint();
        }
    }

    fn repaint(&self) {
        self.imp().still.forget();
        self.imp().moving.get().inspect(|it| it.queue_draw());
    }

    fn shape(&self) -> Shape {
        self.imp().layout.get().shape
    }

    fn stretch(&self) -> &'static Stretch {
        &self.shape().route().chapters[self.imp().chapter.get() as usize]
    }

    fn branch_pipe(&self) -> &'static Stretch {
        &self.shape().route().branches[self.imp().chapter.get() as usize]
    }

    /// The size of a cell in so many pixels of width, or the least if that is not known.
    fn cell_in(&self, width: i32) -> i32 {
        (width / self.shape().route().columns as i32).clamp(1, self.imp().layout.get().largest_cell)
    }

    /// The size of a cell, and the width of the land on either side of the drawing.
    fn cell_and_margin(&self) -> (i32, i32) {
        let cell = self.cell_in(self.width());
        (
            cell,
            (self.width() - cell * self.shape().route().columns as i32) / 2,
        )
    }

    fn rect_of(&self, (columns, rows): Zone) -> Rect {
        let (cell, margin) = self.cell_and_margin();
        let [x, y, width, height] =
            [columns.start, rows.start, columns.len(), rows.len()].map(|cells| cell * cells as i32);
        Rect::new(margin + x, y, width, height)
    }

    fn place_words(&self) {
        let shape = self.shape();
        let place =
            |child: &gtk::Widget, rect: Rect| place_child(child, rect.in_reading_order(self));
        // At its natural size, in the zone's first corner.
        let fitted = |child: &gtk::Box, zone: Rect| {
            let (least, natural, ..) = child.measure(Horizontal, -1);
            let width = natural.min(zone.width).max(least);
            Rect::new(zone.x, zone.y, width, child.measure(Vertical, width).1)
        };
        let heading = &*self.imp().heading;
        place(
            heading.upcast_ref(),
            fitted(heading, self.rect_of(shape.heading_zone())),
        );
        for ((_, button), pos) in self.branch().stops.iter().zip(self.branch_pipe().places()) {
            place(button.upcast_ref(), self.rect_of(zone_of(pos)));
        }
        for (mark, pos) in self.branch().marks.iter().zip(self.branch_pipe().places()) {
            place(
                mark.widget.upcast_ref(),
                corner_of(self.rect_of(zone_of(pos))),
            );
        }
        if let Some(zone) = shape.branch_zone().map(|zone| self.rect_of(zone)) {
            let mut plate = fitted(&self.branch().plate, zone);
            plate.y += (zone.height - plate.height) / 2;
            place(self.branch().plate.upcast_ref(), plate);
        }
        for (stop, pos) in self.stops().iter().zip(self.stretch().places()) {
            place(stop.button.upcast_ref(), self.rect_of(zone_of(pos)));
            let zone = self.rect_of(shape.name_zone(pos));
            let mut plate = fitted(&stop.plate, zone);
            match shape {
                Shape::Wide => plate.x += (zone.width - plate.width) / 2,
                Shape::Narrow => plate.y += (zone.height - plate.height) / 2,
            }
            place(stop.plate.upcast_ref(), plate);
        }
    }
}

/// The room for a mark, which reaches a little out of its cell.
fn corner_of(cell: Rect) -> Rect {
    let side = cell.width / 2;
    Rect::new(cell.x + side * 6 / 5, cell.y - side / 3, side, side)
}
