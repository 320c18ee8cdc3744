package io.github.movewright.river;

import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Every crew from a bank to each destination, lazily: a large boat has more than a list holds. */
final class CandidateCrossings<T> implements Iterator<Crossing<T>> {
  private final RiverDefinition<T> definition;
  private final Iterator<Bank> destinations;
  private final Group<T> here;
  private Bank destination = Bank.FAR;
  private Iterator<Group<T>> crews = Collections.emptyIterator();

  CandidateCrossings(RiverDefinition<T> definition, Iterator<Bank> destinations, Group<T> here) {
    this.definition = definition;
    this.destinations = destinations;
    this.here = here;
  }

  @Override
  public boolean hasNext() {
    while (!crews.hasNext() && destinations.hasNext()) {
      destination = destinations.next();
      crews = new Subgroups<>(here, definition.seats());
    }
    return crews.hasNext();
  }

  @Override
  public Crossing<T> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return definition.listed(crews.next(), destination);
  }
}
