package io.github.movewright.control.internal.think;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Puzzles;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.MoveTexts;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import java.util.List;
import java.util.Optional;

/** Asks for the next move, as a hint or for the computer to play. */
public final class AdviceQuestion<S, M> extends MatchQuestion<S, M, AdviceQuestion.Reply<M>> {
  static final String KIND = "advice";

  /**
   * The advice, or why there is none.
   *
   * @param undos how many moves of a lost puzzle to take back so that it can be won, or 0
   */
  public record Reply<M>(Optional<Advice<M>> advice, String whyNot, int undos) {}

  /** Asks about a match as it stands. */
  public AdviceQuestion(Play<S, M> play) {
    super(KIND, play);
  }

  @Override
  Reply<M> compute() {
    Answer<Advice<M>> answer = advise(state);
    if (answer.isFound()) {
      return new Reply<>(answer.found(), "", 0);
    }
    int winnable = answer.isImpossible() && Puzzles.isPuzzle(play) ? lastWinnable() : -1;
    return new Reply<>(Optional.empty(), whyNot(answer), winnable < 0 ? 0 : position - winnable);
  }

  @Override
  void writeAnswer(Reply<M> reply, TextFields text) {
    text.add(reply.advice().isPresent());
    if (reply.advice().isEmpty()) {
      text.add(reply.whyNot()).add(reply.undos());
      return;
    }
    Advice<M> advice = reply.advice().get();
    text.add(MoveTexts.of(play.match().game()).format(state, advice.move()))
        .add(advice.words())
        .add(advice.movesToGo().orElse(0));
    text.add(advice.cursor().isPresent());
    advice.cursor().ifPresent(at -> write(at, text));
    text.add(advice.marks().size());
    advice.marks().forEach((at, mark) -> write(at, text.add(mark.name())));
  }

  @Override
  Reply<M> readAnswer(TextFields text) {
    if (!text.nextFlag()) {
      return new Reply<>(Optional.empty(), text.next(), text.nextInt());
    }
    Advice<M> advice =
        Advice.of(MoveTexts.of(play.match().game()).parse(state, text.next()))
            .withWords(text.next());
    int toGo = text.nextInt();
    advice = toGo == 0 ? advice : advice.withMovesToGo(toGo);
    if (text.nextFlag()) {
      advice = advice.withCursor(readCursor(text));
    }
    for (int marks = text.nextInt(); marks > 0; marks--) {
      advice = advice.withMarks(Emphasis.valueOf(text.next()), List.of(readCursor(text)));
    }
    return new Reply<>(Optional.of(advice), "", 0);
  }

  private static void write(Cursor at, TextFields text) {
    text.add(at.panel()).add(at.cell().x()).add(at.cell().y());
  }

  private static Cursor readCursor(TextFields text) {
    return new Cursor(text.nextInt(), new Cell(text.nextInt(), text.nextInt()));
  }
}
