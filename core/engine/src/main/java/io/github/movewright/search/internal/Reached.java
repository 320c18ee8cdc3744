package io.github.movewright.search.internal;

import io.github.movewright.game.Status;
import java.util.List;

/**
 * What a move led to in a search. The three are asked together, so that they see the same dice.
 *
 * @param scores each player's score, if the game is over and has scores
 */
public record Reached<S>(S state, Status status, List<Double> scores) {}
