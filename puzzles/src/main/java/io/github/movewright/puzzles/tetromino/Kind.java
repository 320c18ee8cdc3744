package io.github.movewright.puzzles.tetromino;

/** The seven kinds of piece, named for the letters that they look like. */
public enum Kind {
  /** Four in a line. */
  I(4, "..../####"),
  /** Three in a line, with one above the left end. */
  J(3, "#../###"),
  /** Three in a line, with one above the right end. */
  L(3, "..#/###"),
  /** A square. */
  O(2, "##/##"),
  /** Two pairs, the upper one to the right. */
  S(3, ".##/##."),
  /** Three in a line, with one above the middle. */
  T(3, ".#./###"),
  /** Two pairs, the upper one to the left. */
  Z(3, "##./.##");

  private static final String LETTERS = "ijlostz";
  private static final Kind[] KINDS = values();

  private final int side;
  private final String picture;

  Kind(int side, String picture) {
    this.side = side;
    this.picture = picture;
  }

  /**
   * Returns the kind with a letter, in either case.
   *
   * @throws IllegalArgumentException listing the letters, if it is none of them
   */
  public static Kind of(char letter) {
    int index = letter < 128 ? LETTERS.indexOf(Character.toLowerCase(letter)) : -1;
    if (index < 0) {
      throw new IllegalArgumentException(
          "unknown kind of piece '" + letter + "'; expected i, j, l, o, s, t or z");
    }
    return KINDS[index];
  }

  /** Returns the letter, in lower case. */
  public char letter() {
    return LETTERS.charAt(ordinal());
  }

  /** The side of the square that the piece turns in. */
  int side() {
    return side;
  }

  /** The top rows of that square as the piece spawns, separated by slashes. */
  String picture() {
    return picture;
  }
}
