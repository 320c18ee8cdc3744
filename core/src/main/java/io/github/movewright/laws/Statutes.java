package io.github.movewright.laws;

import static io.github.movewright.laws.Check.Scope.PLAY;
import static io.github.movewright.laws.Check.Scope.STATE;

import io.github.movewright.game.Game;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Packing;
import java.util.ArrayList;
import java.util.List;

/** The checks that a game gets without asking. */
final class Statutes {
  private Statutes() {}

  /** One fault can break several laws, so the checks that point nearest to it come first. */
  static <S, M> List<Check<S, M>> of(Game<S, M> game) {
    List<Check<S, M>> checks = new ArrayList<>();
    checks.add(new Check<>(Law.IMMUTABILITY, STATE, Purity::askingChangesNothing));
    checks.add(new Check<>(Law.DETERMINISM, STATE, Purity::answersRepeat));
    checks.add(new Check<>(Law.EQUALITY, STATE, Purity::twinsAreEqual));
    checks.add(new Check<>(Law.ENDING, STATE, Endings::finishedGameIsStill));
    checks.add(new Check<>(Law.LISTED_MOVES, STATE, Legality::listedMovesAreAccepted));
    checks.add(new Check<>(Law.UNLISTED_MOVES, STATE, Legality::unlistedMovesAreRefused));
    checks.add(new Check<>(Law.IMMUTABILITY, PLAY, Purity::earlierStatesAreIntact));
    checks.add(new Check<>(Law.TIME_TRAVEL, PLAY, TimeTravel::reachesTheSameStates));
    if (game instanceof NotatedGame<S, M> notated) {
      checks.add(new Check<>(Law.SAVING, STATE, visit -> Saving.movesSurvive(notated, visit)));
      checks.add(new Check<>(Law.SAVING, PLAY, visit -> Saving.matchSurvives(notated, visit)));
    }
    if (game instanceof PackedGame<S, M> packed) {
      packed.packing().ifPresent(packing -> checks.add(packingCheck(packing)));
    }
    return checks;
  }

  private static <S, M> Check<S, M> packingCheck(Packing<S, M> packing) {
    return new Check<>(Law.PACKING, STATE, visit -> PackedForm.agrees(packing, visit));
  }
}
