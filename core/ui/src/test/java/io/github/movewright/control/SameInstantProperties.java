package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Tabs on a storage with no lock, where each sees the other's writes late, as in a browser. */
class SameInstantProperties {
  private static final Playable PACK = Stairs.pack(900, 10, 20).withPars(List.of(180, 2, 4));

  private static final class Tab implements Storage {
    private final MemoryStorage seen = new MemoryStorage();
    private final Deque<Consumer<MemoryStorage>> unsent = new ArrayDeque<>();

    @Override
    public Optional<String> read(String name) {
      return seen.read(name);
    }

    @Override
    public Optional<Set<String>> names() {
      return seen.names();
    }

    @Override
    public void write(String name, String text) {
      seen.write(name, text);
      unsent.add(other -> other.write(name, text));
    }

    @Override
    public void delete(String name) {
      seen.delete(name);
      unsent.add(other -> other.delete(name));
    }

    void send(Tab other, int changes) {
      for (int left = changes; left > 0 && !unsent.isEmpty(); left--) {
        unsent.remove().accept(other.seen);
      }
    }
  }

  private final List<Tab> tabs = new ArrayList<>();

  private void sendAll() {
    tabs.get(0).send(tabs.get(1), Integer.MAX_VALUE);
    tabs.get(1).send(tabs.get(0), Integer.MAX_VALUE);
  }

  private List<Driver> openTwice(String address, Playable game) {
    tabs.clear();
    tabs.addAll(List.of(new Tab(), new Tab()));
    Driver first = Driver.at(address, tabs.get(0), game);
    sendAll();
    return List.of(first, Driver.at(address, tabs.get(1), game));
  }

  private static String movesOf(Driver player) {
    return player.match().history().values().toString().replaceAll("[^25]", "");
  }

  @Property(seed = "28", tries = 20)
  void everyMoveOfEitherTabIsFoundLater(@ForAll long seed) {
    Dice dice = Chance.seeded(seed).dice();
    List<Driver> players = openTwice("#flights?level=1", PACK);
    Set<String> played = new HashSet<>();
    for (int turn = 0; turn < 30; turn++) {
      int who = dice.below(2);
      Driver player = players.get(who);
      switch (dice.below(8)) {
        case 0 -> player.run(Command.RESTART);
        case 1 -> IntStream.range(0, 21).forEach(frame -> player.controller.advance(250));
        case 2, 3 -> tabs.get(who).send(tabs.get(1 - who), dice.below(9));
        default -> player.type(dice.pick(List.of("2", "5")));
      }
      player.pass(10);
      played.add(movesOf(player));
    }
    players.forEach(player -> player.controller.close());
    sendAll();

    Driver later = Driver.at("#flights?level=1", tabs.get(dice.below(2)), PACK);
    Set<String> found = new HashSet<>(Set.of(movesOf(later)));
    // A step in a match that has two versions moves both to the end, so one pass may skip some.
    for (Command way : List.of(Command.REDO, Command.UNDO, Command.REDO)) {
      for (int steps = 0; later.controller.isEnabled(way); steps++) {
        assertThat(steps).isLessThan(2000);
        later.run(way);
        found.add(movesOf(later));
      }
    }
    assertThat(played).allMatch(moves -> found.stream().anyMatch(all -> all.startsWith(moves)));
  }

  @Example
  void bothTabsKeepTheirBests() {
    List<Driver> players = openTwice("", PACK);
    players.get(0).answer("Level 2");
    players.get(1).answer("Level 3");
    players.get(0).type("55");
    players.get(1).type("5555");
    sendAll();
    assertThat(tabs).allMatch(tab -> new Driver(tab, PACK).form().text().equals("2 of 3 solved."));
  }

  @Example
  void bothTabsKeepTheirOwnLevelsUnderOneName() {
    Playable pack = Maze.pack("@\n  *");
    List<Driver> designers = openTwice("#mazes.editor", pack);
    designers.get(0).click("1,0");
    for (Driver designer : designers) {
      designer.run(Command.KEEP);
      designer.answer("Keep");
    }
    sendAll();
    assertThat(new Driver(tabs.get(0), pack).form().items())
        .extracting(Form.Item::label)
        .containsExactly("Level 1", "My level 1", "My level 1'");
  }
}
