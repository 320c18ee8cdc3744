package io.github.movewright.player.cli;

import io.github.movewright.puzzles.sudoku.SudokuGrid;
import io.github.movewright.puzzles.sudoku.SudokuReader;
import io.github.movewright.puzzles.sudoku.SudokuSolution;
import io.github.movewright.puzzles.sudoku.SudokuSolver;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code solve sudoku} command. */
@Command(
    name = "sudoku",
    description =
        "Prints a line for each puzzle of a file: its digits, \"no solution\" or \"several solutions\".")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class SolveSudokuCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description = "Puzzles, one a line or a row a line, as text or from a spreadsheet.")
  Path file;

  @Option(
      names = "--max-states",
      paramLabel = "N",
      defaultValue = "10000000",
      description = "Give up on a puzzle after so many guesses (default: ${DEFAULT-VALUE}).")
  long mostStates;

  @Override
  public Integer call() throws IOException {
    if (mostStates < 1) {
      throw new ParameterException(
          spec.commandLine(), "--max-states must be at least 1, but is " + mostStates);
    }
    int code = Exit.SUCCESS;
    int number = 0;
    for (SudokuGrid puzzle : SudokuReader.read(file)) {
      String name = "puzzle " + ++number + ": ";
      PrintWriter err = spec.commandLine().getErr();
      Limits limits =
          Limits.states(mostStates).onProgress(progress -> err.println(name + progress));
      Answer<SudokuSolution> answer = SudokuSolver.of(puzzle).within(limits).solve();
      spec.commandLine().getOut().println(line(answer));
      if (!answer.isFound()) {
        err.println(name + answer);
      }
      code = Math.max(code, Exit.of(answer));
    }
    return code;
  }

  private static String line(Answer<SudokuSolution> answer) {
    return answer
        .found()
        .map(solution -> solution.isUnique() ? solution.grid().toString() : "several solutions")
        .orElse(answer.isImpossible() ? "no solution" : "stopped");
  }
}
