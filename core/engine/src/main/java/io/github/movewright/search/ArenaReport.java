package io.github.movewright.search;

import java.util.List;
import java.util.Locale;

/**
 * What the games of an {@link Arena} showed: who is stronger, whether a seat is favoured, and how
 * long a game lasts.
 *
 * @param entrants a standing for each entrant, in the order of entry
 * @param seats a standing for each player, whoever sat there, from "player 1" on
 * @param fewestMoves the length of the shortest game
 * @param meanMoves the mean length of a game
 * @param mostMoves the length of the longest game
 */
public record ArenaReport(
    List<Standing> entrants,
    List<Standing> seats,
    int fewestMoves,
    double meanMoves,
    int mostMoves) {
  /** Copies the lists. */
  public ArenaReport {
    entrants = List.copyOf(entrants);
    seats = List.copyOf(seats);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    entrants.forEach(standing -> text.append(standing).append('\n'));
    seats.forEach(standing -> text.append(standing).append('\n'));
    return text
        + String.format(
            Locale.ROOT, "moves in a game: %,.1f (%,d to %,d)", meanMoves, fewestMoves, mostMoves);
  }
}
