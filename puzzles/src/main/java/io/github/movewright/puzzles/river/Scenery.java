package io.github.movewright.puzzles.river;

import static io.github.movewright.puzzles.river.Sketch.INK;
import static io.github.movewright.puzzles.river.Sketch.bar;
import static io.github.movewright.puzzles.river.Sketch.disc;
import static io.github.movewright.puzzles.river.Sketch.outlined;
import static io.github.movewright.puzzles.river.Sketch.oval;
import static io.github.movewright.puzzles.river.Sketch.shape;
import static io.github.movewright.puzzles.river.Sketch.stroke;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.puzzles.river.RiverPlan.Area;
import io.github.movewright.puzzles.river.RiverPlan.Spot;
import io.github.movewright.river.Bank;
import io.github.movewright.view.Picture;
import java.util.ArrayList;
import java.util.List;

/**
 * What never moves in the picture of a river. It runs on far past the edges, to fill any window.
 */
record Scenery(RiverPlan plan, boolean isBridge) {
  static final int WOOD = 0xB5773F;
  static final int DARK_WOOD = 0x8A552B;

  private static final int BEYOND = 1600;
  private static final int SHORE_POINTS = 120;
  private static final int GRASS = 0x9ED57B;
  private static final int SAND = 0xF1DFA8;
  private static final int WATER = 0x58B7E6;
  private static final int SHALLOWS = 0x8FD6F2;

  Picture draw() {
    return Picture.of(
        bar(GRASS, -BEYOND, plan.horizon(), plan.width() + 2 * BEYOND, BEYOND, 0),
        tufts(),
        band(16).withFill(SAND),
        band(0).withFill(SHALLOWS),
        band(-12).withFill(WATER),
        ripples(),
        plan.hasIsland() ? island() : Picture.of(),
        isBridge ? bridge() : Picture.of(),
        sky());
  }

  /** Returns the dark and the moon, to be laid over the rest. */
  Picture night() {
    double y = plan.horizon() / 2 - 6;
    return Picture.of(
        bar(0x16204F, -BEYOND, -BEYOND, plan.width() + 2 * BEYOND, 3 * BEYOND, 0).withOpacity(0.5),
        disc(0xF4F1DC, sunX(), y, plan.horizon() / 4 + 1),
        oval(
            0xDAD6BC,
            sunX() + plan.horizon() / 14,
            y - 3,
            plan.horizon() / 18,
            plan.horizon() / 18));
  }

  static Picture sign(String name, Area area) {
    return Picture.of(
            bar(0xFFF6DC, -58, -14, 116, 28, 8).withStroke(DARK_WOOD, 2.5),
            Picture.text(name, 0, 0, 17).bold().withFill(INK))
        .moved(area.middle(), area.y() - 16);
  }

  private double sunX() {
    return plan.width() * 0.6;
  }

  /** Returns the river between wavy shores, wider by some margin on each side. */
  private Picture band(int margin) {
    String waves = " q9 45 0 90 t0 90".repeat(2 * BEYOND / 180);
    String back = " q9 -45 0 -90 t0 -90".repeat(2 * BEYOND / 180);
    double width = plan.otherShore() - plan.shore() + 2 * margin;
    Picture band =
        Picture.path("M0 0" + waves + " h" + width + back + " z")
            .moved(plan.shore() - margin, -BEYOND / 2.0);
    return plan.isUpright() ? band.turned(90).mirrored() : band;
  }

  private Picture ripples() {
    StringBuilder path = new StringBuilder();
    Dice dice = Chance.seeded(3).dice();
    int width = (int) (plan.otherShore() - plan.shore()) - 110;
    for (int along = -600; along < 1400; along += 22) {
      int across = (int) plan.shore() + 40 + dice.below(width);
      path.append(plan.isUpright() ? "M" + along + " " + across : "M" + across + " " + along)
          .append("q7 6 14 0 7 6 14 0");
    }
    return stroke(0xA9E1F7, 2.5, path.toString());
  }

  private Picture tufts() {
    StringBuilder blades = new StringBuilder();
    StringBuilder daisies = new StringBuilder();
    Dice dice = Chance.seeded(5).dice();
    for (int each = 0; each < 260; each++) {
      String at = "M" + (dice.below(2200) - 600) + " " + (110 + dice.below(1200));
      if (each % 3 == 0) {
        daisies.append(at).append("h.1m7 3h.1");
      } else {
        blades.append(at).append("l-4-7m7 7v-9m3 9l4-7");
      }
    }
    return Picture.of(
        stroke(0x86C265, 2, blades.toString()), stroke(0xFDF6D8, 4.5, daisies.toString()));
  }

  private Picture island() {
    Area area = plan.area(Bank.ISLAND);
    return Picture.of(
        shoal(area, 36).withFill(SHALLOWS),
        shoal(area, 27).withFill(SAND),
        shoal(area, 13).withFill(GRASS));
  }

  /** Returns a wavy shape between an ellipse and a rectangle, round an area. */
  private static Picture shoal(Area area, double margin) {
    double[] points = new double[2 * SHORE_POINTS];
    for (int point = 0; point < SHORE_POINTS; point++) {
      double angle = 2 * Math.PI * point / SHORE_POINTS;
      double x = Math.cos(angle);
      double y = Math.sin(angle);
      double reach = Math.pow(x * x * x * x + y * y * y * y, -0.22);
      double wave = margin + 5 * Math.sin(7 * angle) + 4 * Math.sin(4 * angle + 1);
      points[2 * point] = x * reach * (area.width() / 2 + wave);
      points[2 * point + 1] = y * reach * (area.height() / 2 + wave + 8);
    }
    return Picture.polygon(points).moved(area.middle(), area.y() + area.height() / 2 - 6);
  }

  private Picture bridge() {
    double length = plan.otherShore() - plan.shore() + 40;
    double half = plan.isUpright() ? 100 : 40;
    List<Picture> planks = new ArrayList<>();
    for (int plank = 0; plank < 18; plank++) {
      planks.add(
          bar(
              plank % 2 == 0 ? 0xD9A566 : 0xCB9555,
              plank * length / 18,
              -half,
              length / 18,
              2 * half,
              2));
    }
    Picture deck =
        Picture.of(
            Picture.of(planks).withStroke(DARK_WOOD, 2),
            outlined(
                bar(DARK_WOOD, -6, -half - 6, length + 12, 9, 4),
                bar(DARK_WOOD, -6, half - 3, length + 12, 9, 4)));
    Spot dock = plan.dock(Bank.NEAR);
    return plan.isUpright()
        ? deck.turned(90).moved(dock.x(), plan.shore() - 20)
        : deck.moved(plan.shore() - 20, dock.y() + 6);
  }

  private Picture sky() {
    double horizon = plan.horizon();
    double scale = horizon / 104;
    List<Picture> parts = new ArrayList<>();
    parts.add(bar(0xCDEBFA, -BEYOND, -BEYOND, plan.width() + 2 * BEYOND, BEYOND + horizon, 0));
    parts.add(disc(0xFFE27A, sunX(), horizon / 2 - 6, horizon / 4));
    Picture cloud =
        shape(
            0xFFFFFF, "M0 0a13 13 0 0 1 4-25 19 19 0 0 1 36-6 14 14 0 0 1 20 9 11 11 0 0 1 2 22z");
    for (int x = -500; x < 1600; x += 310) {
      parts.add(
          cloud.scaled(scale * 0.8).moved(x, horizon * (Math.floorMod(x, 620) < 310 ? 0.2 : 0.36)));
    }
    parts.add(
        shape(0xA5D3B4, "M0 0" + "q90-70 190-14 110-62 230 14".repeat(16) + "z")
            .scaled(scale)
            .moved(-1250 * scale, horizon));
    Picture tree =
        Picture.of(
            bar(DARK_WOOD, -3, -16, 6, 20, 2),
            shape(0x5BAE63, "M-14-12a13 13 0 0 1-3-22 17 17 0 0 1 34 0 13 13 0 0 1-3 22z"));
    Dice dice = Chance.seeded(7).dice();
    for (int x = -700; x < 1700; x += (int) ((34 + dice.below(70)) * scale)) {
      if (plan.isUpright() || x < plan.shore() - 30 || x > plan.otherShore() + 30) {
        parts.add(tree.scaled(scale * (0.75 + dice.below(5) / 10.0)).moved(x, horizon));
      }
    }
    return Picture.of(parts);
  }
}
