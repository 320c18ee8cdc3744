package io.github.movewright.search.internal.circles;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.internal.values.ValueMap;
import io.github.movewright.search.internal.Observation;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the turns that belong to the game in play. A state may also come up again because a new
 * game began, a move was taken back, or the opponent plays several games at once. So a turn counts
 * only if the rules lead from it to the next.
 */
final class Tracer<S, M> {
  /** How many turns of other games may lie between two of one game. */
  static final int MOST_GAMES = 16;

  /** How many moves may be tried to get from one of the opponent's turns to the next. */
  private static final int MOST_MOVES_BETWEEN = 2_048;

  // The moves that are tried from turns that prove to lead elsewhere may be as many as the search
  // has states, within these bounds.
  private static final int FEWEST_MOVES_IN_VAIN = 1_024;
  private static final int MOST_MOVES_IN_VAIN = 32_768;

  /**
   * How often secrets are guessed and dice rolled, in search of some that lead to the next turn.
   */
  private static final int GUESSES = 64;

  private final TurnBasedRules<S, M> rules;
  private final BooleanSupplier mayGoOn;
  private final Dice dice = Chance.seeded(0).dice();
  private final StandInDice rolls = new StandInDice(dice.bits());
  private long movesToWaste;

  private enum Link {
    NONE,
    CERTAIN,
    BY_A_ROLL
  }

  private record Try<S, M>(S state, M move, boolean followsARoll) {}

  /** Takes the search's limit on states, and a test of whether there is time to ask the rules. */
  Tracer(TurnBasedRules<S, M> rules, long states, BooleanSupplier mayGoOn) {
    this.movesToWaste = Math.max(FEWEST_MOVES_IN_VAIN, Math.min(states, MOST_MOVES_IN_VAIN));
    this.rules = rules.copier().get();
    this.mayGoOn = mayGoOn;
  }

  /**
   * Returns a known circle as it is now, or null if its last turn does not lead to an observation.
   */
  @Nullable Circle<S, M> continued(Circle<S, M> circle, Observation<S> now) {
    Link link = link(circle.last(), now);
    return link == Link.NONE
        ? null
        : new Circle<>(
            circle.turns(), circle.choices(), circle.hasRolls() || link == Link.BY_A_ROLL);
  }

  /** Returns the turns by which play has come back to an observation so many times, or null. */
  @Nullable Circle<S, M> circleTo(Observation<S> now, int laps, List<Turn<S, M>> past) {
    Deque<Turn<S, M>> line = new ArrayDeque<>();
    List<Turn<S, M>> others = new ArrayList<>();
    boolean hasRolls = false;
    int lapsLeft = laps;
    for (int index = past.size() - 1; index >= 0 && others.size() < MOST_GAMES; index--) {
      Turn<S, M> turn = past.get(index);
      if (others.contains(turn)) {
        continue;
      }
      Link link = link(turn, line.isEmpty() ? now : line.getFirst().observation());
      // A turn that also leads to one of the others was an early one of another game.
      if (link == Link.NONE
          || others.stream().anyMatch(other -> link(turn, other.observation()) != Link.NONE)) {
        others.add(turn);
        continue;
      }
      others.clear();
      line.addFirst(turn);
      hasRolls |= link == Link.BY_A_ROLL;
      if (turn.observation().equals(now) && --lapsLeft == 0) {
        return new Circle<>(List.copyOf(line), 0, hasRolls);
      }
    }
    return null;
  }

  /**
   * Returns how a turn's move, and then moves of the other players, can lead to an observation. If
   * time runs out in a hidden game there is taken to be a way, since drawing a move anew does no
   * harm.
   */
  private Link link(Turn<S, M> turn, Observation<S> target) {
    Observation<S> from = turn.observation();
    Deque<Try<S, M>> open = new ArrayDeque<>();
    ValueMap<S, Boolean> guessed = new ValueMap<>();
    int guesses = 0;
    int tries = 0;
    boolean hasRolled = false;
    while (movesToWaste > 0) {
      if (!mayGoOn.getAsBoolean()) {
        return rules.isHidden() ? Link.BY_A_ROLL : Link.NONE;
      }
      if (open.isEmpty()) {
        if (guesses++ >= (rules.isHidden() || hasRolled ? GUESSES : 1)) {
          break;
        }
        S guess = rules.sample(from.view(), from.player(), dice);
        boolean isNew = guessed.put(guess, true) == null;
        // Of many secrets only one may lead on, as in a tie, so a new one begins the count again.
        guesses = isNew && tries < MOST_MOVES_BETWEEN ? 1 : guesses;
        if (isNew || hasRolled) {
          open.add(new Try<>(guess, turn.move(), false));
        }
        continue;
      }
      Try<S, M> next = open.remove();
      tries++;
      long taken = rules.diceTaken();
      Reached<S> reached = rules.tryPlay(next.state, next.move, rolls);
      boolean isRolled = next.followsARoll || rules.diceTaken() != taken;
      hasRolled |= isRolled;
      if (reached == null || reached.status().isOver()) {
        continue;
      }
      int mover = reached.status().turn().orElseThrow();
      if (mover == target.player() && target.isOf(rules.view(reached.state(), mover))) {
        return isRolled ? Link.BY_A_ROLL : Link.CERTAIN;
      }
      if (mover != from.player() && tries + open.size() < MOST_MOVES_BETWEEN) {
        rules.moves(reached.state()).stream()
            .limit(MOST_MOVES_BETWEEN)
            .forEach(move -> open.add(new Try<>(reached.state(), move, isRolled)));
      }
    }
    movesToWaste -= tries;
    return Link.NONE;
  }
}
