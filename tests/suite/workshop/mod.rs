//! The workshop's tests, words and diagrams. `web/test` has those that need Python or Node.js.

mod commands;
pub mod learner;
pub mod pretend;

use crate::scenes::{built_in, says};
use pretend::{Pretend, code};
use sightline::formats::built_in;
use sightline::geometry::{Bounds, DVec2, dvec2};
use sightline::stage::{Look, Stage};
use sightline::workshop::picture::Diagram;
use sightline::workshop::results::{Results, write_csv};
use sightline::workshop::{Call, Code, Ending, Function, Language, Runner, Value};
use sightline::world::World;
use std::sync::Arc;

fn results(code: Code) -> Results {
    let code = Arc::new(code);
    let mut runner = Runner::<Pretend>::new(Arc::clone(&code));
    let tests = pollster::block_on(runner.test(&Function::ALL)).unwrap();
    Results { code, tests }
}

#[test]
fn the_rust_example_passes_every_stage() {
    let results = results(code(""));
    assert_eq!(results.passes(), 12, "{}", results.first_failure());
}

#[test]
fn marching_in_any_step_from_a_thousandth_to_a_tenth_is_near_enough() {
    for call in Function::March.calls() {
        let (Call::March(grid, ray), Value::Number(right)) = (&call, call.expected()) else {
            panic!("{call:?}");
        };
        for thousandths in 1..=100 {
            let distances = (0..).map(|steps| f64::from(steps * thousandths) / 1000.0);
            let point = |distance: f64| ray.from + distance * DVec2::from_angle(ray.angle);
            let got = distances
                .into_iter()
                .find(|&it| grid.is_wall(point(it)))
                .unwrap();
            assert!(
                (got - right).abs() <= 0.1 + 1e-9,
                "{call:?} in steps of {thousandths}"
            );
        }
    }
}

#[test]
fn rays_go_into_every_quadrant_and_along_every_axis() {
    for function in [Function::March, Function::Dda] {
        assert_eq!(function.calls(), function.calls());
        let mut ways = std::collections::BTreeSet::new();
        for call in function.calls() {
            if let Call::March(grid, ray) | Call::Dda(grid, ray) = call {
                assert_ne!(grid.rows(), grid.columns());
                let way = DVec2::from_angle(ray.angle).to_array();
                ways.insert(way.map(|part| ((part * 1e9) as i64).signum()));
            }
        }
        assert_eq!(ways.len(), 8);
    }
}

#[test]
fn a_hang_or_a_crash_fails_only_its_own_stage() {
    let results = results(code(
        "march hang\nheight crash\ndda @todo\nhit @error 7 Oops",
    ));
    let names: Vec<&str> = results
        .tests
        .iter()
        .map(|test| test.result.name())
        .collect();
    assert_eq!(
        names.join(" "),
        "pass pass fail pass fail pass pass pass todo pass fail pass"
    );
    says(
        results.first_failure(),
        &["stage 3", "march(grid, 1.4, 1.7, 0.6)", "too long"],
    );
    assert_eq!(results.tests[10].failure().unwrap().line(), Some(7));
}

#[test]
fn a_pupils_words_stay_text_in_the_table() {
    let named = |name: &str| results(Code::read(name, Ok(b"direction @answer 'a;=B1'")));
    let class = ["=cmd|x.py", "@a.py", "a;+b.py", "x\n-y,\"z\".py"].map(named);
    let mut table = Vec::new();
    write_csv(&mut table, &Function::ALL, &class).unwrap();
    let rows: Vec<_> = csv::Reader::from_reader(&table[..])
        .into_records()
        .collect();
    assert_eq!(rows.len(), 4);
    for row in rows.into_iter().map(Result::unwrap) {
        assert_eq!(row.len(), 14);
        for cell in row.iter().flat_map(|cell| cell.split(';')) {
            assert!(!cell.starts_with(['=', '+', '-', '@']), "{cell}");
        }
    }
}

#[test]
fn each_task_has_its_function_in_both_starters_and_a_lesson() {
    for task in Function::ALL.map(Function::task) {
        let signature = format!("{}({})", task.name, task.parameters);
        assert!(
            Language::Python
                .starter()
                .contains(&format!("def {signature}:"))
        );
        assert!(
            Language::JavaScript
                .starter()
                .contains(&format!("function {signature} {{"))
        );
        assert_eq!(
            built_in::find(task.lesson).unwrap().shelf,
            built_in::Shelf::Lessons
        );
    }
}

#[test]
fn every_diagram_has_room_for_both_answers() {
    let document = built_in("random");
    let world = World::new(document.scene);
    let stage = Stage::once(
        &world,
        document.state,
        Default::default(),
        Look::of_size(1280, 600),
    );
    for function in Function::ALL {
        for call in function.calls() {
            let wrong = match call.expected() {
                Value::Pair(first, second) => Value::Pair(0.7 * first, -second),
                Value::Number(number) => Value::Number(0.6 * number + 0.1),
                Value::Truth(truth) => Value::Truth(!truth),
                _ => Value::Number(2.0),
            };
            let diagram = Diagram {
                call: &call,
                ending: Some(&Ending::Returned(wrong)),
                language: Language::Python,
            };
            let area = Bounds::from_size(DVec2::ZERO, dvec2(410.0, 280.0));
            let lettering = diagram.figure(&stage, area).lettering();
            for start in ["expected: ", "yours: "] {
                let label = lettering
                    .iter()
                    .find(|label| label.words.starts_with(start));
                assert!(
                    label.is_some_and(|label| !label.is_cut_off),
                    "{start} in {call:?}"
                );
            }
        }
    }
}
