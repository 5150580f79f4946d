mod finding;
mod replaying;
mod sites;
mod splitting;
mod writing;
