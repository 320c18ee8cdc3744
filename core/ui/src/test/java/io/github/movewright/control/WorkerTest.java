package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.control.internal.saved.LevelKeys;
import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A controller beside a worker that has made its own copy of the games. */
class WorkerTest {
  /** Has no hash code of its own. */
  private static final class Coin {
    private final String name;

    Coin(String name) {
      this.name = name;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private record Purse(Set<Coin> coins, List<Integer> row) {}

  /** Spend all coins. The row only lies there. */
  private record Spending(Purse start) implements Game<Purse, Coin> {
    @Override
    public List<Coin> moves(Purse purse) {
      return List.copyOf(purse.coins());
    }

    @Override
    public Step<Purse> play(Purse purse, Coin coin) {
      Set<Coin> rest = new LinkedHashSet<>(purse.coins());
      return rest.remove(coin) ? Step.to(new Purse(rest, purse.row())) : Step.refused("spent");
    }

    @Override
    public Status status(Purse purse) {
      return purse.coins().isEmpty() ? Status.solved() : Status.playing();
    }
  }

  /** No record, and its text does not show its order. */
  private static final class Pile {
    final List<Integer> cards;

    Pile(List<Integer> cards) {
      this.cards = cards;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Pile pile && cards.equals(pile.cards);
    }

    @Override
    public int hashCode() {
      return cards.hashCode();
    }

    @Override
    public String toString() {
      return "a pile";
    }
  }

  /** Every guess is allowed and changes nothing, so no move gives the pile away. */
  private record Guessing(Pile start) implements Game<Pile, Integer> {
    @Override
    public List<Integer> moves(Pile pile) {
      return List.of(1, 2);
    }

    @Override
    public Step<Pile> play(Pile pile, Integer guess) {
      return Step.to(pile);
    }

    @Override
    public Status status(Pile pile) {
      return Status.playing();
    }
  }

  private final List<String> questions = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(strings = {"", "#stairs?seed=7", "#nowhere"})
  void theFirstGameDoesNotWaitForTheWorkerButTheNextIsLeftToIt(String link) {
    Thinker silent =
        (question, onAnswer, onFailure) -> {
          questions.add(question);
          return () -> {};
        };
    Driver page =
        new Driver(new MemoryStorage(), all -> all.worker(silent).startAt(link), Stairs.offered());
    assertThat(page.match().position()).isZero();
    assertThat(questions).isEmpty();

    page.run(Command.NEW_GAME);
    page.answer("Long");
    assertThat(questions).hasSize(1);
  }

  @Test
  void aCopyThatMatchesIsLeftToTheWorker() {
    assertThat(hint(guessing("page", 1, 2), guessing("worker", 1, 2))).contains("worker says 1");
  }

  @Test
  void anUnseenShuffleInAClosedStateIsAnsweredByThePage() {
    assertThat(hint(guessing("page", 1, 2), guessing("worker", 2, 1))).contains("page says 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cab", "xyz"})
  void aSetInAnotherOrderOrWithOtherItemsIsAnsweredByThePage(String inWorker) {
    assertThat(hint(spending("abc", 1, 2), spending(inWorker, 1, 2))).matches("Hint: [abc].*");
  }

  @Test
  void levelsKeepTheirKeysWhenSetsComeInAnotherOrder() {
    assertThat(keys("abc")).isEqualTo(keys("cab")).doesNotHaveDuplicates();
  }

  // Only the order of the row tells the two levels apart.
  private static List<String> keys(String coins) {
    List<Presentation<?, ?>> levels =
        List.of(spending(coins, 1, 2, 3, 4), spending(coins, 1, 3, 2, 4));
    return new LevelKeys().of(Playable.pack("Purses", levels, level -> level));
  }

  private static String hint(Presentation<?, ?> inPage, Presentation<?, ?> inWorker) {
    UnaryOperator<String> worker = Thinker.answering(List.of(Playable.of(inWorker)));
    Thinker thinker =
        (question, onAnswer, onFailure) -> {
          onAnswer.accept(worker.apply(question));
          return () -> {};
        };
    Driver page = new Driver(new MemoryStorage(), all -> all.worker(thinker), Playable.of(inPage));
    page.run(Command.HINT);
    page.pass(10);
    return page.message();
  }

  private static Presentation<Pile, Integer> guessing(String side, Integer... cards) {
    return Presentation.builder(
            new Guessing(new Pile(List.of(cards))),
            scene -> Screen.of(Panel.of(1, 1, cell -> Tile.empty())))
        .adviser(
            pile -> new Answer.Found<>(Advice.of(1).withWords(side + " says " + pile.cards.get(0))))
        .build();
  }

  private static Presentation<Purse, Coin> spending(String names, Integer... row) {
    Set<Coin> coins = new LinkedHashSet<>();
    names.chars().forEach(name -> coins.add(new Coin(Character.toString(name))));
    return Presentation.builder(
            new Spending(new Purse(coins, List.of(row))),
            scene -> {
              List<Coin> hand = List.copyOf(scene.state().coins());
              return Screen.of(Panel.of(hand.size(), 1, cell -> Tile.of("" + hand.get(cell.x()))))
                  .withStatus(scene.state().toString());
            })
        .build();
  }

  private static Driver askingForAHint(Playable game, Thinker thinker) {
    Driver page = new Driver(new MemoryStorage(), all -> all.worker(thinker), game);
    page.run(Command.HINT);
    page.pass(10);
    return page;
  }

  @Test
  void aHintFromAWorkerHasItsWordsItsCursorAndItsMarks() {
    Cursor middle = new Cursor(0, new Cell(1, 2));
    Advice<Cell> advice =
        Advice.of(middle.cell())
            .withWords("look here")
            .withCursor(middle)
            .withMarks(Emphasis.REASON, List.of(new Cursor(0, new Cell(2, 0))));
    Playable game =
        Playable.of(
            MatchPlayTest.marks().toBuilder().adviser(board -> new Answer.Found<>(advice)).build());
    Driver page =
        askingForAHint(
            game,
            (question, onAnswer, onFailure) -> {
              onAnswer.accept(Thinker.answering(List.of(game)).apply(question));
              return () -> {};
            });
    assertThat(page.message()).isEqualTo("Hint: look here");
    assertThat(page.display().screen().cursor()).contains(middle);
    assertThat(page.marked(Emphasis.REASON)).contains("2,0");
  }

  @Test
  void aWorkerThatHasGoneIsNamedAndThePlayerWaitsNoLonger() {
    Driver page =
        askingForAHint(
            Stairs.offered(),
            (question, onAnswer, onFailure) -> {
              onFailure.accept("the worker has stopped");
              return () -> {};
            });
    assertThat(page.message()).isEqualTo("Error: the worker has stopped");
    assertThat(page.controller.isBusy()).isFalse();
  }
}
