package io.github.movewright.puzzles;

import io.github.movewright.control.Playable;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.match.GameFactory;
import io.github.movewright.view.Presentation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The games that come with the library, by name.
 *
 * <pre>{@code
 * Presentation<?, ?> game =
 *     Catalogue.find("missionaries").orElseThrow().create(Settings.empty().with("pairs", 2));
 * }</pre>
 */
public final class Catalogue {
  private static final List<Entry> RIVERS = RiverEntries.all();
  private static final List<Entry> OTHERS =
      Stream.of(InARowEntries.all(), HuntEntries.all(), TetrominoEntries.all(), SudokuEntries.all())
          .flatMap(List::stream)
          .toList();
  private static final List<Entry> ENTRIES =
      Stream.concat(RIVERS.stream(), OTHERS.stream()).toList();

  // The many rivers come last, so that the gallery's first row shows every kind of game.
  private static final List<Playable> PLAYABLES =
      Stream.concat(
              Stream.of(RiverCampaign.playable()),
              Stream.concat(OTHERS.stream(), RIVERS.stream()).map(Entry::playable))
          .toList();

  private Catalogue() {}

  /** Returns every game, in the order in which they are listed. */
  public static List<Entry> entries() {
    return ENTRIES;
  }

  /** Returns the river campaign and every game, as the launcher's gallery offers them. */
  public static List<Playable> playables() {
    return PLAYABLES;
  }

  /** Returns the game with an id, if there is one. */
  public static Optional<Entry> find(String id) {
    return ENTRIES.stream().filter(entry -> entry.id().equals(id)).findFirst();
  }

  /** Returns the factories by which a saved file finds any of these games. */
  public static List<GameFactory> factories() {
    return ENTRIES.stream()
        .map(
            entry ->
                GameFactory.of(
                    entry.id(), settings -> (NotatedGame<?, ?>) entry.create(settings).game()))
        .toList();
  }

  /** One game: its name, its options, and the way to make it. */
  public static final class Entry {
    private final Playable playable;
    private final List<Option> options;

    private Entry(Playable playable, List<Option> options) {
      this.playable = playable;
      this.options = List.copyOf(options);
    }

    /**
     * The function gets the command line's settings or a file's, with the options' defaults added.
     * It makes a {@link NotatedGame} whose id and settings lead back to an equal game.
     */
    static Entry of(
        String id, String title, String summary, Function<Settings, Presentation<?, ?>> create) {
      return new Entry(Playable.of(id, title, create).withSummary(summary), List.of());
    }

    /** Adds an option with a default, and any choices. A boolean's needs no value. */
    Entry withOption(String name, Object byDefault, String help, Object... choices) {
      Option.Kind kind = byDefault instanceof Boolean ? Option.Kind.FLAG : Option.Kind.VALUE;
      return with(
          new Option(name, kind, help), playable.withOption(name, byDefault, help, choices));
    }

    /** Adds an option whose setting is absent unless it is given. */
    Entry withOption(String name, String help) {
      return withOption(name, "", help);
    }

    /** Adds an option that only the command line has, as it names a file or a part of one. */
    Entry withFileOption(String name, Option.Kind kind, String help) {
      return with(new Option(name, kind, help), playable);
    }

    /** Adds the option {@code seed}: 0 by default, and fresh each time on the command line. */
    Entry withSeed() {
      return with(
          new Option("seed", Option.Kind.SEED, "fixes all chance in the game"),
          playable.withSeed());
    }

    /** Adds a preset for New game, from names and values in turn. */
    Entry withPreset(String name, Object... values) {
      Settings settings = Settings.empty();
      for (int index = 0; index < values.length; index += 2) {
        settings = settings.with(values[index].toString(), values[index + 1]);
      }
      return withPreset(name, settings);
    }

    Entry withPreset(String name, Settings settings) {
      return new Entry(playable.withPreset(name, settings), options);
    }

    /** Returns the game as a front end offers it, with its presets. */
    public Playable playable() {
      return playable;
    }

    /** Returns the name by which the command line and saved files know the game. */
    public String id() {
      return playable.id();
    }

    /** Returns what the game is, in one line. */
    public String summary() {
      return playable.summary();
    }

    /** Returns the options. */
    public List<Option> options() {
      return options;
    }

    /** Returns the settings that the game has when none is given. */
    public Settings defaults() {
      return playable.defaults();
    }

    /**
     * Makes the game with its looks and controls.
     *
     * @throws IllegalArgumentException naming the setting, if one is unknown, malformed or too
     *     large
     */
    public Presentation<?, ?> create(Settings settings) {
      return playable.create(settings);
    }

    @Override
    public String toString() {
      return playable.id();
    }

    private Entry with(Option option, Playable offered) {
      List<Option> more = new ArrayList<>(options);
      more.add(option);
      return new Entry(offered, more);
    }
  }

  /** One setting that a player may choose. Its default is among {@link Entry#defaults}. */
  public static final class Option {
    /** What a player gives for an option. */
    public enum Kind {
      /** The setting's text. */
      VALUE,
      /** {@code true} or {@code false}; naming the option alone means true. */
      FLAG,
      /** A file, whose text is the setting. */
      FILE,
      /** A whole number, best chosen afresh when none is given. */
      SEED
    }

    private final String name;
    private final Kind kind;
    private final String help;

    private Option(String name, Kind kind, String help) {
      this.name = name;
      this.kind = kind;
      this.help = help;
    }

    /** Returns the name of the setting. */
    public String name() {
      return name;
    }

    /** Returns what a player gives for it. */
    public Kind kind() {
      return kind;
    }

    /** Returns what it means, as a short phrase. */
    public String help() {
      return help;
    }
  }
}
