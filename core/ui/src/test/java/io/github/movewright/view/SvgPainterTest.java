package io.github.movewright.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.match.Match;
import java.io.StringReader;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class SvgPainterTest {
  private static Element parsed(String svg) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(svg)))
        .getDocumentElement();
  }

  private static List<Element> all(Element root, String tag) {
    NodeList nodes = root.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength())
        .mapToObj(index -> (Element) nodes.item(index))
        .toList();
  }

  /** Plays the animation as a browser would, and reads the glyphs in sight, in reading order. */
  private static String glyphsAt(Element svg, double seconds) {
    Map<String, String> glyphById = new HashMap<>();
    all(all(svg, "defs").get(0), "g")
        .forEach(tile -> glyphById.put("#" + tile.getAttribute("id"), tile.getTextContent()));
    Map<Cell, String> seen = new TreeMap<>();
    for (Element use : all(svg, "use")) {
      if (all((Element) use.getParentNode(), "animate").stream()
          .allMatch(rule -> shows(rule, seconds))) {
        Cell at = Cell.parse(use.getAttribute("x") + "," + use.getAttribute("y"));
        String glyph = glyphById.get(use.getAttribute("href"));
        assertThat(seen.put(at, glyph.isEmpty() ? "-" : glyph)).isNull();
      }
    }
    return String.join("", seen.values());
  }

  private static boolean shows(Element rule, double seconds) {
    double share = seconds / Double.parseDouble(rule.getAttribute("dur").replace("s", ""));
    long begun =
        Arrays.stream(rule.getAttribute("keyTimes").split(";"))
            .filter(time -> Double.parseDouble(time) <= share)
            .count();
    return rule.getAttribute("values").split(";")[(int) begun - 1].equals("inline");
  }

  @Test
  void aTurnBasedMatchShowsEachMoveInTurn() throws Exception {
    Marks game = new Marks(2, 2);
    Match<Grid<String>, Cell> match = Match.of(game);
    Stream.of("0,0", "0,1", "1,1").map(Cell::parse).forEach(match::play);
    match.undo();
    Element svg = parsed(SvgPainter.animate(match, game.shown()));
    assertThat(Stream.of(0.1, 0.7, 1.3, 2.5).map(seconds -> glyphsAt(svg, seconds)))
        .containsExactly("----", "X---", "X-O-", "X-OX");
    assertThat(svg.getTextContent()).contains("Player 1 has won!");
    assertThat(match.position()).isEqualTo(2);
  }

  @Test
  void aRealTimeMatchKeepsItsPaceAndDrawsTrails() throws Exception {
    Drift game = new Drift(30);
    Match<Integer, Integer> match = Match.of(game);
    match.advance(20);
    Element svg = parsed(SvgPainter.animate(match, game.looks().build()));
    assertThat(glyphsAt(svg, 1.15)).isEqualTo(".".repeat(10) + "@");
    assertThat(glyphsAt(svg, 3)).isEqualTo(".".repeat(20) + "@");
  }

  @Test
  void aLongAndRestlessMatchStaysSmall() {
    Drift game = new Drift(1000);
    Presentation<Integer, Integer> restless =
        Presentation.builder(
                game,
                scene ->
                    Screen.of(Panel.of(12, 12, cell -> Tile.of("" + (cell.x() + scene.state())))))
            .build();
    Match<Integer, Integer> match = Match.of(game);
    match.advance(5000);
    assertThat(SvgPainter.animate(match, restless))
        .hasSizeBetween(500_000, 2_000_000)
        .contains("dur=\"62.5s\"");
  }

  @Test
  void anEmptyMatchIsAStillPicture() throws Exception {
    Marks game = new Marks(2, 1);
    Element svg = parsed(SvgPainter.animate(Match.of(game), game.shown()));
    assertThat(all(svg, "animate")).isEmpty();
    assertThat(glyphsAt(svg, 0)).isEqualTo("--");
  }

  @Test
  void textStaysTextWhereverAGameCanPutIt() throws Exception {
    String hostile = "\"]]><b/>&";
    Tile tile = Tile.of("<b>").withLabel(hostile);
    Picture words = Picture.text(hostile, 50, 50, 9).withId(hostile);
    Screen screen =
        Screen.of(
                Panel.of(1, 1, cell -> tile).withEdges(List.of("<b>"), List.of("&")),
                Panel.of(1, 1, cell -> tile).withStyle(Panel.Style.LIST).withTitle(hostile),
                Panel.of(1, 1, cell -> tile.withSprite(words)),
                Panel.of(1, 1, cell -> tile).withPicture(100, 100, words.bold()))
            .withStatus(hostile)
            .withLog(List.of(hostile))
            .withColour(hostile, Colour.RED);
    Marks game = new Marks(1, 1);
    var shown = Presentation.builder(game, scene -> screen).title(hostile).build();
    Element svg = parsed(SvgPainter.animate(Match.of(game), shown));

    assertThat(all(svg, "title")).extracting(Element::getTextContent).containsExactly(hostile);
    assertThat(all(svg, "text"))
        .extracting(Element::getTextContent)
        .containsOnly(hostile, "<b>", "&")
        .filteredOn(hostile::equals)
        .as("the label, the panel's title, the sprite, the picture, the status and the log")
        .hasSize(6);
  }

  @Property(seed = "4", tries = 30)
  void textStaysText(@ForAll long seed) throws Exception {
    Element svg = parsed(SvgPainter.paint(Screens.random(seed).withNotice("</text><script>&\0")));
    assertThat(all(svg, "script")).isEmpty();
    assertThat(svg.getTextContent()).contains("</text><script>&\\u0000");
  }
}
