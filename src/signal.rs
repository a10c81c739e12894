//! Following a signal without keeping the follower alive.

use std::rc::Rc;
use std::sync::LazyLock;

use glib::clone::{Downgrade, Upgrade};
use glib::prelude::*;

/// A GObject or an `Rc`: something that can be referred to without keeping it alive.
pub trait Follower: Downgrade<Weak: Upgrade<Strong = Self>> + 'static {}

impl<T: Downgrade<Weak: Upgrade<Strong = T>> + 'static> Follower for T {}

/// Calls `changed` whenever `source` emits `signal`, for as long as `owner` lives.
pub fn watch<T: IsA<glib::Object>>(
    owner: &T,
    source: &impl IsA<glib::Object>,
    signal: &str,
    changed: impl Fn(&T) + 'static,
) {
    let weak = ObjectExt::downgrade(owner);
    let closure = glib::RustClosure::new_local(move |_| {
        changed(&weak.upgrade()?);
        None
    });
    owner.watch_closure(&closure);
    source.connect_closure(signal, false, closure);
}

/// The same for a follower that is no GObject, and lives about as long as `source`.
pub fn follow<T: 'static>(
    follower: &Rc<T>,
    source: &impl IsA<glib::Object>,
    signal: &str,
    changed: impl Fn(&Rc<T>) + 'static,
) {
    let weak = Rc::downgrade(follower);
    source.connect_local(signal, false, move |_| {
        changed(&weak.upgrade()?);
        None
    });
}

mod imp {
    use glib::subclass::Signal;
    use glib::subclass::prelude::*;

    #[derive(Default)]
    pub struct Changes;

    #[glib::object_subclass]
    impl ObjectSubclass for Changes {
        const NAME: &str = "SpillwayChanges";
        type Type = super::Changes;
    }

    impl ObjectImpl for Changes {
        fn signals() -> &'static [Signal] {
            static SIGNALS: super::LazyLock<[Signal; 1]> =
                super::LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// A `changed` signal, for a plain struct to hold.
    pub struct Changes(ObjectSubclass<imp::Changes>);
}

impl Default for Changes {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Changes {
    pub fn emit(&self) {
        self.emit_by_name::<()>("changed", &[]);
    }

    /// Calls `changed` after each change, for as long as `owner` lives.
    pub fn watch<T: IsA<glib::Object>>(&self, owner: &T, changed: impl Fn(&T) + 'static) {
        watch(owner, self, "changed", changed);
    }
}
