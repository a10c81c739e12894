//! Everything that the player can do in the window, as actions.

use adw::prelude::*;
use glib::{Propagation, VariantTy, clone};
use gtk::{gdk, gio};

use super::Window;
use crate::game::{Course, Game, Mode, Phase, Pos};
use crate::ui::session::Pause;
use crate::ui::start_page::StartPage;
use crate::ui::{activate, shortcuts};
use crate::words;

fn plain(name: &str, act: fn(&Window)) -> gio::ActionEntry<Window> {
    gio::ActionEntry::builder(name)
        .activate(move |window, _, _| act(window))
        .build()
}

fn taking<T: FromVariant + 'static>(name: &str, act: fn(&Window, T)) -> gio::ActionEntry<Window> {
    let kind: &VariantTy = &T::static_variant_type();
    gio::ActionEntry::builder(name)
        .parameter_type(Some(kind))
        .activate(move |window, _, parameter| {
            if let Some(parameter) = parameter.and_then(glib::Variant::get) {
                act(window, parameter);
            }
        })
        .build()
}

impl Window {
    pub(super) fn add_actions(&self) {
        self.add_action_entries([
            taking("start", |window, mode: String| {
                if let Some(mode) = Mode::from_id(&mode) {
                    window.enter_mode(mode);
                }
            }),
            taking("place", |window, (column, row): (u32, u32)| {
                let pos = Pos::new(column as usize, row as usize);
                window
                    .session()
                    .command(|game, events| game.place(pos, events));
            }),
            plain("fast-flow", |window| {
                window.focus_page();
                window.session().command(Game::start_fast_flow);
            }),
            plain("pause", |window| window.session().toggle_pause()),
            plain("go-to-open-end", |window| {
                window.play_page().stage().board().go_to_open_end()
            }),
            plain("say-queue", |window| {
                window.answer(|scene| words::queue_label(&scene.queue))
            }),
            plain("say-open-end", |window| {
                window.answer(|scene| words::open_end(&scene.round))
            }),
            plain("say-status", |window| window.answer(words::status)),
            plain("end-game", |window| window.session().command(Game::give_up)),
            plain("close-dialog", Window::close_dialog),
            plain("export", Window::export_current),
            plain("play-these-pieces", Window::play_these_pieces),
            taking("watch-score", |window, id| {
                window.with_record_of(id, Window::watch)
            }),
            taking("export-score", |window, id| {
                window.with_record_of(id, Window::export)
            }),
            taking("seek", |window, time| window.session().seek(time)),
            taking("replay-speed", |window, speed| {
                window.session().set_replay_speed(speed)
            }),
            taking("start-level", Window::enter_level),
            plain("next-level", Window::next_level),
            plain("hint", Window::give_hint),
            plain("copy-result", Window::copy_result),
            plain("back", Window::go_back),
            plain("continue", Window::show_play_page),
            plain("home", Window::show_start_page),
        ]);
        self.add_action(&gio::PropertyAction::new(
            "fullscreen",
            self,
            "fullscreened",
        ));

        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            Propagation::Proceed,
            move |keys, _, _, _| window.key_pressed(keys.current_event())
        ));
        self.add_controller(keys);
    }

    /// Runs last, for keys that nothing with the focus wanted.
    fn key_pressed(&self, event: Option<gdk::Event>) -> Propagation {
        let typing = GtkWindowExt::focus(self).is_some_and(|focus| focus.is::<gtk::Editable>());
        match event.and_then(|event| shortcuts::action_for(event.downcast_ref()?)) {
            Some(action) if !typing && !self.is_covered() => {
                activate(self, action, None);
                Propagation::Stop
            }
            _ => Propagation::Proceed,
        }
    }

    pub(super) fn enable_actions(&self) {
        let session = self.session();
        let watching = session.is_watching();
        let unfinished = session
            .read(Game::phase)
            .is_some_and(|phase| phase != Phase::GameOver);
        let phase = session.read(Game::phase).filter(|_| self.is_game_in_view());
        let can_deal_again = session.read_replay(|replay| replay.record().setup().is_some());
        let playing = phase == Some(Phase::Playing);
        let running = playing && !self.is_covered() && !session.is_paused_by(Pause::Player);
        let fast = session.read(|game| game.round().is_fast()) == Some(true);
        let course = session.read(|game| &game.setup().mode.rules().course);
        let ended_on = |wanted| phase == Some(Phase::GameOver) && course == Some(&wanted);
        for (name, enabled) in [
            ("place", running),
            ("go-to-open-end", running),
            ("say-queue", running || watching),
            ("say-open-end", running || watching),
            (
                "say-status",
                running || watching || (phase.is_some() && !playing),
            ),
            ("fast-flow", running && !fast),
            ("pause", playing || watching),
            ("end-game", unfinished && phase.is_some()),
            ("export", watching || phase == Some(Phase::GameOver)),
            ("play-these-pieces", can_deal_again == Some(true)),
            ("seek", watching),
            ("hint", running && !fast),
            (
                "next-level",
                phase == Some(Phase::LevelWon) || ended_on(Course::Campaign),
            ),
            ("copy-result", ended_on(Course::Daily)),
            ("back", !self.is_on::<StartPage>()),
            ("continue", unfinished && !watching),
            ("home", !self.is_on::<StartPage>()),
        ] {
            if let Some(action) = self.lookup_action(name).and_downcast::<gio::SimpleAction>() {
                action.set_enabled(enabled);
            }
        }
    }
}
