//! Testing a learner's functions, one call at a time, up to the first that fails.

use super::runner::Hindrance;
use super::{Call, Ending, Function, Program, Runner};

/// Seconds for one call. Right code takes a hundredth of that.
const PATIENCE: f64 = 1.0;
/// Once a call has been stuck, those that use its function will be too, and nobody wants to wait a
/// second for each. They get as long as a few starts of the program take, and at least this.
const SHORT_PATIENCE: f64 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// `None` if the file itself did not load.
    pub call: Option<Call>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TestResult {
    Pass,
    ToDo,
    Fail(Failure),
}

/// How one function has done.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub function: Function,
    pub result: TestResult,
    /// What was printed during the call that failed, or else up to the end of the first call.
    pub printed: Vec<String>,
}

impl Test {
    pub fn failure(&self) -> Option<&Failure> {
        match &self.result {
            TestResult::Fail(failure) => Some(failure),
            _ => None,
        }
    }

    /// Whether the function gives answers, right or wrong, that a picture can be drawn from.
    pub fn can_draw(&self) -> bool {
        match self.failure() {
            Some(failure) => matches!(failure.ending, Ending::Returned(_) | Ending::Raised(..)),
            None => self.result == TestResult::Pass,
        }
    }
}

impl<P: Program> Runner<P> {
    /// The error says what this computer lacks.
    pub async fn test(&mut self, functions: &[Function]) -> Result<Vec<Test>, String> {
        let mut tests: Vec<Test> = Vec::new();
        for &function in functions {
            let test = match self.get_ready().await {
                Ok(()) => self.test_one(function, self.patience_after(&tests)).await,
                Err(Hindrance::Computer(lack)) => return Err(lack),
                Err(Hindrance::File(ending)) => {
                    let result = TestResult::Fail(Failure { call: None, ending });
                    let printed = self.take_printed();
                    let rest = functions[tests.len()..].iter().map(|&function| Test {
                        function,
                        result: result.clone(),
                        printed: printed.clone(),
                    });
                    tests.extend(rest);
                    break;
                }
            };
            tests.push(test);
        }
        Ok(tests)
    }

    fn patience_after(&self, tests: &[Test]) -> f64 {
        let mut failures = tests.iter().filter_map(Test::failure);
        if failures.any(|failure| failure.ending == Ending::Stuck) {
            (3.0 * self.start_seconds).clamp(SHORT_PATIENCE, PATIENCE)
        } else {
            PATIENCE
        }
    }

    async fn test_one(&mut self, function: Function, patience: f64) -> Test {
        let mut test = Test {
            function,
            result: TestResult::Pass,
            printed: Vec::new(),
        };
        for (number, call) in function.calls().into_iter().enumerate() {
            let ending = self
                .call(std::slice::from_ref(&call), patience)
                .await
                .remove(0);
            let printed = self.take_printed();
            test.result = match ending {
                Ending::Returned(got) if got.is_near(&call.expected(), call.tolerance()) => {
                    if number == 0 {
                        test.printed = printed;
                    }
                    continue;
                }
                Ending::ToDo if number == 0 => TestResult::ToDo,
                ending => TestResult::Fail(Failure {
                    call: Some(call),
                    ending,
                }),
            };
            test.printed = printed;
            break;
        }
        test
    }
}
