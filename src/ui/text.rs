//! Text that breaks only between words, and takes the same room whatever it says.

use std::cell::RefCell;

use adw::prelude::*;
use gtk::pango;
use gtk::subclass::prelude::*;

use super::{Rect, children, place_child};

/// A translation that has no spaces marks the ends of its words with this.
const ZERO_WIDTH_SPACE: char = '\u{200b}';
const WORD_JOINER: char = '\u{2060}';

/// Gives a label its text, unless it has that already.
pub fn set_text(label: &gtk::Label, text: &str) {
    // Arabic letters change their width where a word is broken, and GTK then warns of its own sums.
    if label.direction() == gtk::TextDirection::Rtl {
        label.set_wrap_mode(pango::WrapMode::Word);
    }
    let mut text = with_whole_words(text);
    if label.wraps() {
        text = with_whole_particulars(&text);
    }
    if label.label() != text {
        label.set_label(&text);
    }
}

/// Makes the labels of libadwaita's rows and groups in `widget` wrap, and only between words.
pub fn wrap_between_words(widget: &gtk::Widget) {
    let holders = [
        gtk::ListBoxRow::static_type(),
        adw::PreferencesGroup::static_type(),
    ];
    if let Some(label) = widget.downcast_ref::<gtk::Label>()
        && (label.wraps() || label.has_css_class("heading"))
        && holders
            .iter()
            .any(|holder| label.ancestor(*holder).is_some())
    {
        always_wrap(label);
        set_text(label, &label.label());
    }
    children(widget).for_each(|child| wrap_between_words(&child));
}

/// Gives the list of a row whole names, where libadwaita's own cuts them after some twenty letters.
pub fn list_whole_names(row: &adw::ComboRow) {
    const MOST_LETTERS_IN_A_LINE: i32 = 32;
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(glib::clone!(
        #[weak]
        row,
        move |_, item| {
            let Some(item) = item.downcast_ref::<gtk::ListItem>() else {
                return;
            };
            let name = item.item().and_downcast::<gtk::StringObject>();
            let label = gtk::Label::builder()
                .xalign(0.0)
                .hexpand(true)
                .max_width_chars(MOST_LETTERS_IN_A_LINE)
                .build();
            always_wrap(&label);
            set_text(&label, &name.map(|it| it.string()).unwrap_or_default());
            let (tick, place) = (
                gtk::Image::from_icon_name("object-select-symbolic"),
                item.position(),
            );
            row.bind_property("selected", &tick, "opacity")
                .transform_to(move |_, chosen: u32| Some(f64::from(u8::from(chosen == place))))
                .sync_create()
                .build();
            let line = gtk::Box::new(gtk::Orientation::Horizontal, 6);
            line.append(&label);
            line.append(&tick);
            item.set_child(Some(&line));
        }
    ));
    row.set_list_factory(Some(&factory));
}

/// With a limit of lines, GTK 4.8 does not search for a label's least width. Where Arabic
/// borrows its stops from another font, that search can conclude that the text does not wrap.
pub fn always_wrap(label: &gtk::Label) {
    const MOST_LINES: i32 = 99;
    label.set_wrap(true);
    label.set_ellipsize(pango::EllipsizeMode::End);
    label.set_lines(MOST_LINES);
}

/// Joins the letters of each marked word, as Pango would break a line between any two of them.
///
/// Pango has an attribute for this, but 1.50 aborts if such a word is wider than the line.
pub fn with_whole_words(text: &str) -> String {
    if !text.contains(ZERO_WIDTH_SPACE) {
        return text.to_owned();
    }
    let is_in_a_word = |letter: char| letter.is_alphabetic() && !letter.is_ascii();
    let mut joined = String::new();
    for letter in text.chars() {
        if is_in_a_word(letter) && joined.ends_with(is_in_a_word) {
            joined.push(WORD_JOINER);
        }
        joined.push(letter);
    }
    joined
}

/// No line starts with the dot between two particulars, or with a number whose name is on the line before.
fn with_whole_particulars(text: &str) -> String {
    let mut joined = String::new();
    for letter in text.chars() {
        let is_value = letter.is_ascii_digit() && joined.ends_with(": ");
        if is_value || letter == '·' && joined.ends_with(' ') {
            joined.push(WORD_JOINER);
        }
        joined.push(letter);
    }
    joined
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct SteadyLabel {
        pub label: gtk::Label,
        /// Each on one line. Pango keeps their sizes until the font changes.
        pub possible: RefCell<Vec<pango::Layout>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SteadyLabel {
        const NAME: &str = "SpillwaySteadyLabel";
        type Type = super::SteadyLabel;
        type ParentType = gtk::Widget;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for SteadyLabel {
        fn constructed(&self) {
            self.parent_constructed();
            self.label.set_wrap(true);
            self.label.set_wrap_mode(pango::WrapMode::WordChar);
            self.label.set_justify(gtk::Justification::Center);
            self.label.set_halign(gtk::Align::Center);
            self.label.set_valign(gtk::Align::Center);
            self.label.set_parent(&*self.obj());
        }

        fn dispose(&self) {
            self.label.unparent();
        }
    }

    impl WidgetImpl for SteadyLabel {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            if orientation == gtk::Orientation::Horizontal {
                return (0, 0, -1, -1);
            }
            let height_of = |line: &pango::Layout| {
                let (length, height) = line.pixel_size();
                if !(0..length).contains(&width) {
                    return height;
                }
                let layout = line.copy();
                layout.set_wrap(pango::WrapMode::WordChar);
                layout.set_width(width.saturating_mul(pango::SCALE));
                layout.pixel_size().1
            };
            let height = self
                .possible
                .borrow()
                .iter()
                .map(height_of)
                .max()
                .unwrap_or(0);
            (height, height, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _baseline: i32) {
            place_child(&self.label, Rect::new(0, 0, width, height));
        }
    }
}

glib::wrapper! {
    /// A centred paragraph that is as high as the longest text that it may be given.
    pub struct SteadyLabel(ObjectSubclass<imp::SteadyLabel>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl SteadyLabel {
    pub fn keep_room_for(&self, mut texts: Vec<String>) {
        texts.sort();
        texts.dedup();
        // Not the label's layout, whose font goes stale while it is hidden.
        let line = |text: &String| self.create_pango_layout(Some(&with_whole_words(text)));
        (self.imp().possible).replace(texts.iter().map(line).collect());
        self.queue_resize();
    }

    pub fn set_text(&self, text: &str) {
        self.imp().label.set_visible(!text.is_empty());
        set_text(&self.imp().label, text);
    }
}
