package io.github.movewright.logic.internal;

import java.util.Collection;

/**
 * A hint, by numbers.
 *
 * @param rounds the most rounds that a supposition in it takes: 0 for none, or {@link #BY_SEARCH}
 * @param grounds the filled spots that it rests on
 * @param chain the open spots that it passes through
 */
public record Argument(
    int spot,
    int value,
    boolean mistake,
    int rounds,
    Collection<Integer> rules,
    Collection<Integer> grounds,
    Collection<Integer> chain,
    String words) {
  /** The rounds of what takes suppositions within suppositions. */
  public static final int BY_SEARCH = -1;
}
