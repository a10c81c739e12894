//! The meter beside Needs: pieces filled, pieces joined, and the goal.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::i18n::{fill, gettext, number};
use crate::paint::{Meter, Pen};
use crate::ui::{set_accessible_name, set_class, theme};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "meter.ui")]
    pub struct PipeMeter {
        #[template_child]
        pub caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub bar: TemplateChild<gtk::DrawingArea>,
        pub meter: Cell<Option<Meter>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PipeMeter {
        const NAME: &str = "SpillwayPipeMeter";
        type Type = super::PipeMeter;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("pipe-meter");
            klass.set_accessible_role(gtk::AccessibleRole::Label);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PipeMeter {
        fn constructed(&self) {
            self.parent_constructed();
            self.bar.set_draw_func(glib::clone!(
                #[weak(rename_to = imp)]
                self,
                move |bar, cr, width, height| {
                    if bar.direction() == gtk::TextDirection::Rtl {
                        cr.translate(width.into(), 0.0);
                        cr.scale(-1.0, 1.0);
                    }
                    let meter = imp.meter.get().unwrap_or_default();
                    Pen::new(cr, &theme::palette()).meter(meter, (width.into(), height.into()));
                }
            ));
            theme::watch(&*self.bar, WidgetExt::queue_draw);
        }
    }

    impl WidgetImpl for PipeMeter {}
    impl BoxImpl for PipeMeter {}
}

glib::wrapper! {
    pub struct PipeMeter(ObjectSubclass<imp::PipeMeter>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PipeMeter {
    pub fn set(&self, meter: Meter) {
        let imp = self.imp();
        if imp.meter.replace(Some(meter)) == Some(meter) {
            return;
        }
        let counts = [
            ("joined", &*number(meter.joined)),
            ("goal", &*number(meter.goal)),
        ];
        // Translators: how many pieces are joined to the valve, and how many the level needs.
        let name = fill(gettext("Pipe: {joined} of {goal}"), &counts);
        imp.caption.set_label(&name);
        set_accessible_name(self, &name);
        set_class(self, "met", meter.joined >= meter.goal);
        imp.bar.queue_draw();
    }
}
