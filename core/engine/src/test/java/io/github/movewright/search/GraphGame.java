package io.github.movewright.search;

import io.github.movewright.game.Game;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/** A game on numbered states. Play starts at 0, and a move names the next state. */
class GraphGame implements Game<Integer, Integer> {
  private final Function<Integer, List<Integer>> exits;
  private final Function<Integer, Status> statuses;

  GraphGame(Function<Integer, List<Integer>> exits, Function<Integer, Status> statuses) {
    this.exits = exits;
    this.statuses = statuses;
  }

  @Override
  public Integer start() {
    return 0;
  }

  @Override
  public List<Integer> moves(Integer state) {
    return status(state).isOver() ? List.of() : exits.apply(state);
  }

  @Override
  public Step<Integer> play(Integer state, Integer move) {
    return moves(state).contains(move) ? Step.to(move) : Step.refused("no such exit");
  }

  @Override
  public Status status(Integer state) {
    return statuses.apply(state);
  }

  /** Take one to three of n / 2 matches, and win with the last; n is even on player 1's turn. */
  static GraphGame matches() {
    return new GraphGame(
        n ->
            IntStream.of(1, 2, 3)
                .map(take -> (n ^ 1) - 2 * take)
                .filter(m -> m >= 0)
                .boxed()
                .toList(),
        n -> n < 2 ? Status.wonBy(2 - n) : Status.turnOf(1 + n % 2));
  }

  /** Players 1 and 2 take turns along a line of single moves, which has this end. */
  static GraphGame corridor(int length, Status end) {
    return new GraphGame(n -> List.of(n + 1), n -> n == length ? end : Status.turnOf(1 + n % 2));
  }

  /** The same with scores. */
  static final class Scored extends GraphGame implements ScoredGame<Integer, Integer> {
    private final int players;
    private final ToDoubleBiFunction<Integer, Integer> scores;

    Scored(
        Function<Integer, List<Integer>> exits,
        Function<Integer, Status> statuses,
        int players,
        ToDoubleBiFunction<Integer, Integer> scores) {
      super(exits, statuses);
      this.players = players;
      this.scores = scores;
    }

    @Override
    public int players() {
      return players;
    }

    @Override
    public double score(Integer end, int player) {
      return scores.applyAsDouble(end, player);
    }

    /** Returns the end that is reached when every mover takes the best for themselves. */
    int maxN(int state) {
      int mover = status(state).turn().orElse(0);
      return moves(state).stream()
          .map(this::maxN)
          .max(Comparator.comparingDouble(end -> score(end, mover)))
          .orElse(state);
    }
  }
}
