package io.github.movewright.control.internal.play;

import io.github.movewright.control.Display;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.match.Match;
import io.github.movewright.replay.ManualClock;
import io.github.movewright.replay.Playback;
import io.github.movewright.replay.TickClock;
import io.github.movewright.view.Key;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A replay being watched, and the way back to where play stood. A real-time game keeps its pace. A
 * turn-based one goes at an even step, so that nobody watches the players think.
 */
public final class ReplayViewer {
  static final int MILLIS_A_MOVE = 600;

  private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0);
  private static final int SECONDS_A_STEP = 2;

  private final int leftAtMove;
  private final long leftAtTime;
  private final Map<String, String> leftNotes;

  private final Match<?, ?> match;
  private final boolean realTime;
  private final ManualClock clock = TickClock.manual(1000);
  private final Playback playback;
  private double sinceMove;

  ReplayViewer(Play<?, ?> play, Consumer<Throwable> onError) {
    match = play.match();
    realTime = Plays.isRealTime(play);
    leftAtMove = match.position();
    leftAtTime = match.time();
    leftNotes = match.notes();
    clock.onError(onError);
    playback = match.playBack(clock);
  }

  /** Pauses or goes on; at the end, plays again from the start. */
  public void togglePause() {
    if (isAtEnd()) {
      playback.seek(0);
      playback.resume();
    } else if (playback.isPaused()) {
      playback.resume();
    } else {
      playback.pause();
    }
  }

  /** Returns whether anything lies behind, for a step of -1, or ahead, for 1. */
  public boolean canStep(int step) {
    return step > 0 ? !isAtEnd() : match.position() > 0 || (realTime && match.time() > 0);
  }

  /** Goes forwards or back: by two seconds in real time, and else by a move, and then waits. */
  public void step(int steps) {
    if (realTime) {
      playback.seek(match.time() + (long) steps * SECONDS_A_STEP * match.ticksPerSecond());
    } else {
      playback.pause();
      match.seekMove(Math.max(0, Math.min(match.position() + steps, match.history().size())));
    }
  }

  /** Jumps to a place from 0, the start, to 1, the end. */
  public void seek(double place) {
    double fraction = Math.max(place, 0);
    if (fraction >= 1) {
      match.seekTime(match.endTime());
    } else if (realTime) {
      playback.seek(Math.round(fraction * match.endTime()));
    } else {
      match.seekMove((int) Math.round(fraction * match.history().size()));
    }
  }

  /** Goes so many speeds faster, or slower for a negative number. */
  public void changeSpeed(int steps) {
    int index = SPEEDS.indexOf(playback.speed()) + steps;
    playback.setSpeed(SPEEDS.get(Math.max(0, Math.min(index, SPEEDS.size() - 1))));
  }

  /** Returns whether a key is one of a replay's, which has then been acted on. */
  boolean press(Key key) {
    if (key.equals(Key.SPACE)) {
      togglePause();
    } else if (key.equals(Key.LEFT) || key.equals(Key.RIGHT)) {
      step(key.equals(Key.LEFT) ? -1 : 1);
    } else if (key.equals(Key.UP) || key.equals(Key.DOWN)) {
      changeSpeed(key.equals(Key.UP) ? 1 : -1);
    } else {
      return false;
    }
    return true;
  }

  void pass(long millis) {
    if (realTime) {
      clock.advance(millis);
      return;
    }
    sinceMove = isStill() ? 0 : sinceMove + (double) millis * playback.speed();
    while (sinceMove >= MILLIS_A_MOVE && match.redo()) {
      sinceMove -= MILLIS_A_MOVE;
    }
  }

  boolean isStill() {
    return playback.isPaused() || isAtEnd();
  }

  /** Returns how far it has got. */
  public Display.ReplayPlace progress() {
    long done = realTime ? match.time() : match.position();
    long all = realTime ? match.endTime() : match.history().size();
    return new Display.ReplayPlace(
        all == 0 ? 1 : (double) done / (double) all,
        realTime ? clock(done) + " of " + clock(all) : "move " + done + " of " + all,
        BigDecimal.valueOf(playback.speed()).stripTrailingZeros().toPlainString() + "x");
  }

  void leave() {
    playback.close();
    // Play may have stood among moves with one stamp, or among the notes after a move.
    match.seekTime(leftAtTime);
    while (match.canUndo() && (match.position() > leftAtMove || isPastNotes())) {
      match.undo();
    }
  }

  private boolean isPastNotes() {
    return match.position() == leftAtMove && !match.notes().equals(leftNotes);
  }

  private boolean isAtEnd() {
    return realTime ? match.isAtEnd() : match.position() == match.history().size();
  }

  private String clock(long ticks) {
    long seconds = ticks / match.ticksPerSecond();
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }
}
