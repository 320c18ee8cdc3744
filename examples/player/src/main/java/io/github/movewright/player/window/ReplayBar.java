package io.github.movewright.player.window;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Display;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** The controls of a replay: pause, a slider for seeking, and speed. */
final class ReplayBar {
  private static final int STEPS = 10_000;

  private final JPanel bar = new JPanel(new BorderLayout(Theme.scaled(10), 0));
  private final JSlider slider = new JSlider(0, STEPS, 0);
  private final JLabel place = Theme.label("");
  private final JLabel speed = Theme.label("0.25x");
  private final JButton pause;
  private boolean following;

  ReplayBar(Controller controller) {
    pause = Theme.button("Pause", "Space", () -> controller.run(Command.PAUSE));
    pause.setName("Pause replay");
    slider.setName("Place");
    slider.getAccessibleContext().setAccessibleName("Place in the replay");
    slider.setFocusable(false);
    slider.setOpaque(false);
    slider.addChangeListener(
        event -> {
          if (!following) {
            controller.seekReplay((double) slider.getValue() / STEPS);
          }
        });
    place.setName("Progress");
    speed.setHorizontalAlignment(JLabel.CENTER);
    speed.setPreferredSize(speed.getPreferredSize());
    JPanel right = new JPanel(new FlowLayout(FlowLayout.RIGHT, Theme.scaled(6), 0));
    right.setOpaque(false);
    right.add(place);
    right.add(Theme.button("Slower", "Down", () -> controller.changeReplaySpeed(-1)));
    right.add(speed);
    right.add(Theme.button("Faster", "Up", () -> controller.changeReplaySpeed(1)));
    bar.setBackground(Theme.BAR);
    Theme.pad(bar, 8, 14, 0);
    bar.add(pause, BorderLayout.WEST);
    bar.add(slider);
    bar.add(right, BorderLayout.EAST);
  }

  JComponent component() {
    return bar;
  }

  void show(Display display) {
    bar.setVisible(display.replay().isPresent());
    display.replay().ifPresent(progress -> show(progress, display.paused()));
  }

  private void show(Display.ReplayPlace progress, boolean paused) {
    pause.setText(paused ? "Play" : "Pause");
    place.setText(progress.place());
    speed.setText(progress.speed());
    // Room for the widest digits on both sides of "of", so that the slider keeps its length.
    String whole = progress.place().substring(progress.place().lastIndexOf(' ') + 1);
    int width =
        place.getFontMetrics(place.getFont()).stringWidth("move " + whole + " of " + whole + "  ");
    place.setPreferredSize(new Dimension(width, pause.getPreferredSize().height));
    if (!slider.getValueIsAdjusting()) {
      following = true;
      slider.setValue((int) Math.round(progress.fraction() * STEPS));
      following = false;
    }
  }
}
