package io.github.movewright.view;

import io.github.movewright.view.MoveCells.Way;
import io.github.movewright.view.internal.MoveMenu;
import io.github.movewright.view.internal.Picked;
import io.github.movewright.view.internal.PieceIds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds a move from the cells that the player points at, in one scene. */
final class Picker<S, M> {
  private final MoveCells<S, M> cells;
  private final Scene<S> scene;
  private final List<Way<M>> legal;
  private final List<Way<M>> ways;
  private final List<Cursor> picked;

  Picker(MoveCells<S, M> cells, Scene<S> scene) {
    this.cells = cells;
    this.scene = scene;
    legal = cells.ways(scene);
    ways = scene.isReplay() || scene.isComputersTurn() ? List.of() : legal;
    // In a real-time game, what was picked may have gone since.
    picked = cells.through(ways, scene.picked()).isEmpty() ? List.of() : scene.picked();
  }

  /** Returns a screen with marks, with pieces that glide, and with any buttons after its panels. */
  Screen dressed(Screen plain) {
    Picked hand = scene.selection().picked();
    PieceIds ids = scene.history().pieces();
    List<Cursor> held =
        picked.isEmpty() || !cells.inOrder()
            ? List.of()
            : cells.pieceAt(scene.state(), picked.get(0));
    boolean glides =
        cells.inOrder()
            && (ids.hasMoved() || legal.stream().anyMatch(way -> way.cells().size() > 1));
    List<Panel> panels = new ArrayList<>();
    for (Panel panel : plain.panels()) {
      panels.add(
          glides ? new GlidingPieces(ids, picked, held, hand).on(panel, panels.size()) : panel);
    }
    mark(panels, picked, Emphasis.PICKED);
    mark(panels, held, Emphasis.PICKED);
    if (!picked.isEmpty() || hand.showsStarts()) {
      mark(panels, cells.after(ways, picked), Emphasis.TARGET);
    }
    List<Tile> buttons = buttons();
    if (!buttons.isEmpty()) {
      panels.add(
          Panel.of(1, buttons.size(), cell -> buttons.get(cell.y())).withStyle(Panel.Style.LIST));
    }
    return plain.withPanels(panels);
  }

  /** Returns what a click on one of the buttons does. */
  Action<M> button(int row) {
    int index = cells.inOrder() ? row : row - 1;
    return index < 0 ? confirm() : playing(bareMoves().stream().skip(index).limit(1).toList());
  }

  /** Returns what a click at the cursor does, or nothing if it is no part of a move. */
  Optional<Action<M>> click() {
    Cursor at = scene.cursor();
    if (!cells.inOrder()) {
      return toggle(at);
    }
    if (cells.after(ways, picked).contains(at)) {
      return Optional.of(advance(plus(at)));
    }
    if (isLast(at)) {
      List<M> ended = cells.exactly(ways, picked);
      return Optional.of(
          ended.isEmpty() ? picking(picked.subList(0, picked.size() - 1)) : playing(ended));
    }
    if (cells.after(ways, List.of()).contains(at)) {
      return Optional.of(picked.contains(at) ? picking(List.of()) : advance(List.of(at)));
    }
    return picked.isEmpty() ? Optional.empty() : Optional.of(skipTo(at));
  }

  /** Returns what a click does that is no part of any move. */
  Action<M> miss() {
    if (ways.isEmpty()) {
      return scene.isComputersTurn() ? Action.say("It is the computer's turn.") : Action.none();
    }
    return marking().and(Action.say("Choose one of the marked places."));
  }

  /** Returns the action that marks the places which may be chosen next. */
  Action<M> marking() {
    return Action.pick(picked.isEmpty() ? Picked.MISSED : Picked.of(picked));
  }

  /** Returns what dragging from the cursor does, or nothing if no piece can move from there. */
  Optional<Action<M>> drag(double right, double down) {
    List<Cursor> held = isLast(scene.cursor()) ? picked : List.of(scene.cursor());
    return cells.inOrder() && !cells.after(ways, held).isEmpty()
        ? Optional.of(Action.pick(new Picked(held, right, down, false)))
        : Optional.empty();
  }

  /** Returns what letting go of a dragged piece at the cursor does. */
  Action<M> drop() {
    Cursor at = scene.cursor();
    if (picked.isEmpty() || isLast(at)) {
      return picking(picked);
    }
    return cells.after(ways, picked).contains(at) ? advance(plus(at)) : skipTo(at);
  }

  /** Returns the action that plays what is picked. */
  Action<M> confirm() {
    if (picked.isEmpty()) {
      return miss();
    }
    List<M> moves = cells.exactly(ways, picked);
    return moves.isEmpty() ? Action.say("Choose more, from the marked places.") : playing(moves);
  }

  private Optional<Action<M>> toggle(Cursor at) {
    if (picked.contains(at)) {
      return Optional.of(picking(picked.stream().filter(cell -> !cell.equals(at)).toList()));
    }
    if (cells.after(ways, picked).contains(at)) {
      return Optional.of(picking(plus(at)));
    }
    // A cell of another move must not reach the game's own click, which would play it unconfirmed.
    boolean beginsAnother = cells.after(ways, List.of()).contains(at);
    return beginsAnother ? Optional.of(miss()) : Optional.empty();
  }

  private Action<M> advance(List<Cursor> route) {
    List<M> ended = cells.exactly(ways, route);
    if (cells.after(ways, route).isEmpty()) {
      return playing(ended);
    }
    return picking(route)
        .and(Action.say(ended.isEmpty() ? "" : "Go on, or choose this place again to stop here."));
  }

  /** The legs on the way to a route's end may be left out, if only one route ends there. */
  private Action<M> skipTo(Cursor end) {
    List<List<Cursor>> routes =
        cells.through(ways, picked).stream()
            .map(Way::cells)
            .filter(route -> route.get(route.size() - 1).equals(end))
            .distinct()
            .toList();
    if (routes.isEmpty()) {
      return picking(List.of()).and(Action.say("It cannot go there."));
    }
    return routes.size() == 1
        ? advance(routes.get(0))
        : picking(picked).and(Action.say("Several ways lead there. Go step by step."));
  }

  private List<Tile> buttons() {
    List<Tile> buttons = new ArrayList<>();
    if (!cells.inOrder()) {
      Tile play = Tile.empty().withLabel("Play");
      boolean isWhole = !picked.isEmpty() && !cells.exactly(ways, picked).isEmpty();
      buttons.add(
          isWhole
              ? play.withBackground(Colour.BLUE).with(Emphasis.GIVEN)
              : play.with(Emphasis.DIMMED));
    }
    bareMoves()
        .forEach(move -> buttons.add(Tile.empty().withLabel(MoveMenu.nameOf(cells.game(), move))));
    return buttons;
  }

  /** Returns the moves that touch no cell, such as a pass. */
  private List<M> bareMoves() {
    return cells.exactly(ways, List.of());
  }

  private boolean isLast(Cursor at) {
    return !picked.isEmpty() && picked.get(picked.size() - 1).equals(at);
  }

  private List<Cursor> plus(Cursor at) {
    return Stream.concat(picked.stream(), Stream.of(at)).toList();
  }

  private Action<M> picking(List<Cursor> next) {
    return Action.pick(Picked.of(next));
  }

  private Action<M> playing(List<M> moves) {
    return picking(List.of()).and(Action.playOneOf(moves));
  }

  private static void mark(List<Panel> panels, Collection<Cursor> places, Emphasis mark) {
    for (Cursor at : places) {
      if (at.panel() >= panels.size() || !panels.get(at.panel()).tiles().contains(at.cell())) {
        throw new IllegalArgumentException(
            "a move touches the cell "
                + at.cell()
                + " of panel "
                + at.panel()
                + ", which the screen lacks");
      }
      panels.set(at.panel(), panels.get(at.panel()).withMark(at.cell(), mark));
    }
  }
}
