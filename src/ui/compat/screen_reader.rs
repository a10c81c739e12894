//! Speaking to a screen reader.

use std::cell::{Cell, RefCell};
use std::ffi::{c_char, c_int, c_void};
use std::rc::Rc;
use std::time::Duration;

use glib::WeakRef;
use glib::translate::ToGlibPtr;
use gtk::prelude::*;

use crate::clock::Timer;

/// Until Orca has read what took the focus, it would read a new description with that, and then again.
const FOCUS_READING: Duration = Duration::from_millis(400);

thread_local! {
    /// Each widget's own description, which GTK does not give back.
    static DESCRIPTIONS: RefCell<Vec<(WeakRef<gtk::Widget>, String)>> = RefCell::default();
}

/// Gives a widget what a screen reader says after its name.
pub fn set_accessible_description(widget: &impl IsA<gtk::Widget>, description: &str) {
    let widget = widget.as_ref();
    DESCRIPTIONS.with_borrow_mut(|all| {
        all.retain(|(known, _)| known.upgrade().is_some_and(|known| known != *widget));
        all.push((widget.downgrade(), description.to_owned()));
    });
    send_description(widget, description);
}

fn restore_description(widget: &gtk::Widget) {
    let own = DESCRIPTIONS.with_borrow(|all| {
        let entry = all.iter().find(|(known, _)| known == widget);
        entry.map(|(_, description)| description.clone())
    });
    send_description(widget, &own.unwrap_or_default());
}

fn send_description(widget: &gtk::Widget, description: &str) {
    widget.update_property(&[gtk::accessible::Property::Description(description)]);
}

/// Speaks through a screen reader.
#[derive(Default)]
pub struct Voice {
    /// Set once a screen reader can hear.
    window: WeakRef<gtk::Window>,
    /// What has yet to be said.
    held: RefCell<Vec<String>>,
    /// Runs after each change of focus, on a GTK that cannot announce.
    focus_reading: Timer,
    /// A description that repeats the last would pass for no change, so every other gets a space.
    padded: Cell<bool>,
    /// Takes the message away when the focus moves on, or it would be read again on return.
    cleanup: Cell<Option<(gtk::Widget, glib::SignalHandlerId)>>,
}

impl Voice {
    /// Call it when the window opens. Nothing is said until it is done.
    pub async fn start(self: &Rc<Self>, window: &gtk::Window) {
        if find_announce().is_none() {
            window.connect_focus_widget_notify(glib::clone!(
                #[weak(rename_to = voice)]
                self,
                move |_| voice
                    .focus_reading
                    .start(FOCUS_READING, &voice, |it| it.say_held())
            ));
        }
        refocus_for_screen_reader(window.clone()).await;
        self.window.set(Some(window));
        self.say_held();
    }

    pub fn say(&self, message: &str) {
        self.held.borrow_mut().push(message.to_owned());
        self.say_held();
    }

    /// Drops what has yet to be said, as it is of a page that has been left.
    pub fn forget(&self) {
        self.held.take();
    }

    fn say_held(&self) {
        let Some(window) = self
            .window
            .upgrade()
            .filter(|_| !self.focus_reading.is_running())
        else {
            return;
        };
        for message in self.held.take() {
            if !lacks_accessibility_bus() && !announce(&window, &message) {
                self.describe_focus(&window, &message);
            }
        }
    }

    /// The only way before GTK 4.14. Today's Orca ignores it.
    fn describe_focus(&self, window: &gtk::Window, message: &str) {
        let Some(focus) = GtkWindowExt::focus(window) else {
            return;
        };
        if let Some((widget, handler)) = self.cleanup.take() {
            widget.disconnect(handler);
        }
        let padding = if self.padded.replace(!self.padded.get()) {
            " "
        } else {
            ""
        };
        send_description(&focus, &format!("{message}{padding}"));
        let handler = focus.connect_has_focus_notify(move |widget| {
            // Orca would read the change, unless it has heard of the new focus first.
            let widget = widget.clone();
            glib::idle_add_local_once(move || {
                if !widget.is_focus() {
                    restore_description(&widget);
                }
            });
        });
        self.cleanup.set(Some((focus, handler)));
    }
}

/// With no bus, GTK falls back on this class, which it registers only then. In GTK 4.18 an announcement crashes it.
fn lacks_accessibility_bus() -> bool {
    glib::Type::from_name("GtkTestATContext").is_some()
}

type Announce = unsafe extern "C" fn(*mut gtk::ffi::GtkAccessible, *const c_char, c_int);

/// A binary that linked to `gtk_accessible_announce` would not start without it, so it is looked up by name.
#[expect(unsafe_code)]
fn find_announce() -> Option<Announce> {
    // SAFETY: `Announce` is the function's signature, and a null pointer becomes `None`.
    unsafe {
        let address = libc::dlsym(libc::RTLD_DEFAULT, c"gtk_accessible_announce".as_ptr());
        std::mem::transmute::<*mut c_void, Option<Announce>>(address)
    }
}

/// Returns whether this GTK can announce.
#[expect(unsafe_code)]
fn announce(window: &gtk::Window, message: &str) -> bool {
    const MEDIUM_PRIORITY: c_int = 1;

    let Some(announce) = find_announce() else {
        return false;
    };
    let window = window.upcast_ref::<gtk::Accessible>();
    // SAFETY: the window and the copy of the message outlive the call.
    unsafe {
        announce(
            window.to_glib_none().0,
            message.to_glib_none().0,
            MEDIUM_PRIORITY,
        )
    };
    true
}

/// Gives the focus again shortly after a window opens.
///
/// GTK joins the accessibility bus only once it is idle, and a screen reader misses what came before.
pub async fn refocus_for_screen_reader(window: gtk::Window) {
    let focus = GtkWindowExt::focus(&window);
    // The first frame may take seconds.
    glib::timeout_future_with_priority(glib::Priority::DEFAULT_IDLE, Duration::ZERO).await;
    glib::timeout_future(Duration::from_millis(400)).await;
    if let Some(focus) = focus.filter(|focus| window.is_mapped() && focus.is_focus()) {
        GtkWindowExt::set_focus(&window, gtk::Widget::NONE);
        match focus.downcast_ref::<gtk::Text>() {
            Some(text) => text.grab_focus_without_selecting(),
            None => focus.grab_focus(),
        };
    }
}
