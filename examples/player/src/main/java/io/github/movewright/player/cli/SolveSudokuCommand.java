package io.github.movewright.player.cli;

import io.github.movewright.puzzles.sudoku.SudokuGrid;
import io.github.movewright.puzzles.sudoku.SudokuReader;
import io.github.movewright.puzzles.sudoku.SudokuSolution;
import io.github.movewright.puzzles.sudoku.SudokuSolver;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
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

  private int number;
  private int code = Exit.SUCCESS;

  @Override
  public Integer call() throws IOException {
    if (mostStates < 1) {
      throw new ParameterException(
          spec.commandLine(), "--max-states must be at least 1, but is " + mostStates);
    }
    // A fault anywhere refuses the file before any output. Reading twice spares keeping puzzles.
    if (Files.isRegularFile(file)) {
      SudokuReader.read(file, puzzle -> {});
      SudokuReader.read(file, this::solve);
    } else {
      solvePipe();
    }
    return code;
  }

  /** A pipe can be read only once, so its puzzles wait in a file. */
  private void solvePipe() throws IOException {
    Path kept = Files.createTempFile("movewright-", ".txt");
    try (PrintWriter copy = new PrintWriter(Files.newBufferedWriter(kept))) {
      // Without a note, sixteen puzzles of 4 by 4 could be read as the rows of one large grid.
      SudokuReader.read(file, puzzle -> copy.println(puzzle + " puzzle"));
      if (copy.checkError()) {
        throw new IOException("cannot write to " + kept);
      }
      SudokuReader.read(kept, this::solve);
    } finally {
      Files.delete(kept);
    }
  }

  private void solve(SudokuGrid puzzle) {
    String name = "puzzle " + ++number + ": ";
    PrintWriter err = spec.commandLine().getErr();
    Limits limits = Limits.states(mostStates).onProgress(progress -> err.println(name + progress));
    Answer<SudokuSolution> answer = SudokuSolver.of(puzzle).within(limits).solve();
    spec.commandLine().getOut().println(line(answer));
    if (!answer.isFound()) {
      err.println(name + answer);
    }
    code = Math.max(code, Exit.of(answer));
  }

  private static String line(Answer<SudokuSolution> answer) {
    return answer
        .found()
        .map(solution -> solution.isUnique() ? solution.grid().toString() : "several solutions")
        .orElse(answer.isImpossible() ? "no solution" : "stopped");
  }
}
