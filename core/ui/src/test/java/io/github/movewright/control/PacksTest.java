package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.game.Game;
import io.github.movewright.game.Measure;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.view.Action;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.internal.TextHash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class PacksTest {
  private static final String FILE = "flights.progress";

  private final Storage storage = new MemoryStorage();

  private Driver run(Integer... tops) {
    Driver player = new Driver(storage, Stairs.pack(tops));
    player.pass(200);
    return player;
  }

  private static List<String> standings(Driver player) {
    return player.form().items().stream().map(item -> item.detail().get()).toList();
  }

  private List<Long> bests(Playable pack) {
    Driver player = new Driver(storage, pack);
    return standings(player).stream()
        .map(words -> words.contains("best") ? Long.parseLong(words.replaceAll(".*best ", "")) : 0)
        .toList();
  }

  private static Playable hikes(Integer... lengths) {
    return Playable.pack("Flights", List.of(lengths), length -> new Hike(length).looks());
  }

  private void solve(int top, String keys) {
    Driver player = run(top);
    player.answer("Level 1");
    player.type(keys);
  }

  @Test
  void aLevelShowsItsParKeepsTheBestAndLeadsOn() {
    Driver player = run(10, 7, 3);
    assertThat(standings(player)).containsExactly("par 2", "par 2", "");
    player.answer("Level 1");
    player.type("22222");
    assertThat(player.message()).isEqualTo("Your moves: 5. Par is 2.");
    player.run(Command.RESTART);
    player.type("55");
    assertThat(player.message()).isEqualTo("Your moves: 2. That makes par! A new best!");
    assertThat(player.display().heading()).endsWith("Level 1 of 3: moves 2, par 2, best 2");
    assertThat(player.display().next()).containsExactly(Command.NEXT_LEVEL, Command.LEVELS);
    player.run(Command.NEXT_LEVEL);
    player.pass(10);
    assertThat(player.status()).contains("0 of 7");
    player.run(Command.EXIT);
    assertThat(player.controller.hasExited()).isTrue();

    Driver later = run(7, 10, 4);
    assertThat(standings(later)).containsExactly("par 2", "par 2, best 2", "par 2");
    assertThat(later.form().text()).isEqualTo("1 of 3 solved.");
  }

  @Test
  void aSolutionThatWasShownIsNoBestEvenAfterAReload() {
    Driver player = run(10);
    player.answer("Level 1");
    player.run(Command.SOLVE);
    player.pass(700);
    Driver reloaded = Driver.at(player.controller.address(), storage, Stairs.pack(10));
    reloaded.type("5");
    player.pass(700);
    assertThat(List.of(player, reloaded)).allMatch(each -> each.match().status().isSolved());
    assertThat(reloaded.message()).contains("does not count");
    assertThat(standings(run(10))).containsExactly("par 2");
    player.run(Command.EXIT);
    assertThat(player.controller.hasExited()).isTrue();
  }

  @Test
  void aHintGoesBeforeTheSearchForParWhichIsThenMadeAgain() {
    Driver player = new Driver(storage, Stairs.pack(10));
    player.answer("Level 1");
    assertThat(player.questions).isNotEmpty();
    player.run(Command.HINT);
    player.pass(50);
    assertThat(player.message()).startsWith("Hint: +5");
    assertThat(player.display().heading()).endsWith("par 2");
  }

  @Test
  void theSaveOfALevelOpensAsThatLevel() {
    Driver player = run(7, 9);
    player.answer("Level 2");
    player.type("2");
    player.run(Command.SAVE);
    player.answer("Save");
    Driver later = run(7, 9);
    later.run(Command.OPEN);
    later.answer("Open", "name", "flights-2.replay");
    assertThat(later.display().heading()).contains("Level 2 of 2: moves 1");
  }

  private static String released(int level, int best) {
    String check = TextHash.of("level " + level + " " + best).substring(8);
    return "level " + level + " best " + best + " check " + check + "\n";
  }

  @Test
  void damageToAnyOneCharacterCostsOneResultAtMostAndInventsNone() throws IOException {
    solve(4, "22");
    solve(10, "22222");
    List<String> names =
        storage.names().orElseThrow().stream().filter(name -> name.endsWith(".best")).toList();
    assertThat(names).hasSize(2);
    for (String name : names) {
      String whole = storage.read(name).orElseThrow();
      for (int at = 0; at < whole.length(); at += 3) {
        for (String damage : List.of("", "1", "\0", "\n")) {
          storage.write(name, whole.substring(0, at) + damage + whole.substring(at + 1));
          assertThat(bests(Stairs.pack(4, 10)))
              .isIn(List.of(2L, 5L), List.of(0L, 5L), List.of(2L, 0L));
        }
      }
      storage.write(name, whole);
    }
  }

  @Test
  void releasedProgressOutlastsAnEditorAndDamageAndFollowsItsLevels() throws IOException {
    String text =
        ("\ufeff" + released(1, 70).replace(" 1", "\u00a01").replace("\n", " \r\n\r\n"))
            + released(2, 80).replace("80", "8")
            + released(3, 90);
    storage.write(FILE, text);
    assertThat(new Driver(storage, hikes(7, 8, 9)).form().text())
        .isEqualTo("2 of 3 solved. Damaged lines of the saved progress were left out: 1.");
    assertThat(bests(hikes(9, 8, 7))).containsExactly(90L, 0L, 70L);
    assertThat(bests(hikes(8, 9))).containsExactly(0L, 90L);
    assertThat(storage.read(FILE)).contains(text);
  }

  @Test
  void releasedProgressIsShownFromAStorageThatCannotBeWritten() {
    CrampedStorage readOnly = new CrampedStorage();
    readOnly.texts.put(FILE, released(1, 70));
    readOnly.locked = true;
    assertThat(standings(new Driver(readOnly, hikes(7)))).containsExactly("best 70");
  }

  @Test
  void releasedNumbersCountForNoLevelOfAPackThatCannotBeTheirs() throws IOException {
    String text = released(1, 70) + released(2, 80);
    storage.write(FILE, text);
    assertThat(bests(hikes(7, 9))).as("80 is below par").containsExactly(0L, 0L);
    assertThat(bests(hikes(7, 6))).as("no solution takes 80").containsExactly(0L, 0L);
    assertThat(bests(hikes(7))).as("a level is gone").containsExactly(0L);
    Driver player = new Driver(storage, hikes(6, 5));
    player.answer("Level 1");
    player.type("ww");
    assertThat(storage.read(FILE)).contains(text);

    assertThat(bests(hikes(7, 8).withPars(List.of(99, 99)))).containsExactly(70L, 80L);
  }

  @Test
  void whereALevelIsTooLargeToSearchItsParTells() throws IOException {
    storage.write(FILE, released(1, 70) + released(2, 1000));
    Game<Integer, Integer> far =
        new Game<>() {
          @Override
          public Integer start() {
            return 0;
          }

          @Override
          public List<Integer> moves(Integer at) {
            return List.of(2, 500);
          }

          @Override
          public Step<Integer> play(Integer at, Integer more) {
            return Step.to(at + more);
          }

          @Override
          public Status status(Integer at) {
            return at == 1_000_000 ? Status.solved() : Status.playing();
          }
        };
    Playable pack = Playable.pack("Flights", List.of(new Hike(7), far), Presentation::of);
    assertThat(bests(pack.withPars(List.of(70, 2000)))).containsExactly(0L, 0L);
  }

  @Test
  void aBestStaysWithItsLevelWhenAPackWithNoNotationIsReordered() {
    Driver player = new Driver(storage, hikes(7, 9));
    player.answer("Level 1");
    player.type("ww");
    assertThat(bests(hikes(9, 7))).containsExactly(0L, 70L);
    assertThat(bests(hikes(9))).containsExactly(0L);
    assertThat(bests(hikes(3, 9, 7))).containsExactly(0L, 0L, 70L);
  }

  @Test
  void aBestOutlastsANewNameForItsLevelsClass() {
    record Tour(Hike hike, String name) implements Game<Integer, Integer> {
      @Override
      public Integer start() {
        return 0;
      }

      @Override
      public List<Integer> moves(Integer at) {
        return hike.moves(at);
      }

      @Override
      public Step<Integer> play(Integer at, Integer leg) {
        return hike.play(at, leg);
      }

      @Override
      public Status status(Integer at) {
        return hike.status(at);
      }

      @Override
      public Measure<Integer, Integer> measure() {
        return hike.measure();
      }
    }
    Driver player = new Driver(storage, hikes(7));
    player.answer("Level 1");
    player.type("ww");
    List<Tour> tours = List.of(new Tour(new Hike(9), "far"), new Tour(new Hike(7), "near"));
    assertThat(bests(Playable.pack("Flights", tours, Presentation::of))).containsExactly(0L, 70L);
  }

  @Test
  void twoRunsAtOnceKeepEachOthersResults() {
    Driver slow = run(4, 10);
    slow.answer("Level 1");
    solve(10, "55");
    slow.type("22");
    assertThat(run(4, 10).form().text()).isEqualTo("2 of 2 solved.");
  }

  @Test
  void listingThePacksLevelsAgainMakesNoneOfThem() {
    List<Integer> made = new ArrayList<>();
    Playable pack =
        Playable.pack(
                "Flights",
                List.of(3, 4, 5),
                length -> {
                  made.add(length);
                  return new Hike(length).looks();
                })
            .withPars(List.of(2, 2, 3));
    Driver player = new Driver(storage, pack);
    assertThat(made).contains(3, 4, 5);
    made.clear();
    player.controller.open(pack);
    assertThat(player.form().items()).hasSize(3);
    assertThat(made).isEmpty();
  }

  @Test
  void progressThatCannotBeReadIsNotReplaced() {
    List<String> written = new ArrayList<>();
    Storage unreadable =
        new Storage() {
          @Override
          public Optional<String> read(String name) throws IOException {
            throw new IOException("locked");
          }

          @Override
          public void write(String name, String text) {
            written.add(name);
          }
        };
    Driver player = new Driver(unreadable, Stairs.pack(4));
    assertThat(player.form().text()).endsWith("cannot be read: locked");
    player.answer("Level 1");
    player.type("22");
    assertThat(player.message()).endsWith("Progress was not saved: locked");
    assertThat(player.display().heading()).endsWith("best 2");
    assertThat(written).isEmpty();
  }

  @Test
  void parAndBestAreCountedInTheGamesOwnUnit() {
    Driver player =
        new Driver(storage, Playable.pack("Hikes", List.of(7), top -> new Hike(top).looks()));
    player.pass(200);
    assertThat(standings(player)).containsExactly("par 70");
    player.answer("Level 1");
    player.type("ww");
    assertThat(player.message()).isEqualTo("Your minutes: 70. That makes par!");
    assertThat(player.display().heading()).endsWith("Level 1 of 1: minutes 70, par 70, best 70");
  }

  /** A walk in two legs, of which each kilometre takes ten minutes. */
  private record Hike(int length) implements Game<Integer, Integer> {
    Presentation<Integer, Integer> looks() {
      return Presentation.of(this).toBuilder()
          .key(Key.of('w'), "walk", scene -> Action.play(moves(scene.state()).get(0)))
          .build();
    }

    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer at) {
      return at == length ? List.of() : List.of(at == 0 ? 2 : length - at);
    }

    @Override
    public Step<Integer> play(Integer at, Integer leg) {
      return Step.to(at + leg);
    }

    @Override
    public Status status(Integer at) {
      return at == length ? Status.solved() : Status.playing();
    }

    @Override
    public Measure<Integer, Integer> measure() {
      return new Measure<>("minutes", (at, leg) -> 10L * leg);
    }
  }

  @Test
  void theSearchForParAndAHintNeverRunAtOnceAndTheHintIsNotCutShort() {
    Driver player = new Driver(storage, Stairs.pack(10));
    player.answer("Level 1");
    player.run(Command.HINT);
    player.controller.advance(10);
    assertThat(player.questions).filteredOn(task -> !((Future<?>) task).isCancelled()).hasSize(1);
    assertThat(player.message()).isEqualTo("Looking for a hint...");
  }
}
