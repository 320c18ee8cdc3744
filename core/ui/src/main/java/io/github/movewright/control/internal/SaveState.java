package io.github.movewright.control.internal;

/** How a match stands towards Save. */
final class SaveState {
  /** The name that it was last saved or opened under, or none. */
  String name = "";

  boolean opened;
  boolean unsaved;
}
