package io.github.movewright.control.internal.think;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.match.MoveTexts;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import io.github.movewright.view.internal.advice.DefaultAdviser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows the adviser to the end of a puzzle, for showing its solution and for a level's par. */
public final class SolutionQuestion<S, M> extends MatchQuestion<S, M, SolutionQuestion.PlayOut<M>> {
  static final String KIND = "solution";

  /**
   * The moves that solve the puzzle, or why none were found.
   *
   * @param from the position that they start from, which is an earlier one if the puzzle was lost
   * @param whyNot empty if there is a solution
   */
  public record PlayOut<M>(int from, List<M> moves, String whyNot) {}

  private static final int MOST_HINTS = 10_000;

  private @Nullable Adviser<S, M> adviser;

  /** Asks about a match as it stands. */
  public SolutionQuestion(Play<S, M> play) {
    super(KIND, play);
  }

  @Override
  Adviser<S, M> adviser() {
    if (adviser == null) {
      Adviser<S, M> forHints = super.adviser();
      adviser = forHints instanceof DefaultAdviser<S, M> ours ? ours.forSolutions() : forHints;
    }
    return adviser;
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
      if (!seen.add(now) || seen.size() > MOST_HINTS || Thread.currentThread().isInterrupted()) {
        return none("the hints do not lead to the goal");
      }
      for (M move : answer.orElseThrow().plan()) {
        moves.add(move);
        now = Plays.rules(play).play(now, move).orElseThrow();
        if (Plays.rules(play).status(now).isWinFor(1)) {
          return new PlayOut<>(from, moves, "");
        }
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
      text.add(MoveTexts.of(play.match().game()).format(now, move));
      now = Plays.rules(play).play(now, move).orElseThrow();
    }
  }

  @Override
  PlayOut<M> readAnswer(TextFields text) {
    String whyNot = text.next();
    int from = text.nextInt();
    List<M> moves = new ArrayList<>();
    S now = stateAt(from);
    for (int left = text.nextInt(); left > 0; left--) {
      M move = MoveTexts.of(play.match().game()).parse(now, text.next());
      moves.add(move);
      now = Plays.rules(play).play(now, move).orElseThrow();
    }
    return new PlayOut<>(from, moves, whyNot);
  }

  private PlayOut<M> none(String why) {
    return new PlayOut<>(0, List.of(), why.isEmpty() ? "there is none" : why);
  }
}
