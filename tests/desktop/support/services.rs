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

/// As much of GNOME's session manager as it takes to keep the screen awake.
pub struct SessionManager {
    idle_inhibitors: Arc<AtomicI32>,
}

impl SessionManager {
    pub fn start(desktop: &Desktop) -> Self {
        const NAME: &str = "org.gnome.SessionManager";
        const IDLE: u32 = 8;
        const MEMBERS: &str = r#"
            <method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method>
            <method name="Inhibit">
              <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
            </method>
            <method name="Uninhibit"><arg type="u"/></method>"#;
        let idle_inhibitors = Arc::new(AtomicI32::new(0));
        let count = idle_inhibitors.clone();
        serve(desktop, move |bus| {
            bus.register_object(&path_of(NAME), &interface(NAME, MEMBERS))
                .method_call(move |_, _, _, _, method, arguments, call| {
                    let reply = match method {
                        "Inhibit" => {
                            assert_eq!(arguments.child_get::<u32>(3), IDLE);
                            count.fetch_add(1, Ordering::SeqCst);
                            (1_u32,).to_variant()
                        }
                        "Uninhibit" => {
                            count.fetch_sub(1, Ordering::SeqCst);
                            ().to_variant()
                        }
                        _ => {
                            (glib::variant::ObjectPath::try_from("/client").unwrap(),).to_variant()
                        }
                    };
                    call.return_value(Some(&reply));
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
