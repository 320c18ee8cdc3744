package io.github.movewright.search;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.search.internal.TurnBasedRules;
import io.github.movewright.search.internal.alphabeta.IterativeDeepening;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * An opponent that looks ever deeper with alpha-beta search and a table of the states it has seen.
 * Given the time, it plays perfectly: it wins as soon as it can, and loses as late.
 *
 * <pre>{@code
 * Choice<M> choice = AlphaBeta.of(game).choose(game.start()).orElseThrow();
 * }</pre>
 *
 * <p>A game too large to search to its end needs {@link #within limits}, and is played far better
 * with an {@link #withEvaluation evaluation}. A player may move twice in a row, states may repeat,
 * and a game may be of any length.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class AlphaBeta<S, M> implements Opponent<S, M> {
  private static final int TABLE_GENERATION = 1 << 19;

  private final TurnBasedRules<S, M> rules;
  private final ToIntFunction<? super S> evaluation;
  private final Function<? super S, ? extends List<M>> shortlist;
  private final Limits limits;

  private AlphaBeta(
      TurnBasedRules<S, M> rules,
      ToIntFunction<? super S> evaluation,
      Function<? super S, ? extends List<M>> shortlist,
      Limits limits) {
    this.rules = rules;
    this.evaluation = Objects.requireNonNull(evaluation, "evaluation");
    this.shortlist = Objects.requireNonNull(shortlist, "shortlist");
    this.limits = Objects.requireNonNull(limits, "limits");
  }

  /**
   * Returns an opponent with no limits, which tries every move and rates every unfinished game as
   * even.
   *
   * @throws IllegalArgumentException if the game runs in real time
   */
  public static <S, M> AlphaBeta<S, M> of(Game<S, M> game) {
    return new AlphaBeta<>(
        new TurnBasedRules<>(game), state -> 0, state -> List.of(), Limits.none());
  }

  /**
   * Returns this opponent with a rating of the unfinished states at which it stops looking.
   *
   * @param evaluation how good a state is <em>for player 1</em>, whoever is to move; 0 is as good
   *     as a draw, and any win is better than any rating
   */
  public AlphaBeta<S, M> withEvaluation(ToIntFunction<? super S> evaluation) {
    return new AlphaBeta<>(rules, evaluation, shortlist, limits);
  }

  /**
   * Returns this opponent trying only some moves, or all of them in a better order. Once a legal
   * move has been left out, the choice is not proved.
   *
   * @param shortlist the legal moves worth trying in an unfinished state, likeliest first; an empty
   *     list stands for all of them
   */
  public AlphaBeta<S, M> withShortlist(Function<? super S, ? extends List<M>> shortlist) {
    return new AlphaBeta<>(rules, evaluation, shortlist, limits);
  }

  @Override
  public AlphaBeta<S, M> within(Limits limits) {
    return new AlphaBeta<>(rules, evaluation, shortlist, limits);
  }

  @Override
  public Answer<Choice<M>> choose(S state) {
    Budget budget = limits.start();
    Status status = rules.status(state);
    if (status.isOver() || rules.moves(state).isEmpty()) {
      return Choice.noMove(status);
    }
    // With no limits only a full heap can end an endless search, so then the table drops nothing.
    int generation = limits.boundsNothing() ? Integer.MAX_VALUE : TABLE_GENERATION;
    IterativeDeepening<S, M> search =
        new IterativeDeepening<>(
            rules, evaluation, shortlist, generation, budget.internal(), state);
    return Choice.found(search.choose(limits.mostDepth), budget);
  }
}
