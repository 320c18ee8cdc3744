package io.github.movewright.player.host;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Display;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Cursor;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A controller with the catalogue and real files, which thinks on the test's own thread. */
public final class Seat {
  public final Controller controller;

  /** Keeps this seat's play apart from every other's. */
  private static final class Texts implements Storage {
    private final Map<String, String> texts = new HashMap<>();

    @Override
    public Optional<String> read(String name) {
      return Optional.ofNullable(texts.get(name));
    }

    @Override
    public void write(String name, String text) {
      texts.put(name, text);
    }
  }

  public Seat(Playable game, Settings settings) {
    controller =
        DesktopHost.builder(List.of(game), true)
            .thinking(Runnable::run)
            .sound(cue -> {})
            .seeds(() -> 1)
            .storage(new Texts())
            .build();
    controller.start(Play.of(game, settings));
  }

  public static Seat of(String id, Settings settings) {
    return new Seat(Catalogue.find(id).orElseThrow().playable(), settings);
  }

  static Seat ticTacToe(String computer) {
    return of("tic-tac-toe", Settings.empty().with("computer", computer));
  }

  void click(String... cells) {
    Stream.of(cells).forEach(cell -> controller.click(new Cursor(0, Cell.parse(cell))));
  }

  void pass(int millis) {
    for (int passed = 0; passed < millis; passed += 10) {
      controller.advance(10);
    }
  }

  void use(Command saveOrOpen, Path file) {
    controller.run(saveOrOpen);
    controller.answer(
        controller.form().orElseThrow().byDefault(), Map.of(Form.NAME, file.toString()));
    while (controller.isBusy()) {
      controller.advance(0);
    }
  }

  Display display() {
    return controller.display();
  }
}
