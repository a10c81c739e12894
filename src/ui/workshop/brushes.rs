//! The editor's brushes, in their groups. One is chosen, and choosing it again turns it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use adw::prelude::*;

use crate::game::{Brush, Tool};
use crate::i18n::pgettext;
use crate::input::number_row_key;
use crate::ui::even_grid::EvenGrid;
use crate::ui::{name_button, paragraph, picture, set_accessible_name, set_chosen};
use crate::words;

const TOOLS_IN_A_GROUP: usize = 4;

#[derive(Default)]
pub struct Brushes {
    chosen: Cell<Tool>,
    /// How often each tool has been turned.
    turns: [Cell<usize>; Tool::ALL.len()],
    /// Each tool's button and picture.
    buttons: RefCell<Vec<(gtk::Button, gtk::DrawingArea)>>,
}

impl Brushes {
    /// Fills `container` with a heading and a row of buttons for each group.
    pub fn fill(self: &Rc<Self>, container: &gtk::Box) {
        let titles = [
            // Translators: the heading of a group of brushes in the level editor.
            pgettext("brushes", "Land"),
            pgettext("brushes", "Bolted Pipes"),
            pgettext("brushes", "Specials"),
        ];
        for (title, tools) in titles.iter().zip(Tool::ALL.chunks(TOOLS_IN_A_GROUP)) {
            let heading = paragraph(title, "caption-heading");
            heading.set_xalign(0.0);
            let row: EvenGrid = glib::Object::builder()
                .property("accessible-role", gtk::AccessibleRole::RadioGroup)
                .property("vexpand", false)
                .build();
            set_accessible_name(&row, title);
            tools
                .iter()
                .for_each(|tool| row.append(&self.button_for(*tool)));
            container.append(&heading);
            container.append(&row);
        }
        self.show();
    }

    pub fn brush(&self) -> Brush {
        self.brush_of(self.chosen.get())
    }

    pub fn choose(&self, tool: Tool) {
        if self.chosen.replace(tool) == tool {
            self.turn();
        }
        self.show();
    }

    /// Chooses the tool that is so many places on, going round at the ends.
    pub fn choose_along(&self, places: isize) {
        let place = (self.chosen.get() as isize + places).rem_euclid(Tool::ALL.len() as isize);
        self.choose(Tool::ALL[place as usize]);
    }

    pub fn turn(&self) {
        self.turns[self.chosen.get() as usize].update(|turns| turns + 1);
        self.show();
    }

    fn brush_of(&self, tool: Tool) -> Brush {
        let brushes = tool.brushes();
        brushes[self.turns[tool as usize].get() % brushes.len()]
    }

    fn button_for(self: &Rc<Self>, tool: Tool) -> gtk::Button {
        let brushes = Rc::downgrade(self);
        let picture = picture::icon(move |pen| {
            if let Some(brushes) = brushes.upgrade() {
                pen.sample_of_brush(brushes.brush_of(tool));
            }
        });
        picture.add_css_class("sample");
        let key = gtk::Label::builder()
            .label(number_row_key(tool as usize))
            .valign(gtk::Align::Start)
            .css_classes(["caption", "dim-label"])
            .build();
        let top = gtk::Box::builder().halign(gtk::Align::Center).build();
        top.append(&picture);
        top.append(&key);
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        content.append(&top);
        content.append(
            &gtk::Label::builder()
                .label(words::tool_name(tool))
                .css_classes(["caption"])
                .build(),
        );

        let button = gtk::Button::builder()
            .accessible_role(gtk::AccessibleRole::Radio)
            .child(&content)
            .has_frame(false)
            .build();
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = brushes)]
            self,
            move |_| brushes.choose(tool)
        ));
        self.buttons.borrow_mut().push((button.clone(), picture));
        button
    }

    fn show(&self) {
        for (tool, (button, picture)) in Tool::ALL.into_iter().zip(&*self.buttons.borrow()) {
            set_chosen(button, tool == self.chosen.get());
            name_button(button, &words::brush_name(self.brush_of(tool)));
            picture.queue_draw();
        }
    }
}
