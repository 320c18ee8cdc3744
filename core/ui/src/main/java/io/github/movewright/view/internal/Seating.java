package io.github.movewright.view.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Who plays a game: people, or the computer.
 *
 * @param players how many play, as far as is known
 */
public record Seating(int players, Set<Integer> computers) {
  /** Returns the seating of a game. One that does not state its players has two at least. */
  public static Seating of(Game<?, ?> game, Set<Integer> computers) {
    int players =
        game instanceof ScoredGame<?, ?> scored
            ? RuleException.call("players", () -> "the game", scored::players)
            : computers.stream().reduce(2, Math::max);
    return new Seating(players, Set.copyOf(computers));
  }

  /** Returns the first player who is a person, or else player 1. */
  public int firstPerson() {
    return people().findFirst().orElse(1);
  }

  /** Returns what a player is called. */
  public String nameOf(int player) {
    if (computers.isEmpty() || people().count() == 0 || player > players) {
      return "Player " + player;
    }
    if (computers.contains(player)) {
      return computers.size() == 1 ? "Computer" : "Computer " + player;
    }
    return people().count() == 1 ? "You" : "Player " + player;
  }

  /** Returns the words that announce how a game has ended. */
  public String notice(Status status) {
    if (status.winner().isPresent()) {
      String name = nameOf(status.winner().getAsInt());
      return switch (name) {
        case "You" -> "You have won!";
        case "Computer" -> "The computer has won.";
        default -> name + " has won!";
      };
    }
    if (status.isDrawn()) {
      return "It is a draw.";
    }
    return status.isSolved() ? "Solved!" : "Game over.";
  }

  private IntStream people() {
    return IntStream.rangeClosed(1, players).filter(player -> !computers.contains(player));
  }
}
