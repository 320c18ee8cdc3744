package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.game.Settings;
import io.github.movewright.view.internal.TextHash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Names for a pack's levels that come from what each level is, and not from where it stands. A
 * key's first half comes from how the level's first moves play, and its second from the level's
 * settings, or else its text. A level that is a picture is known by that alone.
 */
public final class LevelKeys {
  private static final int HALF = 8;

  private final Map<Playable, List<String>> byPack = new HashMap<>();

  /** Returns the keys of all levels in order, no two alike. */
  public List<String> of(Playable pack) {
    return byPack.computeIfAbsent(pack, LevelKeys::keysOf);
  }

  /** Returns the key of one level, counted from 1, or an empty text for level 0. */
  public String of(Playable game, int level) {
    return level == 0 ? "" : of(game).get(level - 1);
  }

  /** Returns the key of a picture that stands outside its pack. */
  public static String ofOwn(Play<?, ?> level) {
    return TextHash.of(level.settings().orElse(level.playable().defaults()).toString());
  }

  /** Returns whether two keys are of levels whose first moves play alike. */
  public static boolean playAlike(String key, String other) {
    return key.regionMatches(0, other, 0, HALF);
  }

  private static String withSecondHalf(String key, String text) {
    return key.substring(0, HALF) + TextHash.of(text).substring(HALF);
  }

  private static List<String> keysOf(Playable pack) {
    List<String> plain = new ArrayList<>();
    Map<String, Integer> counts = new HashMap<>();
    for (int number = 1; number <= pack.levelCount(); number++) {
      String picture = Plays.picture(pack, number);
      String key =
          picture.isEmpty() ? keyOf(Play.of(pack, Presets.level(number))) : TextHash.of(picture);
      plain.add(key);
      counts.merge(key, 1, Integer::sum);
    }
    // Looks change more often than rules, so the screen is used only where two keys are equal.
    Set<String> keys = new LinkedHashSet<>();
    for (String key : plain) {
      String own =
          counts.getOrDefault(key, 0) == 1
              ? key
              : withSecondHalf(
                  key, key + GameDigests.ofStart(Play.of(pack, Presets.level(keys.size() + 1))));
      while (!keys.add(own)) {
        own = withSecondHalf(key, own);
      }
    }
    return List.copyOf(keys);
  }

  private static <S, M> String keyOf(Play<S, M> level) {
    Settings settings = Plays.identity(level);
    String own =
        settings.equals(Settings.empty())
            ? TextHash.ofLoose(level.match().game()) + TextHash.ofLoose(level.match().state())
            : settings.toString();
    return withSecondHalf(GameDigests.ofFirstMoves(level), own);
  }
}
