package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.game.internal.LegalMoves;
import io.github.movewright.internal.StandInDice;
import io.github.movewright.search.internal.Payoff;
import io.github.movewright.search.internal.Reached;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/** Plays on from the edge of a tree, on one thread, and says what came of it. */
final class Playout<S, M> {
  final TurnBasedRules<S, M> rules;

  private final PlayoutOptions<S, M> options;
  private final Dice dice;
  private final StandInDice rolls;
  private int[] untried = new int[0];
  private long played;

  // What the rules said of the state that was reached last. Fields spare each move an object.
  private Status status = Status.playing();
  private List<Double> scores = List.of();

  Playout(TurnBasedRules<S, M> rules, PlayoutOptions<S, M> options, long seed) {
    this.rules = rules;
    this.options = options;
    this.dice = Chance.seeded(seed).dice();
    this.rolls = new StandInDice(dice.bits());
  }

  /** Returns how many moves all its playouts have made. */
  long played() {
    return played;
  }

  /**
   * Plays on from an unfinished game that lies so many moves from the root. Returns null if it had
   * to stop.
   *
   * @param mostPlayed the most moves that this and the playouts before it may make
   */
  @Nullable Payoff from(
      Reached<S> start, int depth, int mostDepth, long mostPlayed, BooleanSupplier mayGoOn) {
    // A generator that is swapped once spares each move the stand-in dice.
    S state =
        rules.swapsChance()
            ? rules.withChance(start.state(), Chance.seeded(dice.bits()))
            : start.state();
    status = start.status();
    int moves = depth;
    for (; moves - depth < options.mostMoves() && moves < mostDepth; moves++) {
      S next = afterAnyMove(state);
      if (next == null) {
        return Payoff.stuck(moves);
      }
      if (++played > mostPlayed || !mayGoOn.getAsBoolean()) {
        return null;
      }
      if (status.isOver()) {
        return new Payoff(status, scores, moves + 1);
      }
      state = next;
    }
    return unfinished(rules, options, new Reached<>(state, status, List.of()), moves);
  }

  /** Returns the payoff of a game that is cut short after so many moves. */
  static <S, M> Payoff unfinished(
      TurnBasedRules<S, M> rules, PlayoutOptions<S, M> options, Reached<S> end, int moves) {
    ToDoubleBiFunction<? super S, Integer> evaluation = options.evaluation();
    S state = end.state();
    List<Double> values = new ArrayList<>();
    while (evaluation != null && values.size() < rules.highestPlayer()) {
      int player = values.size() + 1;
      double value =
          RuleException.call(
              "evaluation", () -> state, () -> evaluation.applyAsDouble(state, player));
      values.add(rules.requireInRange(value, "evaluation", state, player));
    }
    return new Payoff(end.status(), values, moves);
  }

  /** Returns what the next move leads to, or null if there is none. */
  private @Nullable S afterAnyMove(S state) {
    BiFunction<? super S, Dice, ? extends M> policy = options.policy();
    List<M> moves = policy == null ? rules.unreadMoves(state) : rules.moves(state);
    if (LegalMoves.areUnread(moves)) {
      return afterAnyAccepted(state, LegalMoves.candidatesOf(moves));
    }
    if (moves.isEmpty()) {
      return null;
    }
    if (policy == null) {
      return play(state, moves.get(dice.below(moves.size())));
    }
    // A policy too must not act on what its player cannot see.
    S seen = rules.isHidden() ? rules.lookalike(state, dice) : state;
    M move = TurnBasedRules.picked("playout", state, moves, () -> policy.apply(seen, dice));
    return play(state, move);
  }

  private S play(S state, M move) {
    S next = tryPlay(state, move);
    return next == null ? noted(rules.play(state, move, rolls)) : next;
  }

  private @Nullable S tryPlay(S state, M move) {
    if (rules.swapsChance() || !rules.hasChance()) {
      long taken = rules.diceTaken();
      S next = rules.stateAfter(state, move);
      if (next != null) {
        status = rules.status(next);
        if (status.isOver()) {
          scores = rules.scores(next);
        }
      }
      if (rules.swapsChance() || rules.diceTaken() == taken) {
        return next;
      }
    }
    Reached<S> next = rules.tryPlay(state, move, rolls);
    return next == null ? null : noted(next);
  }

  private S noted(Reached<S> next) {
    status = next.status();
    scores = next.scores();
    return next.state();
  }

  // The first legal move in a random order is each legal move equally often. The order is drawn
  // only as far as it is needed, which is mostly one candidate.
  private @Nullable S afterAnyAccepted(S state, List<M> candidates) {
    int left = candidates.size();
    if (left == 0) {
      return null;
    }
    int picked = dice.below(left);
    S next = tryPlay(state, candidates.get(picked));
    if (next != null) {
      return next;
    }
    if (untried.length < left) {
      untried = new int[left];
    }
    for (int index = 0; index < left; index++) {
      untried[index] = index;
    }
    while (next == null && --left > 0) {
      untried[picked] = untried[left];
      picked = dice.below(left);
      next = tryPlay(state, candidates.get(untried[picked]));
    }
    return next;
  }
}
