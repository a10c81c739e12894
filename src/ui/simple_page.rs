//! A page that is a centred column, with a title and one thing that takes the focus.

use std::cell::RefCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SimplePage)]
    pub struct SimplePage {
        #[property(get, set)]
        pub title: RefCell<String>,
        pub column: gtk::Box,
        pub clamp: adw::Clamp,
        pub first_focus: glib::WeakRef<gtk::Widget>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SimplePage {
        const NAME: &str = "SpillwaySimplePage";
        type Type = super::SimplePage;
        type ParentType = adw::Bin;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SimplePage {}

    impl WidgetImpl for SimplePage {
        fn grab_focus(&self) -> bool {
            self.first_focus
                .upgrade()
                .is_some_and(|widget| widget.grab_focus())
        }
    }

    impl BinImpl for SimplePage {}
}

glib::wrapper! {
    pub struct SimplePage(ObjectSubclass<imp::SimplePage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SimplePage {
    pub fn new(title: &str) -> Self {
        let page: Self = glib::Object::builder().property("title", title).build();
        let imp = page.imp();
        imp.column.set_orientation(gtk::Orientation::Vertical);
        imp.column.add_css_class("page-column");
        imp.clamp.set_valign(gtk::Align::Center);
        imp.clamp.set_child(Some(&imp.column));
        page.set_child(Some(&super::scrolling(&imp.clamp)));
        page
    }

    pub fn set_widest(&self, width: i32) {
        self.imp().clamp.set_maximum_size(width);
        self.imp().clamp.set_tightening_threshold(width);
    }

    /// For a page whose height changes while it is used.
    pub fn align_to_top(&self) {
        self.imp().clamp.set_valign(gtk::Align::Start);
    }

    pub fn add(&self, widget: &impl IsA<gtk::Widget>) {
        self.imp().column.append(widget);
    }

    pub fn focus_first(&self, widget: &impl IsA<gtk::Widget>) {
        self.imp().first_focus.set(Some(widget.upcast_ref()));
    }

    /// Adds the page's one obvious button. A screen reader says `spoken` with it.
    pub fn add_main_button(
        &self,
        label: &str,
        action: &str,
        target: Option<&glib::Variant>,
        spoken: &str,
    ) {
        let button = super::main_button(label, action, target);
        button.update_property(&[gtk::accessible::Property::Description(spoken)]);
        self.add(&button);
        self.focus_first(&button);
    }
}
