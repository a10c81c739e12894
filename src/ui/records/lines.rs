//! What each list of the Records page has in it.

use std::ops::Range;

use crate::game::{Day, Mode, PuzzleId, campaign};
use crate::i18n::{gettext, number};
use crate::model::Profile;
use crate::storage::{Best, BestSolution, Entry, OwnLevel, Table};
use crate::words;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    /// The campaign's, the named puzzles, and then the player's own.
    Levels,
    Days,
    HighScores,
}

/// One result.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Line {
    /// Its place among the high scores.
    pub rank: Option<u32>,
    pub title: String,
    pub details: String,
    /// Empty for a puzzle.
    pub score: String,
    /// The id of its record, if that is kept.
    pub record: Option<u64>,
    pub can_be_raced: bool,
    pub is_new: bool,
}

impl Listing {
    /// The lines in a range, and how many there are in all. `table` is that of the high scores.
    pub fn lines(
        self,
        profile: &Profile,
        table: Option<Table>,
        range: Range<usize>,
    ) -> (Vec<Line>, usize) {
        let (progress, levels, scores) = (profile.progress(), profile.levels(), profile.scores());
        // Only the lines in view are put into words.
        let all: Vec<Box<dyn Fn() -> Line>> = match self {
            Self::Levels => {
                let of_campaign = progress.levels().map(|(level, best)| {
                    let (stars, has_feat) = (progress.stars(level), progress.has_done_feat(level));
                    Box::new(move || of_level(level, best, stars, has_feat)) as _
                });
                let own = levels.all().iter().filter(|own| own.best().is_some());
                let own = own.map(|own| Box::new(|| of_own_level(own)) as _);
                let puzzles = progress
                    .solutions()
                    .map(|(number, best)| Box::new(move || of_puzzle(number, best)) as _);
                of_campaign.chain(puzzles).chain(own).collect()
            }
            Self::Days => (progress.days())
                .map(|(day, best)| Box::new(move || of_day(day, best)) as _)
                .collect(),
            Self::HighScores => (1..)
                .zip(table.into_iter().flat_map(|table| scores.entries(table)))
                .map(|(rank, entry)| Box::new(move || of_high_score(rank, entry)) as _)
                .collect(),
        };
        let in_view = all
            .iter()
            .take(range.end)
            .skip(range.start)
            .map(|line| line());
        let with_record = |line: Line| Line {
            record: profile.kept_record(line.record),
            ..line
        };
        (in_view.map(with_record).collect(), all.len())
    }

    /// What a list with nothing in it says, and the mode that would fill it.
    pub fn invitation(self) -> (String, Mode) {
        match self {
            Self::Levels => (
                gettext("Win a level, and your best try will be here to watch and to race"),
                Mode::Campaign,
            ),
            Self::Days => (
                gettext("Everyone has the same board each day. Your best try at each will be here"),
                Mode::Daily,
            ),
            Self::HighScores => (
                gettext(
                    "Finish a game of Watershed, Classic, Arcade, Marathon or Together, and it will be here to watch again",
                ),
                Mode::Watershed,
            ),
        }
    }
}

fn of_attempt(title: String, marks: [Option<String>; 2], best: &Best) -> Line {
    let how = [
        best.rewound.then(words::won_after_rewind),
        Some(words::timed_pace_name(best.pace)),
        best.hinted.then(words::hinted),
    ];
    Line {
        title,
        details: words::list(marks.into_iter().chain(how)),
        score: best.score_to_beat().map(number).unwrap_or_default(),
        record: best.id,
        can_be_raced: true,
        ..Line::default()
    }
}

fn of_level(level: u32, best: &Best, stars: u32, has_feat: bool) -> Line {
    let title = campaign::level(level).map(words::numbered_title);
    let marks = [
        Some(words::star_count(stars)),
        has_feat.then(words::feat_done),
    ];
    of_attempt(title.unwrap_or_default(), marks, best)
}

fn of_day(day: Day, best: &Best) -> Line {
    of_attempt(
        words::date(day),
        [(!best.won).then(words::spilled), None],
        best,
    )
}

fn of_puzzle(number: u32, best: BestSolution) -> Line {
    let how = words::hints_and_moves(best.hints, best.moves);
    Line {
        title: words::puzzle_name(PuzzleId::Named(number)),
        details: words::list([words::mode_name(Mode::Puzzle), how].map(Some)),
        record: Some(best.id),
        can_be_raced: true,
        ..Line::default()
    }
}

fn of_own_level(own: &OwnLevel) -> Line {
    let score = own.best().filter(|_| own.level.rules.keeps_score());
    Line {
        title: words::own_level_name(&own.level),
        details: words::list([
            Some(words::mode_name(Mode::Workshop)),
            score.is_none().then(|| words::solved(own.solved())),
            own.stars().map(words::star_count),
            own.has_done_feat().then(words::feat_done),
        ]),
        score: score.map(number).unwrap_or_default(),
        record: own.best_record(),
        can_be_raced: true,
        ..Line::default()
    }
}

fn of_high_score(rank: u32, entry: &Entry) -> Line {
    Line {
        rank: Some(rank),
        title: words::player_name(&entry.name),
        details: words::entry_details(entry),
        score: number(entry.score),
        record: Some(entry.id),
        can_be_raced: entry.mode.has_ghosts(),
        is_new: false,
    }
}
