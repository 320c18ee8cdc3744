package io.github.movewright.search;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A random two-player game on numbered states, with its plain minimax. A move names the next state.
 * Players often move twice in a row, and paths of different lengths meet.
 */
record RandomGraphGame(List<Status> statuses, List<List<Integer>> exits, List<Integer> ratings)
    implements Game<Integer, Integer> {
  static final long WIN = 1_000_000;

  static RandomGraphGame random(long seed, boolean cyclic) {
    Dice dice = Chance.seeded(seed).dice();
    int size = 3 + dice.below(40);
    RandomGraphGame game =
        new RandomGraphGame(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    List<Status> ends = List.of(Status.wonBy(1), Status.wonBy(2), Status.drawn());
    for (int state = 0; state < size; state++) {
      boolean over = state == size - 1 || (state > 0 && dice.below(size) < state / 2);
      int first = cyclic ? 0 : state + 1;
      int span = cyclic ? size : Math.min(size - first, 8);
      game.statuses.add(over ? dice.pick(ends) : Status.turnOf(1 + dice.below(2)));
      game.ratings.add(dice.below(21) - 10);
      game.exits.add(
          IntStream.range(0, over ? 0 : 1 + dice.below(4))
              .mapToObj(exit -> first + dice.below(span))
              .distinct()
              .toList());
    }
    return game;
  }

  /** Returns every state's minimax score for player 1; a win is worth one less for each move. */
  long[] minimax(int depth, boolean rated) {
    long[] below = new long[statuses.size()];
    for (int level = 0; level <= depth; level++) {
      long[] scores = new long[below.length];
      for (int state = 0; state < scores.length; state++) {
        if (status(state).isOver()) {
          scores[state] = side(state) * WIN;
        } else if (level == 0) {
          scores[state] = rated ? ratings.get(state) : 0;
        } else {
          long best = -WIN;
          for (int next : moves(state)) {
            best = Math.max(best, side(state) * oneMoveEarlier(below[next]));
          }
          scores[state] = side(state) * best;
        }
      }
      below = scores;
    }
    return below;
  }

  long[] perfectScores() {
    return minimax(statuses.size(), false);
  }

  static long oneMoveEarlier(long score) {
    return Math.abs(score) > WIN / 2 ? score - Long.signum(score) : score;
  }

  static Status outcome(long score) {
    return score == 0 ? Status.drawn() : Status.wonBy(score > 0 ? 1 : 2);
  }

  int side(int state) {
    int player = status(state).turn().orElse(status(state).winner().orElse(0));
    return player == 2 ? -1 : player;
  }

  @Override
  public Integer start() {
    return 0;
  }

  @Override
  public List<Integer> moves(Integer state) {
    return exits.get(state);
  }

  @Override
  public Step<Integer> play(Integer state, Integer move) {
    return moves(state).contains(move) ? Step.to(move) : Step.refused("no such exit");
  }

  @Override
  public Status status(Integer state) {
    return statuses.get(state);
  }
}
