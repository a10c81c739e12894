//! Shows each page, dialog and state of play at several sizes, in four languages and with large text,
//! and fails where the layout is bad.
//!
//! A screen reader cannot tell that text is cut short. So for each language this program starts a
//! copy of itself on a private desktop, which runs the real application and looks at its widgets.
//!
//! Arguments choose stories by a part of their names. Only the first language is shown, unless
//! `--include-ignored` is among them, and `--ignored` shows the others alone.
//! `SPILLWAY_LANGUAGES` lists any others to show instead. `SPILLWAY_CONTACT_SHEETS` names a folder to write pictures to.

mod support;

mod layout {
    pub mod checks;
    pub mod sheets;
    pub mod stage;
    pub mod stories;
}

use std::env;
use std::process::ExitCode;

use self::layout::stage::Stage;
use self::layout::stories::STORIES;
use self::support::desktop::Desktop;
use self::support::{inside, process};

/// Long words, the source’s own, words with no spaces between them, and right to left.
const LANGUAGES: [&str; 4] = ["de", "en", "ja", "ar"];
/// The daily page changes with the day. On this one, sizes that outlive a zoom bring a critical from GTK.
const TIME: &str = "2027-01-01 12:00:00";
/// Tells a copy which stories to show.
const CHOSEN: &str = "SPILLWAY_LAYOUT_STORIES";
const SHEETS: &str = "SPILLWAY_CONTACT_SHEETS";

fn main() -> ExitCode {
    if let Ok(chosen) = env::var(CHOSEN) {
        return inside::run_beside_the_application(show_stories(chosen));
    }
    let chosen = inside::chosen(STORIES.iter().map(|story| story.name));
    println!("layout: {} of {} stories", chosen.len(), STORIES.len());
    if chosen.is_empty() {
        return ExitCode::SUCCESS;
    }

    let has_option = |option| env::args().any(|word| word == option);
    let (first, others) = LANGUAGES.split_at(1);
    let listed = env::var("SPILLWAY_LANGUAGES").unwrap_or_default();
    let listed = Vec::from_iter(listed.split_whitespace());
    let languages = if !listed.is_empty() {
        &listed
    } else if has_option("--include-ignored") {
        &LANGUAGES[..]
    } else if has_option("--ignored") {
        others
    } else {
        for language in others {
            println!("layout: {language} ... ignored, slow: build-aux/test --all");
        }
        first
    };
    // A copy mostly waits, so several share the stories of a single language. A sheet needs them all.
    let is_shared = languages.len() == 1 && env::var_os(SHEETS).is_none();
    let shares = if is_shared { LANGUAGES.len() } else { 1 };
    let mut runs = Vec::new();
    for language in languages {
        for share in chosen.chunks(chosen.len().div_ceil(shares)) {
            runs.push(move || run_copy(language, &share.join("\n")));
        }
    }
    inside::run_all("layout", runs)
}

/// Gives all that is wrong in one language, a line each. A warning from GTK is a fault too.
fn run_copy(language: &str, chosen: &str) -> String {
    let mut desktop = Desktop::with_screen(2000, 1200);
    desktop.use_locale("en_US", language);
    // Out of the window, where it would bring up tooltips.
    desktop.xdo("mousemove 1999 1199");
    desktop.write(
        ".config/gtk-4.0/settings.ini",
        "[Settings]\ngtk-enable-animations=false\n",
    );
    desktop.add_things_to_bring_back();
    if language != "en" {
        // Without the font, every letter would be the same box.
        assert_ne!(
            desktop.run(
                "fc-list",
                &[&format!(":lang={}", language.replace('_', "-"))]
            ),
            ""
        );
    }
    let mut copy = desktop.command_under_test(env::current_exe().unwrap());
    process::set_clock(&mut copy, TIME);
    copy.env(CHOSEN, chosen).env("GTK_A11Y", "none");
    copy.envs(env::var_os(SHEETS).map(|folder| (SHEETS, std::path::absolute(folder).unwrap())));
    inside::report_of(&mut copy, language)
}

async fn show_stories(chosen: String) {
    let mut stage = Stage::open(env::var_os(SHEETS).map(Into::into)).await;
    for story in STORIES {
        if chosen.lines().any(|name| name == story.name) {
            stage.tell(story).await;
        }
    }
    stage.close();
}
