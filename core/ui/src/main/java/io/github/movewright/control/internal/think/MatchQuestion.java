package io.github.movewright.control.internal.think;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.TextFields;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.MoveTexts;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A question about a match as it stood when it was asked. */
public final class MatchQuestion<S, M> extends Question<Reply<M>> {
  /** What is asked for. */
  public enum Topic {
    /** Advice for the player. */
    HINT,
    /** The same, for the computer to play. */
    MOVE,
    /** The moves to the end of a puzzle. */
    SOLUTION,
    /** A level's par as digits, or no words if it was not found. */
    PAR,
    /** What the editor says of a level. */
    VERDICT
  }

  private final Topic topic;
  private final Play<S, M> play;
  private final Consultation<S, M> asked;

  /** Asks about a match as it stands. */
  public MatchQuestion(Topic topic, Play<S, M> play) {
    this.topic = topic;
    this.play = play;
    asked = new Consultation<>(play);
  }

  @Override
  void useThreads(AdviserThreads threads) {
    asked.useThreads(threads);
  }

  @Override
  Reply<M> compute() {
    return switch (topic) {
      case HINT, MOVE -> asked.nextMove();
      case SOLUTION -> asked.solution();
      case PAR -> Reply.saying(asked.par().map(Object::toString).orElse(""));
      case VERDICT -> Reply.saying(asked.verdict());
    };
  }

  @Override
  void writeQuestion(TextFields text) {
    SentPlay.write(play, text.add(topic.name()));
  }

  @Override
  void writeAnswer(Reply<M> reply, TextFields text) {
    text.add(reply.words()).add(reply.from()).add(reply.advice().isPresent());
    reply.advice().ifPresent(advice -> write(advice, text));
    text.add(reply.moves().size());
    S now = reply.moves().isEmpty() ? asked.state : asked.stateAt(reply.from());
    for (M move : reply.moves()) {
      text.add(MoveTexts.of(play.match().game()).format(now, move));
      now = Plays.rules(play).play(now, move).orElseThrow();
    }
  }

  @Override
  Reply<M> readAnswer(TextFields text) {
    String words = text.next();
    int from = text.nextInt();
    Optional<Advice<M>> advice = text.nextFlag() ? Optional.of(readAdvice(text)) : Optional.empty();
    int count = text.nextInt();
    List<M> moves = new ArrayList<>();
    S now = count == 0 ? asked.state : asked.stateAt(from);
    while (moves.size() < count) {
      M move = MoveTexts.of(play.match().game()).parse(now, text.next());
      moves.add(move);
      now = Plays.rules(play).play(now, move).orElseThrow();
    }
    return new Reply<>(words, advice, from, moves);
  }

  private void write(Advice<M> advice, TextFields text) {
    text.add(MoveTexts.of(play.match().game()).format(asked.state, advice.move()));
    text.add(advice.words()).add(advice.movesToGo().orElse(0)).add(advice.cursor().isPresent());
    advice.cursor().ifPresent(at -> write(at, text));
    text.add(advice.marks().size());
    advice.marks().forEach((at, mark) -> write(at, text.add(mark.name())));
  }

  private static void write(Cursor at, TextFields text) {
    text.add(at.panel()).add(at.cell().x()).add(at.cell().y());
  }

  private Advice<M> readAdvice(TextFields text) {
    M move = MoveTexts.of(play.match().game()).parse(asked.state, text.next());
    Advice<M> advice = Advice.of(move).withWords(text.next());
    int toGo = text.nextInt();
    advice = toGo == 0 ? advice : advice.withMovesToGo(toGo);
    advice = text.nextFlag() ? advice.withCursor(readCursor(text)) : advice;
    for (int marks = text.nextInt(); marks > 0; marks--) {
      advice = advice.withMarks(Emphasis.valueOf(text.next()), List.of(readCursor(text)));
    }
    return advice;
  }

  private static Cursor readCursor(TextFields text) {
    return new Cursor(text.nextInt(), new Cell(text.nextInt(), text.nextInt()));
  }
}
