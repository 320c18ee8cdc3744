package io.github.movewright.player.window;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Display;
import io.github.movewright.control.Form;
import io.github.movewright.game.Printable;
import io.github.movewright.player.host.ErrorLog;
import io.github.movewright.player.host.ShutdownHooks;
import io.github.movewright.player.host.Stopwatch;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The player's window: commands above, and below them the game or a menu. */
final class GameWindow {
  private static final int MILLIS_A_FRAME = 10;
  private static final Dimension USUAL_SIZE = new Dimension(1120, 700);

  private final Controller controller;
  private final CompletableFuture<Void> closed;
  private final JFrame frame = Theme.newFrame();
  private final CommandBar commands = new CommandBar(this::run);

  private final WaitBar waiting;
  private final Stopwatch stopwatch = new Stopwatch();
  private final Timer timer = new Timer(MILLIS_A_FRAME, event -> tick());
  private final JPanel layers = new Layers();
  private final BoardView board;
  private final MouseInput mouse;
  private final StatusView middle;
  private final ReplayBar replayBar;
  private final ErrorLog log;
  private final Thread onShutdown;
  private @Nullable Display shown;
  private @Nullable Form form;
  private @Nullable FormView formView;
  private int shownWidth;
  private @Nullable Throwable failure;

  private GameWindow(Controller controller, CompletableFuture<Void> closed) {
    this.controller = controller;
    this.closed = closed;
    board = new BoardView(controller.display().screen());
    mouse = new MouseInput(controller, board, this::tick);

    replayBar = new ReplayBar(controller);
    waiting = new WaitBar(controller::dismiss);
    middle = new StatusView(board, new CardView(this::run, waiting.component()));
    log = ErrorLog.start();
    CountDownLatch kept = new CountDownLatch(1);
    Runnable keep =
        () -> {
          controller.keep();
          kept.countDown();
        };
    onShutdown = ShutdownHooks.awaiting(() -> SwingUtilities.invokeLater(keep), kept);
  }

  static CompletableFuture<Void> open(Controller controller) {
    // Looks that cannot draw the first screen throw here, on the caller's own thread.
    controller.display();
    CompletableFuture<Void> closed = new CompletableFuture<>();
    SwingUtilities.invokeLater(
        () -> {
          try {
            new GameWindow(controller, closed).build();
          } catch (RuntimeException | Error fault) {
            closed.completeExceptionally(fault);
          }
        });
    return closed;
  }

  private void build() {

    JPanel game = new JPanel(new BorderLayout());
    game.add(middle);
    game.add(replayBar.component(), BorderLayout.SOUTH);
    layers.add(game);
    frame.add(commands.component(), BorderLayout.NORTH);
    frame.add(layers);
    listen();
    refresh(Theme.scaled(USUAL_SIZE.width));
    frame.setMinimumSize(new Dimension(Theme.scaled(640), Theme.scaled(420)));
    Theme.show(frame, USUAL_SIZE);
    board.requestFocusInWindow();
    showForm();
    timer.start();
  }

  private void listen() {
    board.addKeyListener(new KeyInput(controller));
    KeyInput.bindCommands(frame.getRootPane(), this::run);
    board.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            controller.lookAway();
          }
        });
    mouse.listen();
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            run(Command.EXIT);
          }

          @Override
          public void windowClosed(WindowEvent event) {
            finish();
          }
        });
  }

  private void run(Command command) {
    controller.releaseAll();
    controller.run(command);
  }

  private void tick() {
    controller.advance(stopwatch.lap());
    try {
      refresh(frame.getWidth());
      showForm();
    } catch (RuntimeException | Error looksThrew) {
      failure = looksThrew;
    }
    if (failure != null || controller.hasExited()) {
      timer.stop();
      frame.dispose();
    }
  }

  private void refresh(int width) {
    Display display = controller.display();
    waiting.show(controller.isBusy(), display.progress());
    if (display.equals(shown) && shownWidth == width) {
      return;
    }
    if (shown == null || !shown.title().equals(display.title())) {
      frame.setTitle(Printable.of(display.title()));
    }
    // Nothing glides from one game into another, or out of a blank screen.
    boolean isAnother = shown == null || shown.showing() != display.showing();
    board.setMotion(display.motion() && !isAnother);
    board.accompany(display.refusal(), shown != null && display.isWonSince(shown));
    shown = display;
    shownWidth = width;
    commands.show(display, width);
    board.setEmpty(controller.play().isEmpty());
    middle.show(display, isAnother);
    replayBar.show(display);
  }

  @SuppressWarnings("ReferenceEquality") // a new form is a new object
  private void showForm() {
    Form now = controller.form().orElse(null);
    if (now != form) {
      boolean isBack = now != null && form != null && now.kind() == form.kind();
      form = now;
      mouse.cover();
      if (formView != null) {
        layers.remove(formView.component());
        formView = null;
      }
      if (now != null && now.kind() == Form.Kind.OPEN && isBack) {
        // Loading was cancelled or has failed, and a file dialogue has no place to say so.
        String why = now.error().isEmpty() ? controller.display().message() : now.error();
        controller.dismiss();
        controller.say(why);
      } else if (now != null && (now.kind() == Form.Kind.SAVE || now.kind() == Form.Kind.OPEN)) {
        chooseFile(now);
      } else if (now != null) {
        formView = new FormView(now, controller);
        layers.add(formView.component(), 0);
      }
      board.setFocusable(formView == null);
      layers.validate();
      layers.repaint();
      Optional.ofNullable(formView).ifPresentOrElse(FormView::focus, board::requestFocusInWindow);
    }
    if (formView != null && shown != null) {
      formView.refresh(shown);
    }
  }

  private void chooseFile(Form asked) {
    timer.stop();
    JFileChooser chooser = new JFileChooser();
    String offered = asked.inputs().get(0).value();
    chooser.setSelectedFile(offered.isEmpty() ? null : new File(offered).getAbsoluteFile());
    int answer =
        asked.kind() == Form.Kind.SAVE
            ? chooser.showSaveDialog(frame)
            : chooser.showOpenDialog(frame);
    if (answer == JFileChooser.APPROVE_OPTION) {
      File chosen = chooser.getSelectedFile();
      // The name that it was saved under before needs no question about replacing it.
      boolean same = chosen.equals(new File(offered).getAbsoluteFile());
      controller.answer(asked.byDefault(), Map.of(Form.NAME, same ? offered : chosen.getPath()));
    } else {
      controller.dismiss();
    }
    board.setFocusable(true);
    board.requestFocus();
    stopwatch.lap();
    if (frame.isDisplayable()) {
      timer.start();
    }
  }

  private void finish() {
    timer.stop();
    ShutdownHooks.forget(onShutdown);
    try (log) {
      controller.close();
    } finally {
      if (failure == null) {
        closed.complete(null);
      } else {
        closed.completeExceptionally(failure);
      }
    }
  }

  /** Gives each child all of its room; the first lies on top, and the last sets the size. */
  @SuppressWarnings("serial") // never serialised
  private static final class Layers extends JPanel {
    Layers() {
      super(null);
    }

    @Override
    public void doLayout() {
      Stream.of(getComponents()).forEach(layer -> layer.setBounds(0, 0, getWidth(), getHeight()));
    }

    @Override
    public Dimension getPreferredSize() {
      return getComponent(getComponentCount() - 1).getPreferredSize();
    }

    @Override
    public boolean isOptimizedDrawingEnabled() {
      return getComponentCount() < 2;
    }
  }
}
