package io.github.movewright.control.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.Match;
import io.github.movewright.view.Cue;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A session whose time and thinking run only when a test lets them. */
final class Driver {
  final Deque<Question<?>> questions = new ArrayDeque<>();
  final List<Cue> heard = new ArrayList<>();
  final List<Throwable> errors = new ArrayList<>();
  final Storage storage;
  final Session session;
  Consumer<Question<?>> answering = Question::answerHere;
  private long seeds;

  Driver(Storage storage, Playable... games) {
    this.storage = storage;
    Oracle thinker =
        question -> {
          assertThat(questions).as("one question at a time").isEmpty();
          questions.add(question);
          return questions::clear;
        };
    Ports ports =
        new Ports(
            thinker,
            heard::add,
            errors::add,
            storage,
            new StoredMatches(storage),
            () -> seeds++,
            Set.of());
    session = new Session(List.of(games), List.of(), ports);
    session.begin();
  }

  Driver(Playable... games) {
    this(new MemoryStorage(), games);
  }

  Driver(Presentation<?, ?> game) {
    this(Playable.of(game));
  }

  Match<?, ?> match() {
    return session.play().orElseThrow().shown.match();
  }

  void click(String... cells) {
    Stream.of(cells).forEach(cell -> session.click(new Cursor(0, Cell.parse(cell))));
  }

  void type(String keys) {
    keys.chars().forEach(key -> session.press(Key.of((char) key)));
  }

  void run(Command... commands) {
    Stream.of(commands).forEach(session::run);
  }

  void pass(int millis) {
    for (int passed = 0; passed < millis; passed += 10) {
      while (!questions.isEmpty()) {
        answering.accept(questions.remove());
      }
      session.pass(10);
    }
  }

  /** Chooses an item or a button by its label, with names and values in turn. */
  void answer(String label, String... values) {
    Map<String, String> given = new HashMap<>();
    for (int index = 0; index < values.length; index += 2) {
      given.put(values[index], values[index + 1]);
    }
    Form.Item item =
        Stream.concat(form().items().stream(), form().buttons().stream())
            .filter(each -> each.label().equals(label))
            .findFirst()
            .orElseThrow();
    session.answer(item, given);
    pass(10);
  }

  Form form() {
    return session.form().orElseThrow();
  }

  Display display() {
    return session.display();
  }

  String message() {
    return display().message();
  }

  List<String> status() {
    return display().screen().status();
  }
}
