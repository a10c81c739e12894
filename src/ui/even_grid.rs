//! Children of one size, in a row if they fit, and otherwise in two rows, or four.
//!
//! Those of a short last row share its whole width.

use gtk::Orientation::{self, Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{Rect, children, place_child, unparent_children};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct EvenGrid;

    #[glib::object_subclass]
    impl ObjectSubclass for EvenGrid {
        const NAME: &str = "SpillwayEvenGrid";
        type Type = super::EvenGrid;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("even-grid");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for EvenGrid {
        fn dispose(&self) {
            unparent_children(&*self.obj());
        }
    }

    impl WidgetImpl for EvenGrid {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: Orientation, width: i32) -> (i32, i32, i32, i32) {
            let grid = self.obj();
            if orientation == Horizontal {
                let (least, natural) = grid.widths();
                return (least, grid.count() * natural, -1, -1);
            }
            let (columns, rows) = grid.shape(width);
            let least_width = grid.widths().0;
            let (least, natural) = largest((0..).zip(grid.shown()).map(|(index, child)| {
                let own_width = (width / grid.row_length(index, columns)).max(least_width);
                child.measure(Vertical, if width < 0 { width } else { own_width })
            }));
            (rows * least, rows * natural, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            let grid = self.obj();
            let (columns, rows) = grid.shape(width);
            let each_height = height / rows;
            for (index, child) in (0..).zip(grid.shown()) {
                let each_width = width / grid.row_length(index, columns);
                let (x, y) = (index % columns * each_width, index / columns * each_height);
                let place = Rect::new(x, y, each_width, each_height);
                place_child(&child, place.in_reading_order(&*grid));
            }
        }
    }
}

glib::wrapper! {
    /// The room between its children is their margin in the style sheet.
    pub struct EvenGrid(ObjectSubclass<imp::EvenGrid>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl EvenGrid {
    pub fn append(&self, child: &impl IsA<gtk::Widget>) {
        child.set_parent(self);
    }

    fn shown(&self) -> impl Iterator<Item = gtk::Widget> {
        children(self.upcast_ref()).filter(WidgetExt::should_layout)
    }

    fn count(&self) -> i32 {
        self.shown().count().max(1) as i32
    }

    /// The columns and rows in `width`, or in any width if that is negative.
    fn shape(&self, width: i32) -> (i32, i32) {
        let least = self.widths().0;
        let mut columns = self.count();
        while columns > 1 && (0..columns * least).contains(&width) {
            columns = (columns + 1) / 2;
        }
        (columns, (self.count() + columns - 1) / columns)
    }

    /// How many children are in the row of the child at `index`.
    fn row_length(&self, index: i32, columns: i32) -> i32 {
        (self.count() - index / columns * columns).min(columns)
    }

    fn widths(&self) -> (i32, i32) {
        largest(self.shown().map(|child| child.measure(Horizontal, -1)))
    }
}

/// The least and the natural size that suit every one of these measurements.
fn largest(sizes: impl Iterator<Item = (i32, i32, i32, i32)>) -> (i32, i32) {
    sizes.fold((0, 0), |most, size| {
        (most.0.max(size.0), most.1.max(size.1))
    })
}
