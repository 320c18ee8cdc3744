package io.github.movewright.puzzles.tetromino;

/** Keeps the exported package from being empty until its first type arrives. */
final class Placeholder {}
