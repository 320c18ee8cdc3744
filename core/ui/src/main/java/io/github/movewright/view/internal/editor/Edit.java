package io.github.movewright.view.internal.editor;

import io.github.movewright.game.Printable;
import io.github.movewright.grid.Cell;
import java.util.Locale;

/** One change of a picture. Its text is what a kept draft holds. */
sealed interface Edit {
  /** Puts a symbol into a cell. */
  record Paint(Cell cell, char symbol) implements Edit {
    @Override
    public String toString() {
      return cell + "=" + (int) symbol;
    }
  }

  /** A change of the whole picture. Its key is its first letter. */
  enum Tool implements Edit {
    WIDER,
    NARROWER,
    TALLER,
    SHORTER,
    CLEAR;

    char key() {
      return name().charAt(0);
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Edit parse(String text) {
    String[] parts = text.split("=", -1);
    if (parts.length == 2 && parts[1].matches("[0-9]{1,5}")) {
      return new Paint(Cell.parse(parts[0]), (char) Integer.parseInt(parts[1]));
    }
    for (Tool tool : Tool.values()) {
      if (tool.toString().equals(text)) {
        return tool;
      }
    }
    throw new IllegalArgumentException("expected an edit, but got " + Printable.quoted(text));
  }
}
