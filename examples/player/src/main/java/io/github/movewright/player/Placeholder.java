package io.github.movewright.player;

/** Keeps the exported package from being empty until its first type arrives. */
final class Placeholder {}
