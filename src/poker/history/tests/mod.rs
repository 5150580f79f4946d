mod replaying;
mod splitting;
mod writing;
