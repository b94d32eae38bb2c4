//! The user's own images: in files, in folders, and in the editor.

use crate::desk::Desk;
use crate::scenes::*;
use base64::prelude::*;
use image::{ImageFormat, Rgb, RgbImage};
use sightline::app::{Action, Effect, FileAction, Linked, Loadable, Purpose, Report, Side, Tool};
use sightline::colors::{Color, ImageId, ImageSource};
use sightline::document::{Document, Edit, Kind};
use sightline::formats::{ReadError, link, toml};
use sightline::geometry::{Segment, Shape, WallId, dvec2};
use sightline::scene::Texture;
use sightline::shell::files;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const RED: [u8; 3] = [200, 0, 0];
pub const XPM: &str =
    "/* XPM */\nstatic char *a[] = {\n\"2 1 2 1\",\n\"r c #C80000\",\n\". c None\",\n\"r.\"\n};\n";

fn encoded(width: u32, height: u32, color: [u8; 3], format: ImageFormat) -> Vec<u8> {
    crate::samples::encoded(RgbImage::from_pixel(width, height, Rgb(color)), format)
}

fn png(color: [u8; 3]) -> Vec<u8> {
    encoded(4, 2, color, ImageFormat::Png)
}

fn scene_with(file: &str) -> String {
    format!(
        "[[image]]\nname = 'art'\nfile = '{file}'\n[[wall]]\npoints = [[0, 0], [0, 4]]\ntexture = 'Art'\n"
    )
}

fn open(path: &Path) -> Result<Document, ReadError> {
    let loaded = Loadable::Path(path.into()).load_with_images(files::read, files::read_beside)?;
    Ok(loaded.document)
}

/// Opens a scene that names `file`, from the folder `scene` inside `root`.
fn open_naming(root: &TempDir, file: &str) -> Result<Document, ReadError> {
    let path = root.path().join("scene/a.toml");
    fs::write(&path, scene_with(file)).unwrap();
    open(&path)
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let root = TempDir::new().unwrap();
    fs::create_dir_all(root.path().join("scene/art")).unwrap();
    for (name, bytes) in files {
        fs::write(root.path().join(name), bytes).unwrap();
    }
    root
}

fn first_texel(document: &Document) -> Option<[u8; 4]> {
    Some(document.scene.images.get(ImageId(0))?.bitmap()?.texel(0, 0))
}

#[test]
fn each_format_is_read_once_named_in_a_note_and_embedded_on_saving() {
    let jpeg = encoded(8, 8, RED, ImageFormat::Jpeg);
    let windows_xpm = format!(
        "\u{feff}{}",
        XPM.replace('\n', "\r\n")
            .replace("char *a", "const char * /* \" */ my-wall")
    );
    let mut files = vec![png(RED), jpeg, XPM.into(), windows_xpm.into()];
    files.push(b"P3 1 1 255 200 0 0\n".into());
    for format in [ImageFormat::Bmp, ImageFormat::Pnm, ImageFormat::WebP] {
        files.push(encoded(4, 2, RED, format));
    }
    for bytes in files {
        let root = folder_with(&[("scene/art/a.img", &bytes)]);
        let document = open_naming(&root, r"art\a.img").unwrap();
        says(document.notes.concat(), &["Read", "a.img"]);
        assert!(first_texel(&document).unwrap()[0].abs_diff(RED[0]) <= 2);
        assert_eq!(
            document.kind,
            Kind::Annotated,
            "Save must not replace `file`"
        );

        let text = toml::write(&document).unwrap();
        let saved = toml::read(&text).unwrap();
        assert!(saved.is_same_work(&document) && saved.notes.is_empty() && !text.contains("a.img"));
        assert_eq!(first_texel(&saved), first_texel(&document));
    }
}

#[test]
fn only_the_pixels_of_a_file_travel_with_the_scene() {
    let secret = b"taken at home";
    let root = folder_with(&[("scene/a.png", &[&png(RED)[..], secret].concat())]);
    let document = open_naming(&root, "a.png").unwrap();
    let ImageSource::Png(kept) = &document.scene.images.get(ImageId(0)).unwrap().source else {
        panic!("it was not read");
    };
    assert!(!kept.windows(secret.len()).any(|bytes| bytes == secret));
}

#[test]
fn a_path_cannot_leave_the_scenes_folder() {
    let root = folder_with(&[("outside.png", &png(RED)), ("scene/inside.png", &png(RED))]);
    let outside = root.path().join("outside.png");
    let mut paths = vec![
        "../outside.png",
        "art/../../outside.png",
        outside.to_str().unwrap(),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, root.path().join("scene/link.png")).unwrap();
        std::os::unix::fs::symlink(root.path(), root.path().join("scene/up")).unwrap();
        paths.extend(["link.png", "up/outside.png"]);
    }
    for path in paths {
        let document = open_naming(&root, path).unwrap();
        assert_eq!(first_texel(&document), None, "{path}");
        says(document.notes.concat(), &["scene's folder"]);
    }
    assert!(first_texel(&open_naming(&root, "art/../inside.png").unwrap()).is_some());
}

#[test]
fn a_link_and_a_screenshot_read_no_file() {
    let root = folder_with(&[("scene/a.png", &png(RED))]);
    let text = scene_with("a.png");
    let linked = link::read(&link::write(&text).unwrap(), 0).unwrap();
    assert_eq!(first_texel(&linked), None);

    let shot = root.path().join("scene/shot.png");
    let export = sightline::render::export::Export::Png(moment_of(linked, 64, 64));
    fs::write(&shot, bytes(export)).unwrap();
    assert_eq!(first_texel(&open(&shot).unwrap()), None);
}

#[test]
fn a_missing_or_broken_image_gives_a_note_and_keeps_its_name_and_path() {
    let whole = png(RED);
    let root = folder_with(&[
        ("scene/cut.png", &whole[..whole.len() - 24]),
        ("scene/words.png", b"words"),
    ]);
    for (file, cause) in [
        ("gone.png", "no such file"),
        ("cut.png", "damaged"),
        ("words.png", "not a PNG"),
        ("art", "ordinary"),
    ] {
        let document = open_naming(&root, file).unwrap();
        says(document.notes.concat(), &[file, cause]);
        let text = toml::write(&document).unwrap();
        says(&text, &[&format!("file = \"{file}\""), "texture = \"art\""]);
    }
}

#[test]
fn images_past_the_limits_are_refused_from_their_headers() {
    // These files end after their headers, so decoding one would only give a note.
    let header = |side: u32| XPM.replace("2 1 2 1", &format!("{side} {side} 2 1"));
    let root = folder_with(&[
        ("scene/huge.xpm", header(8193).as_bytes()),
        ("scene/photo.xpm", header(8192).as_bytes()),
        ("scene/big.xpm", header(2048).as_bytes()),
    ]);
    says(
        open_naming(&root, "huge.xpm").unwrap_err(),
        &["8193", "67,108,864"],
    );

    let path = root.path().join("scene/many.toml");
    for (count, file, limit) in [
        (9, "big.xpm", "pixels"),
        (9, "photo.xpm", "scale down"),
        (65, "gone.png", "64"),
    ] {
        let table = |i| format!("[[image]]\nname = 'n{i}'\nfile = '{file}'\n");
        fs::write(&path, (0..count).map(table).collect::<String>()).unwrap();
        says(open(&path).unwrap_err(), &["too many", limit]);
    }
}

#[test]
fn every_kind_of_wall_survives_as_rows() {
    let rows: String = (0..1001).map(|i| format!("{i} 0 {i} 1\n")).collect();
    let document = toml::read(&format!(
        "[[image]]\nname = 'red'\nfile = 'a.png'\n[[wall]]\nsegments = '''\n{rows}\
         0 2 1 2 red DOOR Height=0.3 base=0.1 opacity=0.25\n0 3 1 3 #ff0000 brick\n'''"
    ))
    .unwrap();
    let surface = document.scene.walls.surface(WallId(1001));
    assert_eq!(
        (surface.height, surface.base, surface.opacity),
        (Some(0.3), 0.1, 0.25)
    );
    assert!(surface.door && surface.texture == Texture::Image(ImageId(0)));
    assert!(
        toml::read(&toml::write(&document).unwrap())
            .unwrap()
            .is_same_work(&document)
    );
}

#[test]
fn a_cub_file_brings_its_textures_and_its_doors() {
    let cub = "NO ./art/n.png\nSO ./art/s.xpm\nWE gone.xpm\nEA ./art/n.png\nF 1,2,3\nC 4,5,6\n\n11111\n1N0D1\n111D1\n11101\n11111\n";
    let root = folder_with(&[
        ("scene/a.cub", cub.as_bytes()),
        ("scene/art/n.png", &png(RED)),
        ("scene/art/s.xpm", XPM.as_bytes()),
    ]);
    let document = open(&root.path().join("scene/a.cub")).unwrap();
    let scene = &document.scene;
    says(document.notes.concat(), &["n.png", "s.xpm", "gone.xpm"]);
    let name_at = |x, y| {
        let is_there = |(shape, _): &(Shape, _)| shape.nearest(dvec2(x, y)) == dvec2(x, y);
        let (_, surface) = scene.walls.iter().find(is_there).unwrap();
        surface.texture.name_among(&scene.images)
    };
    let round_the_start = [
        name_at(1.5, 1.0),
        name_at(1.5, 2.0),
        name_at(1.0, 1.5),
        name_at(4.0, 1.5),
    ];
    assert_eq!(round_the_start, ["north", "south", "west", "east"]);
    let last_door = scene.walls.doors().last().unwrap();
    assert_eq!(
        scene.walls.shapes().segments[last_door.index()],
        Segment::new([3.0, 2.5], [4.0, 2.5])
    );

    let again =
        sightline::formats::read_again(&document.import.as_ref().unwrap().original).unwrap();
    assert!(
        again.is_same_work(&document),
        "reading it again needs no file"
    );
}

fn drop_on(desk: &mut Desk, name: &str, bytes: &[u8]) {
    fs::write(desk.path(name), bytes).unwrap();
    let source = Loadable::Path(desk.path(name));
    desk.user.app().receive(Report::Dropped(source));
    desk.serve();
}

#[test]
fn an_image_that_is_dropped_on_the_editor_goes_on_the_selection_and_one_undo_takes_it_back() {
    let mut desk = Desk::with_file(
        "a.toml",
        "[[particle]]\nposition = [2, 2]\n[[wall]]\npoints = [[0, 0], [4, 0]]\ncolor = 'red'",
    );
    let before = desk.user.scene().clone();
    desk.act(Action::UseTool(Tool::Select));
    desk.user.drag_on_map(&[[2.0, 0.0]]);
    drop_on(&mut desk, "my art.png", &png(RED));
    let scene = desk.user.scene();
    let surface = scene.walls.surface(WallId(0));
    assert_eq!(
        (surface.texture.name_among(&scene.images), surface.color),
        ("my art.png", Color::WHITE)
    );
    desk.act(Action::Undo);
    assert_eq!(*desk.user.scene(), before);

    desk.user.click("Add an image…");
    assert!(
        desk.user
            .effects()
            .iter()
            .any(|effect| matches!(effect, Effect::ChooseImage))
    );
}

#[test]
fn new_walls_never_get_an_image_that_has_been_undone() {
    let mut desk = Desk::new(built_in("blank"));
    desk.act(Action::UseTool(Tool::Wall));
    drop_on(&mut desk, "a.png", &png(RED));
    desk.act(Action::Undo);
    let count = desk.user.scene().walls.count();
    desk.user.drag_on_map(&[[1.0, 1.0], [2.0, 2.0], [3.0, 3.0]]);
    assert_eq!(
        desk.user
            .scene()
            .walls
            .surface(WallId(count as u32))
            .texture,
        Texture::None
    );
}

#[test]
fn a_dropped_image_mends_a_missing_one_and_never_replaces_another() {
    let mut desk = Desk::with_file("a.toml", &scene_with("art/a.png"));
    desk.act(Action::ToggleEditor);
    for color in [RED, RED, [0, 0, 9], [0, 9, 0]] {
        drop_on(&mut desk, "a.png", &png(color));
    }
    let images = &desk.user.scene().images;
    let names: Vec<&str> = images.iter().map(|(_, image)| &*image.name).collect();
    assert_eq!(names, ["art", "a.png", "a.png 2"]);
    assert_eq!(
        first_texel(desk.user.session().document()),
        Some([200, 0, 0, 255])
    );
}

#[test]
fn a_mended_image_keeps_its_transparent_colour() {
    let text = scene_with("a.png").replace("[[wall]]", "transparent = '#c80000'\n[[wall]]");
    let mut desk = Desk::with_file("a.toml", &text);
    drop_on(&mut desk, "a.png", &png(RED));
    let texel = first_texel(desk.user.session().document());
    assert_eq!(texel, Some([200, 0, 0, 0]));
}

#[test]
fn save_asks_for_a_name_in_the_place_of_a_file_that_names_its_images() {
    let text = scene_with("a.png");
    let mut desk = Desk::with_file("a.toml", &text);
    fs::write(desk.path("a.png"), png(RED)).unwrap();
    desk.load(Loadable::Path(desk.path("a.toml")), Purpose::Open);
    desk.act(FileAction::Save);
    assert_eq!(fs::read_to_string(desk.path("a.toml")).unwrap(), text);
}

#[test]
fn removing_an_image_leaves_every_other_where_it_was_in_every_step() {
    let lesson = toml::read(
        "image = [{ name = 'a', file = 'a' }, { name = 'b', file = 'b' }]
         floor = { texture = 'a' }
         sprite = [{ position = [1, 1], image = 'b' }]
         [[step]]
         text = ''
         [[step]]
         text = ''
         wall = [{ points = [[0, 0], [1, 0]], texture = 'b' }]",
    )
    .unwrap();
    let text = toml::write(&lesson.edited(Edit::RemoveImage(ImageId(0))).unwrap()).unwrap();
    says(
        &text,
        &["texture = \"none\"", "texture = \"b\"", "image = \"b\""],
    );
    assert!(!text.contains("\"a\""));
}

#[test]
fn the_editor_makes_glass_and_doors() {
    let mut desk = Desk::new(built_in("blank"));
    desk.act(Action::UseTool(Tool::Wall));
    desk.user.click("Glass");
    desk.user.click("Door");
    let count = desk.user.scene().walls.count();
    desk.user.drag_on_map(&[[1.0, 1.0], [2.0, 2.0], [3.0, 3.0]]);
    desk.act(Action::UseTool(Tool::Circle));
    desk.user.drag_on_map(&[[5.0, 5.0], [5.5, 5.0], [6.0, 5.0]]);
    let drawn: Vec<_> = desk.user.scene().walls.surfaces().skip(count).collect();
    assert!(drawn[0].door && drawn[0].is_glass() && !drawn[1].door && drawn[1].is_glass());
}

#[test]
fn a_door_stays_open_when_an_edit_changes_its_number() {
    let document = toml::read("[[wall]]\nsegments = '''\n0 0 1 0\n0 2 1 2 door\n'''\n[state]\ndoor = [{ wall = 1, open = 0.5 }]").unwrap();
    let edited = document.edited(Edit::RemoveWalls(0..1)).unwrap();
    assert!(edited.state.doors.open().eq([(WallId(0), 0.5)]));
}

#[test]
fn a_picture_for_the_check_does_not_become_an_image_though_the_editor_is_open() {
    let mut user = crate::user::User::new(built_in("blank"));
    user.act(Action::ToggleEditor);
    user.act(Action::Toggle(Side::Check));
    user.app().receive(Report::Dropped(Loadable::Bytes {
        name: "my view.png".into(),
        bytes: png(RED),
    }));
    let effects = user.effects();
    assert!(matches!(effects[..], [Effect::Load(_, Purpose::Check)]));
}

#[test]
fn a_colour_of_an_xpm_that_is_not_known_is_black_and_gets_a_note() {
    for color in ["light blu", "None#"] {
        let root = folder_with(&[("scene/a.xpm", XPM.replace("None", color).as_bytes())]);
        let document = open_naming(&root, "a.xpm").unwrap();
        let image = document.scene.images.get(ImageId(0)).unwrap();
        let texels = &image.bitmap().unwrap().texels;
        assert_eq!(texels, &[[200, 0, 0, 255], [0, 0, 0, 255]]);
        says(document.notes.concat(), &[color, "black"]);
    }
}

#[test]
fn one_drop_mends_every_side_of_a_cub_file_that_names_it() {
    let cub = "NO art/a.png\nSO art/a.png\nWE ./A.PNG\nEA b.png\n11111\n1N001\n11111";
    for is_editing in [true, false] {
        let mut desk = Desk::with_file("a.cub", cub);
        if is_editing {
            desk.act(Action::ToggleEditor);
        }
        drop_on(&mut desk, "a.png", &png(RED));
        says(desk.user.app().message().unwrap(), &["missing", "`b.png`"]);
        drop_on(&mut desk, "b.png", &png(RED));
        let scene = desk.user.scene();
        assert_eq!(scene.images.count(), 4);
        assert!(scene.images.iter().all(|(_, one)| one.bitmap().is_some()));
        assert!(scene.walls.surfaces().all(|one| one.color == Color::WHITE));
        desk.act(Action::Toggle(Side::Import));
        assert!(desk.user.sees("Swap rows") && !desk.user.sees(".png"));
    }
}

/// The very text that a link holds.
fn in_a_link(linked: Linked) -> String {
    use base64::prelude::*;
    let fragment = linked.fragment().unwrap();
    let packed = BASE64_URL_SAFE_NO_PAD.decode(&fragment["#scene=".len()..]);
    std::io::read_to_string(flate2::read::ZlibDecoder::new(&packed.unwrap()[..])).unwrap()
}

/// What a screenshot, a link and a saved page hold of a scene, as text.
fn all_that_is_shared(document: &Document) -> Vec<String> {
    let moment = moment_of(document.clone(), 64, 64);
    let screenshot = bytes(sightline::render::export::Export::Png(moment.clone()));
    let reopened = sightline::formats::read("a.png", &screenshot, None).unwrap();
    let mut texts = vec![toml::write(&reopened).unwrap()];
    texts.push(in_a_link(Linked::Moment(Box::new(moment))));
    if !document.steps.is_empty() {
        texts.push(in_a_link(Linked::Lesson(Box::new(document.clone()))));
    }
    texts
}

#[test]
fn what_is_shared_has_only_the_images_in_use_and_none_of_their_folders() {
    let lesson = toml::read(
        r"image = [
            { name = 'spare', file = 'diary.png' },
            { name = 'a', file = '/home/anna/a.png' },
            { name = 'b', file = 'C:\Users\anna\b.png' },
            { name = 'c', file = '../anna/c.png' },
            { name = 'd', file = 'anna/d.png' },
         ]
         wall = [{ points = [[0, 0], [1, 0]], texture = 'a' }]
         floor = { texture = 'b' }
         sprite = [{ position = [1, 1], image = 'c' }]
         step = [{ text = '' }, { text = '', wall = [{ points = [[0, 2], [1, 2]], texture = 'd' }] }]",
    )
    .unwrap();
    let texts = all_that_is_shared(&lesson);
    for text in &texts {
        assert!(!text.contains("anna") && !text.contains("diary"), "{text}");
        says(
            text,
            &["\"a.png\"", "\"b.png\"", "\"c.png\"", "image = \"c\""],
        );
    }
    assert!(!texts[1].contains("d.png"));
    says(&texts[2], &["\"d.png\"", "texture = \"d\""]);

    let saved = toml::write(&lesson).unwrap();
    says(&saved, &["diary.png", "anna/d.png"]);
    assert!(!saved.contains("home") && !saved.contains("Users"));
}

#[test]
fn only_the_pixels_of_an_embedded_image_are_kept() {
    let mut signed = Vec::new();
    let mut encoder = png::Encoder::new(&mut signed, 1, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .add_text_chunk("Author".into(), "Anna".into())
        .unwrap();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&RED)
        .unwrap();
    let plain = encoded(1, 1, RED, ImageFormat::Png);
    let with = |bytes: &[u8]| {
        let png = format!("png = '{}'", BASE64_STANDARD.encode(bytes));
        toml::read(&scene_with("a").replace("file = 'a'", &png)).unwrap()
    };
    for bytes in [signed, [&plain[..], b"Anna"].concat()] {
        let saved = toml::read(&toml::write(&with(&bytes)).unwrap()).unwrap();
        let ImageSource::Png(kept) = &saved.scene.images.get(ImageId(0)).unwrap().source else {
            panic!("it was not kept");
        };
        assert!(!kept.windows(4).any(|bytes| bytes == b"Anna"));
        assert_eq!(first_texel(&saved), Some([200, 0, 0, 255]));
    }
    for text in all_that_is_shared(&with(b"not a picture, by Anna")) {
        assert!(!text.contains("png = "), "{text}");
    }
}
