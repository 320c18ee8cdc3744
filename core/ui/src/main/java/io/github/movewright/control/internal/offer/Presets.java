package io.github.movewright.control.internal.offer;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** How a game is offered: its id, and how its settings relate to its presets, seed and levels. */
public final class Presets {
  /** The option that is fresh for each new game. */
  public static final String SEED = "seed";

  /** A pack's one option. */
  public static final String LEVEL = "level";

  private static final int LONGEST_ID = 60;

  private Presets() {}

  /**
   * Returns the id for a title. A hash tells apart titles that the plain letters do not, such as
   * those in another alphabet.
   */
  public static String idOf(String title) {
    String plain = title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    return title.length() <= LONGEST_ID && title.matches("[A-Za-z0-9 ]+")
        ? plain
        : plain.substring(0, Math.min(plain.length(), LONGEST_ID))
            + Integer.toHexString(title.hashCode());
  }

  /** Returns whether a game takes a seed. */
  public static boolean hasSeed(Playable game) {
    return game.options().containsKey(SEED);
  }

  /** Returns the settings that play begins with. */
  public static Settings first(Playable game) {
    return game.presets().values().stream().findFirst().orElse(Settings.empty());
  }

  /** Returns the settings of a pack's level, counted from 1. */
  public static Settings level(int number) {
    return Settings.empty().with(LEVEL, number);
  }

  /** Returns the level that settings choose, from 1, or 0 for a game that is no pack. */
  public static int levelIn(Playable game, Settings settings) {
    return game.levelCount() == 0
        ? 0
        : settings.orElse(game.defaults()).integer(LEVEL, 1, game.levelCount());
  }

  /** Returns those of the settings that are a game's options, without the seed. */
  public static Settings optionsIn(Playable game, Settings settings) {
    return only(settings, name -> game.options().containsKey(name) && !name.equals(SEED));
  }

  /** Returns the settings whose names pass a test. */
  public static Settings only(Settings settings, Predicate<String> wanted) {
    Settings kept = Settings.empty();
    for (String name : settings.asMap().keySet()) {
      kept = wanted.test(name) ? kept.with(name, settings.text(name)) : kept;
    }
    return kept;
  }

  /** Returns the name of the preset that has these options, if one has. */
  public static Optional<String> nameOf(Playable game, Settings settings) {
    Settings chosen = optionsIn(game, settings.orElse(game.defaults()));
    return game.presets().entrySet().stream()
        .filter(preset -> optionsIn(game, preset.getValue().orElse(game.defaults())).equals(chosen))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
