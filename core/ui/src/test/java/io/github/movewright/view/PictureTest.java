package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.internal.paint.ScreenLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a reader needs of a picture, whatever its exact sizes and shades. */
class PictureTest {
  private static final Pattern TEXT =
      Pattern.compile(
          "<text x=\"(?<x>-?\\d+)\" y=\"(?<y>-?\\d+)\" font-size=\"(?<size>\\d+)\"(?<more>[^>]*)"
              + " fill=\"#(?<fill>\\p{XDigit}{6})\">(?<words>[^<]*)<");
  private static final Pattern SIZE = Pattern.compile("viewBox=\"0 0 (\\d+) (\\d+)\"");

  private record Text(String words, int x, int y, int size, boolean bold, int rgb) {}

  @Test
  void titleStatusLogAndNoticeAreInsideThePictureAndBelowEachOther() {
    String svg =
        SvgPainter.paint(
            Screen.of(Panel.of(3, 3, cell -> Tile.empty()).withTitle("Board"))
                .withStatus("Score 3")
                .withLog(List.of("word ".repeat(15).strip()))
                .withNotice("The end"));
    MatchResult size = SIZE.matcher(svg).results().findFirst().orElseThrow();
    List<Text> texts = textsOf(svg);

    assertThat(texts.stream().map(Text::words).collect(Collectors.joining(" ")))
        .isEqualTo("Board Score 3 " + "word ".repeat(15) + "The end");
    int above = 0;
    for (Text text : texts) {
      assertThat(text.y).isBetween(above + text.size, Integer.parseInt(size.group(2)));
      assertThat(text.x + text.words.length() * text.size / 2)
          .isLessThan(Integer.parseInt(size.group(1)));
      above = text.y;
    }
  }

  @Test
  void everyColourHasItsOwnShade() {
    assertThat(
            Stream.of(Colour.values()).map(colour -> glyphOf(Tile.of("X").withColour(colour)).rgb))
        .doesNotHaveDuplicates();
  }

  @Test
  void aDimmedGlyphLiesHalfWayToTheGround() {
    Tile blue = Tile.of("X").withColour(Colour.BLUE);
    int full = glyphOf(blue).rgb;
    int dimmed = glyphOf(blue.with(Emphasis.DIMMED)).rgb;

    for (int shift : new int[] {0, 8, 16}) {
      assertThat((dimmed >> shift) & 255)
          .isEqualTo((((full >> shift) & 255) + ((Palette.DARK.ground() >> shift) & 255)) / 2);
    }
  }

  @Test
  void givenGlyphsAreBoldAndLongOnesSmaller() {
    assertThat(glyphOf(Tile.of("2")).bold).isFalse();
    assertThat(glyphOf(Tile.of("2").with(Emphasis.GIVEN)).bold).isTrue();
    assertThat(glyphOf(Tile.of("2048")).size).isPositive().isLessThan(glyphOf(Tile.of("2")).size);
  }

  @Test
  void aGlyphIsInTheMiddleOfItsCell() {
    Screen screen = Screen.of(Panel.of(1, 1, cell -> Tile.of("X")));
    int side = ScreenLayout.naturalSize(screen).width() - 2 * ScreenLayout.MARGIN;
    Text glyph = textsOf(SvgPainter.paint(screen)).get(0);

    assertThat(glyph.x).isEqualTo(side / 2);
    assertThat(glyph.y - side / 2).isBetween(glyph.size / 4, glyph.size / 2);
  }

  @ParameterizedTest
  @EnumSource(Emphasis.class)
  void everyEmphasisShowsOnAGlyphAndOnABlock(Emphasis emphasis) {
    for (Tile plain : List.of(Tile.of("X"), Tile.block("#"))) {
      assertThat(pictureOf(plain.with(emphasis))).isNotEqualTo(pictureOf(plain));
    }
  }

  @Test
  void theCursorIsDrawnWhereItStands() {
    Screen screen = Screen.of(Panel.of(2, 1, cell -> Tile.empty()));

    assertThat(
            Stream.of(
                    screen,
                    screen.withCursor(new Cursor(0, new Cell(0, 0))),
                    screen.withCursor(new Cursor(0, new Cell(1, 0))))
                .map(SvgPainter::paint))
        .doesNotHaveDuplicates();
  }

  @Test
  void aListIsAsWideAsItsLabelsUpToALimit() {
    String label = "the farmer's eldest daughter";

    assertThat(labelShownOf(label)).isEqualTo(label);
    assertThat(labelShownOf(label.repeat(9))).startsWith(label).endsWith("…");
  }

  @Test
  void aPanelTooLargeToShowKeepsItsOwnTitle() {
    Panel world =
        Panel.of(200, 200, cell -> Tile.empty())
            .withStyle(Panel.Style.FIELD)
            .withTitle("World")
            .withFocus(new Cell(199, 199));

    assertThat(textsOf(SvgPainter.paint(Screen.of(world))).get(0).words).isEqualTo("World");
  }

  private static String labelShownOf(String label) {
    Panel list = Panel.of(1, 1, cell -> Tile.empty().withLabel(label)).withStyle(Panel.Style.LIST);
    return textsOf(SvgPainter.paint(Screen.of(list))).get(0).words;
  }

  private static String pictureOf(Tile tile) {
    return SvgPainter.paint(Screen.of(Panel.of(1, 1, cell -> tile)));
  }

  private static Text glyphOf(Tile tile) {
    return textsOf(pictureOf(tile)).get(0);
  }

  private static List<Text> textsOf(String svg) {
    List<Text> texts = new ArrayList<>();
    for (Matcher text = TEXT.matcher(svg); text.find(); ) {
      texts.add(
          new Text(
              text.group("words"),
              Integer.parseInt(text.group("x")),
              Integer.parseInt(text.group("y")),
              Integer.parseInt(text.group("size")),
              text.group("more").contains("bold"),
              Integer.parseInt(text.group("fill"), 16)));
    }
    return texts;
  }
}
