package io.github.movewright.player.host;

import io.github.movewright.control.internal.Display;
import io.github.movewright.control.internal.Ports;
import io.github.movewright.control.internal.Session;
import io.github.movewright.control.internal.ShownMatch;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.Match;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Presentation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** A controller whose time and adviser run only when a test lets them. */
final class Seat {
  final Deque<Runnable> thoughts = new ArrayDeque<>();
  final List<Cue> heard = new ArrayList<>();
  final Match<?, ?> match;
  final Session session;

  Seat(Presentation<?, ?> game) {
    ShownMatch<?, ?> playable = ShownMatch.of(game);
    match = playable.match();
    session =
        new Session(
            playable, new Ports(thoughts::add, heard::add, ErrorLog::report, new MatchFiles()));
  }

  static Seat ticTacToe(String computer) {
    return new Seat(
        Catalogue.find("tic-tac-toe")
            .orElseThrow()
            .create(Settings.empty().with("computer", computer)));
  }

  void click(String... cells) {
    Stream.of(cells).forEach(cell -> session.click(new Cursor(0, Cell.parse(cell))));
  }

  void pass(int millis) {
    for (int passed = 0; passed < millis; passed += 10) {
      while (!thoughts.isEmpty()) {
        thoughts.remove().run();
      }
      session.pass(10);
    }
  }

  Display display() {
    return session.display();
  }

  List<String> status() {
    return display().screen().status();
  }
}
