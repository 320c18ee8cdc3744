package io.github.movewright.view.draw;

import io.github.movewright.game.Printable;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A stretch of a line of status or log, in the colour that its screen gives it, if any. */
public record ColouredWords(String text, Optional<Colour> colour) {
  /** Makes a line printable and splits it where its colour changes. The longest match wins. */
  public static List<ColouredWords> of(Screen screen, String unsafe) {
    String line = Printable.of(unsafe);
    List<ColouredWords> stretches = new ArrayList<>();
    int plain = 0;
    int at = 0;
    while (at < line.length()) {
      String longest = "";
      for (String words : screen.colours().keySet()) {
        if (words.length() > longest.length()
            && line.startsWith(words, at)
            && isBoundary(line, at)
            && isBoundary(line, at + words.length())) {
          longest = words;
        }
      }
      if (!longest.isEmpty()) {
        stretches.add(new ColouredWords(line.substring(plain, at), Optional.empty()));
        stretches.add(
            new ColouredWords(longest, Optional.ofNullable(screen.colours().get(longest))));
        plain = at + longest.length();
      }
      at = Math.max(at + 1, plain);
    }
    stretches.add(new ColouredWords(line.substring(plain), Optional.empty()));
    stretches.removeIf(stretch -> stretch.text.isEmpty());
    return stretches;
  }

  private static boolean isBoundary(String line, int at) {
    return at == 0
        || at == line.length()
        || !Character.isLetterOrDigit(line.charAt(at - 1))
        || !Character.isLetterOrDigit(line.charAt(at));
  }
}
