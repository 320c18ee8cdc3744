package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Check.Scope.PLAY;
import static io.github.movewright.laws.internal.Check.Scope.STATE;

import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Packing;
import io.github.movewright.game.ScoredGame;
import java.util.ArrayList;
import java.util.List;

/** The checks that a game gets without asking. */
final class BuiltInLaws {
  private BuiltInLaws() {}

  /** One fault can break several laws, so the checks that point nearest to it come first. */
  static <S, M> List<Check<S, M>> of(Game<S, M> game) {
    List<Check<S, M>> checks = new ArrayList<>();
    checks.add(new Check<>(Law.IMMUTABILITY, STATE, PurityChecks::askingChangesNothing));
    checks.add(new Check<>(Law.DETERMINISM, STATE, PurityChecks::answersRepeat));
    checks.add(new Check<>(Law.EQUALITY, STATE, PurityChecks::equalPlaysGiveEqualValues));
    checks.add(new Check<>(Law.ENDING, STATE, EndingChecks::finishedGameIsStill));
    checks.add(new Check<>(Law.LISTED_MOVES, STATE, LegalityChecks::listedMovesAreAccepted));
    checks.add(new Check<>(Law.UNLISTED_MOVES, STATE, LegalityChecks::unlistedMovesAreRefused));
    checks.add(new Check<>(Law.IMMUTABILITY, PLAY, PurityChecks::earlierStatesAreIntact));
    checks.add(new Check<>(Law.TIME_TRAVEL, PLAY, ReplayChecks::reachesTheSameStates));
    if (game instanceof NotatedGame<S, M> notated) {
      checks.add(
          new Check<>(Law.SAVING, STATE, visit -> SavingChecks.movesSurvive(notated, visit)));
    }
    checks.add(new Check<>(Law.SAVING, PLAY, visit -> SavingChecks.matchSurvives(game, visit)));
    if (game instanceof PackedGame<S, M> packed) {
      packed.packing().ifPresent(packing -> checks.add(packingCheck(packing)));
    }

    if (game instanceof ChanceGame<S, M> chance) {
      checks.add(
          new Check<>(Law.CHANCE, STATE, visit -> ChanceChecks.changesNothingElse(chance, visit)));
    }
    checks.add(new Check<>(Law.FRESH_ROLLS, STATE, ChanceChecks.rollsMoveOn(game)));
    if (game instanceof HiddenGame<S, M> hidden) {
      checks.add(
          new Check<>(Law.SAMPLING, STATE, visit -> HiddenChecks.samplesFitTheView(hidden, visit)));
      checks.add(
          new Check<>(
              Law.WHOLE_SAMPLES, STATE, visit -> HiddenChecks.samplesAreWhole(hidden, visit)));
    }
    if (game instanceof ScoredGame<S, M> scored) {
      checks.add(new Check<>(Law.SCORES, STATE, visit -> ScoreChecks.areFinite(scored, visit)));
    }
    return checks;
  }

  private static <S, M> Check<S, M> packingCheck(Packing<S, M> packing) {
    return new Check<>(Law.PACKING, STATE, visit -> PackingChecks.agrees(packing, visit));
  }
}
