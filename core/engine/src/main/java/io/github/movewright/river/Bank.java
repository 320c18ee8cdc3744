package io.github.movewright.river;

/** A place where the boat can land. */
public enum Bank {
  /** Where everyone starts, unless the river says otherwise. */
  NEAR("near bank"),
  /** In midstream, on rivers that have one. */
  ISLAND("island"),
  /** Where everyone must end, unless the river says otherwise. */
  FAR("far bank");

  private final String words;

  Bank(String words) {
    this.words = words;
  }

  /** Returns {@code near bank}, {@code island} or {@code far bank}. */
  @Override
  public String toString() {
    return words;
  }
}
