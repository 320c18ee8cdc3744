package io.github.movewright.control.internal.think;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.saved.GameFinder;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.game.Printable;
import java.util.List;

/** Answers {@link Question}s that come as text, in a worker with its own copy of the games. */
public final class RemoteAdviser {
  private final GameFinder games;

  /** Answers for the same games as the session that asks has, in the same order. */
  public RemoteAdviser(List<Playable> games) {
    this.games = new GameFinder(games, pack -> List.of());
  }

  /** Returns the reply for {@link Question#accept}, which holds whatever was thrown too. */
  public String answer(String question) {
    try {
      return read(TextFields.parse(question)).reply();
    } catch (RuntimeException | Error thrown) {
      return new TextFields().add(Question.FAULT).add(ErrorText.of(thrown)).toString();
    }
  }

  private Question<?> read(TextFields text) {
    String kind = text.next();
    return switch (kind) {
      case GameQuestion.KIND ->
          new GameQuestion(games.named(text.next()), text.nextSettings(), text.nextLong(), games);
      case AdviceQuestion.KIND -> new AdviceQuestion<>(SentPlay.read(text, games));
      case SolutionQuestion.KIND -> new SolutionQuestion<>(SentPlay.read(text, games));
      case VerdictQuestion.KIND -> new VerdictQuestion<>(SentPlay.read(text, games));
      default -> throw new IllegalArgumentException("unknown question " + Printable.quoted(kind));
    };
  }
}
