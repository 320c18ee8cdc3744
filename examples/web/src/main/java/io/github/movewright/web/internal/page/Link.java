package io.github.movewright.web.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.stream.Collectors;

/** A game and its options as an address's fragment, such as {@code #sudoku?size=6&seed=7}. */
record Link(String id, Settings settings) {
  /** The link to no game in particular. */
  static final Link HOME = new Link("", Settings.empty());

  /**
   * Reads a fragment. An option without a value is a switch that is on.
   *
   * @throws IllegalArgumentException if it is malformed, or names an option twice
   */
  static Link parse(String fragment) {
    String[] parts = fragment.substring(fragment.startsWith("#") ? 1 : 0).split("[?&]", -1);
    Settings settings = Settings.empty();
    for (int i = 1; i < parts.length; i++) {
      String[] pair = parts[i].split("=", 2);
      String name = decode(pair[0]);
      if (settings.has(name)) {
        throw new IllegalArgumentException(Printable.quoted(name) + " is given twice");
      }
      if (!parts[i].isEmpty()) {
        settings = settings.with(name, pair.length == 1 ? "true" : decode(pair[1]));
      }
    }
    return new Link(decode(parts[0]), settings);
  }

  String fragment() {
    String options =
        settings.asMap().entrySet().stream()
            .map(option -> option.getKey() + "=" + encode(option.getValue()))
            .collect(Collectors.joining("&"));
    return "#" + encode(id) + (options.isEmpty() ? "" : "?" + options);
  }

  private static String decode(String text) {
    if (!text.matches("(?:[^%]++|%[0-9A-Fa-f]{2})*+")) {
      throw new IllegalArgumentException(
          Printable.quoted(text) + " has a % without its two digits");
    }
    return URLDecoder.decode(text, UTF_8);
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("%2C", ",");
  }
}
