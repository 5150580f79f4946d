//! A disk that is full or refuses writes, quotas, and who may read the files.
