package io.github.movewright.puzzles.river;

import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Mooring;
import io.github.movewright.river.River;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.stream.Stream;

/** Someone at the controls of a river, who finds things by what they are called. */
final class Hands<T> {
  final Presentation<Mooring<T>, BoatMove<T>> shown;
  Scene<Mooring<T>> scene;
  String message = "";

  Hands(River<T> river) {
    shown = Rivers.presentation(river);
    scene = shown.scene(shown.game().start());
  }

  Screen screen() {
    return shown.screen(scene);
  }

  /** Returns the cells whose names hold some words, in reading order. */
  List<Cell> cells(String words) {
    Grid<Tile> tiles = screen().panels().get(0).tiles();
    return tiles
        .cells()
        .filter(
            cell -> !tiles.get(cell).label().isEmpty() && tiles.get(cell).label().contains(words))
        .toList();
  }

  List<String> names(String words) {
    Grid<Tile> tiles = screen().panels().get(0).tiles();
    return cells(words).stream().map(cell -> tiles.get(cell).label().split(",", -1)[0]).toList();
  }

  Hands<T> pointAt(Cell cell) {
    scene = scene.withCursor(new Cursor(0, cell));
    return this;
  }

  Hands<T> click(Cell cell) {
    return act(shown.click(pointAt(cell).scene));
  }

  Hands<T> click(String... names) {
    Stream.of(names).forEach(name -> click(cells(name).get(0)));
    return this;
  }

  Hands<T> press(Key key) {
    return act(shown.press(scene, key));
  }

  Hands<T> act(Action<BoatMove<T>> action) {
    message = action.message();
    scene = scene.with(action);
    action
        .move()
        .ifPresent(
            move ->
                scene =
                    shown.after(
                        scene, (Step.Accepted<Mooring<T>>) shown.game().play(scene.state(), move)));
    return this;
  }

  Advice<BoatMove<T>> hint() {
    return shown.adviser().orElseThrow().advise(scene.state()).orElseThrow();
  }

  String followHints() {
    while (!scene.status().isOver()) {
      act(Action.play(hint().move()));
    }
    return status();
  }

  String status() {
    return screen().scores().toString();
  }
}
