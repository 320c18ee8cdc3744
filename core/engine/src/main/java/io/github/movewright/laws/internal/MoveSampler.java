package io.github.movewright.laws.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Picks the moves to try in a position. Trying hundreds in every state of a long play would be
 * slow, so on the way it takes a sample, and at the end all. Whatever a sample finds is therefore
 * found again by the play that ends there, which is what makes a failure repeatable.
 */
final class MoveSampler<S, M> {
  private static final int SAMPLE = 12;
  private static final int LEAST_BORROWED = 64;
  private static final int RECENT_POSITIONS = 4;
  private static final int GATHERING_POSITIONS = 64;

  private final Game<S, M> game;
  private final List<M> candidates;
  private List<M> gathered = List.of();
  private boolean hasGathered;
  private int visitsAmongMany;

  MoveSampler(Game<S, M> game, List<M> candidates) {
    this.game = game;
    this.candidates = candidates;
  }

  /** Tries all that is known. */
  Visit<S, M> all(Position<S, M> position) {
    return visit(position, position.depth, Integer.MAX_VALUE, Integer.MAX_VALUE, List.of());
  }

  /**
   * Tries all listed moves and candidates in one of many states. It borrows only about as many
   * moves as it lists, or each of the thousand states after a wide one would try a thousand moves.
   */
  Visit<S, M> amongMany(Position<S, M> position) {
    int borrowed = LEAST_BORROWED + position.moves().size();
    return visit(
        position, visitsAmongMany++ & Integer.MAX_VALUE, Integer.MAX_VALUE, borrowed, List.of());
  }

  /** Tries a few of each kind, and the action that play will go on with. */
  Visit<S, M> sample(Position<S, M> position, MoveOrWait<M> next) {
    return visit(
        position, position.depth, SAMPLE, SAMPLE, next.move() == null ? List.of() : List.of(next));
  }

  /** Tries only a tick, in the middle of a wait. */
  Visit<S, M> tick(Position<S, M> position) {
    return new Visit<>(position, List.of(MoveOrWait.waiting(1)), List.of());
  }

  /**
   * Gathers moves from a fixed random play, since those that only later states list are worth
   * trying too. That could use up a fault which shows once, such as a field that is set for good,
   * so it waits until a whole play has been checked.
   *
   * @return false if that was done before
   */
  boolean gatherMoves() {
    if (hasGathered) {
      return false;
    }
    hasGathered = true;
    Set<M> found = new LinkedHashSet<>();
    Dice dice = Chance.seeded(0).dice();
    Position<S, M> start = Position.startOf(game);
    Position<S, M> position = start;
    for (int count = 0; count < GATHERING_POSITIONS; count++) {
      try {
        found.addAll(position.moves());
        Optional<MoveOrWait<M>> action = ChoiceSequence.actionOf((int) dice.bits(), position);
        position = action.map(position::after).orElse(start);
      } catch (RuntimeException fault) {
        // It is for a checked play to find this fault, and the way to it.
        position = start;
      }
    }
    gathered = List.copyOf(found);
    return true;
  }

  private Visit<S, M> visit(
      Position<S, M> position, int turn, int most, int borrowed, List<MoveOrWait<M>> chosen) {
    List<MoveOrWait<M>> trials = new ArrayList<>(chosen);
    spread(position.moves(), most, turn).forEach(move -> trials.add(MoveOrWait.of(move)));
    if (position.hasTicks()) {
      trials.add(MoveOrWait.waiting(1));
    }
    List<M> foreignMoves = new ArrayList<>(spread(candidates, most, turn));
    Position.Arrival<S, M> last = position.arrival;
    for (int back = 0; back < RECENT_POSITIONS && last != null; back++) {
      Optional.ofNullable(last.action().move()).ifPresent(foreignMoves::add);
      foreignMoves.addAll(spread(last.from().moves(), borrowed, turn));
      last = last.from().arrival;
    }
    foreignMoves.addAll(spread(gathered, borrowed, turn));
    return new Visit<>(position, trials, foreignMoves);
  }

  /** Returns at most so many elements, evenly spaced, and others on the next turn. */
  static <T> List<T> spread(List<T> all, int most, int turn) {
    if (all.size() <= most) {
      return all;
    }
    List<T> some = new ArrayList<>(most);
    for (long index = 0; index < most; index++) {
      some.add(all.get((int) ((turn + index * all.size() / most) % all.size())));
    }
    return some;
  }
}
