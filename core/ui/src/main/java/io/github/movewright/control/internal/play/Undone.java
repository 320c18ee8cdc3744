package io.github.movewright.control.internal.play;

/** What came of an undo within one match. */
public enum Undone {
  STEP,
  NOTHING,
  REFUSED
}
