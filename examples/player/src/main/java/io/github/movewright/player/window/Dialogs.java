package io.github.movewright.player.window;

import io.github.movewright.control.internal.Session;
import io.github.movewright.view.internal.paint.Palette;
import java.awt.Color;
import java.awt.Font;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;

/** The questions and the help that a game's window puts in front of itself. */
final class Dialogs {
  private final JFrame owner;
  private final Session session;

  Dialogs(JFrame owner, Session session) {
    this.owner = owner;
    this.session = session;
  }

  void save() {
    JFileChooser chooser = chooser();
    if (chooser.showSaveDialog(owner) == JFileChooser.APPROVE_OPTION) {
      chosen(chooser).filter(this::mayWrite).ifPresent(session::save);
    }
  }

  void open() {
    JFileChooser chooser = chooser();
    if (chooser.showOpenDialog(owner) == JFileChooser.APPROVE_OPTION) {
      chosen(chooser).ifPresent(session::open);
    }
  }

  void help() {
    JPanel sections = new JPanel(new GridBagLayout());
    GridBagConstraints at = new GridBagConstraints();
    at.anchor = GridBagConstraints.WEST;
    at.gridy = 0;
    session.help().forEach((heading, keys) -> addSection(sections, at, heading, keys));
    JOptionPane.showMessageDialog(owner, sections, "Keys", JOptionPane.PLAIN_MESSAGE);
  }

  private static void addSection(
      JPanel panel, GridBagConstraints at, String heading, Map<String, String> keys) {
    JLabel title = Theme.label(heading);
    title.setFont(title.getFont().deriveFont(Font.BOLD));
    title.setForeground(new Color(Palette.DARK.accent()));
    at.insets = new Insets(Theme.scaled(at.gridy == 0 ? 0 : 12), 0, Theme.scaled(3), 0);
    panel.add(title, at);
    at.gridy++;
    at.insets = new Insets(1, 0, 1, Theme.scaled(20));
    keys.forEach(
        (names, use) -> {
          JLabel key = Theme.label(names);
          key.setFont(title.getFont());
          panel.add(key, at);
          panel.add(Theme.label(use), at);
          at.gridy++;
        });
  }

  private JFileChooser chooser() {
    JFileChooser chooser = new JFileChooser();
    chooser.setSelectedFile(Path.of(session.suggestedFile()).toAbsolutePath().toFile());
    return chooser;
  }

  private Optional<String> chosen(JFileChooser chooser) {
    try {
      return Optional.of(chooser.getSelectedFile().toPath().toString());
    } catch (InvalidPathException fault) {
      session.say("That is no file name: " + fault.getReason());
      return Optional.empty();
    }
  }

  private boolean mayWrite(String file) {
    return !session.wouldReplace(file)
        || JOptionPane.showConfirmDialog(
                owner, Theme.label("Replace " + file + "?"), "Save", JOptionPane.YES_NO_OPTION)
            == JOptionPane.YES_OPTION;
  }
}
