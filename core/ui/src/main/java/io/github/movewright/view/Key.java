package io.github.movewright.view;

import io.github.movewright.grid.Direction;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A key that a game may use. Front ends keep to punctuation, function keys and Ctrl, so the two
 * never collide. Only during a replay do they take the arrows, Space and Esc.
 */
public final class Key {
  /** The arrow up. */
  public static final Key UP = new Key("Up");

  /** The arrow right. */
  public static final Key RIGHT = new Key("Right");

  /** The arrow down. */
  public static final Key DOWN = new Key("Down");

  /** The arrow left. */
  public static final Key LEFT = new Key("Left");

  /** The space bar. */
  public static final Key SPACE = new Key("Space");

  /** Enter, or Return. */
  public static final Key ENTER = new Key("Enter");

  /** Esc. */
  public static final Key ESCAPE = new Key("Esc");

  /** Delete, and Backspace too. */
  public static final Key DELETE = new Key("Delete");

  private final String name;

  private Key(String name) {
    this.name = name;
  }

  /**
   * Returns the key of a letter, in either case, or of a digit.
   *
   * @throws IllegalArgumentException for anything but A to Z and 0 to 9
   */
  public static Key of(char typed) {
    if (typed > 'z' || !Character.isLetterOrDigit(typed)) {
      throw new IllegalArgumentException(
          "a game's key is a letter from A to Z or a digit, but got '" + typed + "'");
    }
    return new Key(String.valueOf(typed).toUpperCase(Locale.ROOT));
  }

  /** Returns the arrow that points in a direction. */
  public static Key arrow(Direction direction) {
    return switch (direction) {
      case UP -> UP;
      case RIGHT -> RIGHT;
      case DOWN -> DOWN;
      case LEFT -> LEFT;
    };
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Key that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Returns the name on the key, such as {@code A} or {@code Esc}. */
  @Override
  public String toString() {
    return name;
  }
}
