//! Drives Sightline as its users do. Needs no display and no GPU.

mod architecture;
mod commands;
mod docs;
mod editor;
mod exports;
mod files;
mod formats;
mod fuzz;
mod game;
mod geometry;
mod imports;
mod lessons;
mod light;
mod monkey;
mod movement;
mod optics;
mod panels;
mod pictures;
mod plain_values;
mod scenes;
mod sums;
mod textbook;
mod user;
mod worlds;
