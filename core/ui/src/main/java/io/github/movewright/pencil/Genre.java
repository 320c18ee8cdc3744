package io.github.movewright.pencil;

import io.github.movewright.control.Playable;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.logic.Hardness;
import io.github.movewright.logic.LogicPuzzle;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.view.Presentation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * A kind of logic puzzle on a grid, such as Light Up. From its rules it makes puzzles of any size
 * and level, and each of them a game that is saved in full. Immutable.
 *
 * @param <V> a value
 */
public final class Genre<V> {
  private static final List<Hardness> LEVELS =
      List.of(Hardness.EASY, Hardness.MEDIUM, Hardness.HARD, Hardness.EXPERT);

  /**
   * Says what a clue shows.
   *
   * @param <V> a value
   */
  @FunctionalInterface
  public interface ClueText<V> {
    /**
     * Returns the clue that a solution gives at a place, which is shown by its {@code toString()}.
     */
    Object of(Sheet sheet, Cell at, Map<Cell, V> solution);
  }

  /**
   * Says what a clue means.
   *
   * @param <V> a value
   */
  @FunctionalInterface
  public interface ClueRule<V> {
    /** Adds the one rule that a text at a place stands for. The sheet holds only the board. */
    void add(Sheet sheet, Cell at, String text, LogicPuzzle.Builder<Cell, V> rules);
  }

  private record Preset(int size, Hardness level) {}

  private final String id;
  private final String title;
  private final String instructions;
  private final SheetMaker<V> maker;
  private final BiFunction<Sheet, LogicLooks<Cell, V>, LogicLooks<Cell, V>> looks;
  private final List<Preset> presets;

  private Genre(Builder<V> builder) {
    id = builder.id;
    title = builder.title;
    instructions = builder.instructions;
    maker =
        new SheetMaker<>(
            builder.rules,
            builder.boards,
            builder.clues,
            builder.clueRule,
            builder.signs,
            builder.givens,
            builder.limits);
    looks = builder.looks;
    presets = List.copyOf(builder.presets);
  }

  /**
   * Starts a genre.
   *
   * @param id the name by which saved games and addresses know it
   * @param title its name for people
   * @param rules those that hold on a board whatever its clues and givens are
   */
  public static <V> Builder<V> builder(
      String id, String title, Function<Sheet, LogicPuzzle.Builder<Cell, V>> rules) {
    return new Builder<>(id, title, rules);
  }

  /**
   * Makes a puzzle with one solution that needs no guess. A release may improve what a seed gives.
   */
  public Answer<Sheet> random(int size, Hardness level, long seed) {
    return pack(size, level, 1, seed).map(sheets -> sheets.get(0));
  }

  /** Makes so many different puzzles of a level, from the easiest to the hardest. */
  public Answer<List<Sheet>> pack(int size, Hardness level, int count, long seed) {
    return maker.pack(size, level, count, seed);
  }

  /**
   * Returns the rules of a sheet, with its clues and givens.
   *
   * @throws IllegalArgumentException if the sheet makes no sense in this genre
   */
  public LogicPuzzle<Cell, V> puzzle(Sheet sheet) {
    return maker.puzzle(sheet);
  }

  /** Returns a sheet as a game, whose settings hold the whole sheet. */
  public LogicGame<Cell, V> game(Sheet sheet) {
    return new LogicGame<>(id, puzzle(sheet), sheet.settings(), sheet.signs());
  }

  /** Returns a sheet as a game on screen. */
  public Presentation<Map<Cell, V>, LogicMove<Cell, V>> presentation(Sheet sheet) {
    LogicGame<Cell, V> game = game(sheet);
    LogicLooks<Cell, V> usual = LogicLooks.of(SpotLayout.of(game.puzzle(), sheet));
    return looks
        .apply(sheet, usual.withTitle(title).withInstructions(instructions))
        .presentation(game);
  }

  /**
   * Returns this genre as a player is offered it: with its presets, and a {@code size}, a {@code
   * difficulty} and a {@code seed} to choose.
   *
   * @throws IllegalStateException if it has no preset
   */
  public Playable playable() {
    if (presets.isEmpty()) {
      throw new IllegalStateException(title + " needs a preset, which says what size to play");
    }
    Playable playable =
        Playable.of(id, title, settings -> presentation(sheetOf(settings)))
            .withSummary(instructions.split("(?<=\\.) ", 2)[0].replaceAll("\\.$", ""))
            .withOption("size", presets.get(0).size(), "how many cells across", sizes().toArray())
            .withOption(
                "difficulty",
                nameOf(presets.get(0).level()),
                "how hard the hardest step is",
                presets.stream()
                    .map(Preset::level)
                    .distinct()
                    .sorted()
                    .map(Genre::nameOf)
                    .toArray())
            .withOpenSeed();
    for (Preset preset : presets) {
      String level = nameOf(preset.level());
      playable =
          playable.withPreset(
              preset.size() + " by " + preset.size() + ", " + level,
              Settings.empty().with("size", preset.size()).with("difficulty", level));
    }
    return playable;
  }

  @Override
  public String toString() {
    return id;
  }

  private Sheet sheetOf(Settings settings) {
    if (settings.has("board")) {
      return Sheet.from(
          settings.requireOnly("board", "clues", "givens", "signs", "size", "difficulty", "seed"));
    }
    int size =
        settings.requireOnly("size", "difficulty", "seed").integer("size", 1, Sheet.LONGEST_SIDE);
    if (!sizes().contains(size)) {
      throw new IllegalArgumentException("size must be one of " + sizes() + ", but is " + size);
    }
    String name = settings.text("difficulty").strip();
    Hardness level =
        LEVELS.stream()
            .filter(each -> each.name().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "difficulty must be easy, medium, hard or expert, but is "
                            + Printable.quoted(name)));
    return random(size, level, settings.number("seed"))
        .found()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "no "
                        + nameOf(level)
                        + " puzzle of "
                        + size
                        + " by "
                        + size
                        + " was found; try another size or difficulty"));
  }

  private List<Integer> sizes() {
    return presets.stream().map(Preset::size).distinct().sorted().toList();
  }

  private static String nameOf(Hardness level) {
    return level.name().toLowerCase(Locale.ROOT);
  }

  /**
   * Gathers how a genre's puzzles are drawn and shown. It needs at least one source of clues:
   * {@link #clues}, {@link #signs}, {@link #givens} or {@link #regions}.
   *
   * @param <V> a value
   */
  public static final class Builder<V> {
    private final String id;
    private final String title;
    private final Function<Sheet, LogicPuzzle.Builder<Cell, V>> rules;
    private final List<Preset> presets = new ArrayList<>();
    private String instructions = "";
    private SheetMaker.Boards boards = new SheetMaker.Plain();
    private BiFunction<Sheet, Map<Cell, V>, Map<Cell, String>> clues =
        (sheet, solution) -> Map.of();
    private ClueRule<V> clueRule =
        (sheet, at, text, added) -> {
          throw new IllegalArgumentException("this kind of puzzle has no clues");
        };
    private Signs<V> signs = new Signs<>((first, second) -> "");
    private boolean givens;
    private IntFunction<Limits> limits =
        count -> Limits.states(SheetMaker.CANDIDATES * Math.max(count, 1));
    private BiFunction<Sheet, LogicLooks<Cell, V>, LogicLooks<Cell, V>> looks =
        (sheet, usual) -> usual;

    private Builder(String id, String title, Function<Sheet, LogicPuzzle.Builder<Cell, V>> rules) {
      this.id = Objects.requireNonNull(id, "id");
      this.title = Objects.requireNonNull(title, "title");
      this.rules = Objects.requireNonNull(rules, "rules");
    }

    /** Tells the player the rules. The first sentence also stands in the gallery. */
    public Builder<V> instructions(String instructions) {
      this.instructions = Objects.requireNonNull(instructions, "instructions");
      return this;
    }

    /** Says how to draw a board of a size. Without this, a board is a square of dots. */
    public Builder<V> boards(BiFunction<Integer, Dice, Grid<Character>> draw) {
      boards = new SheetMaker.Drawn(Objects.requireNonNull(draw, "draw"));
      return this;
    }

    /**
     * Cuts a square board into a number of {@linkplain Sheet#regions regions} that depends on its
     * size, and reshapes them until there is one solution.
     */
    public Builder<V> regions(IntUnaryOperator count) {
      boards = new SheetMaker.Regions(Objects.requireNonNull(count, "count"));
      return this;
    }

    /**
     * Says which clues there can be. A puzzle keeps only those that it needs.
     *
     * @param places where they may stand, such as {@link Sheet#edges}
     * @param text what a solution makes each of them show
     * @param rule what each of them means
     */
    public Builder<V> clues(
        Function<Sheet, List<Cell>> places, ClueText<V> text, ClueRule<V> rule) {
      Objects.requireNonNull(places, "places");
      Objects.requireNonNull(text, "text");
      clues =
          (sheet, solution) -> {
            Map<Cell, String> texts = new TreeMap<>();
            places
                .apply(sheet)
                .forEach(at -> texts.put(at, text.of(sheet, at, solution).toString()));
            return texts;
          };
      clueRule = Objects.requireNonNull(rule, "rule");
      return this;
    }

    /**
     * Says which sign two neighbours' values give, as in {@code (a, b) -> a < b ? "<" : ">"}, where
     * the first is the left or upper one. An empty text is no sign. A puzzle keeps only those that
     * it needs, and shows each on the edge between its cells, with {@code <} and {@code >} turned
     * to fit.
     */
    public Builder<V> signs(BiFunction<? super V, ? super V, ?> between) {
      signs = new Signs<>(Objects.requireNonNull(between, "between"));
      return this;
    }

    /** Lets a puzzle start with some of its values written in. */
    public Builder<V> givens() {
      givens = true;
      return this;
    }

    /** Bounds the making of puzzles, in place of the usual 20,000 candidates for each. */
    public Builder<V> within(Limits limits) {
      Objects.requireNonNull(limits, "limits");
      this.limits = count -> limits;
      return this;
    }

    /** Changes the usual looks of a sheet. */
    public Builder<V> looks(BiFunction<Sheet, LogicLooks<Cell, V>, LogicLooks<Cell, V>> change) {
      looks = Objects.requireNonNull(change, "change");
      return this;
    }

    /** Offers a size at some levels. Play begins with the first preset. */
    public Builder<V> preset(int size, Hardness first, Hardness... more) {
      presets.add(new Preset(size, first));
      List.of(more).forEach(level -> presets.add(new Preset(size, level)));
      return this;
    }

    /** Returns the genre. */
    public Genre<V> build() {
      return new Genre<>(this);
    }
  }
}
