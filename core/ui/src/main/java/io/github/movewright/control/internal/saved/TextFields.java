package io.github.movewright.control.internal.saved;

import io.github.movewright.game.Settings;

/** Values in a row as one text, each after its length and a colon, so that none needs escaping. */
public final class TextFields {
  private final StringBuilder text = new StringBuilder();
  private int position;

  /** Returns the values of a text, to be read in order. */
  public static TextFields parse(String text) {
    TextFields fields = new TextFields();
    fields.text.append(text);
    return fields;
  }

  /** Adds a value. */
  public TextFields add(Object value) {
    String field = value.toString();
    text.append(field.length()).append(':').append(field);
    return this;
  }

  /** Adds settings. */
  public TextFields addSettings(Settings settings) {
    add(settings.asMap().size());
    settings.asMap().forEach((name, value) -> add(name).add(value));
    return this;
  }

  /** Reads a text. */
  public String next() {
    int colon = text.indexOf(":", position);
    int length = colon < 0 ? -1 : Integer.parseInt(text.substring(position, colon));
    if (length < 0 || length >= text.length() - colon) {
      throw new IllegalArgumentException("the text is cut short");
    }
    position = colon + 1 + length;
    return text.substring(colon + 1, position);
  }

  /** Reads a small number. */
  public int nextInt() {
    return Integer.parseInt(next());
  }

  /** Reads a number. */
  public long nextLong() {
    return Long.parseLong(next());
  }

  /** Reads a switch. */
  public boolean nextFlag() {
    return Boolean.parseBoolean(next());
  }

  /** Reads settings. */
  public Settings nextSettings() {
    Settings settings = Settings.empty();
    for (int left = nextInt(); left > 0; left--) {
      settings = settings.with(next(), next());
    }
    return settings;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
