package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The ways to a deal that do not lead through the screen: its seed, and trying a move out. */
class SeedsAndUndoTest {
  private record Table(int card, int seen, int waits, Chance chance) {}

  /** One may wait, peek at the card, roll for another that lies open, or stop. */
  private record Cards(long seed) implements HiddenGame<Table, String>, ChanceGame<Table, String> {
    Presentation<Table, String> looks() {
      PresentationBuilder<Table, String> builder = Presentation.of(this).toBuilder();
      for (String move : moves(start())) {
        builder.key(Key.of(move.charAt(0)), move, scene -> Action.play(move));
      }
      return builder.build();
    }

    @Override
    public Table start() {
      Dice dice = Chance.seeded(seed).dice();
      return new Table(1 + dice.below(6), 0, 0, dice.rest());
    }

    @Override
    public List<String> moves(Table table) {
      return table.waits < 0 ? List.of() : List.of("wait", "peek", "roll", "stop");
    }

    @Override
    public Step<Table> play(Table table, String move) {
      Dice dice = table.chance.dice();
      int card = move.equals("roll") ? 1 + dice.below(6) : table.card;
      int waits = move.equals("stop") ? -1 : table.waits + 1;
      return Step.to(new Table(card, move.equals("wait") ? table.seen : card, waits, dice.rest()));
    }

    @Override
    public Status status(Table table) {
      return table.waits < 0 ? Status.solved() : Status.playing();
    }

    @Override
    public Table view(Table table, int player) {
      return new Table(table.seen, table.seen, table.waits, table.chance);
    }

    @Override
    public Table sample(Table view, int player, Dice dice) {
      return new Table(
          view.seen > 0 ? view.seen : 1 + dice.below(6), view.seen, view.waits, view.chance);
    }

    @Override
    public Table withChance(Table table, Chance chance) {
      return new Table(table.card, table.seen, table.waits, chance);
    }
  }

  /** A closed class, into which no reflection over records would see. */
  private static final class Cup {
    final Chance chance;

    Cup(Chance chance) {
      this.chance = chance;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Cup cup && chance.equals(cup.chance);
    }

    @Override
    public int hashCode() {
      return chance.hashCode();
    }
  }

  private record Race(int moves, int pips, Cup cup) {}

  /** Two take turns, and roll from a certain move on. No interface says so. */
  private record Waits(long seed, int firstRoll) implements Game<Race, String> {

    static Driver against(int firstRoll) {
      long[] drawn = {FRESH};
      Playable game =
          Playable.of(
                  "waits",
                  "Waits",
                  chosen ->
                      Presentation.of(new Waits(chosen.number("seed"), firstRoll)).toBuilder()
                          .key(Key.of('w'), "wait", scene -> Action.play("wait"))
                          .adviser(race -> new Answer.Found<>(Advice.of("wait")))
                          .computer(2)
                          .build())
              .withSeed();
      return new Driver(new MemoryStorage(), each -> each.seeds(() -> drawn[0]++), game);
    }

    @Override
    public Race start() {
      Dice dice = Chance.seeded(seed).dice();
      return new Race(0, dice.below(6), new Cup(dice.rest()));
    }

    @Override
    public List<String> moves(Race race) {
      return List.of("wait");
    }

    @Override
    public Step<Race> play(Race race, String move) {
      if (race.moves < firstRoll) {
        return Step.to(new Race(race.moves + 1, race.pips, race.cup));
      }
      Dice dice = race.cup.chance.dice();
      return Step.to(new Race(race.moves + 1, dice.below(6), new Cup(dice.rest())));
    }

    @Override
    public Status status(Race race) {
      return Status.turnOf(1 + race.moves % 2);
    }
  }

  private static final long FRESH = 0x7123_4567_89ab_cdefL;
  private static final Playable CARDS =
      Playable.of("cards", "Cards", settings -> new Cards(settings.number("seed")).looks())
          .withSeed();

  private final Storage storage = new MemoryStorage();
  private long drawn;
  private final Driver player =
      new Driver(storage, builder -> builder.seeds(() -> FRESH + drawn++), CARDS);

  private long seedOf(Driver driver) {
    return driver.controller.play().orElseThrow().settings().number("seed");
  }

  @Test
  void theSeedHasAllItsBitsAndIsShownOnlyOnceTheGameIsOver() {
    assertThat(seedOf(player)).isEqualTo(FRESH);
    player.run(Command.COPY_LINK);
    assertThat(player.links).isEmpty();
    String shown = player.controller.title() + player.controller.screen();
    assertThat(player.controller.address()).matches("#cards\\?seed=hidden-\\w{8}");
    player.run(Command.NEW_GAME);
    assertThat(shown + player.controller.screen()).doesNotContainPattern("[0-9]{3}");

    player.controller.dismiss();
    player.type("s");
    player.run(Command.COPY_LINK);
    assertThat(player.links).hasSize(1);
    assertThat(player.controller.address()).endsWith("seed=" + FRESH);
  }

  @Test
  void aGameThatRollsHoweverLateHidesItsSeed() {
    for (int firstRoll : List.of(0, 1_000_000)) {
      Driver dice = Waits.against(firstRoll);
      assertThat(seedOf(dice)).isEqualTo(FRESH);
      assertThat(dice.controller.address()).startsWith("#waits?seed=hidden-");
    }
  }

  @Test
  void aRollOfTheComputersStandsAndRestartHasOtherDice() {
    Driver dice = Waits.against(3);
    List<Integer> positions = new ArrayList<>();
    for (String keys : List.of("w", "ww")) {
      for (char key : keys.toCharArray()) {
        dice.type("" + key);
        dice.pass(1000);
      }
      dice.run(Command.UNDO);
      positions.add(dice.match().position());
    }
    assertThat(positions).containsExactly(0, 4);
    dice.run(Command.RESTART);
    dice.pass(10);
    assertThat(seedOf(dice)).isNotEqualTo(FRESH);
  }

  @Test
  void theAddressLeadsItsOwnerBackAndAFriendToAnotherDeal() {
    player.type("w");
    player.pass(10);
    String address = player.controller.address();
    assertThat(seedOf(Driver.at(address, storage, CARDS))).isEqualTo(FRESH);
    assertThat(seedOf(Driver.at(address, new MemoryStorage(), CARDS))).isNotIn(FRESH, 0L);
  }

  @Test
  void undoTakesBackOnlyWhatShowedNothingNew() {
    List<Integer> positions = new ArrayList<>();
    for (String key : List.of("w", "p", "p", "r", "w")) {
      player.type(key);
      player.run(Command.UNDO);
      positions.add(player.match().position());
    }
    assertThat(positions).as("the first peek and the roll stand").containsExactly(0, 1, 1, 2, 2);
    player.run(Command.UNDO);
    assertThat(player.message()).contains("cannot be taken back");
  }

  @Test
  void restartDealsAnewAlsoWhenTheGameIsOver() {
    player.type("p");
    player.run(Command.RESTART);
    player.pass(10);
    long second = seedOf(player);
    assertThat(second).isNotEqualTo(FRESH);
    assertThat(player.message()).startsWith("Restart takes a fresh seed");
    player.type("s");
    player.run(Command.RESTART);
    player.pass(10);
    assertThat(seedOf(player)).isNotIn(FRESH, second);
  }

  @Test
  void aRollDoesNotCutThePlayerOffFromTheGameBefore() {
    player.type("ww");
    player.run(Command.RESTART);
    player.pass(10);
    player.type("r");
    player.run(Command.UNDO);
    assertThat(player.message()).endsWith("Undo again brings back the game before.");
    player.run(Command.UNDO);
    assertThat(seedOf(player)).isEqualTo(FRESH);
    assertThat(player.match().position()).isEqualTo(2);
    player.run(Command.REDO);
    assertThat(player.match().history().values()).hasToString("[roll]");
  }

  @Test
  void undoingANewGameLeadsToNoPlayOnADealThatHasBeenShown() {
    player.type("ws");
    player.run(Command.NEW_GAME);
    player.controller.press(Key.ENTER);
    player.pass(10);
    assertThat(seedOf(player)).isNotEqualTo(FRESH);
    player.run(Command.UNDO, Command.UNDO);
    assertThat(seedOf(player)).isEqualTo(FRESH);
    assertThat(player.match().status().isOver()).isTrue();
    assertThat(player.message()).contains("cannot be taken back");
  }

  @Test
  void theComputersSeedDiffersByMatchAndMoveAndIsTheSameAfterAReload() {
    List<Long> seeds = new ArrayList<>();
    Adviser<Integer, Integer> noting =
        new Adviser<>() {
          @Override
          public Answer<Advice<Integer>> advise(Integer at) {
            return new Answer.Found<>(Advice.of(2));
          }

          @Override
          public Answer<Advice<Integer>> advise(Integer at, long seed) {
            seeds.add(seed);
            return advise(at);
          }
        };
    Playable game = Playable.of(new Stairs(9).looks().toBuilder().adviser(noting).build());
    Consumer<Driver> hint =
        driver -> {
          driver.run(Command.HINT);
          driver.pass(10);
        };
    Driver first = new Driver(storage, game);
    hint.accept(first);
    first.type("2");
    hint.accept(first);
    hint.accept(new Driver(game));
    hint.accept(new Driver(storage, game));
    assertThat(seeds.subList(0, 3)).doesNotHaveDuplicates();
    assertThat(seeds.get(3)).isEqualTo(seeds.get(1));
  }

  @Test
  void withNoSeedToChooseAPeekAndARollAgainstAnotherStillStand() {
    Driver cards = new Driver(new Cards(1).looks());
    Driver dice =
        new Driver(
            Presentation.of(new Waits(1, 0)).toBuilder()
                .key(Key.of('p'), "wait", scene -> Action.play("wait"))
                .build());
    for (Driver each : List.of(cards, dice)) {
      each.type("p");
      each.run(Command.UNDO);
      assertThat(each.match().position()).isEqualTo(1);
    }
  }

  @Test
  void anOpenGameAgainstTheClockCanBeUndoneAndThenWaits() {
    Driver runner = new Driver(new Runner().looks().build());
    runner.controller.press(Key.RIGHT);
    runner.pass(300);
    runner.controller.press(Key.RIGHT);
    runner.run(Command.UNDO);
    runner.pass(300);
    assertThat(runner.status()).contains("at 13");
  }
}
