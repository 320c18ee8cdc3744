package io.github.movewright.player.terminal;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Key;
import io.github.movewright.view.Pointer;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns what a terminal sends into key presses and events of the mouse. */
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
  static final int MOUSE_EVENT = UP + 8;
  static final int WHEEL_UP = UP + 9;
  static final int WHEEL_DOWN = UP + 10;

  private static final int MILLIS_WITHIN_SEQUENCE = 40;
  private static final int RELEASE = 3;
  private static final int LONGEST_SEQUENCE = 32;
  private static final Pattern MOUSE = Pattern.compile("<(\\d{1,3});(\\d{1,5});(\\d{1,5})");

  /** Gives a character, {@link #NOTHING} or {@link #CLOSED}. */
  interface Source {
    int read(long millis) throws IOException;
  }

  private final Source source;
  private int ahead = NOTHING;
  private Cell place = new Cell(0, 0);
  private Pointer.Kind kind = Pointer.Kind.UP;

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

  /** Returns the column and row of the last {@link #MOUSE_EVENT}, counted from 0. */
  Cell place() {
    return place;
  }

  /** Returns what the mouse did in the last {@link #MOUSE_EVENT}. */
  Pointer.Kind kind() {
    return kind;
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
      case 'M' -> numbers.isEmpty() ? oldMouse() : mouse(MOUSE.matcher(numbers), false);
      case 'm' -> mouse(MOUSE.matcher(numbers), true);
      case '[' -> source.read(MILLIS_WITHIN_SEQUENCE) == 'A' ? F1 : NOTHING;
      case '~' -> numbered(numbers.toString());
      default -> NOTHING;
    };
  }

  private int mouse(Matcher report, boolean isRelease) {
    return report.matches()
        ? mouse(
            isRelease ? RELEASE : Integer.parseInt(report.group(1)),
            Integer.parseInt(report.group(2)),
            Integer.parseInt(report.group(3)))
        : NOTHING;
  }

  // A terminal that lacks the form with digits sends three characters, each 32 above its number.
  private int oldMouse() throws IOException {
    return mouse(
        source.read(MILLIS_WITHIN_SEQUENCE) - ' ',
        source.read(MILLIS_WITHIN_SEQUENCE) - ' ',
        source.read(MILLIS_WITHIN_SEQUENCE) - ' ');
  }

  private int mouse(int button, int column, int row) {
    place = new Cell(column - 1, row - 1);
    return switch (button) {
      case 0 -> pointed(Pointer.Kind.DOWN);
      case 2 -> pointed(Pointer.Kind.SECOND);
      case RELEASE -> pointed(Pointer.Kind.UP);
      case 32, 34 -> pointed(Pointer.Kind.MOVE);
      case 64 -> WHEEL_UP;
      case 65 -> WHEEL_DOWN;
      default -> NOTHING;
    };
  }

  private int pointed(Pointer.Kind event) {
    kind = event;
    return MOUSE_EVENT;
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
