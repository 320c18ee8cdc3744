package io.github.movewright.control;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Key;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A controller whose time and thinking run only when a test lets them. */
final class Driver {
  final Deque<Runnable> questions = new ArrayDeque<>();
  final List<Cue> heard = new ArrayList<>();
  final List<Throwable> errors = new ArrayList<>();
  final List<String> links = new ArrayList<>();
  final Storage storage;
  final Controller controller;

  Driver(Storage storage, UnaryOperator<ControllerBuilder> more, Playable... games) {
    this.storage = storage;
    ControllerBuilder builder =
        Controller.builder(games)
            .thinking(questions::add)
            .sound(heard::add)
            .onError(errors::add)
            .links(links::add)
            .storage(storage)
            .with(Command.MOTION, Command.EXIT);
    controller = more.apply(builder).build();
    finishLoading();
  }

  Driver(Storage storage, Playable... games) {
    this(storage, builder -> builder, games);
  }

  Driver(Playable... games) {
    this(new MemoryStorage(), games);
  }

  Driver(Presentation<?, ?> game) {
    this(Playable.of(game));
  }

  /** Returns one that begins at an address, as a page does. */
  static Driver at(String fragment, Storage storage, Playable... games) {
    Driver page = new Driver(storage, builder -> builder.startAt(fragment), games);
    page.pass(10);
    return page;
  }

  Match<?, ?> match() {
    return controller.play().orElseThrow().match();
  }

  void click(String... cells) {
    Stream.of(cells).forEach(cell -> controller.click(new Cursor(0, Cell.parse(cell))));
  }

  /** Presses on the first cell, moves over the others, and lets go on the last. */
  void drag(Pointer.Kind press, String... cells) {
    point(press, cells[0]);
    Stream.of(cells).skip(1).forEach(cell -> point(Pointer.Kind.MOVE, cell));
    point(Pointer.Kind.UP, cells[cells.length - 1]);
  }

  void point(Pointer.Kind kind, String cell) {
    controller.point(Pointer.on(kind, new Cursor(0, Cell.parse(cell))));
  }

  /** Returns the cells of the first panel that have a mark, in reading order. */
  List<String> marked(Emphasis mark) {
    Grid<Tile> tiles = display().screen().panels().get(0).tiles();
    return tiles.cells().filter(cell -> tiles.get(cell).has(mark)).map(Cell::toString).toList();
  }

  void type(String keys) {
    keys.chars().forEach(key -> controller.press(Key.of((char) key)));
  }

  void run(Command... commands) {
    for (Command command : commands) {
      controller.run(command);
      finishLoading();
    }
  }

  void pass(int millis) {
    for (int passed = 0; passed < millis; passed += 10) {
      while (!questions.isEmpty()) {
        questions.remove().run();
      }
      controller.advance(10);
      finishLoading();
    }
  }

  /** Chooses an item or a button by its label, with names and values in turn. */
  void answer(String label, String... values) {
    Map<String, String> given = new HashMap<>();
    for (int index = 0; index < values.length; index += 2) {
      given.put(values[index], values[index + 1]);
    }
    controller.answer(item(label), given);
    pass(10);
  }

  Form.Item item(String label) {
    return Stream.concat(form().items().stream(), form().buttons().stream())
        .filter(each -> each.label().equals(label))
        .findFirst()
        .orElseThrow();
  }

  Form form() {
    return controller.form().orElseThrow();
  }

  Display display() {
    return controller.display();
  }

  String message() {
    return display().message();
  }

  List<String> status() {
    return display().screen().status();
  }

  // On a busy machine even a short match may take more than one slice.
  private void finishLoading() {
    while (display().progress().isPresent()) {
      controller.advance(0);
    }
  }
}
