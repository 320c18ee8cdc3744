package io.github.movewright.control.internal;

import io.github.movewright.control.Playable;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.match.GameFactory;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.search.SearchStoppedException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the game, with its looks and controls, that saved settings belong to. */
public final class GameFinder {
  /** Reads a saved match from somewhere. */
  @FunctionalInterface
  public interface SavedMatch {
    /** Reads it with a reader that knows the games. */
    Match<?, ?> read(MatchReader<?, ?> reader) throws IOException;
  }

  private interface SavedAs {
    Optional<ShownMatch<?, ?>> read() throws IOException;
  }

  private final List<Playable> games;

  // Asking the same presentation again lets its adviser keep what it has worked out.
  private @Nullable ShownMatch<?, ?> latest;

  /** Looks among games, the earlier first. */
  public GameFinder(List<Playable> games) {
    this.games = List.copyOf(games);
  }

  /** Loads a match of one of the games that are no packs. */
  public ShownMatch<?, ?> read(String name, SavedMatch source) throws IOException {
    try {
      return readAny(source, Optional.empty());
    } catch (FileFormatException fault) {
      throw named(name, fault);
    }
  }

  /** Loads a match, which may also be of the game that is open or of a level of a pack. */
  ShownMatch<?, ?> read(String name, SavedMatch source, Optional<ShownMatch<?, ?>> open)
      throws IOException {
    List<SavedAs> ways = new ArrayList<>();
    open.ifPresent(own -> ways.add(() -> readAs(own, source)));
    open.ifPresent(own -> ways.addAll(levelsOf(own.playable(), source)));
    int general = ways.size();
    ways.add(() -> Optional.of(readAny(source, open)));
    games.forEach(game -> ways.addAll(levelsOf(game, source)));
    // Of all that the file is not, the game that got furthest through it tells best what is wrong.
    FileFormatException furthest = new FileFormatException(1, "it is no game of these");
    for (int index = 0; index < ways.size(); index++) {
      try {
        Optional<ShownMatch<?, ?>> found = ways.get(index).read();
        if (found.isPresent()) {
          return found.get();
        }
      } catch (FileFormatException fault) {
        if (fault.getCause() instanceof SearchStoppedException) {
          throw named(name, fault);
        }
        int further = fault.line() - furthest.line();
        furthest = further > 0 || (further == 0 && index == general) ? fault : furthest;
      }
    }
    throw named(name, furthest);
  }

  private static List<SavedAs> levelsOf(Playable pack, SavedMatch source) {
    return IntStream.rangeClosed(1, pack.levelCount())
        .<SavedAs>mapToObj(
            level -> () -> readAs(ShownMatch.of(pack, PackProgress.settingsOf(level)), source))
        .toList();
  }

  private static IOException named(String name, FileFormatException fault) {
    return new IOException(name + ", " + fault.getMessage(), fault);
  }

  Playable named(String id) {
    return games.stream()
        .filter(game -> game.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("unknown game " + Printable.quoted(id)));
  }

  /** Returns the start of a game that was once made from a choice, and came to these settings. */
  Optional<ShownMatch<?, ?>> again(Playable playable, Settings chosen, Settings saved) {
    ShownMatch<?, ?> known = latest;
    if (known != null
        && known.playable().equals(playable)
        && known.settings().equals(chosen)
        && known.savedSettings().equals(saved)) {
      return Optional.of(known.forkAt(0));
    }
    Optional<ShownMatch<?, ?>> found =
        attempt(playable, saved.orElse(chosen), saved)
            .or(() -> attempt(playable, chosen, saved))
            .map(made -> ShownMatch.of(playable, chosen, made.presentation()));
    latest = found.orElse(null);
    return found;
  }

  private static Optional<ShownMatch<?, ?>> readAs(ShownMatch<?, ?> game, SavedMatch source)
      throws IOException {
    if (game.notation().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(paired(game, source.read(MatchReader.of(game.notation().get()))));
  }

  private ShownMatch<?, ?> readAny(SavedMatch source, Optional<ShownMatch<?, ?>> open)
      throws IOException {
    Map<String, List<Playable>> byId = new LinkedHashMap<>();
    open.ifPresent(
        own ->
            own.notation()
                .ifPresent(game -> byId.put(game.id(), new ArrayList<>(List.of(own.playable())))));
    games.stream()
        .filter(game -> game.levelCount() == 0)
        .forEach(game -> byId.computeIfAbsent(game.id(), id -> new ArrayList<>()).add(game));
    Settings inUse = open.map(ShownMatch::settings).orElse(Settings.empty());
    List<ShownMatch<?, ?>> made = new ArrayList<>();
    List<GameFactory> factories = new ArrayList<>();
    byId.forEach(
        (id, candidates) ->
            factories.add(
                GameFactory.of(
                    id,
                    saved -> {
                      made.add(0, make(candidates, saved, inUse));
                      return made.get(0)
                          .notation()
                          .orElseThrow(() -> new IllegalArgumentException(id + " has no notation"));
                    })));
    Match<?, ?> match = source.read(MatchReader.of(factories));
    return paired(made.get(0), match);
  }

  private static ShownMatch<?, ?> make(List<Playable> candidates, Settings saved, Settings inUse) {
    IllegalArgumentException refusal =
        new IllegalArgumentException("they are no level's of this pack");
    for (Playable game :
        candidates.stream().filter(each -> each.levelCount() == 0).distinct().toList()) {
      // A file does not say who plays, so two people who open another board stay two people.
      Settings kept = saved.orElse(Presets.optionsIn(game, inUse));
      try {
        return Optional.of(kept)
            .filter(settings -> !settings.equals(saved))
            .flatMap(settings -> attempt(game, settings, saved))
            .orElseGet(() -> ShownMatch.of(game, saved));
      } catch (IllegalArgumentException refused) {
        refusal = refused;
      }
    }
    throw refusal;
  }

  private static Optional<ShownMatch<?, ?>> attempt(
      Playable playable, Settings settings, Settings saved) {
    try {
      ShownMatch<?, ?> made = ShownMatch.of(playable, settings);
      return made.savedSettings().equals(saved) ? Optional.of(made) : Optional.empty();
    } catch (IllegalArgumentException notThese) {
      return Optional.empty();
    }
  }

  @SuppressWarnings("unchecked") // the match was loaded against this presentation's own game
  private static <S, M> ShownMatch<S, M> paired(ShownMatch<S, M> game, Match<?, ?> match) {
    return new ShownMatch<>(
        game.playable(), game.settings(), game.presentation(), (Match<S, M>) match);
  }
}
