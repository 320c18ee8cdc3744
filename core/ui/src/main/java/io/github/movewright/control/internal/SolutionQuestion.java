package io.github.movewright.control.internal;

import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Follows the adviser to the end of a puzzle, for showing its solution and for a level's par. */
final class SolutionQuestion<S, M> extends MatchQuestion<S, M, SolutionQuestion.PlayOut<M>> {
  static final String KIND = "solution";

  /**
   * The moves that solve the puzzle, or why none were found.
   *
   * @param from the position that they start from, which is an earlier one if the puzzle was lost
   * @param whyNot empty if there is a solution
   */
  record PlayOut<M>(int from, List<M> moves, String whyNot) {}

  private static final int MOST_MOVES = 10_000;

  SolutionQuestion(ShownMatch<S, M> shown) {
    super(KIND, shown);
  }

  @Override
  PlayOut<M> compute() {
    Answer<Advice<M>> answer = advise(state);
    int from = answer.isImpossible() ? lastWinnable() : position;
    if (from < 0) {
      return none(whyNot(answer));
    }
    S now = stateAt(from);
    answer = from == position ? answer : advise(now);
    List<M> moves = new ArrayList<>();
    Set<S> seen = new HashSet<>();
    while (answer.isFound()) {
      if (!seen.add(now) || moves.size() == MOST_MOVES || Thread.currentThread().isInterrupted()) {
        return none("the hints do not lead to the goal");
      }
      M move = answer.orElseThrow().move();
      moves.add(move);
      now = shown.rules().play(now, move).orElseThrow();
      if (shown.rules().status(now).isSolved()) {
        return new PlayOut<>(from, moves, "");
      }
      answer = advise(now);
    }
    return none(whyNot(answer));
  }

  @Override
  void writeAnswer(PlayOut<M> solution, TextFields text) {
    text.add(solution.whyNot()).add(solution.from()).add(solution.moves().size());
    S now = stateAt(solution.from());
    for (M move : solution.moves()) {
      text.add(shown.format(now, move));
      now = shown.rules().play(now, move).orElseThrow();
    }
  }

  @Override
  PlayOut<M> readAnswer(TextFields text) {
    String whyNot = text.next();
    int from = text.nextInt();
    List<M> moves = new ArrayList<>();
    S now = stateAt(from);
    for (int left = text.nextInt(); left > 0; left--) {
      M move = shown.parse(now, text.next());
      moves.add(move);
      now = shown.rules().play(now, move).orElseThrow();
    }
    return new PlayOut<>(from, moves, whyNot);
  }

  private PlayOut<M> none(String why) {
    return new PlayOut<>(0, List.of(), why.isEmpty() ? "there is none" : why);
  }
}
