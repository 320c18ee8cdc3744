package io.github.movewright.control.internal.saved;

import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.control.internal.offer.Workshop;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.match.MatchHeader;
import io.github.movewright.match.MatchReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the game, with its looks and controls, that a saved match belongs to. */
public final class GameFinder {
  private final List<Playable> games;
  private final List<Workshop> workshops;
  private final Function<Playable, List<String>> levelKeys;

  // Asking the same presentation again lets its adviser keep what it has worked out.
  private @Nullable Play<?, ?> latest;
  private List<?> latestName = List.of();

  /**
   * Looks among games, the earlier first.
   *
   * @param levelKeys gives a pack's keys, or none if levels are sure to have kept their numbers
   */
  public GameFinder(List<Playable> games, Function<Playable, List<String>> levelKeys) {
    this.games = List.copyOf(games);
    this.levelKeys = levelKeys;
    workshops = Workshop.of(games);
  }

  /** Returns the workshop that a game belongs to, if it is a pack of pictures or comes with one. */
  public Optional<Workshop> workshopOf(Playable game) {
    return workshops.stream().filter(shop -> shop.has(game)).findFirst();
  }

  /** Returns the game with an id, or throws if there is none. */
  public Playable named(String id) {
    return withId(id)
        .orElseThrow(() -> new IllegalArgumentException("none is called " + Printable.quoted(id)));
  }

  /**
   * Returns the start of the game that a text is a match of.
   *
   * @param open the game in play, which is tried first if the text does not say how it was made
   * @throws IllegalArgumentException if it is none of these games
   */
  Play<?, ?> find(MatchHeader header, String text, Optional<Play<?, ?>> open) {
    Settings options = header.options();
    List<?> name =
        List.of(
            Tags.GAME.in(options),
            Tags.CUSTOM.in(options),
            options.withoutIdentity(),
            Tags.LEVEL.in(options),
            Tags.PICTURE.in(options),
            header.settings());
    if (latest != null && name.equals(latestName)) {
      return Plays.forkAt(latest, 0);
    }
    Optional<Play<?, ?>> told = withId(Tags.GAME.in(options)).flatMap(game -> asTold(game, header));
    if (told.isEmpty()) {
      return search(header, text, open);
    }
    latest = told.get();
    latestName = name;
    return Plays.forkAt(told.get(), 0);
  }

  /**
   * Makes a game again from the options that were chosen, if it comes out with the saved settings.
   */
  static Optional<Play<?, ?>> again(Playable game, Settings chosen, Settings saved) {
    // The saved settings hold what was generated, so making the game from them is quick.
    return attempt(game, saved.orElse(chosen), saved)
        .or(() -> attempt(game, chosen, saved))
        .map(made -> Plays.begin(game, chosen, made.presentation()));
  }

  private Optional<Play<?, ?>> asTold(Playable game, MatchHeader header) {
    Settings chosen = Presets.only(header.options(), game.options()::containsKey);
    Settings saved = header.settings().withoutIdentity();
    String picture = Tags.PICTURE.in(header.options());
    Optional<Workshop> pictured = workshopOf(game).filter(any -> !picture.isEmpty());
    if (pictured.isPresent()) {
      return Optional.of(pictured.get().find(picture, chosen));
    }
    if (game.levelCount() > 0) {
      int index = levelKeys.apply(game).indexOf(Tags.LEVEL.in(header.options()));
      return attempt(game, index < 0 ? chosen : Presets.level(index + 1), saved);
    }
    if (!header.isNotated()) {
      return Optional.of(Play.of(game, chosen));
    }
    return Tags.CUSTOM.in(header.options()).isEmpty()
        ? again(game, chosen, saved).or(() -> Optional.of(fromSaved(game, chosen, saved)))
        : Optional.of(fromSaved(game, chosen, saved));
  }

  /** Finds the game of a text that has only the game's own id and settings. */
  private Play<?, ?> search(MatchHeader header, String text, Optional<Play<?, ?>> open) {
    List<Play<?, ?>> near = new ArrayList<>();
    open.ifPresent(own -> near.add(Plays.forkAt(own, 0)));
    open.ifPresent(own -> near.addAll(levelsOf(own.playable())));
    Optional<Play<?, ?>> found = fitting(near, header, text);
    if (found.isPresent()) {
      return found.get();
    }
    Stream<Playable> sameKind =
        open.filter(own -> Plays.savedId(own).equals(header.id())).map(Play::playable).stream();
    List<Playable> makers =
        Stream.concat(sameKind, withId(header.id()).stream())
            .filter(game -> game.levelCount() == 0)
            .toList();
    IllegalArgumentException refusal =
        unknown(header.options().asMap().isEmpty() ? header.id() : Tags.GAME.in(header.options()));
    for (Playable game : makers) {
      // Such a text does not say who plays, so two people who open another board stay two people.
      Settings inUse = Presets.optionsIn(game, open.map(Play::settings).orElse(Settings.empty()));
      try {
        return fromSaved(game, inUse, header.settings().withoutIdentity());
      } catch (IllegalArgumentException refused) {
        refusal = refused;
      }
    }
    for (Playable pack : games) {
      found = found.or(() -> fitting(levelsOf(pack), header, text));
    }
    if (found.isEmpty()) {
      throw refusal;
    }
    return found.get();
  }

  /** Returns the game with a text's id and settings; of several, the first in which it plays. */
  private static Optional<Play<?, ?>> fitting(
      List<Play<?, ?>> candidates, MatchHeader header, String text) {
    List<Play<?, ?>> alike =
        candidates.stream()
            .filter(play -> Plays.savedId(play).equals(header.id()) && hasSettings(play, header))
            .toList();
    return alike.stream()
        .filter(play -> alike.size() == 1 || plays(play, text))
        .findFirst()
        .or(() -> alike.stream().findFirst());
  }

  /** The library's own settings are compared only where both have them. */
  private static boolean hasSettings(Play<?, ?> play, MatchHeader header) {
    Settings own = Plays.identity(play);
    Settings saved = header.settings();
    return own.withoutIdentity().equals(saved.withoutIdentity())
        && own.orElse(saved).equals(saved.orElse(own));
  }

  private static boolean plays(Play<?, ?> play, String text) {
    try {
      MatchReader.of(play.match().game()).parse(text);
      return true;
    } catch (FileFormatException another) {
      return false;
    }
  }

  private static List<Play<?, ?>> levelsOf(Playable pack) {
    return IntStream.rangeClosed(1, pack.levelCount())
        .<Play<?, ?>>mapToObj(number -> Play.of(pack, Presets.level(number)))
        .toList();
  }

  private static Play<?, ?> fromSaved(Playable game, Settings options, Settings saved) {
    return Optional.of(saved.orElse(options))
        .filter(both -> !both.equals(saved))
        .flatMap(both -> attempt(game, both, saved))
        .orElseGet(() -> Play.of(game, saved));
  }

  private static Optional<Play<?, ?>> attempt(Playable game, Settings settings, Settings saved) {
    try {
      Play<?, ?> made = Play.of(game, settings);
      boolean same = Plays.identity(made).withoutIdentity().equals(saved);
      return same ? Optional.of(made) : Optional.empty();
    } catch (IllegalArgumentException notThese) {
      return Optional.empty();
    }
  }

  private Optional<Playable> withId(String id) {
    return Stream.concat(
            games.stream(), workshops.stream().flatMap(shop -> Stream.of(shop.editor, shop.level)))
        .filter(game -> game.id().equals(id))
        .findFirst();
  }

  private IllegalArgumentException unknown(String id) {
    List<String> ids = games.stream().map(Playable::id).distinct().sorted().toList();
    return new IllegalArgumentException(
        ids.contains(id)
            ? "it is no level of the pack " + Printable.quoted(id) + " as that is today"
            : "unknown game " + Printable.quoted(id) + "; expected one of " + ids);
  }
}
