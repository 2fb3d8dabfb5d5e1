//! Outflank's site: rooms, the HTTP API and the pages.

mod pages;
