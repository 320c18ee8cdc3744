package io.github.movewright.match;

import io.github.movewright.game.Step;
import io.github.movewright.match.Update.Cause;
import io.github.movewright.match.internal.Journal;
import io.github.movewright.match.internal.MatchRecord;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.replay.ReplayList;
import java.util.List;

/** Takes a match a step back or forth: over a move or a note, and all that are joined to it. */
final class Undoing {
  private Undoing() {}

  static boolean canUndo(MatchRecord<?, ?> record) {
    return record.timeline().position() > 0 || record.journal().done() > 0;
  }

  static boolean canRedo(MatchRecord<?, ?> record) {
    return record.timeline().hasNextMove()
        || record.journal().isBeforeNote(record.timeline().position());
  }

  static <S, M> boolean undo(MatchState<S, M> match) {
    if (!canUndo(match.record())) {
      return false;
    }
    do {
      undoOne(match);
    } while (match.journal.isAtJoint(match.timeline().position()));
    return true;
  }

  /** Counts what {@link #undo} would do, on the journal alone. */
  static int undosTo(MatchRecord<?, ?> record, int wanted) {
    Journal journal = record.journal();
    int position = record.timeline().position();
    int undos = 0;
    for (; position > Math.max(wanted, 0); undos++) {
      do {
        journal =
            journal.isAfterNote(position)
                ? journal.doneUpTo(journal.done() - 1, position)
                : journal.at(--position);
      } while (journal.isAtJoint(position));
    }
    return undos;
  }

  static <S, M> boolean redo(MatchState<S, M> match) {
    if (!canRedo(match.record())) {
      return false;
    }
    do {
      redoOne(match);
    } while (match.journal.isAtJoint(match.timeline().position()));
    return true;
  }

  private static <S, M> void undoOne(MatchState<S, M> match) {
    Timeline<S, M> now = match.timeline();
    Journal journal = match.journal;
    if (journal.isAfterNote(now.position())) {
      match.journal = journal.doneUpTo(journal.done() - 1, now.position());
      match.show(now, Cause.NOTE, null, List.of());
      return;
    }
    ReplayList.Entry<M> last = now.moves().get(now.position() - 1);
    Timeline<S, M> before = now.seek(now.position() - 1, last.time());
    match.journal = journal.at(before.position());
    match.show(before, Cause.UNDO, last.value(), List.of());
  }

  private static <S, M> void redoOne(MatchState<S, M> match) {
    Timeline<S, M> now = match.timeline();
    if (match.journal.isBeforeNote(now.position())) {
      match.journal = match.journal.afterNote(now.position());
      match.show(now, Cause.NOTE, null, List.of());
      return;
    }
    ReplayList.Entry<M> next = now.moves().get(now.position());
    S before = now.seek(now.position(), next.time()).state();
    Step.Accepted<S> step = match.rules.playAgain(before, next.value());
    int position = now.position() + 1;
    Timeline<S, M> after =
        now.at(position, next.time(), step.state()).seek(position, now.lastTimeAt(position));
    match.journal = match.journal.justAfter(position);
    match.show(after, Cause.REDO, next.value(), step.events());
  }
}
