package io.github.movewright.laws.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The laws of chance, of hidden parts and of scores. */
class OptInLawsTest {
  private enum Fault {
    NONE(Law.NO_EXCEPTIONS, ""),
    RESETS_THE_POT(Law.CHANCE, "with the generator that it has"),
    KEEPS_THE_GENERATOR(Law.CHANCE, "leaves an old generator"),
    MOVES_READ_THE_DICE(Law.CHANCE, "another generator turns the moves"),
    SAMPLE_DEALS_BOTH_CARDS(Law.SAMPLING, "has the view"),
    SAMPLE_FAILS_THE_WAITING_PLAYER(Law.SAMPLING, "player 2 sees"),
    SAMPLE_HAS_ITS_OWN_DICE(Law.SAMPLING, "the same dice"),
    MOVES_SHOW_THE_OTHER_CARD(Law.SAMPLING, "has the moves"),
    SAMPLE_THROWS(Law.NO_EXCEPTIONS, ", 1, dice) threw"),
    SCORE_DIVIDES_BY_ZERO(Law.SCORES, "Infinity"),
    TOO_FEW_PLAYERS(Law.SCORES, "players() is 1, but the status is: player 2 to move");

    final transient Law law;
    final String finding;

    Fault(Law law, String finding) {
      this.law = law;
      this.finding = finding;
    }
  }

  private record Table(int first, int second, int turns, int pot, Chance chance) {}

  /** Each player holds a card and has two turns, in which to roll into the pot or to check. */
  private static final class Pot
      implements ChanceGame<Table, String>, HiddenGame<Table, String>, ScoredGame<Table, String> {
    private final Fault fault;
    private int samples;

    Pot(Fault fault) {
      this.fault = fault;
    }

    @Override
    public Table start() {
      return new Table(1, 2, 0, 0, Chance.seeded(1));
    }

    @Override
    public List<String> moves(Table table) {
      return legalAmong(table, List.of("roll", "check"));
    }

    @Override
    public Step<Table> play(Table table, String move) {
      boolean mustRoll =
          (fault == Fault.MOVES_SHOW_THE_OTHER_CARD && table.second() == 2)
              || (fault == Fault.MOVES_READ_THE_DICE && table.chance().dice().below(2) == 0);
      if (status(table).isOver() || (mustRoll && move.equals("check"))) {
        return Step.refused("not now");
      }
      Dice dice = table.chance().dice();
      int pot = table.pot() + (move.equals("roll") ? 1 + dice.below(6) : 0);
      return Step.to(new Table(table.first(), table.second(), table.turns() + 1, pot, dice.rest()));
    }

    @Override
    public Status status(Table table) {
      return table.turns() == 4 ? Status.drawn() : Status.turnOf(1 + table.turns() % 2);
    }

    @Override
    public Table withChance(Table table, Chance chance) {
      return new Table(
          table.first(),
          table.second(),
          table.turns(),
          fault == Fault.RESETS_THE_POT ? 0 : table.pot(),
          fault == Fault.KEEPS_THE_GENERATOR ? table.chance() : chance);
    }

    @Override
    public Table view(Table table, int player) {
      return withCards(table, player == 1 ? table.first() : 0, player == 2 ? table.second() : 0);
    }

    @Override
    public Table sample(Table view, int player, Dice dice) {
      int card = 1 + dice.below(fault == Fault.SAMPLE_THROWS ? 0 : 9);
      return switch (fault) {
        case SAMPLE_DEALS_BOTH_CARDS -> withCards(view, card, card);
        case SAMPLE_FAILS_THE_WAITING_PLAYER -> withCards(view, view.first(), card);
        case SAMPLE_HAS_ITS_OWN_DICE -> withOthersCard(view, player, ++samples);
        default -> withOthersCard(view, player, card);
      };
    }

    @Override
    public int players() {
      return fault == Fault.TOO_FEW_PLAYERS ? 1 : 2;
    }

    @Override
    public double score(Table end, int player) {
      return fault == Fault.SCORE_DIVIDES_BY_ZERO ? 1.0 / end.pot() : end.pot();
    }

    private static Table withOthersCard(Table view, int player, int card) {
      return withCards(view, player == 1 ? view.first() : card, player == 2 ? view.second() : card);
    }

    private static Table withCards(Table table, int first, int second) {
      return new Table(first, second, table.turns(), table.pot(), table.chance());
    }
  }

  @Test
  void aSoundGameKeepsThemAll() {
    // After k turns there have been 0 to k rolls, which fix the pot and the generator.
    assertThat(Laws.of(new Pot(Fault.NONE)).checkEveryState()).isEqualTo(1 + 2 + 3 + 4 + 5);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
  void eachFaultBreaksItsLaw(Fault fault) {
    assertThatThrownBy(() -> Laws.of(new Pot(fault)).checkEveryState())
        .hasMessageStartingWith("Broken law: " + fault.law.name())
        .hasMessageContaining(fault.finding);
  }
}
