//! Spillway, a pipe-laying game.

mod game;
