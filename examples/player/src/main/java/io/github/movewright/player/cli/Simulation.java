package io.github.movewright.player.cli;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.internal.ShownMatch;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.match.Match;
import io.github.movewright.search.Answer;
import io.github.movewright.view.Advice;
import io.github.movewright.view.Adviser;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The computer playing a match by itself, as fast as it can. */
final class Simulation<S, M> {
  // A turn-based game's moves are stamped so far apart that its replay can be followed.
  private static final int TICKS_A_MOVE = 6;
  private static final int MILLIS_TO_STOP = 2000;

  /** How a simulation ended: its exit code, and a remark that is empty if the game is over. */
  record Outcome(int code, String remark) {}

  private final Match<S, M> match;
  private final Adviser<S, M> adviser;
  private volatile boolean outOfTime;

  Simulation(ShownMatch<S, M> shown) {
    match = shown.match();
    adviser =
        shown
            .presentation()
            .adviser()
            .orElseThrow(() -> new IllegalArgumentException("the computer cannot play this game"));
  }

  Outcome run(Duration most, long gameSeconds) throws InterruptedException {
    FutureTask<Outcome> playing =
        new FutureTask<>(() -> play(gameSeconds * match.ticksPerSecond()));
    Thread thread = new Thread(playing, "movewright-simulation");
    thread.setDaemon(true);
    thread.start();
    try {
      return playing.get(most.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException late) {
      outOfTime = true;
      thread.interrupt();
      thread.join(MILLIS_TO_STOP);
      return unfinished("--max-seconds");
    } catch (ExecutionException wrapper) {
      Throwable fault = Objects.requireNonNull(wrapper.getCause());
      throw new IllegalStateException(ErrorText.of(fault), fault);
    }
  }

  private Outcome play(long mostTicks) {
    boolean realTime = match.game() instanceof RealTimeGame;
    while (!match.status().isOver()) {
      if (realTime && match.time() >= mostTicks) {
        return unfinished("--max-game-seconds");
      }
      Answer<Advice<M>> answer = adviser.advise(match.state());
      if (outOfTime) {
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
