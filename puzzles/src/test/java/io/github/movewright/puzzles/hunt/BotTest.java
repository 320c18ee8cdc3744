package io.github.movewright.puzzles.hunt;

import static io.github.movewright.puzzles.hunt.Hunts.after;
import static io.github.movewright.puzzles.hunt.Hunts.cell;
import static io.github.movewright.puzzles.hunt.Hunts.hunt;
import static io.github.movewright.puzzles.hunt.Hunts.on;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BotTest {
  @Test
  void stepsOnEverySecondTick() {
    Hunt hunt = on("@#b...$");
    List<Integer> columns = new ArrayList<>();
    for (int ticks = 0; ticks < 6; ticks++) {
      columns.add(after(hunt, hunt.start(), ticks).player(2).cell().x());
    }

    assertThat(columns).containsExactly(3, 3, 4, 4, 5, 5);
    assertThat(hunt.ticksPerSecond()).isEqualTo(10);
  }

  @Test
  void goesForTheNearestByWayAndBreaksTiesClockwiseFromUp() {
    assertThat(choice(on("$..b#$/...@#."))).contains(Direction.LEFT);
    assertThat(choice(on("@.$/.b./$.."))).contains(Direction.UP);
    assertThat(choice(on("@../.b./$.$"))).contains(Direction.RIGHT);
    assertThat(choice(on("@../.b./$.."))).contains(Direction.DOWN);
  }

  @Test
  void takesUnseenCellsForFreeEvenPastTheEdge() {
    // The only way that it can imagine leads along the corridor, and round the unseen outer wall.
    String sealed = "$#b....@";
    assertThat(choice(on(sealed, "sight", 2))).contains(Direction.RIGHT);
    assertThat(choice(on(sealed, "sight", 2, "search-cap", 20))).isEmpty();
    assertThat(choice(on(sealed, "sight", 9))).isEmpty();
  }

  @Test
  void boxedInBotTriesEachDirectionOnceClockwise() {
    Set<Cell> firstTries = new HashSet<>();
    List<Cell> round = List.of(cell(3, 0), cell(4, 1), cell(3, 2), cell(2, 1));
    for (int seed = 0; seed < 20; seed++) {
      Hunt hunt = on("@#b#$", "seed", seed, "bot-interval", 1, "strategy", "wander");
      List<Cell> tried = tried(hunt.tick(hunt.start()));
      int first = round.indexOf(tried.get(0));
      assertThat(tried)
          .containsExactly(
              round.get(first),
              round.get((first + 1) % 4),
              round.get((first + 2) % 4),
              round.get((first + 3) % 4));
      firstTries.add(tried.get(0));
    }
    assertThat(firstTries).hasSize(4);
  }

  @Test
  void blockedWayIsNotTriedAgainAndDyingEndsTheTries() {
    for (int seed = 0; seed < 20; seed++) {
      Hunt blocked = on("b@$", "seed", seed, "bot-interval", 1, "player-size", 1);
      assertThat(tried(blocked.tick(blocked.start())))
          .startsWith(cell(2, 1))
          .hasSize(4)
          .doesNotHaveDuplicates();

      Hunt deadly = on("@#.be.$", "seed", seed, "bot-interval", 1, "health", 10);
      Step<HuntState> step = deadly.tick(deadly.start());
      assertThat(step.events(HuntEvent.Died.class)).hasSize(1);
      assertThat(tried(step)).isEmpty();
      assertThat(step.orElseThrow().player(2).cell()).isEqualTo(cell(4, 1));
    }
  }

  @Test
  void searchersCollectMoreThanWanderers() {
    int searchers = 0;
    int wanderers = 0;
    for (int seed = 0; seed < 100; seed++) {
      // The two swap places, so that neither start nor order favours one.
      int searcher = 2 + seed % 2;
      String strategies = searcher == 2 ? "search, wander" : "wander, search";
      Hunt hunt = hunt("seed", seed / 2, "bots", 2, "evil-percent", 0, "strategy", strategies);
      HuntState end = after(hunt, hunt.start(), 200);
      searchers += end.player(searcher).score();
      wanderers += end.player(5 - searcher).score();
    }

    assertThat(wanderers).isPositive();
    assertThat(searchers).isGreaterThan(3 * wanderers);
  }

  @Test
  void interruptedThreadPlaysTheSameGame() {
    Hunt hunt = hunt("seed", 7);
    HuntState calm = after(hunt, hunt.start(), 20);
    Thread.currentThread().interrupt();
    try {
      assertThat(after(hunt, hunt.start(), 20)).isEqualTo(calm);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private static Optional<Direction> choice(Hunt hunt) {
    PlayerView view = hunt.view(hunt.start(), 2);
    return view.towards(view.memory().cellsOf(ElementKind.TREASURE));
  }

  private static List<Cell> tried(Step<HuntState> step) {
    return step.events(HuntEvent.NoRoom.class).stream().map(HuntEvent.NoRoom::target).toList();
  }
}
