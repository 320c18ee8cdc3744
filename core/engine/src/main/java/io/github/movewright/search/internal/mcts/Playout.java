package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Dice;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.search.Budget;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** Plays on from the edge of a tree, and says what came of it and how widely such results vary. */
final class Playout<S, M> {
  /** UCB1's constant, for results from -1 to 1. */
  private static final double EXPLORATION = 1.4;

  /** A slot in a list, and the small object that a game may make for it. */
  private static final int MOVE_BYTES = 24;

  private final TurnBasedRules<S, M> rules;
  private final @Nullable BiFunction<? super S, Dice, ? extends M> policy;
  private final int mostMoves;
  private final @Nullable ToDoubleBiFunction<? super S, Integer> evaluation;
  private final Dice dice;
  private final Budget budget;
  private final double[] lowest;
  private final double[] highest;

  Playout(TurnBasedRules<S, M> rules, PlayoutOptions<S, M> options, Dice dice, Budget budget) {
    this.rules = rules;
    this.policy = options.policy();
    this.mostMoves = options.mostMoves();
    this.evaluation = options.evaluation();
    this.dice = dice;
    this.budget = budget;
    lowest = new double[rules.isScored() ? rules.highestPlayer() : 0];
    highest = new double[lowest.length];
    Arrays.fill(lowest, Double.POSITIVE_INFINITY);
    Arrays.fill(highest, Double.NEGATIVE_INFINITY);
  }

  /** Returns a state's moves in a random order, for the tree to keep. */
  List<M> shuffledMoves(S state) {
    List<M> moves = dice.shuffled(rules.moves(state));
    budget.reserve((long) MOVE_BYTES * moves.size());
    return moves;
  }

  /** Plays on from an unfinished state that lies so many moves from the root. */
  Payoff from(S start, int depth) {
    S state = start;
    for (int played = 0; played < mostMoves; played++) {
      List<M> moves = rules.moves(state);
      if (moves.isEmpty()) {
        return Payoff.DRAW;
      }
      if (!budget.allowsDepth(depth + played + 1) || !budget.spend()) {
        break;
      }
      state = rules.play(state, pick(state, moves));
      Status status = rules.status(state);
      if (status.isOver()) {
        return ofEnd(state, status);
      }
    }
    return ofUnfinished(state);
  }

  Payoff ofEnd(S end, Status status) {
    return noted(new Payoff(status, rules.scores(end)));
  }

  Payoff ofUnfinished(S state) {
    if (evaluation == null) {
      return noted(Payoff.DRAW);
    }
    List<Double> values = new ArrayList<>();
    while (values.size() < rules.highestPlayer()) {
      int player = values.size() + 1;
      double value =
          RuleException.call(
              "evaluation", () -> state, () -> evaluation.applyAsDouble(state, player));
      values.add(rules.requireInRange(value, "evaluation", state, player));
    }
    return noted(new Payoff(Status.drawn(), values));
  }

  /**
   * Returns UCB1's bonus for a move that was tried once, in a node with so many visits. Scores come
   * in any unit, so it grows with the spread of those that the player has had.
   */
  double explorationBonus(int player, long visits) {
    double spread = rules.isScored() ? highest[player - 1] - lowest[player - 1] : 0;
    return EXPLORATION * Math.sqrt(StrictMath.log((double) visits)) * (spread > 0 ? spread / 2 : 1);
  }

  private M pick(S state, List<M> moves) {
    return policy == null
        ? dice.pick(moves)
        : TurnBasedRules.picked("playout", state, moves, () -> policy.apply(state, dice));
  }

  private Payoff noted(Payoff payoff) {
    for (int index = 0; index < lowest.length; index++) {
      lowest[index] = Math.min(lowest[index], payoff.of(index + 1));
      highest[index] = Math.max(highest[index], payoff.of(index + 1));
    }
    return payoff;
  }
}
