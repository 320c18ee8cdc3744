package io.github.movewright.view.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Direction;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaintingOrderTest {
  private static final Picture DISC = Picture.circle(50, 50, 40);

  private final ScreenRenderer renderer = new ScreenRenderer(Palette.LIGHT);

  /** Returns the shades of all fills, from the bottom up. */
  private List<Integer> painted(Tile... row) {
    renderer.show(Screen.of(Panel.of(row.length, 1, cell -> row[cell.x()])), 400, 200, 0);
    List<Integer> fills = new ArrayList<>();
    Object canvas =
        Proxy.newProxyInstance(
            Canvas.class.getClassLoader(),
            new Class<?>[] {Canvas.class},
            (self, method, arguments) -> {
              if (method.getName().startsWith("fill")) {
                fills.add((Integer) arguments[method.getName().equals("fill") ? 2 : 1]);
              }
              return null;
            });
    renderer.paint((Canvas) canvas, renderer.room());
    return fills;
  }

  @Test
  void laterPartsOfASpriteLieOverOneThatGlides() {
    Picture sprite = Picture.of(DISC.withFill(1), DISC.withFill(2).withId("m"), DISC.withFill(3));

    assertThat(painted(Tile.of("m").withSprite(sprite))).containsSubsequence(1, 2, 3);
  }

  @Test
  void aBoardsLinesLieOverASpriteThatFillsItsCell() {
    Tile full = Tile.of("#").withSprite(Picture.rectangle(0, 0, 100, 100).withFill(1));

    assertThat(painted(full, full)).containsSubsequence(1, 1, Palette.LIGHT.rule());
  }

  @Test
  void aSignHidesTheLineBehindIt() {
    Tile signed = Tile.of("1").withSign(Direction.RIGHT, "<");

    assertThat(painted(signed, Tile.of("2")))
        .endsWith(Palette.LIGHT.rule(), Palette.LIGHT.ground());
  }

  @Test
  void aCarriedPieceIsOnTopAndKeepsUpWithThePointer() {
    Tile man = Tile.of("m").withSprite(DISC.withFill(1).withId("m"));
    Tile other = Tile.of("o").withSprite(DISC.withFill(2).withId("o"));
    painted(man, other);
    Tile carried = man.withSprite(man.sprite().orElseThrow().moved(80, 0)).with(Emphasis.PICKED);

    assertThat(painted(carried, other)).containsSubsequence(2, 1);
    assertThat(renderer.isMoving()).isFalse();
  }
}
