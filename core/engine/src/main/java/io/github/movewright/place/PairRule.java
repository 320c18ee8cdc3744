package io.github.movewright.place;

/**
 * Says whether two items may stand on two spots. It must hold in both orders, so it need not be
 * symmetric, and it is never asked about one spot twice over.
 *
 * @param <I> an item
 * @param <S> a spot
 */
@FunctionalInterface
public interface PairRule<I, S> {
  /** Returns whether an item may be on a spot while the other item is on the other spot. */
  boolean allows(I item, S spot, I other, S otherSpot);
}
