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
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The laws of chance, of hidden parts and of scores. */
class OptInLawsTest {
  private enum Fault {
    RESETS_THE_POT(Law.CHANCE, "with the generator that it has"),
    KEEPS_THE_GENERATOR(Law.CHANCE, "leaves an old generator"),
    MOVES_READ_THE_DICE(Law.CHANCE, "another generator turns the moves"),
    STATUS_READS_THE_DICE(Law.CHANCE, "another generator turns the status"),
    SCORE_READS_THE_DICE(Law.CHANCE, "another generator turns the scores"),
    WITH_CHANCE_WRITES(Law.IMMUTABILITY, "withChance(state, chance) changed the state"),
    WITH_CHANCE_THROWS(Law.NO_EXCEPTIONS, "withChance(state, chance) threw"),
    VIEW_WRITES(Law.IMMUTABILITY, "a call of view or sample changed the state"),
    VIEW_THROWS(Law.NO_EXCEPTIONS, "view(state, 1) threw"),
    SAMPLE_DEALS_BOTH_CARDS(Law.SAMPLING, "has the view"),
    SAMPLE_FAILS_THE_WAITING_PLAYER(Law.SAMPLING, "player 2 sees"),
    SAMPLE_HAS_ITS_OWN_DICE(Law.SAMPLING, "the same dice"),
    MOVES_SHOW_THE_OTHER_CARD(Law.SAMPLING, "has the moves"),
    SAMPLE_THROWS(Law.NO_EXCEPTIONS, ", 1, dice) threw"),
    SCORE_DIVIDES_BY_ZERO(Law.SCORES, "Infinity"),
    SCORE_THROWS(Law.NO_EXCEPTIONS, "score(state, 1) threw"),
    PLAYERS_THROWS(Law.NO_EXCEPTIONS, "players() threw"),
    TOO_FEW_PLAYERS(Law.SCORES, "players() is 1, but the status is: player 2 to move");

    final transient Law law;
    final String finding;

    Fault(Law law, String finding) {
      this.law = law;
      this.finding = finding;
    }
  }

  private record Table(
      int first, int second, int turns, int pot, Chance chance, List<Fault> notes) {}

  /**
   * Each player holds a card and has two turns, in which to roll into the pot or, with a low card,
   * to check.
   */
  private static class Pot implements ChanceGame<Table, String>, HiddenGame<Table, String> {
    final @Nullable Fault fault;
    private int samples;

    Pot(@Nullable Fault fault) {
      this.fault = fault;
    }

    @Override
    public Table start() {
      return new Table(1, 2, 0, 0, Chance.seeded(1), new ArrayList<>());
    }

    @Override
    public List<String> moves(Table table) {
      return legalAmong(table, List.of("roll", "check"));
    }

    @Override
    public Step<Table> play(Table table, String move) {
      boolean mustRoll =
          (table.turns() % 2 == 0 ? table.first() : table.second()) > 2
              || (fault == Fault.MOVES_SHOW_THE_OTHER_CARD && table.second() == 2)
              || (fault == Fault.MOVES_READ_THE_DICE && table.chance().dice().below(2) == 0);
      if (status(table).isOver() || (mustRoll && move.equals("check"))) {
        return Step.refused("not now");
      }
      Dice dice = table.chance().dice();
      int pot = table.pot() + (move.equals("roll") ? 1 + dice.below(6) : 0);
      return Step.to(
          new Table(
              table.first(), table.second(), table.turns() + 1, pot, dice.rest(), table.notes()));
    }

    @Override
    public Status status(Table table) {
      if (fault == Fault.STATUS_READS_THE_DICE && !table.chance().equals(start().chance())) {
        return Status.turnOf(2);
      }
      return table.turns() == 4 ? Status.drawn() : Status.turnOf(1 + table.turns() % 2);
    }

    @Override
    public Table withChance(Table table, Chance chance) {
      misbehave(table, Fault.WITH_CHANCE_WRITES, Fault.WITH_CHANCE_THROWS);
      return new Table(
          table.first(),
          table.second(),
          table.turns(),
          fault == Fault.RESETS_THE_POT ? 0 : table.pot(),
          fault == Fault.KEEPS_THE_GENERATOR ? table.chance() : chance,
          table.notes());
    }

    @Override
    public Table view(Table table, int player) {
      misbehave(table, Fault.VIEW_WRITES, Fault.VIEW_THROWS);
      return withCards(table, player == 1 ? table.first() : 0, player == 2 ? table.second() : 0);
    }

    @Override
    public Table sample(Table view, int player, Dice dice) {
      int card = 1 + dice.below(fault == Fault.SAMPLE_THROWS ? 0 : 9);
      boolean waits = !status(view).equals(Status.turnOf(player));
      if (fault == Fault.SAMPLE_DEALS_BOTH_CARDS
          || (fault == Fault.SAMPLE_FAILS_THE_WAITING_PLAYER && waits)) {
        return withCards(view, card + 2, card + 2);
      }
      Table reseeded =
          new Table(
              view.first(),
              view.second(),
              view.turns(),
              view.pot(),
              fault == null ? dice.rest() : view.chance(),
              view.notes());
      return withOthersCard(
          reseeded, player, fault == Fault.SAMPLE_HAS_ITS_OWN_DICE ? ++samples : card);
    }

    private void misbehave(Table table, Fault byWriting, Fault byThrowing) {
      if (fault == byWriting && table.notes().isEmpty()) {
        table.notes().add(fault);
      }
      failIf(byThrowing);
    }

    void failIf(Fault byThrowing) {
      if (fault == byThrowing) {
        throw new UnsupportedOperationException();
      }
    }

    private static Table withOthersCard(Table view, int player, int card) {
      return withCards(view, player == 1 ? view.first() : card, player == 2 ? view.second() : card);
    }

    private static Table withCards(Table table, int first, int second) {
      return new Table(first, second, table.turns(), table.pot(), table.chance(), table.notes());
    }
  }

  private static final class ScoredPot extends Pot implements ScoredGame<Table, String> {
    ScoredPot(@Nullable Fault fault) {
      super(fault);
    }

    @Override
    public int players() {
      failIf(Fault.PLAYERS_THROWS);
      return fault == Fault.TOO_FEW_PLAYERS ? 1 : 2;
    }

    @Override
    public double score(Table end, int player) {
      assertThat(status(end).isOver()).as("a score is asked for only at the end").isTrue();
      failIf(Fault.SCORE_THROWS);
      if (fault == Fault.SCORE_READS_THE_DICE) {
        return end.chance().dice().fraction();
      }
      return fault == Fault.SCORE_DIVIDES_BY_ZERO ? 1.0 / end.pot() : end.pot();
    }
  }

  /** Its state is a seed, in which the laws cannot see a generator. */
  private record Toss(BiFunction<Long, Chance, Long> swap) implements ChanceGame<Long, String> {
    @Override
    public Long start() {
      return 1L;
    }

    @Override
    public List<String> moves(Long seed) {
      return List.of("toss");
    }

    @Override
    public Step<Long> play(Long seed, String move) {
      return Step.to((long) Chance.seeded(seed).dice().below(2));
    }

    @Override
    public Status status(Long seed) {
      return Status.playing();
    }

    @Override
    public Long withChance(Long seed, Chance chance) {
      return swap.apply(seed, chance);
    }
  }

  @Test
  void aSoundGameKeepsThemAll() {
    // After k turns there have been 0 to k rolls, which fix the pot and the generator.
    assertThat(Laws.of(new ScoredPot(null)).checkEveryState()).isEqualTo(1 + 2 + 3 + 4 + 5);
  }

  @ParameterizedTest
  @EnumSource
  void eachFaultBreaksItsLaw(Fault fault) {
    assertThatThrownBy(() -> Laws.of(new ScoredPot(fault)).checkEveryState())
        .hasMessageStartingWith("Broken law: " + fault.law.name())
        .hasMessageContaining(fault.finding);
  }

  @Test
  void whereThePlayersAreNotStatedThoseWhoHadATurnAreSampled() {
    assertThatThrownBy(
            () -> Laws.of(new Pot(Fault.SAMPLE_FAILS_THE_WAITING_PLAYER)).checkEveryState())
        .hasMessageContainingAll("moves: [roll]", "player 1 sees");
  }

  @Test
  void aGeneratorThatCannotBeSeenMustStillBeReplacedWhole() {
    Toss ignores = new Toss((seed, chance) -> seed);
    Toss mixes = new Toss((seed, chance) -> seed + chance.dice().bits());

    assertThat(Laws.of(new Toss((seed, chance) -> chance.dice().bits())).checkEveryState())
        .isPositive();
    assertThatThrownBy(() -> Laws.of(ignores).checkEveryState())
        .hasMessageContaining("draws, but withChance ignores its generator");
    assertThatThrownBy(() -> Laws.of(mixes).checkEveryState())
        .hasMessageContaining("but after an earlier call");
  }
}
