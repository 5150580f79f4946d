//! A slow or stuck network, on loopback.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

/// Passes one connection on to a host.
pub struct Relay {
    pub port: u16,
    is_stuck: Arc<AtomicBool>,
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, delay: Duration, is_stuck: Arc<AtomicBool>) {
    let (sender, on_the_way) = channel();
    std::thread::spawn(move || {
        let mut chunk = [0; 1 << 14];
        while let Ok(length @ 1..) = from.read(&mut chunk) {
            while is_stuck.load(Relaxed) {
                std::thread::sleep(Duration::from_millis(20));
            }
            let _ = sender.send((Instant::now() + delay, chunk[..length].to_vec()));
        }
    });
    std::thread::spawn(move || {
        to.set_nodelay(true).unwrap();
        for (due, bytes) in on_the_way {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
        let _ = to.shutdown(Shutdown::Write);
    });
}

impl Relay {
    pub fn to(host: u16, round_trip: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { port: listener.local_addr().unwrap().port(), is_stuck: Arc::default() };
        let is_stuck = Arc::clone(&relay.is_stuck);
        std::thread::spawn(move || {
            let (client, _) = listener.accept().unwrap();
            let host = TcpStream::connect(("127.0.0.1", host)).unwrap();
            pass_on(
                client.try_clone().unwrap(),
                host.try_clone().unwrap(),
                round_trip / 2,
                Arc::default(),
            );
            pass_on(host, client, round_trip / 2, is_stuck);
        });
        relay
    }

    /// From now on, nothing that the host sends is read.
    pub fn stop_reading(&self) {
        self.is_stuck.store(true, Relaxed);
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.is_stuck.store(false, Relaxed);
    }
}
