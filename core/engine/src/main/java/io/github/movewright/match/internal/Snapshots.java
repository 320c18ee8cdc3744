package io.github.movewright.match.internal;

import io.github.movewright.replay.ReplayList;

/**
 * The checkpoints from which a seek plays on, by the steps (moves, and ticks in real time) that
 * lead to them. They lie 256 steps apart. From about a million steps on the gap doubles whenever
 * the match does, so that no match keeps more than 4,096 states. The {@linkplain #isSample samples}
 * that a saved match is checked by are among them, so that saving plays nothing again.
 */
record Snapshots<S>(ReplayList<Snapshot<S>> bySteps) {
  private static final int NARROWEST_GAP = 256;
  private static final int MOST = 4096;
  private static final int FIRST_SAMPLES = 16;

  // The gap doubles a little early, which leaves room for the samples.
  private static final int SAMPLES_SHARE = 32;

  static <S> Snapshots<S> of(Snapshot<S> start) {
    return new Snapshots<>(ReplayList.<Snapshot<S>>empty().append(0, start));
  }

  /** Returns the last snapshot that is at most so many steps in, stamped with its own steps. */
  ReplayList.Entry<Snapshot<S>> nearest(long steps) {
    return bySteps.get(bySteps.countThrough(steps) - 1);
  }

  /** Returns whether so many steps are at most 16, or a power of two. It is part of the format. */
  static boolean isSample(long steps) {
    return steps <= FIRST_SAMPLES || (steps & (steps - 1)) == 0;
  }

  /** Returns whether a snapshot belongs so many steps in, and lies beyond those taken. */
  boolean lacks(long steps) {
    return belongs(steps, gapAt(steps)) && steps > bySteps.lastTime();
  }

  /** Returns these snapshots with one that they {@linkplain #lacks lack}. */
  Snapshots<S> with(long steps, Snapshot<S> snapshot) {
    ReplayList<Snapshot<S>> kept = bySteps.size() < MOST ? bySteps : thinned(gapAt(steps));
    return new Snapshots<>(kept.append(steps, snapshot));
  }

  /** Returns the snapshots that are fewer than so many steps in. */
  Snapshots<S> before(long steps) {
    return bySteps.lastTime() < steps ? this : new Snapshots<>(bySteps.through(steps - 1));
  }

  private static boolean belongs(long steps, long gap) {
    return (steps & (gap - 1)) == 0 || isSample(steps);
  }

  private static long gapAt(long steps) {
    return Math.max(NARROWEST_GAP, Long.highestOneBit(steps + steps / SAMPLES_SHARE) / (MOST / 2));
  }

  private ReplayList<Snapshot<S>> thinned(long gap) {
    ReplayList<Snapshot<S>> kept = ReplayList.empty();
    for (ReplayList.Entry<Snapshot<S>> snapshot : bySteps) {
      if (belongs(snapshot.time(), gap)) {
        kept = kept.append(snapshot.time(), snapshot.value());
      }
    }
    return kept;
  }
}
