package io.github.movewright.view;

/** The role that colour plays in a tile. Each front end picks the shade that reads well on it. */
public enum Colour {
  /** The colour of ordinary text. */
  PLAIN,
  /** For scenery, such as walls. */
  GREY,
  /** Red. */
  RED,
  /** Orange. */
  ORANGE,
  /** Yellow, or gold on a light ground. */
  YELLOW,
  /** Green. */
  GREEN,
  /** Cyan. */
  CYAN,
  /** Blue. */
  BLUE,
  /** Purple. */
  PURPLE
}
