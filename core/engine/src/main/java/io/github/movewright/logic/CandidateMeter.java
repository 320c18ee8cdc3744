package io.github.movewright.logic;

import io.github.movewright.search.Limits;
import io.github.movewright.search.internal.WorkMeter;
import java.util.function.Supplier;

/**
 * A generator's meter, whose states are candidates. The work on each only looks at the time, and
 * its memory is garbage by the next.
 */
final class CandidateMeter extends WorkMeter {
  CandidateMeter(Limits limits) {
    super(limits);
  }

  void describeProgress(Supplier<String> words) {
    budget.setProgressWords(words);
  }

  void nextCandidate() {
    super.step();
  }

  /** Charges for a puzzle that is kept. */
  void keep(long bytes) {
    super.reserve(bytes);
  }

  @Override
  public void step() {
    proceed();
  }

  @Override
  public void descendTo(int depth) {}

  @Override
  public void reserve(long bytes) {}
}
