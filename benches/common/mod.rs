//! Side-by-side timing: contestants take turns in one run, and each reports its median.

use std::time::Instant;

/// One piece of work, given the number of the round so that every round has fresh input.
pub type Work<'a> = Box<dyn FnMut(u64) + 'a>;

/// The median nanoseconds of each contestant over `rounds` turns, after one turn to warm up.
pub fn race(rounds: u64, contestants: &mut [Work]) -> Vec<f64> {
    let mut times = vec![Vec::new(); contestants.len()];
    for round in 0..=rounds {
        for (work, times) in contestants.iter_mut().zip(&mut times) {
            let start = Instant::now();
            work(round);
            times.extend((round > 0).then(|| start.elapsed().as_nanos() as f64));
        }
    }
    times.into_iter().map(median).collect()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Runs, on one thread, the groups that the command line asks for: `cargo bench --bench NAME -- GROUP`.
pub fn run_wanted<G: Sync>(groups: &[(&str, G)], mut run: impl FnMut(&G) + Send) {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (_, group) in groups
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        with_threads(1, || run(group));
    }
}

/// Runs `work` with a set number of threads.
pub fn with_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .expect("threads can start")
        .install(work)
}
