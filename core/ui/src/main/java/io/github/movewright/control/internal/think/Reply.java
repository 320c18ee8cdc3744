package io.github.movewright.control.internal.think;

import io.github.movewright.view.Advice;
import java.util.List;
import java.util.Optional;

/**
 * The answer to a {@link MatchQuestion}.
 *
 * @param words a verdict or a par, or else why there is no advice or solution
 * @param advice the next move
 * @param from where the solution starts, or the last position at which a lost puzzle could be won;
 *     -1 if there is neither
 * @param moves the solution
 */
public record Reply<M>(String words, Optional<Advice<M>> advice, int from, List<M> moves) {
  static <M> Reply<M> saying(String words) {
    return new Reply<>(words, Optional.empty(), -1, List.of());
  }
}
