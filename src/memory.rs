//! How much memory the machine has to spare.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate};

/// The bytes that could be taken without swapping or passing a container's limit, if the system says.
fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    let own = sysinfo::get_current_pid().ok()?;
    system.refresh_memory();
    let _ = system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[own]),
        false,
        ProcessRefreshKind::nothing(),
    );
    let limits = system.process(own).and_then(sysinfo::Process::cgroup_limits);
    // A container's cached files give way, so only what its programs hold is taken.
    let in_the_container = limits.map_or(u64::MAX, |it| it.total_memory.saturating_sub(it.rss));
    Some(system.available_memory().min(in_the_container)).filter(|&free| free > 0)
}

/// The bytes that a solve may take: what is `allowed`, or else half of what is free.
pub fn solve_limit(allowed: Option<f64>) -> f64 {
    const IF_UNKNOWN: f64 = 2e9;
    match (allowed, free_memory().map(|free| free as f64)) {
        (Some(allowed), free) => allowed.min(free.unwrap_or(allowed)),
        (None, free) => free.map_or(IF_UNKNOWN, |free| free / 2.0),
    }
}
