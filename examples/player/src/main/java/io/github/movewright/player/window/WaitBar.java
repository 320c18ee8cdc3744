package io.github.movewright.player.window;

import java.awt.Dimension;
import java.awt.FlowLayout;
import java.util.OptionalDouble;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;

/** Shows while the player waits: how far the work has got, and a button that cancels it. */
final class WaitBar {
  private static final int STEPS = 1000;

  private final JPanel bar = Theme.clear(new FlowLayout(FlowLayout.RIGHT, Theme.scaled(10), 0));
  private final JProgressBar progress = new JProgressBar(0, STEPS);

  WaitBar() {
    progress.setName("Loading");
    progress.getAccessibleContext().setAccessibleName("Loading");
    progress.setPreferredSize(new Dimension(Theme.scaled(180), Theme.scaled(8)));
    bar.add(progress);
    bar.setVisible(false);
  }

  WaitBar(Runnable cancel) {
    this();
    bar.add(Theme.large(Theme.button("Cancel", "Esc", cancel), false));
  }

  JComponent component() {
    return bar;
  }

  void show(boolean busy, OptionalDouble fraction) {
    bar.setVisible(busy);
    progress.setVisible(fraction.isPresent());
    progress.setValue((int) (fraction.orElse(0) * STEPS));
  }
}
