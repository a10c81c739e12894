//! Steam Input puts a copy beside each real pad. Only one of the two may count.

use std::env;

use super::Product;
use crate::input::PadButton;

const COPY: Product = (0x28de, 0x11ff);
/// A copy follows its pad within this.
const ECHO_MS: u32 = 60;

/// The pads that Steam asks a game to leave alone, in the variables that SDL reads.
pub struct IgnoredPads {
    listed: Vec<Product>,
    /// Unless it is empty, all others are ignored.
    wanted: Vec<Product>,
    /// Steam's word on its own copy, which comes before either list.
    allows_copy: Option<bool>,
}

impl IgnoredPads {
    pub fn from_environment() -> Self {
        let read = |name| products_in(&env::var(name).unwrap_or_default());
        Self {
            listed: read("SDL_GAMECONTROLLER_IGNORE_DEVICES"),
            wanted: read("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"),
            allows_copy: env::var("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD")
                .ok()
                .filter(|value| !value.is_empty())
                .map(|value| value != "0" && !value.eq_ignore_ascii_case("false")),
        }
    }

    pub fn contains(&self, product: Product) -> bool {
        if let Some(is_allowed) = self.allows_copy.filter(|_| product == COPY) {
            !is_allowed
        } else if self.wanted.is_empty() {
            self.listed.contains(&product)
        } else {
            !self.wanted.contains(&product)
        }
    }
}

/// Reads a list such as `0x054c/0x09cc,0x045e/0x028e`.
fn products_in(list: &str) -> Vec<Product> {
    let number = |text: &str| u16::from_str_radix(text.trim().strip_prefix("0x")?, 16).ok();
    let product = |pair: &str| {
        let (vendor, product) = pair.split_once('/')?;
        number(vendor).zip(number(product))
    };
    list.split(',').filter_map(product).collect()
}

/// Finds the second of a press that came from both a pad and its copy, for a game that Steam did not start.
#[derive(Default)]
pub struct EchoFilter {
    /// The latest presses: whether each was a copy's, its button and its time.
    recent: Vec<(bool, PadButton, u32)>,
}

impl EchoFilter {
    pub fn is_echo(&mut self, product: Product, button: PadButton, time: u32) -> bool {
        let is_copy = product == COPY;
        self.recent
            .retain(|(_, _, then)| then.abs_diff(time) <= ECHO_MS);
        let is_twin = |(was_copy, pressed, _): &(bool, PadButton, u32)| {
            *was_copy != is_copy && *pressed == button
        };
        let twin = self.recent.iter().position(is_twin);
        match twin {
            Some(index) => _ = self.recent.remove(index),
            None => self.recent.push((is_copy, button, time)),
        }
        twin.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REAL: Product = (0x054c, 0x09cc);

    #[test]
    fn a_press_and_its_copy_count_once_but_two_real_pads_twice() {
        let mut filter = EchoFilter::default();
        let presses = [
            (REAL, "A", 0, false),
            (REAL, "A", 1, false),
            (COPY, "B", 2, false),
            (COPY, "A", 4, true),
            (COPY, "A", 5, true),
            (COPY, "A", 500, false),
            (REAL, "A", 496, true),
        ];
        for (product, button, time, is_echo) in presses {
            assert_eq!(filter.is_echo(product, button, time), is_echo, "at {time}");
        }
    }

    #[test]
    fn steams_word_on_its_copy_comes_first_then_the_exceptions_and_then_the_ignored_pads() {
        let ignored = |listed, wanted, allows_copy| {
            let (listed, wanted) = (products_in(listed), products_in(wanted));
            let pads = IgnoredPads {
                listed,
                wanted,
                allows_copy,
            };
            [REAL, COPY].map(|product| pads.contains(product))
        };
        assert_eq!(ignored("", "", None), [false, false]);
        assert_eq!(ignored("junk, 0x054C/0x09cc,", "", None), [true, false]);
        assert_eq!(
            ignored("0x28de/0x11ff", "0x28de/0x11ff", None),
            [true, false]
        );
        assert_eq!(
            ignored("0x28de/0x11ff", "0x0000/0x0000", Some(true)),
            [true, false]
        );
        assert_eq!(ignored("", "", Some(false)), [false, true]);
    }
}
