package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.Platform;
import io.github.movewright.control.internal.think.Thinking;
import io.github.movewright.game.Game;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.view.Action;
import io.github.movewright.view.Key;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeepingTest {
  private final CrampedStorage storage = new CrampedStorage();

  private Driver at(String address) {
    return Driver.at(address, storage, Stairs.offered(), Stairs.pack(4, 7, 90, 91));
  }

  private static void play(Driver player, String keys) {
    player.type(keys);
    player.pass(10);
  }

  @Test
  void twoWindowsWithDifferentSeedsOfOneGameEachFindTheirOwn() {
    Driver one = at("#stairs?seed=1");
    Driver other = at("#stairs?seed=2");
    play(one, "2");
    play(other, "5");
    assertThat(at(one.controller.address()).status()).contains("2 of 12");
    assertThat(at(other.controller.address()).status()).contains("5 of 12");
  }

  @Test
  void anIdleWindowThatClosesLastWipesNothing() {
    Driver busy = at("#stairs?seed=1");
    play(busy, "2");
    Driver idle = at("#stairs?seed=1");
    play(busy, "5");
    idle.pass(6000);
    busy.controller.close();
    idle.controller.close();
    assertThat(at("#stairs").status()).contains("7 of 12");
    assertThat(storage.matches()).isEqualTo(1);
  }

  @Test
  void newGameAndRestartCanBeUndoneAfterAReload() {
    Driver player = at("#stairs?seed=1");
    play(player, "25");
    player.run(Command.RESTART, Command.NEW_GAME);
    player.answer("Long");
    Driver later = at(player.controller.address());
    assertThat(later.status()).contains("0 of 21");
    later.run(Command.UNDO, Command.UNDO);
    assertThat(later.status()).contains("7 of 12");
  }

  @Test
  void notesAreUndoneInOrderWithTheMovesAndOutlastAReplayAndAReload() {
    Driver player = at("#stairs?seed=1");
    play(player, "2nnnm");
    player.run(Command.UNDO, Command.REPLAY, Command.REPLAY);
    player.controller.close();
    Driver later = at("#stairs");
    assertThat(later.status()).contains("2 of 12", "notes 2", "mark 1");
    later.run(Command.REDO);
    assertThat(later.status()).contains("notes 3");
    later.run(Command.UNDO, Command.UNDO, Command.UNDO, Command.UNDO);
    assertThat(later.status()).contains("0 of 12", "notes 0", "mark 1");
  }

  @Test
  void theTimeSpentAfterAnUndoOutlastsAReload() {
    Driver player = at("#stairs?seed=1");
    player.pass(7000);
    player.type("2");
    player.run(Command.UNDO);
    IntStream.range(0, 160).forEach(frame -> player.controller.advance(250));
    player.controller.close();
    assertThat(at("#stairs").status()).contains("47 s");
  }

  @Test
  void aFinishedLevelIsShownByAReloadAndStartsAfreshFromTheList() {
    play(at("#flights?level=1"), "22");
    Driver later = at("#flights?level=1");
    assertThat(later.display().notice()).isEqualTo("Solved!");
    later.run(Command.LEVELS);
    later.answer("Level 1");
    assertThat(later.status()).contains("0 of 4");
  }

  @Test
  void aLevelUnderWayFollowsAReorderedPack() {
    Driver player = at("#flights?level=3");
    play(player, "55");
    player.run(Command.SAVE);
    player.answer("Save");
    Driver later = new Driver(storage, Stairs.pack(91, 90));
    assertThat(later.form().items()).extracting(Form.Item::underWay).containsExactly(false, true);
    later.answer("Level 2");
    assertThat(later.status()).contains("10 of 90");
    later.controller.load("x", storage.read("flights-3.replay").orElseThrow());
    later.pass(10);
    assertThat(later.display().heading()).contains("Level 2 of 2: moves 2");
  }

  @Test
  void twoProgramsWhoseGamesShareAnIdEachGoOnWithTheirOwn() {
    play(Driver.at("", storage, Playable.of(new Stairs(20).looks())), "2");
    Driver other = Driver.at("", storage, Playable.of(new Stairs(30).looks()));
    assertThat(other.message()).startsWith("The last game cannot be opened: ");
    play(other, "5");
    assertThat(Driver.at("", storage, Playable.of(new Stairs(20).looks())).status())
        .contains("2 of 20");
    assertThat(Driver.at("", storage, Playable.of(new Stairs(30).looks())).status())
        .contains("5 of 30");
  }

  @Test
  void aDamagedMatchIsNamedAndLeftAsItIs() {
    play(at("#stairs?seed=1"), "25");
    String name =
        storage.texts.keySet().stream().filter(n -> n.endsWith(".match")).findAny().orElseThrow();
    String damaged = storage.read(name).orElseThrow().replace("+5", "+77");
    storage.texts.put(name, damaged);
    Driver later = at("#stairs");
    assertThat(later.message()).contains("cannot be opened", "too high");
    play(later, "2");
    assertThat(storage.read(name)).contains(damaged);
  }

  private enum Before {
    HOP,
    LEAP
  }

  private enum After {
    SKIP,
    LEAP
  }

  private record Walk(List<?> ways) implements Game<Integer, Object> {
    static final AtomicInteger PLAYED = new AtomicInteger();

    static Presentation<Integer, Object> looks(Object... ways) {
      return Presentation.of(new Walk(List.of(ways))).toBuilder()
          .key(Key.of('w'), "walk", scene -> Action.play(ways[0]))
          .build();
    }

    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Object> moves(Integer at) {
      return at < 9 ? List.copyOf(ways) : List.of();
    }

    @Override
    public Step<Integer> play(Integer at, Object way) {
      PLAYED.incrementAndGet();
      return Step.to(at + 1);
    }

    @Override
    public Status status(Integer at) {
      return at < 9 ? Status.playing() : Status.solved();
    }
  }

  @Test
  void theLastScreenOfASaveCostsNoMoreMovesThanLoadingIt() throws IOException {
    List<Playable> games = List.of(Playable.of(Walk.looks("on")));
    Driver player = Driver.at("", storage, games.get(0));
    player.type("wwwwww");
    String saved = player.match().toText();
    Walk.PLAYED.set(0);
    Play<?, ?> loaded = Play.read(games, saved, reader -> reader);
    int toLoad = Walk.PLAYED.getAndSet(0);
    Screen last = Play.readScreen(games, saved, reader -> reader);
    assertThat(Walk.PLAYED).hasValue(toLoad);
    assertThat(last).isEqualTo(loaded.screen());
  }

  @Test
  void afterAMoveIsRenamedThePlayerIsToldAndTheOldMatchStays() {
    Presentation<?, ?> before = Walk.looks((Object[]) Before.values());
    Presentation<?, ?> after = Walk.looks((Object[]) After.values());
    play(Driver.at("", storage, Playable.of(before)), "ww");
    Driver later = Driver.at("", storage, Playable.of(after));
    assertThat(later.message()).startsWith("The last game cannot be opened: the move \"HOP\"");
    play(later, "w");
    assertThat(Driver.at("", storage, Playable.of(before)).match().position()).isEqualTo(2);

    Playable oldPack = Playable.pack("Walks", List.of(before), level -> level);
    Playable newPack = Playable.pack("Walks", List.of(after), level -> level);
    play(Driver.at("#walks?level=1", storage, oldPack), "ww");
    assertThat(new Driver(storage, newPack).form().text()).endsWith("its game stays stored.");
    play(Driver.at("#walks?level=1", storage, newPack), "w");
    assertThat(Driver.at("#walks?level=1", storage, oldPack).match().position()).isEqualTo(2);
  }

  @Test
  void aKeptMatchThatNewLooksCannotShowDoesNotBlockItsGame() {
    play(Driver.at("", storage, Playable.of(new Stairs(20).looks())), "2");
    Presentation<Integer, Integer> fragile =
        Presentation.builder(
                new Stairs(20), scene -> Display.BLANK.withStatus("" + 6 / (2 - scene.state())))
            .build();
    Driver later = Driver.at("", storage, Playable.of(fragile));
    assertThat(later.status()).containsExactly("3");
    assertThat(later.message()).contains("cannot be opened", "threw");
    assertThat(later.errors).singleElement().isInstanceOf(ArithmeticException.class);
  }

  @Test
  void textsThatAnEditorHasSavedAgainOpenAsBefore() {
    play(at("#stairs?seed=1"), "2n");
    storage.texts.replaceAll((name, text) -> "\ufeff" + text.replace("\n", " \r\n"));
    Driver later = at("#stairs");
    assertThat(later.status()).contains("2 of 12", "notes 1");
    play(later, "5");
    assertThat(at("#stairs").status()).contains("7 of 12");
    assertThat(storage.matches()).isEqualTo(1);
  }

  @Test
  void aSaveThatPlaysOutOtherwiseIsRefusedAndCanStillBeOpened() {
    Driver player = at("#stairs?seed=1&top=7");
    play(player, "25");
    String changed = player.match().toText().replace("top 7", "top 20");
    player.controller.load("a.replay", changed);
    player.pass(10);
    assertThat(player.form().text()).startsWith("Not opened: a.replay, line ");
    assertThat(player.status()).contains("7 of 7");
    player.answer("Open it as far as it is good");
    assertThat(player.status()).contains("7 of 20");
  }

  @Test
  void aGameWithNoNotationIsSavedAndOpenedInAFreshRun() {
    Driver player = new Driver(MatchPlayTest.marks());
    player.click("1,1", "0,2");
    Driver later = new Driver(Stairs.offered(), Playable.of(MatchPlayTest.marks()));
    later.controller.load("a.replay", player.match().toText());
    later.pass(10);
    assertThat(later.match().state()).isEqualTo(player.match().state());
  }

  @Test
  void aLongSaveLoadsWithProgressAndCanBeCancelled() {
    Playable game = Playable.of(new Stairs(1_000_000).looks());
    Play<Integer, Integer> played = typed(Play.of(game, Settings.empty()));
    IntStream.range(0, 500).forEach(move -> played.match().play(2));
    // With slices of no time, each call does the least that it can.
    Platform platform =
        new Platform(
            "Games",
            List.of(game),
            List.of(),
            Thinking.here(),
            Duration.ZERO,
            true,
            cue -> {},
            fault -> {},
            update -> {},
            Optional.empty(),
            Optional.empty(),
            () -> 1,
            Set.of(),
            link -> {},
            Optional.empty(),
            LocalDate::now,
            play -> {});
    Controller controller = new Controller(platform, "", true);

    controller.load("long", played.toText());
    controller.advance(0);
    assertThat(controller.message()).matches("Opening the game... \\d+%");
    controller.press(Key.ESCAPE);
    assertThat(controller.message()).isEqualTo("Cancelled.");
    assertThat(controller.screen().status()).contains("0 of 1000000");

    controller.load("long", played.toText());
    List<Double> progress = new ArrayList<>();
    for (; controller.isBusy(); controller.advance(0)) {
      progress.add(controller.display().progress().orElseThrow());
    }
    assertThat(progress).hasSizeGreaterThan(100).isSorted().allMatch(part -> part <= 1);
    assertThat(progress.get(progress.size() / 2)).isBetween(0.3, 0.7);
    assertThat(controller.screen().status()).contains("1000 of 1000000");

    controller.start(played);
    IntStream.range(0, 250).forEach(frame -> controller.advance(0));
    assertThat(controller.message()).isEqualTo("Opening the game... 50%");
  }

  @SuppressWarnings("unchecked") // the game is one of stairs
  private static Play<Integer, Integer> typed(Play<?, ?> play) {
    return (Play<Integer, Integer>) play;
  }
}
