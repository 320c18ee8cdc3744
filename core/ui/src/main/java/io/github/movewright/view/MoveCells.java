package io.github.movewright.view;

import io.github.movewright.game.Game;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.internal.MoveMenu;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Which cells a game's moves touch.
 *
 * @param inOrder whether they are a route, or else may be picked in any order
 * @param piece gives all the cells of the piece that covers a cell
 */
record MoveCells<S, M>(
    Game<S, M> game,
    BiFunction<? super S, ? super M, List<Cursor>> cells,
    boolean inOrder,
    BiFunction<? super S, Cell, List<Cell>> piece) {

  /** A legal move, and one way to point at it. */
  record Way<M>(M move, List<Cursor> cells) {}

  /** Returns every way to point at every legal move. */
  List<Way<M>> ways(Scene<S> scene) {
    List<Way<M>> ways = new ArrayList<>();
    for (M move : scene.status().isOver() ? List.<M>of() : MoveMenu.moves(game, scene)) {
      waysOf(scene.state(), move).forEach(way -> ways.add(new Way<>(move, way)));
    }
    return ways;
  }

  /** Returns a move's cells, and for a large piece the same route from each of its other cells. */
  List<List<Cursor>> waysOf(S state, M move) {
    List<Cursor> own = List.copyOf(cells.apply(state, move));
    if (!inOrder || own.isEmpty()) {
      return List.of(own);
    }
    Cell first = own.get(0).cell();
    return pieceAt(state, own.get(0)).stream()
        .map(part -> shifted(own, part.cell().x() - first.x(), part.cell().y() - first.y()))
        .toList();
  }

  /** Returns the cells of the piece that covers a cell, beginning with that one. */
  List<Cursor> pieceAt(S state, Cursor at) {
    Stream<Cursor> others =
        piece.apply(state, at.cell()).stream().map(cell -> new Cursor(at.panel(), cell));
    return Stream.concat(Stream.of(at), others).distinct().toList();
  }

  /** Returns the ways that begin with some cells, or that hold them if order does not count. */
  List<Way<M>> through(List<Way<M>> ways, List<Cursor> picked) {
    return ways.stream()
        .filter(
            way ->
                inOrder
                    ? way.cells().size() >= picked.size()
                        && way.cells().subList(0, picked.size()).equals(picked)
                    : way.cells().containsAll(picked))
        .toList();
  }

  /** Returns the moves that touch just these cells. */
  List<M> exactly(List<Way<M>> ways, List<Cursor> picked) {
    return through(ways, picked).stream()
        .filter(
            way -> inOrder ? way.cells().size() == picked.size() : picked.containsAll(way.cells()))
        .map(Way::move)
        .distinct()
        .toList();
  }

  /** Returns the cells that may be picked after some. */
  Set<Cursor> after(List<Way<M>> ways, List<Cursor> picked) {
    Set<Cursor> next = new HashSet<>();
    for (Way<M> way : through(ways, picked)) {
      Stream<Cursor> all = way.cells().stream();
      (inOrder ? all.skip(picked.size()).limit(1) : all.filter(cell -> !picked.contains(cell)))
          .forEach(next::add);
    }
    return next;
  }

  private static List<Cursor> shifted(List<Cursor> route, int right, int down) {
    return route.stream().map(at -> new Cursor(at.panel(), at.cell().plus(right, down))).toList();
  }
}
