package io.github.movewright.game.internal;

import io.github.movewright.game.Settings;
import java.util.Map;

/**
 * Settings that only tell games apart, and play no part in making one. No factory sees them, and
 * they are compared only where both the file and the game have them, so older files still open.
 */
public final class IdentitySettings {
  /** How their names begin. */
  public static final String PREFIX = "movewright.";

  private IdentitySettings() {}

  /** Returns the other settings: those from which a game is made. */
  public static Settings removedFrom(Settings settings) {
    Settings others = Settings.empty();
    for (Map.Entry<String, String> setting : settings.asMap().entrySet()) {
      if (!setting.getKey().startsWith(PREFIX)) {
        others = others.with(setting.getKey(), setting.getValue());
      }
    }
    return others;
  }
}
