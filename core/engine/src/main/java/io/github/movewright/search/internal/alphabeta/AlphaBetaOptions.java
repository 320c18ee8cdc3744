package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.game.RuleException;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the user has told an {@code AlphaBeta}, apart from its game and limits.
 *
 * @param mostStatesWithDice where a search stops once it has met a roll
 * @param tieSeed shuffles the moves at the root, of which the first wins a tie; 0 leaves their
 *     order
 */
public record AlphaBetaOptions<S, M>(
    @Nullable ToIntFunction<? super S> evaluation,
    @Nullable Function<? super S, ? extends List<M>> shortlist,
    boolean ratesEveryMove,
    long mostStatesWithDice,
    long tieSeed) {
  /** Makes the options of a search that only the user's limits stop. */
  public AlphaBetaOptions(
      @Nullable ToIntFunction<? super S> evaluation,
      @Nullable Function<? super S, ? extends List<M>> shortlist,
      boolean ratesEveryMove) {
    this(evaluation, shortlist, ratesEveryMove, Long.MAX_VALUE, 0);
  }

  /** Returns the moves worth trying, or none if all are. */
  public List<M> shortlistOf(S state) {
    return shortlist == null
        ? List.of()
        : RuleException.call("shortlist", () -> state, () -> shortlist.apply(state));
  }
}
