//! What would come of the pipe as it lies: the one account of a round that a player is given.

use super::{Feat, Goal, Leak, Millis, Round, Scene, Seating, Worth};

/// The time left at each beat of the build-up to a spill. The last few come quicker.
const BEATS_MS: [Millis; 7] = [5000, 4000, 3000, 2000, 1500, 1000, 500];
const TICKING_SECONDS: Millis = 3;

/// One thing that a level asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Requirement {
    /// So many pieces joined to the source.
    Length,
    /// Every piece of a puzzle's tray, joined to the source.
    WholeTray,
    Fill(Goal),
    /// So many points.
    Target,
    /// The outlet, reached once everything else is met.
    Outlet,
    /// A win does not need it, so it is in no checklist.
    Feat(Feat),
}

/// How far the pipe has got with a requirement.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Check {
    pub requirement: Requirement,
    /// Never more than `wanted`.
    pub done: u32,
    pub wanted: u32,
}

impl Check {
    pub fn is_met(self) -> bool {
        self.done == self.wanted
    }

    /// Whether it is met bit by bit, and not simply met or not.
    pub fn is_counted(self) -> bool {
        match self.requirement {
            Requirement::Outlet => false,
            Requirement::Feat(_) => self.wanted > 1,
            _ => true,
        }
    }
}

/// How near a spill is, in beats. There is no danger before the first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Danger(pub u8);

impl Danger {
    pub const NONE: Self = Self(0);
    pub const GREATEST: Self = Self(BEATS_MS.len() as u8);

    /// From 0 for none to 1 for the greatest.
    pub fn share(self) -> f64 {
        f64::from(self.0) / f64::from(Self::GREATEST.0)
    }
}

/// A change in the outlook that a player should be told of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum News {
    GoalMet(Check),
    /// The last of the goals is met.
    Complete,
    DeadEnd,
    /// It comes with the first beat, whichever that is.
    DangerBegins,
    Beat(Danger),
    /// One of the last seconds of the countdown has begun.
    CountdownTick,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outlook {
    /// Empty where a round cannot be lost, as in Versus and a bonus round.
    pub checklist: Vec<Check>,
    /// Whether the pipe passes the round as it lies.
    pub passes: bool,
    /// Whether nobody need fear the end of the pipe. Between rivals it is a spill until the pipe is complete.
    pub is_safe: bool,
    /// The game's score if fast flow started now, or as soon as a replacement is finished.
    pub final_score: i64,
    /// The parts of what this round adds to it.
    pub worth: Worth,
    /// What each seat's pieces would then have earned in this round.
    pub worth_by_seat: [i64; 2],
    /// How long the water will take to the end of the pipe, unless it waits to be started.
    pub time_left: Option<Millis>,
    /// The whole seconds until the water starts.
    pub countdown: Option<Millis>,
    pub danger: Danger,
    pub dead_end: Option<Leak>,
}

impl Outlook {
    pub fn of(scene: &Scene) -> Self {
        let round = &scene.round;
        // The water may reach a replacement before that is finished.
        let mut settled = round.clone();
        let replacing = round.replacements().map(|(_, left)| left).max();
        settled.advance(replacing.unwrap_or(0), &mut Vec::new());
        let trial = settled.after_fast_flow();

        let time_left = round.time_left().filter(|_| !scene.awaits_start);
        let is_safe = match scene.seating() {
            Seating::Rivals => round.is_full_length(),
            _ => trial.is_passed(),
        };
        let time_to_spill = time_left.filter(|_| !is_safe && !round.is_fast());
        let has_come = |beat: &&Millis| time_to_spill.is_some_and(|left| left <= **beat);
        Self {
            checklist: checklist(&settled),
            passes: trial.is_passed(),
            is_safe,
            worth: Worth::of(round, &trial),
            final_score: scene.score_in_play() - round.tally().total() + trial.tally().total(),
            worth_by_seat: trial.points_by_seat(),
            time_left,
            countdown: round.countdown().map(|left| left.div_ceil(1000)),
            danger: Danger(BEATS_MS.iter().filter(has_come).count() as u8),
            dead_end: Leak::at_dead_end(round),
        }
    }

    /// Whether there is something to achieve, and the pipe achieves it.
    pub fn is_complete(&self) -> bool {
        self.passes && !self.checklist.is_empty()
    }

    /// What has changed since `before`, on the same board.
    pub fn news_since(&self, before: &Self) -> Vec<News> {
        let mut news = Vec::new();
        if self.is_complete() && !before.is_complete() {
            news.push(News::Complete);
        } else {
            let pairs = self.checklist.iter().zip(&before.checklist);
            let newly_met = pairs.filter(|(now, then)| now.is_met() && !then.is_met());
            news.extend(newly_met.map(|(now, _)| News::GoalMet(*now)));
        }
        let is_new_dead_end = self.dead_end.is_some() && self.dead_end != before.dead_end;
        news.extend(is_new_dead_end.then_some(News::DeadEnd));
        let begins = before.danger == Danger::NONE && self.danger > Danger::NONE;
        news.extend(begins.then_some(News::DangerBegins));
        news.extend((self.danger > before.danger).then_some(News::Beat(self.danger)));
        let is_ticking = self.countdown.is_some_and(|left| left <= TICKING_SECONDS);
        news.extend(
            (is_ticking && self.countdown != before.countdown).then_some(News::CountdownTick),
        );
        news
    }

    /// How long until the time left shows another second, or the danger has another beat.
    pub fn until_next_change(&self) -> Option<Millis> {
        let left = self.time_left?;
        let whole_seconds = left.saturating_sub(1) / 1000 * 1000;
        let beat = BEATS_MS.into_iter().find(|beat| *beat < left);
        let beat = beat.filter(|_| self.danger > Danger::NONE);
        Some(left - whole_seconds.max(beat.unwrap_or(0)))
    }
}

fn checklist(round: &Round) -> Vec<Check> {
    let needs = round.terms().needs;
    let length = Check {
        requirement: if round.rules().fixed_pipes_count {
            Requirement::Length
        } else {
            Requirement::WholeTray
        },
        done: needs - round.shortfall(),
        wanted: needs,
    };
    let goals = round.terms().goals.iter().map(|goal| {
        let is_of_goal = |pos: &_| round.board().get(*pos).and_then(Goal::of_tile) == Some(goal);
        let wanted = round.goal_cells().filter(is_of_goal).count() as u32;
        Check {
            requirement: Requirement::Fill(goal),
            done: wanted - round.missed_goal_cells().filter(is_of_goal).count() as u32,
            wanted,
        }
    });
    let outlet = Check {
        requirement: Requirement::Outlet,
        done: round.wins_as_it_lies().into(),
        wanted: round.must_reach_outlet().into(),
    };
    let target = round.terms().target.unwrap_or(0);
    let points = |points: i64| u32::try_from(points).unwrap_or(u32::MAX);
    let target = Check {
        requirement: Requirement::Target,
        done: points(target - round.points_short()),
        wanted: points(target),
    };
    let all = [length, target].into_iter().chain(goals).chain([outlet]);
    all.filter(|check| check.wanted > 0).collect()
}
