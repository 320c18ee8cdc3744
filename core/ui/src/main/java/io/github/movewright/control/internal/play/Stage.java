package io.github.movewright.control.internal.play;

import io.github.movewright.control.Play;
import io.github.movewright.control.internal.saved.Choices;
import io.github.movewright.control.internal.saved.Plays;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchTrack;
import io.github.movewright.match.Update;
import io.github.movewright.view.Action;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import io.github.movewright.view.internal.CursorMoves;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a match looks like at its present moment: its scene, and the screen of that. */
public final class Stage<S, M> {
  private static final long SECONDS_A_HINT = 4;

  final Play<S, M> play;
  private final Presentation<S, M> looks;
  private final Match<S, M> match;
  private final MatchTrack<S, M, Scene<S>> track;
  private final Choices choices;
  private Scene<S> scene;
  private @Nullable Screen screen;
  private @Nullable RunningScore<S, M> tally;
  private String owner = "";
  private long reached;
  private long hintedAt;

  /** Starts at the beginning of a match, from where it must {@link #catchUp}. */
  public Stage(Play<S, M> play) {
    this(play, play.presentation().track(play.match().history()));
  }

  private Stage(Play<S, M> play, MatchTrack<S, M, Scene<S>> track) {
    this.play = play;
    this.track = track;
    looks = play.presentation();
    match = play.match();
    choices = new Choices(match);
    scene = track.value();
  }

  /**
   * Gathers the log and the trails of the play so far for about so long, and returns whether that
   * is done. It takes as long as playing the match again.
   */
  public boolean catchUp(Duration slice) {
    long began = System.nanoTime();
    while (reached + 1 < steps()) {
      reached++;
      if (Plays.isRealTime(play)) {
        track.seek(match.history().countThrough(reached), reached);
      } else {
        track.seek((int) reached, match.history().get((int) reached - 1).time());
      }
      if (System.nanoTime() - began >= slice.toNanos()) {
        return false;
      }
    }
    track.seek(match.position(), match.time());
    return true;
  }

  /** Returns how much is caught up, from 0 to 1. */
  public double fraction() {
    return (double) reached / (double) Math.max(steps(), 1);
  }

  /** Returns the screen where the match stands, with its notes, in tiles and with no cursor. */
  public Screen still() {
    return looks.screen(shownOnce().scene.withReplay(true));
  }

  /** Returns the stage of a match, however long it takes to catch up. */
  public static <S, M> Stage<S, M> caughtUp(Play<S, M> play) {
    return caughtUp(play, play.presentation().track(play.match().history()));
  }

  /** Returns the stage of a match, with a track of it that may have been to its end already. */
  public static <S, M> Stage<S, M> caughtUp(Play<S, M> play, MatchTrack<S, M, Scene<S>> track) {
    track.seek(play.match().position(), play.match().time());
    return new Stage<>(play, track);
  }

  /** Returns this after making its screen, which throws if the looks cannot show this match. */
  public Stage<S, M> shownOnce() {
    turnTo(scene.viewer(), false, true);
    screen();
    return this;
  }

  Scene<S> scene() {
    return scene;
  }

  Screen screen() {
    if (screen == null) {
      screen = looks.screen(scene);
    }
    return screen;
  }

  /** Returns what the moves so far add up to, which is counted only once it is asked for. */
  long score() {
    if (tally == null) {
      tally = new RunningScore<>(play);
    }
    return tally.score();
  }

  void showHint(Scene<S> hinted) {
    hintedAt = match.time();
    show(hinted);
  }

  void show(Scene<S> next) {
    scene = next;
    screen = null;
  }

  /**
   * Starts afresh for a player, with their own choices and no cursor of another's.
   *
   * @param isPrivate whether each person has choices of their own
   */
  void turnTo(int viewer, boolean isPrivate, boolean textOnly) {
    Scene<S> fresh = track.value().withTextOnly(textOnly);
    if (fresh.viewer() != viewer) {
      // The track's cursor is at the focus of another player's view, which may be their secret.
      Scene<S> own = fresh.withViewer(viewer);
      fresh = own.withCursor(CursorMoves.first(looks.screen(own)));
    }
    owner = isPrivate ? "player " + viewer + ": " : "";
    show(fresh);
    showChoices();
    showTime();
  }

  /** Makes an action's changes to the screen, and returns whether it has changed a choice. */
  boolean apply(Action<M> action) {
    Scene<S> before = scene;
    show(scene.with(action));
    Map<String, Integer> changed = new HashMap<>(scene.choices());
    changed.keySet().removeAll(action.notes().keySet());
    changed.entrySet().removeIf(choice -> before.choice(choice.getKey()) == choice.getValue());
    if (!changed.isEmpty()) {
      choices.set(owner, changed);
    }
    if (!action.notes().isEmpty()) {
      // The scene must not show a note before the match has recorded it, so this takes them out
      // again.
      showChoices();
    }
    return !changed.isEmpty();
  }

  void note(Map<String, Integer> notes) {
    notes.forEach((name, value) -> choices.note(owner, name, value));
  }

  void follow(Update<S, M> update) {
    track.follow(update);
    if (tally != null) {
      tally.follow(update);
    }
    Optional<Advice<?>> hint = scene.hint();
    show(scene.withMomentOf(track.value()));
    if (update.cause() != Update.Cause.TICK && update.cause() != Update.Cause.NOTE) {
      show(scene.withNothingPicked());
    }
    // Each tick makes a new scene, which would lose a hint's marks before the player saw them.
    if (update.cause() == Update.Cause.TICK
        && match.time() - hintedAt < SECONDS_A_HINT * match.ticksPerSecond()) {
      hint.ifPresent(kept -> scene = scene.withHint(kept));
    }
    if (update.cause() != Update.Cause.TICK) {
      showChoices();
    }
    showTime();
  }

  void showTime() {
    boolean recorded = Plays.isRealTime(play) || scene.isReplay();
    long seconds = recorded ? match.time() / match.ticksPerSecond() : match.timeSpent().toSeconds();
    if (scene.time().toSeconds() != seconds) {
      show(scene.withTime(Duration.ofSeconds(seconds)));
    }
  }

  private void showChoices() {
    Map<String, Integer> wanted = choices.of(owner);
    scene.choices().keySet().forEach(name -> wanted.putIfAbsent(name, 0));
    wanted.forEach(
        (name, value) -> {
          if (scene.choice(name) != value) {
            show(scene.with(Action.choose(name, value)));
          }
        });
  }

  private long steps() {
    return Plays.isRealTime(play) ? match.time() : match.position();
  }
}
