//! Tests that read the painted pixels.

use cairo::{Context, Format, ImageSurface};

use super::track::Track;
use super::*;
use crate::game::tests::{TERMS, flood, laid};
use crate::game::{Mode, Piece, Pos, Prize, Round, Scenery, Seat, Side, Step, Target, Tile};
use crate::orientation::{Orientation, ScreenPos};

const PALETTES: [Palette; 4] = [
    Palette::LIGHT,
    Palette::DARK,
    Palette::CONTRAST_LIGHT,
    Palette::CONTRAST_DARK,
];

/// A picture in greyscale.
#[derive(PartialEq)]
struct Grey {
    width: usize,
    pixels: Vec<u8>,
}

impl Grey {
    fn of(width: i32, height: i32, draw: impl FnOnce(&Context)) -> Self {
        let mut image = ImageSurface::create(Format::Rgb24, width, height).unwrap();
        let cr = Context::new(&image).unwrap();
        draw(&cr);
        cr.status().unwrap();
        drop(cr);
        let luma = |pixel: &[u8]| {
            let [_, red, green, blue] = u32::from_ne_bytes(pixel.try_into().unwrap()).to_be_bytes();
            (0.2126 * f64::from(red) + 0.7152 * f64::from(green) + 0.0722 * f64::from(blue)) as u8
        };
        let pixels = image.data().unwrap().chunks(4).map(luma).collect();
        Self {
            width: width as usize,
            pixels,
        }
    }

    fn of_cell(palette: &Palette, draw: impl FnOnce(Pen)) -> Self {
        Self::of(64, 64, |cr| {
            let pen = Pen::new(cr, palette);
            pen.at((0.0, 0.0), 64.0, || draw(pen));
        })
    }

    /// As the board lays it out: the land, the green, and then the cells.
    fn of_round(round: &Round, metrics: Metrics, palette: Palette, thrives: bool) -> Self {
        let tableau = Tableau::of(round, Orientation::AsRecorded, thrives, 30);
        Self::of(metrics.width(), metrics.height(), |cr| {
            let pen = Pen::new(cr, &palette);
            let size = (metrics.columns.into(), metrics.rows.into());
            pen.at(
                metrics.corner(ScreenPos::default()),
                metrics.cell.into(),
                || {
                    pen.land_round_plot([-1.0, -1.0, size.0 + 2.0, size.1 + 2.0], size);
                    tableau
                        .greens()
                        .flatten()
                        .for_each(|green| pen.green(green));
                },
            );
            let mut images = TileImages::new(palette, |pen, look| pen.cell(look), Some);
            for (pos, look) in metrics.positions().zip(tableau.looks) {
                let patch = PixelGrid::new(1.0, (0.0, 0.0)).patch(metrics, pos);
                let image = images.get(look, patch.pixels).unwrap();
                cr.set_source_surface(image, patch.bounds[0], patch.bounds[1])
                    .unwrap();
                cr.paint().unwrap();
            }
        })
    }

    /// How far its pixels are from those of `other`, all told.
    fn boldness(&self, other: &Self) -> u32 {
        let pairs = self.pixels.iter().zip(&other.pixels);
        pairs.map(|(a, b)| u32::from(a.abs_diff(*b))).sum()
    }

    fn at(&self, (x, y): (f64, f64)) -> u8 {
        self.pixels[y as usize * self.width + x as usize]
    }

    /// How many pixels are plainly lighter or darker in `other`.
    fn distance(&self, other: &Self) -> usize {
        let pairs = self.pixels.iter().zip(&other.pixels);
        pairs.filter(|(a, b)| a.abs_diff(**b) > 40).count()
    }
}

#[test]
fn no_two_states_differ_by_colour_alone() {
    let pipe = |lane| Look {
        lanes: [lane; 2],
        ..Look::loose(Piece::Horizontal)
    };
    let plain = Marks::default();
    let mut states: Vec<_> = Piece::ALL
        .map(Look::loose)
        .into_iter()
        .chain(Side::ALL.map(|side| Look::bare(Tile::Source(side))))
        .chain([
            Look::default(),
            pipe(Lane::Joined(Side::Left)),
            pipe(Lane::Full),
            Look {
                shut: true,
                ..Look::bare(Tile::Outlet)
            },
        ])
        // Stars, arrows and pumps, once joined and once filled.
        .chain("⇒RBP".chars().flat_map(|symbol| {
            let tile = Tile::from_symbol(symbol).unwrap();
            [Lane::Joined(Side::Right), Lane::Full].map(|lane| Look { tile, ..pipe(lane) })
        }))
        .chain(
            "#O═⇒RBP"
                .chars()
                .map(|symbol| Look::bare(Tile::from_symbol(symbol).unwrap())),
        )
        .map(|look| (look, plain))
        .collect();
    #[rustfmt::skip]
    states.extend([
        Marks { cursor: true, ..plain },
        Marks { target: Some(DropMark::Accepts), ..plain },
        Marks { target: Some(DropMark::Refuses), ..plain },
        Marks { replacing: Some(0.5), ..plain },
        Marks { warning: Some(Side::Left), ..plain },
        Marks { hint: true, ..plain },
        Marks { target: Some(DropMark::Replaces), ..plain },
        Marks { wanted: true, ..plain },
        Marks { pointed_out: true, ..plain },
        Marks { leak: true, ..plain },
        Marks { dead_end: Some(Side::Right), ..plain },
    ].map(|marks| (pipe(Lane::Loose), marks)));

    for palette in &PALETTES {
        let paint = |&(look, marks): &(Look, Marks)| {
            Grey::of_cell(palette, |pen| {
                pen.tile(look);
                pen.marks(marks);
            })
        };
        let pictures: Vec<_> = states.iter().map(paint).collect();
        for (index, picture) in pictures.iter().enumerate() {
            for (earlier, other) in pictures[..index].iter().enumerate() {
                let distance = picture.distance(other);
                assert!(
                    distance > 150,
                    "{:?} looks like {:?}",
                    states[index],
                    states[earlier]
                );
            }
        }
    }
}

fn in_every_scenery(palette: Palette) -> [Palette; 7] {
    Scenery::ALL.map(|scenery| palette.in_scenery(scenery))
}

#[test]
fn the_two_seats_pipes_differ_in_greyscale_in_every_state() {
    for (palette, piece) in PALETTES
        .iter()
        .flat_map(|it| Piece::BASIC.map(|piece| (it, piece)))
    {
        let exit = piece.lanes()[0].0;
        for lane in [Lane::Loose, Lane::Joined(exit), Lane::Full] {
            let [first, second] = Seat::BOTH.map(|seat| {
                let look = Look {
                    lanes: [lane, Lane::Loose],
                    ..Look::loose(piece).of_seat(Some(seat))
                };
                Grey::of_cell(palette, |pen| pen.tile(look))
            });
            assert!(first.distance(&second) > 120, "{piece:?}, {lane:?}");
        }
    }
}

#[test]
fn water_is_the_boldest_thing_on_any_ground_and_what_blocks_a_cell_stands_out() {
    for palette in PALETTES.into_iter().flat_map(in_every_scenery) {
        let ground = Grey::of_cell(&palette, |pen| pen.tile(Look::default()));
        let [loose, joined, full] =
            [Lane::Loose, Lane::Joined(Side::Right), Lane::Full].map(|lane| {
                let look = Look {
                    lanes: [lane; 2],
                    ..Look::loose(Piece::Horizontal)
                };
                Grey::of_cell(&palette, |pen| pen.tile(look)).boldness(&ground)
            });
        let case = (palette.light, palette.scenery);
        assert!(
            full > loose.max(joined) * 5 / 4,
            "{full}, {joined} and {loose} in {case:?}"
        );
        let blocked = Grey::of_cell(&palette, |pen| pen.tile(Look::bare(Tile::Rock)));
        assert!(
            blocked.distance(&ground) > 600,
            "{} in {case:?}",
            blocked.distance(&ground)
        );
    }
}

#[test]
fn the_lane_of_a_cross_that_the_pipe_takes_lies_over_the_other() {
    for (drawing, exit) in [
        (&[">┼.", "..."], Side::Right),
        (&[".v.", ".┼."], Side::Down),
    ] {
        let round = flood(Mode::Arcade.rules(), drawing);
        let look = *Look::of_round(&round)
            .iter()
            .find(|it| it.tile.piece().is_some())
            .unwrap();
        for orientation in [
            Orientation::AsRecorded,
            Orientation::of(round.board(), true),
        ] {
            let straight = [Piece::Vertical, Piece::Horizontal][usize::from(exit.is_horizontal())];
            let plain = Look {
                lanes: [Lane::Full; 2],
                ..Look::loose(straight)
            };
            let [cross, plain] = [look, plain].map(|it| {
                Grey::of_cell(&Palette::LIGHT, |pen| pen.tile(it.on_screen(orientation)))
            });
            for at in [(32.0, 32.0), (24.0, 24.0), (40.0, 40.0)] {
                assert_eq!(cross.at(at), plain.at(at), "{exit:?}");
            }
        }
    }
}

#[test]
fn the_land_greens_behind_the_water_and_all_over_after_a_win() {
    let mut round = laid(Mode::Arcade.rules(), TERMS, &[">────.", "......", "......"]);
    let growth =
        |round: &Round, thrives| Tableau::of(round, Orientation::AsRecorded, thrives, 30).growth;
    assert_eq!(growth(&round, false), [0; 18]);
    round.advance(7500, &mut Vec::new());
    assert_eq!(
        growth(&round, false)[..7],
        [Green::FULL, Green::FULL / 2, 0, 0, 0, 0, 0]
    );
    let metrics = Metrics::fit((6, 3), 400, 400);
    for palette in in_every_scenery(Palette::LIGHT) {
        let [dry, won] =
            [false, true].map(|thrives| Grey::of_round(&round, metrics, palette, thrives));
        assert!(
            won.boldness(&dry) > 8 * won.pixels.len() as u32,
            "{:?}",
            palette.scenery
        );
    }
}

#[test]
fn blocked_cells_that_touch_are_one_thing_in_every_landscape() {
    let round = flood(Mode::Campaign.rules(), &[">.##.", "..##."]);
    let metrics = Metrics::fit((5, 2), 440, 400);
    let (left, top) = metrics.corner(ScreenPos::new(3, 1));
    for palette in in_every_scenery(Palette::CONTRAST_LIGHT) {
        let picture = Grey::of_round(&round, metrics, palette, false);
        let half = f64::from(metrics.cell) / 2.0;
        for at in [
            (left + 3.0, top - half),
            (left - half, top + 3.0),
            (left + 3.0, top + 3.0),
        ] {
            assert!(picture.at(at) < 190, "{:?} at {at:?}", palette.scenery);
        }
    }
}

#[test]
fn water_has_no_seams_at_any_size() {
    let round = flood(Mode::Arcade.rules(), &[">────", "┼┌..┘"]);
    for (palette, cell) in PALETTES.into_iter().zip([33, 47, 81, 270]) {
        let metrics = Metrics {
            columns: 5,
            rows: 2,
            cell,
            origin: (0, 0),
        };
        let picture = Grey::of_round(&round, metrics, palette, false);
        let (left, top) = metrics.corner(ScreenPos::new(1, 0));
        let at = |x: i32| picture.at((left + f64::from(x), top + f64::from(cell) / 2.0));
        for x in -2..4 * cell {
            assert!(at(x).abs_diff(at(0)) < 6, "at {x} with {cell} px cells");
        }
    }
}

#[test]
fn the_bar_stops_short_of_any_mark_that_would_not_be_earned() {
    let targets = vec![
        Target {
            prize: Prize::Stars(2),
            score: 1000,
        },
        Target {
            prize: Prize::Best,
            score: 2000,
        },
    ];
    for (score, counts, passed) in [
        (999, true, 0),
        (1000, true, 1),
        (2000, true, 1),
        (2001, true, 2),
        (9000, false, 0),
    ] {
        let gauge = Gauge {
            ghost: None,
            score,
            counts,
            targets: targets.clone(),
        };
        let is_passed = |target: &&Target| gauge.filled() > gauge.share_of(target.score) - 0.02;
        assert_eq!(targets.iter().filter(is_passed).count(), passed, "{score}");
    }
}

#[test]
fn water_grows_from_its_entry_along_every_lane_in_both_directions() {
    for piece in Piece::BASIC {
        for entry in Side::ALL {
            let Some(exit) = piece.exit(entry) else {
                continue;
            };
            let picture = Grey::of_cell(&Palette::DARK, |pen| {
                let step = Step {
                    pos: Pos::default(),
                    entry: Some(entry),
                    exit,
                };
                let tile = Tile::Laid(piece);
                let share = 0.5;
                pen.flow(Flow::Filling {
                    step,
                    tile,
                    share,
                    is_under: false,
                });
            });
            let is_wet = |along| {
                let ((x, y), _) = Track::between(entry, exit).at(along);
                picture.at((x * 64.0, y * 64.0)) > 150
            };
            let (x, y) = super::pen::towards(entry, 0.48);
            assert!(picture.at((x * 64.0, y * 64.0)) > 150);
            assert_eq!([0.2, 0.5, 0.8].map(is_wet), [true, true, false]);
        }
    }
}

#[test]
fn a_point_maps_to_the_cell_drawn_there() {
    let metrics = Metrics::fit((9, 7), 777, 555);
    assert!(metrics.width() <= 777 && metrics.height() <= 555);
    let last = ScreenPos::new(8, 6);
    let inside = f64::from(metrics.cell) - 0.5;
    let (x, y) = metrics.corner(last);
    assert_eq!(metrics.cell_at((x, y)), Some(last));
    assert_eq!(metrics.cell_at((x + inside, y + inside)), Some(last));
    assert_eq!(metrics.cell_at((x + inside + 1.0, y)), None);
    assert_eq!(metrics.cell_at((1.0, y)), None);
}

#[test]
fn a_board_given_exactly_its_own_size_keeps_it() {
    for width in 20..2000 {
        let metrics = Metrics::fit((10, 7), width, 2000);
        assert!(metrics.width() <= width);
        assert_eq!(
            Metrics::fit((10, 7), metrics.width(), metrics.height()),
            metrics
        );
    }
}

#[test]
fn a_turned_round_looks_like_one_that_was_laid_that_way() {
    let mut rounds = [&[".┌┐.", ">┼┘.", ".└R."][..], &[".v.", "┌┼┐", "r└┘", "..."]]
        .map(|drawing| laid(Mode::Campaign.rules(), TERMS, drawing));
    for round in &mut rounds {
        round.advance(7500, &mut Vec::new());
    }
    let [wide, tall] = rounds;
    let upright = Orientation::of(wide.board(), true);
    let looks = Look::of_round(&wide);
    let seen = upright
        .cells(wide.board())
        .map(|pos| looks[wide.board().index(pos).unwrap()].on_screen(upright));
    assert_eq!(Vec::from_iter(seen), Look::of_round(&tall));
    let exit = |flow: Flow| (flow.step().entry, flow.step().exit);
    assert_eq!(
        exit(Flow::of_round(&wide, 8).on_screen(upright)),
        exit(Flow::of_round(&tall, 8))
    );
}
