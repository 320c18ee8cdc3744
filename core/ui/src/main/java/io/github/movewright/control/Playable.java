package io.github.movewright.control;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.control.internal.offer.Daily;
import io.github.movewright.control.internal.offer.Presets;
import io.github.movewright.control.internal.offer.Workshop;
import io.github.movewright.design.Level;
import io.github.movewright.design.LevelFormat;
import io.github.movewright.design.LevelPack;
import io.github.movewright.game.Game;
import io.github.movewright.game.Measure;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.view.Presentation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A game as a player is offered it: with presets, options and a seed for New game, or as a pack of
 * levels. Immutable.
 *
 * <pre>{@code
 * Playable nim =
 *     Playable.of("nim", "Nim", settings -> Presentation.of(Nim.from(settings)))
 *         .withOption("heaps", 3, "how many heaps")
 *         .withSeed()
 *         .withPreset("Small", Settings.empty())
 *         .withPreset("Large", Settings.empty().with("heaps", 7));
 * }</pre>
 */
public final class Playable {

  private record OptionText(String help, List<String> choices, List<String> names) {
    OptionText(String help, List<String> choices) {
      this(help, choices, choices);
    }
  }

  private record Names(String id, String title, String summary, String group) {}

  private enum Seed {
    SECRET,
    OPEN,
    DAILY
  }

  private final Names names;
  private final Function<Settings, ? extends Presentation<?, ?>> create;
  private final PackLevels levels;
  private final Seed seed;
  private final Map<String, OptionText> options;
  private final Settings defaults;
  private final Map<String, Settings> presets;

  private Playable(
      Names names,
      Function<Settings, ? extends Presentation<?, ?>> create,
      PackLevels levels,
      Seed seed,
      Map<String, OptionText> options,
      Settings defaults,
      Map<String, Settings> presets) {
    this.names = names;
    this.create = Objects.requireNonNull(create, "create");
    this.levels = levels;
    this.seed = seed;
    this.options = options;
    this.defaults = defaults;
    this.presets = presets;
  }

  private Playable(
      Names names,
      Function<Settings, ? extends Presentation<?, ?>> create,
      PackLevels levels,
      Seed seed) {
    this(names, create, levels, seed, Map.of(), Settings.empty(), Map.of());
  }

  /** Returns one game that is always the same, with the same cards and dice. */
  public static Playable of(Presentation<?, ?> game) {
    Optional<NotatedGame<?, ?>> notated =
        game.game() instanceof NotatedGame<?, ?> named ? Optional.of(named) : Optional.empty();
    Settings own = notated.map(NotatedGame::settings).orElse(Settings.empty()).withoutIdentity();
    return of(
        notated.map(NotatedGame::id).orElseGet(() -> Presets.idOf(game.title())),
        game.title(),
        settings -> {
          if (!settings.equals(Settings.empty()) && !settings.equals(own)) {
            throw new IllegalArgumentException("they are not the open game's");
          }
          return game;
        });
  }

  /**
   * Returns a game that is made from settings, as yet with no options.
   *
   * @param id its {@linkplain NotatedGame#id id}, by which saved games find it
   * @param title its name for people
   * @param create gets the player's choices, or a saved game's {@linkplain NotatedGame#settings
   *     settings}, with the options' defaults added. Equal settings must give an equal game. It may
   *     be called on a background thread. What it says in an {@link IllegalArgumentException} is
   *     shown to the player
   */
  public static Playable of(
      String id, String title, Function<Settings, ? extends Presentation<?, ?>> create) {
    Objects.requireNonNull(id, "id");
    Names names = new Names(id, Objects.requireNonNull(title, "title"), "", "");
    return new Playable(names, create, PackLevels.NONE, Seed.SECRET);
  }

  /**
   * Returns a pack of levels, in which the player's best is kept between runs. A level's par is
   * what its adviser needs to solve it, counted in the game's {@link Measure}.
   *
   * @param title the pack's name, under which progress is kept
   * @param levels at least one, of any type
   * @param presentation makes a level into a game on screen, whenever it is needed
   */
  public static <L> Playable pack(
      String title,
      List<L> levels,
      Function<? super L, ? extends Presentation<?, ?>> presentation) {
    List<L> all = List.copyOf(levels);
    Objects.requireNonNull(presentation, "presentation");
    PackLevels stated =
        new PackLevels(
            Collections.nCopies(all.size(), ""),
            Collections.nCopies(all.size(), OptionalLong.empty()),
            Optional.empty(),
            all.stream().anyMatch(Level.class::isInstance));
    return pack(title, stated, settings -> presentation.apply(all.get(stated.indexIn(settings))));
  }

  /**
   * Returns a pack of pictures, with the names and pars that it states. It comes with an editor, in
   * which players make, keep and share levels of their own, and a save holds its whole level.
   */
  public static <G extends Game<?, ?>> Playable pack(
      String title,
      LevelPack<G> levels,
      Function<? super G, ? extends Presentation<?, ?>> presentation) {
    Objects.requireNonNull(presentation, "presentation");
    PackLevels stated = PackLevels.of(levels);
    LevelFormat<G> format = levels.format();
    return pack(
        title,
        stated,
        settings ->
            presentation.apply(
                settings.has(Workshop.PICTURE)
                    ? format.game(format.picture(settings.text(Workshop.PICTURE)))
                    : levels.levels().get(stated.indexIn(settings)).game()));
  }

  private static Playable pack(
      String title, PackLevels levels, Function<Settings, ? extends Presentation<?, ?>> create) {
    if (levels.names().isEmpty()) {
      throw new IllegalArgumentException("a pack needs at least one level");
    }
    Names names =
        new Names(Presets.idOf(title), title, counted(levels.names().size(), "level"), "");
    return new Playable(names, create, levels, Seed.SECRET)
        .adding("level", "1", new OptionText("which level, from 1", List.of()));
  }

  /**
   * Returns this pack with a name for each level.
   *
   * @throws IllegalArgumentException if there are more or fewer
   */
  public Playable withNames(List<String> levelNames) {
    PackLevels named = levels.withNames(levelNames);
    return new Playable(names, create, named, seed, options, defaults, presets);
  }

  /**
   * Returns this pack with each level's par, which spares the search for it.
   *
   * @throws IllegalArgumentException if there are more or fewer
   */
  public Playable withPars(List<? extends Number> pars) {
    return new Playable(names, create, levels.withPars(pars), seed, options, defaults, presets);
  }

  /**
   * Returns the daily puzzle of this seeded game, in its first preset. It is the same for all who
   * play on one date, by their own calendar. Its one option, {@code date}, leads to another day's.
   *
   * @throws IllegalStateException if this has no {@linkplain #withSeed seed}
   */
  public Playable daily(String title) {
    if (!Presets.hasSeed(this)) {
      throw new IllegalStateException("a daily puzzle needs a game with a seed");
    }
    Names named =
        new Names(
            Presets.idOf(title), title, "A new one every day, the same for everyone", group());
    Function<Settings, Presentation<?, ?>> dated = settings -> Daily.create(this, settings);
    return new Playable(named, dated, PackLevels.NONE, Seed.DAILY)
        .adding(Daily.DATE, "2000-01-01", new OptionText("such as 2031-12-24", List.of()));
  }

  /** Returns this with a line that says what it is, for the gallery. */
  public Playable withSummary(String summary) {
    Names told = new Names(id(), title(), Objects.requireNonNull(summary, "summary"), group());
    return new Playable(told, create, levels, seed, options, defaults, presets);
  }

  /** Returns this under a heading of the gallery. Groups come in the order of their first games. */
  public Playable withGroup(String group) {
    Names grouped = new Names(id(), title(), summary(), Objects.requireNonNull(group, "group"));
    return new Playable(grouped, create, levels, seed, options, defaults, presets);
  }

  /** Returns this with a player's words for an option's choices, one for each. */
  public Playable withChoiceNames(String option, String... words) {
    List<String> choices = choices(option);
    if (Set.of(words).size() != choices.size()) {
      throw new IllegalArgumentException(option + " needs a name for each of " + choices);
    }
    Map<String, OptionText> named = new LinkedHashMap<>(options);
    named.computeIfPresent(
        option, (name, text) -> new OptionText(text.help(), choices, List.of(words)));
    return new Playable(names, create, levels, seed, named, defaults, presets);
  }

  /**
   * Returns this with a setting that the player may choose.
   *
   * @param byDefault its value unless another is chosen. A boolean makes it a switch, and an empty
   *     text leaves the setting out
   * @param help what it means, as a short phrase
   * @param choices the values to choose among; with none, the player types one
   * @throws IllegalArgumentException if the name is taken, or the default is not among the choices
   * @throws IllegalStateException for a pack
   */
  public Playable withOption(String name, Object byDefault, String help, Object... choices) {
    requireNoPack();
    List<String> values =
        byDefault instanceof Boolean
            ? List.of("false", "true")
            : Stream.of(choices).map(Object::toString).toList();
    if (!values.isEmpty() && !values.contains(byDefault.toString())) {
      throw new IllegalArgumentException(
          "the default of " + name + " is " + byDefault + ", which is not among " + values);
    }
    return adding(
        name, byDefault.toString(), new OptionText(Objects.requireNonNull(help, "help"), values));
  }

  /**
   * Returns this with the option {@code seed}, which is fresh for each new game unless typed in.
   * Read it with {@code settings.number("seed")}. A fresh one has 19 digits, and no screen or
   * address shows it until the game ends.
   */
  public Playable withSeed() {
    return withOption("seed", 0, "the same seed gives the same game");
  }

  /**
   * Does as {@link #withSeed}, where the seed only makes a start that all can see. A fresh one is
   * short, and is shown during play so that it can be shared.
   */
  public Playable withOpenSeed() {
    Playable seeded = withSeed();
    return new Playable(names, create, levels, Seed.OPEN, seeded.options, seeded.defaults, presets);
  }

  /**
   * Returns this with a named choice of options. The first preset is the one that play begins with.
   *
   * @throws IllegalArgumentException if the name is taken, or a setting is not yet an option
   * @throws IllegalStateException for a pack
   */
  public Playable withPreset(String name, Settings settings) {
    requireNoPack();
    settings.requireOnly(options.keySet().toArray(new String[0]));
    Map<String, Settings> more = plus(presets, name, settings);
    return new Playable(names, create, levels, seed, options, defaults, more);
  }

  /** Returns the name by which saved games and addresses know it. */
  public String id() {
    return names.id();
  }

  /** Returns its name for people. */
  public String title() {
    return names.title();
  }

  /** Returns what it is, in one line that may be empty. */
  public String summary() {
    return names.summary();
  }

  /** Returns its heading in the gallery, which may be empty. */
  public String group() {
    return names.group();
  }

  /** Returns the options in order, from each name to its help. A pack has one, {@code level}. */
  public Map<String, String> options() {
    Map<String, String> help = new LinkedHashMap<>();
    options.forEach((name, text) -> help.put(name, text.help()));
    return Collections.unmodifiableMap(help);
  }

  /** Returns the values that an option may have, or none if any may be typed. */
  public List<String> choices(String option) {
    return textOf(option).choices();
  }

  /** Returns what a player is shown for each of an option's {@link #choices}. */
  public List<String> choiceNames(String option) {
    return textOf(option).names();
  }

  /** Returns the settings that it has when none is given. */
  public Settings defaults() {
    return defaults;
  }

  /** Returns the presets in order, by name. */
  public Map<String, Settings> presets() {
    return presets;
  }

  /** Returns how many levels a pack has, and 0 for any other game. */
  public int levelCount() {
    return levels.names().size();
  }

  /** Returns what a pack states about its levels. */
  public PackLevels levels() {
    return levels;
  }

  /** Returns whether this is a {@linkplain #daily daily puzzle}. */
  public boolean isDaily() {
    return seed == Seed.DAILY;
  }

  /** Returns whether its seed {@linkplain #withOpenSeed hides nothing}. */
  public boolean hasOpenSeed() {
    return seed == Seed.OPEN;
  }

  /**
   * Makes the game with its looks and controls.
   *
   * @throws IllegalArgumentException if the settings make no game
   */
  public Presentation<?, ?> create(Settings settings) {
    return Objects.requireNonNull(create.apply(settings.orElse(defaults)), "no game was made");
  }

  @Override
  public String toString() {
    return id();
  }

  private OptionText textOf(String option) {
    return Optional.ofNullable(options.get(option))
        .orElseThrow(() -> new IllegalArgumentException(id() + " has no option " + option));
  }

  private Playable adding(String name, String byDefault, OptionText text) {
    Settings more = defaults.with(name, byDefault);
    Settings usual = byDefault.isEmpty() ? defaults : more;
    return new Playable(names, create, levels, seed, plus(options, name, text), usual, presets);
  }

  private void requireNoPack() {
    if (levelCount() > 0) {
      throw new IllegalStateException("a pack has levels, and no options or presets");
    }
  }

  private static <T> Map<String, T> plus(Map<String, T> map, String name, T value) {
    Map<String, T> more = new LinkedHashMap<>(map);
    if (more.put(Objects.requireNonNull(name, "name"), value) != null) {
      throw new IllegalArgumentException("the name " + name + " is given twice");
    }
    return Collections.unmodifiableMap(more);
  }
}
