package io.github.movewright.view.internal;

import io.github.movewright.game.Game;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Step;
import io.github.movewright.match.Match;
import io.github.movewright.match.Update;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import java.util.ArrayList;
import java.util.List;

/**
 * The scene at any moment of a record. A match keeps no events or trails, so after a jump they are
 * played again from the nearest of a bounded number of bookmarks. For one thread at a time.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class SceneTrack<S, M> {
  private static final int MOST_BOOKMARKS = 512;

  /** The scene after so many moves and ticks. A turn-based game has no ticks. */
  private record Moment<S>(int moves, long ticks, Scene<S> scene) {
    long steps() {
      return moves + ticks;
    }

    boolean isNotAfter(int otherMoves, long otherTicks) {
      return moves <= otherMoves && ticks <= otherTicks;
    }
  }

  private final Presentation<S, M> presentation;
  private final List<Moment<S>> bookmarks = new ArrayList<>();
  private ReplayList<M> record;
  private Moment<S> now;
  private long stride = 64;

  /** Starts at the beginning of a record. */
  public SceneTrack(Presentation<S, M> presentation, ReplayList<M> record) {
    this.presentation = presentation;
    this.record = record;
    now = new Moment<>(0, 0, presentation.scene(presentation.game().start()));
    bookmarks.add(now);
  }

  /** Starts where a match stands. */
  public SceneTrack(Presentation<S, M> presentation, Match<S, M> match) {
    this(presentation, match.history());
    seek(match.position(), match.time());
  }

  /** Returns the scene that has been reached. */
  public Scene<S> scene() {
    return now.scene();
  }

  /** Keeps up with a match, which must tell it of every change. */
  public void follow(Update<S, M> update) {
    Update.Cause cause = update.cause();
    boolean steps = cause == Update.Cause.MOVE || cause == Update.Cause.TICK;
    if (cause == Update.Cause.RESTART) {
      now = bookmarks.get(0);
    }
    if (cause == Update.Cause.RESTART || (steps && !update.isPlayback())) {
      forgetWhatLiesAhead();
      update.move().ifPresent(move -> record = record.append(update.time(), move));
    }
    if (steps) {
      step(Step.to(update.state(), update.events()), cause == Update.Cause.MOVE);
    } else {
      seek(update.position(), update.time());
    }
  }

  /** Goes to a time, with so many of the moves played. */
  public void seek(int moves, long time) {
    Game<S, M> game = presentation.game();
    long ticks = game instanceof RealTimeGame ? time : 0;
    int index = bookmarks.size() - 1;
    while (!bookmarks.get(index).isNotAfter(moves, ticks)) {
      index--;
    }
    if (!now.isNotAfter(moves, ticks) || now.steps() < bookmarks.get(index).steps()) {
      now = bookmarks.get(index);
    }
    while (now.steps() < moves + ticks) {
      S state = now.scene().state();
      long due = now.moves() < moves ? record.get(now.moves()).time() : ticks;
      if (game instanceof RealTimeGame<S, M> ticking && now.ticks() < due) {
        step(ticking.tick(state), false);
      } else {
        Step<S> played = game.play(state, record.get(now.moves()).value());
        step(Step.to(played.orElseThrow(), played.events()), true);
      }
    }
  }

  private void forgetWhatLiesAhead() {
    record = record.first(now.moves());
    while (bookmarks.get(bookmarks.size() - 1).steps() > now.steps()) {
      bookmarks.remove(bookmarks.size() - 1);
    }
  }

  private void step(Step.Accepted<S> step, boolean isMove) {
    Scene<S> scene = presentation.after(now.scene(), step);
    now = new Moment<>(now.moves() + (isMove ? 1 : 0), now.ticks() + (isMove ? 0 : 1), scene);
    if (now.steps() >= bookmarks.get(bookmarks.size() - 1).steps() + stride) {
      bookmarks.add(now);
    }
    if (bookmarks.size() > MOST_BOOKMARKS) {
      stride *= 2;
      bookmarks.removeIf(bookmark -> bookmark.steps() % stride != 0);
    }
  }
}
