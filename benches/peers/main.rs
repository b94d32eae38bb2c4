//! Sightline against other libraries, on the same walls and poses, with the answers compared.
//!
//! Groups: `rays`, `region`, `build`, `lights`. Embree and CGAL join after `benches/peers/install`.

#[path = "../common/mod.rs"]
mod common;
mod lights;
mod native;
mod rays;
mod region;
mod scenes;

use std::path::Path;

/// The results so far, printed as they come.
pub struct Table(Vec<(String, String, f64, f64)>);

impl Table {
    pub fn add(&mut self, case: &str, peer: &str, ours_ns: f64, peer_ns: f64) {
        println!(
            "{case:<48} {peer:<13} {ours_ns:>14.1} {peer_ns:>14.1} {:>8.2}×",
            peer_ns / ours_ns
        );
        self.0.push((case.into(), peer.into(), ours_ns, peer_ns));
    }

    fn save(&self, folder: &Path) -> csv::Result<()> {
        std::fs::create_dir_all(folder)?;
        let mut file = csv::Writer::from_path(folder.join("peers.csv"))?;
        file.write_record(["case", "peer", "ours_ns", "peer_ns"])?;
        self.0.iter().try_for_each(|row| file.serialize(row))?;
        Ok(file.flush()?)
    }
}

fn main() -> csv::Result<()> {
    println!(
        "{:<48} {:<13} {:>14} {:>14} {:>9}",
        "case", "peer", "ours, ns", "peer, ns", "ratio"
    );
    let mut table = Table(Vec::new());
    common::run_wanted::<fn(&mut Table)>(
        &[
            ("rays", rays::fans),
            ("region", region::regions),
            ("build", rays::builds),
            ("lights", lights::lights),
        ],
        |run| run(&mut table),
    );
    table.save(&Path::new(env!("CARGO_MANIFEST_DIR")).join("target/bench"))
}
