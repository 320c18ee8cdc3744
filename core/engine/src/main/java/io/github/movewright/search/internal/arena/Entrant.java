package io.github.movewright.search.internal.arena;

import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Someone who plays in an arena.
 *
 * @param players makes, from a game and dice of its own, what picks its moves during that game
 */
public record Entrant<S, M>(String name, BiFunction<Game<S, M>, Dice, Function<S, M>> players) {
  /** Refuses a null name. */
  public Entrant {
    Objects.requireNonNull(name, "name");
  }

  /** Returns an entrant that plays by a rule of thumb. */
  public static <S, M> Entrant<S, M> following(
      String name, BiFunction<? super S, Dice, ? extends M> policy) {
    Objects.requireNonNull(policy, "policy");
    return new Entrant<>(name, (game, dice) -> state -> policy.apply(state, dice));
  }

  /** Returns an entrant that picks its moves at random. */
  public static <S, M> Entrant<S, M> random(String name) {
    return new Entrant<>(name, (game, dice) -> state -> dice.pick(game.moves(state)));
  }

  /** Returns what picks this entrant's moves in one game, and blames it for its faults. */
  public Function<S, M> join(Game<S, M> game, Dice dice) {
    Function<S, M> player =
        RuleException.call(name, () -> "a new game", () -> players.apply(game, dice));
    GuardedGame<S, M> guarded = new GuardedGame<>(game);
    return state ->
        TurnBasedRules.picked(name, state, guarded.moves(state), () -> player.apply(state));
  }
}
