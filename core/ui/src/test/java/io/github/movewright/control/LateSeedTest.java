package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.Chance;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.view.Action;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rules that keep no dice in their state, and turn to their seed only at some move. */
class LateSeedTest {
  /** Walk on, or stop. The step from one square is a roll. */
  private record Walk(long seed, int rollsAt) implements NotatedGame<Integer, String> {
    Presentation<Integer, String> looks() {
      return Presentation.of(this).toBuilder()
          .key(Key.of('w'), "walk", scene -> Action.play("walk"))
          .key(Key.of('s'), "stop", scene -> Action.play("stop"))
          .build();
    }

    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<String> moves(Integer at) {
      return at < 0 ? List.of() : List.of("walk", "stop");
    }

    @Override
    public Step<Integer> play(Integer at, String move) {
      if (move.equals("stop")) {
        return Step.to(-1);
      }
      return Step.to(at + 1 + (at == rollsAt ? Chance.seeded(seed).dice().below(6) : 0));
    }

    @Override
    public Status status(Integer at) {
      return at < 0 ? Status.lost() : Status.playing();
    }

    @Override
    public String id() {
      return "walk";
    }

    @Override
    public Settings settings() {
      return Settings.empty().with("seed", seed);
    }

    @Override
    public String format(String move) {
      return move;
    }

    @Override
    public String parse(String text) {
      return text;
    }
  }

  private static final int FAR = 1_000_000;
  private static final long FIRST = 4_611_686_018_427_392_615L;

  private long drawn = 4711;

  private static Playable walk(int rollsAt) {
    return Playable.of("walk", "Walk", all -> new Walk(all.number("seed"), rollsAt).looks());
  }

  private Driver playing(Playable game) {
    return new Driver(new MemoryStorage(), all -> all.seeds(() -> drawn++), game);
  }

  private static long seedOf(Driver player) {
    return player.controller.play().orElseThrow().settings().number("seed");
  }

  @Test
  void aFreshSeedIsLongAndIsShownNowhereUntilTheEnd() {
    Driver player = playing(walk(FAR).withSeed());
    assertThat(seedOf(player)).isEqualTo(FIRST);
    player.type("ww");
    player.run(Command.NEW_GAME);
    assertThat(player.controller.address()).matches("#walk\\?seed=hidden-\\w{8}");
    assertThat(player.controller.title() + player.controller.screen() + player.display().screen())
        .doesNotContainPattern("[0-9]{3}");

    player.controller.dismiss();
    player.type("s");
    assertThat(player.controller.address()).isEqualTo("#walk?seed=" + FIRST);
  }

  @Test
  void anAddressThatHidesItsSeedLeadsToItsOwnGameAmongOthersAndAfterItsEnd() {
    Playable game = walk(FAR).withSeed();
    Driver player = playing(game);
    player.type("w");
    String bookmark = player.controller.address();
    player.run(Command.NEW_GAME);
    player.answer("Standard");
    player.type("w");
    String second = player.controller.address();
    player.controller.close();

    Driver back = Driver.at(bookmark, player.storage, game);
    assertThat(seedOf(back)).isEqualTo(FIRST);
    back.type("s");
    back.controller.close();
    assertThat(seedOf(Driver.at(second, player.storage, game))).isEqualTo(seedOf(player));
    assertThat(seedOf(Driver.at(bookmark, player.storage, game))).isEqualTo(FIRST);
    assertThat(seedOf(Driver.at("#walk?seed=hidden", player.storage, game)))
        .isEqualTo(seedOf(player))
        .isNotEqualTo(FIRST);
  }

  @Test
  void aLinkThatMakesNoGameIsRefusedWithItsCauseAndLeavesTheGameInPlayAlone() {
    Driver player = playing(walk(FAR).withSeed());
    player.controller.follow("#walk?seed=many");
    player.pass(10);
    assertThat(player.message()).contains("seed must be a whole number");
    assertThat(player.display().paused()).isFalse();
  }

  @Test
  void aSeedThatIsOpenOrWasTypedIsShown() {
    Driver open = playing(walk(FAR).withOpenSeed());
    Driver typed = Driver.at("#walk?seed=4711", new MemoryStorage(), walk(FAR).withSeed());
    for (Driver player : List.of(open, typed)) {
      player.run(Command.COPY_LINK);
      assertThat(player.links).hasSize(1);
      assertThat(player.controller.address()).isEqualTo("#walk?seed=4711");
    }
  }

  @Test
  void aFriendCanOpenALinkUntilTheRulesAreSeenToRoll() {
    Driver player = playing(walk(300).withSeed());
    player.type("w".repeat(300));
    player.run(Command.COPY_LINK);
    Driver friend = Driver.at(player.links.get(0), new MemoryStorage(), walk(300).withSeed());
    friend.pass(10);
    assertThat(friend.match().state()).isEqualTo(300);

    player.type("w");
    player.run(Command.COPY_LINK);
    assertThat(player.links).hasSize(1);
    assertThat(player.message()).startsWith("A link would give away");

    Driver early = playing(walk(0).withSeed());
    early.run(Command.COPY_LINK);
    assertThat(early.links).isEmpty();
  }

  @Test
  void restartAndUndoKeepToTheSeedUntilItHasBeenRolled() {
    Driver player = playing(walk(300).withSeed());
    player.type("ws");
    player.run(Command.UNDO);
    assertThat(player.match().position()).isOne();
    player.run(Command.RESTART);
    assertThat(seedOf(player)).isEqualTo(FIRST);

    player.type("w".repeat(301) + "s");
    player.run(Command.UNDO);
    assertThat(player.match().position()).isEqualTo(302);
    player.run(Command.RESTART);
    player.pass(10);
    assertThat(seedOf(player)).isGreaterThan(FIRST);
  }

  @Test
  void restartSaysSoIfTheSameDiceMustComeAgain() {
    Driver player = new Driver(new Walk(4711, 0).looks());
    player.type("w");
    Object rolled = player.match().state();
    player.run(Command.RESTART);
    assertThat(player.message()).startsWith("This game has no seed to change");
    player.type("w");
    assertThat(player.match().state()).isEqualTo(rolled);
  }
}
