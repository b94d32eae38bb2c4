//! The HTML of a worksheet. Every word that a user wrote goes through [`text`].

use super::question::Question;
use crate::figure::{Svg, escaped, font_face};
use crate::render::unbroken;

const STYLE: &str = include_str!("print.css");
pub(super) const END: &str = "</body>\n</html>\n";

fn text(words: &str) -> String {
    // The page is wide enough for a whole formula.
    let words = unbroken(words).replace(" =", "\u{a0}=");
    let lines: Vec<String> = words.lines().map(escaped).collect();
    lines.join("<br>")
}

pub(super) fn head(title: &str) -> String {
    format!(
        "<!doctype html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{}</title>\n<style>\n{}\n{STYLE}</style>\n</head>\n<body>\n",
        escaped(title),
        font_face()
    )
}

/// `name` makes the figures' ids differ from all others in the page.
fn figures(figures: &[Svg], name: &str) -> String {
    let mut html = String::from("<div class=\"figures\">\n");
    for (number, figure) in figures.iter().enumerate() {
        html += &figure.with_ids_after(&format!("{name}-{number}"));
    }
    html + "</div>\n"
}

/// One pupil's pages. `number` is printed on it, for finding its answers in the key.
pub(super) fn sheet(title: &str, number: Option<u32>, questions: &[Question], copy: u32) -> String {
    let number = number.map_or(String::new(), |number| {
        format!(" <small>Sheet {number}</small>")
    });
    let mut html = format!(
        "<section>\n<header><h1>{}{number}</h1><p class=\"name\">Name</p></header>\n",
        text(title)
    );
    for (i, question) in questions.iter().enumerate() {
        html += "<article>\n";
        html += &figures(&question.figures, &format!("q{copy}-{i}"));
        html += &format!(
            "<div class=\"task\">\n<p><b>{}.</b> {}</p>\n",
            i + 1,
            text(&question.text)
        );
        if let Some(words) = &question.question {
            html += &format!("<p><b>{}</b></p>\n", text(words));
        }
        html += "<div class=\"work\"></div>\n</div>\n</article>\n";
    }
    html + "</section>\n"
}

/// The answers to each different set of questions.
pub(super) fn key(title: &str, sets: &[Vec<Question>]) -> String {
    let mut html = format!(
        "<section class=\"key\">\n<header><h1>{} <small>Answers</small></h1></header>\n",
        text(title)
    );
    match sets {
        [questions] => html += &worked_answers(questions),
        _ => html += &answers_by_sheet(sets),
    }
    html + "</section>\n"
}

fn answer(question: &Question) -> String {
    text(
        question
            .answer
            .as_deref()
            .unwrap_or("The lesson gives no answer to this one."),
    )
}

fn worked_answers(questions: &[Question]) -> String {
    let mut html = String::new();
    for (i, question) in questions.iter().enumerate() {
        html += "<article>\n";
        if !question.worked_figures.is_empty() {
            html += &figures(&question.worked_figures, &format!("a{i}"));
        }
        let asked = text(question.question.as_ref().unwrap_or(&question.text));
        html += &format!("<div class=\"task\">\n<p><b>{}. {asked}</b></p>\n", i + 1);
        html += &format!("<p>{}</p>\n</div>\n</article>\n", answer(question));
    }
    html
}

fn answers_by_sheet(sets: &[Vec<Question>]) -> String {
    let mut html = String::from("<div class=\"sheets\">\n");
    for (i, questions) in sets.iter().enumerate() {
        html += &format!("<div><h2>Sheet {}</h2><ol>\n", i + 1);
        for question in questions {
            html += &format!("<li>{}</li>\n", answer(question));
        }
        html += "</ol></div>\n";
    }
    html + "</div>\n"
}
