//! The program as a screen reader meets it, over AT-SPI.

use std::slice;

use glib::Variant;
use glib::variant::ObjectPath;
use gtk::gio;
use gtk::prelude::*;

use super::PATIENCE;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

/// Bits of `AtspiStateType`.
#[derive(Clone, Copy)]
pub enum State {
    Checked = 4,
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
        call_all(slice::from_ref(self), interface, method, with).remove(0)
    }

    pub fn name(&self) -> String {
        text_properties(slice::from_ref(self), "Name").remove(0)
    }

    pub fn description(&self) -> String {
        text_properties(slice::from_ref(self), "Description").remove(0)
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
        states(slice::from_ref(self), state)[0]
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
        families(slice::from_ref(self)).remove(0)
    }

    /// Everything below the node, parents first, with its name.
    pub fn descendants(&self) -> impl Iterator<Item = (String, Self)> + use<> {
        let nodes = subtrees(slice::from_ref(self)).remove(0);
        text_properties(&nodes, "Name").into_iter().zip(nodes)
    }

    /// What has the focus below the node, parents first.
    pub fn focused(&self) -> Vec<Self> {
        let nodes = subtrees(slice::from_ref(self)).remove(0);
        let marked = states(&nodes, State::Focused).into_iter().zip(nodes);
        marked
            .filter_map(|(is_focused, node)| is_focused.then_some(node))
            .collect()
    }
}

/// Asks all the nodes at once. One by one, a busy machine would take many seconds over a window.
fn call_all<T: FromVariant>(
    nodes: &[Node],
    interface: &str,
    method: &str,
    with: Option<Variant>,
) -> Vec<Option<T>> {
    let context = glib::MainContext::new();
    let call = |node: &Node| {
        context.spawn_local(node.bus.call_future(
            Some(&node.owner),
            &node.path,
            interface,
            method,
            with.as_ref(),
            None,
            gio::DBusCallFlags::NONE,
            PATIENCE.as_millis() as i32,
        ))
    };
    context.block_on(async {
        let mut replies = Vec::new();
        for reply in Vec::from_iter(nodes.iter().map(call)) {
            replies.push(reply.await.unwrap().ok().and_then(|reply| reply.get()));
        }
        replies
    })
}

fn text_properties(nodes: &[Node], name: &str) -> Vec<String> {
    let which = Some((ACCESSIBLE, name).to_variant());
    let replies = call_all(nodes, "org.freedesktop.DBus.Properties", "Get", which);
    let text = |reply: Option<(Variant,)>| reply.and_then(|(value,)| value.get());
    let texts = replies.into_iter().map(text);
    // A word joiner only steers the wrapping, and is not spoken.
    let spoken = |text: Option<String>| text.unwrap_or_default().replace('\u{2060}', "");
    texts.map(spoken).collect()
}

fn states(nodes: &[Node], state: State) -> Vec<bool> {
    let replies = call_all::<(Vec<u32>,)>(nodes, ACCESSIBLE, "GetState", None);
    let is_set = |(bits,): (Vec<u32>,)| bits[0] & (1 << state as u32) != 0;
    let replies = replies.into_iter();
    replies.map(|reply| reply.is_some_and(is_set)).collect()
}

/// The children of each node.
fn families(parents: &[Node]) -> Vec<Vec<Node>> {
    let replies = call_all(parents, ACCESSIBLE, "GetChildren", None);
    let family = |(parent, reply): (&Node, Option<(Vec<_>,)>)| {
        let child = |(owner, path): (String, ObjectPath)| parent.peer(&owner, &path);
        reply.unwrap_or_default().0.into_iter().map(child).collect()
    };
    parents.iter().zip(replies).map(family).collect()
}

/// Everything below each node, parents first. It is read a generation at a time.
fn subtrees(roots: &[Node]) -> Vec<Vec<Node>> {
    if roots.is_empty() {
        return Vec::new();
    }
    let families = families(roots);
    let mut deeper = subtrees(&families.concat()).into_iter();
    let mut with_subtree = |child| std::iter::once(child).chain(deeper.next().unwrap());
    let families = families.into_iter();
    families
        .map(|children| children.into_iter().flat_map(&mut with_subtree).collect())
        .collect()
}
