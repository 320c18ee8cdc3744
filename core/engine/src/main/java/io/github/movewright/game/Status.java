package io.github.movewright.game;

import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Whose turn it is, or how the game ended. Players are numbered from 1. */
public final class Status {
  private enum Kind {
    TURN,
    SOLVED,
    LOST,
    WON,
    DRAWN
  }

  private static final Status FIRST_TO_MOVE = new Status(Kind.TURN, 1);
  private static final Status SECOND_TO_MOVE = new Status(Kind.TURN, 2);
  private static final Status WON_BY_FIRST = new Status(List.of(1));
  private static final Status WON_BY_SECOND = new Status(List.of(2));
  private static final Status SOLVED = new Status(Kind.SOLVED, 0);
  private static final Status LOST = new Status(Kind.LOST, 0);
  private static final Status DRAWN = new Status(Kind.DRAWN, 0);

  private final Kind kind;

  // Made once, since a search asks for it in every state.
  private final OptionalInt turn;
  private final List<Integer> winners;

  private Status(Kind kind, int mover) {
    this.kind = kind;
    this.turn = kind == Kind.TURN ? OptionalInt.of(mover) : OptionalInt.empty();
    this.winners = List.of();
  }

  private Status(List<Integer> winners) {
    this.kind = Kind.WON;
    this.turn = OptionalInt.empty();
    this.winners = winners;
  }

  /** Returns the status of a one-player game that goes on: it is player 1's turn. */
  public static Status playing() {
    return FIRST_TO_MOVE;
  }

  /** Returns the status of a game in which this player moves next. */
  public static Status turnOf(int player) {
    return switch (player) {
      case 1 -> FIRST_TO_MOVE;
      case 2 -> SECOND_TO_MOVE;
      default -> new Status(Kind.TURN, checked(player));
    };
  }

  /** Returns the status of a puzzle at its goal, which is what the solver looks for. */
  public static Status solved() {
    return SOLVED;
  }

  /** Returns the status of a one-player game that ended short of its goal. */
  public static Status lost() {
    return LOST;
  }

  /** Returns the status of a game that this player has won. */
  public static Status wonBy(int player) {
    return switch (player) {
      case 1 -> WON_BY_FIRST;
      case 2 -> WON_BY_SECOND;
      default -> new Status(List.of(checked(player)));
    };
  }

  /**
   * Returns the status of a game whose win these players share, as a team or in a tie for first
   * place. Each of them has won in full, and all others have lost.
   *
   * @throws IllegalArgumentException if there is no player
   */
  public static Status wonBy(Collection<Integer> players) {
    if (players.isEmpty()) {
      throw new IllegalArgumentException("a win needs a winner; with none, the game is drawn()");
    }
    List<Integer> winners = List.copyOf(new TreeSet<>(players));
    checked(winners.get(0));
    return new Status(winners);
  }

  /** Returns the status of a game that ended with no winner. */
  public static Status drawn() {
    return DRAWN;
  }

  /** Returns whether the game has ended, in any way. */
  public boolean isOver() {
    return kind != Kind.TURN;
  }

  /** Returns whether the puzzle is at its goal. */
  public boolean isSolved() {
    return kind == Kind.SOLVED;
  }

  /** Returns whether a one-player game ended short of its goal. */
  public boolean isLost() {
    return kind == Kind.LOST;
  }

  /** Returns whether the game ended in a draw. */
  public boolean isDrawn() {
    return kind == Kind.DRAWN;
  }

  /** Returns who moves next, unless the game is over. */
  public OptionalInt turn() {
    return turn;
  }

  /** Returns who won, if one player won alone. */
  public OptionalInt winner() {
    return winners.size() == 1 ? OptionalInt.of(winners.get(0)) : OptionalInt.empty();
  }

  /** Returns all who won, alone or together, in rising order. A solved puzzle names nobody. */
  public List<Integer> winners() {
    return winners;
  }

  /** Returns whether this player is among the {@link #winners}, or the game is solved. */
  public boolean isWinFor(int player) {
    return kind == Kind.SOLVED
        || (winners.size() == 1 ? winners.get(0) == player : winners.contains(player));
  }

  /** Returns the highest player who has the turn or has won, or else 1. */
  public int highestPlayer() {
    return winners.isEmpty() ? turn.orElse(1) : winners.get(winners.size() - 1);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Status that
        && kind == that.kind
        && turn.equals(that.turn)
        && winners.equals(that.winners);
  }

  @Override
  public int hashCode() {
    return 31 * (isOver() && winners.isEmpty() ? 0 : highestPlayer()) + kind.ordinal();
  }

  @Override
  public String toString() {
    return switch (kind) {
      case TURN -> "player " + turn.getAsInt() + " to move";
      case SOLVED -> "solved";
      case LOST -> "lost";
      case WON -> "won by " + namesOfWinners();
      case DRAWN -> "drawn";
    };
  }

  private String namesOfWinners() {
    StringBuilder names = new StringBuilder(winners.size() == 1 ? "player " : "players ");
    for (int index = 0; index < winners.size(); index++) {
      String joint = index == winners.size() - 1 ? " and " : ", ";
      names.append(index == 0 ? "" : joint).append(winners.get(index));
    }
    return names.toString();
  }

  private static int checked(int player) {
    if (player < 1) {
      throw new IllegalArgumentException("players are numbered from 1, but got " + player);
    }
    return player;
  }
}
