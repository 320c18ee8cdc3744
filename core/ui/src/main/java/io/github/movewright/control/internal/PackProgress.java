package io.github.movewright.control.internal;

import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.game.Settings;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The player's best in each level of one pack, kept in a {@link Storage}. Each result is a line
 * with a check of its own, such as {@code level 3 best 12 check 5e01c2aa}, so damage costs only the
 * lines that it touches.
 */
final class PackProgress {
  private static final Pattern RESULT =
      Pattern.compile(
          String.join(
              "[^0-9a-z]{1,8}",
              "(level|game)",
              "([0-9a-f]{1,16})",
              "best",
              "([0-9]{1,18})",
              "check",
              "([0-9a-f]{8})"));

  private final Storage storage;
  private final String name;

  // Levels that the pack no longer has are kept too, as they may come back.
  private final Map<String, Long> bests = new TreeMap<>();

  PackProgress(Storage storage, Playable pack) {
    this.storage = storage;
    name = pack.id() + ".progress";
  }

  static Settings settingsOf(int level) {
    return Settings.empty().with("level", level);
  }

  static int levelOf(ShownMatch<?, ?> shown) {
    Settings settings = shown.settings().orElse(shown.playable().defaults());
    return settings.integer("level", 1, shown.playable().levelCount());
  }

  /** A level is known by its settings, wherever it stands in the pack, or else by its number. */
  static String keyOf(ShownMatch<?, ?> level) {
    Settings settings = level.identity();
    if (settings.equals(Settings.empty())) {
      return "level " + levelOf(level);
    }
    String id = level.notation().orElseThrow().id();
    return "game " + hash(new TextFields().add(id).addSettings(settings).toString());
  }

  Optional<Long> best(String key) {
    return Optional.ofNullable(bests.get(key));
  }

  /** Takes in what is stored, and returns how many of its lines are damaged. */
  int load() throws IOException {
    int damaged = 0;
    for (String line : storage.read(name).orElse("").split("[\r\n]+", -1)) {
      boolean sound = line.isBlank();
      // Where a line's ending was hit, two results share a line.
      Matcher result = RESULT.matcher(line);
      while (result.find()) {
        String key = result.group(1) + " " + result.group(2);
        long best = Long.parseLong(result.group(3));
        if (check(key, best).equals(result.group(4))) {
          bests.merge(key, best, Math::min);
          sound = true;
        }
      }
      damaged += sound ? 0 : 1;
    }
    return damaged;
  }

  /** Keeps a result. It counts for this run even if it cannot be stored. */
  void record(String key, long score) throws IOException {
    bests.merge(key, score, Math::min);
    // Another run may have added to the file, and one that cannot be read must not be replaced.
    load();
    StringBuilder text = new StringBuilder();
    bests.forEach(
        (level, best) ->
            text.append(level + " best " + best + " check " + check(level, best) + "\n"));
    storage.write(name, text.toString());
  }

  private static String check(String key, long best) {
    return hash(key + " " + best).substring(8);
  }

  /**
   * FNV-1a. Stored progress depends on it, and {@code hashCode} collides on levels that are alike.
   */
  private static String hash(String text) {
    long hash = 0xcbf29ce484222325L;
    for (int index = 0; index < text.length(); index++) {
      hash = (hash ^ text.charAt(index)) * 0x100000001b3L;
    }
    String digits = Long.toHexString(hash);
    return "0".repeat(16 - digits.length()) + digits;
  }
}
