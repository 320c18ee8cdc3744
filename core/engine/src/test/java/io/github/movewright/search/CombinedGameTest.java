package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that has dice, hidden cards and scores at once. */
class CombinedGameTest {
  private static final int FACES = 7;

  private record Hands(List<Integer> cards, int played, Chance chance) {}

  /** Each player sees their own card, keeps it or rolls for another, and scores it less 10. */
  private record Redraw(int players, long seed)
      implements ChanceGame<Hands, String>, HiddenGame<Hands, String>, ScoredGame<Hands, String> {
    @Override
    public Hands start() {
      Dice dice = Chance.seeded(seed).dice();
      return new Hands(cards(player -> dice.below(FACES)), 0, dice.rest());
    }

    @Override
    public List<String> moves(Hands hands) {
      return legalAmong(hands, List.of("keep", "roll"));
    }

    @Override
    public Step<Hands> play(Hands hands, String move) {
      if (hands.played == players) {
        return Step.refused("all have played");
      }
      Dice dice = hands.chance.dice();
      List<Integer> cards = new ArrayList<>(hands.cards);
      if (move.equals("roll")) {
        cards.set(hands.played, dice.below(FACES));
      }
      return Step.to(new Hands(List.copyOf(cards), hands.played + 1, dice.rest()));
    }

    @Override
    public Status status(Hands hands) {
      return hands.played == players ? Status.drawn() : Status.turnOf(hands.played + 1);
    }

    @Override
    public Hands withChance(Hands hands, Chance chance) {
      return new Hands(hands.cards, hands.played, chance);
    }

    @Override
    public Hands view(Hands hands, int player) {
      return ownCardAmong(hands, player, other -> -1);
    }

    @Override
    public Hands sample(Hands view, int player, Dice dice) {
      return ownCardAmong(view, player, other -> dice.below(FACES));
    }

    @Override
    public double score(Hands end, int player) {
      return end.cards.get(player - 1) - 10;
    }

    private Hands ownCardAmong(Hands hands, int player, IntUnaryOperator others) {
      List<Integer> cards =
          cards(each -> each == player ? hands.cards.get(each - 1) : others.applyAsInt(each));
      return new Hands(cards, hands.played, hands.chance);
    }

    private List<Integer> cards(IntUnaryOperator ofPlayer) {
      return IntStream.rangeClosed(1, players).map(ofPlayer).boxed().toList();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void theChoiceRestsOnTheOwnCardAloneAndIsTheBetterBet(int players) {
    List<String> byCard = new ArrayList<>();
    for (int seed = 0; seed < 30; seed++) {
      Redraw game = new Redraw(players, seed);
      int card = game.start().cards().get(0);
      Choice<String> choice =
          MonteCarlo.of(game, 1).within(Limits.states(2_000)).choose(game.start()).orElseThrow();

      assertThat(choice.isProved()).isFalse();
      assertThat(choice.value()).isCloseTo(Math.max(card, 3) - 10, within(0.3));
      assertThat(choice.move()).isNotEqualTo(card < 3 ? "keep" : card > 3 ? "roll" : "");
      byCard.add(card + " " + choice.candidates());
    }
    assertThat(byCard.stream().distinct()).hasSizeLessThanOrEqualTo(FACES);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void itKeepsTheLawsAndTheArenaMeasuresTheTrueMean(int players) {
    Arena<Hands, String> arena = Arena.ofSeeded(seed -> new Redraw(players, seed));
    for (int seat = 0; seat < players; seat++) {
      arena =
          arena.withPolicy(
              "seat " + seat, (hands, dice) -> hands.cards.get(hands.played) < 3 ? "roll" : "keep");
    }
    Standing first = arena.play(600, 1).get(0);

    Laws.of(new Redraw(players, 1)).checkEveryState();
    assertThat((3 + 3 + 3 + 3 + 4 + 5 + 6) / 7.0 - 10)
        .isBetween(first.scoreLow(), first.scoreHigh());
  }
}
