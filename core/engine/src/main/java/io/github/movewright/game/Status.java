package io.github.movewright.game;

import java.util.OptionalInt;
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
  private static final Status SOLVED = new Status(Kind.SOLVED, 0);
  private static final Status LOST = new Status(Kind.LOST, 0);
  private static final Status DRAWN = new Status(Kind.DRAWN, 0);

  private final Kind kind;

  // Made once, since a search asks for it in every state.
  private final OptionalInt player;

  private Status(Kind kind, int player) {
    this.kind = kind;
    this.player = OptionalInt.of(player);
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
    return new Status(Kind.WON, checked(player));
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
    return kind == Kind.TURN ? player : OptionalInt.empty();
  }

  /** Returns who won, if a player did. */
  public OptionalInt winner() {
    return kind == Kind.WON ? player : OptionalInt.empty();
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Status that
        && kind == that.kind
        && player.getAsInt() == that.player.getAsInt();
  }

  @Override
  public int hashCode() {
    return 31 * player.getAsInt() + kind.ordinal();
  }

  @Override
  public String toString() {
    return switch (kind) {
      case TURN -> "player " + player.getAsInt() + " to move";
      case SOLVED -> "solved";
      case LOST -> "lost";
      case WON -> "won by player " + player.getAsInt();
      case DRAWN -> "drawn";
    };
  }

  private static int checked(int player) {
    if (player < 1) {
      throw new IllegalArgumentException("players are numbered from 1, but got " + player);
    }
    return player;
  }
}
