package io.github.movewright.view.internal.text;

/** How much a terminal is asked to do. */
public enum ColourDepth {
  /** No escape codes. */
  NONE,
  /** Bold, faint, underlined and reversed text. */
  WEIGHT,
  /** Colours too. */
  COLOUR
}
