package io.github.movewright.control.internal;

import io.github.movewright.control.ErrorText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The matches of a session in the order in which they were begun. None is thrown away when another
 * takes its place, so Restart, New game and Open can be undone. It also keeps the one in play in an
 * {@link Autosave}.
 */
final class MatchStack {
  private static final int MILLIS_BETWEEN_SAVES = 5000;

  private final List<MatchPlay<?, ?>> plays = new ArrayList<>();
  private int index = -1;
  private int switches;
  private @Nullable Autosave autosave;
  private int keptChanges;
  private boolean keepFailed;
  private long sinceKept;

  Optional<MatchPlay<?, ?>> current() {
    return index < 0 ? Optional.empty() : Optional.of(plays.get(index));
  }

  boolean hasEarlier() {
    return index > 0;
  }

  boolean hasLater() {
    return index + 1 < plays.size();
  }

  int switches() {
    return switches;
  }

  /** Returns a number that changes whenever the match in play does, or another takes its place. */
  long changes() {
    return ((long) switches << 32) + current().map(MatchPlay::changes).orElse(0);
  }

  /** Returns whether ending the session now would lose moves. */
  boolean hasUnsavedPlay() {
    if (autosave != null && !keepFailed) {
      return false;
    }
    int last = index;
    while (last > 0 && holdsNoPlay(plays.get(last))) {
      last--;
    }
    return last >= 0 && plays.get(last).saves.unsaved;
  }

  void keepIn(Autosave place) {
    autosave = place;
    current().ifPresent(play -> place.follow(play.shown.match()));
  }

  /** Puts a match in play, and returns whether the one before it was safe so that this was done. */
  boolean push(MatchPlay<?, ?> next) {
    if (!leave()) {
      return false;
    }
    plays.subList(index + 1, plays.size()).clear();
    plays.add(next);
    enter(index + 1);
    return true;
  }

  /** Goes to the earlier or later match, as {@link #push} goes to a new one. */
  boolean step(int by) {
    boolean left = leave();
    if (left) {
      enter(index + by);
    }
    return left;
  }

  /** Saves every few seconds, and at the end of a game. */
  void pass(MatchPlay<?, ?> play, long millis) {
    sinceKept += millis;
    boolean due = sinceKept >= MILLIS_BETWEEN_SAVES || (play.isOver() && !keepFailed);
    if (due && play.replay().isEmpty()) {
      keep(play);
    }
  }

  /** Such a match may have been begun by a slip, and the one before it is what the player has. */
  private static boolean holdsNoPlay(MatchPlay<?, ?> play) {
    boolean onlySolution = play.adviser.solvedUpTo() >= 0 && !play.saves.unsaved;
    return onlySolution || (play.changes() == 0 && !play.saves.opened && !play.saves.unsaved);
  }

  private boolean leave() {
    if (index < 0) {
      return true;
    }
    MatchPlay<?, ?> play = plays.get(index);
    play.setAside();
    if (keep(play)) {
      return true;
    }
    keptChanges = play.changes();
    play.say(play.message() + ". Save it elsewhere, or ask again to go on.");
    return false;
  }

  private void enter(int next) {
    index = next;
    switches++;
    keptChanges = plays.get(index).changes();
    if (autosave != null) {
      autosave.follow(plays.get(index).shown.match());
    }
  }

  private boolean keep(MatchPlay<?, ?> play) {
    if (autosave == null || keptChanges == play.changes()) {
      return true;
    }
    sinceKept = 0;
    try {
      autosave.save();
      keptChanges = play.changes();
    } catch (IOException | RuntimeException fault) {
      play.say("Not saved: " + ErrorText.of(fault));
    }
    keepFailed = keptChanges != play.changes();
    return !keepFailed;
  }
}
