//! A stand-in for the system's power-profiles service, which is always saving power.

use std::sync::mpsc;
use std::thread;

use gtk::gio;
use gtk::prelude::*;

use super::atspi::connect;
use super::desktop::Desktop;

/// The service's old name and its new one. Which is asked for depends on GLib's version.
const NAMES: [&str; 2] = [
    "net.hadess.PowerProfiles",
    "org.freedesktop.UPower.PowerProfiles",
];

/// Serves on the desktop's own bus, which the game is then told is the system's too.
pub fn save_power(desktop: &mut Desktop) {
    let address = desktop.bus_address.clone();
    let (ready, is_ready) = mpsc::channel();
    desktop.set_env("DBUS_SYSTEM_BUS_ADDRESS", &address);
    thread::spawn(move || {
        let context = glib::MainContext::new();
        let serve = || {
            let bus = connect(&address);
            NAMES.iter().for_each(|name| offer(&bus, name));
            ready.send(()).unwrap();
            while !bus.is_closed() {
                context.iteration(true);
            }
        };
        context.with_thread_default(serve).unwrap();
    });
    is_ready.recv().unwrap();
}

fn offer(bus: &gio::DBusConnection, name: &str) {
    let xml = format!(
        r#"<node><interface name="{name}"><property name="ActiveProfile" type="s" access="read"/></interface></node>"#
    );
    let interface = gio::DBusNodeInfo::for_xml(&xml)
        .unwrap()
        .lookup_interface(name)
        .unwrap();
    bus.register_object(&format!("/{}", name.replace('.', "/")), &interface)
        .property(|_, _, _, _, _| "power-saver".to_variant())
        .build()
        .unwrap();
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
