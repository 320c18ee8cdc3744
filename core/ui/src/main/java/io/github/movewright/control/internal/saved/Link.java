package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.view.internal.TextHash;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A game as the fragment of an address. It either names the game's options, as in {@code
 * #sudoku?size=6&seed=7}, or carries a match, as in {@code #sudoku/bW92ZX...}.
 *
 * @param id the game's id, or an empty text for no game in particular
 * @param saved the match in its saved form, or an empty text
 */
public record Link(String id, Settings settings, String saved) {
  /** What an address gives for a seed that is a secret. To anyone else it means a fresh one. */
  private static final String HIDDEN = "hidden";

  private static final int LONGEST = 32_000;
  private static final int CHECK_LENGTH = 8;
  // What a link picks up when it is copied out of a sentence.
  private static final String PUNCTUATION_AT_END = "[.,;:!)>]{1,3}$";

  /**
   * Returns the link that leads to a game's start, or only to its kind if no options do. A secret
   * seed gives way to the id under which the match is kept, as in {@code seed=hidden-1f3a09c2}.
   */
  public static Link to(Play<?, ?> play, String keptId) {
    return Secrets.hideSeed(play) ? withSeed(play, HIDDEN + "-" + keptId) : withSeed(play, "");
  }

  /** Returns the digests of the links that hide a game's seed and that name it, as one text. */
  public static String digestsOf(Play<?, ?> play) {
    Playable game = play.playable();
    return withSeed(play, HIDDEN).digest(game) + withSeed(play, "").digest(game);
  }

  /** Returns the link with a word in place of the seed, unless the word is empty. */
  private static Link withSeed(Play<?, ?> play, String word) {
    Playable game = play.playable();
    if (!Plays.isByOptions(play)) {
      return new Link(game.id(), Settings.empty(), "");
    }
    Settings all = play.settings().orElse(game.defaults());
    if (Presets.hasSeed(game) && !word.isEmpty()) {
      all = all.with(Presets.SEED, word);
    }
    return new Link(game.id(), shortened(game, all), "");
  }

  /** Returns the fragment that carries the game so far, unless that would be too long. */
  public static Optional<String> carrying(Play<?, ?> play) {
    return Optional.of(new Link(play.playable().id(), Settings.empty(), play.toText()).toString())
        .filter(fragment -> fragment.length() <= LONGEST);
  }

  /**
   * Reads a fragment, or a whole address. An option without a value is a switch that is on.
   *
   * @throws IllegalArgumentException if it is malformed, damaged or too long
   */
  public static Link parse(String fragment) {
    String[] parts = fragment.substring(fragment.indexOf('#') + 1).strip().split("[?&]", -1);
    int slash = parts[0].indexOf('/');
    if (slash >= 0) {
      if (fragment.length() > LONGEST) {
        throw new IllegalArgumentException("it is longer than " + LONGEST + " characters");
      }
      return new Link(
          decode(parts[0].substring(0, slash)),
          Settings.empty(),
          unpack(parts[0].substring(slash + 1).replaceFirst(PUNCTUATION_AT_END, "")));
    }
    Settings settings = Settings.empty();
    for (int index = 1; index < parts.length; index++) {
      String[] pair = parts[index].split("=", 2);
      String name = decode(pair[0]);
      if (settings.has(name)) {
        throw new IllegalArgumentException(Printable.quoted(name) + " is given twice");
      }
      if (!parts[index].isEmpty()) {
        settings = settings.with(name, pair.length == 1 ? "true" : decode(pair[1]));
      }
    }
    return new Link(decode(parts[0]), settings, "");
  }

  /** Returns the id that stands for a hidden seed, which may be empty, if the seed is hidden. */
  public Optional<String> keptId() {
    return Optional.ofNullable(settings.asMap().get(Presets.SEED))
        .filter(seed -> seed.equals(HIDDEN) || seed.startsWith(HIDDEN + "-"))
        .map(seed -> seed.substring(Math.min(seed.length(), HIDDEN.length() + 1)));
  }

  /** Returns a digest that is equal for all links to one start of a game, or to a hidden one. */
  public String digest(Playable game) {
    boolean namesStart = !settings.equals(Settings.empty());
    Settings named = keptId().isPresent() ? settings.with(Presets.SEED, HIDDEN) : settings;
    return TextHash.of(namesStart ? named.orElse(game.defaults()).toString() : "");
  }

  /** Returns the fragment. */
  @Override
  public String toString() {
    String options =
        settings.asMap().entrySet().stream()
            .map(option -> option.getKey() + "=" + encode(option.getValue()))
            .collect(Collectors.joining("&"));
    return ("#" + encode(id))
        + (saved.isEmpty() ? "" : "/" + pack(saved))
        + (options.isEmpty() ? "" : "?" + options);
  }

  /** Returns any text as one word with a check of its own, which no chat or mail breaks up. */
  public static String pack(String text) {
    String word =
        Base64.getUrlEncoder()
            .encodeToString(text.getBytes(StandardCharsets.UTF_8))
            .replace("=", "");
    return word + check(word);
  }

  /**
   * Returns the text that was packed.
   *
   * @throws IllegalArgumentException if the word is not as it was
   */
  private static String unpack(String packed) {
    String word = packed.substring(0, Math.max(packed.length() - CHECK_LENGTH, 0));
    if (!packed.equals(word + check(word)) || !word.matches("[A-Za-z0-9_-]+")) {
      throw new IllegalArgumentException("it is cut short or damaged; ask for the whole of it");
    }
    String padded = word + "=".repeat(-word.length() & 3);
    return new String(Base64.getUrlDecoder().decode(padded), StandardCharsets.UTF_8);
  }

  /** Returns a text with no space and none of {@code #?&=/}. */
  public static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("%2C", ",");
  }

  /** Returns the text that was encoded. */
  public static String decode(String text) {
    if (!text.matches("(?:[^%]++|%[0-9A-Fa-f]{2})*+")) {
      throw new IllegalArgumentException(
          Printable.quoted(text) + " has a % without its two digits");
    }
    return URLDecoder.decode(text, StandardCharsets.UTF_8);
  }

  /** Leaves out defaults, unless nothing would remain: a bare link opens whatever was kept. */
  private static Settings shortened(Playable game, Settings all) {
    Settings unusual =
        Presets.only(
            all,
            name ->
                name.equals(Presets.SEED)
                    || !all.text(name).equals(game.defaults().asMap().get(name)));
    return unusual.equals(Settings.empty()) ? all : unusual;
  }

  private static String check(String word) {
    return TextHash.of(word).substring(0, CHECK_LENGTH);
  }
}
