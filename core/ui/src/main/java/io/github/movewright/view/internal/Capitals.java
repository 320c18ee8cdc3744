package io.github.movewright.view.internal;

import java.util.Locale;

/** Makes a phrase fit to begin a sentence or a label. */
public final class Capitals {
  private Capitals() {}

  /** Returns words with a capital first letter. */
  public static String first(String words) {
    return words.isEmpty()
        ? words
        : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }
}
