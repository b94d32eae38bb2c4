//! Keeps walking smooth on a slow computer with a dense screen: while the picture moves, it is a
//! draft with fewer pixels.

use std::time::Duration;

/// About as many pixels as a draft has.
const DRAFT_PIXELS: f64 = 1280.0 * 800.0;
/// A draft that is larger than this would lose its sharpness for little gain.
const LARGEST_SCALE: f64 = 0.8;
/// A quarter of a frame at 60 a second. Handing the pixels to the GPU takes about as long again.
const TOO_SLOW: Duration = Duration::from_millis(4);

#[derive(Default)]
pub struct Pace {
    /// How long each of the latest sharp frames took to paint. One hiccup does not make a computer slow.
    sharp_frames: [Duration; 2],
}

impl Pace {
    /// How large the next frame is to be, as a share of the window's sides.
    pub fn scale(&self, [width, height]: [u32; 2], is_in_motion: bool) -> f64 {
        let scale = (DRAFT_PIXELS / f64::from(width) / f64::from(height)).sqrt();
        let is_slow = self.sharp_frames.iter().all(|&time| time > TOO_SLOW);
        if is_in_motion && is_slow && scale <= LARGEST_SCALE {
            scale
        } else {
            1.0
        }
    }

    pub fn record(&mut self, scale: f64, painting: Duration) {
        if scale == 1.0 {
            self.sharp_frames = [self.sharp_frames[1], painting];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(milliseconds: [u64; 2]) -> Pace {
        let mut pace = Pace::default();
        for time in milliseconds {
            pace.record(1.0, Duration::from_millis(time));
        }
        pace
    }

    #[test]
    fn only_a_large_slow_moving_picture_is_a_draft() {
        const DENSE: [u32; 2] = [2560, 1600];
        assert_eq!(after([30, 30]).scale(DENSE, true), 0.5);
        assert_eq!(after([30, 30]).scale(DENSE, false), 1.0);
        assert_eq!(after([30, 30]).scale([1366, 768], true), 1.0);
        assert_eq!(after([2, 30]).scale(DENSE, true), 1.0);
    }

    #[test]
    fn a_quick_draft_does_not_make_the_computer_look_fast() {
        let mut pace = after([30, 30]);
        pace.record(0.5, Duration::from_millis(1));
        assert_eq!(pace.scale([2560, 1600], true), 0.5);
    }
}
