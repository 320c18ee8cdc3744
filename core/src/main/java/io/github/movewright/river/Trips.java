package io.github.movewright.river;

import java.util.Collections;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Every crew from a bank to each destination, lazily: a large boat has more than a list holds. */
final class Trips<T> implements Iterator<Crossing<T>> {
  private final Blueprint<T> blueprint;
  private final Iterator<Bank> destinations;
  private final Group<T> here;
  private Bank destination = Bank.FAR;
  private Iterator<Group<T>> crews = Collections.emptyIterator();

  Trips(Blueprint<T> blueprint, Iterator<Bank> destinations, Group<T> here) {
    this.blueprint = blueprint;
    this.destinations = destinations;
    this.here = here;
  }

  @Override
  public boolean hasNext() {
    while (!crews.hasNext() && destinations.hasNext()) {
      destination = destinations.next();
      crews = new Subgroups<>(here, blueprint.seats());
    }
    return crews.hasNext();
  }

  @Override
  public Crossing<T> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return blueprint.listed(crews.next(), destination);
  }
}
