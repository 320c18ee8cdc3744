package io.github.movewright.control.internal.play;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.game.Status;
import io.github.movewright.match.Match;
import java.util.List;

/** Whose turn it is, and Undo and Redo from one turn of a person's to another. */
final class Turns<S, M> {
  private final Play<S, M> play;
  private final Match<S, M> match;

  Turns(Play<S, M> play) {
    this.play = play;
    match = play.match();
  }

  boolean isComputers() {
    return isComputers(match.status());
  }

  boolean isComputers(Status status) {
    return status.turn().stream().anyMatch(play.presentation()::isComputer);
  }

  boolean hasPerson() {
    return !Plays.isRealTime(play) && !play.presentation().people().isEmpty();
  }

  /** Goes back to a turn of a person's, or one step if the computer plays all sides. */
  Undone undo() {
    int from = match.position();
    int steps = 0;
    while ((steps == 0 || isBetweenOwnTurns()) && match.undo()) {
      steps++;
    }
    boolean found = steps > 0 && !isBetweenOwnTurns();
    List<M> undone = match.history().values().subList(match.position(), from);
    if (found && !Secrets.areShownBy(play, undone)) {
      return Undone.STEP;
    }
    for (; steps > 0; steps--) {
      match.redo();
    }
    return found ? Undone.REFUSED : Undone.NOTHING;
  }

  boolean redo() {
    boolean redone = match.redo();
    while (isBetweenOwnTurns() && match.canRedo()) {
      match.redo();
    }
    return redone;
  }

  private boolean isBetweenOwnTurns() {
    return isComputers() && hasPerson();
  }
}
