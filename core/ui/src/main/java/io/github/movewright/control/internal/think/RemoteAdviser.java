package io.github.movewright.control.internal.think;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.saved.GameFinder;
import io.github.movewright.control.internal.saved.TextFields;
import java.util.List;
import java.util.Optional;

/** Answers {@link Question}s that come as text, in a worker with its own copy of the games. */
public final class RemoteAdviser {
  private final GameFinder games;

  /** Answers for the same games as the controller that asks has, in the same order. */
  public RemoteAdviser(List<Playable> games) {
    this.games = new GameFinder(games, pack -> List.of());
  }

  /** Returns the reply for {@link Question#accept}, which holds whatever was thrown too. */
  public String answer(String question) {
    try {
      return read(TextFields.parse(question)).map(RemoteAdviser::replyTo).orElse("");
    } catch (RuntimeException | Error thrown) {
      return new TextFields().add(false).add(ErrorText.of(thrown)).toString();
    }
  }

  private Optional<Question<?>> read(TextFields text) {
    String topic = text.next();
    if (topic.equals(GameQuestion.TOPIC)) {
      return Optional.of(
          new GameQuestion(games.named(text.next()), text.nextSettings(), text.nextLong(), games));
    }
    return SentPlay.read(text, games)
        .map(play -> new MatchQuestion<>(MatchQuestion.Topic.valueOf(topic), play));
  }

  private static <T> String replyTo(Question<T> question) {
    TextFields text = new TextFields().add(true);
    question.writeAnswer(question.compute(), text);
    return text.toString();
  }
}
