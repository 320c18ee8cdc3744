package io.github.movewright.view;

import io.github.movewright.game.Event;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.MatchTrack;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.view.internal.CursorMoves;
import io.github.movewright.view.internal.KeyHelp;
import io.github.movewright.view.internal.MoveMenu;
import io.github.movewright.view.internal.SceneHistory;
import io.github.movewright.view.internal.Seating;
import io.github.movewright.view.internal.Selection;
import io.github.movewright.view.internal.advice.DefaultAdviser;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game with its looks and controls, which is all that a front end needs. Immutable.
 *
 * <pre>{@code
 * Function<Scene<Grid<String>>, Screen> looks =
 *     scene -> Screen.of(Panel.of(3, 3, cell -> Tile.of(scene.state().get(cell))));
 * Presentation<Grid<String>, Cell> shown =
 *     Presentation.builder(game, looks)
 *         .click("place a mark", scene -> Action.play(scene.cell()))
 *         .build();
 * }</pre>
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class Presentation<S, M> {
  private final PresentationBuilder<S, M> recipe;
  private final Game<S, M> game;
  private final Function<Scene<S>, Screen> looks;
  private final Controls<S, M> controls;
  private final @Nullable Adviser<S, M> adviser;
  private final Seating seating;
  private @Nullable Boolean rolls;

  Presentation(PresentationBuilder<S, M> builder) {
    recipe = builder.copy();
    game = builder.game;
    controls = recipe.controls;
    looks = scene -> withRules(controls.screen(seen(scene)));
    boolean needsOwn = builder.adviser != null || game instanceof RealTimeGame;
    adviser = needsOwn ? builder.adviser : new DefaultAdviser<>(game);
    if (adviser == null && !builder.computers.isEmpty()) {
      throw new IllegalArgumentException("the computer needs an adviser to play a real-time game");
    }
    seating = new Seating(game, builder.computers);
  }

  /** Returns any game with the plainest looks: its state in words, and a menu of its moves. */
  public static <S, M> Presentation<S, M> of(Game<S, M> game) {
    return MoveMenu.of(game);
  }

  /** Starts from a game and its looks, a pure function that is asked after every change. */
  public static <S, M> PresentationBuilder<S, M> builder(
      Game<S, M> game, Function<Scene<S>, Screen> looks) {
    return new PresentationBuilder<>(game, looks);
  }

  /** Starts from a game whose looks are one board, with a tile for each state and cell. */
  public static <S, M> PresentationBuilder<S, M> builder(
      Game<S, M> game, int width, int height, BiFunction<? super S, Cell, Tile> tile) {
    return builder(
        game,
        scene -> {
          Screen board =
              Screen.of(Panel.of(width, height, cell -> tile.apply(scene.state(), cell)));
          return scene.status().isOver() || scene.players() == 1 ? board : withTurn(board, scene);
        });
  }

  /**
   * Starts a variant of this one, with more or other keys, say, or with the computer playing a
   * side.
   */
  public PresentationBuilder<S, M> toBuilder() {
    return recipe.copy();
  }

  /** Returns the game. */
  public Game<S, M> game() {
    return game;
  }

  /** Returns the game's name for people. */
  public String title() {
    return recipe.title;
  }

  /** Returns the scene of a state with no past and nothing chosen, for the first person. */
  public Scene<S> scene(S state) {
    Scene<S> scene =
        scene(state, Selection.of(seating.firstPerson()), SceneHistory.NONE, List.of(), List.of());
    return controls.hasCursor() ? scene.withCursor(CursorMoves.first(looks.apply(scene))) : scene;
  }

  /** Returns the scene after a move or a tick, with its events and trails added. */
  public Scene<S> after(Scene<S> scene, Step.Accepted<S> step) {
    return after(scene, Optional.empty(), step);
  }

  /** Returns the scene at any moment of a record of this game, starting at its beginning. */
  public MatchTrack<S, M, Scene<S>> track(ReplayList<M> record) {
    return MatchTrack.of(
        game, record, this::scene, (scene, move, step) -> after(scene, move, step));
  }

  /**
   * Returns what a scene looks like, with the cursor during play and a notice at the end. Where the
   * computer plays, a screen with no status of its own says whose turn it is.
   */
  public Screen screen(Scene<S> scene) {
    Screen plain = looks.apply(scene);
    Screen screen = scene.hint().map(plain::withMarksOf).orElse(plain);
    Status status = scene.status();
    if (status.isOver()) {
      return screen.notice().isEmpty() ? screen.withNotice(seating.notice(status)) : screen;
    }
    if (screen.status().isEmpty() && !seating.computers().isEmpty() && players() > 1) {
      screen = withTurn(screen, scene);
    }
    return controls.hasCursor() && !scene.isReplay()
        ? screen.withCursor(CursorMoves.keptOn(screen, scene.cursor()))
        : screen;
  }

  /** Returns what a key asks for. */
  public Action<M> press(Scene<S> scene, Key key) {
    return controls.press(seen(scene), key);
  }

  /** Returns what a click asks for, in a scene whose cursor is on the clicked cell. */
  public Action<M> click(Scene<S> scene) {
    return controls.click(seen(scene));
  }

  /** Returns what the second button or a long press asks for at the cursor, if it has a use. */
  public Optional<Action<M>> secondClick(Scene<S> scene) {
    return controls.secondClick(seen(scene));
  }

  /** Returns whether dragging {@linkplain PresentationBuilder#paint paints}. */
  public boolean paints() {
    return controls.paints();
  }

  /** Returns what a stroke that began at another cell asks for at the cursor. */
  public Action<M> paint(Scene<S> scene, Cursor first) {
    return controls.paint(seen(scene), first).orElseGet(Action::none);
  }

  /** Returns what carries the piece at the cursor so many cells, if one can move from there. */
  public Optional<Action<M>> drag(Scene<S> scene, double right, double down) {
    return controls.picker(seen(scene)).flatMap(picker -> picker.drag(right, down));
  }

  /** Returns what letting go of a dragged piece at the cursor asks for. */
  public Action<M> drop(Scene<S> scene) {
    return controls.picker(seen(scene)).map(Picker::drop).orElseGet(Action::none);
  }

  /** Returns the key that a {@linkplain PresentationBuilder#tap tap} stands for, if any. */
  public Optional<Key> tap() {
    return controls.tap();
  }

  /** Returns the cells of a move's route or pick, or none if the game has neither. */
  public List<Cursor> cellsOf(Scene<S> scene, M move) {
    return controls.cellsOf(seen(scene).state(), move);
  }

  /** Returns the keys that do something, in the order of the help. */
  public List<Key> keys() {
    return List.copyOf(helpByKey().keySet());
  }

  /** Returns what each key does, in the order of the help, as for a pad of buttons on a phone. */
  public Map<Key, String> helpByKey() {
    return controls.helpByKey();
  }

  /** Returns the help in order, from names of keys, such as {@code 1-9}, to what they do. */
  public Map<String, String> keyHelp() {
    return KeyHelp.of(helpByKey());
  }

  /** Returns whether a key acts again and again while it is held down. */
  public boolean repeats(Key key) {
    return controls.repeats(key);
  }

  /** Returns the tones that an event sets off. */
  public List<Cue> cues(Event event) {
    return recipe.cues.stream().flatMap(cue -> cue.apply(event).stream()).toList();
  }

  /** Returns who gives hints and plays for the computer, unless nobody does. */
  public Optional<Adviser<S, M>> adviser() {
    return Optional.ofNullable(adviser);
  }

  /** Returns how many play: {@link Game#players}, asked once, or the highest computer player. */
  public int players() {
    return seating.players();
  }

  /** Returns whether dice are rolled during play: {@link GuardedGame#rolls}, asked once. */
  public boolean rolls() {
    if (rolls == null) {
      rolls = new GuardedGame<>(game()).rolls();
    }
    return rolls;
  }

  /** Returns the players for whom the computer does not play, in order. */
  public List<Integer> people() {
    return seating.people();
  }

  /** Returns whether the computer plays for a player, numbered from 1. */
  public boolean isComputer(int player) {
    return seating.computers().contains(player);
  }

  /** Returns what stands for the game on a card, if that is not its board. */
  public Optional<Screen> cover() {
    return Optional.ofNullable(recipe.cover).map(Supplier::get);
  }

  /** Returns whether the replay starts by itself when the game ends. */
  public boolean replaysAtEnd() {
    return recipe.replaysAtEnd;
  }

  private Scene<S> after(Scene<S> scene, Optional<M> move, Step.Accepted<S> step) {
    List<List<Cursor>> routes =
        move.isEmpty() ? List.of() : controls.routesOf(scene.state(), move.get());
    return scene(step.state(), scene.selection(), scene.history(), step.events(), routes);
  }

  private Scene<S> scene(
      S state,
      Selection selection,
      SceneHistory before,
      List<Event> events,
      List<List<Cursor>> routes) {
    SceneHistory history = before.after(events, recipe.trails.apply(state), routes);
    return new Scene<>(state, () -> game.status(state), seating, selection, history, null);
  }

  private static Screen withTurn(Screen screen, Scene<?> scene) {
    String name = scene.playerName(scene.status().turn().orElseThrow());
    return screen.withStatus(name.equals("You") ? "Your move" : name + " to move");
  }

  private Screen withRules(Screen screen) {
    return screen.rules().isEmpty()
        ? screen.withRules(recipe.rules.toArray(new String[0]))
        : screen;
  }

  /** Returns a scene as the game's looks and controls may know it. */
  private Scene<S> seen(Scene<S> scene) {
    if (game instanceof HiddenGame<S, M> hidden) {
      S whole = scene.state();
      return scene.withState(
          RuleException.call("view", () -> whole, () -> hidden.view(whole, scene.viewer())));
    }
    return scene;
  }
}
