package io.github.movewright.logic.internal;

/** The words for a puzzle's spots, values and rules. */
public interface Vocabulary {
  /** Returns words such as "row 2 column 3". */
  String spot(int spot);

  /** Returns words such as "4" or "a lamp". */
  String value(int value);

  /** Returns a rule's name. */
  String rule(int rule);
}
