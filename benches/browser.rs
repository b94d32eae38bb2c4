//! Whole frames on one thread, for `web/bench` to run both natively and as WebAssembly.

#[path = "common/player.rs"]
mod player;

use sightline::formats::built_in;

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn log(line: &str);
}

#[cfg(not(target_arch = "wasm32"))]
fn log(line: &str) {
    println!("{line}");
}

fn main() {
    for name in [
        "random", "cosine", "maze", "mirrors", "torches", "fog", "escape", "castle",
    ] {
        let mut player = player::Player::new(
            built_in::open(name, 0).expect("it is built in"),
            [1280, 720],
        );
        let mut turn = || {
            let start = web_time::Instant::now();
            (0..60).for_each(|_| player.walk());
            start.elapsed()
        };
        let mut times = [(); 11].map(|()| turn());
        times.sort();
        log(&format!(
            "{name} {:.3}",
            times[5].as_secs_f64() * 1000.0 / 60.0
        ));
    }
}
