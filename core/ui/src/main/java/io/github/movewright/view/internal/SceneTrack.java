package io.github.movewright.view.internal;

import io.github.movewright.game.Step;
import io.github.movewright.match.Match;
import io.github.movewright.match.Update;
import io.github.movewright.match.internal.MatchRules;
import io.github.movewright.match.internal.Stepper;
import io.github.movewright.match.internal.Timeline;
import io.github.movewright.replay.ReplayList;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;

/**
 * The scene at any moment of a record. A match keeps no events or trails, so this keeps a {@link
 * Timeline} of its own, whose states are whole scenes. For one thread at a time.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class SceneTrack<S, M> {
  private final Presentation<S, M> presentation;
  private final Timeline<Scene<S>, M> start;
  private Timeline<Scene<S>, M> timeline;

  /** Starts at the beginning of a record. */
  public SceneTrack(Presentation<S, M> presentation, ReplayList<M> record) {
    MatchRules<S, M> rules = new MatchRules<>(presentation.game());
    Stepper<Scene<S>, M> stepper = new SceneStepper<>(presentation, rules);
    Scene<S> first = presentation.scene(rules.guarded.start());
    this.presentation = presentation;
    start = Timeline.of(stepper, first, ReplayList.empty());
    timeline = Timeline.of(stepper, first, record);
  }

  /** Starts where a match stands. */
  public SceneTrack(Presentation<S, M> presentation, Match<S, M> match) {
    this(presentation, match.history());
    seek(match.position(), match.time());
  }

  /** Returns the scene that has been reached. */
  public Scene<S> scene() {
    return timeline.state();
  }

  /** Keeps up with a match, which must tell it of every change. */
  public void follow(Update<S, M> update) {
    timeline =
        switch (update.cause()) {
          case MOVE, TICK -> stepped(update);
          case UNDO, REDO, SEEK -> timeline.seek(update.position(), update.time());
          case RESTART -> start;
        };
  }

  /** Goes to a time, with so many of the moves played. */
  public void seek(int moves, long time) {
    timeline = timeline.seek(moves, time);
  }

  private Timeline<Scene<S>, M> stepped(Update<S, M> update) {
    Scene<S> next = presentation.after(scene(), Step.to(update.state(), update.events()));
    if (update.isPlayback()) {
      return timeline.at(update.position(), update.time(), next);
    }
    // A turn-based match lets time pass without telling its listeners.
    return update
        .move()
        .map(move -> timeline.waited(update.time() - timeline.time()).played(move, next))
        .orElseGet(() -> timeline.ticked(next));
  }

  private record SceneStepper<S, M>(Presentation<S, M> presentation, MatchRules<S, M> rules)
      implements Stepper<Scene<S>, M> {
    @Override
    public boolean isRealTime() {
      return rules.isRealTime();
    }

    @Override
    public Scene<S> afterMove(Scene<S> scene, M move) {
      return presentation.after(scene, rules.playAgain(scene.state(), move));
    }

    @Override
    public Scene<S> afterTick(Scene<S> scene) {
      return presentation.after(scene, rules.guarded.tick(scene.state()));
    }
  }
}
