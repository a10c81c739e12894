//! Holding a switch down asks for scanning, which its player could not turn on in any other way.

use super::presses::Source;
use crate::game::Millis;

pub const LONG_PRESS_SECONDS: u32 = 3;

#[derive(Default)]
pub struct LongPress {
    /// What is down, and when it will have been so for long enough.
    held: Option<(Source, Millis)>,
    /// What has brought up the offer. Its next press accepts, whichever button it is.
    asker: Option<Source>,
    /// Whether that is a click which is still down.
    is_click_spent: bool,
    /// Whether what is down presses its button only if it is let go in time.
    is_press_put_off: bool,
}

impl LongPress {
    pub fn begin(&mut self, source: Source, now: Millis) {
        self.held = Some((source, now + Millis::from(LONG_PRESS_SECONDS) * 1000));
        self.is_press_put_off = false;
    }

    /// A button that acted at once would have started a game before the offer came.
    pub fn put_off_press(&mut self) {
        self.is_press_put_off = true;
    }

    /// Whether letting go of `source` is the press that was put off.
    pub fn is_press_due(&self, source: Source) -> bool {
        self.is_press_put_off && self.held.is_some_and(|(held, _)| held == source)
    }

    pub fn release(&mut self, is_released: impl Fn(Source) -> bool) {
        self.held.take_if(|(source, _)| is_released(*source));
    }

    /// A player who can move the pointer can also aim it at the offer's buttons.
    pub fn note_pointer_moved(&mut self) {
        self.release(Source::is_click);
        self.asker.take_if(|source| source.is_click());
    }

    pub fn due(&self) -> Option<Millis> {
        self.held.map(|(_, due)| due)
    }

    /// Whether the press has now been long enough. It says so once.
    pub fn has_matured(&mut self, now: Millis) -> bool {
        let matured = self.held.take_if(|(_, due)| *due <= now);
        self.asker = matured.map(|(source, _)| source).or(self.asker);
        self.is_click_spent |= matured.is_some_and(|(source, _)| source.is_click());
        matured.is_some()
    }

    /// Whether the click that ends has brought up the offer, and so must not press what is behind that.
    pub fn ends_spent_click(&mut self) -> bool {
        std::mem::take(&mut self.is_click_spent)
    }

    /// Whether a new press is the first since the offer, and of the switch that asked for it.
    pub fn accepts_offer(&mut self, source: Source) -> bool {
        self.is_click_spent = false;
        let is_same = |asker: Source| asker == source || asker.is_click() && source.is_click();
        self.asker.take().is_some_and(is_same)
    }
}
