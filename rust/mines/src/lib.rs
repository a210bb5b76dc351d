//! mines
