//! The router, with no display.

use gtk::gdk::{Key, ModifierType};

use super::bindings::Bindings;
use super::control::TABLE;
use super::*;
use crate::game::Seat::{First, Second};
use crate::game::Side::{Down, Left, Right, Up};
use crate::game::{Millis, Pos};

/// A router, and all that it is told of the program.
#[derive(Default)]
struct Desk {
    router: Router,
    bindings: Bindings,
    party: Party,
    scope: Scope,
    moment: Moment,
    focus: Focus,
    rebinding: Option<DeviceKind>,
    is_scanning: bool,
    raised_guard_ms: u32,
    now: Millis,
}

impl Desk {
    fn new(scope: Scope, focus: Focus) -> Self {
        Self {
            scope,
            focus,
            ..Self::default()
        }
    }

    fn ask<T>(&mut self, ask: impl FnOnce(&mut Router, &Context) -> T) -> T {
        let context = Context {
            bindings: &self.bindings,
            party: self.party,
            scope: self.scope,
            moment: self.moment,
            focus: self.focus,
            rebinding: self.rebinding,
            is_scanning: self.is_scanning,
            guard_ms: self.raised_guard_ms.max(100),
            now: self.now,
        };
        ask(&mut self.router, &context)
    }

    fn send(&mut self, input: Input) -> Route {
        self.ask(|router, context| router.route(input, context))
    }

    /// Presses a key of a QWERTY keyboard, and keeps it down.
    fn hold(&mut self, accelerator: &str) -> Route {
        self.send(Input::KeyPressed {
            press: press(accelerator),
            time: self.now as u32,
        })
    }

    fn release(&mut self, accelerator: &str) {
        self.send(Input::KeyReleased {
            code: press(accelerator).code,
        });
    }

    fn tap(&mut self, accelerator: &str) -> Route {
        let route = self.hold(accelerator);
        self.release(accelerator);
        route
    }

    fn hold_button(&mut self, pad: usize, button: PadButton) -> Route {
        self.send(Input::ButtonPressed {
            pad: pad_of(pad),
            button,
            time: self.now as u32,
        })
    }

    /// Presses a button, lets it go, and waits out any bounce.
    fn tap_button(&mut self, pad: usize, button: PadButton) -> Route {
        let route = self.hold_button(pad, button);
        self.send(Input::ButtonReleased {
            pad: pad_of(pad),
            button,
        });
        self.now += 200;
        route
    }

    fn unplug(&mut self, pad: usize) -> Route {
        self.send(Input::PadLost { pad: pad_of(pad) })
    }

    fn click(&mut self, column: usize) -> Route {
        self.send(Input::Clicked {
            button: 1,
            target: Hit::Cell(Pos::new(column, 0)),
            time: self.now as u32,
        })
    }

    /// Lets time pass, and gives the steps that repeated.
    fn wait(&mut self, ms: Millis) -> Vec<Route> {
        let until = self.now + ms;
        let mut routes = Vec::new();
        while let Some(due) = self.router.next_repeat().filter(|due| *due <= until) {
            self.now = due;
            routes.extend(self.ask(Router::repeat));
        }
        self.now = until;
        routes
    }
}

fn press(accelerator: &str) -> KeyPress {
    let (key, modifiers) = keys::parse(accelerator).unwrap();
    let is_there = |code: &u32| latin_key(Key::VoidSymbol, *code, None, &[]) == key;
    // A key that is no letter only needs a code of its own.
    let code = (24..61)
        .find(is_there)
        .unwrap_or_else(|| 100 + accelerator.bytes().map(u32::from).sum::<u32>());
    KeyPress {
        key,
        code,
        modifiers,
    }
}

fn pad_of(index: usize) -> Pad {
    Pad {
        index,
        ..Pad::default()
    }
}

fn party_of(first: Device, second: Device) -> Party {
    Party::default().with(First, first).with(Second, second)
}

fn lost(index: usize, was_in_use: bool) -> Route {
    let pad = pad_of(index);
    Route::PadLost { pad, was_in_use }
}

/// Bindings with one choice of the player's.
fn bindings_with(kind: DeviceKind, control: Control, input: &str) -> Bindings {
    let mut bindings = Bindings::default();
    bindings.0[kind as usize] = bindings.with_choice(kind, control, input);
    bindings
}

fn two_people() -> Desk {
    Desk {
        party: party_of(Device::LeftKeys, Device::RightKeys),
        ..Desk::new(Scope::TwoPeoplePlaying, Focus::Board)
    }
}

#[test]
fn every_key_in_the_table_exists_and_works_its_own_control() {
    let bindings = Bindings::default();
    for row in TABLE {
        for accelerator in row.keys.split_whitespace() {
            let scope = row.scope.unwrap_or_default();
            assert_eq!(
                bindings.control_for_key(press(accelerator), scope),
                Some(row.control),
                "{accelerator}"
            );
        }
        for kind in DeviceKind::ALL.into_iter().filter(|_| row.id.is_some()) {
            assert_eq!(bindings.clash(kind, row.control), None);
        }
    }
}

#[test]
fn a_chosen_key_replaces_the_defaults_and_wins_a_clash_that_both_controls_show() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Board);
    desk.bindings = bindings_with(DeviceKind::Keyboard, Control::Place, "f");
    assert_eq!(
        ["f", "space", "h"].map(|key| desk.tap(key)),
        [
            Route::Page(First, Control::Place),
            Route::Widget,
            Route::Action("win.hint")
        ]
    );
    let clash = |control| Some(desk.bindings.clash(DeviceKind::Keyboard, control)?.1);
    assert_eq!(
        [Control::FastFlow, Control::Place].map(clash),
        [Some(Control::Place), Some(Control::FastFlow)]
    );
    assert_eq!(desk.tap_button(0, "A"), Route::Focus(Control::Place));
}

#[test]
fn keypad_3_works_under_either_of_its_names() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Board);
    assert_eq!(Key::KP_Page_Down.name().unwrap(), "KP_Next");
    for name in ["KP_Next", "KP_3"] {
        assert_eq!(desk.tap(name), Route::Page(First, Control::Jump(Down)));
    }
}

#[test]
fn a_layout_without_latin_letters_goes_by_position_and_a_latin_one_by_its_letters() {
    let russian = |key, code| latin_key(key, code, Some(Key::Cyrillic_a), &[]);
    assert_eq!(
        [
            russian(Key::Cyrillic_yu, 60),
            russian(Key::Cyrillic_be, 59),
            russian(Key::Cyrillic_ZE, 33),
            russian(Key::period, 61)
        ],
        [Key::period, Key::comma, Key::p, Key::period]
    );
    assert_eq!(
        latin_key(Key::Cyrillic_ef, 38, Some(Key::Cyrillic_a), &[Key::q]),
        Key::q,
        "AZERTY is the other layout"
    );
    assert_eq!(latin_key(Key::colon, 60, Some(Key::f), &[]), Key::colon);
}

#[test]
fn a_key_goes_by_what_has_the_focus() {
    let widget = Route::Widget;
    let hint = Route::Action("win.hint");
    let page = |control| Route::Page(First, control);
    let new_game = Route::Action("app.new-game");
    for (focus, expected) in [
        (
            Focus::Board,
            [
                &page(Control::Step(Up)),
                &page(Control::Place),
                &hint,
                &new_game,
            ],
        ),
        (
            Focus::Grid,
            [&page(Control::Step(Up)), &widget, &hint, &new_game],
        ),
        (Focus::Other, [&widget, &widget, &hint, &new_game]),
        (Focus::Text, [&widget, &widget, &widget, &new_game]),
        (Focus::Overlay { is_text: false }, [&widget; 4]),
    ] {
        let mut desk = Desk::new(Scope::Ordinary, focus);
        let routes = ["Up", "space", "h", "<Control>n"].map(|key| desk.tap(key));
        assert_eq!(routes.each_ref(), expected, "{focus:?}");
    }
}

#[test]
fn m_mutes_wherever_it_is_not_typed() {
    for (focus, mutes) in [
        (Focus::Board, true),
        (Focus::Other, true),
        (Focus::Overlay { is_text: false }, true),
        (Focus::Overlay { is_text: true }, false),
        (Focus::Text, false),
    ] {
        let route = Desk::new(Scope::Ordinary, focus).tap("m");
        assert_eq!(route == Route::Action("app.sound"), mutes, "{focus:?}");
    }
}

#[test]
fn back_in_a_dialog_closes_only_the_dialog() {
    let back = |focus| Desk::new(Scope::Ordinary, focus).tap("<Alt>Left");
    assert_eq!(back(Focus::Board), Route::Action("win.back"));
    assert_eq!(
        back(Focus::Overlay { is_text: false }),
        Route::Focus(Control::Dismiss)
    );
}

#[test]
fn the_editors_keys_work_only_there_and_paste_wherever_no_text_is_typed() {
    let keys = ["<Control>z", "<Control><Shift>z", "Delete", "<Control>v"];
    let actions = |scope, focus| {
        let mut desk = Desk::new(scope, focus);
        keys.map(|key| match desk.tap(key) {
            Route::Action(action) => action,
            _ => "",
        })
    };
    assert_eq!(
        actions(Scope::Editor, Focus::Board),
        [
            "editor.undo",
            "editor.redo",
            "editor.erase",
            "win.paste-level"
        ]
    );
    assert_eq!(
        actions(Scope::Editor, Focus::Text),
        ["editor.undo", "editor.redo", "", ""]
    );
    assert_eq!(
        actions(Scope::MyLevels, Focus::Other),
        ["win.bring-back", "", "", "win.paste-level"]
    );
    assert_eq!(
        actions(Scope::Ordinary, Focus::Board),
        ["win.bring-back", "", "", "win.paste-level"]
    );
    assert_eq!(actions(Scope::Ordinary, Focus::Text), [""; 4]);
}

#[test]
fn a_held_key_acts_once_unless_it_moves_or_types() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Board);
    let mut repeat_of = |key, focus| {
        desk.focus = focus;
        desk.hold(key);
        // Another key's release must not end the hold.
        desk.tap("F2");
        desk.now += 600;
        let route = desk.hold(key);
        desk.release(key);
        route
    };
    for key in ["space", "p", "<Alt>Left", "<Control>n"] {
        assert_eq!(repeat_of(key, Focus::Board), Route::Nowhere, "{key}");
    }
    assert_eq!(
        repeat_of("Right", Focus::Board),
        Route::Page(First, Control::Step(Right))
    );
    assert_eq!(repeat_of("Tab", Focus::Other), Route::Widget);
    assert_eq!(repeat_of("p", Focus::Text), Route::Widget);
    assert_eq!(
        repeat_of("BackSpace", Focus::Overlay { is_text: true }),
        Route::Widget
    );
    assert_eq!(repeat_of("Return", Focus::Text), Route::Nowhere);
}

#[test]
fn a_key_whose_release_went_elsewhere_works_again() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Board);
    let pause = desk.hold("p");
    desk.now += 5000;
    assert_eq!(desk.hold("p"), pause);
    desk.send(Input::KeyboardLost);
    assert_eq!(desk.hold("p"), pause);
}

#[test]
fn a_bounce_is_dropped_but_a_quick_click_and_one_elsewhere_count() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Board);
    // The device's time wraps round between the first two.
    desk.now = u64::from(u32::MAX) - 9;
    let counted = [(0, 1), (40, 1), (110, 1), (10, 2), (40, 2)].map(|(wait, column)| {
        desk.now += wait;
        desk.click(column) == Route::Shared(Control::PressCell(Pos::new(column, 0)))
    });
    assert_eq!(counted, [true, false, true, true, false]);
    assert_eq!(
        [desk.hold_button(0, "Y"), desk.hold_button(0, "Y")],
        [Route::Action("win.hint"), Route::Nowhere]
    );
}

#[test]
fn keys_are_guarded_only_once_the_guard_is_raised_and_steps_never() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Board);
    let place = Route::Page(First, Control::Place);
    assert_eq!(
        [desk.tap("space"), desk.tap("space")],
        [place.clone(), place.clone()]
    );
    desk.raised_guard_ms = 500;
    desk.now += 400;
    assert_eq!(desk.tap("space"), Route::Nowhere);
    desk.now += 100;
    assert_eq!(desk.tap("space"), place);
    assert_eq!(desk.tap("Up"), desk.tap("Up"));
}

#[test]
fn each_half_of_the_keyboard_works_its_own_seat() {
    let mut desk = two_people();
    let keys = ["s", "space", "f", "Down", "Return", "BackSpace"];
    let controls = [Control::Step(Down), Control::Place, Control::FastFlow];
    let of = |seats: [crate::game::Seat; 2]| {
        seats
            .map(|seat| controls.map(|control| Route::Page(seat, control)))
            .concat()
    };
    assert_eq!(keys.map(|key| desk.tap(key))[..], of([First, Second]));
    desk.party = party_of(Device::RightKeys, Device::LeftKeys);
    assert_eq!(keys.map(|key| desk.tap(key))[..], of([Second, First]));
    assert_eq!(desk.tap("p"), Route::Action("win.pause"));
}

#[test]
fn each_seat_repeats_by_itself() {
    let mut desk = two_people();
    let right = Route::Page(First, Control::Step(Right));
    assert_eq!(desk.hold("d"), right);
    desk.now += 100;
    assert_eq!(desk.tap("Up"), Route::Page(Second, Control::Step(Up)));
    assert_eq!(
        desk.hold("d"),
        Route::Nowhere,
        "the desktop's own repeat would be one too many"
    );
    assert_eq!(
        desk.wait(500),
        [right.clone(), right.clone(), right.clone()]
    );

    desk.hold("Left");
    desk.release("d");
    assert_eq!(desk.wait(400), [Route::Page(Second, Control::Step(Left))]);
    desk.scope = Scope::TwoPeopleWaiting;
    assert_eq!(desk.wait(1000), []);
    assert_eq!(desk.router.next_repeat(), None, "nothing wakes in a pause");
}

#[test]
fn just_after_a_round_no_control_of_any_device_does_anything_but_prolong_the_guard() {
    let prolong = Route::Page(First, Control::Place);
    for scope in [Scope::Ordinary, Scope::Tray, Scope::TwoPeopleWaiting] {
        let mut desk = Desk::new(scope, Focus::Board);
        desk.hold_button(0, "right");
        desk.moment = Moment::JustEnded;
        assert_eq!(desk.wait(1000), []);
        for row in TABLE.iter().filter(|row| !row.button.is_empty()) {
            let expected = if row.button == "A" {
                &prolong
            } else {
                &Route::Nowhere
            };
            assert_eq!(desk.tap_button(1, row.button), *expected, "{}", row.button);
        }
        for key in ["Right", "Tab", "r", "q", "h"] {
            assert_eq!(desk.tap(key), Route::Nowhere, "{key}");
        }
        assert_eq!(
            [desk.tap("space"), desk.tap("Return")],
            [prolong.clone(), prolong.clone()]
        );
        assert_eq!(desk.tap("<Control>q"), Route::Action("win.request-quit"));
        desk.is_scanning = true;
        assert_eq!(
            [desk.click(0), desk.tap_button(1, "B")],
            [prolong.clone(), prolong.clone()]
        );
    }
}

#[test]
fn a_player_who_goes_on_pressing_cannot_work_the_pause_or_the_menu_that_the_other_has_opened() {
    for focus in [Focus::Other, Focus::Overlay { is_text: false }] {
        let mut desk = Desk::new(Scope::TwoPeoplePlaying, Focus::Board);
        desk.party = desk.party.with(First, Device::Pad(pad_of(0)));
        desk.party = desk.party.with(Second, Device::Pad(pad_of(1)));
        for (pad, button) in [(0, "A"), (1, "A"), (0, "Start")] {
            desk.tap_button(pad, button);
        }
        (desk.scope, desk.focus) = (Scope::TwoPeopleWaiting, focus);
        for button in ["down", "A"].repeat(10) {
            assert_eq!(desk.tap_button(1, button), Route::Nowhere);
            assert_eq!(desk.tap_button(0, "up"), Route::Focus(Control::Step(Up)));
        }
        desk.wait(500);
        assert_eq!(desk.tap_button(1, "A"), Route::Focus(Control::Place));
    }
}

#[test]
fn keys_that_go_on_moving_after_a_round_do_not_reach_the_name_of_its_score() {
    for (scope, key) in [(Scope::TwoPeopleWaiting, "w"), (Scope::Ordinary, "e")] {
        let mut desk = Desk::new(scope, Focus::Board);
        desk.party = desk.party.with(First, Device::LeftKeys);
        desk.moment = Moment::JustEnded;
        desk.tap(key);
        (desk.moment, desk.focus) = (Moment::AtRest, Focus::Text);
        for _ in 0..10 {
            desk.wait(200);
            assert_eq!(desk.tap(key), Route::Nowhere);
        }
        desk.wait(500);
        assert_eq!(desk.tap(key), Route::Widget);
    }
}

#[test]
fn b_pauses_a_round_in_play_for_either_player_and_otherwise_goes_back() {
    let mut desk = Desk::new(Scope::TwoPeoplePlaying, Focus::Board);
    desk.moment = Moment::InPlay;
    for pad in 0..2 {
        desk.party = desk
            .party
            .with(crate::game::Seat::BOTH[pad], Device::Pad(pad_of(pad)));
        assert_eq!(desk.tap_button(pad, "B"), Route::Action("win.pause"));
    }
    desk.moment = Moment::AtRest;
    desk.scope = Scope::TwoPeopleWaiting;
    assert_eq!(desk.tap_button(1, "B"), Route::Focus(Control::Dismiss));
}

#[test]
fn the_mouses_back_button_goes_back_and_the_shoulders_turn_a_dialogs_pages() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Other);
    let back = Input::Clicked {
        button: 8,
        target: Hit::OffBoard,
        time: 0,
    };
    assert_eq!(desk.send(back), Route::Focus(Control::Dismiss));
    desk.focus = Focus::Overlay { is_text: false };
    for (button, is_onward) in [("LB", false), ("RB", true)] {
        assert_eq!(desk.tap_button(0, button), Route::TurnPage { is_onward });
    }
}

#[test]
fn undo_repeats_while_its_key_or_button_is_held() {
    for (scope, action) in [(Scope::Editor, "editor.undo"), (Scope::Tray, "win.undo")] {
        let mut desk = Desk::new(scope, Focus::Board);
        for _ in 0..3 {
            assert_eq!(desk.hold("<Control>z"), Route::Action(action));
        }
        desk.hold_button(0, "LT");
        assert_eq!(desk.wait(500), vec![Route::Action(action); 2]);
    }
}

#[test]
fn on_the_start_page_a_switch_presses_when_it_is_let_go_and_offers_scanning_if_it_is_held() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::StartButton);
    let key_up = Input::KeyReleased {
        code: press("space").code,
    };
    let button_up = Input::ButtonReleased {
        pad: pad_of(0),
        button: "A",
    };
    for (ms, offers, then) in [
        (200, vec![], Route::Focus(Control::Place)),
        (3000, vec![Route::OfferScanning], Route::Widget),
    ] {
        assert_eq!(desk.hold("space"), Route::Nowhere);
        assert_eq!(
            (desk.wait(ms), desk.send(key_up)),
            (offers.clone(), then.clone())
        );
        assert_eq!(desk.hold_button(0, "A"), Route::Nowhere);
        assert_eq!((desk.wait(ms), desk.send(button_up)), (offers, then));
    }
}

#[test]
fn bare_q_quits_only_where_it_is_not_among_the_keys_in_use() {
    let quit = Route::Action("win.request-quit");
    assert_eq!(Desk::new(Scope::Ordinary, Focus::Board).tap("q"), quit);
    for scope in [
        Scope::Editor,
        Scope::Joining,
        Scope::TwoPeoplePlaying,
        Scope::TwoPeopleWaiting,
        Scope::WithBuiltInPlayer,
    ] {
        let mut desk = Desk::new(scope, Focus::Board);
        assert_eq!(
            [desk.tap("q"), desk.tap("<Control>q")],
            [Route::Widget, quit.clone()]
        );
    }
    let azerty_q = KeyPress {
        key: Key::q,
        code: 38,
        modifiers: ModifierType::empty(),
    };
    assert_eq!(
        two_people().send(Input::KeyPressed {
            press: azerty_q,
            time: 0
        }),
        Route::Page(First, Control::Step(Left))
    );
}

#[test]
fn two_pads_have_a_seat_each_and_share_the_other_buttons() {
    let mut desk = two_people();
    desk.party = party_of(Device::Pad(pad_of(3)), Device::Pad(pad_of(1)));
    let both_place = [desk.hold_button(3, "A"), desk.hold_button(1, "A")];
    assert_eq!(
        both_place,
        [First, Second].map(|seat| Route::Page(seat, Control::Place))
    );
    assert_eq!(
        desk.hold_button(3, "A"),
        Route::Nowhere,
        "a bounce, though the other pressed between"
    );
    assert_eq!(desk.tap_button(1, "Start"), Route::Action("win.pause"));

    desk.hold_button(3, "up");
    desk.hold_button(1, "left");
    assert_eq!(desk.unplug(1), lost(1, true));
    assert_eq!(desk.wait(400), [Route::Page(First, Control::Step(Up))]);
}

#[test]
fn a_first_press_joins_and_does_nothing_else() {
    let mut desk = Desk::new(Scope::Joining, Focus::PlayButton);
    let pad = Device::Pad(pad_of(0));
    assert_eq!(
        ["w", "space", "Up", "Return"].map(|key| desk.tap(key)),
        [
            Device::LeftKeys,
            Device::LeftKeys,
            Device::RightKeys,
            Device::RightKeys
        ]
        .map(|device| Route::Join(First, device))
    );
    assert_eq!(
        ["A", "Start", "B"].map(|button| desk.tap_button(0, button)),
        [
            Route::Join(First, pad),
            Route::Join(First, pad),
            Route::Focus(Control::Dismiss)
        ]
    );
    desk.party = desk.party.with(First, pad);
    assert_eq!(desk.tap_button(0, "A"), Route::Focus(Control::Place));
    assert_eq!(desk.tap("Return"), Route::Join(Second, Device::RightKeys));
    desk.focus = Focus::Other;
    assert_eq!(
        desk.tap("Return"),
        Route::Widget,
        "it presses another button"
    );
}

#[test]
fn the_key_that_opened_the_join_page_does_not_join_while_it_is_held() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Other);
    desk.hold("Down");
    (desk.scope, desk.focus) = (Scope::Joining, Focus::PlayButton);
    assert_eq!(desk.hold("Down"), Route::Nowhere);
}

#[test]
fn the_two_seats_never_share_a_device_and_a_third_changes_nothing() {
    use Device::{LeftKeys, Pointer, RightKeys};
    let [one, two] = [0, 1].map(|index| Device::Pad(pad_of(index)));
    for (presses, expected) in [
        (&[RightKeys, RightKeys][..], [Some(RightKeys), None]),
        (&[one, Pointer], [Some(Pointer), Some(one)]),
        (&[LeftKeys, one, two, Pointer], [Some(LeftKeys), Some(one)]),
    ] {
        let press = |party: Party, device: &Device| {
            let seat = party.seat_for(*device);
            seat.map_or(party, |seat| party.with(seat, *device))
        };
        let party = presses.iter().fold(Party::default(), press);
        assert_eq!([First, Second].map(|seat| party.device(seat)), expected);
    }
}

#[test]
fn a_spare_pad_does_nothing_on_the_board_until_a_seat_is_free() {
    let mut desk = two_people();
    let [one, two, spare] = [0, 1, 2].map(|index| Device::Pad(pad_of(index)));
    desk.party = party_of(one, two);
    for button in ["A", "left", "X", "B", "Y"] {
        assert_eq!(desk.tap_button(2, button), Route::Nowhere, "{button}");
    }
    assert_eq!(desk.unplug(2), lost(2, false));
    for (gone, seat) in [(one, First), (two, Second)] {
        desk.party = party_of(one, two).without(gone);
        for scope in [Scope::TwoPeoplePlaying, Scope::TwoPeopleWaiting] {
            desk.scope = scope;
            assert_eq!(desk.tap_button(2, "A"), Route::Join(seat, spare));
        }
    }
}

#[test]
fn in_play_a_half_of_the_keyboard_takes_a_free_seat_and_moves_at_once() {
    let mut desk = Desk::new(Scope::TwoPeoplePlaying, Focus::Board);
    let takes = |seat, device| Route::JoinAndPlay(seat, device, Control::Place);
    assert_eq!(desk.tap("Return"), takes(Second, Device::RightKeys));
    assert_eq!(desk.tap("space"), takes(First, Device::LeftKeys));
    desk.party = Party::default().with(First, Device::Pointer);
    assert_eq!(desk.tap("space"), takes(Second, Device::LeftKeys));
    desk.party = party_of(Device::Pointer, Device::RightKeys);
    assert_eq!(desk.tap("space"), Route::Nowhere);
}

#[test]
fn in_a_pause_a_half_only_takes_the_free_seat_and_the_other_keeps_the_legend() {
    let mut desk = Desk::new(Scope::TwoPeopleWaiting, Focus::Other);
    desk.party = Party::default().with(First, Device::Pad(pad_of(0)));
    assert_eq!(desk.tap("Return"), Route::Join(Second, Device::RightKeys));
    desk.party = desk.party.with(Second, Device::RightKeys);
    assert_eq!(desk.tap("Return"), Route::Widget);
    assert_eq!(desk.router.pad_in_use(), Some(pad_of(0)));
}

#[test]
fn a_rebound_place_key_takes_the_next_round() {
    let mut desk = Desk::new(Scope::TwoPeopleWaiting, Focus::Other);
    desk.bindings = bindings_with(DeviceKind::LeftKeys, Control::Place, "e");
    assert_eq!(desk.tap("e"), Route::Focus(Control::Place));
}

#[test]
fn a_half_is_rebound_by_position_and_wins_a_clash_with_the_other() {
    let azerty_a = KeyPress {
        key: Key::a,
        code: 24,
        modifiers: ModifierType::empty(),
    };
    assert_eq!(
        DeviceKind::LeftKeys.binding_for(azerty_a).as_deref(),
        Some("q")
    );
    assert_eq!(DeviceKind::LeftKeys.binding_for(press("Control_L")), None);

    let mut desk = two_people();
    desk.bindings = bindings_with(DeviceKind::RightKeys, Control::Place, "f");
    assert_eq!(desk.tap("f"), Route::Page(Second, Control::Place));
    assert_eq!(
        desk.bindings.clash(DeviceKind::LeftKeys, Control::FastFlow),
        Some((DeviceKind::RightKeys, Control::Place))
    );
    let bindings = bindings_with(DeviceKind::LeftKeys, Control::Place, "p");
    assert_eq!(
        bindings.clash(DeviceKind::LeftKeys, Control::Place),
        Some((DeviceKind::Keyboard, Control::Pause))
    );
    assert_eq!(
        bindings.clash(DeviceKind::Keyboard, Control::Pause),
        Some((DeviceKind::LeftKeys, Control::Place))
    );
}

#[test]
fn every_control_keeps_a_button_and_a_dialog_can_always_be_left() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Other);
    desk.bindings = bindings_with(DeviceKind::Pad, Control::Dismiss, "A");
    assert_eq!(
        ["A", "B"].map(|button| desk.tap_button(0, button)),
        [Control::Dismiss, Control::Place].map(Route::Focus)
    );

    desk.bindings = bindings_with(DeviceKind::Pad, Control::Place, "RB");
    assert_eq!(desk.tap_button(0, "A"), Route::Action("win.change-queue"));
    desk.focus = Focus::Overlay { is_text: false };
    for button in ["RB", "A"] {
        assert_eq!(desk.tap_button(0, button), Route::Focus(Control::Place));
    }
    desk.focus = Focus::Other;

    // Release 0.2.0 let a hint take B, and gave Back no other button.
    desk.bindings.0[DeviceKind::Pad as usize] = [("hint".into(), "B".into())].into();
    assert_eq!(desk.tap_button(0, "B"), Route::Action("win.hint"));
    desk.focus = Focus::Overlay { is_text: false };
    assert_eq!(desk.tap_button(0, "B"), Route::Focus(Control::Dismiss));
    desk.rebinding = Some(DeviceKind::Pad);
    assert_eq!(desk.tap_button(0, "B"), Route::Rebind(None));
}

#[test]
fn the_editor_has_keys_and_buttons_of_its_own() {
    let mut desk = Desk::new(Scope::Editor, Focus::Board);
    assert_eq!(
        ["RB", "X", "LT"].map(|button| desk.tap_button(0, button)),
        ["editor.next-brush", "editor.turn", "editor.undo"].map(Route::Action)
    );
    // On AZERTY, the key for 2 gives “é”.
    let press = KeyPress {
        key: Key::eacute,
        code: 11,
        modifiers: ModifierType::empty(),
    };
    for (focus, route) in [
        (Focus::Other, Route::Page(First, Control::Brush(1))),
        (Focus::Text, Route::Widget),
    ] {
        let mut desk = Desk::new(Scope::Editor, focus);
        assert_eq!(desk.send(Input::KeyPressed { press, time: 0 }), route);
    }
}

#[test]
fn any_switch_that_is_held_offers_scanning_and_its_next_press_accepts() {
    let switches: [fn(&mut Desk) -> Route; 3] = [
        |desk| desk.hold("space"),
        |desk| desk.hold_button(0, "Y"),
        |desk| desk.click(0),
    ];
    for press in switches {
        let mut desk = Desk::new(Scope::Ordinary, Focus::Other);
        press(&mut desk);
        assert_eq!(desk.wait(2900), []);
        assert_eq!(desk.wait(5000), [Route::OfferScanning]);
        desk.release("space");
        desk.focus = Focus::Overlay { is_text: false };
        assert_eq!(press(&mut desk), Route::Focus(Control::Place));
    }
}

#[test]
fn a_short_press_a_drag_and_a_held_brush_offer_nothing() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Other);
    desk.tap("space");
    assert_eq!(desk.router.next_repeat(), None);
    desk.click(0);
    desk.router.note_pointer_moved();
    assert_eq!(desk.router.next_repeat(), None);
    desk.scope = Scope::Editor;
    desk.click(1);
    assert_eq!(desk.router.next_repeat(), None);
}

#[test]
fn a_pad_repeats_its_step_and_pauses_when_lost_only_if_it_was_in_use() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Other);
    let step = desk.hold_button(0, "down");
    assert_eq!(desk.router.pad_in_use(), Some(pad_of(0)));
    assert_eq!(desk.wait(500), [step.clone(), step]);
    assert_eq!(desk.unplug(1), lost(1, false));
    assert_eq!(desk.unplug(0), lost(0, true));
    assert_eq!((desk.wait(500), desk.router.pad_in_use()), (vec![], None));

    desk.tap_button(0, "A");
    desk.tap("Tab");
    assert_eq!(desk.unplug(0), lost(0, false));
}

#[test]
fn a_pad_is_ignored_in_another_program_and_can_only_close_a_file_chooser() {
    let routes =
        |focus| ["A", "B"].map(|button| Desk::new(Scope::Ordinary, focus).tap_button(0, button));
    assert_eq!(
        routes(Focus::OtherProgram),
        [Route::Nowhere, Route::Nowhere]
    );
    assert_eq!(
        routes(Focus::FileChooser),
        [Route::Nowhere, Route::CloseFileChooser]
    );
}

#[test]
fn space_enter_a_click_and_any_button_are_one_switch() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Board);
    desk.is_scanning = true;
    assert_eq!(
        [desk.tap("space"), desk.click(0), desk.tap_button(0, "up")],
        [Route::Switch, Route::Nowhere, Route::Nowhere]
    );
    assert_eq!(
        [desk.tap_button(0, "up"), desk.hold("Return")],
        [Route::Switch, Route::Switch]
    );
    desk.now += 600;
    assert_eq!(
        [desk.hold("Return"), desk.click(0), desk.tap("p")],
        [Route::Nowhere, Route::Switch, Route::Action("win.pause")]
    );
}

#[test]
fn rebinding_takes_the_next_press_of_its_own_kind_and_any_other_cancels() {
    let mut desk = Desk::new(Scope::Ordinary, Focus::Overlay { is_text: false });
    for (kind, expected) in [
        (DeviceKind::Keyboard, [Some("j"), None, None, None]),
        (DeviceKind::Pad, [None, None, None, Some("RB")]),
    ] {
        desk.rebinding = Some(kind);
        let routes = [
            desk.tap("j"),
            desk.tap("Escape"),
            desk.tap("<Control>j"),
            desk.tap_button(0, "RB"),
        ];
        assert_eq!(
            routes,
            expected.map(|input| Route::Rebind(input.map(String::from)))
        );
    }
}

#[test]
fn in_a_puzzle_steps_draw_while_shift_or_a_is_held_and_are_no_long_press() {
    let draw = |side| Route::Page(First, Control::Draw(side));
    let mut desk = Desk::new(Scope::Tray, Focus::Board);
    desk.hold("Shift_L");
    assert_eq!(desk.tap("<Shift>Left"), draw(Left));
    let code = press("Shift_L").code;
    assert_eq!(
        desk.send(Input::KeyReleased { code }),
        Route::Shared(Control::EndStroke)
    );

    assert_eq!(desk.hold_button(0, "A"), Route::Focus(Control::Place));
    assert_eq!(desk.hold_button(0, "down"), draw(Down));
    assert_eq!(desk.wait(5000), []);
    let released = Input::ButtonReleased {
        pad: pad_of(0),
        button: "A",
    };
    assert_eq!(desk.send(released), Route::Shared(Control::EndStroke));
    assert_eq!(desk.tap_button(0, "up"), Route::Focus(Control::Step(Up)));

    desk.scope = Scope::default();
    assert_eq!(
        desk.tap("<Shift>Right"),
        Route::Page(First, Control::Step(Right))
    );
}
