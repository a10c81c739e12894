//! Tests that read the painted pixels.

use cairo::{Context, Format, ImageSurface};

use super::track::Track;
use super::*;
use crate::game::tests::{TERMS, flood, laid};
use crate::game::{Mode, Piece, Pos, Round, Scenery, Seat, Side, Step, Tile};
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

    fn of_round(round: &Round, metrics: Metrics, palette: Palette) -> Self {
        Self::of(metrics.width(), metrics.height(), |cr| {
            Pen::new(cr, &palette).frame(round.board(), Orientation::AsRecorded, metrics);
            let mut images = TileImages::new(palette, Some);
            for (pos, look) in metrics.positions().zip(Look::of_round(round)) {
                let patch = PixelGrid::new(1.0, (0.0, 0.0)).patch(metrics, pos);
                let image = images.get(look, patch.pixels).unwrap();
                cr.set_source_surface(image, patch.bounds[0], patch.bounds[1])
                    .unwrap();
                cr.paint().unwrap();
            }
        })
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
fn in_the_dark_style_joined_pipe_stands_out_from_the_ground_more_than_loose_pipe() {
    for palette in in_every_scenery(Palette::DARK) {
        let ground = Grey::of_cell(&palette, |pen| pen.plate());
        let boldness = |lane| {
            let look = Look {
                lanes: [lane; 2],
                ..Look::loose(Piece::Horizontal)
            };
            let picture = Grey::of_cell(&palette, |pen| pen.tile(look));
            let pairs = picture.pixels.iter().zip(&ground.pixels);
            pairs.map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>()
        };
        let [loose, joined] = [Lane::Loose, Lane::Joined(Side::Right)].map(boldness);
        assert!(
            joined > loose * 11 / 10,
            "{joined} and {loose} in {:?}",
            palette.scenery
        );
    }
}

#[test]
fn a_dark_frame_stands_out_from_a_dark_window() {
    /// The lightest that libadwaita has had it.
    const WINDOW: u8 = 0x24;
    for palette in in_every_scenery(Palette::DARK) {
        let frame = Grey::of_cell(&palette, |pen| {
            pen.square(0.0, 0.0).fill(palette.ground.frame)
        });
        assert!(
            frame.at((32.0, 32.0)) > WINDOW + 40,
            "{:?}",
            palette.scenery
        );
    }
}

#[test]
fn a_win_changes_the_land_by_more_than_colour_in_every_scenery() {
    for palette in PALETTES.into_iter().flat_map(in_every_scenery) {
        for tile in [Tile::Empty, Tile::Rock] {
            let paint = |land| {
                Grey::of_cell(&palette, |pen| {
                    pen.tile(Look {
                        land,
                        ..Look::bare(tile)
                    })
                })
            };
            let change = paint(Land::Thriving).distance(&paint(Land::Waiting));
            assert!(change > 30, "{tile:?} in {:?}: {change}", palette.scenery);
        }
    }
}

#[test]
fn water_is_the_brightest_thing_on_the_board_and_has_no_seams_at_any_size() {
    let round = flood(Mode::Arcade.rules(), &[">────", "┼┌..┘"]);
    for (palette, cell) in PALETTES.into_iter().zip([33, 47, 81, 270]) {
        let metrics = Metrics {
            columns: 5,
            rows: 2,
            cell,
            origin: (0, 0),
        };
        let picture = Grey::of_round(&round, metrics, palette);
        let brightest = *picture.pixels.iter().max().unwrap();
        let (left, top) = metrics.corner(ScreenPos::new(1, 0));
        for x in 0..4 * cell {
            let luma = picture.at((left + f64::from(x), top + f64::from(cell) / 2.0));
            assert!(brightest - luma < 4, "{luma} at {x} with {cell} px cells");
        }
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
                pen.flow(Flow::Filling { step, tile, share });
            });
            let is_wet = |along| {
                let ((x, y), _) = Track::between(entry, exit).at(along);
                picture.at((x * 64.0, y * 64.0)) > 150
            };
            let (x, y) = super::pen::towards(entry, 0.48);
            assert!(picture.at((x * 64.0, y * 64.0)) > 150);
            let under_bridge = piece == Piece::Cross && entry.is_horizontal();
            assert_eq!([0.2, 0.5, 0.8].map(is_wet), [true, !under_bridge, false]);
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
    let upright = Orientation::upright(wide.board());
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
