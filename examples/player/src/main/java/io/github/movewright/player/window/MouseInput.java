package io.github.movewright.player.window;

import io.github.movewright.control.Controller;
import io.github.movewright.view.Pointer;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.SwingUtilities;

/** Passes what the mouse does on a board to the controller. */
final class MouseInput extends MouseAdapter {
  private final Controller controller;
  private final BoardView board;
  private final Runnable refresh;
  private boolean hasClicked;

  MouseInput(Controller controller, BoardView board, Runnable refresh) {
    this.controller = controller;
    this.board = board;
    this.refresh = refresh;
  }

  void listen() {
    board.addMouseListener(this);
    board.addMouseMotionListener(this);
  }

  /**
   * Notes that a menu is up. The second half of a double click on it is not meant for the board.
   */
  void cover() {
    hasClicked = false;
  }

  @Override
  public void mousePressed(MouseEvent event) {
    board.requestFocus();
    hasClicked |= event.getClickCount() <= 1;
    if (hasClicked && (event.isPopupTrigger() || SwingUtilities.isRightMouseButton(event))) {
      pass(Pointer.Kind.SECOND, event);
    } else if (hasClicked && SwingUtilities.isLeftMouseButton(event)) {
      pass(Pointer.Kind.DOWN, event);
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    pass(Pointer.Kind.MOVE, event);
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    pass(Pointer.Kind.UP, event);
  }

  private void pass(Pointer.Kind kind, MouseEvent event) {
    controller.point(board.pointer(kind, event.getPoint()));
    // An event that is already queued must find the parts where this one has put them.
    refresh.run();
  }
}
