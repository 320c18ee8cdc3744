package io.github.movewright.river;

/**
 * The state of a river played by hand: the banks, and who of those by the boat have got in.
 *
 * @param banks the banks as the rules see them: people in the moored boat count with its bank
 * @param aboard who is in the boat
 * @param <T> a member of the cast
 */
public record Mooring<T>(Banks<T> banks, Group<T> aboard) {
  /**
   * Checks that those aboard are where the boat is.
   *
   * @throws IllegalArgumentException if they are not
   */
  public Mooring {
    if (!banks.on(banks.boat()).includes(aboard)) {
      throw new IllegalArgumentException(
          "those aboard, " + aboard + ", must be on the boat's bank in " + banks);
    }
  }

  /** Returns who is on a bank and not in the boat. */
  public Group<T> ashore(Bank bank) {
    return bank == banks.boat() ? banks.on(bank).minus(aboard) : banks.on(bank);
  }

  @Override
  public String toString() {
    return banks + "; aboard: " + aboard;
  }
}
