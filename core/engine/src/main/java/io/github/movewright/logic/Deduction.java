package io.github.movewright.logic;

import java.util.List;

/**
 * A hint. It follows from its rules and the values on its spots alone.
 *
 * @param spot the spot that it is about
 * @param value what belongs there; or, for a mistake, the wrong entry that is there
 * @param mistake whether the spot's entry must be taken back
 * @param hardness how hard it is to see
 * @param rules the rules that it rests on
 * @param spots the entries and givens that it rests on
 * @param chain the other open spots that the argument passes through
 * @param words the argument, for a player
 * @param <S> a spot
 * @param <V> a value
 */
public record Deduction<S, V>(
    S spot,
    V value,
    boolean mistake,
    Hardness hardness,
    List<Rule<S>> rules,
    List<S> spots,
    List<S> chain,
    String words) {
  /** Keeps copies of the lists. */
  public Deduction {
    rules = List.copyOf(rules);
    spots = List.copyOf(spots);
    chain = List.copyOf(chain);
  }

  @Override
  public String toString() {
    return words;
  }
}
