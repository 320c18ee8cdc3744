package io.github.movewright.river;

import org.jspecify.annotations.Nullable;

/**
 * The state of a river played by hand: the banks, and who of those by the boat have got in.
 *
 * @param <T> a member of the cast
 */
public final class Mooring<T> {
  private final Banks<T> banks;
  private final Group<T> aboard;

  Mooring(Banks<T> banks, Group<T> aboard) {
    this.banks = banks;
    this.aboard = aboard;
  }

  /** Returns the banks as the rules see them: people in the moored boat count with its bank. */
  public Banks<T> banks() {
    return banks;
  }

  /** Returns who is in the boat. */
  public Group<T> aboard() {
    return aboard;
  }

  /** Returns who is on a bank and not in the boat. */
  public Group<T> ashore(Bank bank) {
    return bank == banks.boat() ? banks.on(bank).minus(aboard) : banks.on(bank);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Mooring<?> that
        && banks.equals(that.banks)
        && aboard.equals(that.aboard);
  }

  @Override
  public int hashCode() {
    return 31 * banks.hashCode() + aboard.hashCode();
  }

  @Override
  public String toString() {
    return banks + "; aboard: " + aboard;
  }
}
