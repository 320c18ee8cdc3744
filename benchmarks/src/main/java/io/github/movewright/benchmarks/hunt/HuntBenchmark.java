package io.github.movewright.benchmarks.hunt;

import io.github.movewright.benchmarks.Agreement;
import io.github.movewright.benchmarks.Baseline;
import io.github.movewright.benchmarks.Figure;
import io.github.movewright.benchmarks.Footprint;
import io.github.movewright.benchmarks.Row;
import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.hunt.Hunt;
import io.github.movewright.puzzles.hunt.HuntState;
import java.lang.ref.Reference;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Plays a hunt over and over. Here bots act on every tick, so each tick is one of the dear ones; in
 * a usual game every other tick has nothing to do.
 */
public class HuntBenchmark {
  private static final int CALLS_A_GAME = 300;

  @Benchmark
  @Row("Treasure hunt: a tick on 21 by 11, with 3 bots")
  public HuntState tickOn21By11(Usual play) {
    return play.tick();
  }

  @Benchmark
  @Row("Treasure hunt: a tick on 210 by 110, with 40 bots")
  public HuntState tickOn210By110(Large play) {
    return play.tick();
  }

  @Benchmark
  @Baseline("21 by 11")
  public HuntState stepOn21By11(Usual play) {
    return play.step();
  }

  @Benchmark
  @Row(value = "Treasure hunt: your step on 210 by 110", against = "stepOn21By11")
  public HuntState stepOn210By110(Large play) {
    return play.step();
  }

  /** Returns what each further state costs to keep, which shows how much they share. */
  @Figure("Treasure hunt: a step on 210 by 110, with every state kept")
  public static String bytesPerStep() {
    Large play = new Large();
    int steps = 10 * CALLS_A_GAME;
    try {
      long bytes = Footprint.of(() -> Stream.generate(play::step).limit(steps).toList());
      return bytes / steps + " bytes";
    } finally {
      // The game is in the first count, so it must not be collected before the second.
      Reference.reachabilityFence(play);
    }
  }

  /** A game that starts again when it is over, or when a usual one would have run for a minute. */
  public abstract static class Play {
    private final Hunt hunt;
    private final Dice dice = Chance.seeded(1).dice();
    private HuntState state;
    private int calls;

    Play(Settings settings) {
      hunt = Hunt.from(settings.with("seed", 1).with("bot-interval", 1));
      state = hunt.start();
    }

    @Setup
    public void check() {
      Agreement.require(
          "whether the bots move", false, tick().field().equals(hunt.start().field()));
    }

    HuntState tick() {
      return keep(hunt.tick(state).state());
    }

    HuntState step() {
      return keep(hunt.play(state, dice.pick(hunt.moves(state))).orElseThrow());
    }

    private HuntState keep(HuntState next) {
      boolean again = ++calls == CALLS_A_GAME || hunt.status(next).isOver();
      state = again ? hunt.start() : next;
      calls = again ? 0 : calls;
      return next;
    }
  }

  /** The default game. */
  @State(Scope.Thread)
  public static class Usual extends Play {
    /** Generates it. */
    public Usual() {
      super(Settings.empty());
    }
  }

  /** A hundred times the area and the treasures. */
  @State(Scope.Thread)
  public static class Large extends Play {
    /** Generates it. */
    public Large() {
      super(
          Settings.empty()
              .with("width", 210)
              .with("height", 110)
              .with("bots", 40)
              .with("treasures", 700)
              .with("share-lines", true));
    }
  }
}
