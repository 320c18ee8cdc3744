package io.github.movewright.player.window;

import static io.github.movewright.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.view.draw.Box;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** Works a real window with the real pointer and keyboard, and reads what it shows. */
final class WindowRobot {
  private final Robot robot = new Robot();
  private final JFrame frame;

  WindowRobot(String title) throws Exception {
    this(title, List.of());
  }

  /** Takes the window with a title that is none of some others. */
  WindowRobot(String title, List<Window> others) throws Exception {
    frame = (JFrame) window(title, others);
    // With no window manager, Java may believe a new window to be where it was first made.
    SwingUtilities.invokeAndWait(() -> frame.setLocation(40, 40));
    catchUp();
  }

  private static Window window(String title, List<Window> others) throws Exception {
    return eventually(
            () ->
                onSwing(
                    () ->
                        Stream.of(Window.getWindows())
                            .filter(
                                each ->
                                    each.isShowing()
                                        && !others.contains(each)
                                        && title.equalsIgnoreCase(
                                            each.getAccessibleContext().getAccessibleName()))
                            .findFirst()),
            Optional::isPresent)
        .orElseThrow();
  }

  static void chooseFile(String dialogue, Path file) throws Exception {
    JFileChooser chooser =
        (JFileChooser)
            within(window(dialogue, List.of()))
                .filter(JFileChooser.class::isInstance)
                .findFirst()
                .orElseThrow();
    SwingUtilities.invokeLater(
        () -> {
          chooser.setSelectedFile(file.toFile());
          chooser.approveSelection();
        });
  }

  static <T> T onSwing(Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    SwingUtilities.invokeLater(task);
    return task.get();
  }

  static Stream<Component> within(Component parent) {
    Component[] children =
        parent instanceof Container container ? container.getComponents() : new Component[0];
    return Stream.concat(Stream.of(parent), Stream.of(children).flatMap(WindowRobot::within));
  }

  static String words(Component parent) throws Exception {
    return onSwing(
        () ->
            within(parent)
                .filter(Component::isShowing)
                .map(WindowRobot::textOf)
                .collect(Collectors.joining("\n")));
  }

  private static String textOf(Component component) {
    if (component instanceof JTextComponent text) {
      return text.getText();
    }
    if (component instanceof JLabel label) {
      return (label.getName() == null ? "" : label.getName() + ": ") + label.getText();
    }
    return component instanceof BoardView
        ? component.getAccessibleContext().getAccessibleDescription()
        : "";
  }

  JFrame frame() {
    return frame;
  }

  Component named(String name) throws Exception {
    return eventually(
            () ->
                onSwing(
                    () ->
                        within(frame)
                            .filter(each -> name.equals(each.getName()) && each.isShowing())
                            .findFirst()),
            Optional::isPresent)
        .orElseThrow();
  }

  void await(String text) throws Exception {
    eventually(() -> words(frame), seen -> seen.contains(text));
  }

  void awaitFocus() throws Exception {
    Component board = named("Board");
    click(board, 2, 2);
    eventually(() -> onSwing(board::isFocusOwner), Boolean::booleanValue);
  }

  void scrollTo(String name) throws Exception {
    JComponent part = (JComponent) named(name);
    SwingUtilities.invokeAndWait(() -> part.scrollRectToVisible(new Rectangle(part.getSize())));
  }

  /** Chooses a command that has no button of its own. */
  void pushInMenu(String name) throws Exception {
    push("Menu");
    Component item =
        eventually(
                () ->
                    onSwing(
                        () ->
                            Stream.of(Window.getWindows())
                                .flatMap(WindowRobot::within)
                                .filter(each -> name.equals(each.getName()) && each.isShowing())
                                .findFirst()),
                Optional::isPresent)
            .orElseThrow();
    click(item, item.getWidth() / 2, item.getHeight() / 2);
  }

  void push(String name) throws Exception {
    Component button = named(name);
    click(button, button.getWidth() / 2, button.getHeight() / 2);
  }

  void click(Component target, int x, int y) throws Exception {
    catchUp();
    Point corner = onSwing(target::getLocationOnScreen);
    robot.mouseMove(corner.x + x, corner.y + y);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
  }

  void type(int... codes) {
    for (int code : codes) {
      robot.keyPress(code);
      robot.keyRelease(code);
    }
  }

  void control(int code) {
    robot.keyPress(KeyEvent.VK_CONTROL);
    type(code);
    robot.keyRelease(KeyEvent.VK_CONTROL);
  }

  /** Returns the pixels that the display shows in a part of a component. */
  int[] pixels(Component target, Box box) throws Exception {
    Point corner = onSwing(target::getLocationOnScreen);
    return robot
        .createScreenCapture(
            new Rectangle(corner.x + box.x(), corner.y + box.y(), box.width(), box.height()))
        .getRGB(0, 0, box.width(), box.height(), null, 0, box.width());
  }

  // Events arrive in order, so a twitch of the pointer comes after all that went before. The
  // robot's own waitForIdle takes ten seconds while the window's timer runs.
  void catchUp() throws Exception {
    AtomicBoolean arrived = new AtomicBoolean();
    AtomicInteger twitch = new AtomicInteger();
    AWTEventListener listener = event -> arrived.set(true);
    Toolkit.getDefaultToolkit().sync();
    Toolkit.getDefaultToolkit().addAWTEventListener(listener, AWTEvent.MOUSE_MOTION_EVENT_MASK);
    try {
      eventually(
          () -> {
            if (twitch.get() % 50 == 49) {
              // Java may still be wrong about where the window is, and a move sets it right.
              SwingUtilities.invokeAndWait(() -> frame.setLocation(frame.getX() + 1, 40));
            }
            Rectangle bounds = onSwing(frame::getBounds);
            robot.mouseMove(
                (int) bounds.getCenterX() + twitch.incrementAndGet() % 2,
                (int) bounds.getCenterY());
            return arrived.get();
          },
          Boolean::booleanValue);
    } finally {
      Toolkit.getDefaultToolkit().removeAWTEventListener(listener);
    }
  }
}
