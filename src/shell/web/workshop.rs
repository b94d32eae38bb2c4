//! The workshop in the page: an editor that lies over the canvas, and a worker for the learner's program.
//! Their other halves are in `web/workshop/`.

use super::page;
use crate::app::{EditorPlace, Report, WorkshopEffect, WorkshopNews};
use crate::keys::Choice;
use crate::shell::outbox::Outbox;
use crate::translation::spoken_code;
use crate::workshop::{Code, Heard, Language, Program, Workbench};
use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Uint8Array;
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen]
extern "C" {
    /// `on_code` gets a file's name and its text, and `on_class` a list of names and one of bytes.
    #[wasm_bindgen(js_namespace = Workshop)]
    fn listen_for_code(
        on_code: JsValue,
        on_class: JsValue,
        on_unreadable: JsValue,
        on_not_fetched: JsValue,
    );
    /// Whether it was open before the page was reloaded.
    #[wasm_bindgen(js_namespace = Workshop)]
    pub fn was_open() -> bool;
    #[wasm_bindgen(js_namespace = Workshop)]
    fn open_workshop(python_starter: &str, javascript_starter: &str);
    #[wasm_bindgen(js_namespace = Workshop)]
    fn close_workshop();
    #[wasm_bindgen(js_namespace = Workshop)]
    fn show_editor(place: &[f32], zoom: f32, theme: &str, function: &str, line: u32, words: &str);
    #[wasm_bindgen(js_namespace = Workshop)]
    fn hide_editor();

    type Sandbox;
    #[wasm_bindgen(js_namespace = Workshop, catch)]
    fn sandbox(is_python: bool) -> Result<Sandbox, JsValue>;
    #[wasm_bindgen(method)]
    fn say(this: &Sandbox, lines: &str, seconds: f64);
    /// Whole lines, or `undefined` once the time is up.
    #[wasm_bindgen(method)]
    async fn listen(this: &Sandbox) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = busySeconds)]
    fn busy_seconds(this: &Sandbox) -> f64;
    #[wasm_bindgen(method)]
    fn stop(this: &Sandbox);
}

struct WorkerProgram {
    sandbox: Sandbox,
    lines: VecDeque<String>,
}

impl Program for WorkerProgram {
    fn start(code: &Code) -> Result<Self, String> {
        let sandbox = sandbox(code.language() == Language::Python)
            .map_err(|_| english!("The workshop has not been fetched yet."))?;
        let lines = VecDeque::new();
        Ok(Self { sandbox, lines })
    }

    fn say(&mut self, lines: String, seconds: f64) {
        self.sandbox.say(&lines, seconds);
    }

    async fn listen(&mut self) -> Heard {
        if self.lines.is_empty() {
            let text = self.sandbox.listen().await.as_string().unwrap_or_default();
            self.lines.extend(text.lines().map(String::from));
        }
        self.lines.pop_front().map_or(Heard::Silence, Heard::Line)
    }

    fn busy_seconds(&self) -> f64 {
        self.sandbox.busy_seconds()
    }
}

impl Drop for WorkerProgram {
    fn drop(&mut self) {
        self.sandbox.stop();
    }
}

pub(super) struct WorkshopHost {
    outbox: Outbox,
    /// An errand takes it, and puts it back.
    bench: Rc<Cell<Workbench<WorkerProgram>>>,
}

impl WorkshopHost {
    pub fn new(outbox: Outbox) -> Self {
        let [codes, classes, reads, fetches] = [(); 4].map(|()| outbox.clone());
        let on_code = move |name: String, text: String| {
            let code = Code::read(&name, Ok(text.as_bytes()));
            codes.send(Report::Workshop(WorkshopNews::Code(code)));
        };
        let on_class = move |names: Vec<String>, files: Vec<Uint8Array>| {
            let read = |(name, bytes): (&String, Uint8Array)| Code::read(name, Ok(&bytes.to_vec()));
            let class = names.iter().zip(files).map(read).collect();
            classes.send(Report::Workshop(WorkshopNews::Class(class)));
        };
        let on_unreadable = move || {
            let message =
                tr!("One of those files cannot be read. Drop the files themselves, and no folder.");
            reads.send(Report::Failed(message.into()));
        };
        let on_not_fetched = move |error: String| {
            let message = tr!(
                "The workshop could not be fetched ({error}). Leave it, and open it again.",
                error
            );
            fetches.send(Report::Failed(message));
        };
        listen_for_code(
            Closure::<dyn Fn(_, _)>::new(on_code).into_js_value(),
            Closure::<dyn Fn(_, _)>::new(on_class).into_js_value(),
            Closure::<dyn Fn()>::new(on_unreadable).into_js_value(),
            Closure::<dyn Fn(_)>::new(on_not_fetched).into_js_value(),
        );
        let bench = Rc::default();
        Self { outbox, bench }
    }

    pub fn carry_out(&self, effect: WorkshopEffect) {
        match effect {
            WorkshopEffect::Open => {
                open_workshop(Language::Python.starter(), Language::JavaScript.starter())
            }
            WorkshopEffect::Close => close_workshop(),
            WorkshopEffect::Editor(Some(place)) => show(place),
            WorkshopEffect::Editor(None) => hide_editor(),
            WorkshopEffect::Download { name, bytes } => page::download(name, bytes),
            WorkshopEffect::Run(errand) => {
                let (home, outbox) = (Rc::clone(&self.bench), self.outbox.clone());
                spawn_local(async move {
                    let mut bench = home.take();
                    let done = bench.run(errand).await;
                    home.set(bench);
                    outbox.send(Report::Workshop(WorkshopNews::Done(done)));
                });
            }
            // The editor has its own buttons for files.
            WorkshopEffect::UseFile(_) => {}
        }
    }
}

fn show(place: EditorPlace) {
    let rect = place.rect;
    show_editor(
        &[rect.left(), rect.top(), rect.width(), rect.height()],
        place.zoom,
        place.theme.name(),
        place.function.task().name,
        place.line_with_an_error.unwrap_or(0),
        &editor_words().to_string(),
    );
}

/// All that the editor says, by the names that `web/workshop/desk.js` has for it.
fn editor_words() -> serde_json::Value {
    serde_json::json!({
        "lang": spoken_code(),
        "toolbar": tr!("Your file"),
        "language": tr!("Language"),
        "open": tr!("Open…"),
        "openHint": tr!("Open your file, or those of a whole class"),
        "save": tr!("Save"),
        "game": tr!("Save the game"),
        "again": tr!("Start again"),
        "question": tr!("This replaces your code, which you have not saved as a file."),
        "keep": tr!("Save it first"),
        "replace": tr!("Replace it"),
        "cancel": tr!("Cancel"),
        "code": tr!("Your code. Press Escape to leave it."),
        "wrongEnding": tr!("Choose a file whose name ends in .py or .js."),
        "tooLarge": tr!("{file} is too large: the limit is 1 MB.", file = "{file}"),
        "notKept": tr!("This browser will not keep your code. Save it before you leave."),
    })
}
