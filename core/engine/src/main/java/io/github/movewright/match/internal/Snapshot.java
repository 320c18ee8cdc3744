package io.github.movewright.match.internal;

/** A moment that is kept to play on from, with its state's fingerprint as it was then. */
record Snapshot<S>(Moment<S> moment, int fingerprint) {
  static <S> Snapshot<S> of(Moment<S> moment, Stepper<S, ?> stepper) {
    return new Snapshot<>(moment, stepper.fingerprint(moment.state()));
  }

  /** Returns the moment, after checking that its state is still what it was. */
  Moment<S> unchanged(Stepper<S, ?> stepper) {
    if (stepper.fingerprint(moment.state()) != fingerprint) {
      throw new IllegalStateException(
          "the state after move "
              + moment.position()
              + " was changed in place, so the match cannot go back. A rule must copy an array, a"
              + " set or a list before it changes it, and return a new state");
    }
    return moment;
  }
}
