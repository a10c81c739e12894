//! Which effects an update has, and where each is heard from.

use crate::game::{Danger, Event, Millis, News, Pos, Refusal, Round, Scene, Verdict};
use crate::orientation::Orientation;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Place,
    Replace,
    Refuse,
    Countdown,
    /// The water entered a cell, with so many more before the open end. Fewer sound higher.
    Fill(usize),
    /// The same in fast flow, where it is only one drop of the rush.
    Drip(usize),
    /// Fast flow has begun, and will last this long.
    Rush(Millis),
    Crossing,
    Warning,
    /// The pipe has just been led into something that it cannot pass.
    DeadEnd,
    /// One beat of the build-up to a spill. Each is higher and louder than the last.
    Beat(Danger),
    /// One more goal is ticked off.
    GoalMet,
    /// The pipe has just come to win as it lies.
    Complete,
    RoundWon,
    /// So many stars, each as it arrives.
    Stars(u32),
    Spill,
}

/// When a star arrives after the end of a round. They are counted from 1.
pub fn star_delay_ms(star: u32) -> Millis {
    1300 + 420 * Millis::from(star.saturating_sub(1))
}

impl Sound {
    /// The sounds of what has led to `scene`, each with its place, from 0 on the left to 1 on the right.
    pub fn all_of(
        scene: &Scene,
        events: &[Event],
        news: &[News],
        orientation: Orientation,
    ) -> Vec<(Self, f32)> {
        let round = &scene.round;
        let place_of_news = |news| match news {
            News::CountdownTick => round.board().source().0,
            _ => round.open_end().pos,
        };
        let of_event = |event| Some((Self::of(event, scene)?, place_of(event, round)));
        let of_news = |news: &News| Some((Self::of_news(*news)?, place_of_news(*news)));
        let all = Vec::from_iter(
            events
                .iter()
                .filter_map(of_event)
                .chain(news.iter().filter_map(of_news)),
        );
        let (columns, _) = orientation.size(round.board());
        let across = |pos| (orientation.pos_on_screen(pos).column as f32 + 0.5) / columns as f32;
        // Many at once, as when the water runs out in one go, would add up to a blast.
        let last_few = all[all.len().saturating_sub(4)..]
            .iter()
            .map(|(sound, pos)| (*sound, across(*pos)));
        let stars = scene.stars().filter(|_| events.contains(&Event::Ended));
        let mut sounds =
            Vec::from_iter(last_few.chain(stars.map(|stars| (Self::Stars(stars), 0.5))));
        sounds.dedup_by_key(|(sound, _)| *sound);
        sounds
    }

    /// The sound of an event in `scene`, which is as the event left it.
    fn of(event: &Event, scene: &Scene) -> Option<Self> {
        let round = &scene.round;
        Some(match event {
            Event::Placed { .. } | Event::Pocketed | Event::Turned => Self::Place,
            Event::Replaced { .. } | Event::TakenBack { .. } => Self::Replace,
            Event::Refused { why, .. } if *why != Refusal::RoundOver => Self::Refuse,
            Event::Misfit { .. } => Self::Refuse,
            Event::Refused { .. } | Event::FastFlowAsked(_) => return None,
            Event::FastFlow => Self::Rush(round.time_left()?),
            Event::Entered { pos, item, .. } if round.is_special_entry(*pos, *item) => {
                Self::Crossing
            }
            Event::WaterStarted | Event::Entered { .. } if round.is_fast() => {
                Self::Drip(round.ahead().count())
            }
            Event::WaterStarted | Event::Entered { .. } => Self::Fill(round.ahead().count()),
            // Once the pipe wins, a spill is only the way to the next level.
            Event::NearSpill if round.wins_as_it_lies() => return None,
            Event::NearSpill => Self::Warning,
            Event::Ended => match scene.verdict()? {
                Verdict::Won => Self::RoundWon,
                Verdict::Lost => Self::Spill,
            },
        })
    }

    fn of_news(news: News) -> Option<Self> {
        Some(match news {
            News::GoalMet(_) => Self::GoalMet,
            News::Complete => Self::Complete,
            News::DeadEnd => Self::DeadEnd,
            News::DangerBegins => return None,
            News::Beat(danger) => Self::Beat(danger),
            News::CountdownTick => Self::Countdown,
        })
    }

    pub fn answers_input(self) -> bool {
        matches!(self, Self::Place | Self::Replace | Self::Refuse)
    }

    pub fn is_warning(self) -> bool {
        matches!(
            self,
            Self::Warning | Self::DeadEnd | Self::Beat(_) | Self::Spill
        )
    }
}

/// Where an event is heard from.
fn place_of(event: &Event, round: &Round) -> Pos {
    match *event {
        Event::Placed { pos, .. }
        | Event::Replaced { pos, .. }
        | Event::Misfit { pos, .. }
        | Event::TakenBack { pos, .. }
        | Event::Refused { pos, .. }
        | Event::Entered { pos, .. } => pos,
        Event::NearSpill | Event::Ended | Event::Pocketed | Event::Turned => round.open_end().pos,
        Event::FastFlowAsked(_) | Event::FastFlow | Event::WaterStarted => round
            .path()
            .last()
            .map_or(round.board().source().0, |step| step.pos),
    }
}
