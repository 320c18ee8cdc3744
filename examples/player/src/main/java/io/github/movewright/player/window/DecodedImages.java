package io.github.movewright.player.window;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * The images of pictures, decoded once and kept while a picture holds them. Each has copies of half
 * the size, a quarter and so on (a mipmap), since shrinking by more in one step leaves out pixels.
 */
final class DecodedImages {
  private static final Map<String, List<BufferedImage>> MIPMAPS = new WeakHashMap<>();

  private DecodedImages() {}

  /** Returns the smallest copy of an image that is at least so many pixels wide, if any is. */
  static synchronized BufferedImage of(String dataUri, double width) {
    List<BufferedImage> copies = MIPMAPS.computeIfAbsent(dataUri, uri -> mipmap(decoded(uri)));
    int level = 0;
    while (level + 1 < copies.size() && copies.get(level + 1).getWidth() >= width) {
      level++;
    }
    return copies.get(level);
  }

  // A damaged image shows as a crossed square, and the game goes on.
  private static BufferedImage decoded(String dataUri) {
    byte[] file = Base64.getDecoder().decode(dataUri.substring(dataUri.indexOf(',') + 1));
    try {
      BufferedImage image =
          ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)));
      return image == null ? crossedSquare() : image;
    } catch (IOException damaged) {
      return crossedSquare();
    }
  }

  private static BufferedImage crossedSquare() {
    BufferedImage image = new BufferedImage(32, 32, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(Color.RED);
    graphics.drawRect(0, 0, 31, 31);
    graphics.drawLine(0, 0, 31, 31);
    graphics.drawLine(0, 31, 31, 0);
    graphics.dispose();
    return image;
  }

  private static List<BufferedImage> mipmap(BufferedImage whole) {
    List<BufferedImage> copies = new ArrayList<>(List.of(whole));
    BufferedImage last = whole;
    while (last.getWidth() > 1 && last.getHeight() > 1) {
      BufferedImage half =
          new BufferedImage(
              last.getWidth() / 2, last.getHeight() / 2, BufferedImage.TYPE_INT_ARGB_PRE);
      Graphics2D graphics = half.createGraphics();
      graphics.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
      graphics.drawImage(last, 0, 0, half.getWidth(), half.getHeight(), null);
      graphics.dispose();
      copies.add(half);
      last = half;
    }
    return copies;
  }
}
