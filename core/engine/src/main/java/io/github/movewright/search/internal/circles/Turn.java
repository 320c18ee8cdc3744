package io.github.movewright.search.internal.circles;

import io.github.movewright.search.internal.Observation;

/** What an opponent knew, and the move that it made. */
record Turn<S, M>(Observation<S> observation, M move) {}
