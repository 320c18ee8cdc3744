package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Step;
import io.github.movewright.view.internal.TextHash;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Names for a pack's levels that come from what each level is, and not from where it stands. A
 * key's first half comes from how the level's first moves play, and its second from the level's
 * settings, or else its text. A level that is a picture is known by that alone.
 */
public final class LevelKeys {
  private static final int MOST_MOVES = 500;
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

  /** Returns whether two keys are of levels whose first moves play alike. */
  public static boolean playAlike(String one, String other) {
    return one.regionMatches(0, other, 0, HALF);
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
              : withSecondHalf(key, key + Play.of(pack, Presets.level(keys.size() + 1)).screen());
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
    StringBuilder text = new StringBuilder();
    try {
      explore(level, text);
    } catch (RuleException later) {
      // The player hears of it on making that move.
      text.append('!');
    }
    return withSecondHalf(TextHash.of(text.toString()), own);
  }

  private static <S, M> String textOf(Play<S, M> level, M move) {
    return Plays.notation(level)
        .map(notated -> notated.format(move))
        .orElseGet(() -> TextHash.ofLoose(move));
  }

  /** Writes down the moves of the first states, breadth first, each in the order of its texts. */
  private static <S, M> void explore(Play<S, M> level, StringBuilder text) {
    GuardedGame<S, M> rules = Plays.rules(level);
    Set<S> seen = new HashSet<>(List.of(level.match().state()));
    Deque<S> waiting = new ArrayDeque<>(seen);
    for (int left = MOST_MOVES; left > 0 && !waiting.isEmpty(); ) {
      S state = waiting.remove();
      Map<String, M> moves = new TreeMap<>();
      rules.moves(state).forEach(move -> moves.putIfAbsent(textOf(level, move), move));
      text.append(rules.status(state).isWinFor(1)).append(moves.keySet());
      left -= Math.max(moves.size(), 1);
      for (M move : left > 0 ? moves.values() : List.<M>of()) {
        if (rules.play(state, move) instanceof Step.Accepted<S> step && seen.add(step.state())) {
          waiting.add(step.state());
        }
      }
    }
  }
}
