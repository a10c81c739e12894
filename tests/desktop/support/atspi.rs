//! The program as a screen reader meets it, over AT-SPI.

use glib::Variant;
use glib::variant::ObjectPath;
use gtk::gio;
use gtk::prelude::*;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// Bits of `AtspiStateType`.
#[derive(Clone, Copy)]
pub enum State {
    Focused = 12,
    Sensitive = 24,
}

/// Values of `AtspiRole`.
#[derive(Clone, Copy)]
pub enum Role {
    Image = 27,
    Label = 29,
    Button = 43,
    Cell = 56,
}

#[derive(Clone)]
pub struct Node {
    pub bus: gio::DBusConnection,
    owner: String,
    pub path: String,
}

pub fn connect(address: &str) -> gio::DBusConnection {
    let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
        | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
    gio::DBusConnection::for_address_sync(address, flags, None, gio::Cancellable::NONE).unwrap()
}

impl Node {
    /// The node whose children are the desktop's applications.
    pub fn desktop(session_bus: &str) -> Self {
        let launcher = Self {
            bus: connect(session_bus),
            owner: "org.a11y.Bus".into(),
            path: "/org/a11y/bus".into(),
        };
        let (address,): (String,) = launcher.call("org.a11y.Bus", "GetAddress", None).unwrap();
        Self {
            bus: connect(&address),
            owner: "org.a11y.atspi.Registry".into(),
            path: "/org/a11y/atspi/accessible/root".into(),
        }
    }

    /// `None` if the node has gone, as it may at any moment.
    fn call<T: FromVariant>(
        &self,
        interface: &str,
        method: &str,
        with: Option<Variant>,
    ) -> Option<T> {
        let flags = gio::DBusCallFlags::NONE;
        let never = gio::Cancellable::NONE;
        let owner = Some(&*self.owner);
        let with = with.as_ref();
        let reply = self.bus.call_sync(
            owner, &self.path, interface, method, with, None, flags, 10_000, never,
        );
        reply.ok()?.get()
    }

    fn text_property(&self, name: &str) -> String {
        let which = Some((ACCESSIBLE, name).to_variant());
        let reply: Option<(Variant,)> = self.call("org.freedesktop.DBus.Properties", "Get", which);
        reply.and_then(|(value,)| value.get()).unwrap_or_default()
    }

    pub fn name(&self) -> String {
        self.text_property("Name")
    }

    pub fn description(&self) -> String {
        self.text_property("Description")
    }

    /// Has the events of every widget sent to this connection, as a screen reader does.
    pub fn listen_for_events(&self) {
        let rule = ("type=signal,interface=org.a11y.atspi.Event.Object",).to_variant();
        let bus = self.peer("org.freedesktop.DBus", "/org/freedesktop/DBus");
        bus.call::<()>("org.freedesktop.DBus", "AddMatch", Some(rule))
            .unwrap();
        let events = ("object:", Vec::<String>::new(), "").to_variant();
        let registry = self.peer("org.a11y.atspi.Registry", "/org/a11y/atspi/registry");
        registry
            .call::<()>("org.a11y.atspi.Registry", "RegisterEvent", Some(events))
            .unwrap();
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.call(ACCESSIBLE, "GetRole", None) == Some((role as u32,))
    }

    /// Another node on the same bus.
    pub fn peer(&self, owner: &str, path: &str) -> Self {
        Self {
            bus: self.bus.clone(),
            owner: owner.into(),
            path: path.into(),
        }
    }

    pub fn is(&self, state: State) -> bool {
        let states: Option<(Vec<u32>,)> = self.call(ACCESSIBLE, "GetState", None);
        states.is_some_and(|(bits,)| bits[0] & (1 << state as u32) != 0)
    }

    /// Left, top, width and height in the window.
    pub fn extents(&self) -> (i32, i32, i32, i32) {
        let in_window = Some((1_u32,).to_variant());
        let reply = self.call("org.a11y.atspi.Component", "GetExtents", in_window);
        reply.map(|(extents,)| extents).unwrap_or_default()
    }

    pub fn do_action(&self) -> bool {
        self.call("org.a11y.atspi.Action", "DoAction", Some((0,).to_variant())) == Some((true,))
    }

    pub fn centre(&self) -> (i32, i32) {
        let (left, top, width, height) = self.extents();
        (left + width / 2, top + height / 2)
    }

    pub fn children(&self) -> Vec<Self> {
        let reply: Option<(Vec<(String, ObjectPath)>,)> =
            self.call(ACCESSIBLE, "GetChildren", None);
        let child = |(owner, path): (String, ObjectPath)| self.peer(&owner, &path);
        reply.unwrap_or_default().0.into_iter().map(child).collect()
    }

    /// Everything below the node, parents first.
    pub fn descendants(&self) -> impl Iterator<Item = Self> + use<> {
        let mut waiting: Vec<_> = self.children().into_iter().rev().collect();
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children().into_iter().rev());
            Some(node)
        })
    }
}
