package io.github.movewright.match;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A game with no further interface, made of its four rules. */
record PlainGame<S, M>(
    S start, List<M> offered, BiFunction<S, M, S> next, Function<S, Status> judge)
    implements Game<S, M> {
  static <S, M> PlainGame<S, M> endless(S start, List<M> offered, BiFunction<S, M, S> next) {
    return new PlainGame<>(start, offered, next, state -> Status.playing());
  }

  @Override
  public List<M> moves(S state) {
    return status(state).isOver() ? List.of() : offered;
  }

  @Override
  public Step<S> play(S state, M move) {
    return status(state).isOver() ? Step.refused("it is over") : Step.to(next.apply(state, move));
  }

  @Override
  public Status status(S state) {
    return judge.apply(state);
  }

  @SafeVarargs
  final Match<S, M> after(M... moves) {
    Match<S, M> match = Match.of(this);
    for (M move : moves) {
      match.play(move).orElseThrow();
    }
    return match;
  }
}
