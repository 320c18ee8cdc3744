package io.github.movewright.puzzles.river;

import static io.github.movewright.puzzles.river.Sketch.INK;
import static io.github.movewright.puzzles.river.Sketch.WHITE;
import static io.github.movewright.puzzles.river.Sketch.bar;
import static io.github.movewright.puzzles.river.Sketch.oval;
import static io.github.movewright.puzzles.river.Sketch.stroke;

import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.river.RiverPlan.Area;
import io.github.movewright.puzzles.river.RiverPlan.Spot;
import io.github.movewright.puzzles.river.RiverScene.Standing;
import io.github.movewright.river.Bank;
import io.github.movewright.river.Banks;
import io.github.movewright.view.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws the scenes of one river by one plan: scenery, the cast, the boat and its buttons. */
final class RiverPicture<T> {
  private static final int ALARM = 0xE23B3B;
  private static final int GO = 0x1F7A45;
  private static final Picture SHADOW = oval(0x000000, 0, -2, 26, 6).withOpacity(0.16);
  private static final Picture GLOW = oval(0xFFD9D2, 0, -47, 45, 50).withStroke(ALARM, 3);
  private static final Picture NAMED_FRAME =
      Picture.rectangle(-48, -99, 96, 127, 14).withOpacity(0);
  private static final Picture FRAME = Picture.rectangle(-37, -99, 74, 102, 14).withOpacity(0);

  /** The identity of a slot's figure that travels, or of its crowd that stays on a bank. */
  private record FigureId(int slot, Optional<Bank> staysOn) {}

  final RiverPlan plan;

  private final Roster<T> roster;
  private final Picture scenery;
  private final Picture night;
  private final Picture signs;
  private final List<List<Spot>> homes;

  RiverPicture(Roster<T> roster, boolean isUpright) {
    this.roster = roster;
    plan = RiverPlan.of(roster, isUpright);
    Scenery drawing = new Scenery(plan, roster.isBridge());
    scenery = drawing.draw();
    night = drawing.night().withId("night");
    signs =
        Picture.of(
            roster.river.banks().stream()
                .map(bank -> Scenery.sign(RiverTiles.title(bank), plan.area(bank)))
                .toList());
    homes =
        Stream.of(Bank.values())
            .map(
                bank ->
                    IntStream.range(0, plan.slots())
                        .mapToObj(slot -> plan.home(bank, slot))
                        .toList())
            .toList();
  }

  Picture draw(RiverScene<T> scene, Set<Cell> blamed) {
    boolean isDark = roster.isBridge() || isNight(scene.state.banks());
    List<Picture> parts = new ArrayList<>(List.of(scenery));
    if (isDark) {
      parts.add(night);
    }
    parts.add(signs);
    Spot dock = plan.dock(scene.here);
    Boat boat = new Boat(plan.boatWidth(), roster.isBridge());
    parts.add(boat.back().moved(dock.x(), dock.y()).withId("boat's back"));
    for (Standing<T> standing : scene.standings) {
      parts.add(standing(scene, standing, blamed.contains(standing.cell()), isDark));
    }
    parts.add(
        boat.front(roster.river.seats())
            .moved(dock.x(), dock.y())
            .withId("boat")
            .withCell(scene.hullCell()));
    if (!scene.scene.isReplay()) {
      scene.destinations().forEach(to -> parts.add(button(scene, to)));
    }
    if (roster.pages() > 1) {
      parts.add(
          button(RiverTiles.pager(scene), plan.pager(), Scenery.DARK_WOOD)
              .withCell(scene.pagerCell()));
    }

    return Picture.of(parts);
  }

  private static boolean isNight(Banks<?> banks) {
    return banks.memories().stream()
        .filter(memory -> memory.rule().equals(DayAndNightReferee.SLEEP))
        .anyMatch(
            memory -> memory.value() instanceof Integer time && DayAndNightReferee.isNight(time));
  }

  private Picture standing(
      RiverScene<T> scene, Standing<T> standing, boolean isBlamed, boolean isDark) {
    int index = standing.slot().index();
    Spot spot =
        standing.isAboard()
            ? plan.seat(scene.here, standing.seat(), scene.places(scene.seated()))
            : homes.get(standing.bank().ordinal()).get(index % Roster.PAGE);
    Picture figure = roster.figure(standing.slot()).moved(-50, -97);
    Picture shown =
        at(spot, dressed(scene, standing, figure, isBlamed, isDark, spot))
            .withCell(standing.cell());
    FigureId traveller = new FigureId(index, Optional.empty());
    if (standing.isAboard() || !standing.slot().isCrowd()) {
      return byWayOfBoat(scene, standing, shown.withId(traveller));
    }
    Picture crowd = shown.withId(new FigureId(index, Optional.of(standing.bank())));
    if (standing.bank() != scene.here || scene.state.aboard().has(standing.slot().member())) {
      return crowd;
    }
    // One waits unseen in the crowd, to glide from there into the boat, and from the boat back.
    return Picture.of(
        byWayOfBoat(scene, standing, at(spot, figure).withOpacity(0).withId(traveller)), crowd);
  }

  /** Someone who has just landed came across in the boat, and only then stepped ashore. */
  private Picture byWayOfBoat(RiverScene<T> scene, Standing<T> standing, Picture figure) {
    if (standing.isAboard() || standing.seat() < 0) {
      return figure;
    }
    Spot seat = plan.seat(scene.here, standing.seat(), scene.places(scene.stepped()));
    return figure.withWaypoint(seat.x(), seat.y());
  }

  private Picture dressed(
      RiverScene<T> scene,
      Standing<T> standing,
      Picture figure,
      boolean isBlamed,
      boolean isDark,
      Spot spot) {
    boolean isNamed = !standing.isAboard() && RiverPlan.isNamed(spot.size());
    List<Picture> parts =
        new ArrayList<>(List.of(isNamed ? NAMED_FRAME : FRAME, isBlamed ? GLOW : SHADOW));
    if (standing.count() > 1 && !standing.isAboard()) {
      parts.add(figure.scaled(0.72).moved(-25, -12));
      parts.add(standing.count() > 2 ? figure.scaled(0.72).moved(25, -12) : Picture.of());
    }
    parts.add(figure);
    if (isNamed) {
      String name = RiverTiles.caption(roster, standing);
      double size = Math.min(1700 / spot.size(), Math.min(19, 138.0 / Math.max(name.length(), 1)));
      parts.add(Picture.text(name, 0, 12, size).bold().withFill(isDark ? WHITE : 0x27402A));
    } else if (standing.count() > 1) {
      parts.add(badge("×" + standing.count(), INK).moved(0, -97));
    }
    int picked = scene.picked(standing);
    if (picked > 0) {
      parts.add(badge("+" + picked, GO).moved(-27, -84));
    }
    if (isBlamed) {
      parts.add(badge("!", ALARM).moved(28, -84));
    }
    return Picture.of(parts);
  }

  private static Picture at(Spot spot, Picture figure) {
    return figure.scaled(spot.size() / 100).moved(spot.x(), spot.y());
  }

  private static Picture badge(String words, int rgb) {
    double half = 7 + 6 * words.length();
    return Picture.of(
        bar(rgb, -half, -13, 2 * half, 26, 13).withStroke(WHITE, 2.5),
        Picture.text(words, 0, 0, 19).bold().withFill(WHITE));
  }

  private Picture button(RiverScene<T> scene, Bank to) {
    boolean onwards = to.compareTo(scene.here) > 0;
    String words = plan.hasIsland() ? RiverTiles.title(to) : onwards ? "Cross" : "Cross back";
    Area area = plan.button(to);
    double turn = (onwards ? 0 : 180) - (plan.isUpright() ? 90 : 0);
    Picture arrow = stroke(WHITE, 3.5, "M-8 0H8M1-7l7 7-7 7").turned(turn);
    Picture button =
        Picture.of(
            button("", area, scene.state.aboard().isEmpty() ? 0x3F86AD : GO),
            Picture.text(
                    words,
                    area.middle() + (onwards ? -12 : 12),
                    area.y() + area.height() / 2,
                    Math.min(area.height() * 0.39, area.width() / 8.6))
                .bold()
                .withFill(WHITE),
            arrow.moved(
                onwards ? area.x() + area.width() - 22 : area.x() + 22,
                area.y() + area.height() / 2));
    return button.withCell(scene.buttonCell(to));
  }

  private static Picture button(String words, Area area, int rgb) {
    return Picture.of(
        bar(rgb, area.x(), area.y(), area.width(), area.height(), area.height() / 2)
            .withStroke(WHITE, 2.5),
        Picture.text(words, area.middle(), area.y() + area.height() / 2, 17)
            .bold()
            .withFill(WHITE));
  }
}
