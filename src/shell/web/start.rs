//! Starts the program on the page: what it opens with, and what it listens for.

use super::{Host, fetched_language, loaded, mirror, page, workshop};
use crate::app::language_of_link;
use crate::app::{App, Loadable, Purpose, Report, Settings, WorkshopAction, load_image};
use crate::document::Document;
use crate::formats;
use crate::formats::toml;
use crate::keys::limits;
use crate::mistakes::check::Exhibit;
use crate::scene::Recipe;
use crate::shell::fresh_seed;
use crate::shell::outbox::Outbox;
use crate::shell::window::{Shell, Wake};
use crate::stage::Device;
use crate::translation;
use base64::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use winit::event_loop::EventLoop;
use winit::platform::web::EventLoopExtWebSys;

/// Starts the program on the page.
pub fn run() {
    std::panic::set_hook(Box::new(|panic| {
        page::fail(&format!("Sightline has stopped: {panic}"))
    }));
    spawn_local(async {
        // The first scene gets its words when it is opened, so the language comes before all else.
        if let Report::Language(spoken) = fetched_language(first_language()).await {
            translation::speak(spoken);
        }
        let event_loop = EventLoop::with_user_event()
            .build()
            .expect("a page has one event loop");
        let (outbox, inbox) = Outbox::new(event_loop.create_proxy());
        listen(&outbox);
        mirror::start(outbox.clone());
        event_loop.spawn_app(Shell::new(first_app(), Host::new(outbox, inbox)));
    });
}

/// That of the link, or else the one that the user has chosen, or else the browser's.
fn first_language() -> &'static str {
    let of_the_link = page::first_link().and_then(|link| language_of_link(&link));
    let chosen = Settings::from_toml(&page::settings().unwrap_or_default()).language;
    let mut tags = chosen.into_iter().chain(page::languages());
    of_the_link
        .or(tags.find_map(|tag| translation::language_of(&tag)))
        .unwrap_or("en")
}

fn first_app() -> App {
    let seed = fresh_seed();
    let settings = Settings::from_toml(&page::settings().unwrap_or_default());
    let random_walls = Document::generated(Recipe::RANDOM.with_seed(seed));
    let mut app = App::new(random_walls.into(), settings, seed);

    if let Some(link) = page::own_scene() {
        app.receive(Report::OwnScene(link));
    }
    if page::is_for_fingers() {
        app.receive(Report::Device(Device::Touch));
    }
    if !page::has_full_screen() {
        app.receive(Report::NoFullScreen);
    }

    let unsaved_work = |text: String| Loadable::Bytes {
        name: "the unsaved work".into(),
        bytes: text.into(),
    };
    app.receive(Report::Visited(page::first_link()));
    if let Some(text) = page::backup() {
        // A backup stays after a download, in case that failed. If the address has just opened the
        // same work, there is nothing to bring back.
        let is_showing = toml::read(&text)
            .is_ok_and(|work| formats::shared(work).is_same_work(app.session().document()));
        if page::was_unsaved() {
            app.receive(loaded(unsaved_work(text), Purpose::Recover));
        } else if !is_showing {
            app.receive(loaded(unsaved_work(text), Purpose::OfferRecovery));
        }
    } else if let Some(text) = page::left_behind() {
        app.receive(loaded(unsaved_work(text), Purpose::OfferRecovery));
    }
    let file = page::exhibit().and_then(|text| BASE64_STANDARD.decode(text).ok());
    if let Some(Ok(exhibit)) = file.map(|bytes| Exhibit::read(&bytes)) {
        app.receive(Report::HandedIn(exhibit));
    }
    if workshop::was_open() {
        app.act(WorkshopAction::Open);
    }
    app
}

fn listen(outbox: &Outbox) {
    let files = outbox.clone();
    let on_file = move |name: String, size: f64, bytes: Vec<u8>, how: String| {
        files.send(match formats::check_size(size as u64) {
            Ok(()) if how == "image" => Report::Image(load_image(name.as_ref(), &bytes)),
            Ok(()) if how == "drop" => Report::Dropped(Loadable::Bytes { name, bytes }),
            Ok(()) => loaded(Loadable::Bytes { name, bytes }, Purpose::Open),
            Err(error) => Report::Failed(error.in_file(&name).to_string()),
        });
    };
    let pastes = outbox.clone();
    let on_paste = move |text: String| pastes.send(Report::Pasted(text));
    page::listen(
        Closure::<dyn Fn(_, _, _, _)>::new(on_file).into_js_value(),
        Closure::<dyn Fn(_)>::new(on_paste).into_js_value(),
        limits::FILE_BYTES,
    );

    let visits = outbox.clone();
    let on_link = move |link: String| visits.send(Report::Visited(Some(link)));
    page::on_visit(Closure::<dyn Fn(_)>::new(on_link).into_js_value());

    let losses = outbox.clone();
    let on_lost = move || losses.wake(Wake::ScreenLost);
    page::on_context_lost(Closure::<dyn Fn()>::new(on_lost).into_js_value());
}
