package io.github.movewright.logic;

import java.util.Map;

/**
 * A puzzle that a {@link LogicGenerator} made. To keep it, store the board with the puzzle's givens
 * and clues: a later release may make another puzzle from the same seed.
 *
 * @param board the board, as your function drew or changed it
 * @param puzzle the board's rules with the clues that are needed
 * @param solution its only solution
 * @param <B> a board
 * @param <S> a spot
 * @param <V> a value
 */
public record Generated<B, S, V>(B board, LogicPuzzle<S, V> puzzle, Map<S, V> solution) {}
