//! Several levels as one text, and what people paste round them.

use super::workshop::any_level;
use super::*;

const BOARD: &str = "needs 4\ndelay 16 s\ntile 2 s\n+-~--+\n|>...|\n~.#R.~\n|...O|\n+-~--+\n";
const TALK: [&str; 9] = [
    "Needs work, does it?",
    "Level 2 next",
    "Level 2:",
    "Hi! Try these:",
    "Level 3 is the hard one",
    "+1",
    "~ Anna",
    "thanks",
    "Needs a lot of luck, I think",
];
/// Each is a line that a level could have, and that none of `any_level` has.
const STRAYS: [&str; 3] = ["fill reservoirs", "Fill Bonus Pipes", "one-way pieces"];

fn fault_of(text: &str) -> Option<(usize, LevelFault)> {
    let error = level_set::read(text).err()?;
    Some((error.line, error.fault))
}

#[test]
fn a_line_stuck_to_a_fence_or_above_it_is_read() {
    for text in [
        format!("```fill reservoirs\n{BOARD}```"),
        format!("fill reservoirs```\n{BOARD}```"),
        format!("fill reservoirs\n```text\n{BOARD}```"),
        format!("fill reservoirs\nHere it is:\n\n~~~\n{BOARD}~~~"),
        format!("Hello Sam,\nfill reservoirs\n{BOARD}Have fun"),
        format!(
            "Try this: ````fill reservoirs\n{}```` Good luck",
            BOARD.trim_end()
        ),
    ] {
        let goals = level_set::read(&text).map(|levels| levels[0].terms.goals.iter().collect());
        assert_eq!(goals, Ok(vec![Goal::Reservoirs]), "{text}");
    }
}

#[test]
fn a_mistake_is_refused_on_its_line_and_never_taken_for_talk() {
    let unknown_goal = LevelFault::Other(Fault::UnknownGoal("reservoir".into()));
    for (text, line, fault) in [
        (format!("fill reservoir\n```\n{BOARD}```"), 1, unknown_goal),
        (
            format!("```\nfil reservoirs\n{BOARD}```"),
            2,
            LevelFault::UnknownLine,
        ),
        (
            format!("name A\nfil reservoirs\n{BOARD}"),
            2,
            LevelFault::UnknownLine,
        ),
        (
            format!("- fill reservoirs\n{BOARD}"),
            1,
            LevelFault::UnknownLine,
        ),
        (
            format!("```\n{BOARD}```\nfill reservoirs"),
            11,
            LevelFault::MoreAfterTheBoard,
        ),
        (
            format!("{BOARD}fill reservoirs\n\n{BOARD}"),
            9,
            LevelFault::MoreAfterTheBoard,
        ),
        (format!("{BOARD}|....|\n"), 9, LevelFault::BrokenFrame),
        ("Hello".to_owned(), 1, LevelFault::UnknownLine),
    ] {
        assert_eq!(fault_of(&text), Some((line, fault)), "{text}");
    }
}

#[test]
fn a_damaged_line_or_board_is_not_taken_for_talk() {
    for line in [
        "fill reservoirs and pumps",
        "[12:01] Ann: fill reservoirs",
        "fil reservoirs",
        "stars 100 200 300",
        "one way pieces",
        "Hi Sam, try this: name A",
        &BOARD.replace('\n', " "),
    ] {
        let fault = fault_of(&format!("{line}\n{BOARD}"));
        assert!(matches!(fault, Some((1 | 2, _))), "{line}: {fault:?}");
    }
    let prefixed = String::from_iter(BOARD.lines().map(|line| format!("<ann> {line}\n")));
    assert!(fault_of(&format!("{BOARD}\n{prefixed}")).is_some());
}

#[test]
fn talk_that_is_set_apart_may_begin_as_a_level_line_does_unless_it_is_one() {
    let places = |line: &str| {
        [
            format!("{line}\n```\n{BOARD}```"),
            format!("```\n{BOARD}```\n{line}"),
            format!("```\n{BOARD}```\n{line}\n```\n{BOARD}```"),
            format!("{line}\n\n{BOARD}\n{line}"),
        ]
    };
    let plain: Level = BOARD.parse().unwrap();
    for talk in [
        "stars are generous",
        "Sam: fill the lake first",
        "nice pumps!",
        "Scenery is my favourite",
    ] {
        for text in places(talk) {
            let levels = level_set::read(&text).unwrap();
            assert!(
                levels.iter().all(|level| level.is_copy_of(&plain)),
                "{text}"
            );
        }
    }
    for line in [
        "Sam: stars 100 200",
        "Sam: fill pumps",
        "stars 100",
        "fil pumps",
        "scenery swamp",
    ] {
        assert!(
            places(line).iter().all(|text| fault_of(text).is_some()),
            "{line}"
        );
    }
}

#[test]
fn a_heading_with_the_levels_place_is_no_repeat() {
    let text = format!("Level 2\n```\nlevel 1\n{BOARD}```\nNeeds work?");
    assert_eq!(fault_of(&text), None);
}

#[test]
fn a_file_in_my_levels_has_one_level_and_no_talk() {
    let fault = |text: String| text.parse::<Level>().err().map(|error| error.fault);
    assert_eq!(
        fault(format!("nme A\n{BOARD}")),
        Some(LevelFault::UnknownLine)
    );
    assert_eq!(fault(BOARD.repeat(2)), Some(LevelFault::MoreAfterTheBoard));
}

#[test]
fn at_most_200_levels_and_a_mebibyte_come_in_at_once() {
    assert_eq!(
        level_set::read(&BOARD.repeat(200)).map(|levels| levels.len()),
        Ok(200)
    );
    assert_eq!(
        fault_of(&BOARD.repeat(201)),
        Some((1601, LevelFault::TooManyLevels))
    );
    let padded = |size: usize| BOARD.to_owned() + &"\n".repeat(size - BOARD.len());
    assert_eq!(fault_of(&padded(1 << 20)), None);
    assert_eq!(
        fault_of(&padded((1 << 20) + 1)),
        Some((1, LevelFault::TooLong))
    );
}

#[test]
fn a_chapter_of_the_campaign_is_written_as_its_file_is() {
    let file = include_str!("../../../data/levels/chapter-1.txt");
    assert_eq!(level_set::write(&campaign::levels()[..6]), file);
}

/// A level's text as somebody might send it: in a fence or not, with talk before and after.
fn sent(level: &Level, (is_fenced, before, after): (bool, usize, usize)) -> String {
    let talk = |index: usize| {
        TALK.get(index)
            .map_or(String::new(), |talk| format!("{talk}\n"))
    };
    let fence = if is_fenced { "```\n" } else { "" };
    format!("{}{fence}{level}{fence}{}\n", talk(before), talk(after))
}

fn any_chat() -> impl Strategy<Value = (Vec<Level>, String)> {
    let manner = (any::<bool>(), 0..2 * TALK.len(), 0..2 * TALK.len());
    prop::collection::vec((any_level(), manner), 1..6).prop_map(|messages| {
        let text = messages
            .iter()
            .map(|(level, manner)| sent(level, *manner))
            .collect();
        (messages.into_iter().map(|(level, _)| level).collect(), text)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_set_reads_back_in_its_order(levels in prop::collection::vec(any_level(), 1..6)) {
        for text in [level_set::write(&levels), level_set::write_for_chat(&levels)] {
            let read = level_set::read(&text).unwrap();
            prop_assert_eq!(read.len(), levels.len());
            prop_assert!(read.iter().zip(&levels).all(|(read, level)| read.is_copy_of(level)));
        }
    }

    #[test]
    fn every_level_in_a_chat_is_read((levels, text) in any_chat()) {
        prop_assert_eq!(level_set::read(&text), Ok(levels));
    }

    #[test]
    fn a_line_that_a_level_could_have_is_read_or_refused_wherever_it_is(
        (levels, text) in any_chat(),
        place: prop::sample::Index,
        stray in prop::sample::select(&STRAYS[..]),
        is_stuck_to_a_fence: bool,
    ) {
        let mut lines = Vec::from_iter(text.lines().map(String::from));
        let place = place.index(lines.len());
        if is_stuck_to_a_fence && lines[place] == "```" {
            lines[place].push_str(stray);
        } else {
            lines.insert(place, stray.to_owned());
        }
        if let Ok(read) = level_set::read(&lines.join("\n")) {
            prop_assert_eq!(read.len(), levels.len());
            prop_assert_eq!(level_set::write(&read).matches(&stray.to_lowercase()).count(), 1);
        }
    }

    #[test]
    fn a_chat_with_a_line_missing_never_loses_a_level_in_silence(
        (levels, text) in any_chat(),
        place: prop::sample::Index,
    ) {
        let mut lines = Vec::from_iter(text.lines());
        lines.remove(place.index(lines.len()));
        if let Ok(read) = level_set::read(&lines.join("\n")) {
            prop_assert_eq!(read.len(), levels.len());
        }
    }
}
