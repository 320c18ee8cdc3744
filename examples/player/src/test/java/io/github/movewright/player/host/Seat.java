package io.github.movewright.player.host;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.ExecutorThinker;
import io.github.movewright.control.internal.MemoryStorage;
import io.github.movewright.control.internal.Ports;
import io.github.movewright.control.internal.Session;
import io.github.movewright.control.internal.ShownMatch;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Cursor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A session with the catalogue and real files, which thinks on the test's own thread. */
public final class Seat {
  public final Session session;

  public Seat(Playable game, Settings settings) {
    Ports ports =
        new Ports(
            new ExecutorThinker(Runnable::run),
            cue -> {},
            fault -> {},
            new MemoryStorage(),
            new MatchFiles(),
            () -> 1,
            Set.of());
    session = new Session(List.of(game), Catalogue.playables(), ports);
    session.start(ShownMatch.of(game, settings));
  }

  public static Seat of(String id, Settings settings) {
    return new Seat(Catalogue.find(id).orElseThrow().playable(), settings);
  }

  static Seat ticTacToe(String computer) {
    return of("tic-tac-toe", Settings.empty().with("computer", computer));
  }

  void click(String... cells) {
    Stream.of(cells).forEach(cell -> session.click(new Cursor(0, Cell.parse(cell))));
  }

  void pass(int millis) {
    for (int passed = 0; passed < millis; passed += 10) {
      session.pass(10);
    }
  }

  void use(Command saveOrOpen, Path file) {
    session.run(saveOrOpen);
    session.answer(session.form().orElseThrow().byDefault(), Map.of(Form.NAME, file.toString()));
  }

  Display display() {
    return session.display();
  }
}
