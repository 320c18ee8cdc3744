package io.github.movewright.player.window;

import io.github.movewright.control.Command;
import io.github.movewright.control.Display;
import io.github.movewright.view.Colour;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Palette;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/**
 * The scores, the status and the message. At the end and in a pause they become a card with
 * buttons.
 */
@SuppressWarnings("serial") // never serialised
final class CardView extends JPanel {
  private final JTextArea notice = Theme.paragraph("Notice", Palette.DARK.text());
  private final JPanel scores = Theme.clear(new GridBagLayout());
  private final WordsView status = new WordsView("Status", Palette.DARK.text());
  private final JTextArea message = Theme.paragraph("Message", Palette.DARK.text());
  private final JPanel next = Theme.clear(new GridLayout(0, 1, 0, Theme.scaled(4)));
  private final Consumer<Command> run;
  private Map<String, String> shownScores = Map.of();
  private Optional<Display.Card> card = Optional.empty();

  CardView(Consumer<Command> run, JComponent waiting) {
    super(new GridBagLayout());
    this.run = run;
    setOpaque(false);
    notice.setFont(Theme.serif(28));
    Theme.pad(notice, 0, 0, 10);
    Theme.pad(scores, 0, 0, 12);
    Theme.pad(message, 4, 0, 10);
    Stream.of(notice, scores, status, message, waiting, next)
        .forEach(part -> add(part, Theme.row()));
  }

  void zoom(float factor) {
    status.zoom(factor);
    message.setFont(status.getFont());
  }

  void show(Display display) {
    String title = display.card().map(Display.Card::title).orElse(display.notice());
    Theme.write(notice, List.of(title));
    notice.setVisible(!title.isEmpty());
    status.write(display.screen(), display.screen().status());
    status.setVisible(!display.screen().status().isEmpty());
    // The board shows a refusal at the cursor.
    Theme.write(message, List.of(display.message()));
    message.setVisible(!display.message().isEmpty() && display.refusal().isEmpty());
    message.setForeground(
        new Color(display.card().isPresent() ? Palette.DARK.text() : Palette.DARK.of(Colour.BLUE)));
    showScores(display.scores());
    if (!display.card().equals(card) || getBorder() == null) {
      card = display.card();
      Theme.pad(
          this, card.isPresent() ? 20 : 10, card.isPresent() ? 16 : 0, card.isPresent() ? 14 : 0);
      next.removeAll();
      for (Command command : display.next()) {
        String label = card.orElseThrow().label(command);
        JButton button = Theme.button(label, command.shortcut(), () -> run.accept(command));
        button.setName(label + " on the card");
        next.add(Theme.large(button, next.getComponentCount() == 0));
      }
      revalidate();
      repaint();
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Canvas canvas = new GraphicsCanvas((Graphics2D) graphics, getFont());
    boolean isWon = card.filter(each -> each.kind() == Display.Card.Kind.WON).isPresent();
    int edge = Palette.DARK.of(isWon ? Colour.GREEN : Colour.PLAIN);
    if (card.isPresent()) {
      canvas.fill(new Box(0, 0, getWidth(), Theme.scaled(30)), Theme.scaled(12), edge);
      canvas.fill(
          new Box(0, Theme.scaled(5), getWidth(), getHeight() - Theme.scaled(5)),
          Theme.scaled(10),
          Palette.DARK.ground());
    } else if (!shownScores.isEmpty()) {
      canvas.fill(new Box(0, 0, getWidth(), Theme.scaled(3)), 0, edge);
    }
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(Theme.scaled(230), super.getPreferredSize().height);
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  private void showScores(Map<String, String> now) {
    scores.setVisible(!now.isEmpty());
    if (!now.equals(shownScores)) {
      shownScores = now;
      scores.removeAll();

      now.forEach(
          (name, value) -> {
            JLabel figure = Theme.heading(value, 10);
            figure.setName(name);
            GridBagConstraints at = Theme.stretched();
            at.gridy = scores.getComponentCount() / (now.size() == 3 ? 3 : 2);
            at.ipady = Theme.scaled(6);
            scores.add(Theme.column(Theme.smallHeading(name), figure), at);
          });
      scores.revalidate();
      repaint();
    }
  }
}
