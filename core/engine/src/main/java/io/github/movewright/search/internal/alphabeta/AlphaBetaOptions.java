package io.github.movewright.search.internal.alphabeta;

import io.github.movewright.game.RuleException;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** What the user has told an {@code AlphaBeta}, apart from its game and limits. */
public record AlphaBetaOptions<S, M>(
    ToIntFunction<? super S> evaluation,
    @Nullable Function<? super S, ? extends List<M>> shortlist,
    boolean ratesEveryMove) {
  /** Returns the moves worth trying, or none if all are. */
  public List<M> shortlistOf(S state) {
    return shortlist == null
        ? List.of()
        : RuleException.call("shortlist", () -> state, () -> shortlist.apply(state));
  }
}
