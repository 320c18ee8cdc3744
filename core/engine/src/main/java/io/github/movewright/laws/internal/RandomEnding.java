package io.github.movewright.laws.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.internal.values.ValueMap;
import java.util.Optional;
import java.util.function.Function;

/**
 * Chooses how a play goes on after its list of choices. Property-testing libraries make short
 * lists, which alone would seldom reach a game's end.
 */
final class RandomEnding<S, M> implements Function<Position<S, M>, Optional<MoveOrWait<M>>> {
  private static final int MOST_STEPS = 200;
  private static final int MOST_REPEATS_IN_A_ROW = 12;

  private final Dice dice;
  private final int lastDepth;
  private final ValueMap<S, Boolean> seen = new ValueMap<>();
  private int repeats;

  RandomEnding(Position<S, M> from, long seed) {
    this.dice = Chance.seeded(seed).dice();
    this.lastDepth = from.depth + MOST_STEPS;
  }

  /** Returns the next action, or none once play has gone on long enough or only circles. */
  @Override
  public Optional<MoveOrWait<M>> apply(Position<S, M> position) {
    repeats = seen.put(position.state, true) == null ? 0 : repeats + 1;
    return position.depth >= lastDepth || repeats == MOST_REPEATS_IN_A_ROW
        ? Optional.empty()
        : ChoiceSequence.actionOf((int) dice.bits(), position);
  }
}
