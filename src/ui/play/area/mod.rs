//! The board with the queue beside it, or with the result once the round is over.

mod drag;
mod layout;

use std::cell::OnceCell;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use self::drag::PieceDrag;
use self::layout::{Arrangement, Rect};
use super::queue::Queue;
use super::result_panel::ResultPanel;
use crate::game::{Event, Phase};
use crate::model::Update;
use crate::ui::board::BoardView;
use crate::ui::picture_layer::PictureLayer;
use crate::ui::place_child;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "play_area.ui")]
    pub struct PlayArea {
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub queue: TemplateChild<Queue>,
        #[template_child]
        pub result: TemplateChild<ResultPanel>,
        /// Shows the piece that is being dragged.
        #[template_child]
        pub hand: TemplateChild<PictureLayer>,
        pub drag: OnceCell<Rc<PieceDrag>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PlayArea {
        const NAME: &str = "SpillwayPlayArea";
        type Type = super::PlayArea;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PlayArea {
        fn constructed(&self) {
            self.parent_constructed();
            self.drag.get_or_init(|| {
                PieceDrag::attach(&*self.obj(), &self.board, &self.queue, &self.hand)
            });
        }

        fn dispose(&self) {
            self.dispose_template();
        }
    }

    impl WidgetImpl for PlayArea {
        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            self.obj().lay_out(width, height);
        }
    }
}

glib::wrapper! {
    pub struct PlayArea(ObjectSubclass<imp::PlayArea>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PlayArea {
    pub fn board(&self) -> &BoardView {
        &self.imp().board
    }

    pub fn result(&self) -> &ResultPanel {
        &self.imp().result
    }

    /// Ends a drag, and says whether there was one.
    pub fn put_back(&self) -> bool {
        self.imp().drag.get().is_some_and(|drag| drag.put_back())
    }

    pub fn update(&self, update: &Update) {
        let imp = self.imp();
        let playing = update.scene.phase == Phase::Playing;
        let placed = (update.events.iter()).any(|event| matches!(event, Event::Placed { .. }));
        let drag_ends = placed || update.new_board || update.paused || !playing;
        imp.queue.update(update, drag_ends);
        if drag_ends {
            self.put_back();
        }
        imp.queue.set_visible(playing);
        imp.queue.set_can_target(update.watching.is_none());
        imp.result.update(update);
    }

    fn lay_out(&self, width: i32, height: i32) {
        let imp = self.imp();
        let tall = height > width;
        imp.queue.set_upright(!tall);
        let grid = imp.board.grid_size();
        let layout = Arrangement::new(width, height, grid, imp.queue.rack());
        let layout = match imp.result.is_visible() {
            true => {
                let least_width = imp.result.measure(gtk::Orientation::Horizontal, -1).0;
                layout.with_result(least_width, |width| imp.result.heights(width))
            }
            false => layout,
        };

        let mirrored = self.direction() == gtk::TextDirection::Rtl;
        let place = |child: &gtk::Widget, area: Rect| {
            let x = if mirrored {
                width - area.x - area.width
            } else {
                area.x
            };
            place_child(child, x, area.y, area.width, area.height);
        };
        place(imp.board.upcast_ref(), layout.board);
        imp.board.align_to_pixels();
        place(imp.queue.upcast_ref(), layout.side);
        place(imp.result.upcast_ref(), layout.side);
        place_child(&*imp.hand, 0, 0, width, height);
    }
}
