package io.github.movewright.puzzles.hunt;

import static io.github.movewright.puzzles.hunt.Hunts.hunt;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.laws.Laws;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class HuntProperties {
  @Property(seed = "1", tries = 40)
  void playsAsThePlainRulesDo(
      @ForAll long seed, @ForAll boolean crowded, @ForAll @IntRange(min = 1, max = 150) int cap) {
    Hunt hunt =
        crowded
            ? hunt(
                "seed",
                seed,
                "width",
                9,
                "height",
                7,
                "bots",
                11,
                "share-lines",
                true,
                "player-gap",
                0,
                "treasure-gap",
                0,
                "treasures",
                4,
                "health",
                60,
                "search-cap",
                cap)
            : hunt("seed", seed, "search-cap", cap * cap);
    PlainHunt plain =
        new PlainHunt(
            hunt.settings().text("field"), seed, crowded ? 60 : 100, crowded ? cap : cap * cap);
    Dice dice = Chance.seeded(seed + 1).dice();
    HuntState state = hunt.start();
    for (int round = 0; round < 100 && !plain.isOver(); round++) {
      if (dice.below(3) == 0) {
        Direction move = dice.pick(hunt.moves(state));
        state = hunt.play(state, move).orElseThrow();
        plain.step(plain.players.get(0), move);
      } else {
        state = hunt.tick(state).state();
        plain.tick();
      }
      for (HuntPlayer player : state.players()) {
        PlainHunt.Walker twin = plain.players.get(player.number() - 1);
        assertThat(List.of(player.cell(), player.health(), player.score()))
            .isEqualTo(List.of(twin.cell, twin.health, twin.score));
        assertThat(hunt.view(state, player.number()).memory().cells())
            .isEqualTo(List.copyOf(twin.memory.keySet()));
      }
      assertThat(hunt.status(state).isOver()).isEqualTo(plain.isOver());
    }
  }

  @Property(seed = "2", tries = 4)
  void keepsTheLaws(@ForAll long seed, @ForAll boolean lineOfSight) {
    laws(hunt("seed", seed, "line-of-sight", lineOfSight), 7).checkRandomPlay(seed, 3, 100);
  }

  @Property(seed = "3", tries = 25)
  void keepsTheLawsInCrowds(@ForAll List<Integer> choices) {
    laws(Hunts.on("ebebe#$/b@e.b.$", "player-size", "1/2", "health", 30), 2).check(choices);
  }

  @Property(seed = "4", tries = 60)
  void botIgnoresWhereUnseenTreasureLies(@ForAll long seed, @ForAll @IntRange(max = 6) int turns) {
    Hunt hunt = hunt("seed", seed, "width", 31, "treasures", 12);
    HuntState state = Hunts.after(hunt, hunt.start(), 2 * turns + 1);
    PlayerView bot = hunt.view(state, 2);
    List<Cell> unseen =
        cells(state.field()).stream()
            .filter(cell -> cell.distanceTo(bot.self().cell()) > 5)
            .toList();
    List<Cell> free =
        Chance.seeded(seed)
            .dice()
            .shuffled(unseen.stream().filter(cell -> state.field().at(cell).isEmpty()).toList());
    List<Element> hidden =
        unseen.stream()
            .filter(cell -> bot.memory().at(cell).isEmpty())
            .flatMap(cell -> state.field().at(cell).stream())
            .filter(element -> element.kind().equals(ElementKind.TREASURE))
            .toList();
    HuntState moved =
        hunt.edit(
                state,
                stage -> {
                  hidden.forEach(stage::remove);
                  free.subList(0, hidden.size())
                      .forEach(cell -> stage.add(ElementKind.TREASURE, cell));
                })
            .state();

    assertThat(moved).isNotEqualTo(state);
    assertThat(hunt.view(moved, 2).seen()).isEqualTo(bot.seen());
    assertThat(hunt.tick(moved).state().player(2)).isEqualTo(hunt.tick(state).state().player(2));
  }

  @Property(seed = "5", tries = 100)
  void findsWhatScanningAllFinds(
      @ForAll @IntRange(min = -5, max = 25) int x,
      @ForAll @IntRange(min = -5, max = 15) int y,
      @ForAll @IntRange(max = 40) int halves) {
    HuntField field = hunt().start().field();
    List<Element> near =
        cells(field).stream()
            .filter(
                c -> 4 * ((c.x() - x) * (c.x() - x) + (c.y() - y) * (c.y() - y)) <= halves * halves)
            .flatMap(cell -> field.at(cell).stream())
            .toList();

    assertThat(field.within(new Cell(x, y), halves / 2.0)).isEqualTo(near);
  }

  @Property(seed = "6", tries = 200)
  void trieActsAsSortedMap(
      @ForAll List<@LongRange(min = -9, max = 9) Long> toggled, @ForAll long scale) {
    Map<Long, Long> plain = new TreeMap<>(Long::compareUnsigned);
    PatriciaTrie<Long> trie = PatriciaTrie.empty();
    for (long value : toggled) {
      long key = value * scale;
      assertThat(trie.get(key)).isEqualTo(plain.get(key));
      if (value % 3 == 0 || plain.remove(key) == null) {
        plain.put(key, value);
        trie = trie.with(key, value);
      } else {
        trie = trie.without(key).without(key);
      }
    }
    PatriciaTrie<Long> inOrder = PatriciaTrie.empty();
    for (Map.Entry<Long, Long> entry : plain.entrySet()) {
      inOrder = inOrder.with(entry.getKey(), entry.getValue());
    }

    assertThat(trie.list(Map::entry)).isEqualTo(List.copyOf(plain.entrySet()));
    assertThat(trie.size()).isEqualTo(plain.size());
    assertThat(trie).isEqualTo(inOrder).hasSameHashCodeAs(inOrder).isNotEqualTo(trie.with(1, 99L));
  }

  private static Laws<HuntState, Direction> laws(Hunt hunt, int treasures) {
    return Laws.of(hunt)
        .withFactory(HuntKit.standard())
        .always("no cell is overfull", state -> fullest(state.field()) <= 10)
        .always(
            "the scores add up to 50 for each treasure gone",
            state ->
                state.players().stream().mapToInt(HuntPlayer::score).sum()
                    == 50 * (treasures - count(state.field(), ElementKind.TREASURE)))
        .always(
            "what is remembered is there",
            state ->
                state.players().stream()
                    .map(player -> hunt.view(state, player.number()).memory())
                    .flatMap(memory -> memory.cellsOf(ElementKind.TREASURE).stream())
                    .allMatch(cell -> state.field().holds(ElementKind.TREASURE, cell)));
  }

  /** Returns the largest load of a cell, in tenths. */
  private static int fullest(HuntField field) {
    Map<Size, Integer> tenths = Map.of(Size.WHOLE, 10, Size.of(1, 2), 5, Size.of(1, 5), 2);
    Map<Cell, Integer> loads = new TreeMap<>();
    for (Element element : field.within(new Cell(0, 0), Double.POSITIVE_INFINITY)) {
      loads.merge(element.cell(), tenths.getOrDefault(element.size(), 99), Integer::sum);
    }
    return loads.values().stream().max(Integer::compare).orElseThrow();
  }

  private static long count(HuntField field, ElementKind kind) {
    return field.within(new Cell(0, 0), 1000).stream().filter(e -> e.kind().equals(kind)).count();
  }

  private static List<Cell> cells(HuntField field) {
    return IntStream.range(0, field.width() * field.height())
        .mapToObj(index -> new Cell(index % field.width(), index / field.width()))
        .toList();
  }
}
