//! What only a page can do. Each name here is an object in `web/page/`.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Promise;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Surface)]
    pub fn canvas() -> web_sys::HtmlCanvasElement;
    #[wasm_bindgen(js_namespace = Surface)]
    pub fn user_agent() -> String;
    #[wasm_bindgen(js_namespace = Surface)]
    pub fn is_for_fingers() -> bool;
    #[wasm_bindgen(js_namespace = Surface)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_namespace = Surface)]
    pub fn has_full_screen() -> bool;
    #[wasm_bindgen(js_namespace = Surface)]
    pub fn toggle_full_screen();
    #[wasm_bindgen(js_namespace = Surface)]
    pub fn on_context_lost(on_lost: JsValue);
    #[wasm_bindgen(js_namespace = Surface)]
    pub async fn until_context_is_back();

    #[wasm_bindgen(js_namespace = Notice)]
    pub fn ready();
    #[wasm_bindgen(js_namespace = Notice)]
    pub fn fail(message: &str);

    /// Tells whether the mouse is captured now.
    #[wasm_bindgen(js_namespace = Mouse)]
    pub fn capture_mouse(is_wanted: bool) -> bool;

    /// A field has the keyboard, and it is here, in CSS pixels.
    #[wasm_bindgen(js_namespace = Keys)]
    pub fn type_at(left: f32, top: f32, width: f32, height: f32);
    #[wasm_bindgen(js_namespace = Keys)]
    pub fn stop_typing();

    /// The link that the page has opened at.
    #[wasm_bindgen(js_namespace = Address)]
    pub fn first_link() -> Option<String>;
    #[wasm_bindgen(js_namespace = Address)]
    pub fn on_visit(on_link: JsValue);
    #[wasm_bindgen(js_namespace = Address)]
    pub fn show_address(fragment: &str, is_new_entry: bool);
    /// The address before its `#`, if other people can go to it.
    #[wasm_bindgen(js_namespace = Address)]
    pub fn public_address() -> Option<String>;

    /// `on_file` gets a name, a size, the bytes (none if there are more than `most_bytes`), and
    /// how the file came: "open", "image" or "drop".
    #[wasm_bindgen(js_namespace = Files)]
    pub fn listen(on_file: JsValue, on_paste: JsValue, most_bytes: usize);
    #[wasm_bindgen(js_namespace = Files)]
    pub fn choose_file(how: &str);
    #[wasm_bindgen(js_namespace = Files)]
    pub fn download(name: &str, bytes: Vec<u8>);
    /// Tells whether the clipboard took it.
    #[wasm_bindgen(js_namespace = Files)]
    pub fn copy(media_type: &str, bytes: Vec<u8>) -> Promise;
    /// Hands what is on the clipboard to the listeners, or fails.
    #[wasm_bindgen(js_namespace = Files)]
    pub fn paste() -> Promise;

    /// Of a part that is fetched only when it is needed, such as a translation.
    #[wasm_bindgen(js_namespace = Program, catch)]
    pub async fn text_of(name: &str) -> Result<JsValue, JsValue>;
    /// The user's, from the one that they like best.
    #[wasm_bindgen(js_namespace = Surface)]
    pub fn languages() -> Vec<String>;
    /// The link to the scene that the page was saved with.
    #[wasm_bindgen(js_namespace = Program)]
    pub fn own_scene() -> Option<String>;
    #[wasm_bindgen(js_namespace = Program)]
    pub fn save_with_scene(name: &str, link: &str);

    #[wasm_bindgen(js_namespace = Store)]
    pub fn settings() -> Option<String>;
    /// These two tell whether there was room.
    #[wasm_bindgen(js_namespace = Store)]
    pub fn remember_settings(text: &str) -> bool;
    #[wasm_bindgen(js_namespace = Store)]
    pub fn back_up(text: Option<String>) -> bool;
    /// A picture or a table for the check, in base64.
    #[wasm_bindgen(js_namespace = Store)]
    pub fn keep_exhibit(file: Option<String>);
    #[wasm_bindgen(js_namespace = Store)]
    pub fn exhibit() -> Option<String>;
    /// This tab's backup, from before it was reloaded.
    #[wasm_bindgen(js_namespace = Store)]
    pub fn backup() -> Option<String>;
    /// Whether the scene that was open then had unsaved edits.
    #[wasm_bindgen(js_namespace = Store)]
    pub fn was_unsaved() -> bool;
    /// The backup of a tab that has gone without a question.
    #[wasm_bindgen(js_namespace = Store)]
    pub fn left_behind() -> Option<String>;
    #[wasm_bindgen(js_namespace = Store)]
    pub fn take_over_left_behind();
    #[wasm_bindgen(js_namespace = Store)]
    pub fn set_unsaved(is_unsaved: bool);
}
