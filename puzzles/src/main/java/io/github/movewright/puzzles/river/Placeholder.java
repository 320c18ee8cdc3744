package io.github.movewright.puzzles.river;

/** Keeps the exported package from being empty until its first type arrives. */
final class Placeholder {}
