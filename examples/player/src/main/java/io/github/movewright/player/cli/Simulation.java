package io.github.movewright.player.cli;

import io.github.movewright.control.Play;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Step;
import io.github.movewright.match.Match;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.Screen;
import java.time.Duration;

/** The computer playing a match by itself, as fast as it can. */
final class Simulation<S, M> {
  // A turn-based game's moves are stamped so far apart that its replay can be followed.
  private static final int TICKS_A_MOVE = 6;

  /** How a simulation ended: its exit code, and a remark that is empty if the game is over. */
  record Outcome(int code, String remark) {}

  private final Play<S, M> play;
  private final Match<S, M> match;
  private final Adviser<S, M> adviser;

  // Kept up with each step, since the trails and the log could else be had only by playing again.
  private volatile Scene<S> scene;

  Simulation(Play<S, M> play) {
    this.play = play;
    match = play.match();
    Presentation<S, M> looks = play.presentation();
    adviser =
        looks
            .adviser()
            .orElseThrow(() -> new IllegalArgumentException("the computer cannot play this game"))
            .withThreads(Runtime.getRuntime().availableProcessors());
    scene = looks.scene(match.state());
    match.listen(update -> scene = looks.after(scene, Step.to(update.state(), update.events())));
  }

  Play<S, M> play() {
    return play;
  }

  Screen screen() {
    Duration time = Duration.ofSeconds(match.timeSpent().toSeconds());
    return play.presentation().screen(scene.withReplay(true).withTextOnly(true).withTime(time));
  }

  Outcome run(Deadline deadline, long gameSeconds) throws InterruptedException {
    return deadline
        .run(() -> playUntil(deadline, gameSeconds * match.ticksPerSecond()))
        .orElseGet(() -> unfinished("--max-seconds"));
  }

  private Outcome playUntil(Deadline deadline, long mostTicks) {
    boolean realTime = match.game() instanceof RealTimeGame;
    while (!match.status().isOver()) {
      if (realTime && match.time() >= mostTicks) {
        return unfinished("--max-game-seconds");
      }
      Answer<Advice<M>> answer = adviser.advise(match.state(), match.position());
      if (deadline.hasPassed()) {
        return unfinished("--max-seconds");
      }
      if (realTime) {
        answer.found().ifPresent(advice -> match.play(advice.move()));
        match.advance(1);
      } else if (answer.isFound()) {
        match.advance(TICKS_A_MOVE);
        match.play(answer.orElseThrow().move()).orElseThrow();
      } else {
        return new Outcome(Exit.of(answer), answer.toString());
      }
    }
    return new Outcome(Exit.SUCCESS, "");
  }

  private Outcome unfinished(String limit) {
    int moves = match.history().size();
    return new Outcome(
        moves == 0 && match.time() == 0 ? Exit.STOPPED : Exit.SUCCESS,
        "The game is not over: " + limit + " was reached after " + moves + " moves");
  }
}
