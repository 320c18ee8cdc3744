package io.github.movewright.player.terminal;

import io.github.movewright.view.Key;
import java.io.IOException;
import java.util.Optional;

/** Turns what a terminal sends into key presses. */
final class InputDecoder {
  /** No character came in time. */
  static final int NOTHING = -2;

  /** The terminal has gone. */
  static final int CLOSED = -1;

  static final int ESCAPE = 27;

  // Keys that arrive as escape sequences get codes beyond those of characters.
  static final int UP = 0x10000;
  static final int DOWN = UP + 1;
  static final int RIGHT = UP + 2;
  static final int LEFT = UP + 3;
  static final int HOME = UP + 4;
  static final int END = UP + 5;
  static final int DELETE = UP + 6;
  static final int F1 = UP + 7;

  private static final int MILLIS_WITHIN_SEQUENCE = 40;
  private static final int LONGEST_SEQUENCE = 32;

  /** Gives a character, {@link #NOTHING} or {@link #CLOSED}. */
  interface Source {
    int read(long millis) throws IOException;
  }

  private final Source source;
  private int ahead = NOTHING;

  InputDecoder(Source source) {
    this.source = source;
  }

  /** Returns the game's key for a code, if it is one. */
  static Optional<Key> gameKey(int code) {
    return Optional.ofNullable(
        switch (code) {
          case UP -> Key.UP;
          case DOWN -> Key.DOWN;
          case RIGHT -> Key.RIGHT;
          case LEFT -> Key.LEFT;
          case ' ' -> Key.SPACE;
          case '\r', '\n' -> Key.ENTER;
          case ESCAPE -> Key.ESCAPE;
          case DELETE, '\b', 127 -> Key.DELETE;
          default -> code <= 'z' && Character.isLetterOrDigit(code) ? Key.of((char) code) : null;
        });
  }

  int next(long millis) throws IOException {
    int first = ahead == NOTHING ? source.read(millis) : ahead;
    ahead = NOTHING;
    if (first != ESCAPE) {
      return first;
    }
    int second = source.read(MILLIS_WITHIN_SEQUENCE);
    if (second == '[' || second == 'O') {
      return sequence();
    }
    ahead = second;
    return ESCAPE;
  }

  // An unknown sequence is read to its end, so that its letters are not taken for keys.
  private int sequence() throws IOException {
    StringBuilder numbers = new StringBuilder();
    int last = source.read(MILLIS_WITHIN_SEQUENCE);
    while (last >= ' ' && last < '@' && numbers.length() < LONGEST_SEQUENCE) {
      numbers.append((char) last);
      last = source.read(MILLIS_WITHIN_SEQUENCE);
    }
    return switch (last) {
      case 'A', 'B', 'C', 'D' -> UP + last - 'A';
      case 'H' -> HOME;
      case 'F' -> END;
      case 'P' -> F1;
      case '[' -> source.read(MILLIS_WITHIN_SEQUENCE) == 'A' ? F1 : NOTHING;
      case '~' -> numbered(numbers.toString());
      default -> NOTHING;
    };
  }

  private static int numbered(String number) {
    return switch (number) {
      case "1", "7" -> HOME;
      case "4", "8" -> END;
      case "3" -> DELETE;
      case "11" -> F1;
      default -> NOTHING;
    };
  }
}
