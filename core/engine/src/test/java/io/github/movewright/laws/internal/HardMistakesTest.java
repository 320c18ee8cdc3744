package io.github.movewright.laws.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import io.github.movewright.search.SearchStoppedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Mistakes that a game can make and still give the same answers every time. */
class HardMistakesTest {
  private static final int BLANK = 0;

  /** Each of two players holds one of the cards 1 to 4, and says something once. */
  private record Deal(List<Integer> cards, int said) {
    int theirs(int player) {
      return cards.get(2 - player);
    }

    Deal withTheirs(int player, int card) {
      List<Integer> changed = new ArrayList<>(cards);
      changed.set(2 - player, card);
      return new Deal(List.copyOf(changed), said);
    }
  }

  /** Takes how the rival's card is shown, and the cards that it is drawn from. */
  private record Cards(IntUnaryOperator shown, Function<Deal, List<Integer>> drawn)
      implements HiddenGame<Deal, String> {
    @Override
    public Deal start() {
      return new Deal(List.of(3, 1), 0);
    }

    @Override
    public List<String> moves(Deal deal) {
      return legalAmong(deal, List.of("high", "low"));
    }

    @Override
    public Step<Deal> play(Deal deal, String word) {
      if (deal.said == 2 || deal.cards.get(deal.said) == BLANK) {
        return Step.refused("not now");
      }
      return Step.to(new Deal(deal.cards, deal.said + 1));
    }

    @Override
    public Status status(Deal deal) {
      return deal.said == 2 ? Status.drawn() : Status.turnOf(deal.said + 1);
    }

    @Override
    public Deal view(Deal deal, int player) {
      return deal.withTheirs(player, shown.applyAsInt(deal.theirs(player)));
    }

    @Override
    public Deal sample(Deal view, int player, Dice dice) {
      return view.theirs(player) == BLANK
          ? view.withTheirs(player, dice.pick(drawn.apply(view)))
          : view;
    }
  }

  private static List<Integer> unseen(Deal view) {
    return Stream.of(1, 2, 3, 4).filter(card -> !view.cards.contains(card)).toList();
  }

  private static Laws<Deal, String> lawsOf(Cards game) {
    return Laws.of(game)
        .always("no card is dealt twice", deal -> Set.copyOf(deal.cards).size() == 2);
  }

  private static void assertBroken(Cards game, String... words) {
    Laws<Deal, String> laws = lawsOf(game);
    assertThatThrownBy(() -> laws.checkRandomPlay(1)).hasMessageContainingAll(words);
    assertThatThrownBy(() -> laws.check(List.of())).hasMessageContainingAll(words);
    assertThatThrownBy(laws::checkEveryState).hasMessageContainingAll(words);
  }

  private record Race(int at, Chance chance) {}

  /** A race by a die, whose generator moves on only at every so many steps. */
  private record Racing(int every) implements Game<Race, String> {
    @Override
    public Race start() {
      return new Race(0, Chance.seeded(1));
    }

    @Override
    public List<String> moves(Race race) {
      return legalAmong(race, List.of("roll"));
    }

    @Override
    public Step<Race> play(Race race, String move) {
      Dice dice = race.chance.dice();
      int at = race.at + 1 + dice.below(2);
      return status(race).isOver()
          ? Step.refused("the race is over")
          : Step.to(new Race(at, at / every > race.at / every ? dice.rest() : race.chance));
    }

    @Override
    public Status status(Race race) {
      return race.at < 20 ? Status.playing() : Status.solved();
    }
  }

  @Test
  void aForgottenRestIsNamedAndARollThatIsReadAgainIsNot() {
    Laws.of(new Racing(5)).check(List.of(0, 0, 0));

    assertThatThrownBy(() -> Laws.of(new Racing(99)).check(List.of(0, 0, 0)))
        .hasMessageContaining("dice.rest()");
  }

  @Test
  void honestCardsPass() {
    Laws<Deal, String> laws = lawsOf(new Cards(card -> BLANK, HardMistakesTest::unseen));
    laws.checkRandomPlay(1);

    assertThat(laws.checkEveryState()).isEqualTo(3);
  }

  @Test
  void sampleThatFillsInNothing() {
    assertBroken(
        new Cards(card -> BLANK, view -> List.of(BLANK)),
        "Broken law: a sample is a whole state",
        "found: a sample is the same whatever the dice say",
        "the sample is Deal[cards=[3, 0], said=0]");
  }

  @Test
  void sampleThatLeavesTheRivalNoMove() {
    assertThatThrownBy(
            () ->
                lawsOf(new Cards(card -> BLANK, view -> List.of(BLANK, BLANK, BLANK, 4)))
                    .checkRandomPlay(1))
        .hasMessageContainingAll("a sample is a whole state", "has no move");
  }

  @Test
  void sampleThatDealsACardTwice() {
    assertBroken(
        new Cards(card -> BLANK, view -> List.of(1, 3)),
        "Broken law: no card is dealt twice",
        "a sample of what player");
  }

  @Test
  void viewThatHidesNothing() {
    assertBroken(
        new Cards(card -> card, HardMistakesTest::unseen), "Broken law: a view hides something");
  }

  @Test
  void shortListsOfChoicesStillReachTheLateGame() {
    class Sixty implements Game<Integer, Integer> {
      @Override
      public Integer start() {
        return 0;
      }

      @Override
      public List<Integer> moves(Integer made) {
        return legalAmong(made, List.of(0, 1));
      }

      @Override
      public Step<Integer> play(Integer made, Integer step) {
        return made == 60 ? Step.refused("over") : Step.to(made + step);
      }

      @Override
      public Status status(Integer made) {
        return made == 60 ? Status.solved() : Status.playing();
      }
    }
    Laws<Integer, Integer> laws = Laws.of(new Sixty()).always("it never ends", made -> made < 60);

    for (List<Integer> choices : List.<List<Integer>>of(List.of(), List.of(5), List.of(-3, 8, 1))) {
      assertThatThrownBy(() -> laws.check(choices))
          .hasMessageContainingAll("it never ends", "state: 60");
    }
  }

  @Test
  void workOnEveryStateGrowsWithTheMovesNotTheirSquare() {
    int[] plays = {0};
    record Pick(List<Integer> all, int[] plays) implements Game<Integer, Integer> {
      @Override
      public Integer start() {
        return 0;
      }

      @Override
      public List<Integer> moves(Integer picked) {
        return picked == 0 ? all : List.of();
      }

      @Override
      public Step<Integer> play(Integer picked, Integer move) {
        plays[0]++;
        return picked == 0 ? Step.to(move) : Step.refused("over");
      }

      @Override
      public Status status(Integer picked) {
        return picked == 0 ? Status.playing() : Status.solved();
      }
    }

    Laws.of(new Pick(IntStream.rangeClosed(1, 2000).boxed().toList(), plays)).checkEveryState();

    assertThat(plays[0]).isLessThan(2000 * 300);
  }

  @Test
  void interruptionBlamesNoLaw() {
    var river = River.builder(Group.of("Ann", "Bo", "Cy")).seats(2).build();
    for (int moment : new int[] {1, 2, 30, 200}) {
      int[] asked = {0};
      var laws =
          Laws.of(river)
              .always(
                  "interrupts",
                  banks -> {
                    if (++asked[0] == moment) {
                      Thread.currentThread().interrupt();
                    }
                    return true;
                  });
      try {
        assertThatThrownBy(() -> laws.checkRandomPlay(1))
            .isInstanceOf(SearchStoppedException.class)
            .hasMessageContaining("interrupt");
        assertThat(asked[0]).isEqualTo(moment);
      } finally {
        assertThat(Thread.interrupted()).isTrue();
      }
    }
  }
}
