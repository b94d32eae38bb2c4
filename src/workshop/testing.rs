//! Testing a learner's functions, one call at a time, up to the first that fails.

use super::runner::Hindrance;
use super::{Call, Ending, Function, Program, Runner, Slip, Value};

/// Seconds for one call. Right code takes a hundredth of that.
const PATIENCE: f64 = 0.8;
/// Once a call has been stuck, those that use its function will be too, and nobody wants to wait so
/// long for each. They get as long as a few starts of the program take, and at least this.
const SHORT_PATIENCE: f64 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// `None` if the file itself did not load.
    pub call: Option<Call>,
    pub ending: Ending,
    pub slip: Option<Slip>,
}

impl Failure {
    pub(super) fn of(call: Option<Call>, ending: Ending) -> Self {
        let slip = None;
        Self { call, ending, slip }
    }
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
                Ok(()) => self.test_one(function).await,
                Err(Hindrance::Computer(lack)) => return Err(lack),
                Err(Hindrance::File(ending)) => {
                    let result = TestResult::Fail(Failure::of(None, ending));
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

    async fn call_one(&mut self, call: &Call) -> Ending {
        let patience = if self.has_been_stuck {
            (3.0 * self.start_seconds).clamp(SHORT_PATIENCE, PATIENCE)
        } else {
            PATIENCE
        };
        self.call(std::slice::from_ref(call), patience)
            .await
            .remove(0)
    }

    async fn test_one(&mut self, function: Function) -> Test {
        let mut test = Test {
            function,
            result: TestResult::Pass,
            printed: Vec::new(),
        };
        for (number, call) in function.calls().into_iter().enumerate() {
            let ending = self.call_one(&call).await;
            let printed = self.take_printed();
            let is_right = |got: &Value| got.is_near(&call.expected(), call.tolerance());
            match ending {
                Ending::Returned(got) if is_right(&got) && number > 0 => continue,
                Ending::Returned(got) if is_right(&got) => {}
                Ending::ToDo if number == 0 => test.result = TestResult::ToDo,
                ending => test.result = TestResult::Fail(self.look_into(call, ending).await),
            }
            test.printed = printed;
            if test.result != TestResult::Pass {
                break;
            }
        }
        test
    }

    /// One wrong answer may fit many slips, so the function is asked all the other calls too.
    async fn look_into(&mut self, call: Call, ending: Ending) -> Failure {
        let Ending::Returned(got) = ending.clone() else {
            return Failure::of(Some(call), ending);
        };
        let calls = call.function().calls();
        let endings = self.call(&calls, PATIENCE).await;
        self.take_printed();
        let mut answers = Vec::new();
        for (call, ending) in calls.into_iter().zip(endings) {
            if let Ending::Returned(value) = ending {
                answers.push((call, value));
            }
        }
        Failure {
            slip: Slip::behind(&(call.clone(), got), &answers),
            ..Failure::of(Some(call), ending)
        }
    }
}
