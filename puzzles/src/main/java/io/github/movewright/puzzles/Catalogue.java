package io.github.movewright.puzzles;

import io.github.movewright.control.Playable;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.match.GameFactory;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The games that come with the library, by name.
 *
 * <pre>{@code
 * Presentation<?, ?> game =
 *     Catalogue.find("missionaries").orElseThrow().playable()
 *         .create(Settings.empty().with("pairs", 2));
 * }</pre>
 */
public final class Catalogue {
  /** What the gallery of these games is called. */
  public static final String NAME = "Movewright";

  private static final List<Entry> RIVERS = RiverEntries.all().stream().map(Entry::new).toList();
  private static final List<Entry> CONTESTS =
      joined(List.of(InARowEntries.all(), HuntEntries.all(), TetrominoEntries.all()));
  private static final List<Entry> LOGIC =
      joined(List.of(SudokuEntries.all(), PencilEntries.all()));
  private static final List<Entry> ENTRIES = joined(List.of(RIVERS, CONTESTS, LOGIC));

  private static final List<Playable> PLAYABLES =
      Stream.of(
              group(
                  "Start here",
                  Stream.of(
                      RiverCampaign.playable(),
                      find("sudoku").orElseThrow().playable().daily("Daily Sudoku"),
                      RiverEntries.invented())),
              group("Logic puzzles", LOGIC.stream().map(Entry::playable)),
              group("Against the computer or the clock", CONTESTS.stream().map(Entry::playable)),
              group("River crossings", RIVERS.stream().map(Entry::playable)))
          .flatMap(List::stream)
          .toList();

  private Catalogue() {}

  /** Returns every game, in the order in which they are listed. */
  public static List<Entry> entries() {
    return ENTRIES;
  }

  /**
   * Returns the river campaign, the daily puzzle, new rivers and every game, as the launcher's
   * gallery offers them.
   */
  public static List<Playable> playables() {
    return PLAYABLES;
  }

  /** Returns the game with an id, if there is one. */
  public static Optional<Entry> find(String id) {
    return ENTRIES.stream().filter(entry -> entry.playable().id().equals(id)).findFirst();
  }

  /** Returns the factories by which a saved file finds any of these games. */
  public static List<GameFactory> factories() {
    return ENTRIES.stream()
        .map(Entry::playable)
        .map(
            game ->
                GameFactory.of(
                    game.id(), settings -> (NotatedGame<?, ?>) game.create(settings).game()))
        .toList();
  }

  private static List<Entry> joined(List<List<Entry>> lists) {
    return lists.stream().flatMap(List::stream).toList();
  }

  private static List<Playable> group(String heading, Stream<Playable> games) {
    return games.map(game -> game.withGroup(heading)).toList();
  }

  /**
   * One game of the catalogue.
   *
   * @param playable the game with its options and presets. It makes a {@link NotatedGame} whose id
   *     and settings lead back to an equal game
   * @param fileOptions the further settings that only a command line offers
   */
  public record Entry(Playable playable, List<FileOption> fileOptions) {
    /** Copies the options. */
    public Entry {
      fileOptions = List.copyOf(fileOptions);
    }

    Entry(Playable playable, FileOption... fileOptions) {
      this(playable, List.of(fileOptions));
    }
  }

  /**
   * A setting that no form offers, as it stands for a file or picks a part of one.
   *
   * @param name the setting's name
   * @param help what it means, as a short phrase
   * @param isFile whether the setting is the text of a file that the player names
   */
  public record FileOption(String name, String help, boolean isFile) {}
}
