package io.github.movewright.game;

/** Puts a count before an English noun, for hints, refusals and scores. */
public final class Plurals {
  private Plurals() {}

  /** Returns "1 move" or "2 moves", for a noun whose plural ends in a plain s. */
  public static String counted(Number count, String noun) {
    return count + " " + noun + (count.toString().equals("1") ? "" : "s");
  }
}
