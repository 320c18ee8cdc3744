package io.github.movewright.player.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Painting on Java 2D, which needs no display. */
class GraphicsCanvasProperties {
  private static final int SIDE = 440;
  private static final Box ROOM = new Box(0, 0, SIDE, SIDE);

  private static BufferedImage blank() {
    return new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
  }

  private static BufferedImage paint(ScreenRenderer renderer, Box clip, BufferedImage image) {
    Graphics2D graphics = image.createGraphics();
    graphics.clipRect(clip.x(), clip.y(), clip.width(), clip.height());
    renderer.paint(new GraphicsCanvas(graphics, new Font(Font.DIALOG, Font.PLAIN, 12)), clip);
    graphics.dispose();
    return image;
  }

  private static Screen board(Dice dice) {
    List<Cell> pieces =
        Stream.generate(() -> new Cell(dice.below(6), dice.below(6))).limit(3).toList();
    Picture piece =
        Picture.of(Picture.circle(50, 50, 55), Picture.text("WW", 50, 50, 40).withFill(0));
    return Screen.of(
        Panel.of(
            6,
            6,
            cell ->
                pieces.contains(cell)
                    ? Tile.of("o")
                        .withSprite(dice.below(4) == 0 ? piece : piece.withId(pieces.indexOf(cell)))
                        .with(dice.pick(List.of(Emphasis.values())))
                    : Tile.empty()));
  }

  private static Screen picture(Dice dice) {
    List<Picture> parts = new ArrayList<>();
    for (int part = dice.below(2); part < 4; part++) {
      Picture disc =
          Picture.circle(20 + 20 * part, 20 + 40 * dice.below(2), 8).withCell(new Cell(part, 0));
      parts.add(part % 2 == 0 ? disc : disc.withId(part));
    }
    Screen screen =
        Screen.of(Panel.of(4, 1, cell -> Tile.empty()).withPicture(100, 100, Picture.of(parts)));
    var shown = Presentation.builder(Rivers.weights(), scene -> screen).cursor().build();
    return shown.screen(
        shown.scene(shown.game().start()).withCursor(new Cursor(0, new Cell(dice.below(4), 0))));
  }

  @Property(seed = "1", tries = 6)
  void repaintingWhatChangedGivesWhatPaintingAllDoes(@ForAll long seed, @ForAll boolean isPicture) {
    Dice dice = Chance.seeded(seed).dice();
    ScreenRenderer renderer = new ScreenRenderer(Palette.DARK);
    BufferedImage kept = blank();
    for (int frame = 0; frame < 12; frame++) {
      long time = frame * 70L;
      paint(
          renderer,
          frame % 4 == 0
              ? renderer.show(isPicture ? picture(dice) : board(dice), SIDE, SIDE, time)
              : renderer.advance(time),
          kept);
      int[] whole = blues(paint(renderer, ROOM, blank()));
      int[] patched = blues(kept);

      // Smoothing may differ by a shade where a clip cuts a curve.
      assertThat(
              IntStream.range(0, whole.length)
                  .filter(at -> Math.abs(whole[at] - patched[at]) > 40)
                  .count())
          .isZero();
    }
  }

  private static int[] blues(BufferedImage image) {
    return image.getRaster().getSamples(0, 0, SIDE, SIDE, 2, (int[]) null);
  }

  @Test
  void shapesAndImagesAreWhereThePictureSays() throws IOException {
    BufferedImage photo = new BufferedImage(800, 800, BufferedImage.TYPE_INT_RGB);
    for (int at = 0; at < 800 * 400; at++) {
      photo.setRGB(at % 800, at / 800, 0x00FF00);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(photo, "png", file);
    Picture picture =
        Picture.of(
            Picture.rectangle(0, 0, 1, 0.5).withFill(0xFF0000).turned(90).mirrored(),
            Picture.image(file.toByteArray(), 2, 2, 2, 2),
            Picture.image(Arrays.copyOf(file.toByteArray(), 9), 0, 3, 1, 1));
    ScreenRenderer renderer = new ScreenRenderer(Palette.DARK);
    renderer.show(
        Screen.of(Panel.of(1, 1, cell -> Tile.empty()).withPicture(4, 4, picture)), SIDE, SIDE, 0);
    BufferedImage image = paint(renderer, ROOM, blank());

    assertThat(
            List.of(
                image.getRGB(45, 100),
                image.getRGB(100, 45),
                image.getRGB(320, 250),
                image.getRGB(320, 390)))
        .map(rgb -> rgb & 0xFFFFFF)
        .containsExactly(0xFF0000, Palette.DARK.backdrop(), 0x00FF00, 0);
    assertThat(image.getRGB(70, 370) >> 16 & 255)
        .as("the cross on a damaged image")
        .isGreaterThan(128);
  }
}
