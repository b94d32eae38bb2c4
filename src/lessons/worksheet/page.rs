//! The HTML of a worksheet. Every word that a user or a translator wrote goes through [`text`].

use super::Printing;
use super::paging::{PageBreaks, figure_beside};
use super::question::{PaperQuestion, Printed};
use crate::figure::{escaped, font_face};
use crate::translation::spoken_code;

const STYLE: &str = include_str!("print.css");
pub(super) const END: &str = "</body>\n</html>\n";

fn text(words: &str) -> String {
    let lines: Vec<String> = words.lines().map(escaped).collect();
    lines.join("<br>")
}

pub(super) fn head(title: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{}</title>\n<style>\n{}\n{STYLE}</style>\n</head>\n<body>\n",
        escaped(spoken_code()),
        escaped(title),
        font_face()
    )
}

/// What stands at the top of a sheet or of the key.
#[derive(Clone)]
pub(super) struct Heading<'a> {
    pub title: &'a str,
    /// What tells it from others with that title.
    pub notes: Vec<String>,
}

impl Heading<'_> {
    fn html(&self) -> String {
        let notes = text(&self.notes.join(" · "));
        format!("<h1>{} <small>{notes}</small></h1>", text(self.title))
    }
}

/// `name` makes the figures' ids differ from all others in the page.
fn figures(figures: &[Printed], name: &str) -> String {
    let mut html = String::from("<div class=\"figures\">\n");
    for (number, figure) in figures.iter().enumerate() {
        let svg = figure.svg.with_ids_after(&format!("{name}-{number}"));
        html += &format!("<div style=\"width:{:.1}mm\">{svg}</div>\n", figure.size.x);
    }
    html + "</div>\n"
}

/// One pupil's pages.
pub(super) fn sheet(
    heading: &Heading,
    questions: &[PaperQuestion],
    copy: u32,
    printing: Printing,
) -> String {
    let title = format!("{} {}", heading.title, heading.notes.join(" "));
    let pages = PageBreaks::of(&title, questions);
    let mut html = format!(
        "<section>\n<header>{}<p class=\"name\">{}</p></header>\n",
        heading.html(),
        // Translators: on a worksheet, where pupils write their own.
        text(tr!("Name"))
    );
    for (i, question) in questions.iter().enumerate() {
        if pages.breaks.contains(&i) {
            html += "<div class=\"page\"></div>\n";
        }
        html += &task(i + 1, question, &format!("q{copy}-{i}"));
    }
    if printing.is_two_sided && pages.count % 2 == 1 {
        let words = text(tr!("More room to work"));
        html += &format!("<p class=\"page\">{words}</p>\n");
    }
    html + "</section>\n"
}

fn task(number: usize, question: &PaperQuestion, name: &str) -> String {
    let mut words = format!("<p><b>{number}.</b> {}</p>\n", text(&question.text));
    if let Some(asked) = &question.question {
        words += &format!("<p><b>{}</b></p>\n", text(asked));
    }
    let figures = figures(&question.figures, name);
    let (beside, under) = match figure_beside(question) {
        Some(_) => (figures.as_str(), ""),
        None => ("", figures.as_str()),
    };
    format!(
        "<article>\n{beside}<div class=\"task\">\n{words}{under}\
         <div class=\"work\"></div>\n</div>\n</article>\n"
    )
}

/// The answers to each different set of questions.
pub(super) fn key(heading: &Heading, sets: &[Vec<PaperQuestion>]) -> String {
    let answers = match sets {
        [questions] => worked_answers(questions),
        _ => answers_by_sheet(sets),
    };
    format!(
        "<section class=\"key\">\n<header>{}</header>\n\
         <div class=\"answers\">\n{answers}</div>\n</section>\n",
        heading.html()
    )
}

fn worked_answers(questions: &[PaperQuestion]) -> String {
    let mut html = String::new();
    for (i, question) in questions.iter().enumerate() {
        let asked = text(question.question.as_ref().unwrap_or(&question.text));
        html += &format!("<div>\n<p><b>{}. {asked}</b></p>\n", i + 1);
        html += &format!("<p>{}</p>\n", text(&question.answer));
        html += &figures(question.worked_figure.as_slice(), &format!("a{i}"));
        html += "</div>\n";
    }
    html
}

fn answers_by_sheet(sets: &[Vec<PaperQuestion>]) -> String {
    let mut html = String::new();
    for (i, questions) in sets.iter().enumerate() {
        let sheet = text(&tr!("Sheet {number}", number = i + 1));
        html += &format!("<div><h2>{sheet}</h2><ol>\n");
        for question in questions {
            html += &format!("<li>{}</li>\n", text(&question.answer));
        }
        html += "</ol></div>\n";
    }
    html
}
