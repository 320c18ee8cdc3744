package io.github.movewright.search.internal;

/**
 * A running search's {@code Budget}, as the algorithms below {@code search} see it. It spares them
 * an import of the package that calls them, and keeps what only they need out of the API.
 */
public interface SearchBudget {
  /** Counts one more state, or returns false, now and from now on, if the search must stop. */
  boolean spend();

  /** Counts work that finds no new state, so that time and interruption are still noticed. */
  boolean proceed();

  /** Returns how many more states the limit on states allows. */
  long statesLeft();

  /** Returns whether the limit on depth allows going this deep, and changes nothing. */
  boolean allowsDepth(int depth);

  /** Notes that the search goes this deep, or returns false if it must stop instead. */
  boolean descendTo(int depth);

  /** Counts bytes that are about to be allocated, or returns false if the search must stop. */
  boolean reserve(long bytes);

  /** Counts the memory of a user's state that is kept, or returns false if the search must stop. */
  boolean keep(Object state);

  /** Returns whether the search has been told to stop. */
  boolean isExhausted();

  /** Stops the search because there is more below the limit on depth. */
  void stopAtDepth();

  /** Stops the search because it can hold no more. */
  void stopForMemory();
}
