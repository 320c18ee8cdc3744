package io.github.movewright.game;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The named texts from which a game is made, as a file or a command line gives them. Immutable, and
 * ordered by name. Each reader throws an {@link IllegalArgumentException} that names the setting
 * when it is missing or malformed.
 */
public final class Settings {
  /**
   * Begins the name of a setting that only tells games apart, such as a river's cast, and plays no
   * part in making one. No factory sees such a setting, and a saved game is held to it only if both
   * the file and the game have it.
   */
  public static final String IDENTITY_PREFIX = "movewright.";

  private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9._-]*");
  private static final Settings EMPTY = new Settings(new TreeMap<>());

  private final SortedMap<String, String> values;

  private Settings(SortedMap<String, String> values) {
    this.values = Collections.unmodifiableSortedMap(values);
  }

  /** Returns the settings of a game that has none. */
  public static Settings empty() {
    return EMPTY;
  }

  /**
   * Returns these settings with one added or replaced.
   *
   * @param name a letter, then letters, digits, dots, hyphens or underscores
   * @param value anything, kept as its {@code toString()}
   */
  public Settings with(String name, Object value) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "a setting's name is a letter, then letters, digits or . - _, but got \"" + name + "\"");
    }
    SortedMap<String, String> more = new TreeMap<>(values);
    more.put(name, Objects.requireNonNull(value, name).toString());
    return new Settings(more);
  }

  /** Returns these settings, with those that they lack taken from the defaults. */
  public Settings orElse(Settings defaults) {
    SortedMap<String, String> merged = new TreeMap<>(defaults.values);
    merged.putAll(values);
    return new Settings(merged);
  }

  /** Returns the settings from which a game is made: all without the {@link #IDENTITY_PREFIX}. */
  public Settings withoutIdentity() {
    SortedMap<String, String> others = new TreeMap<>(values);
    others.keySet().removeIf(name -> name.startsWith(IDENTITY_PREFIX));
    return new Settings(others);
  }

  /** Returns these settings after checking that each has one of the known names. */
  public Settings requireOnly(String... known) {
    for (String name : values.keySet()) {
      if (!List.of(known).contains(name)) {
        String expected = known.length == 0 ? "none" : String.join(", ", known);
        throw new IllegalArgumentException("unknown setting " + name + "; expected " + expected);
      }
    }
    return this;
  }

  /** Returns whether there is a setting of this name. */
  public boolean has(String name) {
    return values.containsKey(name);
  }

  /** Reads a setting as it was given. */
  public String text(String name) {
    String value = values.get(name);
    if (value == null) {
      throw new IllegalArgumentException("the setting " + name + " is missing");
    }
    return value;
  }

  /** Reads a whole number within bounds, which keep a small file from asking for a huge game. */
  public int integer(String name, int least, int most) {
    return (int) bounded(name, least, most, "a whole number from " + least + " to " + most);
  }

  /** Reads any whole number that fits a {@code long}, such as a seed. */
  public long number(String name) {
    return bounded(name, Long.MIN_VALUE, Long.MAX_VALUE, "a whole number of at most 64 bits");
  }

  /** Reads {@code true} or {@code false}. */
  public boolean flag(String name) {
    return switch (text(name).strip().toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default -> throw malformed(name, "true or false");
    };
  }

  /** Returns every setting, ordered by name, as a map that cannot be changed. */
  public Map<String, String> asMap() {
    return values;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings that && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.toString();
  }

  private long bounded(String name, long least, long most, String expected) {
    long value;
    try {
      value = Long.parseLong(text(name).strip());
    } catch (NumberFormatException notNumber) {
      throw malformed(name, expected);
    }
    if (value < least || value > most) {
      throw malformed(name, expected);
    }
    return value;
  }

  private IllegalArgumentException malformed(String name, String expected) {
    return new IllegalArgumentException(
        name + " must be " + expected + ", but is \"" + text(name) + "\"");
  }
}
