//! Makes actions that are enabled by what the session can do.

use gtk::gio::prelude::*;
use gtk::gio::{self};

use super::{Abilities, Session};
use crate::signal::Follower;

/// Enables an action whatever the session is doing.
pub const ALWAYS: Abilities = Abilities::empty();

/// Adds actions that work on `target`, each enabled while the session has the abilities it needs.
pub struct Actions<'a, T> {
    map: &'a gio::ActionMap,
    session: &'a Session,
    pub(super) target: &'a T,
}

impl<'a, T: Follower> Actions<'a, T> {
    pub fn new(map: &'a impl IsA<gio::ActionMap>, session: &'a Session, target: &'a T) -> Self {
        Self {
            map: map.as_ref(),
            session,
            target,
        }
    }

    pub fn plain(
        &self,
        name: &str,
        requires: Abilities,
        act: impl Fn(&T) + 'static,
    ) -> gio::SimpleAction {
        let action = gio::SimpleAction::new(name, None);
        self.add(&action, requires, move |target, _| act(target));
        action
    }

    pub fn taking<P: FromVariant + 'static>(
        &self,
        name: &str,
        requires: Abilities,
        act: fn(&T, P),
    ) {
        let action = gio::SimpleAction::new(name, Some(&P::static_variant_type()));
        self.add(&action, requires, move |target, parameter| {
            if let Some(parameter) = parameter.and_then(glib::Variant::get) {
                act(target, parameter);
            }
        });
    }

    fn add(
        &self,
        action: &gio::SimpleAction,
        requires: Abilities,
        act: impl Fn(&T, Option<&glib::Variant>) + 'static,
    ) {
        let target = glib::clone::Downgrade::downgrade(self.target);
        action.connect_activate(move |_, parameter| {
            if let Some(target) = glib::clone::Upgrade::upgrade(&target) {
                act(&target, parameter);
            }
        });
        if requires != ALWAYS {
            self.session.bind_ability(requires, action, "enabled");
        }
        self.map.add_action(action);
    }
}
