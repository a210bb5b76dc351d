//! gdext
