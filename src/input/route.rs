//! What the router is told, and what it answers.

use super::bindings::Bindings;
use super::{Control, Device, DeviceKind, Pad, Party, Scope};
use crate::game::{Millis, Seat};

/// How the round in view stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Moment {
    /// Also where there is no round.
    #[default]
    AtRest,
    InPlay,
    /// The player may not have seen yet that it is over.
    JustEnded,
}

/// What has the keyboard focus.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Focus {
    Board,
    /// The map's levels, which are moved about as a board's cells are, but pressed as buttons are.
    Grid,
    Text,
    /// The button that starts a game for two.
    PlayButton,
    /// A button of the start page, where a switch is first held.
    StartButton,
    #[default]
    Other,
    /// Something in a menu, a list that has dropped down or a dialog.
    Overlay {
        is_text: bool,
    },
    FileChooser,
    OtherProgram,
}

/// All that the meaning of a press depends on.
pub struct Context<'a> {
    pub bindings: &'a Bindings,
    pub party: Party,
    pub scope: Scope,
    pub moment: Moment,
    pub focus: Focus,
    /// The kind of device whose next press is to be bound to a control.
    pub rebinding: Option<DeviceKind>,
    pub is_scanning: bool,
    /// A second press of the same thing within so many milliseconds is ignored.
    pub guard_ms: u32,
    /// The monotonic clock.
    pub now: Millis,
}

impl Context<'_> {
    pub(super) fn is_on_page(&self) -> bool {
        matches!(
            self.focus,
            Focus::Board
                | Focus::Grid
                | Focus::Text
                | Focus::PlayButton
                | Focus::StartButton
                | Focus::Other
        )
    }

    /// Whether two people have seats, or are taking them.
    pub(super) fn has_seats(&self) -> bool {
        self.is_on_page() && self.is_for_two()
    }

    /// Whether two people play or are about to, even under a menu or dialog.
    pub(super) fn is_for_two(&self) -> bool {
        matches!(
            self.scope,
            Scope::Joining | Scope::TwoPeoplePlaying | Scope::TwoPeopleWaiting
        )
    }

    /// Whether a press was most likely meant for a board that has just gone.
    pub(super) fn is_guarded(&self) -> bool {
        self.moment == Moment::JustEnded && self.is_on_page()
    }

    /// Whether steps can draw a puzzle's pipe.
    pub(super) fn can_draw(&self) -> bool {
        self.scope == Scope::Tray && self.focus == Focus::Board
    }

    pub(super) fn is_in(&self, scope: Scope) -> bool {
        self.scope == scope && self.is_on_page()
    }
}

/// Where a press goes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Route {
    /// GTK gives it to the widget that has the focus, or is under the pointer.
    Widget,
    Nowhere,
    /// To the page's board or grid. Sides are as they are on the screen.
    Page(Seat, Control),
    /// To the page's board too. GTK then has the press as well, as a click may begin a drag.
    Shared(Control),
    /// Moves the focus, presses what has it, or opens or closes a menu.
    Focus(Control),
    Action(&'static str),
    /// Shows a dialog's next page, or the one before.
    TurnPage {
        is_onward: bool,
    },
    Join(Seat, Device),
    /// A half of the keyboard has been worked in play, and takes a seat that was free.
    JoinAndPlay(Seat, Device, Control),
    /// The one switch takes what scanning offers.
    Switch,
    /// The key's name or the button's id for the control that waits for one, or `None` to cancel.
    Rebind(Option<String>),
    CloseFileChooser,
    /// Something that could be the one switch has been held down for long.
    OfferScanning,
    PadLost {
        pad: Pad,
        was_in_use: bool,
    },
}
