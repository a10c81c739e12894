//! Turns GDK's key, button and touch events into the router's inputs, before any widget sees them.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use glib::Propagation;
use gtk::gdk::{self, EventType};
use gtk::graphene;
use gtk::prelude::*;

use crate::input::{self, Hit, Input, KeyPress};
use crate::ui::board::BoardView;
use crate::ui::set_class;

/// The key code of F in QWERTY. Any Latin layout has a Latin letter there.
const HOME_KEY: u32 = 41;
/// The style class of a popover or text field that has been given a listener.
const LISTENED_TO: &str = "listened-to";

/// That of a text field while an input method composes in it.
const COMPOSING: &str = "composing";

/// Is told what happens in the windows.
pub trait Listener {
    fn hear(self: Rc<Self>, input: Input, source: &gtk::Window) -> Propagation;

    fn note_pointer_moved(&self);
}

type Handler = Weak<dyn Listener>;

fn tell(handler: &Handler, input: Input, source: &gtk::Window) -> Propagation {
    let listener = handler.upgrade();
    listener.map_or(Propagation::Proceed, |listener| {
        listener.hear(input, source)
    })
}

/// Listens in the main window, and in each dialog that opens as a window of its own.
pub fn listen(app: &gtk::Application, window: &gtk::Window, handle: Handler) {
    listen_in_window(window, &handle);
    let in_dialog = handle.clone();
    app.connect_window_added(move |_, dialog| listen_in_window(dialog, &in_dialog));
    // A dialog that closes may take the release of its last key with it.
    app.connect_window_removed(move |_, dialog| _ = tell(&handle, Input::KeyboardLost, dialog));
}

fn listen_in_window(window: &gtk::Window, handle: &Handler) {
    add_listener(window.upcast_ref(), handle);

    let in_popover = handle.clone();
    window.connect_focus_widget_notify(move |window| {
        // A popover keeps keys from its window.
        let popover = GtkWindowExt::focus(window)
            .and_then(|focus| focus.ancestor(gtk::Popover::static_type()));
        if let Some(popover) = popover.filter(|popover| !popover.has_css_class(LISTENED_TO)) {
            popover.add_css_class(LISTENED_TO);
            add_listener(&popover, &in_popover);
        }
        let text = GtkWindowExt::focus(window).and_downcast::<gtk::Text>();
        if let Some(text) = text.filter(|text| !text.has_css_class(LISTENED_TO)) {
            text.add_css_class(LISTENED_TO);
            text.connect_preedit_changed(|text, draft| {
                set_class(text, COMPOSING, !draft.is_empty())
            });
        }
    });

    let handle = handle.clone();
    window.connect_is_active_notify(move |window| {
        // A key that opens a dialog is still down in it, and must not act again there.
        let is_alone = window
            .application()
            .is_some_and(|app| app.windows().len() == 1);
        if !window.is_active() && is_alone {
            tell(&handle, Input::KeyboardLost, window);
        }
    });
}

/// A key controller would not do: it reports only the releases of presses that it has seen.
fn add_listener(widget: &gtk::Widget, handle: &Handler) {
    let listener = gtk::EventControllerLegacy::new();
    listener.set_propagation_phase(gtk::PropagationPhase::Capture);
    // Without this, it would not hear a dialog that libadwaita shows inside the window.
    listener.set_propagation_limit(gtk::PropagationLimit::None);
    let handle = handle.clone();
    let last_point = Cell::new(None::<(glib::WeakRef<gdk::Surface>, (f64, f64))>);
    listener.connect_event(move |listener, event| {
        let handled = || {
            // The window hears what happens in a popover that has no grab.
            let widget = listener
                .widget()
                .filter(|widget| widget.downcast_ref().is_none_or(gtk::Popover::is_autohide))?;
            // A motion is also sent for a pointer at rest, when a window comes or goes.
            if let Some((surface, point)) = event.surface().zip(event.position())
                && let Some(last) = last_point.replace(Some((surface.downgrade(), point)))
                && last.0.upgrade() == Some(surface)
                && last.1 != point
            {
                handle.upgrade()?.note_pointer_moved();
            }
            let window = widget.root().and_downcast::<gtk::Window>()?;
            // Escape then ends the composition, and any other key is the input method's too.
            let is_composing =
                GtkWindowExt::focus(&window).is_some_and(|it| it.has_css_class(COMPOSING));
            let input = input_of(event, &widget)
                .filter(|input| !is_composing || !matches!(input, Input::KeyPressed { .. }))?;
            Some(tell(&handle, input, &window))
        };
        handled().unwrap_or(Propagation::Proceed)
    });
    widget.add_controller(listener);
}

fn input_of(event: &gdk::Event, listening: &gtk::Widget) -> Option<Input> {
    let time = event.time();
    let click = |button| {
        let window = listening
            .downcast_ref::<gtk::Window>()
            .filter(|window| window.surface() == event.surface());
        let target = window.map_or(Hit::OtherSurface, |window| {
            board_under(event, window).unwrap_or(Hit::OffBoard)
        });
        Some(Input::Clicked {
            button,
            target,
            time,
        })
    };
    match event.event_type() {
        EventType::KeyPress => Some(Input::KeyPressed {
            press: key_press(event.downcast_ref()?),
            time,
        }),
        EventType::KeyRelease => Some(Input::KeyReleased {
            code: event.downcast_ref::<gdk::KeyEvent>()?.keycode(),
        }),
        EventType::ButtonPress => click(event.downcast_ref::<gdk::ButtonEvent>()?.button()),
        EventType::TouchBegin => click(gdk::BUTTON_PRIMARY),
        EventType::ButtonRelease | EventType::TouchEnd | EventType::TouchCancel => {
            Some(Input::ClickEnded)
        }
        _ => None,
    }
}

fn key_press(event: &gdk::KeyEvent) -> KeyPress {
    let code = event.keycode();
    let display = event.display();
    let display = display.as_ref();
    let layout = event.layout() as i32;
    let home_key = display
        .and_then(|display| display.translate_key(HOME_KEY, gdk::ModifierType::empty(), layout));
    let meanings = display
        .and_then(|display| display.map_keycode(code))
        .unwrap_or_default();
    let meanings = Vec::from_iter(meanings.into_iter().map(|(_, key)| key));
    KeyPress {
        key: input::latin_key(
            with_back_mirrored(event),
            code,
            home_key.map(|(key, ..)| key),
            &meanings,
        ),
        code,
        modifiers: event.modifier_state(),
    }
}

/// The event's key. In a right-to-left language Back points right, so Alt+Right counts as Alt+Left.
fn with_back_mirrored(event: &gdk::KeyEvent) -> gdk::Key {
    let is_rtl = gtk::Widget::default_direction() == gtk::TextDirection::Rtl;
    let has_alt = event.modifier_state().contains(gdk::ModifierType::ALT_MASK);
    match event.keyval() {
        gdk::Key::Right if is_rtl && has_alt => gdk::Key::Left,
        key => key,
    }
}

/// The part of a board that the event is on, if any.
fn board_under(event: &gdk::Event, window: &gtk::Window) -> Option<Hit> {
    let (x, y) = event.position()?;
    let (shadow_x, shadow_y) = window.surface_transform();
    let point = graphene::Point::new((x - shadow_x) as f32, (y - shadow_y) as f32);
    let picked = window.pick(point.x().into(), point.y().into(), gtk::PickFlags::DEFAULT)?;
    let board = picked
        .ancestor(BoardView::static_type())
        .and_downcast::<BoardView>()
        .filter(BoardView::interactive)?;
    let point = window.compute_point(&board, &point)?;
    let cell = board.cell_at((point.x().into(), point.y().into()));
    Some(cell.map_or(Hit::BoardFrame, Hit::Cell))
}
