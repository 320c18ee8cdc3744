package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.offer.Daily;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.control.internal.offer.Workshop;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Settings;
import io.github.movewright.match.Match;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.view.Presentation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the controller asks of any {@link Play}. */
public final class Plays {
  private Plays() {}

  /** Returns a game at its start, with the choice that led to it written into its match. */
  public static <S, M> Play<S, M> begin(Playable game, Settings chosen, Presentation<S, M> looks) {
    Play<S, M> play = new Play<>(game, chosen, looks, Match.of(looks.game()));
    label(play);
    return play;
  }

  /** Writes the game's id and options into its match. Defaults are written too, as they change. */
  public static void label(Play<?, ?> play) {
    Playable game = play.playable();
    Match<?, ?> match = play.match();
    Settings options =
        Presets.only(play.settings().orElse(game.defaults()), game.options()::containsKey);
    Settings tags =
        Presets.only(match.options(), name -> name.startsWith(Settings.IDENTITY_PREFIX));
    match.setOptions(options.orElse(tags));
    Tags.GAME.set(match, game.id());
    Tags.PICTURE.set(match, picture(game, level(play)));
    Tags.CUSTOM.set(match, isByOptions(play) ? "" : "true");
  }

  /** Returns a level's picture as one line, or an empty text if it has none. */
  static String picture(Playable pack, int level) {
    return pack.levels()
        .pictures()
        .map(all -> Workshop.lineOf(all.format(), all.levels().get(level - 1).picture()))
        .orElse("");
  }

  /** Returns another match of the same game, with only the first so many moves. */
  public static <S, M> Play<S, M> forkAt(Play<S, M> play, int position) {
    Play<S, M> fork = begin(play.playable(), play.settings(), play.presentation());
    for (ReplayList.Entry<M> move : play.match().history().first(position)) {
      fork.match().advance(move.time() - fork.match().time());
      fork.match().play(move.value()).orElseThrow();
    }
    return fork;
  }

  /** Returns whether New game could have led to this game. */
  public static boolean isByOptions(Play<?, ?> play) {
    return play.playable().options().keySet().containsAll(play.settings().asMap().keySet());
  }

  /** Returns whether nothing more is to be played. */
  public static boolean isOver(Play<?, ?> play) {
    return play.match().status().isOver() || !Tags.ENDED.of(play.match()).isEmpty();
  }

  /**
   * Returns a level's stated name, the looks' own name for the game, or else the name under which
   * it is offered.
   */
  public static String title(Play<?, ?> play) {
    String stated = level(play) == 0 ? "" : play.playable().levels().names().get(level(play) - 1);
    if (!stated.isEmpty()) {
      return stated;
    }

    String own = play.presentation().title();
    return own.equals(savedId(play)) || play.playable().isDaily() ? play.playable().title() : own;
  }

  /** Returns the name of the preset in play, or a daily puzzle's date. */
  public static String caption(Play<?, ?> play) {
    List<String> parts = new ArrayList<>();
    if (!play.playable().presets().isEmpty() && isByOptions(play)) {
      parts.add(Presets.nameOf(play.playable(), play.settings()).orElse("Custom"));
    }
    if (play.playable().isDaily()) {
      parts.add(play.settings().orElse(play.playable().defaults()).text(Daily.DATE));
    }

    return String.join(", ", parts);
  }

  /** Returns figures by name as a line such as "par 7, best 9". */
  public static String inOneLine(Map<String, String> figures) {
    return figures.entrySet().stream()
        .map(each -> each.getKey().toLowerCase(Locale.ROOT) + " " + each.getValue())
        .collect(Collectors.joining(", "));
  }

  /** Returns the rules, which say what was asked of them when they throw. */
  public static <S, M> GuardedGame<S, M> rules(Play<S, M> play) {
    return new GuardedGame<>(play.presentation().game());
  }

  /** Returns the game if it has a notation. */
  public static <S, M> Optional<NotatedGame<S, M>> notation(Play<S, M> play) {
    return play.presentation().game() instanceof NotatedGame<S, M> notated
        ? Optional.of(notated)
        : Optional.empty();
  }

  /** Returns what the saved form calls the game's rules. */
  static String savedId(Play<?, ?> play) {
    return notation(play)
        .map(NotatedGame::id)
        .orElse(play.match().game().getClass().getSimpleName());
  }

  /** Returns the game's own settings, of which it has none without a notation. */
  public static Settings identity(Play<?, ?> play) {
    return notation(play).map(NotatedGame::settings).orElse(Settings.empty());
  }

  /** Returns whether the game runs on a clock. */
  public static boolean isRealTime(Play<?, ?> play) {
    return play.presentation().game() instanceof RealTimeGame;
  }

  /** Returns whether a match is of a level, in its pack or outside it, and so has a best. */
  public static boolean isLevel(Play<?, ?> play) {
    return level(play) > 0 || Workshop.isLooseLevel(play);
  }

  /** Returns a level's number from 1, or 0 for a game that is no pack's. */
  public static int level(Play<?, ?> play) {
    return Presets.levelIn(play.playable(), play.settings());
  }
}
