package io.github.movewright.search;

/** What can stop a search. */
public enum Limit {
  /** It had looked at as many states as {@link Limits#states} allows. */
  STATES("reached the limit on states"),
  /** It had run as long as {@link Limits#time} allows. */
  TIME("ran out of time"),
  /** It had gone as deep as {@link Limits#depth} allows, and there was more below. */
  DEPTH("reached the limit on depth"),
  /** It had taken what {@link Limits#memory} allows, or what the heap could spare. */
  MEMORY("ran short of memory"),
  /** Its thread was interrupted, and still is. */
  INTERRUPTED("was interrupted");

  private final String words;

  Limit(String words) {
    this.words = words;
  }

  String words() {
    return words;
  }
}
