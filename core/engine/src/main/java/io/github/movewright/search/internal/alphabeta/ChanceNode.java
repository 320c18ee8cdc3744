package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.internal.DiceScript;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.List;

/**
 * The outcomes of one move in a game of chance, and the average of their scores. It meets each
 * outcome with its exact odds by steering the dice, or samples them if they are too many.
 */
final class ChanceNode<S, M> {
  private static final int SAMPLES = 64;
  private static final List<Chance> GENERATORS = stratifiedGenerators();

  private final DiceScript script = new DiceScript();
  private int sampled;
  private double total;
  private double weight;
  private boolean guessed;

  /** Returns the current outcome. */
  S play(TurnBasedRules<S, M> rules, S state, M move) {
    if (!script.isAbandoned()) {
      S next = rules.play(state, move, script);
      if (!script.isAbandoned()) {
        return rules.withoutChance(next);
      }
      total = 0;
      weight = 0;
    }
    return rules.withoutChance(rules.play(rules.withChance(state, GENERATORS.get(sampled)), move));
  }

  /** Returns whether the move has turned out to roll. One that does not is searched as usual. */
  boolean rolls() {
    return script.isAbandoned() || script.probability() < 1;
  }

  /** Takes the score of the current outcome, and returns whether that was the last. */
  boolean take(double score, boolean isGuess) {
    double share = script.isAbandoned() ? 1 : script.probability();
    total += share * score;
    weight += share;
    guessed |= isGuess;
    return script.isAbandoned() ? ++sampled == SAMPLES : !script.advance();
  }

  double average() {
    return total / weight;
  }

  boolean isGuessed() {
    return guessed;
  }

  // Every roll uses the same samples, so their error would never average out. Spreading their first
  // draws evenly keeps that of a test such as fraction() < 0.1 below one sample.
  private static List<Chance> stratifiedGenerators() {
    Dice seeds = Chance.seeded(DiceScript.SEED).dice();
    List<Chance> generators = new ArrayList<>();
    while (generators.size() < SAMPLES) {
      Chance candidate = Chance.seeded(seeds.bits());
      if ((int) (candidate.dice().fraction() * SAMPLES) == generators.size()) {
        generators.add(candidate);
      }
    }
    return List.copyOf(generators);
  }
}
