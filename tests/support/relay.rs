//! A slow or stuck network, on loopback.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

/// Passes one connection on to a host.
pub struct Relay {
    pub port: u16,
    from_the_host: Arc<Direction>,
}

#[derive(Default)]
struct Direction {
    is_stuck: AtomicBool,
    bytes: AtomicUsize,
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, delay: Duration, way: Arc<Direction>) {
    let (sender, on_the_way) = channel();
    std::thread::spawn(move || {
        let mut chunk = [0; 1 << 14];
        while let Ok(length @ 1..) = from.read(&mut chunk) {
            way.bytes.fetch_add(length, Relaxed);
            while way.is_stuck.load(Relaxed) {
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
        let relay =
            Self { port: listener.local_addr().unwrap().port(), from_the_host: Arc::default() };
        let from_the_host = Arc::clone(&relay.from_the_host);
        std::thread::spawn(move || {
            let (client, _) = listener.accept().unwrap();
            let host = TcpStream::connect(("127.0.0.1", host)).unwrap();
            pass_on(
                client.try_clone().unwrap(),
                host.try_clone().unwrap(),
                round_trip / 2,
                Arc::default(),
            );
            pass_on(host, client, round_trip / 2, from_the_host);
        });
        relay
    }

    pub fn bytes_from_the_host(&self) -> usize {
        self.from_the_host.bytes.load(Relaxed)
    }

    /// From now on, nothing that the host sends is read.
    pub fn stop_reading(&self) {
        self.from_the_host.is_stuck.store(true, Relaxed);
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.from_the_host.is_stuck.store(false, Relaxed);
    }
}
