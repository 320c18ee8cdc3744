package io.github.movewright.view;

import io.github.movewright.game.Event;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.SecretEvent;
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
import io.github.movewright.view.internal.advice.FairAdviser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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
  private final Builder<S, M> recipe;
  private final Game<S, M> game;
  private final Function<Scene<S>, Screen> looks;
  private final Controls<S, M> controls;
  private final @Nullable Adviser<S, M> adviser;
  private final Seating seating;

  private Presentation(Builder<S, M> builder) {
    recipe = builder.copy();
    game = builder.game;
    looks = builder.looks.compose(this::seen);
    controls = recipe.controls;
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
  public static <S, M> Builder<S, M> builder(Game<S, M> game, Function<Scene<S>, Screen> looks) {
    return new Builder<>(game, looks);
  }

  /**
   * Starts a variant of this one, with more or other keys, say, or with the computer playing a
   * side.
   */
  public Builder<S, M> toBuilder() {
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
        scene(state, Selection.of(seating.firstPerson()), SceneHistory.NONE, List.of());
    return controls.hasCursor() ? scene.withCursor(CursorMoves.first(looks.apply(scene))) : scene;
  }

  /** Returns the scene after a move or a tick, with its events and trails added. */
  public Scene<S> after(Scene<S> scene, Step.Accepted<S> step) {
    return scene(step.state(), scene.selection(), scene.history(), step.events());
  }

  /** Returns the scene at any moment of a record of this game, starting at its beginning. */
  public MatchTrack<S, M, Scene<S>> track(ReplayList<M> record) {
    return MatchTrack.of(game, record, this::scene, this::after);
  }

  /** Returns what a scene looks like, with the cursor during play and a notice at the end. */
  public Screen screen(Scene<S> scene) {
    Screen plain = looks.apply(scene);
    Screen screen = scene.hint().map(plain::withMarksOf).orElse(plain);
    Status status = scene.status();
    if (status.isOver()) {
      return screen.notice().isEmpty() ? screen.withNotice(seating.notice(status)) : screen;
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

  /** Returns the players for whom the computer does not play, in order. */
  public List<Integer> people() {
    return seating.people();
  }

  /** Returns whether the computer plays for a player, numbered from 1. */
  public boolean isComputer(int player) {
    return seating.computers().contains(player);
  }

  /** Returns whether the replay starts by itself when the game ends. */
  public boolean replaysAtEnd() {
    return recipe.replaysAtEnd;
  }

  private Scene<S> scene(S state, Selection selection, SceneHistory before, List<Event> events) {
    SceneHistory history = before.after(events, recipe.trails.apply(state));
    return new Scene<>(state, () -> game.status(state), seating, selection, history, null);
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

  /**
   * Gathers a game's controls. Each takes its help as a short phrase, such as "drop the piece";
   * keys with the same help share a line.
   *
   * @param <S> a state
   * @param <M> a move
   */
  public static final class Builder<S, M> {
    private final Game<S, M> game;
    private final Function<Scene<S>, Screen> looks;
    private final List<Function<Event, Optional<Cue>>> cues = new ArrayList<>();
    private final Set<Integer> computers = new HashSet<>();
    private String title;
    private Controls<S, M> controls;
    private Function<? super S, Map<Cell, Tile>> trails = state -> Map.of();
    private @Nullable Adviser<S, M> adviser;
    private boolean replaysAtEnd;

    private Builder(Game<S, M> game, Function<Scene<S>, Screen> looks) {
      this.game = Objects.requireNonNull(game, "game");
      this.looks = Objects.requireNonNull(looks, "looks");
      controls = new Controls<>(looks);
      title =
          game instanceof NotatedGame<S, M> named ? named.id() : game.getClass().getSimpleName();
    }

    /** Names the game for people. The default is its id, or the name of its class. */
    public Builder<S, M> title(String title) {
      this.title = Objects.requireNonNull(title, "title");
      return this;
    }

    /**
     * Says what a key does. In a variant, this replaces what it did in the original.
     *
     * @throws IllegalArgumentException if this builder has given the key a use already
     */
    public Builder<S, M> key(Key key, String help, Function<Scene<S>, Action<M>> action) {
      controls.bind(key, help, action);
      return this;
    }

    /**
     * Says what a click on a cell does. It brings a {@link #cursor}, with Enter and Space as the
     * click, unless {@link #key} gives them other uses.
     */
    public Builder<S, M> click(String help, Function<Scene<S>, Action<M>> action) {
      controls.bindClick(help, action);
      return cursor();
    }

    /** Shows a cursor, which clicks and the arrows move over all panels. */
    public Builder<S, M> cursor() {
      controls.showCursor();
      return this;
    }

    /**
     * Makes keys of a real-time game repeat, soon and quickly, while they are held down. In a
     * window its other keys act once a press; a terminal has only the keyboard's own repeat.
     */
    public Builder<S, M> repeating(Key... held) {
      List.of(held).forEach(controls::repeat);
      return this;
    }

    /**
     * Says which tone, if any, an event of a class sets off. A {@link SecretEvent} sounds only if
     * all the people at the screen know it.
     */
    public <E extends Event> Builder<S, M> cue(
        Class<E> kind, Function<? super E, Optional<Cue>> cue) {
      cues.add(event -> kind.isInstance(event) ? cue.apply(kind.cast(event)) : Optional.empty());
      return this;
    }

    /**
     * Says which marks a state leaves behind, such as a dot where each player stands. The looks
     * read those of the play so far from {@link Scene#trail}.
     *
     * @throws IllegalStateException in a {@link HiddenGame}, as they would show what is hidden
     */
    public Builder<S, M> trails(Function<? super S, Map<Cell, Tile>> marks) {
      if (game instanceof HiddenGame) {
        throw new IllegalStateException(
            "trails come from whole states, so a hidden game keeps its marks in its views");
      }
      trails = Objects.requireNonNull(marks, "marks");
      return this;
    }

    /**
     * Says who gives hints and plays for the computer. In a game of chance or with hidden parts, it
     * is shown a state in which all that the mover cannot know is drawn anew.
     *
     * <p>By default a puzzle is solved once into a table, if that takes at most 200,000 states, 64
     * MB and two seconds, and is else searched for up to ten seconds a hint. Any other turn-based
     * game gets alpha-beta if that sees to the end, and else Monte Carlo search, each for up to
     * 200,000 states and 0.6 seconds. A real-time game has no adviser.
     */
    public Builder<S, M> adviser(Adviser<S, M> adviser) {
      this.adviser = FairAdviser.of(game, Objects.requireNonNull(adviser, "adviser"));
      return this;
    }

    /** Lets the computer play for a player, numbered from 1. Call it again for another. */
    public Builder<S, M> computer(int player) {
      computers.add(Status.turnOf(player).turn().orElseThrow());
      return this;
    }

    /** Starts the replay by itself when the game ends. */
    public Builder<S, M> replayAtEnd() {
      replaysAtEnd = true;
      return this;
    }

    /**
     * Returns the game with these looks and controls.
     *
     * @throws IllegalArgumentException if the computer is to play a real-time game with no adviser
     */
    public Presentation<S, M> build() {
      return new Presentation<>(this);
    }

    private Builder<S, M> copy() {
      Builder<S, M> copy = new Builder<>(game, looks);
      copy.controls = controls.copy();
      copy.cues.addAll(cues);
      copy.computers.addAll(computers);
      copy.title = title;
      copy.trails = trails;
      copy.adviser = adviser;
      copy.replaysAtEnd = replaysAtEnd;
      return copy;
    }
  }
}
