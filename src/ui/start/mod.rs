//! The page that the window opens on.

mod mode_row;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::mode_row::ModeRow;
use crate::game::Mode;
use crate::model::Model;
use crate::ui::board::illustration::illustration;
use crate::ui::page::{self, Page};
use crate::ui::{compat, side_by_side_from};
use crate::{config, words};

#[rustfmt::skip]
const BANNER: &[&str] = &[".┌┐┌─┐.┌─",
                          ">┼┘│┌┼─┘.",
                          ".└─┘└┘..│"];
const BANNER_TIME: u64 = 11_600;
/// In a lower window the banner would push the modes out of view.
const HEIGHT_FOR_BANNER: i32 = 606;
const WIDTH_FOR_TWO_COLUMNS: i32 = 820;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "start_page.ui")]
    pub struct StartPage {
        #[template_child]
        pub banner: TemplateChild<adw::Bin>,
        #[template_child]
        pub column: TemplateChild<gtk::Box>,
        #[template_child]
        pub lesson: TemplateChild<gtk::Button>,
        #[template_child]
        pub resume_list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub resume_row: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub modes: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub modes_for_two: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub groups: TemplateChild<gtk::Box>,
        #[template_child]
        pub untimed: TemplateChild<gtk::Switch>,
        pub last_mode: Cell<Option<Mode>>,
        pub rows: OnceCell<Vec<ModeRow>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StartPage {
        const NAME: &str = "SpillwayStartPage";
        type Type = super::StartPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StartPage {}

    impl WidgetImpl for StartPage {
        /// Down from above the two columns goes into the first. GTK would take whichever is a pixel nearer.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let enters_groups = direction == gtk::DirectionType::Down
                && self.column.focus_child().as_ref() != Some(self.groups.upcast_ref());
            self.parent_focus(if enters_groups {
                gtk::DirectionType::TabForward
            } else {
                direction
            })
        }

        /// Enter continues the game in progress, or else starts the lesson or the mode last played.
        fn grab_focus(&self) -> bool {
            if self.resume_list.get_visible() {
                return self.resume_row.grab_focus();
            }
            if self.lesson.get_visible() {
                return self.lesson.grab_focus();
            }
            let mut rows = self.rows.get().into_iter().flatten();
            let last = rows.find(|row| Some(row.mode) == self.last_mode.get());
            last.is_some_and(|last| last.row.grab_focus())
        }
    }

    impl BinImpl for StartPage {}
}

glib::wrapper! {
    pub struct StartPage(ObjectSubclass<imp::StartPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StartPage {
    pub fn new(model: &Rc<Model>) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        imp.banner
            .set_child(Some(&illustration(BANNER, BANNER_TIME)));
        compat::add_breakpoint(
            &page,
            |size| size.height >= HEIGHT_FOR_BANNER,
            |page, fits| page.imp().banner.set_visible(fits),
        );
        side_by_side_from(&imp.groups, WIDTH_FOR_TWO_COLUMNS);

        let rows = imp
            .rows
            .get_or_init(|| Mode::listed().map(ModeRow::new).collect());
        for ModeRow { mode, row, .. } in rows {
            let list = if mode.seating().has_two_players() {
                &imp.modes_for_two
            } else {
                &imp.modes
            };
            list.append(row);
        }
        model
            .preferences
            .bind("untimed", &*imp.untimed, "active")
            .build();
        page::follow(&page, model, Self::refresh);
        page
    }

    /// Shows the games in progress, and how the player stands in each mode.
    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        imp.last_mode.set(Some(model.preferences.last_mode()));
        let last_played = model.launcher.last_played();
        // There is room for only one of the two.
        imp.lesson
            .set_visible(last_played.is_none() && !model.preferences.boolean("has-played"));
        imp.resume_list.set_visible(last_played.is_some());
        if let Some(game) = last_played {
            imp.resume_row.set_subtitle(&words::game_summary(
                &game,
                model.profile.level_of(&game).as_ref(),
            ));
        }
        for row in imp.rows.get().into_iter().flatten() {
            row.refresh(model);
        }
    }
}

impl Page for StartPage {
    fn title(&self) -> String {
        config::NAME.to_owned()
    }
}
