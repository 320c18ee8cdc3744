package io.github.movewright.player.window;

import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.ColouredWords;
import io.github.movewright.view.draw.Palette;
import java.awt.Color;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.swing.JTextPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultCaret;
import javax.swing.text.MutableAttributeSet;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledDocument;

/** Lines of a screen's status, rules or log, wrapped, with some of their words in colours. */
@SuppressWarnings("serial") // never serialised
final class WordsView extends JTextPane {
  private final int rgb;
  private final float usualSize;
  private List<List<ColouredWords>> shown = List.of();

  private int spacing;

  WordsView(String name, int rgb) {
    this.rgb = rgb;
    setName(name);
    getAccessibleContext().setAccessibleName(name);
    setEditable(false);
    setFocusable(false);
    setOpaque(false);
    setBorder(null);
    usualSize = getFont().getSize2D() + 2;
    zoom(1);
    ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
  }

  void zoom(float factor) {
    setFont(getFont().deriveFont((float) Math.round(usualSize * factor)));
  }

  /** Starts afresh, with some pixels after each line. */
  void clear(int spacing) {
    this.spacing = spacing;

    shown = List.of();
    setText("");
  }

  /** Shows lines, and returns whether they replace others. */
  boolean write(Screen screen, List<String> lines) {
    List<List<ColouredWords>> next =
        lines.stream().map(line -> ColouredWords.of(screen, line)).toList();
    if (next.equals(shown)) {
      return false;
    }
    boolean replaces = !shown.isEmpty();
    shown = next;

    setText("");
    for (int line = 0; line < next.size(); line++) {
      append(new ColouredWords(line == 0 ? "" : "\n", Optional.empty()));
      next.get(line).forEach(this::append);
    }
    MutableAttributeSet paragraph = new SimpleAttributeSet();
    StyleConstants.setSpaceBelow(paragraph, spacing);
    getStyledDocument().setParagraphAttributes(0, getDocument().getLength() + 1, paragraph, false);
    return replaces;
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(0, super.getPreferredSize().height);
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  private void append(ColouredWords words) {
    MutableAttributeSet style = new SimpleAttributeSet();
    StyleConstants.setForeground(
        style, new Color(words.colour().map(Palette.DARK::of).orElse(rgb)));
    StyledDocument document = getStyledDocument();
    try {
      document.insertString(document.getLength(), words.text(), style);
    } catch (BadLocationException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
