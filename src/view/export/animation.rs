//! Writes painted pages as a looping GIF.

use super::paint::{Painter, UNUSED};
use super::{ExportError, Pace};
use crate::size::Size;
use std::collections::VecDeque;
use std::io::Write;
use std::thread::{self, JoinHandle};

/// The most frames compressed at once. The single painting thread cannot keep more threads busy.
const MOST_THREADS: usize = 8;

/// A looping GIF that is being written. It holds only a few frames, however many it is given.
pub struct Animation<W: Write> {
    encoder: gif::Encoder<W>,
    size: Size,
    pace: Pace,
    frames_added: u32,
    showing: Vec<u8>,
    /// The frames that are being compressed, each on a thread of its own, with the oldest first.
    compressing: VecDeque<JoinHandle<gif::Frame<'static>>>,
    threads: usize,
}

impl<W: Write> Animation<W> {
    /// Starts a GIF of what `painter` paints.
    pub fn new(painter: &Painter, pace: Pace, output: W) -> Result<Self, ExportError> {
        let (size, palette) = (painter.size, painter.palette());
        let mut encoder = gif::Encoder::new(
            output,
            size.width as u16,
            size.height as u16,
            palette.as_flattened(),
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Ok(Animation {
            encoder,
            size,
            pace,
            frames_added: 0,
            showing: vec![UNUSED; size.area()],
            compressing: VecDeque::new(),
            // Spare threads keep the cores busy while a slow frame holds up the later ones.
            threads: MOST_THREADS.min(2 * cores),
        })
    }

    /// Adds a frame.
    pub fn add(&mut self, pixels: Vec<u8>, is_last: bool) -> Result<(), ExportError> {
        let mut frame = self.changes_in(pixels);
        frame.delay = self.next_delay(is_last);
        self.frames_added += 1;
        self.write_all_but(self.threads - 1)?;
        self.compressing.push_back(thread::spawn(move || {
            frame.make_lzw_pre_encoded();
            frame
        }));
        Ok(())
    }

    /// The frame that turns the picture that is showing into `pixels`. Rows that have not changed
    /// are left transparent.
    fn changes_in(&mut self, mut pixels: Vec<u8>) -> gif::Frame<'static> {
        let width = self.size.width;
        for (new, old) in pixels.chunks_mut(width).zip(self.showing.chunks_mut(width)) {
            // Whole rows only: scattered transparent pixels compress worse than none.
            if new == old {
                new.fill(UNUSED);
            } else {
                old.copy_from_slice(new);
            }
        }
        // Unchanged rows above and below need not even be encoded. A frame has at least one.
        let top = pixels.chunks(width).position(|row| row[0] != UNUSED).unwrap_or(0);
        let bottom = pixels.chunks(width).rposition(|row| row[0] != UNUSED).unwrap_or(0);
        pixels.truncate((bottom + 1) * width);
        pixels.drain(..top * width);
        let (columns, rows) = (width as u16, (bottom + 1 - top) as u16);
        let mut frame = gif::Frame::from_indexed_pixels(columns, rows, pixels, Some(UNUSED));
        frame.top = top as u16;
        frame.dispose = gif::DisposalMethod::Keep;
        frame
    }

    /// Waits for the frames that are being compressed and writes them, except the `newest` few.
    fn write_all_but(&mut self, newest: usize) -> Result<(), ExportError> {
        let due = self.compressing.len().saturating_sub(newest);
        for thread in self.compressing.drain(..due) {
            let frame = thread.join().expect("compressing cannot fail");
            self.encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        Ok(())
    }

    /// How long the next frame stays, in a GIF's hundredths of a second. It is the moments of
    /// change that are rounded, so the errors do not add up: 8 a second gives 13, 12, 13, 12.
    fn next_delay(&self, is_last: bool) -> u16 {
        let start_of = |frame: u32| (100.0 * f64::from(frame) / self.pace.fps).round();
        let delay = start_of(self.frames_added + 1) - start_of(self.frames_added);
        let pause = if is_last { self.pace.pause.as_secs_f64() } else { 0.0 };
        delay.max((100.0 * pause).round()) as u16
    }

    /// Ends the file.
    pub fn finish(mut self) -> Result<(), ExportError> {
        self.write_all_but(0)?;
        self.encoder.into_inner()?;
        Ok(())
    }
}
