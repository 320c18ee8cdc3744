package io.github.movewright.player.host;

import io.github.movewright.control.internal.ShownMatch;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.internal.IdentitySettings;
import io.github.movewright.match.GameFactory;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Presentation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads a saved match, and finds the looks and controls that go with it. */
public final class SavedGames {
  private static final String COMPUTER = "computer";

  private final @Nullable Presentation<?, ?> open;
  private @Nullable Presentation<?, ?> made;

  private SavedGames(@Nullable Presentation<?, ?> open) {
    this.open = open;
  }

  /** Loads a game of the catalogue, with a reader that the caller may adjust. */
  public static ShownMatch<?, ?> load(Path file, UnaryOperator<MatchReader<?, ?>> adjust)
      throws IOException {
    return new SavedGames(null).read(file, adjust);
  }

  /** Loads the game that is open, which may be a user's own, or one of the catalogue. */
  static ShownMatch<?, ?> loadBeside(Presentation<?, ?> open, Path file) throws IOException {
    return new SavedGames(open).read(file, UnaryOperator.identity());
  }

  private ShownMatch<?, ?> read(Path file, UnaryOperator<MatchReader<?, ?>> adjust)
      throws IOException {
    Stream<String> own = ownGame().map(NotatedGame::id).stream();
    List<GameFactory> factories =
        Stream.concat(own, Catalogue.entries().stream().map(Catalogue.Entry::id))
            .distinct()
            .map(id -> GameFactory.of(id, settings -> create(id, settings)))
            .toList();
    try {
      Match<?, ?> match = adjust.apply(MatchReader.of(factories)).read(file);
      return paired(Objects.requireNonNull(made), match);
    } catch (FileFormatException fault) {
      throw new IOException(file + ", " + fault.getMessage(), fault);
    }
  }

  private Optional<NotatedGame<?, ?>> ownGame() {
    return open != null && open.game() instanceof NotatedGame<?, ?> game
        ? Optional.of(game)
        : Optional.empty();
  }

  private NotatedGame<?, ?> create(String id, Settings settings) {
    boolean isOpen =
        ownGame()
            .filter(
                game ->
                    game.id().equals(id)
                        && IdentitySettings.removedFrom(game.settings()).equals(settings))
            .isPresent();
    Presentation<?, ?> found = isOpen ? Objects.requireNonNull(open) : fromCatalogue(id, settings);
    made = found;
    return (NotatedGame<?, ?>) found.game();
  }

  // A file does not say who plays, so two people who open another board stay two people.
  private Presentation<?, ?> fromCatalogue(String id, Settings settings) {
    Catalogue.Entry entry =
        Catalogue.find(id)
            .orElseThrow(() -> new IllegalArgumentException("they are not the open game's"));
    boolean keepsSeats =
        hasSeats(entry)
            && ownGame()
                .flatMap(game -> Catalogue.find(game.id()))
                .filter(SavedGames::hasSeats)
                .isPresent();
    return entry.create(
        keepsSeats ? settings.with(COMPUTER, seatsOf(Objects.requireNonNull(open))) : settings);
  }

  private static boolean hasSeats(Catalogue.Entry entry) {
    return entry.defaults().has(COMPUTER);
  }

  private static String seatsOf(Presentation<?, ?> game) {
    if (game.isComputer(1)) {
      return game.isComputer(2) ? "both" : "1";
    }
    return game.isComputer(2) ? "2" : "none";
  }

  @SuppressWarnings("unchecked") // the match was loaded against this presentation's own game
  private static <S, M> ShownMatch<S, M> paired(
      Presentation<S, M> presentation, Match<?, ?> match) {
    return new ShownMatch<>(presentation, (Match<S, M>) match);
  }
}
