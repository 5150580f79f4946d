//! The real program as a host, on a free port of loopback.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};

use super::Home;
use super::ssh::Login;

/// It is killed when this is dropped.
pub struct Host {
    pub child: Child,
    pub port: u16,
    /// Its output after the first line.
    pub log: Arc<Mutex<String>>,
}

impl Host {
    pub fn start(home: &Home, options: &str) -> Self {
        let mut child = home.spawn(&format!("host --listen 127.0.0.1:0 {options}"));
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let first = lines.next().unwrap();
        let port = first.strip_prefix("Listening on 127.0.0.1:").unwrap().parse().unwrap();
        let log = Arc::new(Mutex::new(String::new()));
        let written = Arc::clone(&log);
        std::thread::spawn(move || {
            lines.for_each(|line| written.lock().unwrap().push_str(&(line + "\n")))
        });
        Self { child, port, log }
    }

    pub fn login(&self, name: &str) -> Login {
        Login::new(self.port, name)
    }

    pub fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    /// Its resident memory in bytes, on Linux.
    pub fn memory(&self) -> u64 {
        super::figures::memory_of(self.child.id(), "VmRSS").unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
