package io.github.movewright.internal;

import org.jspecify.annotations.Nullable;

/**
 * Dictates what dice show, so that playing one move again and again meets each of its outcomes
 * once. It counts through them depth first, as later draws may depend on the earlier ones.
 */
public final class DiceScript {
  /** What {@link #draw} returns for a draw that is left to chance. */
  public static final int FREE = -1;

  /** No outcome may be rarer than one throw of four dice, which also bounds their number. */
  private static final long LONGEST_ODDS = 6 * 6 * 6 * 6;

  // A search makes a script for every move, so the draws are linked and need no list.
  private @Nullable Draw last;
  private long oneIn = 1;
  private boolean abandoned;

  private static final class Draw {
    final long position;
    final int bound;
    final @Nullable Draw before;
    int result;

    Draw(long position, int bound, @Nullable Draw before) {
      this.before = before;
      this.position = position;
      this.bound = bound;
    }
  }

  /**
   * Returns the result of a draw, or {@link #FREE}. A draw is known by the generator's position, so
   * rules that take the same generator twice see the same result, as they do in a real game.
   */
  public int draw(long position, int bound) {
    for (Draw draw = last; draw != null; draw = draw.before) {
      if (draw.position == position && !abandoned) {
        // With another bound the same bits give a related result, which cannot be dictated.
        abandoned = draw.bound != bound;
        return abandoned ? FREE : draw.result;
      }
    }
    abandoned |= oneIn * bound > LONGEST_ODDS;
    if (abandoned) {
      return FREE;
    }
    last = new Draw(position, bound, last);
    oneIn *= bound;
    return 0;
  }

  /** Gives up, since a draw has more results than can be counted through. */
  public void abandon() {
    abandoned = true;
  }

  /** Returns whether the outcomes are too many to count through. */
  public boolean isAbandoned() {
    return abandoned;
  }

  /** Returns the probability of the draws that were made. */
  public double probability() {
    return 1.0 / oneIn;
  }

  /** Turns to the next outcome, or returns false if that was the last. */
  public boolean advance() {
    for (Draw draw = last; draw != null; draw = draw.before) {
      if (++draw.result < draw.bound) {
        return true;
      }
      last = draw.before;
      oneIn /= draw.bound;
    }
    return false;
  }
}
