package io.github.movewright.search.internal.mcts;

import io.github.movewright.game.Dice;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * How the user of a {@code MonteCarlo} wants a playout to go.
 *
 * @param policy picks each move; with none they are picked at random
 * @param evaluation rates a playout that has not ended; with none it counts as drawn
 */
public record PlayoutOptions<S, M>(
    @Nullable BiFunction<? super S, Dice, ? extends M> policy,
    int mostMoves,
    @Nullable ToDoubleBiFunction<? super S, Integer> evaluation) {}
