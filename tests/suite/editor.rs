//! Drawing and changing a scene on the map.

use crate::scenes::*;
use crate::user::User;
use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use sightline::app::{
    Action, EditorAction, FileAction, InspectorAction, Report, Restyle, load_image,
};
use sightline::colors::{Color, ImageId};
use sightline::document::{Document, Edit};
use sightline::formats::toml;
use sightline::geometry::{Circle, Segment, WallId, dvec2};
use sightline::scene::{Recipe, Surface, Texture};
use sightline::world::World;
use std::sync::Arc;

const ROOM: &str = "[[wall]]\npoints = [[-4, -4], [4, -4], [4, 4.03], [-4, 4]]\nclosed = true";

fn editing() -> User {
    let mut user = User::new(document(ROOM));
    user.press(Key::E);
    user
}

fn added(user: &User) -> Vec<Segment> {
    user.scene()
        .walls
        .shapes()
        .segments
        .iter()
        .skip(4)
        .copied()
        .collect()
}

#[test]
fn a_chain_snaps_to_the_grid_and_to_ends_and_closes_exactly() {
    let mut user = editing();
    for place in [
        [1.04, 0.97],
        [2.95, 1.02],
        [3.95, 3.95],
        [1.02, 1.03],
        [-2.0, -2.0],
    ] {
        user.drag_on_map(&[place]);
    }
    let corners = [dvec2(1.0, 1.0), dvec2(3.0, 1.0), dvec2(4.0, 4.03)];
    assert_eq!(added(&user), Segment::ring(&corners).collect::<Vec<_>>());
}

#[test]
fn a_click_without_a_drag_draws_nothing() {
    let mut user = editing();
    for tool in ["Walls", "Box", "Circle"] {
        user.click(tool);
        user.drag_on_map(&[[2.0, 1.0]]);
        user.drag_on_map(&[[2.0, 1.0]]);
    }
    assert!(!user.session().can_undo());
}

#[test]
fn shapes_can_be_drawn_dragged_restyled_and_deleted_and_all_of_it_undone() {
    let mut user = editing();
    let first = user.scene().clone();
    user.click("Box");
    user.drag_on_map(&[[1.0, 1.0], [3.0, 3.0]]);
    user.click("Circle");
    user.drag_on_map(&[[-2.0, -2.0], [-1.0, -2.0]]);
    assert_eq!(
        user.scene().walls.shapes().circles,
        [Circle::new([-2.0, -2.0], 1.0)]
    );

    user.click("Select");
    user.drag_on_map(&[[2.0, 1.0], [2.0, 0.0], [2.0, -2.0]]);
    assert_eq!(added(&user)[0], Segment::new([1.0, -2.0], [3.0, -2.0]));
    user.click("Mirror");
    assert!(user.scene().walls.surface(WallId(7)).mirror);
    user.press(Key::Delete);
    assert_eq!(user.scene().walls.count(), 5);
    user.act(FileAction::Generate(Recipe::RANDOM));
    user.click("Discard");
    user.act(Action::ResetAll);

    let last = user.scene().clone();
    (0..6).for_each(|_| user.command(Key::Z));
    assert!(*user.scene() == first && !user.session().is_unsaved() && !user.session().can_undo());
    (0..6).for_each(|_| user.command(Key::Y));
    assert_eq!(*user.scene(), last);
}

#[test]
fn a_room_with_one_mirror_is_dragged_whole_and_painted_without_losing_it() {
    let mut user = editing();
    user.click("Box");
    user.drag_on_map(&[[1.0, 1.0], [3.0, 3.0]]);
    user.click("Select");
    (0..2).for_each(|_| user.drag_on_map(&[[3.0, 2.0]]));
    user.click("Mirror");
    assert!(
        !user.sees("Texture") && !user.sees("Colour"),
        "a mirror shows neither"
    );
    user.drag_on_map(&[[-2.0, 2.0]]);
    user.drag_on_map(&[[2.0, 3.0], [2.0, 2.0], [2.0, 0.0]]);
    assert!(added(&user).iter().all(|wall| wall.bounds().max.y <= 0.0));
    user.click(&format!("Colour {}", Color::PLASTER));
    let surfaces: Vec<_> = user.scene().walls.surfaces().skip(4).collect();
    assert!(
        surfaces
            .iter()
            .all(|surface| surface.color == Color::PLASTER)
    );
    assert_eq!(surfaces.iter().filter(|surface| surface.mirror).count(), 1);
}

#[test]
fn things_are_placed_and_aimed_by_one_drag() {
    let mut user = editing();
    assert!(!user.sees("Sentry"));
    user.unfold("More, for games");
    for (tool, x) in [
        ("Particle", -3.0),
        ("Light", -2.0),
        ("Sentry", -1.0),
        ("Treasure", 2.0),
        ("Way out", 3.0),
    ] {
        user.click(tool);
        user.drag_on_map(&[[x, 2.0], [x, 3.0]]);
    }
    let scene = user.scene();
    assert_eq!(
        (
            scene.particles[1].position,
            scene.particles[1].heading.degrees()
        ),
        (dvec2(-3.0, 2.0), 90.0)
    );
    assert_eq!(
        [
            scene.lights.len(),
            scene.pieces.sentries.len(),
            scene.pieces.treasures.len(),
            scene.pieces.exits.len()
        ],
        [1; 4]
    );
}

#[test]
fn a_wall_can_be_drawn_with_the_keyboard_alone() {
    let mut user = editing();
    user.press(Key::Enter);
    user.hold(Key::ArrowUp, 48);
    user.press(Key::Enter);
    assert_eq!(added(&user), [Segment::new([0.0, 0.0], [2.0, 0.0])]);
}

#[test]
fn a_game_is_neither_won_nor_lost_while_it_is_built() {
    let mut user = editing();
    user.unfold("More, for games");
    user.click("Way out");
    user.drag_on_map(&[[0.0, 0.0]]);
    user.hold(Key::ArrowUp, 30);
    assert!(user.pose().position.x > 1.0 && user.session().state().game.maze.score == 0);
}

#[test]
fn among_many_walls_undo_keeps_only_the_latest_edits() {
    const EDITS: u32 = 30;
    let mut user = User::new(Document::generated(Recipe::RANDOM.with_walls(200_000)));
    let shape = user.session().world().shape(WallId(9));
    for edit in 0..EDITS {
        let restyled = (WallId(9), shape, Color::hex(edit).into());
        user.act(Action::Edit(Edit::SetWalls(vec![restyled])));
    }
    let mut undone = 0;
    while user.session().can_undo() {
        user.app().act(Action::Undo);
        undone += 1;
    }
    assert!((20..EDITS).contains(&undone), "{undone} steps were kept");
    let oldest = user.scene().walls.surface(WallId(9));
    assert_eq!(oldest.color, Color::hex(EDITS - 1 - undone));
}

#[test]
fn a_new_colour_leaves_the_index_as_it_was() {
    let before = World::new(document(ROOM).scene);
    let (mut after, shape) = (before.clone(), before.shapes().get(WallId(0)).unwrap());
    after
        .edit(|scene| Arc::make_mut(&mut scene.walls).set(WallId(0), shape, Color::PLASTER.into()));
    assert_ne!(after.scene(), before.scene());
    assert_eq!(
        format!("{:?}", after.index()),
        format!("{:?}", before.index())
    );
}

#[test]
fn a_click_that_closes_a_menu_or_a_picker_places_nothing() {
    let mut user = editing();
    user.click("Light");
    user.drag_on_map(&[[1.0, 1.0]]);
    for (opener, inside) in [("Colour picker", "Green"), ("File", "Save as")] {
        user.click(opener);
        assert!(user.sees(inside));
        user.drag_on_map(&[[3.0, 3.0]]);
        assert!(!user.sees(inside) && user.scene().lights.len() == 1);
    }
}

#[test]
fn ctrl_s_saves_while_the_title_is_being_typed() {
    use egui_kittest::kittest::Queryable;
    let mut user = editing();
    user.click("Title, floor and ceiling");
    user.0.run_steps(20);
    user.0.get_by_role(egui::accesskit::Role::TextInput).click();
    user.wait();
    user.0.event(egui::Event::Text("Mine".into()));
    user.command(Key::S);
    let is_saved = |effect: &_| matches!(effect, sightline::app::Effect::Save(saved, _) if saved.scene.title == "Mine");
    assert!(user.effects().iter().any(is_saved));
}

#[test]
fn after_an_undo_a_chain_goes_on_from_the_corner_before() {
    let mut user = editing();
    for place in [[1.0, 1.0], [3.0, 1.0], [3.0, 3.0]] {
        user.drag_on_map(&[place]);
    }
    user.command(Key::Z);
    user.drag_on_map(&[[2.0, 3.0]]);
    let corners = [dvec2(1.0, 1.0), dvec2(3.0, 1.0), dvec2(2.0, 3.0)];
    assert_eq!(added(&user), Segment::chain(&corners).collect::<Vec<_>>());
}

#[test]
fn the_editor_shows_every_wall_and_the_grid_in_the_dark() {
    let far_wall = walls("-3 3 3 3 red");
    let mut user = User::new(document(&format!(
        "[lighting]\nambient = 0\n[fog]\nremember = true\n{ROOM}{far_wall}"
    )));
    user.press(Key::E);
    let mut picture = Picture {
        pixels: vec![0; 1024 * 768],
        width: 1024,
    };
    user.app().paint(&mut sightline::figure::Frame {
        pixels: &mut picture.pixels,
        width: 1024,
    });
    assert_eq!(picture.at(user.on_map(2.5, 3.0)), [255, 0, 0]);
    let brightest_near = |x, y| {
        (-1..=1)
            .map(|dx| picture.at(user.on_map(x, y) + dvec2(dx.into(), 0.0))[0])
            .max()
            .unwrap()
    };
    assert!(brightest_near(-2.0, -2.5) > 30 && brightest_near(-2.5, -2.5) == 0);
}

#[test]
fn a_sentry_holds_its_fire_in_the_editor() {
    let mut user = editing();
    user.unfold("More, for games");
    user.click("Sentry");
    user.drag_on_map(&[[2.0, 0.0], [1.0, 0.0]]);
    user.hold(Key::ArrowLeft, 90);
    let state = user.session().state();
    assert!(state.game.sentries.bullets.is_empty() && state.game.sentries.wounds[0].hits == 0);
}

#[test]
fn restyling_a_wall_leaves_new_walls_as_they_were() {
    let mut user = editing();
    user.click("Select");
    user.drag_on_map(&[[0.0, -4.0]]);
    user.click("Mirror");
    user.click("Circle");
    user.drag_on_map(&[[2.0, 2.0], [3.0, 2.0]]);
    let mirrors: Vec<bool> = user
        .scene()
        .walls
        .surfaces()
        .map(|surface| surface.mirror)
        .collect();
    assert_eq!(mirrors, [true, true, true, true, false]);
}

#[test]
fn the_last_particle_stays_and_says_why() {
    let mut user = User::new(document(""));
    user.press(Key::E);
    user.click("Select");
    user.drag_on_map(&[[0.0, 0.0], [1.0, 0.0]]);
    user.press(Key::Delete);
    assert!(user.scene().particles.len() == 1 && user.sees("The last particle stays"));
}

#[test]
fn a_change_to_one_wall_goes_to_all_that_looked_like_it_in_one_edit() {
    let map = "1111111\n1000001\n1020201\n1000001\n1111111";
    let text = format!("[[particle]]\nposition = [1.5, 1.5]\n[[wall]]\nmap = '''\n{map}\n'''");
    let mut user = User::new(document(&text));
    let before = user.scene().walls.clone();
    user.act(Action::UseTool(sightline::app::Tool::Select));
    user.drag_on_map(&[[4.5, 2.0]]);
    for label in ["Texture", "Brick", "Glass"] {
        user.click(label);
    }
    let one_changed = user.scene().clone();
    user.click("Change similar walls too");

    let mut changed = 0;
    for (old, new) in before.surfaces().zip(user.scene().walls.surfaces()) {
        if old != new {
            assert!(new.texture == Texture::Brick && new.is_glass() && new.solid == old.solid);
            changed += 1;
        }
    }
    assert_eq!(changed, 8, "the faces of the two pillars");
    user.act(Action::Undo);
    assert_eq!(*user.scene(), one_changed);
}

/// Draws one wall after these changes to what new walls are made of.
fn draw(user: &mut User, changes: &[Restyle], from: [f64; 2], to: [f64; 2]) {
    for &change in changes {
        user.act(Action::Editor(EditorAction::Restyle(change)));
    }
    user.drag_on_map(&[from, to]);
}

/// The bottom and the top of each wall that passes through a point, from the floor up.
fn spans_at(user: &User, x: f64, y: f64) -> Vec<(f64, f64)> {
    let mut spans = Vec::new();
    for (shape, surface) in user.scene().walls.iter() {
        if shape.nearest(dvec2(x, y)).distance(dvec2(x, y)) < 1e-6 {
            spans.push((surface.span(1.0).start, surface.span(1.0).end));
        }
    }
    spans.sort_by(|a, b| a.0.total_cmp(&b.0));
    spans
}

const WINDOW: [Restyle; 3] = [
    Restyle::Opacity(0.3),
    Restyle::Base(0.25),
    Restyle::Height(Some(0.5)),
];

#[test]
fn a_door_along_a_wall_makes_a_doorway_in_one_step_to_undo() {
    // The second wall is slanted, and passes through no point of the grid.
    for wall in ["2 -3 2 3", "1.71 3 2.43 -3"] {
        let mut user = User::new(document(&walls(wall)));
        let before = user.scene().clone();
        user.press(Key::E);
        let old = before.walls.shapes().segments[0];
        let [from, to] = [0.4, 0.6].map(|share| old.a.lerp(old.b, share).to_array());
        draw(&mut user, &[Restyle::Door(true)], to, from);
        assert_eq!(user.scene().walls.count(), 3, "{wall}");
        user.hold(Key::ArrowUp, 90);
        assert!(user.pose().position.x > 3.0, "{wall}");
        user.command(Key::Z);
        assert!(*user.scene() == before && !user.session().can_undo());
    }
}

#[test]
fn raised_glass_makes_a_window_that_moves_with_its_room() {
    let mut user = editing();
    draw(&mut user, &WINDOW, [4.0, -1.0], [4.0, 1.0]);
    let stacked = [(0.0, 0.25), (0.25, 0.75), (0.75, 1.0)];
    assert_eq!(spans_at(&user, 4.0, 0.0), stacked);
    assert_eq!(spans_at(&user, 4.0, 2.0), [(0.0, 1.0)]);
    let sight = user.session().world().sight();
    assert!(sight.sees(dvec2(0.0, 0.0), dvec2(6.0, 0.0)));

    user.click("Select");
    user.drag_on_map(&[[-2.0, -4.0], [-2.5, -4.0], [-3.0, -4.0]]);
    assert_eq!(spans_at(&user, 3.0, 0.0), stacked);
    assert_eq!(spans_at(&user, 4.0, 0.0), []);
}

#[test]
fn a_wall_that_shares_no_height_with_another_takes_nothing_from_it() {
    let mut user = editing();
    draw(&mut user, &[Restyle::Base(1.0)], [4.0, -1.0], [4.0, 1.0]);
    assert_eq!(user.scene().walls.count(), 5);
    assert_eq!(spans_at(&user, 4.0, 0.0), [(0.0, 1.0), (1.0, 2.0)]);
}

#[test]
fn whatever_is_drawn_along_a_solid_leaves_it_filled_and_nothing_doubled() {
    let block =
        "[[wall]]\npoints = [[2, 0], [4, 0], [6, 0], [6, 3], [2, 3]]\nclosed = true\nsolid = 1";
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let mut document = document(block);
        for _ in 0..4 {
            let from = rng.u8(0..8);
            let mut ends = [from, rng.u8(from + 1..9)].map(f64::from);
            rng.shuffle(&mut ends);
            let surface = Surface {
                color: Color::hex(rng.u32(..1 << 24)),
                base: f64::from(rng.u8(0..3)) / 4.0,
                height: Some(f64::from(rng.u8(1..3)) / 4.0),
                ..Surface::PLAIN
            };
            let wall = Segment::new([ends[0], 0.0], [ends[1], 0.0]);
            document = document.edited(Edit::DrawWall(wall, surface)).unwrap();

            for cell in 0..8 {
                for z in [0.1, 0.4, 0.6, 0.9] {
                    let point = dvec2(f64::from(cell) + 0.5, 0.0);
                    let mut here = Vec::new();
                    for (shape, surface) in document.scene.walls.iter() {
                        if shape.nearest(point).distance(point) < 1e-9
                            && surface.span(1.0).contains(&z)
                        {
                            here.push(surface.color);
                        }
                    }
                    if wall.bounds().contains(point) && surface.span(1.0).contains(&z) {
                        assert_eq!(here, [surface.color]);
                    } else {
                        assert!(here.len() == 1 || (here.is_empty() && !(2..6).contains(&cell)));
                    }
                }
            }
        }
        let saved = toml::read(&toml::write(&document).unwrap()).unwrap();
        let world = World::new(saved.scene);
        assert!(
            world
                .solids()
                .iter()
                .any(|solid| solid.contains(dvec2(4.0, 1.0)))
        );
    }
}

#[test]
fn new_walls_keep_their_image_when_an_earlier_one_is_removed() {
    let images = "image = [{ name = 'a', file = 'a' }, { name = 'b', file = 'b' }, { name = 'c', file = 'c' }]";
    let mut user = User::new(document(&format!("{images}\n{ROOM}")));
    user.press(Key::E);
    let second = Restyle::Texture(Texture::Image(ImageId(1)));
    user.act(Action::Editor(EditorAction::Restyle(second)));
    user.act(Action::Edit(Edit::RemoveImage(ImageId(0))));
    draw(&mut user, &[], [1.0, 1.0], [3.0, 1.0]);
    let texture = user.scene().walls.surface(WallId(4)).texture;
    assert_eq!(texture.name_among(&user.scene().images), "b");
}

#[test]
fn dragging_the_pinned_ray_snaps_it_to_points_of_the_grid() {
    let mut user = User::new(document(&format!("[view]\nfov = 90\n{ROOM}")));
    user.act(InspectorAction::StepPin(0));
    user.drag_on_map(&[[2.0, 0.0], [3.0, 2.0], [3.94, 3.07]]);
    near(user.stage().readings().distance.unwrap(), 5.0);
    assert_eq!(user.pose().position, dvec2(0.0, 0.0));
}

#[test]
fn a_pillar_that_is_drawn_round_the_particle_moves_it_out_in_the_same_undo() {
    let mut user = editing();
    user.click("Circle");
    user.drag_on_map(&[[0.0, 0.0], [1.0, 0.0]]);
    let position = user.pose().position;
    assert!((1.2..1.5).contains(&position.length()), "{position}");
    assert_eq!(user.scene().particles[0].position, position);
    user.command(Key::Z);
    assert!(user.pose().position == dvec2(0.0, 0.0) && !user.session().can_undo());
}

/// Adds a black square, as if it had been dropped on the editor.
fn add_an_image(user: &mut User) {
    let png = crate::samples::encoded(image::RgbImage::new(4, 4), image::ImageFormat::Png);
    let image = load_image("black.png".as_ref(), &png);
    user.app().receive(Report::Image(image));
    user.wait();
}

#[test]
fn a_wall_with_an_image_can_stretch_it() {
    let mut user = editing();
    assert!(!user.sees("Fit"));
    add_an_image(&mut user);
    user.0.get_by_role_and_label(Role::ComboBox, "Fit").click();
    user.wait();
    user.click("Stretch");
    draw(&mut user, &[], [1.0, 1.0], [3.0, 1.0]);
    assert!(user.scene().walls.surface(WallId(4)).has_stretched_image());
}

#[test]
fn a_sprite_can_be_raised_and_lose_its_background() {
    let mut user = editing();
    add_an_image(&mut user);
    user.click("Sprite");
    user.drag_on_map(&[[2.0, 0.0]]);
    for hole in [Some(Color::hex(0)), None] {
        user.click("Transparent background");
        assert_eq!(
            user.scene().images.get(ImageId(0)).unwrap().transparent(),
            hole
        );
    }
    crate::panels::type_into(&mut user, "Base", "1/4");
    assert_eq!(user.scene().sprites[0].base, 0.25);
}
