//! The monkey on a page whose shell does all that it is asked, and looks at what it is given.
//!
//! `SIGHTLINE_MONKEY=200 cargo test every_action` lets that many loose.

use super::Monkey;
use crate::imports::{CUB, drawing};
use crate::samples::{self, SHORT_LINKS, encoded, web_page};
use crate::scenes::EVERY_KEY;
use crate::workshop::pretend::{Pretend, code};
use egui::{Event, Key, TouchDeviceId, TouchId, TouchPhase, pos2};
use sightline::app::{
    Action, Address, EditorAction, Effect, Loadable, OnDisk, Purpose, Report, load_image,
};
use sightline::app::{WorkshopEffect, WorkshopNews};
use sightline::document::Document;
use sightline::formats::{ReadError, link, toml};
use sightline::shell::languages;
use sightline::workshop::{Function, Workbench};
use std::collections::BTreeSet;
use std::path::Path;

/// In place of a shell.
struct Page {
    monkey: Monkey,
    files: Vec<Loadable>,
    exhibits: Vec<Loadable>,
    images: Vec<Vec<u8>>,
    /// Where Back and a pasted link may lead.
    addresses: Vec<String>,
    backup: Option<Box<Document>>,
    bench: Workbench<Pretend>,
    /// The names of the actions so far.
    done: BTreeSet<String>,
}

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Loadable {
    Loadable::Bytes {
        name: name.into(),
        bytes: bytes.into(),
    }
}

fn no_path(_: &Path) -> Result<Vec<u8>, ReadError> {
    Err("there are no paths".into())
}

fn arrive(source: Loadable, purpose: Purpose) -> Report {
    source.arrive(purpose, no_path, |_, _, _| Err("it is missing".into()))
}

#[track_caller]
fn assert_same_work(read: &Document, written: &Document) {
    assert_eq!(read.showing(), written.showing());
    assert_eq!(read.steps, written.steps);
}

impl Page {
    fn new(seed: u64) -> Self {
        let mut monkey = Monkey::new(seed, "random", false);
        monkey.app.receive(Report::Visited(None));
        let view = encoded(samples::students_view(), image::ImageFormat::Png);
        let two_maps = "a = ['#####', '#...#', '#####']\nb = ['####', '#..#', '####']";
        Self {
            monkey,
            files: vec![
                file("every.toml", EVERY_KEY),
                file("levels.py", two_maps),
                file("game.c", crate::maps::programs().remove(0)),
                file("a.cub", CUB),
                file("plan.svg", drawing()),
                file("map.png", samples::picture_of_a_map()),
                file("art.png", samples::images().remove(0)),
            ],
            exhibits: vec![
                file("view.png", view),
                file("rays.csv", samples::students_tables().remove(1)),
            ],
            images: samples::images(),
            addresses: SHORT_LINKS.map(String::from).into(),
            backup: None,
            bench: Workbench::default(),
            done: BTreeSet::new(),
        }
    }

    fn act(&mut self, action: impl Into<Action>) {
        let action: Action = action.into();
        let words = format!("{action:?}");
        let mut names = words.split(['(', ')', ' ']);
        let name = names.next().unwrap();
        if PARTS.iter().any(|&(variant, ..)| variant == name) {
            self.done
                .insert(format!("{name} {}", names.next().unwrap()));
        }
        self.done.insert(name.into());
        self.monkey.app.act(action);
    }

    fn do_something(&mut self) {
        let monkey = &mut self.monkey;
        match monkey.rng.u8(..100) {
            0..2 => {
                let dropped = monkey.pick(&self.files);
                monkey.app.receive(Report::Dropped(dropped));
            }
            2 => {
                let address = monkey.pick(&self.addresses);
                monkey.app.receive(Report::Visited(Some(address)));
            }
            3 => {
                let address = monkey.pick(&self.addresses);
                monkey.app.receive(Report::Pasted(address));
            }
            4..12 => self.stroke(),
            12..16 => self.use_two_fingers(),
            16..30 => (0..5).for_each(|_| monkey.do_something()),
            30..32 => [true, false]
                .into_iter()
                .for_each(|pressed| monkey.key(Key::Escape, pressed)),
            32..45 => {
                let answer = monkey.any_answer();
                self.act(answer);
            }
            _ => {
                let action = monkey.any_action();
                self.act(action);
            }
        }
    }

    /// With the editor's tool, if it is open.
    fn stroke(&mut self) {
        let start = self.monkey.place();
        let place = self.monkey.place();
        let pixels = place - start;
        let is_click = false;
        self.act(Action::Editor(EditorAction::Hover(Some(start))));
        self.act(Action::Editor(EditorAction::Press(start)));
        self.act(Action::Editor(EditorAction::Drag { place, pixels }));
        self.act(Action::Editor(EditorAction::Release { place, is_click }));
    }

    fn use_two_fingers(&mut self) {
        use TouchPhase::*;
        let [width, height] = self.monkey.size.map(|side| side as f32);
        for phase in [Start, Move, self.monkey.pick(&[End, End, Cancel])] {
            for finger in 0..2 {
                let rng = &mut self.monkey.rng;
                self.monkey.events.push(Event::Touch {
                    device_id: TouchDeviceId(0),
                    id: TouchId(finger),
                    phase,
                    pos: pos2(rng.f32() * width, rng.f32() * height),
                    force: None,
                });
            }
            self.frame();
        }
    }

    fn frame(&mut self) {
        self.monkey.update(0.03);
        let effects = self.monkey.app.take_effects();
        let reports: Vec<Report> = effects
            .into_iter()
            .filter_map(|effect| self.carry_out(effect))
            .collect();

        let session = self.monkey.app.session();
        let is_held = |input: &egui::InputState| input.pointer.any_down() || input.any_touches();
        // The very first frame only loads the font.
        let has_begun = self.monkey.ctx.cumulative_frame_nr() > 1;
        if has_begun && session.is_unsaved() && !self.monkey.ctx.input(is_held) {
            let backup = self.backup.as_ref().expect("unsaved work is backed up");
            assert!(backup.is_same_work(session.document()));
        }
        for report in reports {
            self.monkey.app.receive(report);
        }
    }

    /// The learner's functions are right, or answer anything at all.
    fn serve_the_workshop(&mut self, effect: WorkshopEffect) -> Option<WorkshopNews> {
        let mut any_code = || {
            let change = |function: Function| {
                let change = self
                    .monkey
                    .pick(&["slow", "slow", "wild", "wild", "hang", "@todo"]);
                format!("{} {change}\n", function.task().name)
            };
            code(&Function::ALL.map(change).concat())
        };
        match effect {
            WorkshopEffect::Open => Some(WorkshopNews::Code(any_code())),
            WorkshopEffect::UseFile(_) => Some(WorkshopNews::Class(vec![any_code(), any_code()])),
            WorkshopEffect::Run(errand) => Some(WorkshopNews::Done(pollster::block_on(
                self.bench.run(errand),
            ))),
            _ => None,
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Report> {
        let monkey = &mut self.monkey;
        match effect {
            Effect::ChooseFile => return Some(arrive(monkey.pick(&self.files), Purpose::Open)),
            Effect::ChooseExhibit => {
                return Some(arrive(monkey.pick(&self.exhibits), Purpose::Check));
            }
            Effect::ChooseImage => {
                let image = load_image(Path::new("art"), &monkey.pick(&self.images));
                return Some(Report::Image(image));
            }
            Effect::Load(source, purpose) => return Some(arrive(source, purpose)),
            Effect::LoadImageOrScene(source) => {
                return Some(source.load_image_or_scene(no_path, |_, _, _| Err("no".into())));
            }
            Effect::Check(case) => return Some(Report::Checked(case.run())),
            Effect::Save(document, _) => return Some(self.save(&document)),
            Effect::Export(mut export, _) => {
                export.write_some(&mut Vec::new()).unwrap();
            }
            Effect::Screenshot(moment) | Effect::CopyPicture(moment) => {
                toml::read(&moment.toml()).unwrap();
            }
            // Only a lesson has a link to the whole lesson.
            Effect::CopyLink(linked) => {
                if let Ok(fragment) = linked.fragment() {
                    link::read(&fragment, 1).unwrap();
                    self.addresses.push(fragment);
                }
            }
            Effect::CopyEmbedCode(code) => {
                if let Ok((html, _)) = code.write(None::<&str>) {
                    link::read(&html, 1).unwrap();
                }
            }
            Effect::SaveWebPage(linked, name) => {
                let packed = linked.fragment_for_a_page().unwrap();
                let page = file(&name, web_page(&packed));
                let opened = arrive(page.clone(), Purpose::Open);
                assert!(matches!(opened, Report::Loaded(_, loaded) if loaded.is_ok()));
                self.files.push(page);
            }
            Effect::ShowAddress(address, _) => {
                let read = link::read(&address.fragment(), 1).unwrap();
                match &address {
                    Address::Whole(document) => assert_same_work(&read, document),
                    Address::Short(link) => {
                        assert!(read.is_same_work(monkey.app.session().document()), "{link}");
                    }
                }
                self.addresses.push(address.fragment());
            }
            Effect::Workshop(effect) => {
                return self.serve_the_workshop(effect).map(Report::Workshop);
            }
            Effect::LoadLanguage(code) => return Some(Report::Language(languages::built_in(code))),
            Effect::Backup(document) => self.backup = document,
            Effect::PastePicture
            | Effect::Paste
            | Effect::CancelJobs
            | Effect::CancelLoad
            | Effect::ClaimBackup
            | Effect::Remember(_)
            | Effect::ToggleFullScreen
            | Effect::Quit => {}
        }
        None
    }

    fn save(&mut self, document: &Document) -> Report {
        let text = toml::write(document).unwrap();
        assert_same_work(&toml::read(&text).unwrap(), document);
        let file = OnDisk::new("a.toml", text.as_bytes());
        match self.monkey.rng.u8(..4) {
            0 => Report::NotSaved(Some("The disk is full.".into())),
            1 => Report::ChangedOutside(file),
            2 => Report::Saved(file),
            _ => Report::Downloaded("a.toml".into()),
        }
    }
}

/// The variants of `Action` that hold a list of their own, with its name and its file.
const PARTS: [(&str, &str, &str); 6] = [
    ("File", "FileAction", "files/action.rs"),
    ("Export", "ExportAction", "files/export.rs"),
    ("Lesson", "LessonAction", "lesson/mod.rs"),
    ("Inspector", "InspectorAction", "inspector.rs"),
    ("Walk", "WalkAction", "walking.rs"),
    ("Toggle", "Side", "shared.rs"),
];

/// As the source lists them.
fn all_actions() -> BTreeSet<String> {
    let mut all = variants("Action", "action.rs");
    for (variant, list, file) in PARTS {
        all.extend(
            variants(list, file)
                .iter()
                .map(|name| format!("{variant} {name}")),
        );
    }
    all
}

fn variants(list: &str, file: &str) -> BTreeSet<String> {
    let path = format!("{}/src/app/{file}", env!("CARGO_MANIFEST_DIR"));
    let source = std::fs::read_to_string(path).unwrap();
    let heading = format!("pub enum {list} {{");
    let lines = source.lines().skip_while(|line| *line != heading);
    let mut names = BTreeSet::new();
    for line in lines.skip(1).take_while(|line| *line != "}") {
        let name = line.trim().split(['(', ' ', ',']).next().unwrap();
        if name.starts_with(char::is_uppercase) {
            names.insert(name.to_owned());
        }
    }
    names
}

#[test]
fn every_action_in_any_order_breaks_nothing_and_loses_no_work() {
    let count = std::env::var("SIGHTLINE_MONKEY").map_or(4, |count| count.parse().unwrap());
    let mut done = BTreeSet::new();
    for seed in 0..count {
        println!("monkey {seed}");
        let mut page = Page::new(seed);
        for turn in 0..800 {
            page.do_something();
            page.frame();
            if turn % 40 == 0 {
                page.monkey.paint_and_save();
            }
        }
        done.append(&mut page.done);
    }
    assert_eq!(done, all_actions());
}
