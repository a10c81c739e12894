//! Stand-ins for the desktop's services.

use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use gtk::gio;
use gtk::prelude::*;

use super::atspi::connect;
use super::desktop::Desktop;

/// The power-profiles service's old name and its new one. Which is asked for depends on GLib's version.
const POWER_PROFILES: [&str; 2] = [
    "net.hadess.PowerProfiles",
    "org.freedesktop.UPower.PowerProfiles",
];

/// Says that the system is saving power, on the desktop's own bus, which the game is told is the system's too.
pub fn save_power(desktop: &mut Desktop) {
    desktop.set_env("DBUS_SYSTEM_BUS_ADDRESS", desktop.bus_address.clone());
    serve(desktop, |bus| {
        for name in POWER_PROFILES {
            let members = r#"<property name="ActiveProfile" type="s" access="read"/>"#;
            bus.register_object(&path_of(name), &interface(name, members))
                .property(|_, _, _, _, _| "power-saver".to_variant())
                .build()
                .unwrap();
            own(bus, name);
        }
    });
}

/// As much of the desktop portal as it takes to keep the screen awake.
pub struct InhibitPortal {
    idle_inhibitors: Arc<AtomicI32>,
}

impl InhibitPortal {
    pub fn start(desktop: &mut Desktop) -> Self {
        const NAME: &str = "org.freedesktop.portal.Desktop";
        const REQUEST: &str = "/request";
        const IDLE: u32 = 8;
        const MEMBERS: &str = r#"
            <method name="Inhibit">
              <arg type="s"/><arg type="u"/><arg type="a{sv}"/><arg type="o" direction="out"/>
            </method>
            <method name="CreateMonitor">
              <arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
            </method>"#;
        // Unless it is told to, GTK uses only a portal that the bus can start.
        desktop.set_env("GDK_DEBUG", "portals");
        let idle_inhibitors = Arc::new(AtomicI32::new(0));
        let [opened, closed] = [idle_inhibitors.clone(), idle_inhibitors.clone()];
        serve(desktop, move |bus| {
            let inhibit = interface("org.freedesktop.portal.Inhibit", MEMBERS);
            bus.register_object("/org/freedesktop/portal/desktop", &inhibit)
                .method_call(move |_, _, _, _, method, arguments, call| {
                    if method == "Inhibit" && arguments.child_get::<u32>(1) == IDLE {
                        opened.fetch_add(1, Ordering::SeqCst);
                    }
                    let request = glib::variant::ObjectPath::try_from(REQUEST).unwrap();
                    call.return_value(Some(&(request,).to_variant()));
                })
                .build()
                .unwrap();
            let close = r#"<method name="Close"/>"#;
            bus.register_object(REQUEST, &interface("org.freedesktop.portal.Request", close))
                .method_call(move |_, _, _, _, _, _, call| {
                    closed.fetch_sub(1, Ordering::SeqCst);
                    call.return_value(None);
                })
                .build()
                .unwrap();
            own(bus, NAME);
        });
        Self { idle_inhibitors }
    }

    pub fn inhibits_idle(&self) -> bool {
        self.idle_inhibitors.load(Ordering::SeqCst) > 0
    }
}

/// Answers on a thread of its own for whatever `offer` registers, until the bus ends.
fn serve(desktop: &Desktop, offer: impl FnOnce(&gio::DBusConnection) + Send + 'static) {
    let address = desktop.bus_address.clone();
    let (ready, is_ready) = mpsc::channel();
    thread::spawn(move || {
        let context = glib::MainContext::new();
        let serve = || {
            let bus = connect(&address);
            offer(&bus);
            ready.send(()).unwrap();
            while !bus.is_closed() {
                context.iteration(true);
            }
        };
        context.with_thread_default(serve).unwrap();
    });
    is_ready.recv().unwrap();
}

fn path_of(name: &str) -> String {
    format!("/{}", name.replace('.', "/"))
}

fn interface(name: &str, members: &str) -> gio::DBusInterfaceInfo {
    let xml = format!(r#"<node><interface name="{name}">{members}</interface></node>"#);
    let node = gio::DBusNodeInfo::for_xml(&xml).unwrap();
    node.lookup_interface(name).unwrap()
}

fn own(bus: &gio::DBusConnection, name: &str) {
    let daemon = "org.freedesktop.DBus";
    let request = (name, 0_u32).to_variant();
    let flags = gio::DBusCallFlags::NONE;
    let never = gio::Cancellable::NONE;
    bus.call_sync(
        Some(daemon),
        "/",
        daemon,
        "RequestName",
        Some(&request),
        None,
        flags,
        -1,
        never,
    )
    .unwrap();
}
