package io.github.movewright.puzzles.inarow;

import java.util.List;

/** The four ways in which a run can lie. */
enum Axis {
  ACROSS(1, 0),
  DOWN(0, 1),
  FALLING(1, 1),
  RISING(1, -1);

  static final List<Axis> ALL = List.of(values());

  final int dx;
  final int dy;

  Axis(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }
}
