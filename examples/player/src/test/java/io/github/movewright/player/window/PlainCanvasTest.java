package io.github.movewright.player.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.control.Play;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Outline;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A canvas with only the seven methods draws tiles as the window's own fast ways do. */
class PlainCanvasTest {
  private static final int SIDE = 480;
  private static final int PATCH = 16;

  private record Plain(Canvas under) implements Canvas {
    @Override
    public void fillPath(Outline outline, int rgb, double opacity) {
      under.fillPath(outline, rgb, opacity);
    }

    @Override
    public void strokePath(Outline outline, double width, int rgb, double opacity) {
      under.strokePath(outline, width, rgb, opacity);
    }

    @Override
    public void text(
        String words, double size, boolean bold, boolean centred, int rgb, double opacity) {
      under.text(words, size, bold, centred, rgb, opacity);
    }

    @Override
    public void image(String dataUri, double width, double height, double opacity) {
      under.image(dataUri, width, height, opacity);
    }

    @Override
    public void save(double x, double y, double degrees, double scaleX, double scaleY) {
      under.save(x, y, degrees, scaleX, scaleY);
    }

    @Override
    public void clip(Box box) {
      under.clip(box);
    }

    @Override
    public void restore() {
      under.restore();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sudoku", "tetromino", "five-in-a-row"})
  void drawsTheSameButForSmoothing(String id) {
    Screen screen =
        Play.of(Catalogue.find(id).orElseThrow().playable(), Settings.empty().with("seed", 1))
            .screen();
    BufferedImage fast = paint(screen, canvas -> canvas);
    BufferedImage plain = paint(screen, Plain::new);

    for (int y = 0; y < SIDE; y += PATCH) {
      for (int x = 0; x < SIDE; x += PATCH) {
        assertThat(green(plain, x, y))
            .as("at %d,%d", x, y)
            .isCloseTo(green(fast, x, y), within(20.0));
      }
    }
  }

  /** The mean over a patch, since a letter may lie a fraction of a pixel to one side. */
  private static double green(BufferedImage image, int x, int y) {
    int[] pixels = image.getRGB(x, y, PATCH, PATCH, null, 0, PATCH);
    return Arrays.stream(pixels).map(rgb -> (rgb >> 8) & 0xFF).average().orElseThrow();
  }

  private static BufferedImage paint(Screen screen, UnaryOperator<Canvas> through) {
    BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    ScreenRenderer renderer = new ScreenRenderer(Palette.LIGHT);
    renderer.show(screen, SIDE, SIDE, 0);
    Font font = new Font(Font.DIALOG, Font.PLAIN, 12);
    renderer.paint(
        through.apply(new GraphicsCanvas(image.createGraphics(), font)), renderer.room());
    return image;
  }
}
