package io.github.movewright.control.internal;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How a game's settings relate to its presets and its seed. */
final class Presets {
  static final String SEED = "seed";

  private Presets() {}

  static boolean hasSeed(Playable game) {
    return game.options().containsKey(SEED);
  }

  static Settings first(Playable game) {
    return game.presets().values().stream().findFirst().orElse(Settings.empty());
  }

  /** Returns those of the settings that are a game's options, without the seed. */
  static Settings optionsIn(Playable game, Settings settings) {
    Settings options = Settings.empty();
    for (String name : game.options().keySet()) {
      if (settings.has(name) && !name.equals(SEED)) {
        options = options.with(name, settings.text(name));
      }
    }
    return options;
  }

  /** Returns whether New game could have led to these settings. */
  static boolean areOptions(Playable game, Settings settings) {
    return game.options().keySet().containsAll(settings.asMap().keySet());
  }

  static Optional<String> nameOf(Playable game, Settings settings) {
    Settings chosen = optionsIn(game, settings.orElse(game.defaults()));
    return game.presets().entrySet().stream()
        .filter(preset -> optionsIn(game, preset.getValue().orElse(game.defaults())).equals(chosen))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** Returns what a friend needs in order to play the same game, such as "Hard, seed 7". */
  static String caption(Playable game, Settings settings) {
    List<String> parts = new ArrayList<>();
    if (!game.presets().isEmpty()) {
      parts.add(nameOf(game, settings).orElse("Custom"));
    }
    if (hasSeed(game) && settings.has(SEED)) {
      parts.add("seed " + settings.text(SEED));
    }
    return String.join(", ", parts);
  }
}
