package io.github.movewright.replay;

/** Keeps the exported package from being empty until its first type arrives. */
final class Placeholder {}
