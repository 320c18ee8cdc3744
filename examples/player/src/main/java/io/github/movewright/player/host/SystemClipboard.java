package io.github.movewright.player.host;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;

/**
 * The desktop's clipboard. It is a class of its own, so that a Java with no desktop never loads it.
 */
final class SystemClipboard {
  private SystemClipboard() {}

  static void copy(String text) {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
  }
}
