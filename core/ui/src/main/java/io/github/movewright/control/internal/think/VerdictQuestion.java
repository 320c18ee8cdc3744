package io.github.movewright.control.internal.think;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.Measure;
import io.github.movewright.game.RuleException;
import io.github.movewright.search.Answer;
import io.github.movewright.search.ForesightException;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solver;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;

/** Asks whether a level can be solved, in how much, and in how many best ways; all in words. */
public final class VerdictQuestion<S, M> extends MatchQuestion<S, M, String> {
  static final String KIND = "verdict";

  private static final Limits TO_COUNT =
      Limits.states(500_000).and(Limits.time(Duration.ofSeconds(3)));

  /** Asks about a level at its start. */
  public VerdictQuestion(Play<S, M> level) {
    super(KIND, level);
  }

  @Override
  String compute() {
    try {
      if (Plays.rules(play).status(state).isWinFor(1)) {
        return "It is solved before the first move.";
      }
      return Puzzles.isPuzzle(play) ? judge() : "It can be played.";
    } catch (RuleException thrown) {
      return "The rules fail on it: " + ErrorText.of(thrown);
    }
  }

  private String judge() {
    Optional<BigInteger> ways = countBest();
    if (ways.equals(Optional.of(BigInteger.ZERO))) {
      return "It cannot be solved.";
    }
    SolutionQuestion.PlayOut<M> solution = new SolutionQuestion<>(play).compute();
    if (!solution.whyNot().isEmpty()) {
      return "No solution was found.\nThere may still be one.";
    }
    Measure<S, M> measure = play.match().game().measure();
    long par = Puzzles.score(play, solution.moves());
    boolean isMoves = measure.equals(Measure.moves());
    String words =
        "Solvable, par "
            + (isMoves ? counted(par, "move") : par + " (" + measure.unit() + ")")
            + ".";
    // The solver knows of no other measure, so its best solutions need not be the game's.
    if (ways.isEmpty() || !(isMoves || play.match().game() instanceof CostedGame)) {
      return words;
    }
    return words
        + (ways.get().equals(BigInteger.ONE)
            ? "\nThe best solution is unique."
            : "\nIt has " + ways.get() + " best solutions.");
  }

  private Optional<BigInteger> countBest() {
    Game<S, M> game = play.match().game();
    Solver<S, M> solver = Solver.of(game).within(TO_COUNT);
    try {
      Answer<BigInteger> count =
          game instanceof CostedGame ? solver.countCheapest() : solver.countShortest();
      return count.isImpossible() ? Optional.of(BigInteger.ZERO) : count.found();
    } catch (ForesightException rolls) {
      return Optional.empty();
    }
  }

  @Override
  void writeAnswer(String verdict, TextFields text) {
    text.add(verdict);
  }

  @Override
  String readAnswer(TextFields text) {
    return text.next();
  }
}
