package io.github.movewright.puzzles;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.match.GameFactory;
import io.github.movewright.view.Presentation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The games that come with the library, by name.
 *
 * <pre>{@code
 * Presentation<?, ?> game =
 *     Catalogue.find("missionaries").orElseThrow().create(Settings.empty().with("pairs", 2));
 * }</pre>
 */
public final class Catalogue {
  private static final List<Entry> ENTRIES =
      Stream.of(
              RiverEntries.all(),
              InARowEntries.all(),
              HuntEntries.all(),
              TetrominoEntries.all(),
              SudokuEntries.all())
          .flatMap(List::stream)
          .toList();

  private Catalogue() {}

  /** Returns every game, in the order in which they are listed. */
  public static List<Entry> entries() {
    return ENTRIES;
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
    private final String id;
    private final String summary;
    private final List<Option> options;
    private final Function<Settings, Presentation<?, ?>> create;

    private Entry(
        String id,
        String summary,
        List<Option> options,
        Function<Settings, Presentation<?, ?>> create) {
      this.id = id;
      this.summary = summary;
      this.options = List.copyOf(options);
      this.create = create;
    }

    /**
     * The function gets the command line's settings or a file's, with the options' defaults added.
     * It makes a {@link NotatedGame} whose id and settings lead back to an equal game.
     */
    static Entry of(String id, String summary, Function<Settings, Presentation<?, ?>> create) {
      return new Entry(id, summary, List.of(), create);
    }

    /** Adds an option with a default. One whose default is a boolean needs no value. */
    Entry withOption(String name, Object byDefault, String help) {
      Option.Kind kind = byDefault instanceof Boolean ? Option.Kind.FLAG : Option.Kind.VALUE;
      return with(new Option(name, kind, byDefault.toString(), help));
    }

    /** Adds an option whose setting is absent unless it is given. */
    Entry withOption(String name, String help) {
      return with(new Option(name, Option.Kind.VALUE, null, help));
    }

    /** Adds an option that names a file, whose text becomes the setting. */
    Entry withFileOption(String name, String help) {
      return with(new Option(name, Option.Kind.FILE, null, help));
    }

    /** Adds the option {@code seed}: 0 by default, and fresh each time on the command line. */
    Entry withSeed() {
      return with(new Option("seed", Option.Kind.SEED, "0", "fixes all chance in the game"));
    }

    /** Returns the name by which the command line and saved files know the game. */
    public String id() {
      return id;
    }

    /** Returns what the game is, in one line. */
    public String summary() {
      return summary;
    }

    /** Returns the options. */
    public List<Option> options() {
      return options;
    }

    /** Returns the settings that the game has when none is given. */
    public Settings defaults() {
      Settings defaults = Settings.empty();
      for (Option option : options) {
        if (option.byDefault != null) {
          defaults = defaults.with(option.name, option.byDefault);
        }
      }
      return defaults;
    }

    /**
     * Makes the game with its looks and controls.
     *
     * @throws IllegalArgumentException naming the setting, if one is unknown, malformed or too
     *     large
     */
    public Presentation<?, ?> create(Settings settings) {
      return create.apply(settings.orElse(defaults()));
    }

    @Override
    public String toString() {
      return id;
    }

    private Entry with(Option option) {
      List<Option> more = new ArrayList<>(options);
      more.add(option);
      return new Entry(id, summary, more, create);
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
    private final @Nullable String byDefault;
    private final String help;

    private Option(String name, Kind kind, @Nullable String byDefault, String help) {
      this.name = name;
      this.kind = kind;
      this.byDefault = byDefault;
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
