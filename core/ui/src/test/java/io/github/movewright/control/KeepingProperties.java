package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Two windows on one storage, against a plain model of what their player should find. */
class KeepingProperties {
  private static final List<String> SLOTS =
      List.of("#stairs", "#flights?level=1", "#flights?level=2");

  /** A match as the keys that made it, of which so many are not undone. */
  private record Steps(String keys, int done) {
    static final Steps NONE = new Steps("", 0);

    List<String> status() {
      String played = keys.substring(0, done);
      int height = played.chars().filter(Character::isDigit).map(key -> key - '0').sum();
      return List.of(height + "", "notes " + played.replaceAll("[25]", "").length());
    }
  }

  /** A storage that can neither list nor delete. */
  private record Plainest(MemoryStorage texts) implements Storage {
    @Override
    public Optional<String> read(String name) {
      return texts.read(name);
    }

    @Override
    public void write(String name, String text) {
      texts.write(name, text);
    }
  }

  /** A match in the storage. */
  private static final class Shelved {
    Steps steps = Steps.NONE;
    int version;
  }

  /** One game's or level's matches, the earliest first. */
  private static final class Line {
    final List<Shelved> matches = new ArrayList<>();
    int current = -1;

    Shelved addAfter(Shelved before) {
      if (matches.remove(before)) {
        matches.add(before);
      }
      current = matches.size();
      matches.add(new Shelved());
      return matches.get(current);
    }
  }

  private static final class Window {
    private final Storage storage;
    private final List<Line> lines;
    Driver driver;
    int slot;
    Shelved match = new Shelved();
    Steps steps = Steps.NONE;
    int seenVersion;

    Window(Storage storage, List<Line> lines, int slot) {
      this.storage = storage;
      this.lines = lines;
      driver = load(slot);
    }

    Driver load(int at) {
      expectOpened(at);
      return Driver.at(
          SLOTS.get(at),
          storage,
          Playable.of(new Stairs(900).looks()),
          Stairs.pack(901, 902).withPars(List.of(182, 181)));
    }

    void choose(int at) {
      driver.run(Command.GAMES);
      assertThat(driver.item("stairs").underWay()).isEqualTo(isUnderWay(0));
      assertThat(driver.item("Flights").underWay()).isEqualTo(isUnderWay(1) || isUnderWay(2));
      driver.answer(at == 0 ? "stairs" : "Flights");
      if (at > 0) {
        assertThat(driver.item("Level " + at).underWay()).isEqualTo(isUnderWay(at));
        driver.answer("Level " + at);
      }
      expectOpened(at);
    }

    void type(String key) {
      driver.type(key);
      expectChange(new Steps(steps.keys.substring(0, steps.done) + key, steps.done + 1));
    }

    void restart() {
      driver.run(Command.RESTART);
      expectAt(lines.get(slot).addAfter(match));
    }

    void step(int by) {
      // The window learns of the other's matches when it looks at a menu.
      driver.run(Command.GAMES);
      driver.controller.dismiss();
      driver.run(by < 0 ? Command.UNDO : Command.REDO);
      Line line = lines.get(slot);
      int beside = line.matches.indexOf(match) + by;
      if (steps.done + by >= 0 && steps.done + by <= steps.keys.length()) {
        expectChange(new Steps(steps.keys, steps.done + by));
      } else if (beside >= 0 && beside < line.matches.size()) {
        line.current = beside;
        expectAt(line.matches.get(beside));
      }
    }

    void check() {
      driver.pass(10);
      List<String> shown = driver.status();
      assertThat(List.of(shown.get(0).replaceAll(" of.*", ""), shown.get(3)))
          .isEqualTo(steps.status());
      assertThat(driver.controller.address()).isEqualTo(SLOTS.get(slot));
      assertThat(driver.display().warning()).isEmpty();
      assertThat(driver.errors).isEmpty();
    }

    private boolean isUnderWay(int at) {
      Line line = lines.get(at);
      return line.current >= 0 && !line.matches.get(line.current).steps.keys.isEmpty();
    }

    private void expectOpened(int at) {
      slot = at;
      Line line = lines.get(at);
      expectAt(line.current < 0 ? line.addAfter(match) : line.matches.get(line.current));
    }

    private void expectAt(Shelved next) {
      match = next;
      steps = next.steps;
      seenVersion = next.version;
    }

    private void expectChange(Steps next) {
      Line line = lines.get(slot);
      Shelved own = seenVersion == match.version ? match : line.addAfter(match);
      own.steps = next;
      own.version++;
      line.current = line.matches.indexOf(own);
      expectAt(own);
    }
  }

  @Property(seed = "28", tries = 80)
  void nothingThatEitherWindowHasPlayedIsEverLost(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    Storage storage = dice.below(4) == 0 ? new Plainest(new MemoryStorage()) : new MemoryStorage();
    List<Line> lines = List.of(new Line(), new Line(), new Line());
    List<Window> windows = List.of(new Window(storage, lines, 0), new Window(storage, lines, 0));
    for (int turn = 0; turn < 50; turn++) {
      Window window = dice.pick(windows);
      switch (dice.below(13)) {
        case 0 -> window.choose(dice.below(3));
        case 1 -> window.restart();
        case 2, 3, 4 -> window.step(-1);
        case 5 -> window.step(1);
        case 6 -> window.driver.controller.advance(6000);
        case 7 -> {
          // Half of the reloads come without a warning.
          if (dice.below(2) == 0) {
            window.driver.controller.close();
          }
          window.driver = window.load(window.slot);
        }
        default -> window.type(dice.pick(List.of("2", "5", "n")));
      }
      window.check();
    }
    dice.shuffled(windows).forEach(window -> window.driver.controller.close());

    // A fresh window finds every match, by Undo to the very first and Redo to the very last.
    for (int slot = 0; slot < SLOTS.size(); slot++) {
      Window later = new Window(storage, lines, slot);
      for (Command way : List.of(Command.UNDO, Command.REDO)) {
        while (later.driver.controller.isEnabled(way)) {
          later.step(way == Command.UNDO ? -1 : 1);
          later.check();
        }
        List<Shelved> all = lines.get(slot).matches;
        assertThat(later.match).isSameAs(all.get(way == Command.UNDO ? 0 : all.size() - 1));
      }
    }
  }
}
