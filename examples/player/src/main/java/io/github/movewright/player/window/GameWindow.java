package io.github.movewright.player.window;

import io.github.movewright.control.Command;
import io.github.movewright.control.internal.Display;
import io.github.movewright.control.internal.HeldKeys;
import io.github.movewright.control.internal.Session;
import io.github.movewright.internal.Printable;
import io.github.movewright.player.host.ErrorLog;
import io.github.movewright.player.host.Stopwatch;
import io.github.movewright.view.Screen;
import io.github.movewright.view.internal.paint.Palette;
import io.github.movewright.view.internal.paint.ScreenLayout;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** A game's window: requests above, the board in the middle, and messages below. */
final class GameWindow {

  private static final int MILLIS_A_FRAME = 10;

  private final Session session;
  private final CompletableFuture<Void> closed;
  private final JFrame frame = Theme.newFrame();
  private final Map<Command, JButton> buttons = new EnumMap<>(Command.class);
  private final JTextArea message = Theme.paragraph("Message", Palette.DARK.accent());
  private final JLabel notice = Theme.label("");
  private final JButton again = Theme.button("Restart", "Ctrl+R", () -> run(Command.RESTART));
  private final Stopwatch stopwatch = new Stopwatch();
  private final Timer timer = new Timer(MILLIS_A_FRAME, event -> tick());
  private final HeldKeys held;
  private final BoardView board;
  private final StatusView middle;
  private final ReplayBar replayBar;
  private final Dialogs dialogs;
  private final ErrorLog log;
  private @Nullable Display shown;
  private int shownWidth;
  private @Nullable Throwable failure;

  private GameWindow(Session session, CompletableFuture<Void> closed) {
    this.session = session;
    this.closed = closed;
    held = new HeldKeys(session);
    board = new BoardView(session.display().screen());
    middle = new StatusView(board);
    replayBar = new ReplayBar(use -> session.replay().ifPresent(use));
    dialogs = new Dialogs(frame, session);
    log = ErrorLog.start();
  }

  static CompletableFuture<Void> open(Session session) {
    // Looks that cannot draw the first screen throw here, on the caller's own thread.
    Screen first = session.display().screen();
    CompletableFuture<Void> closed = new CompletableFuture<>();
    SwingUtilities.invokeLater(
        () -> {
          try {
            new GameWindow(session, closed).build(first);
          } catch (RuntimeException | Error fault) {
            closed.completeExceptionally(fault);
          }
        });
    return closed;
  }

  private void build(Screen first) {
    frame.add(toolBar(), BorderLayout.NORTH);
    frame.add(middle.component());
    frame.add(foot(), BorderLayout.SOUTH);
    middle.arrange(first);
    listen();
    refresh();
    frame.setMinimumSize(new Dimension(Theme.scaled(560), Theme.scaled(360)));
    Theme.show(frame);
    board.requestFocusInWindow();
    timer.start();
  }

  private JComponent toolBar() {
    JToolBar bar = new JToolBar();
    bar.setFloatable(false);
    Theme.pad(bar, 5, 10, 5);
    for (Command command : Command.values()) {
      if (command == Command.RESTART || command == Command.SAVE) {
        bar.addSeparator();
      } else if (command == Command.EXIT) {
        bar.add(javax.swing.Box.createHorizontalGlue());
        bar.add(Theme.button("Keys", "F1: show all keys", () -> converse(dialogs::help)));
      }
      String tip = "Ctrl+" + command.letter() + ": " + command.help();
      JButton button = Theme.button(command.label(), tip, () -> run(command));
      buttons.put(command, button);
      bar.add(button);
    }
    return bar;
  }

  private JComponent foot() {
    notice.setName("Notice");
    notice.setFont(notice.getFont().deriveFont(Font.BOLD, notice.getFont().getSize2D() + 5));
    notice.setForeground(new Color(Palette.DARK.accent()));
    again.setName("Restart at the end");
    message.setSize(Theme.scaled(500), 1);
    JPanel line = new JPanel(new GridBagLayout());
    line.setBackground(Theme.BAR);
    Theme.pad(line, 4, ScreenLayout.MARGIN, 4);
    GridBagConstraints stretched = new GridBagConstraints();
    stretched.weightx = 1;
    stretched.fill = GridBagConstraints.HORIZONTAL;
    // The line keeps one height, so that the board stays still while messages come and go.
    line.add(javax.swing.Box.createVerticalStrut(Theme.scaled(42)));
    notice.setBorder(BorderFactory.createEmptyBorder(0, 0, 0, Theme.scaled(12)));
    line.add(notice);
    line.add(message, stretched);
    line.add(again);
    JPanel foot = new JPanel(new BorderLayout());
    foot.add(replayBar.component(), BorderLayout.NORTH);
    foot.add(line);
    return foot;
  }

  private void listen() {
    board.addKeyListener(new KeyInput(session, held, this::run, () -> converse(dialogs::help)));
    board.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            held.releaseAll();
          }
        });
    board.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            board.requestFocus();
            if (SwingUtilities.isLeftMouseButton(event)) {
              board.cellAt(event.getPoint()).ifPresent(session::click);
            }
          }
        });
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent event) {
            finish();
          }
        });
  }

  private void run(Command command) {
    held.releaseAll();
    if (command == Command.EXIT) {
      frame.dispose();
    } else if (command == Command.OPEN) {
      converse(dialogs::open);
      middle.arrange(session.display().screen());
    } else if (command == Command.SAVE && session.display().offered().contains(command)) {
      converse(dialogs::save);
    } else {
      session.run(command);
    }
  }

  /** The game waits while a dialogue is open. */
  private void converse(Runnable dialogue) {
    timer.stop();
    dialogue.run();
    stopwatch.lap();
    if (frame.isDisplayable()) {
      timer.start();
      board.requestFocus();
    }
  }

  private void tick() {
    long millis = stopwatch.lap();
    held.pass(millis);
    session.pass(millis);
    try {
      refresh();
    } catch (RuntimeException | Error looksThrew) {
      failure = looksThrew;
      timer.stop();
      frame.dispose();
    }
  }

  private void refresh() {
    Display display = session.display();
    if (display.equals(shown) && shownWidth == frame.getWidth()) {
      return;
    }
    if (shown == null || !shown.title().equals(display.title())) {
      frame.setTitle(Printable.of(display.title()));
    }
    shown = display;
    shownWidth = frame.getWidth();
    buttons.forEach((command, button) -> button.setEnabled(display.offered().contains(command)));
    Objects.requireNonNull(buttons.get(Command.PAUSE)).setSelected(display.paused());
    Objects.requireNonNull(buttons.get(Command.REPLAY)).setSelected(display.replay().isPresent());
    middle.show(display.screen());
    replayBar.show(display);
    boolean reminds = display.message().isEmpty();
    message.setForeground(new Color(reminds ? Palette.DARK.faint() : Palette.DARK.accent()));
    Theme.write(
        message, List.of(reminds ? display.keysThatFit(this::fitsMessage) : display.message()));
    notice.setText(Printable.of(display.notice()));
    notice.setVisible(!display.notice().isEmpty());
    again.setVisible(notice.isVisible());
  }

  private boolean fitsMessage(String line) {
    return message.getFontMetrics(message.getFont()).stringWidth(line)
        < shownWidth - Theme.scaled(3 * ScreenLayout.MARGIN);
  }

  private void finish() {
    timer.stop();
    try (log) {
      session.close();
    } finally {
      if (failure == null) {
        closed.complete(null);
      } else {
        closed.completeExceptionally(failure);
      }
    }
  }
}
