package io.github.movewright.puzzles;

/** Keeps the exported package from being empty until its first type arrives. */
final class Placeholder {}
