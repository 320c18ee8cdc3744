package io.github.movewright.match;

import io.github.movewright.replay.ReplayList;

/**
 * The moments from which a seek plays on, by the steps (moves, and ticks in real time) that lead to
 * them. They lie 256 steps apart. From about a million steps on the gap doubles whenever the match
 * does, so that no match keeps more than 4,096 states.
 */
record Snapshots<S>(ReplayList<Moment<S>> bySteps) {
  private static final int NARROWEST_GAP = 256;
  private static final int MOST = 4096;

  static <S> Snapshots<S> of(Moment<S> start) {
    return new Snapshots<>(ReplayList.<Moment<S>>empty().append(0, start));
  }

  /** Returns the last snapshot that is at most so many steps in, stamped with its own steps. */
  ReplayList.Entry<Moment<S>> nearest(long steps) {
    return bySteps.get(bySteps.countThrough(steps) - 1);
  }

  /** Returns these snapshots once a new step has led to a moment, in place of any later ones. */
  Snapshots<S> reaching(long steps, Moment<S> moment) {
    if (bySteps.lastTime() >= steps) {
      return new Snapshots<>(bySteps.through(steps - 1)).reaching(steps, moment);
    }
    long gap = Math.max(NARROWEST_GAP, Long.highestOneBit(steps) / (MOST / 2));
    if ((steps & (gap - 1)) != 0) {
      return this;
    }
    return new Snapshots<>((bySteps.size() < MOST ? bySteps : thinned(gap)).append(steps, moment));
  }

  private ReplayList<Moment<S>> thinned(long gap) {
    ReplayList<Moment<S>> kept = ReplayList.empty();
    for (ReplayList.Entry<Moment<S>> snapshot : bySteps) {
      if (snapshot.time() % gap == 0) {
        kept = kept.append(snapshot.time(), snapshot.value());
      }
    }
    return kept;
  }
}
