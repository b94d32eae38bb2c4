//! SVG and GIF.

use crate::scenes::*;
use sightline::geometry::{DVec2, Segment};
use sightline::render::export::{Export, Film, Plot, visible_json};
use sightline::scene::{Aid, Secret};
use usvg::roxmltree;

pub fn texts(svg: &str) -> Vec<String> {
    let xml = roxmltree::Document::parse(svg).unwrap();
    let texts = xml
        .descendants()
        .filter(|node| node.has_tag_name("text") || node.has_tag_name("title"));
    texts
        .filter_map(|node| node.text().map(Into::into))
        .collect()
}

#[test]
fn a_title_stays_plain_text_in_an_svg() {
    let svg = moment_of(document("title = \"</title><script>&\\u0007\""), 400, 200)
        .svg()
        .unwrap();
    assert_eq!(texts(&svg), ["</title><script>& "]);
    assert!(!svg.contains("<script") && !svg.contains("<image"));
}

#[test]
fn a_hidden_number_is_nowhere_in_an_export() {
    let mut moment = moment_of(
        document(&format!("[view]\nrays = 1{}", walls("3.777 -1 3.777 1"))),
        1920,
        1080,
    );
    moment.aids.pin = Some(sightline::scene::Pin::Ray(0));
    moment.aids.show.extend([Aid::Candidates, Aid::Plot]);
    assert!(
        texts(&moment.svg().unwrap())
            .iter()
            .any(|text| text.contains("distance 3.777"))
    );
    moment.aids.hide.extend([Secret::Distance, Secret::Depth]);
    let texts = texts(&moment.svg().unwrap());
    let gives_it_away = |text: &&String| {
        ["distance 3", "depth 3", "= 3.777", "÷ 3.777"]
            .iter()
            .any(|words| text.contains(words))
    };
    assert_eq!(texts.iter().find(gives_it_away), None);
}

#[test]
fn a_film_moves_and_is_written_a_frame_at_a_time() {
    for plot in [Plot::Walk, Plot::Sweep] {
        let mut film = Export::Gif(Box::new(Film::new(
            moment_of(built_in("pillar"), 160, 80),
            plot,
            0.5,
        )));
        let mut gif = Vec::new();
        assert_eq!(film.write_some(&mut gif).unwrap(), 0.1);
        assert!(gif.len() > 1000);
        gif.extend(bytes(film));
        let frames: Vec<_> = gif::Decoder::new(&gif[..])
            .unwrap()
            .into_iter()
            .map(Result::unwrap)
            .collect();
        assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 50);
        assert_ne!(frames[0].buffer, frames[9].buffer);
    }
}

/// What a player shows after each frame.
fn played(film: Film) -> Vec<Picture> {
    let gif = bytes(Export::Gif(Box::new(film)));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(&gif[..]).unwrap();
    let width = usize::from(decoder.width());
    let mut pixels = vec![0; width * usize::from(decoder.height())];
    let mut pictures = Vec::new();
    for frame in decoder {
        let frame = frame.unwrap();
        for (pixel, rgba) in pixels.iter_mut().zip(frame.buffer.as_chunks().0) {
            if rgba[3] != 0 {
                *pixel = u32::from_le_bytes(*rgba);
            }
        }
        let pixels = pixels.clone();
        pictures.push(Picture { pixels, width });
    }
    pictures
}

#[test]
fn a_film_ends_on_the_true_picture_with_no_stains() {
    let mut moment = moment_of(built_in("random"), 320, 240);
    let shown = played(Film::new(moment.clone(), Plot::Sweep, 1.0));
    moment.aids.sweep = Some(sightline::scene::Sweep {
        ray: 89,
        line: 4,
        rays: None,
    });
    assert!(shown[19].share_unlike(&Picture::of(&moment), 8) < 0.005);
}

#[test]
fn every_frame_of_a_walk_has_the_screens_colours() {
    for name in ["random", "textures", "torches"] {
        let mut moment = moment_of(built_in(name), 400, 200);
        moment.state.bodies[0].drive = sightline::things::Drive::Wander;
        let mut sim = sightline::sim::Sim::default();
        for shown in played(Film::new(moment.clone(), Plot::Walk, 1.5)) {
            let screen = Picture::of(&moment);
            let slightly_off = shown.share_unlike(&screen, 8);
            let far_off = shown.share_unlike(&screen, 24);
            assert!(slightly_off < 0.03, "{name}: {slightly_off}");
            assert!(far_off < 0.001, "{name}: {far_off}");
            sim.run(&moment.world, &mut moment.state, 0.05);
        }
    }
}

#[test]
fn the_chords_of_a_large_circle_stay_as_near_as_promised() {
    let visible = |keys: &str, radius: f64| {
        let circle = format!("[[circle]]\ncenter = [0, 0]\nradius = {radius}");
        let (world, state) = start(&format!("{keys}\n[view]\nfov = 360\n{circle}"));
        let mut json = Vec::new();
        visible_json(&mut json, &world, &state).map(|()| json)
    };
    for radius in [1.0, 1e3, 1e5] {
        let json = visible("", radius).unwrap();
        let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
        let corners: Vec<DVec2> = serde_json::from_value(json["polygon"].clone()).unwrap();
        for chord in Segment::ring(&corners) {
            assert!(radius - chord.a.midpoint(chord.b).length() <= 1e-4);
        }
    }
    let refusal = visible("wall_height = 0.001", 1e9).unwrap_err();
    says(refusal, &["chords", "10,000,000"]);
}

#[test]
fn a_picture_or_film_that_is_too_large_is_refused_before_anything_is_painted() {
    let moment = |width, height| moment_of(built_in("pillar"), width, height);
    let refusal = |mut export: Export| export.write_some(&mut Vec::new()).unwrap_err();
    let film = Film::new(moment(16_384, 16_384), Plot::Walk, 1.0);
    says(refusal(Export::Gif(Box::new(film))), &["16,777,216"]);
    says(refusal(Export::Png(moment(99_999, 99_999))), &["16,384"]);
    says(refusal(Export::Svg(moment(0, 0))), &["at least one pixel"]);
}
