package io.github.movewright.view;

import io.github.movewright.game.Event;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.SecretEvent;
import io.github.movewright.game.Status;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.internal.advice.FairAdviser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a game's controls. Each takes its help as a short phrase, such as "drop the piece"; keys
 * with the same help share a line.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class PresentationBuilder<S, M> {
  final Game<S, M> game;
  final Function<Scene<S>, Screen> looks;
  final List<Function<Event, Optional<Cue>>> cues = new ArrayList<>();
  final Set<Integer> computers = new HashSet<>();
  String title;
  List<String> rules = List.of();
  Controls<S, M> controls;
  Function<? super S, Map<Cell, Tile>> trails = state -> Map.of();
  @Nullable Adviser<S, M> adviser;
  boolean replaysAtEnd;
  @Nullable Supplier<Screen> cover;

  PresentationBuilder(Game<S, M> game, Function<Scene<S>, Screen> looks) {
    this.game = Objects.requireNonNull(game, "game");
    this.looks = Objects.requireNonNull(looks, "looks");
    controls = new Controls<>(game, looks);
    title = game instanceof NotatedGame<S, M> named ? named.id() : game.getClass().getSimpleName();
  }

  /** Names the game for people. The default is its id, or the name of its class. */
  public PresentationBuilder<S, M> title(String title) {
    this.title = Objects.requireNonNull(title, "title");
    return this;
  }

  /** Gives the {@linkplain Screen#withRules rules in words}, for screens that have none. */
  public PresentationBuilder<S, M> rules(String... sentences) {
    rules = List.of(sentences);
    return this;
  }

  /**
   * Says what a key does. In a variant, this replaces what it did in the original.
   *
   * @throws IllegalArgumentException if this builder has given the key a use already
   */
  public PresentationBuilder<S, M> key(Key key, String help, Function<Scene<S>, Action<M>> action) {
    controls.bind(key, help, action);
    return this;
  }

  /**
   * Says what a click on a cell does. It brings a {@link #cursor}, with Enter and Space as the
   * click, unless {@link #key} gives them other uses.
   */
  public PresentationBuilder<S, M> click(String help, Function<Scene<S>, Action<M>> action) {
    controls.bindClick(help, action);
    return cursor();
  }

  /**
   * Says which cells of the first panel a move passes, as in {@code move -> List.of(move.from(),
   * move.to())}. The player then clicks them in order, drags the piece or uses the keys. Legal
   * targets are marked, hints point, and the piece glides, except in a {@link HiddenGame}. Where
   * moves share their cells the player is asked which, and a move with no cells gets a button. A
   * {@link #click} gets the clicks that begin no move: let it {@linkplain Action#play play} the
   * move that was meant, and the player reads why the rules refuse it.
   */
  public PresentationBuilder<S, M> route(String help, Function<? super M, List<Cell>> cells) {
    return route(help, (state, move) -> inFirstPanel(cells.apply(move)));
  }

  /** Says a {@linkplain #route(String, Function) route} that needs the state, or other panels. */
  public PresentationBuilder<S, M> route(
      String help, BiFunction<? super S, ? super M, List<Cursor>> cells) {
    controls.bindCells(help, Objects.requireNonNull(cells, "cells"), true);
    return cursor();
  }

  /**
   * Says which cells make up the piece that covers a cell, where pieces are as large as cars. The
   * player may take it by any of them, and all follow the {@linkplain #route(String, Function)
   * route}.
   */
  public PresentationBuilder<S, M> pieces(BiFunction<? super S, Cell, List<Cell>> cells) {
    controls.bindPieces(Objects.requireNonNull(cells, "cells"));
    return this;
  }

  /**
   * Says which cells of the first panel a move uses, such as cards of a hand. The player picks them
   * in any order and confirms with a button or Enter. All else is as for a {@linkplain
   * #route(String, Function) route}, which this replaces.
   */
  public PresentationBuilder<S, M> pick(String help, Function<? super M, List<Cell>> cells) {
    return pick(help, (state, move) -> inFirstPanel(cells.apply(move)));
  }

  /** Says a {@linkplain #pick(String, Function) pick} that needs the state, or other panels. */
  public PresentationBuilder<S, M> pick(
      String help, BiFunction<? super S, ? super M, List<Cursor>> cells) {
    controls.bindCells(help, Objects.requireNonNull(cells, "cells"), false);
    return cursor();
  }

  /** Says what the second button or a long press does on a cell. Space does it too. */
  public PresentationBuilder<S, M> secondClick(String help, Function<Scene<S>, Action<M>> action) {
    controls.bindSecondClick(help, action);
    return cursor();
  }

  /**
   * Says what dragging does to each further cell of a panel, after either click on the first. The
   * action also gets that first cell. Refusals are silent, and one Undo takes back the stroke.
   */
  public PresentationBuilder<S, M> paint(BiFunction<Scene<S>, Cursor, Action<M>> action) {
    controls.bindPaint(Objects.requireNonNull(action, "action"));
    return cursor();
  }

  /**
   * Says which key a tap or a click anywhere stands for, in a game that is steered. A swipe stands
   * for an arrow: once, or once for each cell that it crosses if that arrow is {@link #repeating}.
   */
  public PresentationBuilder<S, M> tap(Key key) {
    controls.bindTap(Objects.requireNonNull(key, "key"));
    return this;
  }

  /** Shows a cursor, which clicks and the arrows move over all panels. */
  public PresentationBuilder<S, M> cursor() {
    controls.showCursor();
    return this;
  }

  /**
   * Makes keys of a real-time game repeat, soon and quickly, while they are held down. In a window
   * its other keys act once a press; a terminal has only the keyboard's own repeat.
   */
  public PresentationBuilder<S, M> repeating(Key... held) {
    List.of(held).forEach(controls::repeat);
    return this;
  }

  /**
   * Says which tone, if any, an event of a class sets off. A {@link SecretEvent} sounds only if all
   * the people at the screen know it.
   */
  public <E extends Event> PresentationBuilder<S, M> cue(
      Class<E> kind, Function<? super E, Optional<Cue>> cue) {
    cues.add(event -> kind.isInstance(event) ? cue.apply(kind.cast(event)) : Optional.empty());
    return this;
  }

  /**
   * Says which marks a state leaves behind, such as a dot where each player stands. The looks read
   * those of the play so far from {@link Scene#trail}.
   *
   * @throws IllegalStateException in a {@link HiddenGame}, as they would show what is hidden
   */
  public PresentationBuilder<S, M> trails(Function<? super S, Map<Cell, Tile>> marks) {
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
   * <p>By default a puzzle is solved once into a table, if that takes at most 200,000 states, 64 MB
   * and two seconds, and is else searched for up to ten seconds a hint. Any other turn-based game
   * gets alpha-beta if that sees to the end, and else Monte Carlo search, each for up to 200,000
   * states and 0.6 seconds. A real-time game has no adviser.
   */
  public PresentationBuilder<S, M> adviser(Adviser<S, M> adviser) {
    this.adviser = FairAdviser.of(game, Objects.requireNonNull(adviser, "adviser"));
    return this;
  }

  /** Lets the computer play for a player, numbered from 1. Call it again for another. */
  public PresentationBuilder<S, M> computer(int player) {
    computers.add(Status.turnOf(player).turn().orElseThrow());
    return this;
  }

  /** Says what stands for the game on a card, where its board would not tell it from others. */
  public PresentationBuilder<S, M> cover(Supplier<Screen> cover) {
    this.cover = Objects.requireNonNull(cover, "cover");
    return this;
  }

  /** Starts the replay by itself when the game ends. */
  public PresentationBuilder<S, M> replayAtEnd() {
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

  private static List<Cursor> inFirstPanel(List<Cell> cells) {
    return cells.stream().map(cell -> new Cursor(0, cell)).toList();
  }

  PresentationBuilder<S, M> copy() {
    PresentationBuilder<S, M> copy = new PresentationBuilder<>(game, looks);
    copy.controls = controls.copy();
    copy.cues.addAll(cues);
    copy.computers.addAll(computers);
    copy.title = title;
    copy.rules = rules;
    copy.cover = cover;
    copy.trails = trails;
    copy.adviser = adviser;
    copy.replaysAtEnd = replaysAtEnd;
    return copy;
  }
}
