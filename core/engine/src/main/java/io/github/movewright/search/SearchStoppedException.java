package io.github.movewright.search;

/**
 * A search gave up where no {@link Answer} can say so: in a lazy stream, which must not end as if
 * it were complete, or in {@link Answer#orElseThrow}.
 */
public final class SearchStoppedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Limit limit;

  /** Makes the exception for a stopped answer. */
  public SearchStoppedException(Answer.Stopped<?> answer) {
    super(answer.toString());
    this.limit = answer.limit();
  }

  /** Returns what stopped the search. */
  public Limit limit() {
    return limit;
  }
}
