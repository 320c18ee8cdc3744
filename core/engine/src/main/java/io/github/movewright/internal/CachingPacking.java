package io.github.movewright.internal;

/** A packing of the library's own, which relies on what a user's rules have once said. */
public interface CachingPacking {
  /** Asks the rules a few questions again, or more for a proof, and throws if an answer differs. */
  void requireSameAnswers(boolean isProof);
}
