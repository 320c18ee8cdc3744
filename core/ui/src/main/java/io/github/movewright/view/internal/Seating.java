package io.github.movewright.view.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Who plays a game: people, or the computer. */
public final class Seating {
  private final Game<?, ?> game;
  private final Set<Integer> computers;
  // 0 until it is first needed. Threads that race to fill it in find the same number.
  private int players;

  /** Seats the computer in these places, and people in the others. */
  public Seating(Game<?, ?> game, Set<Integer> computers) {
    this.game = game;
    this.computers = Set.copyOf(computers);
  }

  /** Returns how many play. The game is asked once, since it may have to play to find out. */
  public int players() {
    if (players == 0) {
      players = computers.stream().reduce(new GuardedGame<>(game).players(), Math::max);
    }
    return players;
  }

  /** Returns the players for whom the computer plays. */
  public Set<Integer> computers() {
    return computers;
  }

  /** Returns the players who are people, in order. */
  public List<Integer> people() {
    return IntStream.rangeClosed(1, players())
        .filter(player -> !computers.contains(player))
        .boxed()
        .toList();
  }

  /** Returns the first player who is a person, or else player 1. */
  public int firstPerson() {
    if (!computers.contains(1)) {
      return 1;
    }
    // Random games can miss a player who joins late, who must not be shown the computer's secrets.
    boolean mayHaveRival = game instanceof HiddenGame && !(game instanceof ScoredGame);
    return people().stream().findFirst().orElse(mayHaveRival && players() == 1 ? 2 : 1);
  }

  /** Returns what a player is called. */
  public String nameOf(int player) {
    if (computers.isEmpty() || people().isEmpty() || player > players()) {
      return "Player " + player;
    }
    if (computers.contains(player)) {
      return computers.size() == 1 ? "Computer" : "Computer " + player;
    }
    return people().size() == 1 ? "You" : "Player " + player;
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
    if (!status.winners().isEmpty()) {
      return sharedWin(status.winners());
    }
    if (status.isDrawn()) {
      return "It is a draw.";
    }
    return status.isSolved() ? "Solved!" : "Game over.";
  }

  private String sharedWin(List<Integer> winners) {
    List<String> names =
        winners.stream()
            .map(this::nameOf)
            .sorted(Comparator.comparing(name -> !name.equals("You")))
            .toList();
    String last = names.get(names.size() - 1);
    return String.join(", ", names.subList(0, names.size() - 1))
        + " and "
        + (last.equals("Computer") ? "the computer" : last)
        + " share the win!";
  }
}
