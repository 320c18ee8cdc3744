package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Presentation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A race for treasure in a maze, in real time. The moves are the human's steps; bots and acting
 * elements have their turns in the ticks.
 *
 * <pre>{@code
 * Hunt hunt = Hunt.from(Settings.empty().with("seed", 7));
 * HuntState state = hunt.play(hunt.start(), Direction.RIGHT).orElseThrow();
 * state = hunt.tick(state).state();
 * System.out.println(hunt.view(state, 1).memory().size());
 * }</pre>
 *
 * <p>The game is lost when the human dies. Otherwise it ends with the last treasure, and is won by
 * the highest score, or drawn if that is shared. {@link HuntKit} adds kinds and strategies.
 *
 * <p>Bots take their turns in the order of their numbers. A player looks round at its start and
 * after each step. States share structure: a step copies neither the field nor anyone's memory.
 */
public final class Hunt
    implements RealTimeGame<HuntState, Direction>, NotatedGame<HuntState, Direction> {
  static final String ID = "hunt";
  static final String FIELD = "field";

  private static final String KINDS = "kinds";
  private static final List<Direction> DIRECTIONS = List.of(Direction.values());

  final HuntRules rules;
  private final HuntControls controls;
  private final Settings settings;
  private final HuntState start;

  Hunt(Settings given, HuntKit kit) {
    List<String> known = new ArrayList<>(defaults().asMap().keySet());
    known.addAll(List.of(FIELD, KINDS));
    Settings all = given.requireOnly(known.toArray(String[]::new)).orElse(defaults());
    // Without its kinds, a saved game would fail on some glyph or, worse, play differently.
    List<ElementKind> kinds = all.has(KINDS) ? kit.kindsNamed(all.text(KINDS)) : kit.kinds;
    rules = new HuntRules(all, kit);
    controls = new HuntControls(all);
    Grid<Optional<ElementKind>> plan = StartState.plan(all, kinds);
    start = StartState.state(plan, rules, all.number(HuntOption.SEED.key));
    Settings saved = Settings.empty().with(FIELD, FieldText.write(plan));
    for (HuntOption option : HuntOption.values()) {
      saved =
          option.use == HuntOption.Use.PLAY ? saved.with(option.key, all.text(option.key)) : saved;
    }
    String names = String.join(", ", kinds.stream().map(ElementKind::toString).toList());
    settings = kinds.isEmpty() ? saved : saved.with(KINDS, names);
  }

  boolean hasOwnKinds() {
    return settings.has(KINDS);
  }

  /**
   * Makes a hunt of the {@linkplain HuntKit#standard standard} kinds and strategies. Besides those
   * that have {@link #defaults}, there is the setting {@code field}: rows of glyphs, either of
   * walls alone or of the whole start. The manual's page on the hunt explains the main settings.
   * These tune the rest:
   *
   * <ul>
   *   <li>{@code player-gap} and {@code treasure-gap}: how far apart they start, 0 to 1,000
   *   <li>{@code placer-limit}: the states that a search for a start may look at, up to 100,000,000
   *   <li>{@code search-cap}: the cells that a bot's search may visit, 1 to 100,000
   *   <li>{@code wall-size}, {@code treasure-size} and {@code player-size}: fractions from 0 to 1
   *   <li>{@code name}: the human's, of up to 100 characters
   *   <li>{@code log-lines}: 0 to 100
   *   <li>{@code cue-hertz}, {@code cue-step} and {@code cue-millis}: the pitch of the tone when a
   *       step finds no room, its rise for each element in the way, and its length
   * </ul>
   *
   * @throws IllegalArgumentException if a setting is unknown or malformed, or no start can be
   *     found; the message names the cause
   */
  public static Hunt from(Settings settings) {
    return HuntKit.standard().create(settings);
  }

  /** Returns every setting that has a default, with that default. */
  public static Settings defaults() {
    Settings defaults = Settings.empty();
    for (HuntOption option : HuntOption.values()) {
      defaults = defaults.with(option.key, option.byDefault);
    }
    return defaults;
  }

  /**
   * Returns this hunt with its looks and controls. Its hints know the whole maze, and lead along
   * the shortest way to a treasure that passes no living evil bot.
   */
  public Presentation<HuntState, Direction> presentation() {
    return controls.presentationOf(this);
  }

  /**
   * Returns what a player sees and remembers.
   *
   * @throws java.util.NoSuchElementException if no player has that number
   */
  public PlayerView view(HuntState state, int player) {
    return new PlayerView(
        rules,
        state.field(),
        state.player(player),
        Objects.requireNonNull(state.memories.get(player)));
  }

  /**
   * Changes a state as a rule would, to set up a test or to build a game on this one. It is no
   * move, so a match does not record it.
   */
  public Step.Accepted<HuntState> edit(HuntState state, Consumer<? super Stage> change) {
    Stage stage = new Stage(rules, state, state.ticks());
    change.accept(stage);
    return stage.finish();
  }

  @Override
  public HuntState start() {
    return start;
  }

  /** Returns all four directions until the game is over: a step that fails is still a move. */
  @Override
  public List<Direction> moves(HuntState state) {
    return state.field().isFinal() ? List.of() : DIRECTIONS;
  }

  @Override
  public Step<HuntState> play(HuntState state, Direction move) {
    if (state.field().isFinal()) {
      return Step.refused("the hunt is over");
    }
    HuntPlayer human = state.human();
    return edit(state, stage -> stage.send(human, human.cell().step(move)));
  }

  @Override
  public Step.Accepted<HuntState> tick(HuntState state) {
    return state.field().isFinal() ? Step.to(state) : TurnScheduler.tick(rules, state);
  }

  @Override
  public int ticksPerSecond() {
    return rules.tickRate;
  }

  @Override
  public Status status(HuntState state) {
    if (!state.field().isFinal()) {
      return Status.playing();
    }
    if (!state.human().isAlive()) {
      return Status.lost();
    }
    List<HuntPlayer> leaders = state.leaders();
    return leaders.size() == 1 ? Status.wonBy(leaders.get(0).number()) : Status.drawn();
  }

  @Override
  public String id() {
    return ID;
  }

  /**
   * Returns the settings of play, with the whole start as the setting {@code field}, and the names
   * of any kinds of your own as {@code kinds}. Those of the log and the cue are left out.
   */
  @Override
  public Settings settings() {
    return settings;
  }

  /** Returns {@code up}, {@code right}, {@code down} or {@code left}. */
  @Override
  public String format(Direction move) {
    return move.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Direction parse(String text) {
    for (Direction direction : DIRECTIONS) {
      if (direction.name().equalsIgnoreCase(text.strip())) {
        return direction;
      }
    }
    throw new IllegalArgumentException(
        "expected up, right, down or left, but got \"" + text + "\"");
  }
}
